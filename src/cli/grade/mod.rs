//! `pdx grade` runs a student's program on inputs that it makes, and names the likely bug.
//!
//! Each assignment is a list of checks, whose expected answers come from our own stores and rules.
//! They share one way to run a [`program`], to [`shrink`] a failing input within an
//! [`examination`], and to [`report`].

mod args;
mod catch;
mod examination;
mod lab;
mod names;
mod pokedex;
mod program;
mod report;
mod shrink;

use std::path::{Path, PathBuf};

use args::Assignment;
pub(super) use args::GradeArgs;
use examination::Examination;
use indicatif::{ParallelProgressIterator, ProgressBar};
use program::Program;
use rayon::prelude::*;
use report::{ClassReport, GradeReport};

use super::{ExitStatus, complain, environment, finish};
use crate::answer::{Answer, AnswerFormat, Output};
use crate::interrupt::{self, Watch};
use crate::text::Shown;

pub(super) fn run(
    args: &GradeArgs,
    seed: Option<u64>,
    format: AnswerFormat,
    mut output: Output,
) -> ExitStatus {
    if args.driver {
        if args.assignment != Assignment::Pokedex {
            return complain(&mut output, ExitStatus::Misuse, "only `grade pokedex` has a driver");
        }
        return super::print(pokedex::JAVA_DRIVER, output);
    }
    if args.throws.is_some() && args.assignment != Assignment::Catch {
        return complain(&mut output, ExitStatus::Misuse, "only `grade catch` takes --throws");
    }
    // A short seed is easy to type again.
    let seed = seed.unwrap_or_else(|| rand::random::<u16>().into());
    // The programs have process groups of their own, so Ctrl-C reaches only us, and we end them.
    let _watch = Watch::start();
    let (answer, has_passed): (Box<dyn Answer>, bool) = match &args.each {
        None => {
            let report = grade(args, Path::new(""), seed);
            let has_passed = report.has_passed();
            (Box::new(report), has_passed)
        }
        Some(pattern) => match folders(pattern) {
            Ok(folders) => {
                let report = grade_each(args, folders, seed);
                let has_passed = report.has_passed();
                (Box::new(report), has_passed)
            }
            Err(message) => return complain(&mut output, ExitStatus::Misuse, message),
        },
    };
    if interrupt::is_pending() {
        return complain(&mut output, ExitStatus::Failure, "interrupted: there is no verdict");
    }
    output.format = format;
    output.show("grade", &*answer);
    finish(&mut output, if has_passed { ExitStatus::Success } else { ExitStatus::Failure })
}

fn grade(args: &GradeArgs, folder: &Path, seed: u64) -> GradeReport {
    let mut examination = Examination::new(Program::new(&args.command, folder), seed);
    match args.assignment {
        Assignment::Pokedex => pokedex::examine(&mut examination),
        Assignment::Catch => {
            catch::examine(&mut examination, args.throws.unwrap_or(catch::MOST_THROWS))
        }
        Assignment::Lab => lab::examine(&mut examination),
    }
    examination.into_report()
}

/// Grades one program on each core at a time. More would make their time limits unfair.
fn grade_each(args: &GradeArgs, folders: Vec<PathBuf>, seed: u64) -> ClassReport {
    let bar = if environment::is_dumb_terminal() {
        ProgressBar::hidden()
    } else {
        ProgressBar::new(folders.len() as u64)
    };
    let graded = folders.into_par_iter().with_max_len(1).map(|folder| {
        let report = grade(args, &folder, seed);
        (folder, report)
    });
    let reports = graded.progress_with(bar.clone()).collect();
    bar.finish_and_clear();
    ClassReport { seed, reports }
}

/// In the order of their names.
fn folders(pattern: &str) -> Result<Vec<PathBuf>, String> {
    let shown = Shown::path(pattern);
    // As in a shell, `*` does not find `.git`.
    let options =
        glob::MatchOptions { require_literal_leading_dot: true, ..glob::MatchOptions::new() };
    let found = glob::glob_with(pattern, options)
        .map_err(|error| format!("{shown} is not a valid pattern: {}", error.msg))?;
    let mut folders = found
        .collect::<Result<Vec<_>, _>>()
        .map_err(|error| super::cannot("read", error.path(), error.error()))?;
    folders.retain(|path| path.is_dir());
    if folders.is_empty() { Err(format!("no folder fits {shown}")) } else { Ok(folders) }
}

/// Reads `text` as the output of a program, in each way that a grader does.
#[cfg(fuzzing)]
pub(super) fn read_as_any_output(text: &str) {
    let mut rng = <rand_chacha::ChaCha8Rng as rand::SeedableRng>::seed_from_u64(1);
    pokedex::read_as_replies(text, names::NameMaker::new(&mut rng));
    catch::read_as_dialogue(&text.to_ascii_lowercase());
    lab::read_as_output(text);
}
