//! The fenced `pdxt` blocks of a Markdown file.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// What may stand before a line of a block: indentation, and the marks of quotes.
const MARGIN: [char; 3] = [' ', '\t', '>'];
const FENCE_MARKS: [char; 2] = ['`', '~'];

pub(super) struct FencedBlock {
    /// The index of the line with the opening fence.
    pub(super) fence: usize,
    /// What a new line needs in front to be within the same quotes and lists.
    pub(super) margin: String,
    /// The lines after the fence, without their margins.
    pub(super) body: Vec<String>,
}

/// The blocks among `lines`, which are without their ends, in order.
pub(super) fn transcript_blocks(lines: &[&str]) -> Vec<FencedBlock> {
    let text = lines.join("\n") + "\n";
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
    let mut events = Parser::new(&text).into_offset_iter();
    let mut blocks = Vec::new();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
        if !names_transcript(&info) {
            continue;
        }
        let mut code = String::new();
        for (event, _) in events.by_ref() {
            match event {
                Event::Text(text) => code += &text,
                Event::End(TagEnd::CodeBlock) => break,
                _ => {}
            }
        }
        let fence = line_ends.partition_point(|&end| end < range.start);
        let body = code.lines().map(str::to_owned).collect();
        blocks.push(FencedBlock { fence, margin: margin(lines[fence]), body });
    }
    blocks
}

pub(super) fn is_bare_fence(line: &str) -> bool {
    let marks = line.trim_start_matches(MARGIN).trim_end();
    marks.len() >= 3 && marks.chars().all(|mark| FENCE_MARKS.contains(&mark))
}

fn names_transcript(info: &str) -> bool {
    info.trim().split([' ', '\t', ',']).next().is_some_and(|word| word.eq_ignore_ascii_case("pdxt"))
}

/// What stands before an opening fence, with spaces in place of a list's bullet or number.
fn margin(opening: &str) -> String {
    let mut margin = String::new();
    let mut chars = opening.chars().peekable();
    while let Some(c) = chars.next_if(|c| !FENCE_MARKS.contains(c)) {
        margin.push(if MARGIN.contains(&c) { c } else { ' ' });
        // A quote's mark takes one space with it, which must not be one of the line's own.
        if c == '>' && !matches!(chars.peek(), Some(' ' | '\t')) {
            margin.push(' ');
        }
    }
    margin
}
