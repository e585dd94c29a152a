fn main() -> std::process::ExitCode {
    attangle::cli::main()
}
