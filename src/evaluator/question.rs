//! The lines that answer a command's question, as those after `hunt` do.

use super::Evaluator;
use crate::collection::Access;
use crate::commands::context::{EarlyExit, RunResult};
use crate::commands::{self, RecordAs};
use crate::syntax::Words;
use crate::syntax::lines::{Chunk, Line};

impl Evaluator {
    /// Whether the next line may answer a question.
    pub(crate) fn is_asking(&self) -> bool {
        self.context.question.is_some()
    }

    /// Whether a line with these words answers the open question. A command does not: it ends the
    /// question, and runs.
    pub(crate) fn takes_as_answer(&self, words: Words<'_>) -> bool {
        let question = self.context.question.as_ref();
        question.is_some_and(|it| !commands::is_command(words) || it.expects(&words.text()))
    }

    /// The answer that `line` stands for, if it is blank and the open question has a default.
    pub(super) fn default_answer(&self, line: Line<'_>) -> Option<&'static str> {
        self.context.question.as_ref()?.default_answer().filter(|_| line.text.trim().is_empty())
    }

    /// Closes a question whose answers have run out, or that the user has interrupted.
    pub(crate) fn end_question(&mut self) -> Result<(), EarlyExit> {
        let Some(question) = &self.context.question else { return Ok(()) };
        self.answer_for_the_user(question.parting_answer())
    }

    /// Runs `answer` as a line that the user did not write, and so is not echoed.
    pub(super) fn answer_for_the_user(&mut self, answer: &str) -> Result<(), EarlyExit> {
        let echo = std::mem::take(&mut self.echo);
        let result = self.run_typed(Chunk::single(answer.as_bytes(), 1).line(0));
        self.echo = echo;
        result
    }

    pub(super) fn answer(&mut self, text: &str) -> RunResult<RecordAs> {
        self.begin(Access::Write)?;
        if let Some(question) = self.context.question.clone() {
            let answer = self.context.atomically(|context| question.answer(text, context))?;
            self.show("", &*answer)?;
        }
        Ok(RecordAs::Reply)
    }
}
