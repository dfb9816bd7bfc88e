//! `rank`.

use nom::Parser;
use nom::branch::alt;
use nom::multi::many0_count;
use nom::sequence::preceded;
use serde_json::{Value, json};

use super::figures::{
    COST_COLUMNS, PLACE_MEANING, RANK_CAVEAT, cost_cells, cost_json, percent_cell, percent_json,
};
use super::specimen::{EXACT_IVS, Specimen, exact_ivs, is_numeric, level_word};
use crate::answer::{Answer, Canvas, Cell, Column, Style, list, merged};
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::{Call, Command, InCheck, Needs, Spec};
use crate::game::catalog::{Evolution, LeagueEntry};
use crate::game::pokemon::{Ivs, Level, MAX_IV, Mark};
use crate::game::rules::go::{Bounds, Cost, HIGHEST_POWERED, League, Standing, futures};
use crate::syntax::combinators::{self, GO_LEVEL, fail, once, otherwise};
use crate::syntax::{Names, Parsed, SyntaxError, Unknown, Words};
use crate::text::either;
use crate::text::number::{self, all_of, decimal};

pub(super) static SPEC: Spec = Spec {
    name: "rank",
    forms: &["SPECIES A/D/S [level N] [cap N] [floor N]"],
    summary: "how good some IVs are in each league",
    about: "Ranks a set of IVs among all 4,096 in each league, as the species and as each of its \
            evolutions, with the place of each in the league's table. With a level it adds the \
            cost, and leaves out what is already over a limit. `cap` is the highest level (50), \
            and `floor` the lowest IV compared (0). SPECIES may start with Shadow, Purified or \
            Lucky. One of yours, as in `rank $mine`, brings its IVs and level.",
    example: &["rank Azumarill 0/15/15", "rank Shadow Machop 1/14/15 level 8"],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

const KEYWORDS: [&str; 3] = ["level", "cap", "floor"];

const CAP: combinators::Literal<Level> = combinators::Literal {
    missing: "the highest level",
    what: "cap",
    expected: "a level from 1 to 51, in halves",
    read: |text| all_of(decimal, text).filter(|&level| level >= 1.0).and_then(Level::new),
};

const FLOOR: combinators::Literal<u8> = combinators::Literal {
    missing: "the lowest IV",
    what: "floor",
    expected: "a whole number from 0 to 15",
    read: |text| number::whole(text).filter(|&iv| iv <= MAX_IV),
};

#[derive(Clone)]
struct Rank {
    specimen: Specimen,
    ivs: [u8; 3],
    level: Option<Level>,
    bounds: Bounds,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, mut specimen) = Specimen::parse(input, &KEYWORDS, names)?;
    // A number straight after the species is reported as mistyped IVs, not as an unknown option.
    if rest.get(0).is_some_and(is_numeric) {
        EXACT_IVS.parser()(rest)?;
    }
    let (mut ivs, mut level, mut cap, mut floor) = (None, None, None, None);
    let (rest, _) = many0_count(alt((
        once(&mut ivs, EXACT_IVS.what, exact_ivs),
        once(&mut level, GO_LEVEL.what, preceded(level_word, GO_LEVEL.parser())),
        CAP.option("cap", &mut cap),
        FLOOR.option("floor", &mut floor),
        |input| specimen.read_mark(input),
        otherwise(|word| Unknown::option(word, KEYWORDS)),
    )))
    .parse(rest)?;
    let (ivs, level) = (ivs.or(specimen.own_ivs()), level.or(specimen.own_level()));
    let Some(ivs) = ivs else { return fail(rest.span(), SyntaxError::Missing(EXACT_IVS.missing)) };
    let usual = Bounds::USUAL;
    let bounds = Bounds { cap: cap.unwrap_or(usual.cap), floor: floor.unwrap_or(usual.floor) };
    Ok((rest, Rank { specimen, ivs, level, bounds }.into()))
}

impl Command for Rank {
    type Answer = Ranks;
    const IN_CHECK: InCheck = InCheck::Judged;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Ranks> {
        let Self { ref specimen, ivs, level, bounds: bounds @ Bounds { cap, floor } } = self;
        if ivs.iter().any(|&iv| iv < floor) {
            let message = format!("{} has an IV below the floor of {floor}", Ivs::Exact(ivs));
            return Err(CommandError::new(message).advising("lower the floor").into());
        }
        if let Some(level) = level.filter(|&level| level > cap) {
            let message = format!("level {level} is above the cap of {cap}");
            return Err(CommandError::new(message).advising("raise the cap").into());
        }
        let pokemon = level.map(|level| specimen.at(level));
        let futures = futures(specimen.species, None, Some(ivs));
        let is_shadow = specimen.marks().any(|mark| mark == Mark::Shadow);
        let (mut rows, mut over_limit) = (Vec::new(), Vec::new());
        for league in League::ALL {
            for &evolution in &futures {
                let Some(standing) = league.standing(evolution.into, ivs, bounds) else { continue };
                let cost =
                    pokemon.as_ref().and_then(|it| Cost::to_reach(it, &evolution, standing.level));
                let is_over = level.is_some_and(|level| league.is_outgrown(&standing, level));
                let place = league.entry_of(evolution.into, is_shadow).map(LeagueEntry::place);
                let row = RankRow { league, place, evolution, standing, cost };
                if is_over { over_limit.push(row) } else { rows.push(row) }
            }
        }
        Ok(Ranks { asked: self, rows, over_limit })
    }
}

