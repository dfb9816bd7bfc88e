//! Users' words within a message.

use std::fmt;

/// A user's words within a message: in backticks, cut short, and with no control character.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shown(String);

impl Shown {
    pub(crate) fn new(text: &str) -> Self {
        Self::cut(text, 60)
    }

    /// A path, whose end matters as much as its start.
    pub(crate) fn path(text: &str) -> Self {
        Self::cut(text, 1000)
    }

    fn cut(text: &str, max_chars: usize) -> Self {
        let visible = |c: char| if c.is_control() { char::REPLACEMENT_CHARACTER } else { c };
        let ellipsis = text.chars().nth(max_chars).map(|_| '…');
        Self(text.chars().take(max_chars).map(visible).chain(ellipsis).collect())
    }
}

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

/// `a, b or c`.
pub(crate) fn either<S: AsRef<str>>(options: &[S]) -> String {
    let options: Vec<&str> = options.iter().map(S::as_ref).collect();
    match options.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => options.concat(),
    }
}
