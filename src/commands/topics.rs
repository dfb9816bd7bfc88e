//! Help on what several commands share.

use crate::attribute;
use crate::syntax::filter;

/// A page of help that is a list of terms.
pub(crate) struct Topic {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// How each is written, and what it means.
    pub(crate) terms: Vec<(String, &'static str)>,
    pub(crate) example: &'static [&'static str],
}

pub(crate) fn topics() -> Vec<Topic> {
    vec![
        Topic {
            name: "filter",
            about: "Terms that must all hold. `a,b` is either, and `!` in front negates.",
            terms: merged(filter::help_lines()),
            example: &["find type:fire speed>115 sort:-speed limit:3"],
        },
        Topic {
            name: "details",
            about: "What may follow a record's numbers, or a species after `add`, in any order.",
            terms: merged(
                attribute::details().iter().map(|detail| (detail.example, detail.meaning)),
            ),
            example: &["add Machamp level 30 iv 15/14/13 shadow", "best Machamp"],
        },
    ]
}

/// Puts neighbours with one meaning on one line, as far as it has room.
fn merged(
    terms: impl Iterator<Item = (&'static str, &'static str)>,
) -> Vec<(String, &'static str)> {
    const ROOM: usize = 32;
    let mut lines: Vec<(String, &str)> = Vec::new();
    for (written, meaning) in terms {
        match lines.last_mut() {
            Some((line, same)) if *same == meaning && line.len() + written.len() < ROOM => {
                line.extend([" ", written]);
            }
            _ => lines.push((written.to_owned(), meaning)),
        }
    }
    lines
}
