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
        self.copy_up_to(place.start);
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
    pub(super) fn finish(mut self) -> Option<String> {
        (self.copied > 0).then(|| {
            self.copy_up_to(self.lines.len());
            self.text
        })
    }

    fn copy_up_to(&mut self, end: usize) {
        let lines = &self.lines[self.copied..end];
        // A CR just before a blank line's LF would make one line end of the two.
        if self.text.ends_with('\r') && lines.first() == Some(&"\n") {
            self.text.push('\n');
        }
        self.text.extend(lines.iter().copied());
    }
}
