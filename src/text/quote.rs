//! Quoting text so that the lexer reads it back as one word.

/// `text` within quotes.
pub(crate) fn quoted(text: &str) -> String {
    // A last backslash would escape the closing quote. Names are trimmed, so a space is harmless.
    let guard = if text.ends_with('\\') { " " } else { "" };
    format!("\"{}{guard}\"", text.replace('"', "\\\""))
}
