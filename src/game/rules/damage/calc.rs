//! A question about damage: who uses what on whom, and where.

use std::borrow::Cow;

use super::aid::Aids;
use super::error::CalcError;
use super::field::Field;
use super::fighter::{Fighter, MAX_LEVEL};
use super::form::{tera_form_of, tera_of};
use super::printed::Printed;
use super::role::Role;
use super::technique::{Power, Technique};
use crate::game::catalog::Species;
use crate::game::pokemon::Element;

/// One Pokémon's move against another.
///
/// It is the first turn after both have come in, unless it is [`as_written`](Self::as_written). It
/// can be built, or parsed from the line that players write. `Display` gives such a line, with the
/// stats at stake.
///
/// ```
/// use pdx::damage::Calc;
///
/// let calc: Calc = "252+ Atk Weavile Ice Shard vs Dragonite".parse()?;
/// assert_eq!(calc.to_string(), "252+ Atk Weavile Ice Shard vs. 0 HP / 0 Def Dragonite");
/// # Ok::<(), pdx::damage::CalcError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calc {
    pub(crate) attacker: Fighter,
    pub(crate) technique: Technique,
    pub(crate) defender: Fighter,
    pub(crate) field: Field,
    /// `None` for the usual number.
    pub(crate) hits: Option<u8>,
    pub(crate) is_critical: bool,
    /// These take the place of the move's own.
    pub(crate) power: Option<Power>,
    pub(crate) element: Option<Element>,
    /// The attacker's Stellar boost is unspent.
    pub(crate) is_first_use: bool,
    pub(crate) aids: Aids,
    pub(super) moment: Moment,
}

/// When in a battle a calc is, which decides what acts without being written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Moment {
    /// Both have just come in.
    FirstTurn,
    /// Any later turn.
    AsWritten,
    /// Whenever the standard calculator's line has it: only what that prints counts.
    Printed(Box<Printed>),
}

impl Calc {
    /// `attacker` uses the move of this name on `defender`, on a clear field in Singles.
    ///
    /// # Errors
    ///
    /// If there is no such move, or it is a Z-Move or a Max Move.
    pub fn new(attacker: Fighter, move_name: &str, defender: Fighter) -> Result<Self, CalcError> {
        let unknown = || {
            Technique::refusal_of(move_name)
                .unwrap_or_else(|| CalcError::unknown("move", move_name))
        };
        Ok(Self::of(attacker, Technique::named(move_name).ok_or_else(unknown)?, defender))
    }

    pub(crate) fn of(attacker: Fighter, technique: Technique, defender: Fighter) -> Self {
        Self {
            attacker,
            technique,
            defender,
            field: Field::default(),
            hits: None,
            is_critical: false,
            power: None,
            element: None,
            is_first_use: false,
            aids: Aids::default(),
            moment: Moment::FirstTurn,
        }
    }

    /// The same under these conditions.
    #[must_use]
    pub fn field(self, field: Field) -> Self {
        Self { field, ..self }
    }

    /// The same with so many hits in each use. Otherwise a move of 2 to 5 hits has 3, or 4 with
    /// Loaded Dice, or 5 with Skill Link, and any other has all that it can.
    #[must_use]
    pub fn hits(self, hits: u8) -> Self {
        Self { hits: Some(hits), ..self }
    }

    /// The same with every hit a critical one.
    #[must_use]
    pub fn critical(self) -> Self {
        Self { is_critical: true, ..self }
    }

    /// The same in the middle of a battle. No ability brings a weather, a terrain or a stage by
    /// coming in, no orb has worked, no form changes by itself, and each side has its own level.
    ///
    /// ```
    /// use pdx::damage::Calc;
    ///
    /// let calc: Calc = "Drought Torkoal Flamethrower vs. Synchronize Mew".parse()?;
    /// assert_eq!(calc.damage()?.range(), 127..=150);
    /// assert_eq!(calc.as_written().damage()?.range(), 84..=100);
    /// # Ok::<(), pdx::damage::CalcError>(())
    /// ```
    #[must_use]
    pub fn as_written(self) -> Self {
        Self { moment: Moment::AsWritten, ..self }
    }

    pub(super) fn fighter(&self, role: Role) -> &Fighter {
        [&self.attacker, &self.defender][role as usize]
    }

    pub(crate) fn printed(&self) -> Option<&Printed> {
        if let Moment::Printed(printed) = &self.moment { Some(printed) } else { None }
    }

    /// On a first turn, a level that only one side has counts for both.
    pub(super) fn level_of(&self, role: Role) -> u8 {
        let shared = self.fighter(role.foe()).level.filter(|_| self.moment == Moment::FirstTurn);
        self.fighter(role).level.or(shared).unwrap_or(MAX_LEVEL)
    }

    /// What `role` comes in as, if that is not what is written, and the name of what makes it so.
    pub(super) fn battle_form(&self, role: Role) -> Option<(Fighter, &'static str)> {
        (self.moment == Moment::FirstTurn).then(|| self.fighter(role).in_battle_form())?
    }

    /// `role` as it comes in.
    pub(super) fn entrant(&self, role: Role) -> Cow<'_, Fighter> {
        let written = Cow::Borrowed(self.fighter(role));
        self.battle_form(role).map_or(written, |(fighter, _)| Cow::Owned(fighter))
    }

    /// `role`'s full HP when the move comes.
    pub(super) fn full_hp(&self, role: Role) -> u32 {
        let fighter = self.entrant(role);
        let tera = fighter.tera.filter(|_| self.moment == Moment::FirstTurn);
        let form = tera.and(fighter.species).and_then(tera_form_of);
        fighter.stats_from(form.map_or(fighter.base, Species::stats), self.level_of(role))[0]
    }

    /// A Tera form, which only a first turn brings about, allows one type.
    fn check_tera(&self, role: Role) -> Result<(), CalcError> {
        let Some(written) = self.fighter(role).tera.filter(|_| self.moment == Moment::FirstTurn)
        else {
            return Ok(());
        };
        let fighter = self.entrant(role);
        let form = fighter.species.map(|species| tera_form_of(species).unwrap_or(species));
        form.and_then(tera_of).filter(|&own| own != written).map_or(Ok(()), |own| {
            let (name, own, written) = (&fighter.name, own.name(), written.name());
            Err(CalcError::new(format!("{name}'s Tera type is always {own}, and not {written}")))
        })
    }

    /// Whether the games allow all of its numbers.
    pub(super) fn check(&self) -> Result<(), CalcError> {
        for role in Role::BOTH {
            self.fighter(role).check()?;
            self.check_tera(role)?;
        }
        for (role, fighter) in Role::BOTH.map(|role| (role, self.fighter(role))) {
            if let Some(hp) = fighter.hp
                && let full = self.full_hp(role)
                && !(1..=full).contains(&hp.into())
            {
                let name = &fighter.name;
                let fault = format!("{name} cannot be at {hp} HP: it has 1 to {full}");
                return Err(CalcError::new(fault));
            }
        }
        let (name, possible) = (self.technique, self.technique.known.hits());
        let Some(hits) = self.hits.filter(|hits| !possible.contains(hits)) else { return Ok(()) };
        Err(CalcError::new(match possible.into_inner() {
            (1, 1) => format!("{name} hits once, not {hits} times"),
            (fewest, most) if fewest == most => format!("{name} hits {most} times, not {hits}"),
            (fewest, most) => format!("{name} hits {fewest} to {most} times, not {hits}"),
        }))
    }
}
