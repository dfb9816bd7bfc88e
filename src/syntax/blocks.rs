//! Joining lines into whole statements. A block is read up to its `end` before any of it runs.

use std::sync::Arc;

use super::MAX_DEPTH;
use super::error::SyntaxError;
use super::grammar::{self, HEAD_KEYWORDS, LineSyntax};
use super::lines::Line;
use super::span::{Located, Span};
use super::tree::{Block, CommandWords, Head, HeadKind, SourceLine, Statement, StatementKind};
use crate::text::Shown;

const MAX_LINES: usize = 10_000;

/// A whole statement, and the lines that it was written as.
pub(crate) struct WrittenStatement {
    pub(crate) statement: Statement,
    pub(crate) lines: Vec<Arc<SourceLine>>,
}

/// The lines of the statement that is being read.
#[derive(Default)]
pub(crate) struct BlockReader {
    /// Outermost first.
    open: Vec<OpenBlock>,
    lines: Vec<Arc<SourceLine>>,
    /// After a wrong line, nothing more is built, and this counts the `end`s that are still due.
    /// The lines up to the last of them must not run as if they stood outside the block.
    ends_to_skip: usize,
}

struct OpenBlock {
    line: Arc<SourceLine>,
    block: Block,
    is_past_else: bool,
    /// Whether one `end` closes both it and the block within it, as after `for x in a b: if $y`.
    shares_end: bool,
}

impl BlockReader {
    /// Whether the next line belongs to a block.
    #[inline]
    pub(crate) fn is_open(&self) -> bool {
        !self.lines.is_empty()
    }

    /// Whether the open block has had a wrong line, and will not run.
    pub(crate) fn is_spoiled(&self) -> bool {
        self.ends_to_skip > 0
    }

    /// The lines of the open block so far, up to its first wrong one.
    pub(crate) fn lines(&self) -> &[Arc<SourceLine>] {
        &self.lines
    }

    /// Takes the next line, and returns the statement that it completes, if it does.
    pub(crate) fn push(
        &mut self,
        line: Line<'_>,
    ) -> Result<Option<WrittenStatement>, Located<SyntaxError>> {
        let ends_due = self.ends_to_skip + self.open.iter().filter(|it| !it.shares_end).count();
        let read = match line.error {
            // The lexer knows nothing of values, so its errors about quotes may be none.
            Some(unreadable) if !unreadable.error.is_about_quotes() => Err(unreadable.clone()),
            _ if line.is_idle() => Ok(None),
            _ => grammar::parse_line(line.text).map(Some),
        };
        let (opens, closes) = match &read {
            Ok(Some(LineSyntax::Statement(heads, None))) => (!heads.is_empty(), false),
            Ok(parsed) => (false, matches!(parsed, Some(LineSyntax::End(_)))),
            Err(_) => guess_effect(line),
        };
        let source = Arc::new(SourceLine { number: line.number, text: line.text.to_owned() });
        let built = if self.is_spoiled() {
            read.map(|_| None)
        } else {
            self.lines.push(source.clone());
            read.and_then(|parsed| self.build(source, parsed))
        };
        if built.is_err() || self.is_spoiled() {
            self.open.clear();
            self.ends_to_skip = (ends_due + usize::from(opens)).saturating_sub(closes.into());
        }
        if self.open.is_empty() && !self.is_spoiled() {
            let lines = std::mem::take(&mut self.lines);
            return built.map(|built| built.map(|statement| WrittenStatement { statement, lines }));
        }
        built.map(|_| None)
    }

    /// Drops a block whose first line was wrong. Whoever typed that line alone will type it again.
    pub(crate) fn drop_if_spoiled_from_the_start(&mut self) {
        if self.is_spoiled() && self.lines.len() == 1 {
            *self = Self::default();
        }
    }

