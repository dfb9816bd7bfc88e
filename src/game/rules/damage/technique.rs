//! A move as a calc or a team names it.

use std::fmt;

use super::effect::ONE;
use super::error::CalcError;
use crate::game::catalog::{Category, Move, unaliased};
use crate::game::pokemon::Element;

/// A move of the catalog, with the type that only a name such as `Hidden Power [Fire]` can give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Technique {
    pub(crate) known: Move,
    hidden_type: Option<Element>,
}

impl Technique {
    const HIDDEN_POWER: &str = "Hidden Power";

    /// By its name or an alias, such as `EQ` or `HP Fire`.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = unaliased(name).unwrap_or(name);
        Move::named(name).map(Self::from).or_else(|| {
            let (start, kind) = name.trim_end_matches([']', ')']).rsplit_once([' ', '_', '-'])?;
            let hidden_type = Some(Element::named(kind.trim_start_matches(['[', '(']))?);
            let known = Move::named(start).filter(|known| known.name() == Self::HIDDEN_POWER)?;
            Some(Self { known, hidden_type })
        })
    }

    /// The refusal of a Z-Move or a Max Move, if `name` is one.
    pub(crate) fn refusal_of(name: &str) -> Option<CalcError> {
        let reason = "Scarlet and Violet have no Z-Moves and no Dynamax";
        Move::gimmick_named(name).map(|name| CalcError::not_modelled(name, reason))
    }

    pub(crate) fn is_attack(self) -> bool {
        self.known.category() != Category::Status
    }

    /// Its type before any ability, item or field changes it. `None` for a bare Hidden Power.
    pub(crate) fn element(self) -> Option<Element> {
        let is_fixed = self.known.name() != Self::HIDDEN_POWER;
        self.hidden_type.or(is_fixed.then(|| self.known.element()))
    }
}

impl From<Move> for Technique {
    fn from(known: Move) -> Self {
        Self { known, hidden_type: None }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.known.name())?;
        self.hidden_type.map_or(Ok(()), |kind| write!(f, " {}", kind.capitalized()))
    }
}

/// A power as a calc writes it, in 4096ths. The standard calculator prints it with the move's own
/// multiplier in it, so it need not be whole: Knock Off's 65 becomes 97.5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Power(u32);

impl Power {
    const MAX: f64 = 1000.0;

    pub(crate) fn new(power: f64) -> Option<Self> {
        (1.0..=Self::MAX).contains(&power).then(|| Self((power * f64::from(ONE)).round() as u32))
    }

    pub(super) fn rounded_down(self) -> u32 {
        self.0 / ONE
    }

    /// Whether it is `in_4096ths`, to one decimal.
    pub(super) fn is_about(self, in_4096ths: u32) -> bool {
        self.0.abs_diff(in_4096ths) * 20 <= ONE
    }
}

impl fmt::Display for Power {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((f64::from(self.0) / f64::from(ONE) * 100.0).round() / 100.0).fmt(f)
    }
}
