//! Rewriting the expected output in a file.

use std::ops::Range;

use crate::files::transcript;

/// A file being rewritten from top to bottom, in which only expected output changes.
pub(super) struct Blessed<'a> {
    lines: &'a [&'a str],
    text: String,
    /// How many of `lines` are dealt with.
    copied: usize,
}

impl<'a> Blessed<'a> {
    pub(super) fn new(lines: &'a [&'a str]) -> Self {
        Self { lines, text: String::new(), copied: 0 }
    }

    /// Puts `output` in place of the lines at `place`, which is below any earlier one.
    pub(super) fn replace(
        &mut self,
        place: Range<usize>,
        output: impl Iterator<Item = String>,
        margin: &str,
    ) {
        let ending = |line: &&'a str| {
            Some(&line[transcript::without_end(line).len()..]).filter(|end| !end.is_empty())
        };
        let end = self.lines[..place.start].iter().rev().find_map(ending).unwrap_or("\n");
        self.text.extend(self.lines[self.copied..place.start].iter().copied());
        if !self.text.ends_with(['\n', '\r']) {
            self.text += end;
        }
        for line in output {
            let margin = if line.is_empty() { margin.trim_end() } else { margin };
            self.text.extend([margin, &line, end]);
        }
        self.copied = place.end;
    }

    /// The new text, if anything was replaced.
    pub(super) fn finish(self) -> Option<String> {
        (self.copied > 0).then(|| self.text + &self.lines[self.copied..].concat())
    }
}
