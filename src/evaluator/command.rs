//! Running one command: its words are parsed, it runs, and its answer goes to the output.

use super::Evaluator;
use super::answer_value::value_of;
use super::error::{EvalError, EvalResult};
use crate::answer::{Answer, AnswerFormat, OutputError, Severity};
use crate::collection::Access;
use crate::commands::context::{CommandError, Context, EarlyExit, RunError, RunResult};
use crate::commands::{self, Call, Command, Needs, ParsedCommand, RecordAs, Reply, Request, Spec};
use crate::syntax::{ParseError, Value, Words};

/// Work on so few Pokémon is quicker than the commit that would give up the saved file's lock.
const FEW_POKEMON: usize = 100;

impl Evaluator {
    /// Runs a command of a statement, or answers the open question with its words. `as_line` is how
    /// a recording can hold it.
    pub(super) fn run_words(&mut self, words: Words<'_>, as_line: Option<&str>) -> EvalResult<()> {
        self.end_question_unless_answered_by(words)?;
        let record_as = if self.is_asking() {
            self.answer(&words.text())
        } else {
            self.parse(words).and_then(|(spec, call)| self.run_command(spec, call))
        };
        let ended = record_as.and_then(|record_as| self.end_command(as_line, record_as));
        ended.map_err(|error| EvalError::in_command(error, words))
    }

    /// As [`run_words`](Self::run_words), but the answer becomes a value and is not shown.
    pub(super) fn value_of_command(
        &mut self,
        words: Words<'_>,
        as_line: Option<&str>,
    ) -> EvalResult<Value> {
        self.end_question_for_command()?;
        let value = self.parse(words).and_then(|(spec, call)| {
            let no_value =
                || CommandError::new(format!("`{}` has no answer to use as a value", spec.name));
            if let Some(advice) = spec.instead_of_asking {
                return Err(no_value().advising(advice).into());
            }
            let record_as = call.handling().record_as;
            let Reply::Answer(answer) = self.call(spec, call)? else {
                return Err(no_value().advising("give it a line of its own").into());
            };
            self.show_warnings();
            self.context.notes.clear();
            self.end_command(as_line, record_as).map(|()| value_of(spec.name, &*answer))
        });
        value.map_err(|error| EvalError::in_command(error, words))
    }

    fn parse(&mut self, words: Words<'_>) -> RunResult<ParsedCommand> {
        self.context.state.start_line(words.as_typed());
        let repeated = words.plain_line().filter(|_| !self.running.is_empty());
        if let Some(parsed) = repeated.and_then(|line| self.parsed_in_block.get(line)) {
            return self.confirm_parse(words, Ok(parsed.clone()));
        }
        let parsed = commands::parse_ahead(words);
        if let (Some(line), Ok(parsed)) = (repeated, &parsed) {
            self.parsed_in_block.insert(line.into(), parsed.clone());
        }
        self.confirm_parse(words, parsed)
    }

    /// The command that `words` are now that their turn has come, given what was parsed `ahead`.
    #[inline(always)]
    pub(super) fn confirm_parse(
        &mut self,
        words: Words<'_>,
        ahead: Result<ParsedCommand, ParseError>,
    ) -> RunResult<ParsedCommand> {
        match ahead {
            Ok((spec, _)) if spec.assumes_no_definitions && self.has_definitions()? => {
                self.finish_parsing(words, ParseError::NeedsState)
            }
            ahead => ahead.or_else(|error| self.finish_parsing(words, error)),
        }
    }

    fn has_definitions(&mut self) -> RunResult<bool> {
        self.begin(Access::Read)?;
        Ok(!self.context.state.definitions().is_empty())
    }

    /// Parses a command that turned out to need the user's names, or gives its error.
    pub(super) fn finish_parsing(
        &mut self,
        words: Words<'_>,
        ahead: ParseError,
    ) -> RunResult<ParsedCommand> {
        if let ParseError::NeedsState = ahead {
            self.begin(Access::Read)?;
        }
        commands::finish_parsing(words, ahead, &mut self.context.state)
    }

    /// Notes a command that has run in any recording, and saves if that is due.
    #[inline]
    pub(super) fn end_command(&mut self, line: Option<&str>, record_as: RecordAs) -> RunResult<()> {
        if self.recorder.is_some() {
            self.record(line, record_as)?;
        }
        self.end_batch_if_due()
    }

