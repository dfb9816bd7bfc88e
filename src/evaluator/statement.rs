//! Walking a statement's tree: `let`, `assert`, commands, loops and `if`.

use std::sync::Arc;

use super::Evaluator;
use super::error::{EvalError, EvalResult};
use super::expression::LineRun;
use super::operators::describe;
use super::report::Site;
use crate::commands::context::{EarlyExit, check_interrupt};
use crate::store::FastMap;
use crate::syntax::tree::{
    Block, CommandWords, Expression, HeadKind, SourceLine, Statement, StatementKind, Template,
};
use crate::syntax::{MAX_DEPTH, Span, SyntaxError, TokenKind, Value};

/// Fuzzing cannot tell beforehand whether a `while` ends, so there it ends soon.
pub(crate) const MAX_WHILE_TURNS: u64 = if cfg!(fuzzing) { 10 } else { 10_000_000 };

/// A block that is running, for the errors within it.
pub(super) struct RunningBlock {
    line: Arc<SourceLine>,
    /// The variable of a `for`, or else the keyword.
    word: Span,
    /// How many turns a loop has begun.
    turns: u64,
    /// What a `for` has put in its variable.
    item: Option<Value>,
}

impl RunningBlock {
    /// Which turn a loop is in.
    pub(super) fn describe(&self) -> Option<String> {
        let word = self.line.at(self.word);
        match &self.item {
            Some(item) => Some(format!("in the turn where `${word}` is {}", describe(item))),
            None => (self.turns > 0).then(|| format!("in turn {} of `{word}`", self.turns)),
        }
    }
}

impl Evaluator {
    /// Runs a statement of `file`, and reports its errors.
    pub(super) fn run_statement(
        &mut self,
        Statement { line, kind }: &Statement,
        file: Option<&str>,
    ) -> Result<(), EarlyExit> {
        self.line_number = line.number;
        if self.is_asking() && !matches!(kind, StatementKind::Command(_)) {
            self.end_question_for_command()?;
        }
        let result = match kind {
            StatementKind::Let { name, value } => self
                .on_line(line, |run| run.value(value))
                .map(|value| self.variables.set(line.at(*name), value)),
            StatementKind::Assert(test) => self.on_line(line, |run| run.assert(test)),
            StatementKind::Command(CommandWords::Plain(tokens)) if tokens.is_empty() => {
                return self.answer_by_default();
            }
            StatementKind::Command(words) => {
                self.on_line(line, |run| run.with_words(words, Self::run_words))
            }
            StatementKind::Block(block) => self.run_block(line, block, file),
        };
        result.map_err(|error| self.fail(error, Some(Site::of_statement(line, file))))
    }

    fn run_block(
        &mut self,
        line: &Arc<SourceLine>,
        block: &Block,
        file: Option<&str>,
    ) -> EvalResult<()> {
        // The grammar keeps each file within the limit, but a block may `source` another.
        if self.running.len() == MAX_DEPTH {
            return Err(block
                .head
                .keyword
                .blame::<SyntaxError>(SyntaxError::TooDeep("blocks"))
                .into());
        }
        let word = match block.head.kind {
            HeadKind::ForRange { name, .. } | HeadKind::ForWords { name, .. } => name,
            _ => block.head.keyword,
        };
        self.running.push(RunningBlock { line: line.clone(), word, turns: 0, item: None });
        let result = self.run_turns(line, block, file);
        self.running.pop();
        if self.running.is_empty() {
            self.parsed_in_block = FastMap::new();
        }
        result
    }

    fn run_turns(
        &mut self,
        line: &SourceLine,
        block: &Block,
        file: Option<&str>,
    ) -> EvalResult<()> {
        let Block { head, body, otherwise } = block;
        let holds = |this: &mut Self, test| this.on_line(line, |run| run.operand(test)?.truth());
        let for_each = |this: &mut Self, name: Span, item: Value| {
            this.variables.set(line.at(name), item.clone());
            this.run_turn(Some(item), body, file)
        };
        match &head.kind {
            HeadKind::If(test) => {
                let chosen = if holds(self, test)? { body } else { otherwise };
                self.run_body(chosen, file)
            }
            HeadKind::ForRange { name, ends: [first, last] } => {
                let end = |run: &mut LineRun<'_>, end| run.operand(end)?.whole_number();
                let mut range = self.on_line(line, |run| Ok(end(run, first)?..=end(run, last)?))?;
                range.try_for_each(|number| for_each(self, *name, Value::Number(number as f64)))
            }
            HeadKind::ForWords { name, words } => {
                let items = self.on_line(line, |run| run.items(*name, words))?;
                items.into_iter().try_for_each(|item| for_each(self, *name, item))
            }
            HeadKind::Repeat(count) => {
                let count = self.on_line(line, |run| run.number_of_turns(count))?;
                (0..count).try_for_each(|_| self.run_turn(None, body, file))
            }
            HeadKind::While(test) => {
                // Even with `--keep-going` an error ends it, since its test may now never change.
                let (mut turns, errors) = (0, self.errors);
                while self.errors == errors && holds(self, test)? {
                    turns += 1;
                    if turns > MAX_WHILE_TURNS {
                        let message = "this loop has not ended: the limit is 10,000,000 turns";
                        let advice = "see that something in it changes the test";
                        return Err(EvalError::new(test.span, message).advising(advice));
                    }
                    self.run_turn(None, body, file)?;
                }
                Ok(())
            }
        }
    }

    #[inline]
    fn run_turn(
        &mut self,
        item: Option<Value>,
        body: &[Statement],
        file: Option<&str>,
    ) -> EvalResult<()> {
        if let Some(running) = self.running.last_mut() {
            (running.turns, running.item) = (running.turns + 1, item);
        }
        check_interrupt()?;
        self.keep_up_with_loop()?;
        self.run_body(body, file)
    }

    /// An error has been reported by its own statement, so only how it ends the run is passed on.
    fn run_body(&mut self, body: &[Statement], file: Option<&str>) -> EvalResult<()> {
        body.iter().try_for_each(|statement| match self.run_statement(statement, file) {
            Err(EarlyExit::Failed) if self.keep_going => Ok(()),
            result => result.map_err(EvalError::from),
        })
    }
}

impl LineRun<'_> {
    /// What `for` goes through with its variable at `name`: each word, or each item of a list.
    fn items(&mut self, name: Span, words: &[Template]) -> EvalResult<Vec<Value>> {
        // One turn with the text `dex` is surely not what `for mine in dex` means.
        if let [Template { span, kind: TokenKind::Bare, values }] = words
            && values.is_empty()
            && self.line.at(*span) != self.line.at(name)
        {
            self.evaluator.variables.check_bare_word(self.line, *span)?;
        }
        let mut items = Vec::new();
        for word in words {
            match self.word(word)? {
                Value::List(list) => items.extend(list.iter().cloned()),
                single => items.push(single),
            }
        }
        Ok(items)
    }

    fn number_of_turns(&mut self, count: &Expression) -> EvalResult<u64> {
        let count = self.operand(count)?;
        u64::try_from(count.whole_number()?)
            .map_err(|_| EvalError::new(count.span, "a number of turns cannot be negative"))
    }
}
