//! Recording a statement of the language.
//!
//! It is written as it was typed if a replay will do the same. A replay will not if the statement
//! reads `$1` or a list from before the recording, or runs a command such as `import`. Then it is
//! written as a comment, followed by the commands that it ran, with their values filled in. Which
//! of the two applies may show only as it runs, so both are kept in a draft until it ends.

use super::Recorder;
use crate::collection::Access;
use crate::commands::RecordAs;
use crate::commands::context::RunResult;
use crate::evaluator::Evaluator;
use crate::store::FastSet;
use crate::syntax::Value;
use crate::syntax::blocks::WrittenStatement;
use crate::syntax::tree::TreeNode;
use crate::text::quoted;

pub(super) struct Draft {
    typed: Vec<String>,
    pub(super) would_replay: bool,
    /// The commands that it has run, up to the first that no line can say.
    ran: Vec<(String, RecordAs)>,
    has_all_that_ran: bool,
}

impl Draft {
    pub(super) fn note(&mut self, line: Option<&str>, record_as: RecordAs) {
        match line {
            Some(line) if self.has_all_that_ran => self.ran.push((line.to_owned(), record_as)),
            _ => self.has_all_that_ran = false,
        }
    }
}

impl Recorder {
    /// Holds any draft as a comment and its commands so far, and says whether those are all that
    /// ran. The statement's later commands are then recorded one by one.
    pub(super) fn give_up_draft(&mut self) -> bool {
        let Some(Draft { typed, ran, has_all_that_ran, .. }) = self.draft.take() else {
            return true;
        };
        self.held.extend(typed.into_iter().map(|line| (line, RecordAs::Comment)).chain(ran));
        has_all_that_ran
    }
}

impl Evaluator {
    /// Starts a draft of a statement that is about to run, and says whether it did.
    pub(in crate::evaluator) fn begin_draft(
        &mut self,
        written: &WrittenStatement,
    ) -> RunResult<bool> {
        if self.recorder.is_none() {
            return Ok(false);
        }
        // This catches up with other processes, and has the replay run all earlier lines.
        self.begin(Access::Read)?;
        self.end_batch()?;
        let (mut would_replay, mut assigned) = (true, FastSet::new());
        for (line, node) in written.statement.nodes() {
            match node {
                TreeNode::Argument => would_replay = false,
                TreeNode::Assignment(name) => _ = assigned.insert(line.at(name), ()),
                TreeNode::Variable(name) | TreeNode::BareWord(name) => {
                    let name = line.at(name);
                    let is_its_own =
                        assigned.contains_key(name) && self.variables.get(name).is_none();
                    would_replay = would_replay && (is_its_own || self.share_variable(name)?);
                }
                TreeNode::Command(_) => {}
            }
        }
        let Some(recorder) = &mut self.recorder else { return Ok(false) };
        let typed = written.lines.iter().map(|line| line.text.trim_end().to_owned()).collect();
        recorder.draft =
            Some(Draft { typed, would_replay, ran: Vec::new(), has_all_that_ran: true });
        if !would_replay {
            recorder.give_up_draft();
        }
        Ok(would_replay)
    }

    pub(in crate::evaluator) fn end_draft(&mut self) -> RunResult<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let Some(draft) = recorder.draft.take_if(|draft| draft.would_replay) else {
            return self.record(None, RecordAs::Nothing);
        };
        recorder.held.extend(draft.typed.into_iter().map(|line| (line, RecordAs::Line)));
        Ok(())
    }

    /// Gives the replay this run's value of a variable, with a `let` if it lacks it. Says whether
    /// the two then agree.
    fn share_variable(&mut self, name: &str) -> RunResult<bool> {
        if !self.replay_agrees_on(name)
            && let Some(literal) = self.variables.get(name).and_then(as_literal)
            && let Some(recorder) = &mut self.recorder
        {
            recorder.hold(&format!("let {name} = {literal}"), RecordAs::Line);
            self.write_recording()?;
        }
        Ok(self.replay_agrees_on(name))
    }

    fn replay_agrees_on(&self, name: &str) -> bool {
        let seen = |value: &Value| (value.to_json(), value.to_string(), value.own().is_some());
        let replayed =
            self.recorder.as_ref().and_then(|it| it.replay.evaluator.variables.get(name));
        self.variables.get(name).map(seen) == replayed.map(seen)
    }
}

/// An expression for `value`, if the language can write one.
fn as_literal(value: &Value) -> Option<String> {
    match (value, value.as_text()) {
        (Value::List(_) | Value::Object(_), _) => None,
        (_, Some(text)) => (!text.contains(char::is_control)).then(|| quoted(text)),
        (Value::Number(number), _) => Some(number.to_string()),
        _ => Some(value.to_string()),
    }
}
