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
    let exchanges = &transcript.exchanges;
    let run = |(index, exchange): (usize, &Exchange)| {
        if exchange.is_answer && !evaluator.awaits_more() {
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
        let (mut printed, mut result) = evaluator.capture(&exchange.typed);
        if exchanges.get(index + 1).is_none_or(|next| !next.is_answer) {
            let (error, ended) = evaluator.capture_missing_end();
            (printed, result) = (printed + &error, result.and(ended));
        }
        Replayed {
            lines: transcript::escaped(&printed),
            is_error: matches!(result, Err(EarlyExit::Failed | EarlyExit::Aborted)),
        }
    };
    exchanges.iter().enumerate().take_while(|_| !interrupt::is_pending()).map(run).collect()
}
