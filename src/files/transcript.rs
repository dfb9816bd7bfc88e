//! The `.pdxt` format: what the terminal showed.

use std::ops::Range;

pub(crate) const COMMAND_PROMPT: &str = "pdx> ";
pub(crate) const ANSWER_PROMPT: &str = "...> ";

/// A line that was typed, and the output that is expected of it.
#[derive(Debug)]
pub(crate) struct Exchange<'a> {
    /// Whether it answers a question.
    pub(crate) is_answer: bool,
    pub(crate) typed: &'a str,
    /// The lines of the file that hold the output, without the blank ones after it. The line before
    /// them is the one that was typed.
    pub(crate) expected: Range<usize>,
}

/// A whole `.pdxt` file, or one block of a Markdown file.
#[derive(Debug)]
pub(crate) struct Transcript<'a> {
    /// The index of the file's line on which it begins.
    pub(crate) start: usize,
    /// The columns by which a block in a list is indented.
    pub(crate) indent: usize,
    pub(crate) exchanges: Vec<Exchange<'a>>,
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

/// A line without its end and without up to `indent` spaces in front.
pub(crate) fn content(line: &str, indent: usize) -> &str {
    let spaces = line.bytes().take(indent).take_while(|&byte| byte == b' ').count();
    line[spaces..].trim_end_matches(['\n', '\r'])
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

impl<'a> Transcript<'a> {
    /// The transcript that `range` of a file's lines holds.
    pub(crate) fn within(lines: &[&'a str], range: Range<usize>, indent: usize) -> Self {
        let mut exchanges: Vec<Exchange> = Vec::new();
        for index in range.clone() {
            let line = content(lines[index], indent);
            match (typed(line), exchanges.last_mut()) {
                (Some((is_answer, typed)), _) => {
                    exchanges.push(Exchange { is_answer, typed, expected: index + 1..index + 1 })
                }
                (None, Some(last)) if !line.trim().is_empty() => last.expected.end = index + 1,
                (None, _) => {}
            }
        }
        Self { start: range.start, indent, exchanges }
    }

    /// The fenced `pdxt` blocks of a Markdown file.
    pub(crate) fn in_markdown(lines: &[&'a str]) -> Vec<Self> {
        let mut blocks = Vec::new();
        let mut index = 0;
        while index < lines.len() {
            let opening = Fence::of(lines[index]);
            index += 1;
            let Some(opening) = opening else { continue };
            let length = lines[index..]
                .iter()
                .take_while(|line| !Fence::of(line).is_some_and(|fence| fence.closes(&opening)))
                .count();
            if opening.info.split([' ', ',']).next() == Some("pdxt") {
                blocks.push(Self::within(lines, index..index + length, opening.indent));
            }
            index += length + 1;
        }
        blocks
    }
}

struct Fence<'a> {
    indent: usize,
    marks: &'a str,
    info: &'a str,
}

impl<'a> Fence<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let text = line.trim_start_matches(' ');
        let mark = text.chars().next().filter(|mark| matches!(mark, '`' | '~'))?;
        let (marks, info) = text.split_at(text.len() - text.trim_start_matches(mark).len());
        (marks.len() >= 3 && !info.contains('`')).then(|| Self {
            indent: line.len() - text.len(),
            marks,
            info: info.trim(),
        })
    }

    fn closes(&self, opening: &Self) -> bool {
        self.info.is_empty() && self.marks.starts_with(opening.marks)
    }
}
