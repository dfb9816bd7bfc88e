//! What the commands on past steps share.

use serde_json::{Value, json};

use crate::interpreter::{Interpreter, Refusal, RunResult};
use crate::render::{Answer, Canvas};
use crate::state::{Effect, StepKind, StepSummary};
use crate::text::Shown;

/// `effect` in words, with `verb` for the Pokémon that it put in.
pub(super) fn describe(effect: Effect, verb: &str) -> String {
    let Effect { added, removed, defined, forgotten, medals } = effect;
    let plural = |count| if count == 1 { "" } else { "s" };
    let noun = if defined + forgotten + medals > 0 { " Pokémon" } else { "" };
    let parts = [
        (added, format!("{verb} {added}{noun}")),
        (removed, format!("took out {removed}{noun}")),
        (defined, format!("{verb} {defined} definition{}", plural(defined))),
        (forgotten, format!("took out {forgotten} definition{}", plural(forgotten))),
        (medals, format!("changed {medals} medal{}", plural(medals))),
    ];
    let said: Vec<_> = parts.into_iter().filter(|(count, _)| *count > 0).map(|it| it.1).collect();
    if said.is_empty() { "changed nothing".to_owned() } else { said.join(", ") }
}

/// Takes back `steps`, which come newest first, unless the user cannot have seen one of them.
pub(super) fn take_back(
    steps: &[StepSummary],
    kind: StepKind,
    interpreter: &mut Interpreter,
) -> RunResult<Effect> {
    let mut unseen = steps.iter().filter(|step| interpreter.state.is_unseen(step.number));
    if let Some(step) = unseen.next() {
        let (line, effect) = (Shown::new(step.line.trim()), describe(step.effect, "added"));
        let more = match unseen.count() {
            0 => String::new(),
            count => format!(", and made {count} more of these steps"),
        };
        let message = format!("another process has just run {line}, which {effect}{more}");
        let advice = "`changes` lists the steps; to take it back all the same, ask again";
        return Err(Refusal::new(message).advising(advice).into());
    }
    if let [newest, ..] = steps {
        let newest = Shown::new(newest.line.trim());
        interpreter.notes.push(match steps {
            [_, .., oldest] => {
                format!("took back the steps from {} to {newest}", Shown::new(oldest.line.trim()))
            }
            _ => format!("took back {newest}"),
        });
    }
    let effect = interpreter.state.take_back(steps, kind)?;
    if effect == Effect::default() {
        interpreter.notes.push("later steps have overtaken that, or cancel it out".to_owned());
    }
    Ok(effect)
}

/// The answer of `undo` and `redo`.
pub(super) struct TakenBack {
    pub(super) is_redo: bool,
    /// `None` if there was no step to take back.
    pub(super) effect: Option<Effect>,
}

impl Answer for TakenBack {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let (verb, done) = if self.is_redo { ("redo", "Redone") } else { ("undo", "Undone") };
        match self.effect {
            Some(effect) => canvas.text(done).text(": ").text(&describe(effect, "brought back")),
            None => canvas.text("Nothing to ").text(verb),
        };
        canvas.text(".").end_line();
    }

    fn json(&self) -> Value {
        let Effect { added, removed, .. } = self.effect.unwrap_or_default();
        let effect = self.effect.map(|effect| describe(effect, "brought back"));
        json!({
            "undone": self.effect.is_some(),
            "restored": added,
            "removed": removed,
            "effect": effect,
        })
    }
}
