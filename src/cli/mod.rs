//! The program: each way of calling it is a thin supplier of lines to the evaluator.

mod args;
mod check;
mod environment;
#[cfg(fuzzing)]
pub mod fuzzing;
mod grade;
mod lab;
mod manual;
pub(crate) mod prompt;
#[cfg(test)]
mod reference;
mod run;
pub(crate) mod testing;

use std::fmt::Display;
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Mode};

use crate::answer::{Output, Severity};
use crate::game::rules::ranking;
use crate::interrupt;
use crate::text::Shown;

/// In place of a file to read.
const STANDARD_INPUT: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ExitStatus {
    Success = 0,
    /// A command or a transcript failed.
    Failure = 1,
    /// A wrong call, or a file that cannot be opened.
    Misuse = 2,
}

/// Runs the `pdx` program. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let cli = Cli::read(std::env::args_os().collect()).unwrap_or_else(|error| error.exit());
    interrupt::install();
    let output = environment::output(cli.flags.color);
    let status = match &cli.mode {
        Some(Mode::Check { files }) => check::run(files, output),
        Some(Mode::Test { bless, paths }) => testing::run(paths, *bless, output),
        Some(Mode::Lab(args)) => lab::run(args, cli.flags.keep_going, output),
        Some(Mode::Grade(args)) => grade::run(args, cli.flags.seed, cli.flags.format(), output),
        Some(Mode::Completions { shell }) => print(&manual::completions(*shell), output),
        Some(Mode::LeagueTable { league }) => print(&ranking::table_as_tsv(*league), output),
        Some(Mode::Man) => print(&manual::man_page(), output),
        Some(Mode::Run { files }) => run::scripts(files, &[], &cli.flags, output),
        Some(Mode::Script { file, words }) => {
            run::scripts(std::slice::from_ref(file), words, &cli.flags, output)
        }
        Some(Mode::OneShot(words)) => run::one_shot(words, &cli.flags, output),
        None if !cli.commands.is_empty() => run::commands(&cli.commands, &cli.flags, output),
        None => run::standard_input(&cli.flags, output),
    };
    interrupt::obey();
    ExitCode::from(status as u8)
}

fn print(text: &str, mut output: Output) -> ExitStatus {
    output.answer().text(text);
    finish(&mut output, ExitStatus::Success)
}

/// Shows what is left of `output`. Output that is lost is a failure, unless nobody was reading.
fn finish(output: &mut Output, status: ExitStatus) -> ExitStatus {
    if output.release() == Err(crate::answer::OutputError::WriteFailed) {
        ExitStatus::Failure
    } else {
        status
    }
}

/// Reports an error that ends the program.
fn complain(output: &mut Output, status: ExitStatus, message: impl Display) -> ExitStatus {
    output.tell(Severity::Error, message);
    finish(output, status)
}

fn cannot(verb: &str, path: &Path, cause: impl Display) -> String {
    format!("cannot {verb} {}: {cause}", Shown::path(&path.to_string_lossy()))
}
