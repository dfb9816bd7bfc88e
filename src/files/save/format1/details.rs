//! The `details` column of format 1.
//!
//! ```text
//! details = { "level" N [ "-" N ] | "iv" ( A "/" D "/" S | "~" PERCENT [ "%" ] )
//!           | "cp" N | "copy" N | "shadow" | "purified" | "lucky" | "caught" | "scanned" }
//! ```
//!
//! The program writes these in that order and in lower case. A file that was edited by hand may
//! have them in any order and case, with values in quotes and a comment at the end.

use std::str::FromStr;

use crate::game::pokemon::{Details, Ivs, Level, LevelRange, Mark};

/// `None` for an unknown word, a value that is not valid, or a second value for one detail.
pub(super) fn read(text: &str) -> Option<Details> {
    let mut details = Details::NONE;
    let mut copy = None;
    let mut words = words(text);
    while let Some(keyword) = words.next() {
        let mut value = || words.next().map(unquoted);
        match keyword.to_ascii_lowercase().as_str() {
            "level" => set_once(&mut details.level, level_range(value()?)?)?,
            "iv" => set_once(&mut details.ivs, ivs(value()?)?)?,
            "cp" => set_once(&mut details.cp, whole(value()?)?)?,
            "copy" => set_once(&mut copy, whole(value()?)?)?,
            "shadow" => details.marks.set(Mark::Shadow, true),
            "purified" => details.marks.set(Mark::Purified, true),
            "lucky" => details.marks.set(Mark::Lucky, true),
            "caught" => details.marks.set(Mark::Caught, true),
            "scanned" => details.marks.set(Mark::Scanned, true),
            _ => return None,
        }
    }
    Some(Details { copy: copy.unwrap_or(details.copy), ..details })
}

/// The words before any comment, which starts at a `#` that stands alone or comes first.
fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_space = |c: char| c.is_whitespace() || c == '\u{FEFF}';
    let text = if text.trim_start_matches(is_space).starts_with('#') { "" } else { text };
    text.split(is_space).filter(|word| !word.is_empty()).take_while(|&word| word != "#")
}

fn unquoted(word: &str) -> &str {
    word.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(word)
}

fn set_once<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

fn level_range(text: &str) -> Option<LevelRange> {
    let (min, max) = text.split_once('-').unwrap_or((text, text));
    LevelRange::new(Level::new(decimal(min)?)?, Level::new(decimal(max)?)?)
}

fn ivs(text: &str) -> Option<Ivs> {
    if let Some(percent) = text.strip_prefix('~') {
        return Ivs::average(decimal(percent.strip_suffix('%').unwrap_or(percent))?);
    }
    let (attack, rest) = text.split_once('/')?;
    let (defense, stamina) = rest.split_once('/')?;
    Ivs::exact([whole(attack)?, whole(defense)?, whole(stamina)?])
}

/// Digits, with or without a fraction. `str::parse` alone would take a sign or an exponent too.
fn decimal(text: &str) -> Option<f64> {
    text.splitn(2, '.').all(is_digits).then(|| text.parse().ok())?
}

fn whole<T: FromStr>(text: &str) -> Option<T> {
    is_digits(text).then(|| text.parse().ok())?
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewritten(text: &str) -> Option<String> {
        read(text).map(|details| details.to_string().trim_start().to_owned())
    }

    #[test]
    fn what_is_written_reads_back() {
        for text in [
            "",
            "level 0 iv 0/0/0 cp 0",
            "level 19.5-51 iv ~82.2 cp 65535 copy 4294967295",
            "iv 15/14/13 shadow purified lucky caught scanned copy 2",
            "iv ~100",
        ] {
            assert_eq!(rewritten(text).as_deref(), Some(text));
        }
    }

    #[test]
    fn what_was_edited_by_hand_reads_as_a_record_did() {
        for (text, written) in [
            ("Lucky CP 010 lucky\tLEVEL\u{A0}5.0-5 ", "level 5 cp 10 lucky"),
            ("iv \"~82.25%\" copy 1", "iv ~82.3"),
            ("shadow # for \"now", "shadow"),
            (" #nothing yet", ""),
        ] {
            assert_eq!(rewritten(text).as_deref(), Some(written), "{text}");
        }
    }

    #[test]
    fn anything_else_is_damage() {
        let words = ["shiny", "\"lucky\"", "lucky #1", "level", "cp 1 cp 1", "copy 1 copy 2"];
        let levels = ["level 5.25", "level 6-5", "level 52", "level 5.", "level 1e1"];
        let ivs = ["iv 16/0/0", "iv 1/2", "iv 1/2/3/4", "iv ~101", "iv 82"];
        let numbers = ["cp +1", "cp 65536", "cp \"1", "copy 0"];
        for text in [&words[..], &levels, &ivs, &numbers].concat() {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
