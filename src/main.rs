fn main() -> std::process::ExitCode {
    crosskiln::cli::main()
}
