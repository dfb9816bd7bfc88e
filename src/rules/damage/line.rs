//! A calc as the line that players write.

use std::fmt::{self, Write};

use super::calc::Calc;
use super::fighter::{Fighter, MAX_IVS, MAX_LEVEL, Status};
use super::stakes::Stakes;
use super::stat::Stat;
use crate::catalog::{Ability, Item};
use crate::text::quoted;

impl fmt::Display for Calc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(self.stakes().ok(), f)
    }
}

impl Calc {
    /// The stats at stake are written even where they have no EVs.
    pub(crate) fn write(&self, stakes: Option<Stakes>, out: &mut impl Write) -> fmt::Result {
        let striking =
            |is_borrowed| stakes.filter(|it| it.is_borrowed == is_borrowed).map(|it| it.striking);
        let field = self.field;
        write_side(&self.attacker, &[striking(false)], out)?;
        out.write_str(if field.helping_hand { " Helping Hand " } else { " " })?;
        write!(out, "{}", self.technique)?;
        if let Some(hits) = self.hits.or(stakes.map(|it| it.hits))
            && *self.technique.known.hits().end() > 1
        {
            write!(out, " ({hits} hit{})", if hits == 1 { "" } else { "s" })?;
        }
        out.write_str(" vs. ")?;
        let shown = [Some(Stat::Hp), stakes.map(|it| it.guarding), striking(true)];
        write_side(&self.defender, &shown, out)?;
        let clauses = [
            field.weather.map(|weather| [" in ", weather.name()]),
            field.terrain.map(|terrain| [" in ", terrain.name()]),
            field.screen.map(|screen| [" through ", screen.name()]),
            field.doubles.then_some([" in ", "Doubles"]),
            self.is_critical.then_some([" on ", "a critical hit"]),
            field.stealth_rock.then_some([" after ", "Stealth Rock"]),
        ];
        clauses.into_iter().flatten().flatten().try_for_each(|words| out.write_str(words))
    }
}

fn write_side(fighter: &Fighter, shown: &[Option<Stat>], out: &mut impl Write) -> fmt::Result {
    if fighter.level != MAX_LEVEL {
        write!(out, "Lvl {} ", fighter.level)?;
    }
    write_spread(fighter, shown, out)?;
    let status = fighter.status.map(|status| Status::NAMES[status as usize]);
    let names = [fighter.item.map(Item::name), fighter.ability.map(Ability::name), status];
    for name in names.into_iter().flatten() {
        out.write_str(name)?;
        out.write_char(' ')?;
    }
    match fighter.allies_fainted {
        0 => {}
        1 => out.write_str("1 ally fainted ")?,
        allies => write!(out, "{allies} allies fainted ")?,
    }
    if let Some(tera) = fighter.tera {
        write!(out, "Tera {} ", tera.name())?;
    }
    match fighter.species {
        Some(species) => out.write_str(species.name())?,
        // A made-up name may hold any of the calc's own words.
        None => out.write_str(&quoted(fighter.name.as_str()))?,
    }
    for (stat, stage) in Stat::ALL.into_iter().zip(fighter.stages).filter(|&(_, stage)| stage != 0)
    {
        write!(out, " at {stage:+} {}", stat.label())?;
    }
    fighter.hp.map_or(Ok(()), |hp| write!(out, " at {hp} HP"))
}

fn write_spread(fighter: &Fighter, shown: &[Option<Stat>], out: &mut impl Write) -> fmt::Result {
    let mut separator = "";
    for stat in Stat::ALL {
        let (evs, ivs) = (fighter.evs[stat as usize], fighter.ivs[stat as usize]);
        let mark = match Some(stat) {
            stat if stat == fighter.nature.raised => "+ ",
            stat if stat == fighter.nature.lowered => "- ",
            _ => " ",
        };
        if evs > 0 || ivs != MAX_IVS || mark != " " || shown.contains(&Some(stat)) {
            let mut number = itoa::Buffer::new();
            for part in [separator, number.format(evs), mark, stat.label(), " "] {
                out.write_str(part)?;
            }
            if ivs != MAX_IVS {
                write!(out, "{ivs} IVs ")?;
            }
            separator = "/ ";
        }
    }
    Ok(())
}
