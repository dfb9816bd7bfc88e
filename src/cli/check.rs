//! `pdx check`.

use std::io;
use std::path::PathBuf;

use super::run::open_scripts;
use super::{Status, complain, finish};
use crate::answer::Style;
use crate::commands::Host;
use crate::evaluator::{Output, Rehearsal, STDIN};

/// Checks each script by itself, so that none leans on the names of another.
pub(super) fn run(paths: &[PathBuf], mut output: Output) -> Status {
    let scripts = match open_scripts(paths, "check") {
        Ok(scripts) => scripts,
        Err(message) => return complain(&mut output, Status::Misuse, message),
    };
    let mut total = 0;
    for (file, path) in scripts {
        let mut rehearsal = Rehearsal::new(output);
        match file {
            // A rehearsal never stops early.
            Some(file) => _ = rehearsal.run_script(file, path, &path.to_string_lossy()),
            None => rehearsal.read(io::stdin(), STDIN),
        }
        let errors;
        (output, errors) = rehearsal.finish();
        total += errors;
    }
    let (status, style, verdict) = match total {
        0 => (Status::Success, Style::Good, "No errors.".to_owned()),
        1 => (Status::Failure, Style::Bad, "1 error.".to_owned()),
        _ => (Status::Failure, Style::Bad, format!("{total} errors.")),
    };
    output.answer().put(style, &verdict).end_line();
    finish(&mut output, status)
}
