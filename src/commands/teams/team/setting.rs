//! Where two teams meet: the kind of battle, and the conditions that follow the files.

use super::roster::Roster;
use crate::files::paste::OFFICIAL_LEVEL;
use crate::game::pokemon::Folded;
use crate::game::rules::damage::{Calc, CalcError, Field, Fighter};
use crate::syntax::arguments::calc::Conditions;

#[derive(Clone, Copy)]
pub(super) struct BattleSetting {
    conditions: Conditions,
    is_doubles: bool,
    settled_by: Evidence,
}

/// What has settled the kind of battle.
#[derive(Clone, Copy)]
enum Evidence {
    Line,
    Headers,
    Levels,
}

impl BattleSetting {
    pub(super) fn of(rosters: [&Roster; 2], conditions: Conditions) -> Self {
        let formats: Vec<&str> = rosters.iter().filter_map(|it| it.format.as_deref()).collect();
        let is_for_doubles = |format: &&str| {
            ["vgc", "doubles"].iter().any(|word| Folded::new(format).as_str().contains(word))
        };
        let (is_doubles, settled_by) = match conditions.doubles() {
            Some(is_doubles) => (is_doubles, Evidence::Line),
            None if !formats.is_empty() => (formats.iter().all(is_for_doubles), Evidence::Headers),
            // Nearly every team that is passed around at level 50 is for VGC.
            None => {
                let mut members = rosters.iter().flat_map(|roster| &roster.members);
                (members.all(|it| it.fighter.level == Some(OFFICIAL_LEVEL)), Evidence::Levels)
            }
        };
        Self { conditions, is_doubles, settled_by }
    }

    /// The two in this setting, with a move that is to be replaced by each of the attacker's.
    pub(super) fn calc(self, attacker: &Fighter, defender: &Fighter) -> Result<Calc, CalcError> {
        let field = Field { doubles: self.is_doubles, ..Field::default() };
        let calc = Calc::between(attacker.clone(), defender.clone())?;
        Ok(self.conditions.applied_to(calc.field(field)))
    }

    pub(super) fn kind_note(self) -> String {
        let (kind, other) =
            if self.is_doubles { ("Doubles", "Singles") } else { ("Singles", "Doubles") };
        let mut note = match self.settled_by {
            Evidence::Line => format!("{kind}."),
            Evidence::Headers => format!("{kind}, going by the headers."),
            Evidence::Levels => format!("{kind}, going by the levels; add `in {other}` if not."),
        };
        if self.is_doubles {
            note.push_str(" A move that hits both foes does x0.75, and no ally's ability counts.");
        }
        note
    }

    pub(super) fn method_note(self) -> String {
        let moment = match self.conditions.is_as_written() {
            true => "Each pair meets in the middle of a battle",
            false => "Each pair has just come in",
        };
        format!(
            "{moment}, and nobody has terastallized. The best move does the most in one use, and \
             always hits. `faster` compares the Speed of the two, whatever a move's priority."
        )
    }
}
