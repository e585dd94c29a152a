//! Finds the languages: each folder of `bot/locales` is one, made of all its `.ftl` files.

use std::{env, fmt::Write, fs, path::Path};

fn main() {
    // `sqlx::migrate!` can't see a new file by itself.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=bot/locales");

    let locales = Path::new("bot/locales");
    let mut codes = names_in(locales, Path::is_dir);
    codes.sort_by_key(|code| code != "en");
    let mut table = String::from("&[");
    for code in codes {
        write!(table, "({code:?}, &[").unwrap();
        for file in names_in(&locales.join(&code), |it| it.extension() == Some("ftl".as_ref())) {
            let path = format!("/bot/locales/{code}/{file}");
            let source = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), {path:?}))"#);
            write!(table, "({file:?}, {source}),").unwrap();
        }
        table += "]),";
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("locales.rs"), table + "]").unwrap();
}

/// In alphabetical order, and without what is hidden.
fn names_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let wanted = entries.filter(|entry| is_wanted(&entry.path()));
    let mut names: Vec<_> = wanted.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    names
}
