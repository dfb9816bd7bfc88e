//! Characters that a terminal would obey, written so that it shows them.

use std::borrow::Cow;

/// A control can move the cursor or recolour the screen, and an override or isolate of direction
/// can make the rest of a line read as something else.
pub(crate) fn steers_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// `text` with each character that [steers a terminal](steers_terminal) written as in `\u001b`,
/// except the `spared` ones. JSON keeps its meaning, since that is JSON's own escape.
pub(crate) fn escaped<'a>(text: &'a str, spared: &[char]) -> Cow<'a, str> {
    // Every such character starts with one of these bytes, or pairs of them. With no early exit
    // the loops look at many bytes at once.
    let spares_newline = spared.contains(&'\n');
    let is_suspect = |byte: u8| {
        ((byte < b' ') & !(spares_newline & (byte == b'\n'))) | matches!(byte, 0x7F | 0xC2)
    };
    let pairs = text.bytes().zip(text.as_bytes().get(1..).unwrap_or_default());
    let has_suspect = text.bytes().fold(false, |any, byte| any | is_suspect(byte))
        | pairs.fold(false, |any, (first, &second)| any | ((first == 0xE2) & (second < 0x82)));
    let needs_escape = |c: char| steers_terminal(c) && !spared.contains(&c);
    if !has_suspect || !text.contains(needs_escape) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if needs_escape(c) { shown += &format!("\\u{:04x}", u32::from(c)) } else { shown.push(c) }
    }
    shown.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_look_misses_no_character_and_json_reads_each_back() {
        for c in (char::MIN..=char::MAX).filter(|&c| steers_terminal(c)) {
            let text = format!("é{c}");
            let shown = escaped(&text, &[]);
            assert!(!shown.contains(c), "{c:?}");
            assert_eq!(serde_json::from_str::<String>(&format!("\"{shown}\"")).unwrap(), text);
        }
    }
}
