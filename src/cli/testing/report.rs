//! What `pdx test` prints.

use std::path::Path;

use similar::ChangeTag;

use crate::answer::{Output, Style};
use crate::files::transcript::{Edit, Exchange};
use crate::text::escaped;

pub(super) struct Report {
    pub(super) output: Output,
    pub(super) passed: usize,
    pub(super) failed: usize,
}

/// A file's name may hold a line end, with which it could pass for a result.
fn on_one_line(path: &Path) -> String {
    escaped(&path.to_string_lossy(), &[]).into_owned()
}

impl Report {
    /// Counts a failure that is about no one command.
    pub(super) fn fail(&mut self, path: &Path, line: Option<usize>, cause: &str) {
        self.failed += 1;
        self.heading(Style::Error, "FAILED", path, line, cause);
    }

    pub(super) fn difference(&mut self, path: &Path, exchange: &Exchange, edits: &[Edit<'_>]) {
        self.heading(Style::Error, "FAILED", path, Some(exchange.start), &exchange.typed);
        let same = edits.iter().take_while(|(tag, _)| *tag == ChangeTag::Equal).count();
        edits[..same].iter().for_each(|&edit| self.edit(edit));
        let place = format!("@@ {}:{} @@", on_one_line(path), exchange.start + 1 + same);
        self.output.answer().put(Style::Aside, &place).end_line();
        edits[same..].iter().for_each(|&edit| self.edit(edit));
    }

    /// Shows what blessing takes out of the file, if anything.
    pub(super) fn dropped(&mut self, path: &Path, exchange: &Exchange, edits: &[Edit<'_>]) {
        let mut dropped = edits.iter().filter(|(tag, _)| *tag == ChangeTag::Delete).peekable();
        if dropped.peek().is_some() {
            self.heading(Style::Warning, "dropped", path, Some(exchange.start), &exchange.typed);
        }
        dropped.for_each(|&edit| self.edit(edit));
    }

    pub(super) fn new_error(&mut self, path: &Path, exchange: &Exchange) {
        self.heading(Style::Warning, "now an error", path, Some(exchange.start), &exchange.typed);
    }

    pub(super) fn blessed(&mut self, path: &Path) {
        self.output.answer().put(Style::Good, "blessed ").text(&on_one_line(path)).end_line();
    }

    pub(super) fn totals(&mut self) {
        let Self { passed, failed, .. } = *self;
        let style = if failed == 0 { Style::Good } else { Style::Bad };
        self.output.answer().put(style, &format!("{passed} passed, {failed} failed")).end_line();
    }

    fn edit(&mut self, (tag, line): Edit<'_>) {
        let (style, sign) = match tag {
            ChangeTag::Equal => (Style::Plain, ' '),
            ChangeTag::Delete => (Style::Bad, '-'),
            ChangeTag::Insert => (Style::Good, '+'),
        };
        // A space at the end of a line would otherwise be a difference that nobody can see.
        let marker = if line.ends_with([' ', '\t']) { "␣" } else { "" };
        self.output.answer().put(style, &format!("{sign}{line}{marker}")).end_line();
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
