//! Quoting text so that the lexer reads it back as one word.

/// `text` within quotes.
pub(crate) fn quoted(text: &str) -> String {
    // A last backslash would escape the closing quote. Names are trimmed, so a space is harmless.
    let guard = if text.ends_with('\\') { " " } else { "" };
    format!("\"{}{guard}\"", text.replace('"', "\\\""))
}

/// Whether `text` starts with a value of the language: a `$` before a letter, a digit or `(`.
pub(crate) fn starts_value(text: &str) -> bool {
    let is_start = |c: char| c.is_alphabetic() || c.is_ascii_digit() || c == '(';
    text.strip_prefix('$').is_some_and(|rest| rest.starts_with(is_start))
}

/// Whether a script would fill a value into `text`, unless it is in quotes.
#[inline]
pub(crate) fn has_value(text: &str) -> bool {
    memchr::memchr_iter(b'$', text.as_bytes()).any(|at| starts_value(&text[at..]))
}
