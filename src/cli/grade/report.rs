//! The verdict on one program, or on a class. All that a student wrote is shown as plain text.

use std::path::PathBuf;

use serde_json::{Value, json};

use super::examination::Complaint;
use crate::answer::{Answer, Canvas, Cell, Column, Style, list, merged};
use crate::text::escaped;

/// A longer input has its middle left out on a terminal. JSON and CSV have all of it.
const MOST_LINES_SHOWN: usize = 40;
const MOST_CHARACTERS: usize = 300;

pub(super) struct GradeReport {
    pub(super) seed: u64,
    pub(super) checks: Vec<CheckResult>,
    /// The checks that were not run, since an earlier failure would have failed them too.
    pub(super) skipped: Vec<&'static str>,
    /// Whether a lab's table grows, and grows rightly. `None` if that was not checked.
    pub(super) bonus: Option<bool>,
}

pub(super) struct CheckResult {
    pub(super) name: &'static str,
    pub(super) failure: Option<CheckFailure>,
}

pub(super) struct CheckFailure {
    pub(super) complaint: Box<Complaint>,
    /// The smallest input that shows it.
    pub(super) input: Vec<String>,
}

/// What a program printed, as one line of limited length.
fn excerpt(text: &str) -> String {
    let ellipsis = text.chars().nth(MOST_CHARACTERS).map(|_| '…');
    let start: String = text.chars().take(MOST_CHARACTERS).chain(ellipsis).collect();
    escaped(&start, &[]).into_owned()
}

impl GradeReport {
    pub(super) fn has_passed(&self) -> bool {
        self.failures().next().is_none()
    }

    fn failures(&self) -> impl Iterator<Item = (&'static str, &CheckFailure)> {
        self.checks.iter().filter_map(|check| Some((check.name, check.failure.as_ref()?)))
    }

    /// How many checks have passed, and how many there are.
    fn score(&self) -> (usize, usize) {
        (self.checks.len() - self.failures().count(), self.checks.len() + self.skipped.len())
    }

    fn table(&self, canvas: &mut Canvas<'_>) {
        let columns = ["Check", "Result", "Cause", "Input", "Expected", "Found"].map(Column::text);
        let row = |name, result: &str, failure: Option<&CheckFailure>| {
            let details = failure.map(|CheckFailure { complaint, input }| {
                [
                    complaint.cause.clone(),
                    input.join(" / "),
                    excerpt(&complaint.expected),
                    excerpt(&complaint.found),
                ]
            });
            let cells =
                [String::from(name), result.into()].into_iter().chain(details.unwrap_or_default());
            cells.map(Cell::plain).collect()
        };
        let run = self.checks.iter().map(|CheckResult { name, failure }| {
            row(*name, if failure.is_some() { "failed" } else { "passed" }, failure.as_ref())
        });
        canvas.table(
            &columns,
            run.chain(self.skipped.iter().map(|name| row(*name, "skipped", None))),
        );
    }
}

impl CheckFailure {
    pub(super) fn new(complaint: Complaint, input: Vec<String>) -> Self {
        Self { complaint: Box::new(complaint), input }
    }

    /// The cause, with the program's last words if it has crashed.
    fn summary(&self) -> String {
        let Complaint { cause, found, failure, .. } = &*self.complaint;
        match failure {
            Some(_) if !found.is_empty() => format!("{} ({})", excerpt(cause), excerpt(found)),
            _ => excerpt(cause),
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        const INDENT: usize = 18;
        let label = |canvas: &mut Canvas<'_>, label| {
            _ = canvas.spaces(8).padded(Style::Aside, label, INDENT - 8)
        };
        label(canvas, "cause");
        canvas.words(INDENT, Style::Warning, &excerpt(&self.complaint.cause));
        let left_out = MOST_LINES_SHOWN / 2..self.input.len().saturating_sub(MOST_LINES_SHOWN / 2);
        for (index, line) in self.input.iter().enumerate() {
            if !left_out.contains(&index) {
                label(canvas, if index == 0 { "input" } else { "" });
                canvas.text(line).end_padded_line();
            } else if index == left_out.start {
                label(canvas, "");
                canvas
                    .put(
                        Style::Aside,
                        &format!("... {} more lines, which --json has", left_out.len()),
                    )
                    .end_line();
            }
        }
        for (name, text) in
            [("expected", &self.complaint.expected), ("found", &self.complaint.found)]
        {
            if !text.is_empty() {
                label(canvas, name);
                canvas.text(&excerpt(text)).end_line();
            }
        }
    }
}

