//! Shows where a solution's output parts from the reference.

use std::ops::Range;

use crate::answer::{Canvas, Diagnostic, Place, Severity};
use crate::cli::lab::reference::check::{Compared, Difference};

/// The files of a check.
pub(super) struct Checked<'a> {
    pub(super) solution_name: &'a str,
    pub(super) input_name: &'a str,
    pub(super) input_lines: &'a [String],
}

impl Checked<'_> {
    pub(super) fn draw(&self, difference: Difference<'_>, canvas: &mut Canvas<'_>) {
        match difference {
            Difference::Changed { expected, found } => {
                let same =
                    expected.text.chars().zip(found.text.chars()).take_while(|(a, b)| a == b);
                let start: usize = same.map(|(c, _)| c.len_utf8()).sum();
                let [wanted, got] = [expected, found].map(|line| line.text[start..].chars().next());
                let one = |c: Option<char>| start..start + c.map_or(0, char::len_utf8);
                let message = format!("expected {}, found {}", named(wanted), named(got));
                self.found(message, found, one(got)).draw(canvas);
                self.expected(expected, one(wanted), canvas);
            }
            Difference::Missing(expected) => {
                let message = format!("a line is missing from {}", self.solution_name);
                Diagnostic::new(Severity::Error, message).draw(canvas);
                self.expected(expected, 0..expected.text.len(), canvas);
            }
            Difference::Extra(found) => {
                let message = "the reference has no such line here".to_owned();
                self.found(message, found, 0..found.text.len()).draw(canvas);
            }
        }
    }

    fn found<'a>(
        &'a self,
        message: String,
        line: Compared<'a>,
        at: Range<usize>,
    ) -> Diagnostic<'a> {
        Diagnostic {
            place: Some(Place { file: Some(self.solution_name), line: line.number }),
            excerpt: Some((line.text, at)),
            ..Diagnostic::new(Severity::Error, message)
        }
    }

    fn expected(&self, line: Compared<'_>, at: Range<usize>, canvas: &mut Canvas<'_>) {
        let note = |message| Diagnostic::new(Severity::Note, message);
        Diagnostic { excerpt: Some((line.text, at)), ..note("the reference has") }.draw(canvas);
        let input = self.input_lines[line.number - 1].trim_end();
        Diagnostic {
            place: Some(Place { file: Some(self.input_name), line: line.number }),
            excerpt: Some((input, 0..input.len())),
            ..note("for this line of the input")
        }
        .draw(canvas);
    }
}

/// Tells apart the characters that look alike in an excerpt, such as a tab and a space.
fn named(c: Option<char>) -> String {
    match c {
        None => "the end of the line".to_owned(),
        Some(' ') => "a space".to_owned(),
        Some('\t') => "a tab".to_owned(),
        Some(c) if c.is_ascii_graphic() => format!("`{c}`"),
        Some(c) => format!("U+{:04X}", u32::from(c)),
    }
}
