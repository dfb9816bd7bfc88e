//! The `.pdxt` format: what the terminal showed.

use std::ops::Range;

use super::markdown;

pub(crate) const COMMAND_PROMPT: &str = "pdx> ";
pub(crate) const ANSWER_PROMPT: &str = "...> ";

/// A line that was typed, and the output that is expected of it.
#[derive(Debug)]
pub(crate) struct Exchange {
    /// Whether it answers a question.
    pub(crate) is_answer: bool,
    pub(crate) typed: String,
    /// The lines of the file that hold the output, without the blank ones after it. The line before
    /// them is the one that was typed.
    pub(crate) place: Range<usize>,
    /// What those lines say.
    pub(crate) expected: Vec<String>,
}

/// A whole `.pdxt` file, or one block of a Markdown file.
#[derive(Debug)]
pub(crate) struct Transcript {
    /// The index of the file's line on which it begins.
    pub(crate) start: usize,
    /// What stands before each line of a block in a quote or a list.
    pub(crate) margin: String,
    pub(crate) exchanges: Vec<Exchange>,
}

/// The lines of `text`, each with its LF, CRLF or CR.
pub(crate) fn lines_with_ends(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = text
            .find(['\n', '\r'])
            .map_or(text.len(), |end| end + if text[end..].starts_with("\r\n") { 2 } else { 1 });
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}

pub(crate) fn without_end(line: &str) -> &str {
    line.trim_end_matches(['\n', '\r'])
}

/// Whether `line` is an answer, and what was typed, if it begins with a prompt. An editor may have
/// trimmed the space of a prompt that stands alone.
fn typed(line: &str) -> Option<(bool, &str)> {
    let after =
        |prompt: &str| line.strip_prefix(prompt).or((line == prompt.trim_end()).then_some(""));
    after(COMMAND_PROMPT)
        .map(|typed| (false, typed))
        .or(after(ANSWER_PROMPT).map(|typed| (true, typed)))
}

/// The lines of `output` as a transcript holds them: with `\` before any that looks like a prompt.
pub(crate) fn escaped(output: &str) -> Vec<String> {
    let escape = |line: &str| {
        format!("{}{line}", if typed(line.trim_start_matches('\\')).is_some() { "\\" } else { "" })
    };
    output.trim_end_matches('\n').lines().map(escape).collect()
}

impl Transcript {
    /// The transcript that is all of a file's lines.
    pub(crate) fn whole(lines: &[&str]) -> Self {
        Self::read(lines.iter().map(|line| without_end(line)), 0, String::new())
    }

    /// The fenced `pdxt` blocks of a Markdown file.
    pub(crate) fn in_markdown(lines: &[&str]) -> Vec<Self> {
        let lines: Vec<&str> = lines.iter().map(|line| without_end(line)).collect();
        let read = |markdown::Block { fence, margin, body }| {
            Self::read(body.iter().map(String::as_str), fence + 1, margin)
        };
        markdown::transcript_blocks(&lines).into_iter().map(read).collect()
    }

    fn read<'a>(lines: impl Iterator<Item = &'a str>, start: usize, margin: String) -> Self {
        let mut exchanges: Vec<Exchange> = Vec::new();
        for (next, line) in (start + 1..).zip(lines) {
            if let Some((is_answer, typed)) = typed(line) {
                let (typed, expected) = (typed.to_owned(), Vec::new());
                exchanges.push(Exchange { is_answer, typed, place: next..next, expected });
            } else if let Some(last) = exchanges.last_mut() {
                last.expected.push(line.to_owned());
                if !line.trim().is_empty() {
                    last.place.end = next;
                }
            }
        }
        for exchange in &mut exchanges {
            exchange.expected.truncate(exchange.place.len());
        }
        Self { start, margin, exchanges }
    }
}
