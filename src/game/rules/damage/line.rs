//! A calc as the line that players write.

use std::fmt::{self, Write};

use super::aid::Aid;
use super::calc::{Calc, Moment};
use super::fighter::{Fighter, MAX_IVS, MAX_LEVEL, Status};
use super::outcome::Hits;
use super::role::Role;
use super::stat::Stat;
use crate::game::catalog::{Ability, Definitions, HeldItem};
use crate::game::pokemon::{Element, Gender};
use crate::text::quoted;

impl fmt::Display for Calc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(self.hits_under(&Definitions::default()).ok().as_ref(), f)
    }
}

impl Calc {
    /// The stats at stake in `hits` are written even where they have no EVs.
    pub(crate) fn write(&self, hits: Option<&Hits>, out: &mut impl Write) -> fmt::Result {
        let stakes = hits.map(|hits| hits.stakes);
        let striking =
            |is_borrowed| stakes.filter(|it| it.is_borrowed == is_borrowed).map(|it| it.striking);
        self.write_side(Role::Attacker, &[striking(false)], out)?;
        self.write_move(stakes.map(|it| it.hits), out)?;
        out.write_str(" vs. ")?;
        let shown = [Some(Stat::Hp), stakes.map(|it| it.guarding), striking(true)];
        self.write_side(Role::Defender, &shown, out)?;
        let field = self.field;
        let surroundings = [
            field.weather.map(|weather| [" in ", weather.name()]),
            field.terrain.map(|terrain| [" in ", terrain.name()]),
            field.screen.map(|screen| [" through ", screen.name()]),
        ];
        let aids = Aid::for_defender().filter(|&aid| self.aids.contains(aid));
        let others = [
            field.doubles.then_some([" in ", "Doubles"]),
            self.is_critical.then_some([" on ", "a critical hit"]),
            field.stealth_rock.then_some([" after ", "Stealth Rock"]),
            (self.moment == Moment::AsWritten).then_some([" as ", "written"]),
        ];
        let clauses = surroundings.into_iter().chain(aids.map(|aid| Some([" ", aid.phrase()])));
        clauses.chain(others).flatten().flatten().try_for_each(|words| out.write_str(words))?;
        // A result is what tells a line to be read as printed.
        self.printed().map_or(Ok(()), |printed| {
            // Nothing may touch the closing quote of a made-up name.
            let colon = if self.defender.species.is_some() { ":" } else { " :" };
            write!(out, "{colon} {}", hits.map_or(printed.figures, Hits::figures))?;
            match printed.between.as_slice() {
                [] => Ok(()),
                causes => write!(out, " -- after {}", causes.join(" and ")),
            }
        })
    }

    fn write_move(&self, usual_hits: Option<u8>, out: &mut impl Write) -> fmt::Result {
        out.write_str(if self.field.helping_hand { " Helping Hand " } else { " " })?;
        for aid in Aid::for_attacker().filter(|&aid| self.aids.contains(aid)) {
            write!(out, "{} ", aid.phrase())?;
        }
        write!(out, "{}", self.technique)?;
        match (self.power, self.element.map(Element::capitalized)) {
            (Some(power), Some(element)) => write!(out, " ({power} BP {element})"),
            (Some(power), None) => write!(out, " ({power} BP)"),
            (None, Some(element)) => write!(out, " ({element})"),
            (None, None) => Ok(()),
        }?;
        let hits = self.hits.or(usual_hits).filter(|_| *self.technique.known.hits().end() > 1);
        hits.map_or(Ok(()), |hits| write!(out, " ({hits} hit{})", if hits == 1 { "" } else { "s" }))
    }

    fn write_side(&self, role: Role, shown: &[Option<Stat>], out: &mut impl Write) -> fmt::Result {
        let (fighter, is_first_turn) = (self.fighter(role), self.moment == Moment::FirstTurn);
        let level = self.level_of(role);
        // On a first turn, a side without a level would take the other's.
        if level != MAX_LEVEL || (is_first_turn && self.level_of(role.foe()) != MAX_LEVEL) {
            write!(out, "Lvl {level} ")?;
        }
        write_spread(fighter, shown, out)?;
        let names = [
            fighter.item.map(HeldItem::name),
            fighter.ability.map(Ability::name),
            fighter.ruin.map(Ability::name),
            fighter.status.map(Status::name),
            fighter.gender.map(Gender::name),
        ];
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
        if role == Role::Attacker && self.is_first_use {
            out.write_str("(First Use) ")?;
        }
        match fighter.species {
            Some(species) => out.write_str(species.name())?,
            // A made-up name may hold any of the calc's own words.
            None => out.write_str(&quoted(fighter.name.as_str()))?,
        }
        for (stat, stage) in Stat::ALL.into_iter().zip(fighter.stages).skip(1) {
            // On a first turn, even a stage of 0 undoes what the entry does.
            if let Some(stage) = stage.filter(|&stage| stage != 0 || is_first_turn) {
                write!(out, " at {stage:+} {}", stat.label())?;
            }
        }
        fighter.hp.map_or(Ok(()), |hp| write!(out, " at {hp} HP"))
    }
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
