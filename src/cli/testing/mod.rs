//! `pdx test`: finding transcripts, and comparing or blessing their output.

mod blessed;
mod replay;
mod report;

use std::fs;
use std::path::{Path, PathBuf};

use blessed::Blessed;
use replay::{Replayed, replay};
use report::Report;
use similar::ChangeTag;

use super::{ExitStatus, cannot, complain, finish};
use crate::answer::Output;
use crate::files::transcript::{self, Exchange, Transcript};
use crate::files::{self, FileError, Paths, has_ending};
use crate::interrupt;
use crate::text::decode;

struct Tester {
    bless: bool,
    report: Report,
}

pub(super) fn run(paths: &[PathBuf], bless: bool, mut output: Output) -> ExitStatus {
    if let Some((path, error)) =
        paths.iter().find_map(|path| Some((path, fs::metadata(path).err()?)))
    {
        let message = cannot("test", path, crate::text::describe(&error));
        return complain(&mut output, ExitStatus::Misuse, message);
    }
    let mut tester = Tester { bless, report: Report { output, passed: 0, failed: 0 } };
    for path in paths {
        let before = tester.report.passed + tester.report.failed;
        tester.test_path(path);
        if interrupt::is_pending() {
            return finish(&mut tester.report.output, ExitStatus::Failure);
        }
        if tester.report.passed + tester.report.failed == before {
            tester.report.fail(path, None, "no transcript is in it");
        }
    }
    let mut report = tester.report;
    report.totals();
    finish(
        &mut report.output,
        if report.failed == 0 { ExitStatus::Success } else { ExitStatus::Failure },
    )
}

/// What `--bless` makes of the `text` of a file, if it changes it, and how many transcripts fail.
#[cfg(fuzzing)]
pub(crate) fn bless(path: &Path, text: &str) -> (Option<String>, usize) {
    let report = Report { output: Output::captured(), passed: 0, failed: 0 };
    let mut tester = Tester { bless: true, report };
    (tester.test_text(path, text).unwrap(), tester.report.failed)
}

fn is_markdown(path: &Path) -> bool {
    has_ending(path, "md") || has_ending(path, "markdown")
}

impl Tester {
    fn test_path(&mut self, path: &Path) {
        let is_visible = |entry: &walkdir::DirEntry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        };
        for entry in
            walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_entry(is_visible)
        {
            let result = match &entry {
                Ok(entry) if entry.path().is_dir() => Ok(()),
                Ok(entry)
                    if entry.depth() == 0
                        || has_ending(entry.path(), "pdxt")
                        || is_markdown(entry.path()) =>
                {
                    self.test_file(entry.path()).map_err(|cause| (entry.path(), cause.to_string()))
                }
                Ok(_) => Ok(()),
                Err(error) => Err((
                    error.path().unwrap_or(path),
                    error.io_error().map_or_else(|| error.to_string(), crate::text::describe),
                )),
            };
            if let Err((path, cause)) = result {
                self.report.fail(path, None, &cause);
            }
            if interrupt::is_pending() {
                return;
            }
        }
    }

    fn test_file(&mut self, path: &Path) -> Result<(), FileError> {
        let bytes = transcript::load(files::open(path)?)?;
        let (text, encoding) = decode::document(&bytes)?;
        if let Some(text) = self.test_text(path, &text)? {
            files::write_atomically(path, true, |out| out.write_all(&encoding.encode(&text)))?;
            self.report.blessed(path);
        }
        // A failure to write shows again, and counts, with the closing line.
        let _ = self.report.output.release();
        Ok(())
    }

    /// Tests the `text` of the file at `path`, and returns its new text if blessing changed it.
    fn test_text(&mut self, path: &Path, text: &str) -> Result<Option<String>, FileError> {
        let lines: Vec<&str> = transcript::lines_with_ends(text).collect();
        let transcripts = if is_markdown(path) {
            Transcript::in_markdown(&lines)
        } else {
            vec![Transcript::whole(&lines)]
        };

        let mut blessed = Blessed::new(&lines);
        for transcript in &transcripts {
            if !transcript.has_command() {
                let cause = "there is no command; a command starts with `pdx> `";
                self.report.fail(path, Some(transcript.start + 1), cause);
                continue;
            }
            if let Some(wild) = transcript.exchanges.iter().find(|it| it.has_too_many_wildcards()) {
                let thousands = transcript::MAX_WILDCARDS / 1000;
                let cause =
                    format!("too many wildcards: the limit is {thousands},000 for one command");
                self.report.fail(path, Some(wild.start), &cause);
                continue;
            }
            let replayed =
                replay(transcript, Paths::sandboxed(path.parent().unwrap_or(Path::new(""))));
            // What an interrupted transcript printed must be neither judged nor blessed.
            if interrupt::is_pending() {
                return Err(FileError::Cancelled);
            }
            let mut passes = true;
            for (exchange, actual) in transcript.exchanges.iter().zip(replayed) {
                passes &= self.judge(path, exchange, &actual, &transcript.margin, &mut blessed);
            }
            *if passes { &mut self.report.passed } else { &mut self.report.failed } += 1;
        }
        Ok(blessed.finish())
    }

    /// Whether `exchange` passes, as it stands or once it is blessed.
    fn judge(
        &mut self,
        path: &Path,
        exchange: &Exchange,
        actual: &Replayed,
        margin: &str,
        blessed: &mut Blessed<'_>,
    ) -> bool {
        let Some(expected) = exchange.unmet_by(&actual.lines) else { return true };
        let edits = transcript::difference(expected, &actual.lines);
        // Blessing would take a command whose prompt is mistyped for stale output, and drop it.
        let prompt = transcript::COMMAND_PROMPT.trim_end();
        let drops_a_command = edits
            .iter()
            .any(|&(tag, line)| tag == ChangeTag::Delete && line.trim_start().starts_with(prompt));
        if !self.bless || drops_a_command {
            self.report.difference(path, exchange, &edits);
            return false;
        }
        let written =
            |line: &str| if is_markdown(path) { transcript::in_fence(line) } else { line.into() };
        let output = edits.iter().filter(|(tag, _)| *tag != ChangeTag::Delete);
        let place = exchange.start..exchange.start + expected.len();
        blessed.replace(place, output.map(|&(_, line)| written(line)), margin);
        self.report.dropped(path, exchange, &edits);
        if actual.is_error {
            self.report.new_error(path, exchange);
        }
        true
    }
}
