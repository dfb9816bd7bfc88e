//! `pdx lab`.

use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};

use super::{Status, complain, finish};
use crate::files::{self, FileError};
use crate::input::lines::{Chunks, Line};
use crate::lab::{Lab, LabError};
use crate::render::{Diagnostic, Place, Severity};
use crate::shell::{self, Output};
use crate::text::Shown;

const MAX_LAB_SLOTS: usize = 1_000_000;

#[derive(Debug, Args)]
pub(super) struct LabArgs {
    /// The slots that each table starts with
    #[arg(long, value_name = "N", default_value = "31", value_parser = lab_size)]
    size: NonZeroUsize,
    /// The lab file, or - for standard input
    #[arg(value_name = "IN", value_hint = ValueHint::FilePath)]
    input: PathBuf,
    /// Where to write, in place of standard output
    #[arg(value_name = "OUT", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
}

fn lab_size(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse()
        .ok()
        .filter(|size: &NonZeroUsize| size.get() <= MAX_LAB_SLOTS)
        .ok_or("expected a whole number from 1 to 1,000,000")
}

pub(super) fn run(args: &LabArgs, keep_going: bool, mut output: Output) -> Status {
    let (slots, input, destination) = (args.size, args.input.as_path(), args.output.as_deref());
    let name = input.to_string_lossy();
    let cannot = |verb, path: &Path, cause: FileError| {
        format!("cannot {verb} {}: {cause}", Shown::path(&path.to_string_lossy()))
    };
    let reader: Box<dyn Read + Send> = match (name != "-").then(|| files::open(input)) {
        None => Box::new(io::stdin()),
        Some(Ok(file)) => Box::new(file),
        Some(Err(cause)) => {
            return complain(&mut output, Status::Misuse, cannot("read", input, cause));
        }
    };
    if destination.is_some_and(|path| files::is_same_file(path, input)) {
        return complain(&mut output, Status::Misuse, "the output file is the input file");
    }

    let (mut lab, mut for_file, mut status) = (Lab::new(slots), String::new(), Status::Success);
    for chunk in Chunks::new(reader) {
        let chunk = match chunk {
            Ok(chunk) => chunk,
            Err(error) => {
                return complain(&mut output, Status::Failure, cannot("read", input, error.into()));
            }
        };
        for line in chunk.lines() {
            match run_line(&mut lab, line, &name, &mut output) {
                Some(text) if destination.is_some() => for_file += &text,
                Some(text) => _ = output.answer().text(&text),
                None if keep_going => status = Status::Failure,
                // An output file from an earlier run is worth more than half of a new one.
                None => return finish(&mut output, Status::Failure),
            }
        }
        if let Err(lost) = output.release() {
            return if lost == shell::OutputError::WriteFailed { Status::Failure } else { status };
        }
    }
    match destination.map(|path| {
        (path, files::write_atomically(path, true, |out| out.write_all(for_file.as_bytes())))
    }) {
        Some((path, Err(cause))) => {
            complain(&mut output, Status::Misuse, cannot("write", path, cause))
        }
        _ => status,
    }
}

/// The line's output, or `None` once its error is reported.
fn run_line(lab: &mut Lab, line: Line<'_>, file: &str, output: &mut Output) -> Option<String> {
    // Quotes mean nothing in a lab file.
    let unreadable = line.fault.filter(|fault| !fault.error.is_about_quotes());
    let failure =
        match unreadable.map_or_else(|| lab.run(line.text), |fault| Err(fault.clone().convert())) {
            Ok(text) => return Some(text),
            Err(failure) => failure,
        };
    let diagnostic = Diagnostic {
        help: if let LabError::Syntax(error) = &*failure.error {
            error.help(&[])
        } else {
            Vec::new()
        },
        place: Some(Place { file: Some(file), line: line.number }),
        excerpt: failure.span.map(|span| (line.text, span.range())),
        ..Diagnostic::new(Severity::Error, &failure.error)
    };
    output.diagnostic(|canvas| diagnostic.draw(canvas));
    None
}
