//! `league`.

use serde_json::{Value, json};

use super::figures::{
    COST_COLUMNS, RANK_CAVEAT, cost_cells, cost_json, none_to, percent_cell, percent_json,
};
use crate::answer::{Answer, Canvas, Cell, Column, Rows, Style, list, merged};
use crate::collection::attribute;
use crate::commands::context::{Context, RunResult, check_interrupt, sort};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::catalog::Species;
use crate::game::pokemon::{LevelRange, Mark, Pokemon};
use crate::game::rules::go::{
    Cost, League, Prospect, RankingError, best_prospect, possible_levels,
};
use crate::syntax::arguments::filter::filter;
use crate::syntax::combinators::choice;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "league",
    forms: &["little|great|ultra|master [FILTER]"],
    summary: "your best IVs for a league",
    about: "Lists your own Pokémon with exact IVs, best rank first, with the level to power each \
            up to and the cost. Each counts as its best ranked evolution that reaches 90% of the \
            limit (CP 3000 in Master) and is not over it already. It shows 20 unless the filter \
            has a `limit:`.",
    example: &[
        "add Marill level 12 iv 0/15/15",
        "add Skarmory level 20 iv 13/15/15",
        "league great",
    ],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

const ROWS: usize = 20;

#[derive(Clone)]
struct BestForLeague {
    league: League,
    filter: Filter,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, league) = choice("a league", "league", &League::NAMES, &League::ALL)(input)?;
    let (rest, filter) = filter(rest, Scope::Collection, names)?;
    Ok((rest, BestForLeague { league, filter }.into()))
}

impl Command for BestForLeague {
    type Answer = LeagueRoster;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<LeagueRoster> {
        let Self { league, filter } = self;
        let (mut best, mut unranked) = (Vec::new(), Vec::new());
        let everyone = filter.terms_alone();
        for entry in context.select_entries(&everyone)? {
            check_interrupt()?;
            match best_prospect(&entry.pokemon, league) {
                Ok(prospect) => best.push(Entrant::new(entry.pokemon, prospect)),
                Err(reason) => unranked.push(reason),
            }
        }
        let ranked = best.len();
        best.sort_by_key(|it| (it.prospect.standing.rank, it.cost.map_or(u32::MAX, |it| it.dust)));
        best.truncate(filter.limit.unwrap_or(ROWS));
        sort(&mut best, &filter.sort, |entrant| &entrant.pokemon);
        Ok(LeagueRoster { league, is_filtered: !filter.terms.is_empty(), best, ranked, unranked })
    }
}

struct Entrant {
    pokemon: Pokemon,
    prospect: Prospect,
    /// `None` if its level is unknown.
    cost: Option<Cost>,
}

impl Entrant {
    fn new(pokemon: Pokemon, prospect: Prospect) -> Self {
        let cost = Cost::to_reach(&pokemon, &prospect.evolution, prospect.standing.level);
        Self { pokemon, prospect, cost }
    }

    fn doubts(&self) -> impl Iterator<Item = Doubt> {
        let evolution = &self.prospect.evolution;
        let levels = possible_levels(&self.pokemon);
        let doubts = [
            (Doubt::NoLevel, levels.is_none()),
            (Doubt::LevelRange, levels.and_then(LevelRange::max_if_unsure).is_some()),
            (Doubt::Gender, evolution.needs.is_some() && self.pokemon.gender().is_none()),
            (Doubt::Mega, evolution.into.is_mega()),
        ];
        doubts.into_iter().filter_map(|(doubt, holds)| holds.then_some(doubt))
    }

    fn cells(&self) -> Vec<Cell> {
        let Self { pokemon, prospect: Prospect { evolution, standing }, cost } = self;
        let shadow = if pokemon.is(Mark::Shadow) { "Shadow " } else { "" };
        let signs: String = self.doubts().map(|doubt| doubt.legend().0).collect();
        let stays = Species::exactly_behind(pokemon) == Some(evolution.into);
        let figures = [
            Cell::plain(standing.rank),
            Cell::styled(Style::Name, format_args!("{shadow}{}{signs}", pokemon.name())),
            Cell::maybe(pokemon.cp()),
            Cell::maybe(pokemon.details.ivs),
            Cell::maybe((!stays).then(|| evolution.into.name())),
            percent_cell(standing),
            Cell::plain(standing.level),
            Cell::plain(standing.cp),
        ];
        figures.into_iter().chain(cost_cells(*cost)).collect()
    }

