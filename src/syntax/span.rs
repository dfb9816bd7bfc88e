//! Places in a line, and errors that point at them.

use std::ops::Range;

/// A stretch of a line, in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Span {
    pub(crate) fn new(range: Range<usize>) -> Self {
        Self { start: range.start as u32, end: range.end as u32 }
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// From the start of this one to the end of `last`.
    pub(crate) fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// The empty stretch just after it.
    pub(crate) fn end(self) -> Self {
        Self { start: self.end, ..self }
    }

    /// With the `$` or other ASCII character that stands before it.
    pub(crate) fn with_byte_before(self) -> Self {
        Self { start: self.start - 1, ..self }
    }

    /// Points `error` at this stretch.
    #[cold]
    pub(crate) fn blame<E>(self, error: impl Into<E>) -> Located<E> {
        Located { error: Box::new(error.into()), span: Some(self) }
    }
}

/// An error, and the words at fault. With no span, the fault is the command's as a whole.
#[derive(Clone, Debug)]
pub(crate) struct Located<E> {
    /// Boxed to keep the results of the hot paths small.
    pub(crate) error: Box<E>,
    pub(crate) span: Option<Span>,
}

impl<E> Located<E> {
    #[cold]
    pub(crate) fn nowhere(error: impl Into<E>) -> Self {
        Self { error: Box::new(error.into()), span: None }
    }

    #[cold]
    pub(crate) fn convert<F: From<E>>(self) -> Located<F> {
        Located { error: Box::new((*self.error).into()), span: self.span }
    }
}
