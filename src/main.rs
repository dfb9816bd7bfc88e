//! The `pdx` program.

fn main() -> std::process::ExitCode {
    pdx::main()
}
