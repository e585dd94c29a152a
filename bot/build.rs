fn main() {
    // `sqlx::migrate!` can't see a new file by itself.
    println!("cargo:rerun-if-changed=migrations");
}
