//! The parts of a battle's picture: who fights, each throw between two HP bars, and the result.

use unicode_width::UnicodeWidthStr;

use super::pairing::Pairing;
use super::request::Shields;
use crate::answer::{Canvas, Style};
use crate::game::catalog::Species;
use crate::game::rules::battle::Side;
use crate::game::rules::go::raid::Assumption;
use crate::game::rules::trainer::{BattleState, Entrant, ThrowEvent, TrainerMove};

pub(super) const EQUAL_ATTACKS: &str =
    "Their attacks are equal, and here the first side throws first when both do.";

const TURN_WIDTH: usize = 4;
const GAP: usize = 2;
/// What follows the longest move: an arrow, and the word `disguise`.
const EFFECT_WIDTH: usize = 11;
/// The middle is no narrower than this, so that the two sides' throws stand apart.
const MIN_MIDDLE_WIDTH: usize = 30;
const MIN_BAR_WIDTH: usize = 3;
const MAX_BAR_WIDTH: usize = 14;
const FULL_BAR: &str = "██████████████";
const EMPTY_BAR: &str = "░░░░░░░░░░░░░░";
const BYTES_PER_BLOCK: usize = FULL_BAR.len() / MAX_BAR_WIDTH;

/// Two lines for each side: what it is, and its moves and shields.
pub(super) fn heading(canvas: &mut Canvas<'_>, pairing: &Pairing) {
    for (index, entrant) in pairing.entrants.iter().enumerate() {
        let Entrant { combatant, name, level, ivs, cp, .. } = entrant;
        canvas.put(Style::Aside, ["", if pairing.is_wild { "vs a wild " } else { "vs " }][index]);
        canvas.put(Style::Name, name).text(" (").types(&combatant.types);
        canvas.text("), CP ").number(*cp).text(", level ").show(level).text(", IVs ").show(ivs);
        canvas.text("\n   ");
        for (index, used) in combatant.moves.iter().enumerate() {
            canvas.text(if index == 0 { "" } else { ", " }).put(style_of(used), &used.name);
        }
        if let Shields::Each(shields) = pairing.shields {
            canvas.text(["; no shields", "; 1 shield", "; 2 shields"][usize::from(shields[index])]);
        }
        canvas.end_line();
    }
}

/// The columns of a battle's rows: the turn, the first side's HP, a throw, and the second's HP.
pub(super) struct Arena<'a> {
    pairing: &'a Pairing,
    hp_width: usize,
    bar_width: usize,
    middle_width: usize,
}

impl<'a> Arena<'a> {
    pub(super) fn new(canvas: &Canvas<'_>, pairing: &'a Pairing) -> Self {
        let combatants = pairing.entrants.each_ref().map(|entrant| &entrant.combatant);
        let hp_width = digits(combatants[0].hp().max(combatants[1].hp()).into());
        let moves = combatants.iter().flat_map(|combatant| combatant.moves.charged());
        let needed = moves.map(|used| used.name.width()).max().unwrap_or(0) + EFFECT_WIDTH;
        // The last column stays free, since some terminals wrap a line that fills it.
        let room = canvas.width().saturating_sub(TURN_WIDTH + 3 * GAP + 2 * (hp_width + 1) + 1);
        let bar_width = (room.saturating_sub(needed) / 2).clamp(MIN_BAR_WIDTH, MAX_BAR_WIDTH);
        let middle_width = room.saturating_sub(2 * bar_width).min(MIN_MIDDLE_WIDTH).max(needed);
        Self { pairing, hp_width, bar_width, middle_width }
    }

    /// The names over the bars, and both sides at full HP.
    pub(super) fn start(&self, canvas: &mut Canvas<'_>) {
        let [first, second] = &self.pairing.entrants;
        let width = 2 * (self.hp_width + 1 + self.bar_width + GAP) + self.middle_width;
        let between = width.saturating_sub(first.name.width() + second.name.width()).max(GAP);
        canvas.put(Style::Aside, "Turn").spaces(GAP).put(Style::Name, &first.name).spaces(between);
        canvas.put(Style::Name, &second.name).end_line();
        self.standing(canvas, "", [first.combatant.hp(), second.combatant.hp()]);
    }

    /// A row with no throw. `label` stands in the column of turns.
    pub(super) fn standing(&self, canvas: &mut Canvas<'_>, label: &str, hp: [u16; 2]) {
        self.row(canvas, label, hp, |canvas| _ = canvas.spaces(self.middle_width));
    }