impl Answer for GradeReport {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if canvas.wants_csv() {
            self.table(canvas);
        } else {
            for CheckResult { name, failure } in &self.checks {
                let (style, result) = if failure.is_some() {
                    (Style::Bad, "FAILED")
                } else {
                    (Style::Good, "passed")
                };
                canvas.padded(style, result, 8).text(name).end_line();
                failure.iter().for_each(|failure| failure.draw(canvas));
            }
            for name in &self.skipped {
                canvas.padded(Style::Aside, "skipped", 8).text(name).end_line();
            }
        }
        match self.bonus {
            Some(true) => canvas.text("It earns the bonus for a table that grows.\n"),
            Some(false) => canvas.text("It does not earn the bonus for a table that grows.\n"),
            None => canvas,
        };
        let ((passed, all), seed) = (self.score(), self.seed);
        canvas.paragraph(
            Style::Plain,
            &format!("Passed {passed} of {all} checks, with --seed {seed}."),
        );
    }

    fn json(&self) -> Value {
        let check = |CheckResult { name, failure }: &CheckResult| {
            let failure = failure.as_ref();
            let complaint = failure.map(|failure| &failure.complaint);
            json!({
                "name": name,
                "passed": failure.is_none(),
                "cause": complaint.map(|it| &it.cause),
                "input": failure.map(|failure| failure.input.join("\n")),
                "expected": complaint.map(|it| excerpt(&it.expected)),
                "found": complaint.map(|it| excerpt(&it.found)),
            })
        };
        json!({
            "passed": self.has_passed(),
            "seed": self.seed,
            "checks": list(&self.checks, check),
            "skipped": self.skipped,
            "bonus": self.bonus,
        })
    }
}

/// A report for each folder of `--each`.
pub(super) struct ClassReport {
    pub(super) seed: u64,
    pub(super) reports: Vec<(PathBuf, GradeReport)>,
}

impl ClassReport {
    pub(super) fn has_passed(&self) -> bool {
        self.reports.iter().all(|(_, report)| report.has_passed())
    }
}

impl Answer for ClassReport {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let columns = [
            Column::text("Folder"),
            Column::text("Result"),
            Column::number("Passed"),
            Column::number("Of"),
            Column::text("Bonus"),
            Column::below("Causes"),
        ];
        let row = |(folder, report): &(PathBuf, GradeReport)| {
            let mut causes: Vec<String> =
                report.failures().map(|(_, failure)| failure.summary()).collect();
            causes.dedup();
            let (style, result) =
                if report.has_passed() { (Style::Good, "passed") } else { (Style::Bad, "failed") };
            let (passed, all) = report.score();
            vec![
                Cell::plain(escaped(&folder.to_string_lossy(), &[])),
                Cell::styled(style, result),
                Cell::plain(passed),
                Cell::plain(all),
                Cell::maybe(report.bonus.map(|is_earned| if is_earned { "yes" } else { "no" })),
                Cell::plain(causes.join("; ")),
            ]
        };
        canvas.table(&columns, self.reports.iter().map(row));
        let passed = self.reports.iter().filter(|(_, report)| report.has_passed()).count();
        let (all, seed) = (self.reports.len(), self.seed);
        canvas.paragraph(
            Style::Plain,
            &format!("{passed} of {all} passed every check, with --seed {seed}."),
        );
    }

    fn json(&self) -> Value {
        let row = |(folder, report): &(PathBuf, GradeReport)| {
            merged(json!({ "folder": folder.to_string_lossy() }), report.json())
        };
        let folders = list(&self.reports, row);
        json!({ "passed": self.has_passed(), "seed": self.seed, "folders": folders })
    }
}