    #[inline(always)]
    pub(super) fn run_command(&mut self, spec: &Spec, call: Call) -> RunResult<RecordAs> {
        match call {
            Call::Add(command) => self.run_unboxed(spec, command),
            Call::Count(command) => self.run_unboxed(spec, command),
            Call::Remove(command) => self.run_unboxed(spec, command),
            Call::Boxed(_) => self.run_boxed(spec, call),
        }
    }

    /// The commands that [`Call`] does not box have no box for their answers either.
    #[inline(always)]
    fn run_unboxed<C: Command<Answer: Answer>>(
        &mut self,
        spec: &Spec,
        command: C,
    ) -> RunResult<RecordAs> {
        let answer = self.with_what_it_needs(spec, C::NEEDS, |context| command.run(context))?;
        self.show(spec.name, &answer).map(|()| C::RECORD_AS)
    }

    fn run_boxed(&mut self, spec: &Spec, call: Call) -> RunResult<RecordAs> {
        if let Some(advice) = spec.instead_of_asking
            && self.output.format == AnswerFormat::Json
        {
            let message =
                format!("`{}` asks questions, so it cannot be used with --json", spec.name);
            return Err(RunError::NotHere(CommandError::new(message).advising(advice)).into());
        }
        let record_as = call.handling().record_as;
        match self.call(spec, call)? {
            Reply::Answer(answer) => self.show(spec.name, &*answer)?,
            Reply::Request(request) => self.grant(spec, *request)?,
        }
        Ok(record_as)
    }

    fn call(&mut self, spec: &Spec, call: Call) -> RunResult<Reply> {
        self.with_what_it_needs(spec, call.handling().needs, |context| call.run(context))
    }

    /// Runs a command with what it `needs` of the saved file. If it fails, nothing has changed.
    #[inline(always)]
    fn with_what_it_needs<T>(
        &mut self,
        spec: &Spec,
        needs: Needs,
        run: impl FnOnce(&mut Context) -> RunResult<T>,
    ) -> RunResult<T> {
        self.has_run_command = true;
        match needs {
            Needs::Nothing => self.begin(Access::None)?,
            Needs::Read | Needs::ReadAll => self.begin(Access::Read)?,
            Needs::Write => self.begin(Access::Write)?,
            Needs::OwnTransactions => self.end_batch()?,
        }
        let Context { state, wants_notes, .. } = &mut self.context;
        self.has_read_empty_collection |=
            *wants_notes && state.cached_pokedex().is_empty() && spec.picks_own_pokemon();
        if needs == Needs::ReadAll && state.is_saved() && state.pokedex()?.len() > FEW_POKEMON {
            self.end_batch()?;
        }
        let reply = self.context.atomically(run);
        if needs == Needs::OwnTransactions && reply.is_ok() {
            self.context.state.commit()?;
        }
        reply
    }

    fn grant(&mut self, spec: &Spec, request: Request) -> RunResult<()> {
        match request {
            Request::Source { path, name, span, arguments } => {
                self.source(&path, &name, span, arguments)
            }
            Request::StartRecording { name, is_transcript, create } => {
                let started = self.start_recording(name, is_transcript, &create)?;
                self.show(spec.name, &started)
            }
            Request::StopRecording => {
                let stopped = self.stop_recording()?;
                self.show(spec.name, &stopped)
            }
            Request::Quit => self.show(spec.name, &()).and(Err(EarlyExit::Quit.into())),
        }
    }

    /// Gives the answer of `command`, after its warnings and before its notes.
    #[inline(always)]
    pub(super) fn show(&mut self, command: &str, answer: &dyn Answer) -> RunResult<()> {
        if self.check.is_some() {
            self.context.warnings.clear();
            return Ok(());
        }
        self.show_warnings();
        if answer.is_long() {
            // Nothing may be shown of a change that is not saved yet, and a slow reader must not
            // keep other processes from the saved file.
            self.end_batch()?;
            if self.output.show_in_parts(command, answer) == Err(OutputError::WriteFailed) {
                return Err(self.lose_output());
            }
        } else {
            self.output.show(command, answer);
        }
        if !self.context.notes.is_empty() {
            for note in self.context.notes.drain(..).filter(|_| self.context.wants_notes) {
                self.output.tell(Severity::Note, note);
            }
        }
        Ok(())
    }

    #[inline]
    fn show_warnings(&mut self) {
        if !self.context.warnings.is_empty() {
            for warning in self.context.warnings.drain(..) {
                self.output.tell(Severity::Warning, warning);
            }
        }
    }
}
