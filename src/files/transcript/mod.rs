//! The `.pdxt` format: what the terminal showed.

mod pattern;

use std::io::Read;

pub(crate) use pattern::{Edit, difference};

use super::limits::{MAX_TRANSCRIPT_BYTES, MAX_TRANSCRIPT_LINES};
use super::{FileError, markdown, read_within};

pub(crate) const COMMAND_PROMPT: &str = "pdx> ";
pub(crate) const ANSWER_PROMPT: &str = "...> ";

/// In the output of one command. Each may be tried against every line.
pub(crate) const MAX_WILDCARDS: usize = 1000;

/// A line that was typed, and the output that is expected of it.
#[derive(Debug)]
pub(crate) struct Exchange {
    /// Whether it stands after `...> `: it answers a question, or goes on with a block.
    pub(crate) is_answer: bool,
    pub(crate) typed: String,
    /// The index of the file's line after the one that was typed.
    pub(crate) start: usize,
    /// The lines from there to the next prompt, without the blank ones at their end.
    lines: Vec<String>,
    /// Whether a prompt follows, as it must for commentary.
    precedes_prompt: bool,
}

impl Exchange {
    pub(crate) fn has_too_many_wildcards(&self) -> bool {
        self.lines.iter().map(|line| pattern::wildcards(line)).sum::<usize>() > MAX_WILDCARDS
    }

    /// The lines that are expected output, unless `actual` matches them.
    pub(crate) fn unmet_by(&self, actual: &[String]) -> Option<&[String]> {
        let readings = self.readings();
        // Only a wildcard can match no line, so a longer reading need not be looked at.
        let mut possible = readings.iter().filter(|it| it.len() <= actual.len() + MAX_WILDCARDS);
        if possible.any(|expected| pattern::matches(expected, actual)) {
            return None;
        }
        let ends_alike = readings.iter().find(|expected| expected.last() == actual.last());
        ends_alike.or(readings.last()).copied()
    }

    /// What may be the expected output: all the lines, and then with one more paragraph taken for
    /// commentary each time. Real output may look like commentary too.
    fn readings(&self) -> Vec<&[String]> {
        let mut readings = vec![&self.lines[..]];
        while let Some(&lines) = readings.last().filter(|_| self.precedes_prompt)
            && let Some(blank) = lines.iter().rposition(|line| !is_commentary(line))
            && is_blank(&lines[blank])
        {
            readings.push(without_last_blanks(&lines[..blank]));
        }
        readings
    }
}

/// An editor may have trimmed the space of a `# ` that stands alone.
fn is_commentary(line: &str) -> bool {
    line.starts_with("# ") || line == "#"
}

fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

fn without_last_blanks<S: AsRef<str>>(lines: &[S]) -> &[S] {
    &lines[..lines.iter().rposition(|line| !is_blank(line.as_ref())).map_or(0, |last| last + 1)]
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

/// Reads all of a file of transcripts, unless it is past their limits.
pub(crate) fn load(reader: impl Read) -> Result<Vec<u8>, FileError> {
    let bytes = read_within(reader, MAX_TRANSCRIPT_BYTES)?.ok_or(FileError::LargeTranscript)?;
    let line_ends = [b'\n', b'\r'].map(|end| memchr::memchr_iter(end, &bytes).count());
    if line_ends.into_iter().any(|count| count > MAX_TRANSCRIPT_LINES) {
        return Err(FileError::LargeTranscript);
    }
    Ok(bytes)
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

/// The lines of `output` as a transcript holds them: with a `\` that keeps any from being read as a
/// prompt or a wildcard.
pub(crate) fn escaped(output: &str) -> Vec<String> {
    let escape = |line: &str| {
        let bare = line.trim_start_matches('\\');
        let front = if typed(bare).is_some() || pattern::is_gap(bare) { "\\" } else { "" };
        format!("{front}{}", line.replace(pattern::ANY_TEXT, "[.\\.]"))
    };
    let lines: Vec<&str> = output.lines().collect();
    without_last_blanks(&lines).iter().copied().map(escape).collect()
}

/// A line of output as a Markdown block can hold it: a wildcard keeps it from closing the block.
pub(crate) fn in_fence(line: &str) -> String {
    line.to_owned() + if markdown::is_bare_fence(line) { pattern::ANY_TEXT } else { "" }
}

impl Transcript {
    /// The transcript that is all of a file's lines.
    pub(crate) fn whole(lines: &[&str]) -> Self {
        Self::read(lines.iter().map(|line| without_end(line)), 0, String::new())
    }

    /// The fenced `pdxt` blocks of a Markdown file.
    pub(crate) fn in_markdown(lines: &[&str]) -> Vec<Self> {
        let lines: Vec<&str> = lines.iter().map(|line| without_end(line)).collect();
        let read = |markdown::FencedBlock { fence, margin, body }| {
            Self::read(body.iter().map(String::as_str), fence + 1, margin)
        };
        markdown::transcript_blocks(&lines).into_iter().map(read).collect()
    }

    pub(crate) fn has_command(&self) -> bool {
        self.exchanges.iter().any(|Exchange { is_answer, typed, .. }| {
            !is_answer && !is_blank(typed) && !typed.trim_start().starts_with('#')
        })
    }

    fn read<'a>(lines: impl Iterator<Item = &'a str>, start: usize, margin: String) -> Self {
        let mut exchanges: Vec<Exchange> = Vec::new();
        for (next, line) in (start + 1..).zip(lines) {
            if let Some((is_answer, typed)) = typed(line) {
                let (typed, lines) = (typed.to_owned(), Vec::new());
                exchanges.push(Exchange {
                    is_answer,
                    typed,
                    start: next,
                    lines,
                    precedes_prompt: true,
                });
            } else if let Some(last) = exchanges.last_mut() {
                last.lines.push(line.to_owned());
            }
        }
        for exchange in &mut exchanges {
            exchange.lines.truncate(without_last_blanks(&exchange.lines).len());
        }
        if let Some(last) = exchanges.last_mut() {
            last.precedes_prompt = false;
        }
        Self { start, margin, exchanges }
    }
}
