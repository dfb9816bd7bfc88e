//! `pdx test`: replaying transcripts, and comparing or blessing their output.

use std::fs;
use std::path::{Path, PathBuf};

use similar::{ChangeTag, capture_diff_slices};

use super::{Status, complain, finish};
use crate::files::Paths;
use crate::files::transcript::{self, Exchange, Transcript};
use crate::files::{self, FileError};
use crate::input::decode;
use crate::interpreter::Stop;
use crate::interrupt;
use crate::render::Style;
use crate::shell::{Output, Shell};
use crate::text::{Shown, escaped};

struct Checker {
    bless: bool,
    output: Output,
    passed: usize,
    failed: usize,
}

/// What a typed line prints now.
pub(crate) struct Replayed {
    /// As a transcript holds them.
    pub(crate) lines: Vec<String>,
    is_error: bool,
}

pub(super) fn run(paths: &[PathBuf], bless: bool, mut output: Output) -> Status {
    if let Some((path, error)) =
        paths.iter().find_map(|path| Some((path, fs::metadata(path).err()?)))
    {
        let message = format!(
            "cannot test {}: {}",
            Shown::path(&path.to_string_lossy()),
            crate::input::describe(&error)
        );
        return complain(&mut output, Status::Misuse, message);
    }
    let mut checker = Checker { bless, output, passed: 0, failed: 0 };
    for path in paths {
        let before = checker.passed + checker.failed;
        checker.check_path(path);
        if interrupt::is_pending() {
            return finish(&mut checker.output, Status::Failure);
        }
        if checker.passed + checker.failed == before {
            checker.fail(path, None, "no transcript is in it");
        }
    }
    let Checker { mut output, passed, failed, .. } = checker;
    output
        .answer()
        .put(
            if failed == 0 { Style::Good } else { Style::Bad },
            &format!("{passed} passed, {failed} failed"),
        )
        .end_line();
    finish(&mut output, if failed == 0 { Status::Success } else { Status::Failure })
}

/// A file's name may hold a line end, with which it could pass for a result.
fn on_one_line(path: &Path) -> String {
    escaped(&path.to_string_lossy(), &[]).into_owned()
}

fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

fn is_markdown(path: &Path) -> bool {
    has_ending(path, "md") || has_ending(path, "markdown")
}

/// Runs each line of `transcript` in a shell of its own.
pub(crate) fn replay(transcript: &Transcript, paths: Paths) -> Vec<Replayed> {
    let mut shell = Shell::for_transcript(paths);
    let mut run = |exchange: &Exchange| {
        if exchange.is_answer && !shell.is_asking() {
            return Replayed {
                lines: vec!["error: no question is waiting for this answer".to_owned()],
                is_error: true,
            };
        }
        if !exchange.is_answer {
            // A command in the middle of a hunt is what Ctrl-C leaves on a terminal.
            let _ = shell.end_question();
        }
        // Lines after `quit` still run: unchecked, they would pass whatever they say.
        let (printed, result) = shell.capture(&exchange.typed);
        Replayed {
            lines: transcript::escaped(&printed),
            is_error: matches!(result, Err(Stop::Failed | Stop::Aborted)),
        }
    };
    transcript.exchanges.iter().take_while(|_| !interrupt::is_pending()).map(&mut run).collect()
}