    /// Drops the open block, since no more lines will come. Returns the error of its missing `end`
    /// with the line that opened it, unless the block has had another error.
    pub(crate) fn abandon(&mut self) -> Option<(Arc<SourceLine>, Located<SyntaxError>)> {
        let OpenBlock { line, block, .. } = std::mem::take(self).open.pop()?;
        let keyword = Shown::new(line.at(block.head.keyword));
        Some((line, block.head.keyword.blame(SyntaxError::MissingEnd(keyword))))
    }

    fn build(
        &mut self,
        line: Arc<SourceLine>,
        parsed: Option<LineSyntax>,
    ) -> Result<Option<Statement>, Located<SyntaxError>> {
        if self.lines.len() > MAX_LINES {
            return Err(Span::new(0..0).blame(SyntaxError::LongBlock));
        }
        let finished = match parsed {
            None if line.text.trim().is_empty() => {
                Statement { line, kind: StatementKind::Command(CommandWords::Plain(Vec::new())) }
            }
            None => return Ok(None),
            Some(LineSyntax::Statement(heads, None)) => {
                return self.begin(&line, heads).map(|()| None);
            }
            Some(LineSyntax::Statement(heads, Some(kind))) => {
                self.check_depth(&heads)?;
                let within = |inner, head| {
                    let block = Block { head, body: vec![inner], otherwise: Vec::new() };
                    Statement { line: line.clone(), kind: StatementKind::Block(block.into()) }
                };
                heads.into_iter().rfold(Statement { line: line.clone(), kind }, within)
            }
            Some(LineSyntax::Else(word, head)) => {
                let is_if = |open: &&mut OpenBlock| matches!(open.block.head.kind, HeadKind::If(_));
                let open = self.open.last_mut().filter(is_if).filter(|open| !open.is_past_else);
                let open = open.ok_or_else(|| word.blame(SyntaxError::StrayElse))?;
                (open.is_past_else, open.shares_end) = (true, head.is_some());
                return self.begin(&line, head.into_iter().collect()).map(|()| None);
            }
            Some(LineSyntax::End(word)) => {
                let open = self.open.pop().ok_or_else(|| word.blame(SyntaxError::StrayEnd))?;
                let mut finished = open.into_statement();
                while let Some(mut outer) = self.open.pop_if(|outer| outer.shares_end) {
                    outer.append(finished);
                    finished = outer.into_statement();
                }
                finished
            }
        };
        let Some(open) = self.open.last_mut() else { return Ok(Some(finished)) };
        open.append(finished);
        Ok(None)
    }

    /// Opens a block for each of `heads`, all of which one `end` will close.
    fn begin(
        &mut self,
        line: &Arc<SourceLine>,
        heads: Vec<Head>,
    ) -> Result<(), Located<SyntaxError>> {
        self.check_depth(&heads)?;
        let count = heads.len();
        self.open.extend(heads.into_iter().enumerate().map(|(index, head)| OpenBlock {
            line: line.clone(),
            block: Block { head, body: Vec::new(), otherwise: Vec::new() },
            is_past_else: false,
            shares_end: index + 1 < count,
        }));
        Ok(())
    }

    fn check_depth(&self, heads: &[Head]) -> Result<(), Located<SyntaxError>> {
        match heads.get(MAX_DEPTH - self.open.len()) {
            Some(head) => Err(head.keyword.blame(SyntaxError::TooDeep("blocks"))),
            None => Ok(()),
        }
    }
}

impl OpenBlock {
    fn append(&mut self, statement: Statement) {
        let Block { body, otherwise, .. } = &mut self.block;
        if self.is_past_else { otherwise } else { body }.push(statement);
    }

    fn into_statement(self) -> Statement {
        Statement { line: self.line, kind: StatementKind::Block(self.block.into()) }
    }
}

/// Whether a line that does not parse was meant to open a block, and whether to close one.
fn guess_effect(line: Line<'_>) -> (bool, bool) {
    let starts_with = |keyword| line.words().get(0).is_some_and(|word| word.is(keyword));
    let has_own_body = line.text.trim_end().contains(": ");
    (HEAD_KEYWORDS.into_iter().any(starts_with) && !has_own_body, starts_with("end"))
}
