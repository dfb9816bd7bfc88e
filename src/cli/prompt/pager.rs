//! The pager, for an answer that is taller than the terminal.

use std::env;
use std::io::{self, Write};
use std::process::{Command, Stdio};

use terminal_size::{Height, terminal_size_of};

use crate::cli::environment;
use crate::interrupt::Hold;

/// Shows `text` in the pager if it needs one. Says whether the user has now seen it.
pub(super) fn page(text: &str) -> bool {
    // The next prompt needs a row too.
    let is_tall = terminal_size_of(io::stdout())
        .is_some_and(|(_, Height(rows))| text.lines().count() >= rows.into());
    is_tall && !environment::is_dumb_terminal() && pager().is_some_and(|pager| show(pager, text))
}

/// `None` if `PAGER` is set to nothing.
fn pager() -> Option<Command> {
    let Some(chosen) = env::var_os("PAGER") else {
        let mut less = Command::new("less");
        less.arg("-FRX");
        return Some(less);
    };
    let (program, arguments) = if cfg!(windows) {
        ("cmd", ["/C", "%PAGER%"])
    } else {
        // The trap keeps the shell waiting for a pager that outlives a Ctrl-C.
        ("/bin/sh", ["-c", "trap : INT; eval \"$PAGER\""])
    };
    let mut shell = Command::new(program);
    shell.args(arguments);
    if env::var_os("LESS").is_none() {
        // A bare `less` would show the codes of the colours.
        shell.env("LESS", "FRX");
    }
    (!chosen.is_empty()).then_some(shell)
}

fn show(mut pager: Command, text: &str) -> bool {
    // Ctrl-C is for the pager.
    let _hold = Hold::for_ctrl_c();
    let Ok(mut running) = pager.stdin(Stdio::piped()).spawn() else { return false };
    if let Some(mut input) = running.stdin.take() {
        // The user may leave before the end.
        let _ = input.write_all(text.as_bytes());
    }
    running.wait().is_ok_and(|status| status.success())
}