struct Ranks {
    asked: Rank,
    rows: Vec<RankRow>,
    over_limit: Vec<RankRow>,
}

struct RankRow {
    league: League,
    /// In the league's table, if it is in one.
    place: Option<u16>,
    evolution: Evolution,
    standing: Standing,
    cost: Option<Cost>,
}

impl RankRow {
    fn is_weak(&self) -> bool {
        self.standing.cp < self.league.useful_cp()
    }

    fn cells(&self) -> Vec<Cell> {
        let Self { league, place, evolution, standing, cost } = self;
        let needs = evolution.needs.map(|gender| format!("if {}", gender.name()));
        let notes: Vec<&str> =
            [needs.as_deref(), self.is_weak().then_some("weak")].into_iter().flatten().collect();
        let figures = [
            Cell::plain(league.title()),
            Cell::styled(Style::Name, evolution.into.name()),
            Cell::maybe(*place),
            Cell::plain(standing.rank),
            percent_cell(standing),
            Cell::plain(standing.level),
            Cell::plain(standing.cp),
        ];
        let notes = Cell::styled(Style::Aside, notes.join(", "));
        figures.into_iter().chain(cost_cells(*cost)).chain([notes]).collect()
    }

    fn json(&self) -> Value {
        let Self { league, place, evolution, standing, cost } = self;
        let rank = json!({
            "name": evolution.into.name(),
            "league": league.name(),
            "place": place,
            "rank": standing.rank,
            "percent": percent_json(standing),
            "level": number::to_json(standing.level.get()),
            "cp": standing.cp,
        });
        if cost.is_some() { merged(rank, cost_json(*cost)) } else { rank }
    }
}

impl Ranks {
    /// As in `Little as Ivysaur or Venusaur; Great as Venusaur`.
    fn left_out(&self) -> String {
        let in_league = |rows: &[RankRow]| {
            let names: Vec<&str> = rows.iter().map(|row| row.evolution.into.name()).collect();
            format!("{} as {}", rows[0].league.title(), either(&names))
        };
        let leagues = self.over_limit.chunk_by(|a, b| a.league == b.league);
        leagues.map(in_league).collect::<Vec<_>>().join("; ")
    }

    fn assumed(&self) -> String {
        let Bounds { cap, floor } = self.asked.bounds;
        let mut text = format!("Compared with IVs of {floor} to 15, up to level {cap}");
        text += if cap > HIGHEST_POWERED { " (over 50 only as best buddy). " } else { ". " };
        text += RANK_CAVEAT;
        if self.rows.iter().any(|row| row.place.is_some()) {
            text = format!("{text} {PLACE_MEANING}");
        }
        if self.rows.iter().any(RankRow::is_weak) {
            text += " Weak: it stays below 90% of the limit, or CP 3000 in Master.";
        }
        text
    }
}

impl Answer for Ranks {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Rank { specimen, ivs, level, .. } = &self.asked;
        let now =
            level.map(|level| format!(", level {level}, CP {}", specimen.stats.cp(level, *ivs)));
        let heading = format!("{specimen} {}{}:", Ivs::Exact(*ivs), now.unwrap_or_default());
        canvas.paragraph(Style::Plain, &heading);
        let figures = [
            Column::number("Place"),
            Column::number("Rank"),
            Column::number("%").optional(1),
            Column::number("To level"),
            Column::number("To CP"),
        ];
        let columns: Vec<Column> = (["League", "As"].map(Column::text).into_iter())
            .chain(figures)
            .chain(COST_COLUMNS)
            .chain([Column::text("Notes")])
            .collect();
        canvas.table(&columns, self.rows.iter().map(RankRow::cells));
        if !self.over_limit.is_empty() {
            canvas
                .paragraph(Style::Plain, &format!("Already over the limit: {}.", self.left_out()));
        }
        canvas.paragraph(Style::Aside, &self.assumed());
    }

    fn json(&self) -> Value {
        let place = |row: &RankRow| {
            let (name, league) = (row.evolution.into.name(), row.league.name());
            json!({ "name": name, "league": league })
        };
        let mut answer =
            json!({ "name": self.asked.specimen.species.name(), "iv": self.asked.ivs });
        answer["ranks"] = list(&self.rows, RankRow::json);
        answer["over_limit"] = list(&self.over_limit, place);
        answer
    }
}
