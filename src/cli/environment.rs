//! What the surroundings decide: colour, width, and where the user's files are.

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use etcetera::BaseStrategy;
use terminal_size::{Width, terminal_size_of};

use super::args::ColorChoice;
use crate::answer::{Look, Output};

const NARROWEST: usize = 20;

fn variable(name: &str) -> Option<std::ffi::OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}

pub(super) fn is_dumb_terminal() -> bool {
    variable("TERM").is_some_and(|term| term == "dumb")
}

/// Whether standard output and standard error obey escape codes, if they are terminals.
#[cfg(not(windows))]
fn obey_codes() -> [bool; 2] {
    [true; 2]
}

/// A Windows console prints escape codes as text until it is told to obey them, which this does.
#[cfg(windows)]
fn obey_codes() -> [bool; 2] {
    use console::Term;
    [Term::stdout(), Term::stderr()].map(|stream| stream.features().colors_supported())
}

/// `width` is the terminal's, or `None` where the stream is not one or it does not say.
fn look(choice: ColorChoice, is_terminal: bool, obeys_codes: bool, width: Option<Width>) -> Look {
    let color = match choice {
        ColorChoice::Auto => {
            is_terminal && obeys_codes && variable("NO_COLOR").is_none() && !is_dumb_terminal()
        }
        forced => forced == ColorChoice::Always,
    };
    let stated = || variable("COLUMNS")?.to_str()?.parse::<u16>().ok();
    Look {
        color,
        escapes: true,
        wraps_messages: is_terminal,
        width: width
            .map(|Width(columns)| columns)
            .or_else(stated)
            .map_or(Look::PLAIN.width, usize::from)
            .max(NARROWEST),
    }
}

/// Each stream is judged alone, so that no colour leaks into the one that is redirected.
pub(super) fn looks(choice: ColorChoice) -> (Look, Look) {
    let (stdout, stderr) = (io::stdout(), io::stderr());
    let widths = [terminal_size_of(&stdout), terminal_size_of(&stderr)].map(|size| Some(size?.0));
    let obey = obey_codes();
    (
        look(choice, stdout.is_terminal(), obey[0], widths[0]),
        look(choice, stderr.is_terminal(), obey[1], widths[1]),
    )
}

pub(super) fn output(choice: ColorChoice) -> Output {
    let (stdout, stderr) = looks(choice);
    Output::streams(stdout, stderr)
}

pub(super) fn saved_collection() -> Option<PathBuf> {
    variable("PDX_DEX").map(PathBuf::from).or_else(|| {
        Some(etcetera::choose_base_strategy().ok()?.data_dir().join("pdx").join("pokedex.db"))
    })
}

pub(super) fn history_file() -> Option<PathBuf> {
    let folders = etcetera::choose_base_strategy().ok()?;
    Some(folders.state_dir().unwrap_or_else(|| folders.data_dir()).join("pdx").join("history"))
}
