//! `pdx lab` runs an input file of the course lab through the `reference` solution. It writes the
//! output, or compares a student's output with it.

mod args;
pub(super) mod check;
mod difference;
pub(super) mod reference;

use std::io::{self, Read};
use std::path::Path;

pub(super) use args::LabArgs;
use check::TableRules;
use difference::Checked;

use super::{ExitStatus, STANDARD_INPUT, cannot, complain, finish};
use crate::answer::{Diagnostic, Output, OutputError, Place, Severity};
use crate::cli::lab::reference::{Lab, LabError};
use crate::files::{self, FileError};
use crate::store::Scheme;
use crate::syntax::lines::{Chunks, Line};
use crate::text::decode;

pub(super) fn run(args: &LabArgs, keep_going: bool, mut output: Output) -> ExitStatus {
    let (reader, solution) = match open_files(args) {
        Ok(files) => files,
        Err(message) => return complain(&mut output, ExitStatus::Misuse, message),
    };
    let name = args.input.to_string_lossy();
    let scheme = Scheme { hash: args.hash, probe: args.probe, grow: args.grow };
    let mut lab = Lab::new(args.size, scheme, args.trace);
    let (mut held, mut input_lines, mut status) = (String::new(), Vec::new(), ExitStatus::Success);
    let mut emit = |printed: String, output: &mut Output| {
        if args.output_file().is_some() {
            held += &printed;
        } else if solution.is_none() {
            output.answer().text(&printed);
        }
    };

    for chunk in Chunks::new(reader) {
        let chunk = match chunk {
            Ok(chunk) => chunk,
            Err(error) => {
                let message = cannot("read", &args.input, FileError::from(error));
                return complain(&mut output, ExitStatus::Failure, message);
            }
        };
        for line in chunk.lines() {
            input_lines.extend(solution.is_some().then(|| line.text.to_owned()));
            match run_line(&mut lab, line, &name, &mut output) {
                Some(printed) => emit(printed, &mut output),
                None if keep_going => status = ExitStatus::Failure,
                // Write nothing after an error, so that half an output never replaces a whole one.
                None => return finish(&mut output, ExitStatus::Failure),
            }
        }
        if let Err(lost) = output.release() {
            return if lost == OutputError::WriteFailed { ExitStatus::Failure } else { status };
        }
    }
    emit(lab.finish(), &mut output);

    if let Some((path, solution)) = args.check.as_ref().zip(solution) {
        let solution_name = &path.to_string_lossy();
        let files = Checked { solution_name, input_name: &name, input_lines: &input_lines };
        match check::compare(&input_lines, &solution, TableRules { slots: args.size, scheme }) {
            Ok(agreement) if agreement.is_empty() => {
                let message =
                    "there is nothing to compare: the input prints no set, table or winner";
                return complain(&mut output, ExitStatus::Misuse, message);
            }
            Ok(agreement) => output.answer().text(&files.summary(agreement)).end_line(),
            Err(difference) => {
                output.diagnostic(|canvas| files.draw(&difference, canvas));
                status = ExitStatus::Failure;
            }
        }
    } else if let Some(path) = args.output_file()
        && let Err(message) = write_file(path, &held)
    {
        return complain(&mut output, ExitStatus::Misuse, message);
    }
    finish(&mut output, status)
}

fn write_file(path: &Path, printed: &str) -> Result<(), String> {
    // With IN and OUT the wrong way round, an empty output file would wipe the real input.
    if printed.is_empty() && path.metadata().is_ok_and(|old| old.is_file() && old.len() > 0) {
        return Err(cannot("write", path, "the output is empty, and the file is not"));
    }
    let written = files::write_atomically(path, true, |out| out.write_all(printed.as_bytes()));
    written.map(drop).map_err(|cause| cannot("write", path, cause))
}

type LabInput = Box<dyn Read + Send>;

/// The input, and the text of the solution's output if there is one to check.
fn open_files(args: &LabArgs) -> Result<(LabInput, Option<String>), String> {
    let input = open(&args.input)?;
    if args.output_file().is_some_and(|path| files::is_same_file(path, &args.input)) {
        return Err("the output file is the input file".to_owned());
    }
    let Some(path) = &args.check else { return Ok((input, None)) };
    if *path == args.input || files::is_same_file(path, &args.input) {
        return Err("the file to check is the input file".to_owned());
    }
    let bytes = files::read_all(open(path)?, files::SizeLimits::Usual)
        .map_err(|cause| cannot("read", path, cause))?;
    let solution = decode::import(&bytes).map_err(|cause| cannot("read", path, cause))?;
    Ok((input, Some(solution)))
}

fn open(path: &Path) -> Result<LabInput, String> {
    if path.as_os_str() == STANDARD_INPUT {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(files::open(path).map_err(|cause| cannot("read", path, cause))?))
}

/// The line's output, or `None` once its error is reported.
fn run_line(lab: &mut Lab, line: Line<'_>, file: &str, output: &mut Output) -> Option<String> {
    // Quotes mean nothing in a lab file.
    let result = match line.error.filter(|fault| !fault.error.is_about_quotes()) {
        Some(unreadable) => Err(unreadable.clone().convert()),
        None => lab.run(line.text),
    };
    match result {
        Ok(printed) => Some(printed),
        Err(failure) => {
            let help = match &*failure.error {
                LabError::Syntax(error) => error.help(&[]),
                LabError::NoRoom(_) => vec!["give a larger --size, or another --grow".to_owned()],
                LabError::Full | LabError::OverLimit(_) => Vec::new(),
            };
            let error = Diagnostic {
                place: Some(Place { file: Some(file), line: line.number }),
                excerpt: failure.span.map(|span| (line.text, span.range())),
                help,
                ..Diagnostic::new(Severity::Error, &failure.error)
            };
            output.diagnostic(|canvas| error.draw(canvas));
            None
        }
    }
}
