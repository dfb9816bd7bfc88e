//! Running one command: its words are parsed, it runs, and its answer goes to the output.

use super::Evaluator;
use crate::answer::{Answer, AnswerFormat, OutputError, Severity};
use crate::collection::Access;
use crate::commands::context::{CommandError, Context, EarlyExit, RunError, RunResult};
use crate::commands::{self, Call, Needs, ParsedCommand, RecordAs, Reply, Request, Spec};
use crate::syntax::ParseError;
use crate::syntax::lines::Line;

/// A command, as far as it could be parsed before the lines above it had run.
pub(super) type ParsedAhead = Result<ParsedCommand, ParseError>;

/// Work on so few Pokémon is quicker than the commit that would give up the saved file's lock.
const FEW_POKEMON: usize = 100;

impl Evaluator {
    #[inline(always)]
    pub(super) fn run_command_or_answer(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
    ) -> RunResult<()> {
        let record_as = match line.error {
            // To a question, a stray quote is just another unknown answer.
            Some(wrong) if self.is_asking() && wrong.error.is_about_quotes() => {
                self.answer(line.text.trim())?
            }
            None if self.is_asking() => self.answer(&line.words().text())?,
            _ => {
                let (spec, call) = self.finish_parsing(line, parsed)?;
                self.run_command(spec, call)?
            }
        };
        self.record(line.text, record_as)?;
        self.end_batch_if_due()
    }

    /// Whether `line` parses as things stand now. It is not run.
    pub(crate) fn understands(&mut self, line: Line<'_>) -> bool {
        let parses = |ahead, context: &mut Context| {
            commands::finish_parsing(line.words(), ahead, &mut context.state).ok().map(drop)
        };
        line.error.is_none()
            && match commands::parse_ahead(line.words()) {
                Ok(_) => true,
                Err(ahead) => self.peek(|context| parses(ahead, context)).is_some(),
            }
    }

    #[inline(always)]
    pub(super) fn finish_parsing(
        &mut self,
        line: Line<'_>,
        parsed: ParsedAhead,
    ) -> RunResult<ParsedCommand> {
        if let Some(error) = line.error {
            return Err(error.clone().into());
        }
        self.context.state.start_line(line.text);
        parsed.or_else(|ahead| {
            if let ParseError::NeedsState = ahead {
                self.begin(Access::Read)?;
            }
            commands::finish_parsing(line.words(), ahead, &mut self.context.state)
        })
    }

    #[inline(always)]
    pub(super) fn run_command(&mut self, spec: &Spec, call: Call) -> RunResult<RecordAs> {
        if let Some(advice) = spec.instead_of_asking
            && self.output.format == AnswerFormat::Json
        {
            let message =
                format!("`{}` asks questions, so it cannot be used with --json", spec.name);
            return Err(RunError::NotHere(CommandError::new(message).advising(advice)).into());
        }
        let record_as = call.handling().record_as;
        match self.call(call)? {
            Reply::Answer(answer) => self.show(spec.name, &*answer)?,
            Reply::Request(request) => self.grant(spec, *request)?,
        }
        Ok(record_as)
    }

    /// Runs a command with what it needs of the saved file. If it fails, nothing has changed.
    #[inline(always)]
    pub(super) fn call(&mut self, call: Call) -> RunResult<Reply> {
        self.has_run_command = true;
        let needs = call.handling().needs;
        match needs {
            Needs::Nothing => self.begin(Access::None)?,
            Needs::Read | Needs::ReadAll => self.begin(Access::Read)?,
            Needs::Write => self.begin(Access::Write)?,
            Needs::OwnTransactions => self.end_batch()?,
        }
        let state = &mut self.context.state;
        if needs == Needs::ReadAll && state.is_saved() && state.pokedex()?.len() > FEW_POKEMON {
            self.end_batch()?;
        }
        let reply = self.context.atomically(|context| call.run(context));
        if needs == Needs::OwnTransactions && reply.is_ok() {
            self.context.state.commit()?;
        }
        reply
    }

    fn grant(&mut self, spec: &Spec, request: Request) -> RunResult<()> {
        match request {
            Request::Source { path, name, span } => self.source(&path, &name, span),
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
    #[inline]
    pub(super) fn show(&mut self, command: &str, answer: &dyn Answer) -> RunResult<()> {
        if self.check.is_some() {
            self.context.warnings.clear();
            return Ok(());
        }
        for warning in self.context.warnings.drain(..) {
            self.output.tell(Severity::Warning, warning);
        }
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
        for note in self.context.notes.drain(..).filter(|_| self.context.wants_notes) {
            self.output.tell(Severity::Note, note);
        }
        Ok(())
    }
}
