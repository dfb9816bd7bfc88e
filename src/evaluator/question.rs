//! The lines that answer a command's question, as those after `hunt` do.

use super::Evaluator;
use crate::collection::Access;
use crate::commands::context::{EarlyExit, RunResult};
use crate::commands::{self, RecordAs};
use crate::syntax::Words;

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

    /// The answer that a blank line stands for, if the open question has one.
    pub(super) fn default_answer(&self) -> Option<&'static str> {
        self.context.question.as_ref()?.default_answer()
    }

    pub(super) fn answer_by_default(&mut self) -> Result<(), EarlyExit> {
        self.default_answer().map_or(Ok(()), |answer| self.answer_for_the_user(answer))
    }

    pub(super) fn end_question_unless_answered_by(
        &mut self,
        words: Words<'_>,
    ) -> Result<(), EarlyExit> {
        if self.takes_as_answer(words) { Ok(()) } else { self.end_question_for_command() }
    }

    /// The answer that closes the open question, if there is one, because a command has come.
    pub(super) fn answer_before_command(&self) -> Option<&'static str> {
        Some(self.context.question.as_ref()?.answer_before_command())
    }

    pub(super) fn end_question_for_command(&mut self) -> Result<(), EarlyExit> {
        self.answer_before_command().map_or(Ok(()), |answer| self.answer_for_the_user(answer))
    }

    /// Closes a question whose answers have run out, or that the user has interrupted.
    pub(crate) fn end_question(&mut self) -> Result<(), EarlyExit> {
        let Some(question) = &self.context.question else { return Ok(()) };
        self.answer_for_the_user(question.parting_answer())
    }

    /// Gives an answer that the user did not write.
    fn answer_for_the_user(&mut self, answer: &str) -> Result<(), EarlyExit> {
        let answered = self.answer(answer).and_then(|it| self.end_command(Some(answer), it));
        answered.map_err(|error| self.fail(error, None))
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
