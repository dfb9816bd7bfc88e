//! Reading a line that comes with the standard calculator's result.
//!
//! That calculator leaves out the usual levels and the kind of battle, so the result is the only
//! clue to them.

use super::calc::{Calc, Moment};
use super::error::CalcError;
use super::field::{Terrain, Weather};
use super::fighter::{MAX_EVS, MAX_LEVEL, Status, Tera};
use super::form::tera_of;
use super::printed::{Printed, PrintedFigures};
use super::stat::Stat;
use crate::game::catalog::{Ability, Definitions, HeldItem};

/// The levels that the calculator does not print, in the order in which they are tried.
const UNPRINTED_LEVELS: [u8; 3] = [MAX_LEVEL, 50, 5];

impl Calc {
    /// This calc as the calculator means it when it prints `printed` after it. `doubles` is the
    /// kind of battle, if the line names one.
    pub(crate) fn read_as_printed(
        mut self,
        mut printed: Printed,
        doubles: Option<bool>,
    ) -> Result<Self, CalcError> {
        let (wanted, between) = (printed.figures, std::mem::take(&mut printed.between));
        self.moment = Moment::Printed(Box::new(printed));
        // A Stellar Tera type is printed only where it boosts the move, and not always then.
        self.attacker.tera = self.attacker.tera.or(self.attacker.species.and_then(tera_of));
        // Nor is the plate that gives Judgment its type, where that type does nothing.
        let needed = self.attacker.species.and_then(HeldItem::needed_by);
        self.attacker.item = self.attacker.item.or(needed.filter(|_| wanted.damage[1] == 0));
        let used = self.technique.known.name();
        self.is_first_use |= self.attacker.tera == Some(Tera::Stellar) && used != "Tera Blast";
        // Nor is its user's HP, which is all that Final Gambit does.
        if used == "Final Gambit" && self.attacker.hp.is_none() && wanted.damage[1] > 0 {
            self.attacker.evs[Stat::Hp as usize] = MAX_EVS;
            self.attacker.hp = wanted.damage[1].try_into().ok();
        }

        let (mut calc, figures) = self.nearest_reading(wanted, doubles)?;
        let mut others = Vec::new();
        for cause in between {
            match calc.counting(&cause).filter(|it| it.figures() == Ok(figures)) {
                Some(counting) => calc = counting,
                None => others.push(cause),
            }
        }
        if let Moment::Printed(printed) = &mut calc.moment {
            (printed.is_found, printed.between) = (figures == wanted, others);
        }
        Ok(calc)
    }

    /// The first level and kind of battle that give `wanted`, or else those that come nearest.
    fn nearest_reading(
        &self,
        wanted: PrintedFigures,
        doubles: Option<bool>,
    ) -> Result<(Self, PrintedFigures), CalcError> {
        let is_level_printed = self.attacker.level.or(self.defender.level).is_some();
        let levels = &UNPRINTED_LEVELS[..if is_level_printed { 1 } else { UNPRINTED_LEVELS.len() }];
        let kinds = [false, true].into_iter().filter(|&it| doubles.is_none_or(|given| given == it));
        let mut nearest = None;
        for (&level, doubles) in levels.iter().flat_map(|it| kinds.clone().map(move |d| (it, d))) {
            let mut calc = self.clone();
            calc.field.doubles = doubles;
            for fighter in [&mut calc.attacker, &mut calc.defender] {
                fighter.level.get_or_insert(level);
            }
            nearest = Some(match (nearest, calc.figures()) {
                (_, Ok(figures)) if figures == wanted => return Ok((calc, figures)),
                (Some(Ok((other, known))), Ok(figures))
                    if PrintedFigures::distance(known, wanted) <= figures.distance(wanted) =>
                {
                    Ok((other, known))
                }
                (_, Ok(figures)) => Ok((calc, figures)),
                (earlier, Err(error)) => earlier.unwrap_or(Err(error)),
            });
        }
        nearest.unwrap_or_else(|| self.figures().map(|figures| (self.clone(), figures)))
    }

    /// The calculator knows nothing of the user's own matchups.
    fn figures(&self) -> Result<PrintedFigures, CalcError> {
        Ok(self.hits_under(&Definitions::default())?.figures())
    }

    /// The same with what the calculator calls `cause` at work, if a calc can have that.
    fn counting(&self, cause: &str) -> Option<Self> {
        /// Fills `slot`, unless something else is in it.
        fn fill<T: PartialEq>(slot: &mut Option<T>, value: T) -> Option<()> {
            let is_free = slot.as_ref().is_none_or(|held| *held == value);
            is_free.then(|| *slot = Some(value))
        }
        let mut calc = self.clone();
        let (defender, field) = (&mut calc.defender, &mut calc.field);
        let name = cause.trim_end_matches(" recovery").trim_end_matches(" damage");
        match name {
            "Stealth Rock" => field.stealth_rock = true,
            "sandstorm" => fill(&mut field.weather, Weather::Sand)?,
            "Grassy Terrain" => fill(&mut field.terrain, Terrain::Grassy)?,
            "burn" => fill(&mut defender.status, Status::Burned)?,
            "poison" => fill(&mut defender.status, Status::Poisoned)?,
            "toxic" => fill(&mut defender.status, Status::BadlyPoisoned)?,
            "Leftovers" | "Black Sludge" | "Sticky Barb" => {
                fill(&mut defender.item, HeldItem::named(name)?)?;
            }
            "Dry Skin" | "Ice Body" | "Rain Dish" | "Solar Power" => {
                fill(&mut defender.ability, Ability::named(name)?)?;
                field.weather.as_ref()?;
            }
            "Poison Heal" => {
                fill(&mut defender.ability, Ability::named(name)?)?;
                defender.status.get_or_insert(Status::Poisoned);
            }
            _ => return None,
        }
        Some(calc)
    }
}