    /// The move stands on its thrower's side, and points at what it did to the other.
    pub(super) fn throw(&self, canvas: &mut Canvas<'_>, throw: &ThrowEvent) {
        let (used, mut damage) = (thrown(self.pairing, throw), itoa::Buffer::new());
        let (style, effect) = match throw {
            ThrowEvent { is_shielded: true, .. } => (Style::Keyword, "shield"),
            ThrowEvent { breaks_disguise: true, .. } => (Style::Keyword, "disguise"),
            _ => (Style::Plain, damage.format(throw.damage)),
        };
        let padding = self.middle_width.saturating_sub(used.name.width() + 3 + effect.len());
        self.row(canvas, itoa::Buffer::new().format(throw.turn), throw.hp, |canvas| {
            if throw.side == Side::First {
                canvas
                    .put(style_of(used), &used.name)
                    .text(" → ")
                    .put(style, effect)
                    .spaces(padding);
            } else {
                canvas
                    .spaces(padding)
                    .put(style, effect)
                    .text(" ← ")
                    .put(style_of(used), &used.name);
            }
        });
    }

    fn row(
        &self,
        canvas: &mut Canvas<'_>,
        label: &str,
        hp: [u16; 2],
        middle: impl FnOnce(&mut Canvas<'_>),
    ) {
        let [first, second] = [0, 1].map(|side| self.bar(side, hp[side]));
        let padding = hp.map(|hp| self.hp_width.saturating_sub(digits(hp.into())));
        canvas.spaces(TURN_WIDTH.saturating_sub(label.len())).put(Style::Aside, label);
        canvas.spaces(GAP + padding[0]).number(hp[0]).text(" ");
        canvas.put(first.0, first.1).put(Style::Aside, first.2).spaces(GAP);
        middle(canvas);
        canvas.spaces(GAP).put(Style::Aside, second.2).put(second.0, second.1);
        canvas.spaces(1 + padding[1]).number(hp[1]).end_line();
    }

    /// A bar's style, its full part and its empty part. Any HP at all fills a block.
    fn bar(&self, side: usize, hp: u16) -> (Style, &'static str, &'static str) {
        let full = usize::from(self.pairing.entrants[side].combatant.hp());
        let hp = usize::from(hp).min(full);
        let blocks = (hp * self.bar_width).div_ceil(full);
        let style = match hp {
            _ if 2 * hp > full => Style::Good,
            _ if 5 * hp > full => Style::Warning,
            _ => Style::Bad,
        };
        let empty = self.bar_width - blocks;
        (style, &FULL_BAR[..blocks * BYTES_PER_BLOCK], &EMPTY_BAR[..empty * BYTES_PER_BLOCK])
    }
}

/// Who has won, and with how much HP.
pub(super) fn result(canvas: &mut Canvas<'_>, pairing: &Pairing, end: BattleState) {
    let Some(winner) = end.winner() else {
        return canvas.text("It's a tie: both faint in the same turn.").end_line();
    };
    let (ordinal, name) = called(pairing, winner);
    canvas
        .text(ordinal)
        .put(Style::Name, name)
        .text(" wins with ")
        .number(end.hp()[winner as usize]);
    canvas.text(" of its ").number(pairing.entrants[winner as usize].combatant.hp());
    canvas.text(" HP left.").end_line();
}

/// What was assumed of each side, and where the rules are not those of the game.
pub(super) fn remarks(canvas: &mut Canvas<'_>, pairing: &Pairing) {
    for (side, entrant) in Side::BOTH.into_iter().zip(&pairing.entrants) {
        if !entrant.assumed.is_empty() {
            let (ordinal, name) = called(pairing, side);
            let assumed: Vec<_> = entrant.assumed.iter().map(Assumption::to_string).collect();
            let (ordinal, assumed) = (ordinal.to_lowercase(), assumed.join("; "));
            canvas.paragraph(Style::Aside, &format!("Assumed of {ordinal}{name}: {assumed}."));
        }
    }
    if pairing.entrants.iter().any(|entrant| entrant.species.is_some_and(Species::is_mega)) {
        let mega =
            "A Mega fights with its stats and its plain moves; all else about it is left out.";
        canvas.paragraph(Style::Aside, mega);
    }
}

/// It is never wrapped, so that it can be copied whole.
pub(super) fn line_to_repeat(canvas: &mut Canvas<'_>, pairing: &Pairing) {
    canvas.put(Style::Aside, "battle ").put(Style::Aside, &pairing.line()).end_line();
}

/// A side's name, and what starts a sentence in front of it if both have the same.
pub(super) fn called(pairing: &Pairing, side: Side) -> (&'static str, &str) {
    let [first, second] = &pairing.entrants;
    let ordinal = if first.name == second.name { ["The first ", "The second "] } else { [""; 2] };
    (ordinal[side as usize], &pairing.entrants[side as usize].name)
}

pub(super) fn thrown<'a>(pairing: &'a Pairing, throw: &ThrowEvent) -> &'a TrainerMove {
    let moves = &pairing.entrants[throw.side as usize].combatant.moves;
    moves.charged().nth(throw.index).unwrap_or(&moves.first)
}

fn style_of(used: &TrainerMove) -> Style {
    used.kind.as_ref().map_or(Style::Plain, Style::of_type)
}

fn digits(number: u32) -> usize {
    number.checked_ilog10().map_or(1, |log| log as usize + 1)
}
