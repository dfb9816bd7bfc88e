//! `pdx check`.

use std::path::PathBuf;

use super::run::open_scripts;
use super::{ExitStatus, complain, finish};
use crate::answer::{Output, Style};
use crate::evaluator::Evaluator;

/// Checks each script by itself, so that none leans on the names of another.
pub(super) fn run(paths: &[PathBuf], mut output: Output) -> ExitStatus {
    let scripts = match open_scripts(paths, "check") {
        Ok(scripts) => scripts,
        Err(message) => return complain(&mut output, ExitStatus::Misuse, message),
    };
    let mut total = 0;
    for (file, path) in scripts {
        let mut evaluator = Evaluator::for_check(output);
        // Whatever stops a check has been reported, and counted.
        let _ = match file {
            Some(file) => evaluator.run_file(file, path, &path.to_string_lossy(), Vec::new()),
            None => evaluator.run_stdin(Vec::new()),
        };
        total += evaluator.errors();
        output = evaluator.output;
    }
    let (status, style, verdict) = match total {
        0 => (ExitStatus::Success, Style::Good, "No errors.".to_owned()),
        1 => (ExitStatus::Failure, Style::Bad, "1 error.".to_owned()),
        _ => (ExitStatus::Failure, Style::Bad, format!("{total} errors.")),
    };
    output.answer().put(style, &verdict).end_line();
    finish(&mut output, status)
}
