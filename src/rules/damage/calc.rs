//! A question about damage: who uses what on whom, and where.

use super::error::CalcError;
use super::field::Field;
use super::fighter::Fighter;
use super::technique::Technique;

/// One Pokémon's move against another.
///
/// It can be built, or parsed from the line that players write. `Display` gives such a line, with
/// all that was left to a default and bears on the answer.
///
/// ```
/// use pdx::damage::Calc;
///
/// let calc: Calc = "252+ Atk Weavile Ice Shard vs Dragonite".parse()?;
/// assert_eq!(
///     calc.to_string(),
///     "252+ Atk Pressure Weavile Ice Shard vs. 0 HP / 0 Def Inner Focus Dragonite",
/// );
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

    /// Whether the games allow all of its numbers.
    pub(super) fn check(&self) -> Result<(), CalcError> {
        self.attacker.check()?;
        self.defender.check()?;
        let (name, possible) = (self.technique, self.technique.known.hits());
        let Some(hits) = self.hits.filter(|hits| !possible.contains(hits)) else { return Ok(()) };
        Err(CalcError::new(match possible.into_inner() {
            (1, 1) => format!("{name} hits once, not {hits} times"),
            (fewest, most) if fewest == most => format!("{name} hits {most} times, not {hits}"),
            (fewest, most) => format!("{name} hits {fewest} to {most} times, not {hits}"),
        }))
    }
}
