//! What follows from a line that fails.

use super::Evaluator;
use crate::answer::{AnswerFormat, Diagnostic, Place, Severity};
use crate::commands::context::{EarlyExit, RunError};
use crate::commands::{self, RecordAs, Spec};
use crate::syntax::arguments::calc::is_like_a_calc;
use crate::syntax::lines::Line;
use crate::syntax::{Located, Word, Words};

impl Evaluator {
    /// Drops the batch if the error voids it, notes the line in any recording, reports the error,
    /// and says how far the run may go on.
    #[cold]
    pub(super) fn fail(
        &mut self,
        Located { error, span }: &Located<RunError>,
        at: Option<(Line<'_>, Place<'_>)>,
    ) -> EarlyExit {
        if let RunError::Stopped(exit) = **error {
            return exit;
        }
        self.errors += 1;
        let mut diagnostic = Diagnostic::new(Severity::Error, error);
        diagnostic.help = error.help(&[]);
        if let Some((line, place)) = at {
            let span = span.or(line.words().get(0).map(Word::span));
            diagnostic.help = advice(error, line.words());
            diagnostic.excerpt = span.map(|span| (line.text, span.range()));
            diagnostic.place =
                Some(Place { file: place.file.filter(|_| !self.hides_places), ..place });
        }

        let failing = at.map(|(line, _)| line.number);
        let first_lost =
            self.context.voids_batch(error).then(|| self.abandon_batch(failing)).flatten();
        diagnostic.help.extend(first_lost.map(|line| {
            format!("nothing from line {line} on was saved, and the rest was not run")
        }));
        if let (Some(recorder), Some((line, _))) = (&mut self.recorder, at) {
            let record_as =
                if error.would_replay() { RecordAs::FailedLine } else { RecordAs::Comment };
            recorder.hold(line.text, record_as);
        }
        if self.output.format == AnswerFormat::Json {
            self.output.answer().show(diagnostic.json()).end_line();
        }
        self.output.diagnostic(|canvas| diagnostic.draw(canvas));
        // Later lines may count on earlier ones that are lost, so even `--keep-going` stops then.
        let must_stop = first_lost.is_some() || error.is_interruption();
        if must_stop { EarlyExit::Aborted } else { EarlyExit::Failed }
    }

    /// Ends the run once its answers cannot be written. The output has said why.
    pub(super) fn lose_output(&mut self) -> Located<RunError> {
        self.errors += 1;
        EarlyExit::Quit.into()
    }
}

/// What to try after `error` in a command with these words.
fn advice(error: &RunError, words: Words<'_>) -> Vec<String> {
    let command = words.get(0).and_then(|word| commands::named(word.raw()));
    let mut help = error.help(&command.map(Spec::usages).unwrap_or_default());
    if commands::is_record_but_for_its_first_word(words) {
        help.push("to add this as a Pokémon, put `add` in front".to_owned());
    } else if command.is_none() && is_like_a_calc(words) {
        help = vec!["to work out this calc, put `damage` in front".to_owned()];
    }
    help
}
