//! Says whether a solution's output agrees with the reference, and if not, where and why.

use super::check::{Agreement, Difference, OutputLine};
use crate::answer::{Canvas, Diagnostic, Place, Severity};

/// The files of a check.
pub(super) struct Checked<'a> {
    pub(super) solution_name: &'a str,
    pub(super) input_name: &'a str,
    pub(super) input_lines: &'a [String],
}

/// `message`, with all of `text` marked.
fn about<'a>(severity: Severity, message: &'a str, text: &'a str) -> Diagnostic<'a> {
    let text = text.trim();
    Diagnostic { excerpt: Some((text, 0..text.len())), ..Diagnostic::new(severity, message) }
}

impl Checked<'_> {
    pub(super) fn draw(
        &self,
        Difference { cause, expected, found }: &Difference,
        canvas: &mut Canvas<'_>,
    ) {
        match found {
            Some(OutputLine { number, text }) => {
                let place = Some(Place { file: Some(self.solution_name), line: *number });
                Diagnostic { place, ..about(Severity::Error, cause, text) }.draw(canvas);
            }
            None => Diagnostic::new(Severity::Error, cause).draw(canvas),
        }
        let Some(OutputLine { number, text }) = expected else { return };
        about(Severity::Note, "the reference has", text).draw(canvas);
        let place = Some(Place { file: Some(self.input_name), line: *number });
        let input =
            about(Severity::Note, "for this line of the input", &self.input_lines[number - 1]);
        Diagnostic { place, ..input }.draw(canvas);
    }

    /// As in `out.txt matches (1 set, 2 tables).`
    pub(super) fn summary(&self, Agreement { sets, tables, battles }: Agreement) -> String {
        let counts = [(sets, "set"), (tables, "table"), (battles, "battle")].into_iter();
        let counted =
            |(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let counts: Vec<String> = counts.filter(|&(count, _)| count > 0).map(counted).collect();
        format!("{} matches ({}).", self.solution_name, counts.join(", "))
    }
}
