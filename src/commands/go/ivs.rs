//! `ivs`.

use nom::Parser;
use nom::branch::alt;
use nom::multi::many0_count;
use nom::sequence::preceded;
use serde_json::{Value, json};

use super::specimen::{Specimen, level_word};
use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::pokemon::{Ivs, Level, MAX_IV, Mark};
use crate::game::rules::go::{Candidate, HIGHEST_POWERED, Sighting};
use crate::syntax::combinators::{self, CP, GO_LEVEL, fail, keyword, once, otherwise};
use crate::syntax::{Names, Parsed, SyntaxError, Unknown, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "ivs",
    forms: &["SPECIES cp N [hp N] [level N]", "SPECIES cp N [hp N] raid"],
    summary: "the levels and IVs that fit a CP",
    about: "Lists every level from 1 to 50 and every set of IVs that give this CP, and this HP if \
            you add it. `raid` is a catch after a raid: level 20, or 25 when the weather boosts \
            it, with IVs of 10 or more, or 6 or more for a shadow. One of yours, as in \
            `ivs $mine`, brings its CP and level.",
    example: &["ivs Mewtwo cp 2380 raid", "ivs Azumarill cp 1499 hp 196 level 45.5"],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

const KEYWORDS: [&str; 4] = ["cp", "hp", "level", "raid"];

const RAID_LEVELS: [Level; 2] = [Level::RAID, Level::whole(25)];
/// The lowest IV of a catch after a raid, and after a shadow raid.
const RAID_FLOOR: u8 = 10;
const SHADOW_RAID_FLOOR: u8 = 6;

const HP: combinators::Literal<u16> = combinators::Literal { missing: "the HP", what: "HP", ..CP };

#[derive(Clone)]
struct Appraise {
    specimen: Specimen,
    sighting: Sighting,
}

#[derive(Clone, Copy)]
enum Origin {
    Level(Level),
    Raid,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, mut specimen) = Specimen::parse(input, &KEYWORDS, names)?;
    let (mut cp, mut hp, mut origin) = (None, None, None);
    let level_or_raid = alt((
        preceded(level_word, GO_LEVEL.parser()).map(Origin::Level),
        keyword("raid").map(|_| Origin::Raid),
    ));
    let (rest, _) = many0_count(alt((
        CP.option("cp", &mut cp),
        HP.option("hp", &mut hp),
        once(&mut origin, "level (which `raid` also sets)", level_or_raid),
        |input| specimen.read_mark(input),
        otherwise(|word| Unknown::option(word, KEYWORDS)),
    )))
    .parse(rest)?;
    // The level of the user's Pokémon goes with its own CP only.
    if cp.is_none() {
        (cp, origin) = (specimen.own_cp(), origin.or(specimen.own_level().map(Origin::Level)));
    }
    let Some(cp) = cp else {
        return fail(rest.span(), SyntaxError::Missing("the CP, as in `cp 1500`"));
    };
    // A Mega raid leaves its boss to be caught as it was before it Mega Evolved.
    if matches!(origin, Some(Origin::Raid))
        && specimen.species.is_mega()
        && let Some(stats) = specimen.species.base().go_stats()
    {
        (specimen.species, specimen.stats) = (specimen.species.base(), stats);
    }
    let (levels, floor) = match origin {
        None => (None, 0),
        Some(Origin::Level(level)) => (Some(vec![level]), 0),
        Some(Origin::Raid) if specimen.marks().any(|mark| mark == Mark::Shadow) => {
            (Some(RAID_LEVELS.into()), SHADOW_RAID_FLOOR)
        }
        Some(Origin::Raid) => (Some(RAID_LEVELS.into()), RAID_FLOOR),
    };
    let sighting = Sighting { cp, hp: hp.map(u32::from), levels, ivs: floor..=MAX_IV };
    Ok((rest, Appraise { specimen, sighting }.into()))
}

impl Command for Appraise {
    type Answer = Appraisal;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Appraisal> {
        Ok(Appraisal { candidates: self.sighting.candidates(self.specimen.stats), asked: self })
    }
}

struct Appraisal {
    asked: Appraise,
    candidates: Vec<Candidate>,
}

impl Appraisal {
    fn verdict(&self) -> String {
        let percents = || self.candidates.iter().map(|it| Ivs::Exact(it.ivs).percent());
        let (Some(worst), Some(best)) = (percents().reduce(f64::min), percents().reduce(f64::max))
        else {
            return format!(
                "Nothing fits. {} Check the numbers and the form.",
                self.possible_cps()
            );
        };
        match self.candidates.len() {
            1 => "Only this fits.".to_owned(),
            count if worst == best => format!("{count} fit, all at {best:.1}%."),
            count => format!("{count} fit, from {worst:.1}% to {best:.1}%."),
        }
    }

    fn possible_cps(&self) -> String {
        let Appraise { specimen, sighting } = &self.asked;
        let cps_at = |level| sighting.cps_at(specimen.stats, level).into_inner();
        let Some(levels) = &sighting.levels else {
            let (lowest, highest) = (cps_at(Level::whole(1)).0, cps_at(HIGHEST_POWERED).1);
            return format!("Its CP goes from {lowest} to {highest}.");
        };
        let at = |&level: &Level| {
            let (lowest, highest) = cps_at(level);
            format!("{lowest} to {highest} at level {level}")
        };
        format!("Its CP is {}.", levels.iter().map(at).collect::<Vec<_>>().join(", and "))
    }

    fn assumed(&self) -> Option<String> {
        let Sighting { levels, ivs, .. } = &self.asked.sighting;
        match (levels, ivs.start()) {
            (None, _) => Some("Tried levels 1 to 50, without a best buddy's boost.".to_owned()),
            (_, 0) => None,
            (_, floor) => Some(format!("Tried levels 20 and 25, with IVs of {floor} or more.")),
        }
    }
}

impl Answer for Appraisal {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Appraise { specimen, sighting: Sighting { cp, hp, .. } } = &self.asked;
        let hp = hp.map(|hp| format!(", HP {hp}")).unwrap_or_default();
        canvas.paragraph(Style::Plain, &format!("{specimen}, CP {cp}{hp}:"));
        let row = |&Candidate { level, ivs, hp }: &Candidate| {
            let ivs = Ivs::Exact(ivs);
            let percent = format!("{:.1}", ivs.percent());
            vec![Cell::plain(level), Cell::plain(ivs), Cell::plain(percent), Cell::plain(hp)]
        };
        let columns = ["Level", "IVs", "IV%", "HP"].map(Column::number);
        canvas.table(&columns, self.candidates.iter().map(row));
        canvas.paragraph(Style::Plain, &self.verdict());
        if let Some(assumed) = self.assumed() {
            canvas.paragraph(Style::Aside, &assumed);
        }
    }

    fn json(&self) -> Value {
        let candidate = |Candidate { level, ivs, hp }: &Candidate| {
            let level = number::to_json(level.get());
            json!({ "level": level, "iv": ivs, "hp": hp })
        };
        json!({
            "name": self.asked.specimen.species.name(),
            "cp": self.asked.sighting.cp,
            "candidates": list(&self.candidates, candidate),
        })
    }
}
