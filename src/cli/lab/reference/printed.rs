//! A lab's output, which remembers where it came from.

/// Whole lines of output.
pub(crate) struct PrintedLines {
    pub(crate) text: String,
    /// The number of the input line behind them.
    pub(crate) source: usize,
    /// Whether it is one of a run of lines that a solution may print in any order.
    pub(super) is_unordered: bool,
}

impl PrintedLines {
    pub(super) fn in_order(source: usize, text: String) -> Self {
        Self { text, source, is_unordered: false }
    }

    pub(super) fn unordered(source: usize, text: String) -> Self {
        Self { text, source, is_unordered: true }
    }
}
