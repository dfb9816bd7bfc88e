//! What the commands on past steps share.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style};
use crate::collection::{Redone, Stack, StepEffect, StepSummary};
use crate::commands::context::{CommandError, Context, RunResult};
use crate::game::pokemon::Name;
use crate::text::Shown;

/// `effect` in words, with `verb` for the Pokémon that it put in.
pub(super) fn describe(effect: StepEffect, verb: &str) -> String {
    let StepEffect { added, removed, defined, forgotten, medals } = effect;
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

/// Notes which `steps` are about to be undone or redone, as `verb` says. It refuses if another
/// process has just made one of them, since the user then means an earlier one.
pub(super) fn name_steps(
    verb: &str,
    steps: &[StepSummary],
    context: &mut Context,
) -> RunResult<()> {
    let line = |step: &StepSummary| Shown::new(step.line.trim());
    let mut unseen = steps.iter().filter(|step| context.state.is_unseen(step.number));
    if let Some(step) = unseen.next() {
        let did = if step.stack == Stack::Done { "run" } else { "undone" };
        let effect = describe(step.effect, "added");
        let more = match unseen.count() {
            0 => String::new(),
            count => format!(", and {count} more of these steps"),
        };
        let message =
            format!("another process has just {did} {}, which {effect}{more}", line(step));
        let advice = "`changes` lists the steps; to go ahead all the same, ask again";
        return Err(CommandError::new(message).advising(advice).into());
    }
    context.notes.extend(match steps {
        [] => None,
        [only] => Some(format!("{verb} {}", line(only))),
        [first, .., last] => {
            Some(format!("{verb} the steps from {} to {}", line(first), line(last)))
        }
    });
    Ok(())
}

/// The answer of `undo` and `redo`. It has `None` if there was no step for them.
pub(super) enum TakenBack {
    Undone(Option<StepEffect>),
    Redone(Option<Redone>),
}

impl TakenBack {
    fn effect(&self) -> Option<StepEffect> {
        match self {
            Self::Undone(effect) => *effect,
            Self::Redone(redone) => redone.as_ref().map(|redone| redone.effect),
        }
    }

    fn overtaken(&self) -> &[Name] {
        if let Self::Redone(Some(redone)) = self { &redone.overtaken } else { &[] }
    }
}

impl Answer for TakenBack {
    fn text(&self, canvas: &mut Canvas<'_>) {
        const MOST_NAMED: usize = 5;
        let is_redo = matches!(self, Self::Redone(_));
        let (verb, done) = if is_redo { ("redo", "Redone") } else { ("undo", "Undone") };
        match self.effect() {
            Some(effect) => canvas.text(done).text(": ").text(&describe(effect, "brought back")),
            None => canvas.text("Nothing to ").text(verb),
        };
        canvas.text(".").end_line();
        let count = self.overtaken().len();
        if count > 0 {
            let names: Vec<_> =
                self.overtaken().iter().take(MOST_NAMED).map(Name::as_str).collect();
            let more = match count - names.len() {
                0 => String::new(),
                more => format!(" and {more} more"),
            };
            let names = names.join(", ");
            let sentence = format!(
                "Left {count} alone that a later import or other step has overtaken: {names}{more}."
            );
            canvas.paragraph(Style::Plain, &sentence);
        }
        if matches!(self, Self::Redone(Some(redone)) if redone.has_overtaken_settings) {
            canvas.text("A medal or definition that has changed since stays as it is.\n");
        }
    }

    fn json(&self) -> Value {
        let StepEffect { added, removed, .. } = self.effect().unwrap_or_default();
        json!({
            "undone": self.effect().is_some(),
            "restored": added,
            "removed": removed,
            "effect": self.effect().map(|effect| describe(effect, "brought back")),
            "overtaken": self.overtaken().len(),
        })
    }
}
