//! The fenced `pdxt` blocks of a Markdown file.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

/// What may stand before a line of a block: indentation, and the marks of quotes.
const MARGIN: [char; 3] = [' ', '\t', '>'];
const FENCE_MARKS: [char; 2] = ['`', '~'];

pub(super) struct Block {
    /// The index of the line with the opening fence.
    pub(super) fence: usize,
    /// What a new line needs in front to be within the same quotes and lists.
    pub(super) margin: String,
    /// The lines after the fence, without their margins.
    pub(super) body: Vec<String>,
}

/// The blocks among `lines`, which are without their ends, in order.
pub(super) fn transcript_blocks(lines: &[&str]) -> Vec<Block> {
    let mut fenced = fenced_blocks(lines).into_iter().peekable();
    let (mut blocks, mut index) = (Vec::new(), 0);
    while index < lines.len() {
        // Markdown may have taken the end of a stray block for the start of another.
        while fenced.next_if(|(_, block)| block.fence < index).is_some() {}
        let found = fenced.next_if(|(_, block)| block.fence == index);
        let is_stray = found.is_none();
        if let Some((is_transcript, block)) = found.or_else(|| stray_block(lines, index)) {
            index += block.body.len() + usize::from(is_stray);
            blocks.extend(is_transcript.then_some(block));
        }
        index += 1;
    }
    blocks
}

/// Every block that is fenced by Markdown's rules, and whether it is a transcript.
fn fenced_blocks(lines: &[&str]) -> Vec<(bool, Block)> {
    let text = lines.join("\n") + "\n";
    let line_ends: Vec<usize> = text.match_indices('\n').map(|(end, _)| end).collect();
    let mut events = Parser::new(&text).into_offset_iter();
    let mut blocks = Vec::new();
    while let Some((event, range)) = events.next() {
        let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event else { continue };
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
        blocks.push((names_transcript(&info), Block { fence, margin: margin(lines[fence]), body }));
    }
    blocks
}

/// A block that opens at `fence` where Markdown sees none: within HTML, or indented too far. Its
/// writer meant it as one, and passing over it would let a wrong example pass.
fn stray_block(lines: &[&str], fence: usize) -> Option<(bool, Block)> {
    let opening = lines[fence].trim_start_matches(MARGIN);
    let info = opening.trim_start_matches(FENCE_MARKS);
    let marks = &opening[..opening.len() - info.len()];
    if marks.len() < 3 || info.contains('`') || info.trim().is_empty() {
        return None;
    }
    let width = lines[fence].len() - opening.len();
    let is_closing = |line: &str| is_bare_fence(line) && line.contains(marks);
    let without_margin = |line: &&str| {
        line[width.min(line.len() - line.trim_start_matches(MARGIN).len())..].to_owned()
    };
    let body = lines[fence + 1..].iter().take_while(|line| !is_closing(line));
    let (margin, body) = (lines[fence][..width].to_owned(), body.map(without_margin).collect());
    Some((names_transcript(info), Block { fence, margin, body }))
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
