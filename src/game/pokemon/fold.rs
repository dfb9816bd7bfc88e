//! Folding: the form in which two spellings of a name are equal.
//!
//! Saved files index Pokémon by their folded names, so these rules are part of the file format.
//! The build script includes this file, to index the catalog by the same rules.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use unicode_normalization::UnicodeNormalization;

/// The most bytes that a folded name holds without allocating.
const INLINE_BYTES: usize = 16;

/// A name without its case, Latin accents, spaces and `. - _ ' ’ :`, and with ♀ and ♂ as f and m.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Folded(Repr);

/// A text is inline whenever it can be, so the derived equality is right.
#[derive(Clone, PartialEq, Eq)]
enum Repr {
    /// Padded with zeros, so that comparing and hashing need no length.
    Inline(Inline),
    Boxed(Box<str>),
}

/// Aligned, so that it moves as two whole words and not in odd pieces that stall the processor.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(8))]
struct Inline([u8; INLINE_BYTES]);

impl Inline {
    fn bits(self) -> u128 {
        u128::from_le_bytes(self.0)
    }
}

/// What each byte folds to: itself in lower case, `DROPPED`, or `NOT_PLAIN`.
const PLAIN_BYTES: [u8; 256] = {
    let mut table = [NOT_PLAIN; 256];
    let mut byte = b' ';
    while byte <= b'~' {
        table[byte as usize] =
            if is_dropped(byte as char) { DROPPED } else { byte.to_ascii_lowercase() };
        byte += 1;
    }
    table
};
/// A space or a mark of punctuation that folding leaves out.
const DROPPED: u8 = 0;
/// A control character or part of a longer one. No plain byte has this bit set.
const NOT_PLAIN: u8 = 0x80;

const fn is_dropped(c: char) -> bool {
    matches!(c, '.' | '-' | '_' | '\'' | '’' | ':') || c.is_whitespace()
}

impl Folded {
    pub(crate) fn new(text: &str) -> Self {
        Self::joined(text, "")
    }

    /// The name that is `start` and then `end`.
    #[inline]
    pub(crate) fn joined(start: &str, end: &str) -> Self {
        Self::of_ascii(start, end).unwrap_or_else(|| Self::of_any(&[start, end].join(" ")))
    }

    /// For printable ASCII, which needs no Unicode tables. Without this shortcut the benchmark W
    /// takes nearly twice as long.
    #[inline]
    fn of_ascii(start: &str, end: &str) -> Option<Self> {
        const BUFFER_BYTES: usize = 64;
        if start.len() + end.len() >= BUFFER_BYTES {
            return None;
        }
        let mut bytes = [0; BUFFER_BYTES];
        let (mut len, mut all_bits) = (0, 0);
        for text in [start, end] {
            for byte in text.bytes() {
                let folded = PLAIN_BYTES[usize::from(byte)];
                // Written without a branch: the next byte overwrites a dropped one. The remainder
                // changes nothing, but spares a bounds check.
                bytes[len % BUFFER_BYTES] = folded;
                len += usize::from(folded != DROPPED);
                all_bits |= folded;
            }
        }
        match bytes.first_chunk() {
            _ if all_bits & NOT_PLAIN != 0 => None,
            Some(&inline) if len <= INLINE_BYTES => Some(Self(Repr::Inline(Inline(inline)))),
            _ => Some(Self(Repr::Boxed(str::from_utf8(&bytes[..len]).ok()?.into()))),
        }
    }

    /// The full rules, which the shortcut for ASCII must agree with.
    #[cold]
    fn of_any(text: &str) -> Self {
        let mut folded = String::with_capacity(text.len());
        let mut after_latin = false;
        for c in text.nfd() {
            match c {
                '\u{300}'..='\u{36F}' if after_latin => continue,
                // The selectors that ask for ♀ and ♂ as text or as emoji.
                '\u{FE0E}' | '\u{FE0F}' if after_latin => continue,
                '♀' => folded.push('f'),
                '♂' => folded.push('m'),
                _ if is_dropped(c) => {}
                _ => folded.extend(caseless(c)),
            }
            after_latin = folded.chars().next_back().is_some_and(is_latin_letter);
        }
        if folded.len() > INLINE_BYTES || folded.contains('\0') {
            return Self(Repr::Boxed(folded.into()));
        }
        let mut bytes = [0; INLINE_BYTES];
        bytes[..folded.len()].copy_from_slice(folded.as_bytes());
        Self(Repr::Inline(Inline(bytes)))
    }

