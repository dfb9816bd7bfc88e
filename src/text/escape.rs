//! Escaping the characters that a terminal would act on instead of showing.

use std::borrow::Cow;

const BLOCK_BYTES: usize = 128;

/// Whether `c` is a control character, which can move the cursor or recolour the screen, or a
/// bidirectional override or isolate, which can reorder the rest of a line.
pub(crate) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each character that [steers a terminal](steers_terminal) written as in `\u001b`,
/// except the `spared` ones. JSON keeps its meaning, since that is JSON's own escape.
pub(crate) fn escaped<'a>(text: &'a str, spared: &[char]) -> Cow<'a, str> {
    let needs_escape = |c: char| steers_terminal(c) && !spared.contains(&c);
    if !unusual_parts(text, spared.contains(&'\n')).any(|part| part.contains(needs_escape)) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if needs_escape(c) { shown += &format!("\\u{:04x}", u32::from(c)) } else { shown.push(c) }
    }
    shown.into()
}

/// The blocks of `text` that hold anything but printable ASCII. Only these are decoded, since
/// decoding all output would take a fifth of the time of a script of battles.
fn unusual_parts(text: &str, newline_is_usual: bool) -> impl Iterator<Item = &str> {
    let is_usual = move |byte| matches!(byte, b' '..=b'~') | (newline_is_usual & (byte == b'\n'));
    // Unlike `any`, a fold has no early exit, so the compiler can vectorize it.
    let is_unusual = move |block: &[u8]| block.iter().fold(false, |any, &it| any | !is_usual(it));
    let blocks = text.as_bytes().chunks(BLOCK_BYTES).enumerate();
    blocks.filter(move |(_, block)| is_unusual(block)).map(|(index, _)| {
        let start = index * BLOCK_BYTES;
        &text[text.floor_char_boundary(start)..text.floor_char_boundary(start + BLOCK_BYTES)]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_look_misses_no_character_and_json_reads_each_back() {
        for c in (char::MIN..=char::MAX).filter(|&c| steers_terminal(c)) {
            for before in BLOCK_BYTES - 3..=BLOCK_BYTES {
                let text = format!("{}{c}é", "a".repeat(before));
                let shown = escaped(&text, &[]);
                assert!(!shown.contains(c), "{c:?} after {before} bytes");
                assert_eq!(serde_json::from_str::<String>(&format!("\"{shown}\"")).unwrap(), text);
            }
        }
    }
}
