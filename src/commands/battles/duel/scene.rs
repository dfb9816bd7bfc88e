//! What a duel shows after each answer: the throws since, and then a question or the review.

use serde_json::{Value, json};

use super::OpenDuel;
use crate::answer::{Answer, Canvas, Style};
use crate::commands::battles::draw::{self, Arena};
use crate::game::catalog::Definitions;
use crate::game::rules::battle::Side;
use crate::game::rules::trainer::{Decision, Mistake, Play, ThrowEvent};

/// Questions stand under the bars, clear of the column of turns.
const INDENT: usize = 6;

pub(super) struct DuelScene {
    pub(super) open: OpenDuel,
    pub(super) throws: Vec<ThrowEvent>,
    /// What each side's fast move and charged moves would do now, with no shield in the way.
    pub(super) damage: [(u16, [u16; 2]); 2],
    pub(super) is_start: bool,
    pub(super) is_given_up: bool,
}

/// A battle's value from the player's side.
fn outcome(value: i32) -> String {
    match Side::ahead_by(value) {
        Some(Side::First) => format!("a win with {value} HP"),
        Some(Side::Second) => format!("a loss by {} HP", -value),
        None => "a tie".to_owned(),
    }
}

impl DuelScene {
    pub(super) fn new(open: OpenDuel, throws: Vec<ThrowEvent>, definitions: &Definitions) -> Self {
        let matchup = open.pairing.matchup(definitions);
        let damage = Side::BOTH.map(|side| matchup.damage_of(&open.duel.state, side));
        Self { open, throws, damage, is_start: false, is_given_up: false }
    }

    fn ask(&self, canvas: &mut Canvas<'_>, decision: Decision) {
        let OpenDuel { pairing, duel } = &self.open;
        let [own, foe] = Side::BOTH.map(|side| duel.state.side(side));
        let charged =
            |side: usize| pairing.entrants[side].combatant.moves.charged().zip(self.damage[side].1);
        let (situation, notes) = match decision {
            Decision::Attack => {
                let situation = format!(
                    "Your move, with {} energy to the foe's {} and shields at {}-{}?",
                    own.energy, foe.energy, own.shields, foe.shields
                );
                let of_charged = charged(0).map(|(used, damage)| match used.figures.energy {
                    cost if cost <= own.energy => format!(" ({damage} HP)"),
                    cost => format!(" ({damage} HP, at {cost} energy)"),
                });
                (
                    situation,
                    [format!(" ({} HP)", self.damage[0].0)].into_iter().chain(of_charged).collect(),
                )
            }
            Decision::Defend => {
                let possible = charged(1).filter(|(used, _)| used.figures.energy <= foe.energy);
                let moves: Vec<_> =
                    possible.map(|(used, damage)| format!("{} ({damage} HP)", used.name)).collect();
                let situation = format!("The foe throws {}. Shield?", moves.join(" or "));
                (situation, vec![format!(" (you have {})", own.shields), String::new()])
            }
        };
        canvas.spaces(INDENT).words(INDENT, Style::Plain, &situation);
        let menu = (1..).zip(self.open.menu(decision)).zip(notes);
        let items = menu
            .map(|((number, (_, name)), note)| (Style::Keyword, format!("{number} {name}{note}")));
        canvas.spaces(INDENT).flow(INDENT, items, ",");
    }

    fn review(&self, canvas: &mut Canvas<'_>) {
        let duel = &self.open.duel;
        let menu = self.open.menu(Decision::Attack);
        let name = |play| match play {
            Play::Shield => "shielding",
            Play::NoShield => "not shielding",
            _ => menu.iter().find(|item| item.0 == play).map_or("", |item| item.1),
        };
        let verdict = match (duel.mistakes.is_empty(), self.is_given_up) {
            (true, true) => "No choice so far has cost you.",
            (true, false) => "You made no mistake.",
            (false, _) => "These choices cost you:",
        };
        canvas.paragraph(
            Style::Plain,
            &format!("Best play gives {}. {verdict}", outcome(duel.best_value)),
        );
        for &Mistake { turn, played, better, values: [before, after] } in &duel.mistakes {
            let (played, better, cost) = (name(played), name(better), before - after);
            let mut text = format!("{played} cost {cost} HP; {better} was better.");
            if before.signum() != after.signum() {
                text += &format!(" It turned {} into {}.", outcome(before), outcome(after));
            }
            let label = format!("  turn {turn}: ");
            canvas.put(Style::Aside, &label).words(label.len(), Style::Plain, &text);
        }
    }
}

impl Answer for DuelScene {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let OpenDuel { pairing, duel } = &self.open;
        if self.is_given_up {
            canvas.text("You leave the duel in turn ").number(duel.state.turn()).text(".\n");
            return self.review(canvas);
        }
        let arena = Arena::new(canvas, pairing);
        if self.is_start {
            draw::heading(canvas, pairing);
            draw::remarks(canvas, pairing);
            canvas.end_line();
            arena.start(canvas);
        }
        self.throws.iter().for_each(|throw| arena.throw(canvas, throw));
        if let Some(decision) = duel.decision() {
            arena.standing(canvas, &duel.state.turn().to_string(), duel.state.hp());
            return self.ask(canvas, decision);
        }
        if self.throws.last().is_none_or(|last| last.hp != duel.state.hp()) {
            arena.standing(canvas, "end", duel.state.hp());
        }
        canvas.end_line();
        draw::result(canvas, pairing, duel.state);
        self.review(canvas);
    }

    fn json(&self) -> Value {
        // A duel is refused with `--json`.
        json!({})
    }
}