    pub(crate) fn as_bytes(&self) -> &[u8] {
        match &self.0 {
            Repr::Inline(inline) => {
                &inline.0[..INLINE_BYTES - inline.bits().leading_zeros() as usize / 8]
            }
            Repr::Boxed(text) => text.as_bytes(),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(self.as_bytes()).expect("a folded name is copied from a whole string")
    }

    /// A hash that is the same in the build script and in every run, for the catalog's index.
    pub(crate) fn fixed_hash(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        match &self.0 {
            Repr::Inline(inline) => {
                let both = inline.bits();
                mix(mix(0, both as u64), (both >> 64) as u64)
            }
            Repr::Boxed(text) => {
                let (words, rest) = text.as_bytes().as_chunks();
                words
                    .iter()
                    .copied()
                    .map(u64::from_le_bytes)
                    .chain(rest.iter().copied().map(u64::from))
                    .fold(0, mix)
            }
        }
    }
}

/// Lower case by way of upper case, so that ß and SS, or ς and Σ, come out alike.
pub(crate) fn caseless(c: char) -> impl Iterator<Item = char> {
    c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase)
}

fn is_latin_letter(c: char) -> bool {
    c <= '\u{24F}' && c.is_alphabetic()
}

impl Hash for Folded {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Repr::Inline(inline) => state.write_u128(inline.bits()),
            Repr::Boxed(text) => text.hash(state),
        }
    }
}

impl Ord for Folded {
    fn cmp(&self, other: &Self) -> Ordering {
        self.as_bytes().cmp(other.as_bytes())
    }
}

impl PartialOrd for Folded {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl AsRef<[u8]> for Folded {
    fn as_ref(&self) -> &[u8] {
        self.as_bytes()
    }
}

impl fmt::Display for Folded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Folded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::Folded;

    #[test]
    fn spellings_fold_to_the_keys_that_saved_files_hold() {
        for (spelling, key) in [
            ("Mr. Mime", "mrmime"),
            ("water_gun", "watergun"),
            ("Nidoran♀", "nidoranf"),
            ("Nidoran♂\u{FE0F}", "nidoranm"),
            ("Flabébé", "flabebe"),
            ("FLABE\u{301}BE\u{301}", "flabebe"),
            ("Sirfetch’d", "sirfetchd"),
            ("Type:\u{A0}Null", "typenull"),
            ("Straße", "strasse"),
            ("A+", "a+"),
            ("Urshifu-Rapid-Strike-Gmax", "urshifurapidstrikegmax"),
            ("-.-", ""),
        ] {
            assert_eq!(Folded::new(spelling).as_str(), key);
        }
    }

    #[test]
    fn nothing_else_is_folded() {
        for (one, other) in [("ピカ", "ヒカ"), ("й", "и"), ("A+", "A"), ("mew\0", "mew")] {
            assert_ne!(Folded::new(one), Folded::new(other));
        }
    }

    #[test]
    fn the_fast_path_agrees_with_the_general_one() {
        for c in '\0'..='\u{17F}' {
            for text in [
                format!("{c}"),
                format!("Z{c}09a"),
                format!("Azaz09Z{c}Z"),
                format!("Ab{c}"),
                format!("{c}234567890123456"),
                format!("123456789012345{c}"),
            ] {
                assert_eq!(Folded::new(&text), Folded::of_any(&text), "{text:?}");
                assert_eq!(
                    Folded::joined(&text, "FIRE"),
                    Folded::of_any(&format!("{text} fire")),
                    "{text:?}"
                );
            }
        }
    }
}
