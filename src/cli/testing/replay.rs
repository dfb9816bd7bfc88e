//! Running the lines of a transcript.

use crate::commands::context::EarlyExit;
use crate::evaluator::Evaluator;
use crate::files::Paths;
use crate::files::transcript::{self, Exchange, Transcript};
use crate::interrupt;

/// What a typed line prints now.
pub(super) struct Replayed {
    /// As a transcript holds them.
    pub(super) lines: Vec<String>,
    pub(super) is_error: bool,
}

/// Runs each line of `transcript` in an evaluator of its own.
pub(super) fn replay(transcript: &Transcript, paths: Paths) -> Vec<Replayed> {
    let mut evaluator = Evaluator::for_transcript(paths);
    let mut run = |exchange: &Exchange| {
        if exchange.is_answer && !evaluator.is_asking() {
            return Replayed {
                lines: vec!["error: no question is waiting for this answer".to_owned()],
                is_error: true,
            };
        }
        if !exchange.is_answer {
            // A command in the middle of a hunt is what Ctrl-C leaves on a terminal.
            let _ = evaluator.end_question();
        }
        // Lines after `quit` still run: unchecked, they would pass whatever they say.
        let (printed, result) = evaluator.capture(&exchange.typed);
        Replayed {
            lines: transcript::escaped(&printed),
            is_error: matches!(result, Err(EarlyExit::Failed | EarlyExit::Aborted)),
        }
    };
    transcript.exchanges.iter().take_while(|_| !interrupt::is_pending()).map(&mut run).collect()
}
