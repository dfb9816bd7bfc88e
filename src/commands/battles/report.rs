//! The answer of one trainer battle.

use serde_json::{Value, json};

use super::draw::{self, Arena};
use super::pairing::Pairing;
use crate::answer::{Answer, Canvas, Style, list};
use crate::game::rules::battle::Side;
use crate::game::rules::trainer::{ThrowEvent, Verdict};
use crate::text::number;

pub(super) struct BattleReport {
    pub(super) pairing: Pairing,
    pub(super) verdict: Verdict,
}

impl BattleReport {
    /// What would happen if the second side threw first, where only the line's order decides that.
    fn other_lead(&self, value: i32) -> String {
        let result = Side::ahead_by(value).map_or("it is a tie".to_owned(), |winner| {
            let (ordinal, name) = draw::called(&self.pairing, winner);
            format!("{}{name} wins with {} HP", ordinal.to_lowercase(), value.abs())
        });
        format!("{} The other way round, {result}.", draw::EQUAL_ATTACKS)
    }
}

impl Answer for BattleReport {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { pairing, verdict } = self;
        draw::heading(canvas, pairing);
        canvas.end_line();
        let arena = Arena::new(canvas, pairing);
        arena.start(canvas);
        verdict.throws.iter().for_each(|throw| arena.throw(canvas, throw));
        if verdict.throws.last().is_none_or(|last| last.hp != verdict.end.hp()) {
            arena.standing(canvas, "end", verdict.end.hp());
        }
        canvas.end_line();
        draw::result(canvas, pairing, verdict.end);
        canvas.text(if pairing.is_quick { "By the quick policy" } else { "By best play" });
        canvas.text(", the first side's rating is ").number(verdict.rating.round() as u16);
        canvas.text(" of 1000.\n");
        if verdict.depends_on_baits == Some(true) {
            let baits = "It depends on baits: the result changes if each side sees the move before \
                         it shields.";
            canvas.paragraph(Style::Plain, baits);
        }
        if let Some(value) = verdict.with_other_lead {
            canvas.paragraph(Style::Plain, &self.other_lead(value));
        }
        draw::remarks(canvas, pairing);
        draw::line_to_repeat(canvas, pairing);
    }

    fn json(&self) -> Value {
        let Self { pairing, verdict } = self;
        let event = |throw: &ThrowEvent| {
            json!({
                "turn": throw.turn,
                "side": side_number(throw.side),
                "move": draw::thrown(pairing, throw).name,
                "damage": throw.damage,
                "shielded": throw.is_shielded,
                "hp": throw.hp,
            })
        };
        json!({
            "line": format!("battle {}", pairing.line()),
            "winner": verdict.end.winner().map(side_number),
            "hp": verdict.end.hp(),
            "rating": number::to_json(verdict.rating),
            "depends_on_baits": verdict.depends_on_baits,
            "events": list(&verdict.throws, event),
        })
    }
}

pub(super) fn side_number(side: Side) -> u8 {
    side as u8 + 1
}
