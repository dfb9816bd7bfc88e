//! The result that the standard calculator prints after a line.

use std::fmt;

use crate::game::catalog::Category;

/// What one use does: `146-174 (37 - 44.1%)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PrintedFigures {
    /// The least and the most.
    pub(crate) damage: [u32; 2],
    /// The same in thousandths of the defender's full HP, rounded down.
    pub(crate) thousandths: [u32; 2],
}

impl PrintedFigures {
    pub(crate) fn of(damage: [u32; 2], full_hp: u16) -> Self {
        Self { damage, thousandths: damage.map(|it| it * 1000 / u32::from(full_hp)) }
    }

    /// The defender's full HP, as far as the two kinds of figure tell it.
    fn full_hp(self) -> f64 {
        f64::from(self.damage[1]) * 1000.0 / f64::from(self.thousandths[1].max(1))
    }

    /// How far off these are from `wanted`. The defender's HP counts far more than the damage,
    /// since it tells the level, and no unprinted effect changes it. A result of 0 tells nothing.
    pub(super) fn distance(self, wanted: Self) -> f64 {
        if wanted.damage[1] == 0 {
            return 0.0;
        }
        let off = |own: f64, wanted: f64| (own - wanted).abs() / wanted;
        10.0 * off(self.full_hp(), wanted.full_hp())
            + off(self.damage[1].into(), wanted.damage[1].into())
    }
}

impl fmt::Display for PrintedFigures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([min, max], [least, most]) = (self.damage, self.thousandths);
        write!(f, "{min}-{max} ({} - {}%)", f64::from(least) / 10.0, f64::from(most) / 10.0)
    }
}

/// The calculator's result, and what else only a printed line settles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub(crate) figures: PrintedFigures,
    /// Whether a level and a kind of battle have been found that give them.
    pub(crate) is_found: bool,
    /// What the printed stat makes of a move that picks its own category.
    pub(crate) category: Option<Category>,
    /// What the printed chance to KO has counted, such as `Leftovers recovery`. Once the line is
    /// read, only that is left which no other part of a calc can say.
    pub(crate) between: Vec<String>,
}