impl Checker {
    fn check_path(&mut self, path: &Path) {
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
                    self.check_file(entry.path()).map_err(|cause| (entry.path(), cause.to_string()))
                }
                Ok(_) => Ok(()),
                Err(error) => Err((
                    error.path().unwrap_or(path),
                    error.io_error().map_or_else(|| error.to_string(), crate::input::describe),
                )),
            };
            if let Err((path, cause)) = result {
                self.fail(path, None, &cause);
            }
            if interrupt::is_pending() {
                return;
            }
        }
    }

    fn check_file(&mut self, path: &Path) -> Result<(), FileError> {
        let bytes = files::read_all(files::open(path)?)?;
        let (text, encoding) = decode::document(&bytes)?;
        let lines: Vec<&str> = transcript::lines_with_ends(&text).collect();
        let transcripts = if is_markdown(path) {
            Transcript::in_markdown(&lines)
        } else {
            vec![Transcript::whole(&lines)]
        };

        let mut blessed = Blessed { lines: &lines, text: String::new(), copied: 0 };
        for transcript in &transcripts {
            if transcript.exchanges.iter().all(|exchange| {
                exchange.is_answer
                    || exchange.typed.trim().is_empty()
                    || exchange.typed.trim().starts_with('#')
            }) {
                self.fail(
                    path,
                    Some(transcript.start + 1),
                    "there is no command; a command starts with `pdx> `",
                );
                continue;
            }
            let replayed =
                replay(transcript, Paths::sandboxed(path.parent().unwrap_or(Path::new(""))));
            // What an interrupted transcript printed must be neither judged nor blessed.
            if interrupt::is_pending() {
                return Err(FileError::Cancelled);
            }
            let mut differs = false;
            for (exchange, actual) in transcript.exchanges.iter().zip(replayed) {
                let expected: Vec<&str> = exchange.expected.iter().map(String::as_str).collect();
                if expected == actual.lines {
                    continue;
                }
                // Blessing would take a command whose prompt is mistyped for stale output, and drop
                // it.
                let is_mistyped = |line: &&str| {
                    line.trim_start().starts_with("pdx>")
                        && !actual.lines.iter().any(|own| own == line)
                };
                if !self.bless || expected.iter().any(is_mistyped) {
                    differs = true;
                    self.show_difference(path, exchange, &expected, &actual.lines);
                    continue;
                }
                blessed.replace(exchange, &actual.lines, &transcript.margin);
                if actual.is_error {
                    self.heading(
                        Style::Warning,
                        "now an error",
                        path,
                        Some(exchange.place.start),
                        &exchange.typed,
                    );
                }
            }
            *if differs { &mut self.failed } else { &mut self.passed } += 1;
        }
        if let Some(text) = blessed.finish() {
            files::write_atomically(path, true, |out| out.write_all(&encoding.encode(&text)))?;
            self.output.answer().put(Style::Good, "blessed ").text(&on_one_line(path)).end_line();
        }
        // A failure to write shows again, and counts, with the closing line.
        let _ = self.output.release();
        Ok(())
    }

    fn show_difference(
        &mut self,
        path: &Path,
        exchange: &Exchange,
        expected: &[&str],
        actual: &[String],
    ) {
        let actual: Vec<&str> = actual.iter().map(String::as_str).collect();
        let changes = capture_diff_slices(similar::Algorithm::Myers, expected, &actual);
        self.heading(Style::Error, "FAILED", path, Some(exchange.place.start), &exchange.typed);
        let mut line = exchange.place.start + 1;
        let mut is_placed = false;
        for change in changes.iter().flat_map(|operation| operation.iter_changes(expected, &actual))
        {
            let (style, sign) = match change.tag() {
                ChangeTag::Equal => (Style::Plain, ' '),
                ChangeTag::Delete => (Style::Bad, '-'),
                ChangeTag::Insert => (Style::Good, '+'),
            };
            if change.tag() != ChangeTag::Equal && !std::mem::replace(&mut is_placed, true) {
                self.output
                    .answer()
                    .put(Style::Aside, &format!("@@ {}:{line} @@", on_one_line(path)))
                    .end_line();
            }
            line += usize::from(change.tag() != ChangeTag::Insert);
            // A space at the end of a line would otherwise be a difference that nobody can see.
            let marker = if change.value().ends_with([' ', '\t']) { "␣" } else { "" };
            self.output
                .answer()
                .put(style, &format!("{sign}{}{marker}", change.value()))
                .end_line();
        }
    }

    fn fail(&mut self, path: &Path, line: Option<usize>, cause: &str) {
        self.failed += 1;
        self.heading(Style::Error, "FAILED", path, line, cause);
    }

    fn heading(&mut self, style: Style, label: &str, path: &Path, line: Option<usize>, text: &str) {
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        self.output
            .answer()
            .put(style, label)
            .text(&format!(" {}{line}: {text}", on_one_line(path)))
            .end_line();
    }
}

/// A file being rewritten from top to bottom, in which only expected output changes.
struct Blessed<'a> {
    lines: &'a [&'a str],
    text: String,
    /// How many of `lines` are dealt with.
    copied: usize,
}

impl Blessed<'_> {
    fn replace(&mut self, exchange: &Exchange, output: &[String], margin: &str) {
        let ending = |line: &&'_ str| {
            Some(line[transcript::without_end(line).len()..].to_owned())
                .filter(|end| !end.is_empty())
        };
        let end = self.lines[..exchange.place.start]
            .iter()
            .rev()
            .find_map(ending)
            .unwrap_or_else(|| "\n".to_owned());
        self.text.extend(self.lines[self.copied..exchange.place.start].iter().copied());
        if !self.text.ends_with(['\n', '\r']) {
            self.text += &end;
        }
        for line in output {
            let margin = if line.is_empty() { margin.trim_end() } else { margin };
            self.text.extend([margin, line, &end]);
        }
        self.copied = exchange.place.end;
    }

    /// The new text, if anything was replaced.
    fn finish(self) -> Option<String> {
        (self.copied > 0).then(|| self.text + &self.lines[self.copied..].concat())
    }
}
