//! `leave`.

use serde_json::{Value, json};

use super::wording;
use crate::answer::{Answer, Canvas, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Spec};
use crate::game::rules::catch::Encounter;

pub(super) static SPEC: Spec = Spec {
    name: "leave",
    summary: "end the encounter",
    about: "Until it is caught, flees or is left, an encounter stays open, also from one run to \
            the next.",
    example: &["spawn Zubat", "leave"],
    parse: |input, _| Ok((input, Leave.into())),
    ..Spec::BLANK
};

#[derive(Clone)]
struct Leave;

impl Command for Leave {
    type Answer = Left;
    const NEEDS: Needs = Needs::Write;

    fn run(self, context: &mut Context) -> RunResult<Left> {
        let left = context.state.encounter();
        context.state.set_encounter(None)?;
        Ok(Left(left))
    }
}

struct Left(Option<Encounter>);

impl Answer for Left {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match &self.0 {
            Some(encounter) => canvas
                .text("You leave ")
                .put(Style::Name, encounter.species.name())
                .text(" behind.\n"),
            None => canvas.text("There is no encounter to leave.\n"),
        };
    }

    fn json(&self) -> Value {
        json!({ "left": self.0.as_ref().map(wording::encounter_json) })
    }
}
