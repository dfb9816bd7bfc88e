//! Errors and warnings, with a caret under the words at fault.
//!
//! Users' transcripts hold this text byte for byte, so the layout is ours and not a crate's that
//! might change it in an update.

use std::fmt;
use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::canvas::{Canvas, Look};
use super::style::Style;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Severity {
    Error,
    Warning,
    Note,
}

/// Where a line came from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place<'a> {
    /// `None` where a file would mean nothing: at the prompt, and in a transcript.
    pub(crate) file: Option<&'a str>,
    pub(crate) line: usize,
}

#[derive(Debug)]
pub(crate) struct Diagnostic<'a> {
    pub(crate) severity: Severity,
    /// Lines after the first are details, such as the bad rows of an import.
    pub(crate) message: String,
    pub(crate) help: Vec<String>,
    pub(crate) place: Option<Place<'a>>,
    /// The line, and the bytes of it that are at fault.
    pub(crate) excerpt: Option<(&'a str, Range<usize>)>,
}

impl Diagnostic<'_> {
    pub(crate) fn new(severity: Severity, message: impl fmt::Display) -> Self {
        Self {
            severity,
            message: message.to_string(),
            help: Vec::new(),
            place: None,
            excerpt: None,
        }
    }

    /// In characters, from 1.
    fn column(&self) -> usize {
        self.excerpt.as_ref().map_or(1, |(line, fault)| line[..fault.start].chars().count() + 1)
    }

    /// As `--json` answers a line that fails.
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::json!({
            "error": self.message,
            "line": self.place.map(|place| place.line),
            "column": self.column(),
            "file": self.place.and_then(|place| place.file),
            "help": self.help,
        })
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas<'_>) {
        let (style, label) = match self.severity {
            Severity::Error => (Style::Error, "error: "),
            Severity::Warning => (Style::Warning, "warning: "),
            Severity::Note => (Style::Heading, "note: "),
        };
        canvas.put(style, label);
        for (index, line) in self.message.lines().enumerate() {
            if index == 0 && canvas.look.wraps_messages {
                canvas.prose(label.len(), Style::Plain, &printable(line));
            } else {
                canvas.spaces(if index == 0 { 0 } else { 2 }).text(&printable(line)).end_line();
            }
        }
        if let Some(Place { file: Some(file), line }) = self.place {
            canvas.put(Style::Aside, " --> ").show(format_args!(
                "{}:{line}:{}\n",
                printable(file),
                self.column()
            ));
        }
        if let Some((line, fault)) = self.excerpt.as_ref().filter(|(line, _)| !line.is_empty()) {
            let [before, faulty, after] = excerpt(line, fault, canvas.look);
            canvas
                .put(Style::Aside, "  | ")
                .text(&before)
                .text(&faulty)
                .text(&after)
                .end_padded_line();
            canvas
                .put(Style::Aside, "  | ")
                .spaces(before.width())
                .put(style, &"^".repeat(faulty.width().max(1)))
                .end_line();
        }
        for help in &self.help {
            canvas.put(Style::Aside, "  = ").flow(
                4,
                printable(help).split(' ').map(|word| (Style::Plain, word)),
                "",
            );
        }
    }
}

/// A control character could move the cursor or recolour the terminal.
pub(super) fn printable(text: &str) -> String {
    let visible = |c: char| match c {
        '\t' => ' ',
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(visible).collect()
}

/// The text before, at and after the fault, cut down to fit around the fault.
fn excerpt(line: &str, fault: &Range<usize>, look: Look) -> [String; 3] {
    let room = look.width.saturating_sub(4).max(24);
    let [mut before, faulty, after] =
        [&line[..fault.start], &line[fault.clone()], line[fault.end..].trim_end()]
            .map(|part| look.seen(&printable(part)).into_owned());
    if fault.is_empty() && after.is_empty() {
        // The caret for something missing stands where that would.
        before.push(' ');
    }
    let faulty =
        clip(faulty.chars(), room.saturating_sub(before.width() + after.width()).max(room / 2));
    let room = room - faulty.width().min(room);
    let after = clip(after.chars(), room.saturating_sub(before.width()).max(room / 3));
    let before =
        clip(before.chars().rev(), room.saturating_sub(after.width())).chars().rev().collect();
    [before, faulty, after]
}

/// As many of `chars` as fit in `room` columns, ending in `…` if that is not all.
fn clip(chars: impl Iterator<Item = char> + Clone, room: usize) -> String {
    let width = |c: char| c.width().unwrap_or(0);
    if chars.clone().map(width).sum::<usize>() <= room {
        return chars.collect();
    }
    let fitting = chars.scan(1, |used, c| {
        *used += width(c);
        (*used <= room).then_some(c)
    });
    fitting.chain(['…']).collect()
}