    fn json(&self) -> Value {
        let Prospect { evolution, standing } = &self.prospect;
        let place = json!({
            "as": evolution.into.name(),
            "rank": standing.rank,
            "percent": percent_json(standing),
            "target_level": number::to_json(standing.level.get()),
            "target_cp": standing.cp,
            "doubts": list(self.doubts(), |doubt| doubt.key().into()),
        });
        merged(merged(attribute::to_json(&self.pokemon), place), cost_json(self.cost))
    }
}

/// What may make a row wrong.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Doubt {
    NoLevel,
    LevelRange,
    Gender,
    Mega,
}

impl Doubt {
    const ALL: [Self; 4] = [Self::NoLevel, Self::LevelRange, Self::Gender, Self::Mega];

    fn key(self) -> &'static str {
        match self {
            Self::NoLevel => "no_level",
            Self::LevelRange => "level_range",
            Self::Gender => "gender",
            Self::Mega => "mega",
        }
    }

    /// The sign after a name, and what it means.
    fn legend(self) -> (char, &'static str) {
        match self {
            Self::NoLevel => ('?', "Its level is unknown: no cost, and it may be past the target."),
            Self::LevelRange => ('~', "Its level is a range, and is taken as the lowest."),
            Self::Gender => ('^', "That evolution needs one gender, and its own is unknown."),
            Self::Mega => ('+', "A Mega or Primal form, which only special cups allow."),
        }
    }
}

struct LeagueRoster {
    league: League,
    is_filtered: bool,
    best: Vec<Entrant>,
    /// How many have a rank, shown or not.
    ranked: usize,
    unranked: Vec<RankingError>,
}

impl LeagueRoster {
    fn count(&self, reason: RankingError) -> usize {
        self.unranked.iter().filter(|&&it| it == reason).count()
    }

    /// As in `2 without exact IVs, 1 already over the limit`.
    fn left_out(&self) -> String {
        let weak = format!("that cannot reach CP {}", self.league.useful_cp());
        let reasons = [
            (RankingError::InexactIvs, "without exact IVs"),
            (RankingError::OverLimit, "already over the limit"),
            (RankingError::TooWeak, &weak),
            (RankingError::NoGoStats, "with no GO stats"),
        ];
        let counts = reasons.into_iter().map(|(reason, words)| (self.count(reason), words));
        let parts = counts.filter(|&(count, _)| count > 0).map(|(n, words)| format!("{n} {words}"));
        parts.collect::<Vec<_>>().join(", ")
    }

    fn why_none(&self) -> String {
        if self.unranked.is_empty() {
            none_to("rank", self.is_filtered)
        } else {
            format!("None can be ranked: {}.", self.left_out())
        }
    }
}

impl Answer for LeagueRoster {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { league, best, ranked, unranked, .. } = self;
        let limit = league.cp_limit().map_or("no CP limit".into(), |cp| format!("up to CP {cp}"));
        canvas.paragraph(Style::Plain, &format!("{} League, {limit}:", league.title()));
        let figures = [
            Column::number("Rank"),
            Column::text("Name"),
            Column::number("CP"),
            Column::number("IVs").optional(2),
            Column::text("As"),
            Column::number("%").optional(1),
            Column::number("To level"),
            Column::number("To CP"),
        ];
        canvas.table(&[&figures[..], &COST_COLUMNS].concat(), best.iter().map(Entrant::cells));
        for doubt in Doubt::ALL {
            if best.iter().flat_map(Entrant::doubts).any(|it| it == doubt) {
                let (sign, meaning) = doubt.legend();
                canvas.paragraph(Style::Aside, &format!("{sign} {meaning}"));
            }
        }
        if *ranked == 0 {
            return canvas.paragraph(Style::Plain, &self.why_none());
        }
        if best.len() < *ranked {
            let shown = format!("The best {} of {ranked}; `limit:N` shows more.", best.len());
            canvas.paragraph(Style::Aside, &shown);
        }
        if !unranked.is_empty() {
            canvas.paragraph(Style::Aside, &format!("Left out: {}.", self.left_out()));
        }
        let assumed = format!("{RANK_CAVEAT} Levels go up to 50, and costs include evolving.");
        canvas.paragraph(Style::Aside, &assumed);
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.best.iter().map(|entrant| &entrant.pokemon).collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        Some(Rows::new("pokemon", self.best.iter().map(Entrant::json)))
    }

    fn json(&self) -> Value {
        json!({
            "league": self.league.name(),
            "ranked": self.ranked,
            "inexact_ivs": self.count(RankingError::InexactIvs),
            "over_limit": self.count(RankingError::OverLimit),
            "too_weak": self.count(RankingError::TooWeak),
            "no_go_stats": self.count(RankingError::NoGoStats),
        })
    }
}
