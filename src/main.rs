//! The `pdx` program.
//!
//! It keeps the system's allocator. mimalloc runs a long script faster, but takes more memory and
//! slows every start.

fn main() -> std::process::ExitCode {
    pdx::main()
}
