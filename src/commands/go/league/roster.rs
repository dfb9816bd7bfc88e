//! `league LEAGUE`: whom to power up.

use serde_json::{Value, json};

use super::figure::RowTest;
use super::row::{RosterRow, draw_rows};
use crate::answer::{Answer, Canvas, Rows, Style};
use crate::collection::pokedex::Entry;
use crate::commands::context::{Context, RunResult, check_interrupt, sort};
use crate::commands::go::figures::{PLACE_MEANING, RANK_CAVEAT, none_to};
use crate::commands::{Command, Needs};
use crate::game::catalog::LeagueEntry;
use crate::game::pokemon::Pokemon;
use crate::game::rules::go::{
    Cost, League, Prospect, RankingError, best_prospect, placed_prospects,
};
use crate::store::FastMap;
use crate::syntax::Filter;

const ROWS: usize = 20;

#[derive(Clone)]
pub(super) struct ListRoster {
    pub(super) league: League,
    pub(super) filter: Filter,
    pub(super) tests: Vec<RowTest>,
}

pub(super) struct LeagueRoster {
    pub(super) league: League,
    is_filtered: bool,
    pub(super) rows: Vec<RosterRow>,
    /// How many rows there are, shown or not.
    ranked: usize,
    /// How many have no row since another of the user's is a better one of the same species.
    outdone: usize,
    unranked: Vec<RankingError>,
}

/// The order of rows: by place, then by IV rank, then by stardust.
fn merit(prospect: &Prospect, cost: Option<Cost>) -> (Option<u16>, u16, u32) {
    let dust = cost.map_or(u32::MAX, |cost| cost.dust);
    (prospect.entry.map(LeagueEntry::place), prospect.standing.rank, dust)
}

impl ListRoster {
    /// Every row, best first.
    pub(super) fn roster(&self, context: &mut Context) -> RunResult<LeagueRoster> {
        let (mut rows, mut unranked) = (Vec::new(), Vec::new());
        for Entry { pokemon, .. } in context.select_entries(&self.filter.terms_alone())? {
            check_interrupt()?;
            let prospects = match self.league.table() {
                Some(table) => placed_prospects(&pokemon, table, |_| true),
                None => best_prospect(&pokemon, self.league).map(|best| vec![best]),
            };
            match prospects {
                Ok(prospects) => rows.extend(self.best_row(pokemon, prospects)),
                Err(reason) => unranked.push(reason),
            }
        }
        rows.sort_by_key(|row| merit(&row.prospect, row.cost));
        let (count, mut taken) = (rows.len(), FastMap::new());
        rows.retain(|row| row.prospect.entry.is_none_or(|entry| taken.insert(entry, ()).is_none()));
        Ok(LeagueRoster {
            league: self.league,
            is_filtered: !self.filter.terms.is_empty() || !self.tests.is_empty(),
            ranked: rows.len(),
            outdone: count - rows.len(),
            rows,
            unranked,
        })
    }

    /// The terms about a row apply before the best is picked. So `dust<50000` finds the best that
    /// is that cheap, even where a dearer one of the same species is better.
    fn best_row(&self, pokemon: Pokemon, prospects: Vec<Prospect>) -> Option<RosterRow> {
        let with_cost =
            |it: Prospect| (Cost::to_reach(&pokemon, &it.evolution, it.standing.level), it);
        let fits =
            |(cost, it): &(_, Prospect)| self.tests.iter().all(|test| test.holds(it.entry, *cost));
        let fitting = prospects.into_iter().map(with_cost).filter(fits);
        let (cost, prospect) = fitting.min_by_key(|(cost, prospect)| merit(prospect, *cost))?;
        Some(RosterRow { pokemon, prospect, cost })
    }
}

impl Command for ListRoster {
    type Answer = LeagueRoster;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<LeagueRoster> {
        let mut roster = self.roster(context)?;
        roster.rows.truncate(self.filter.limit.unwrap_or(ROWS));
        sort(&mut roster.rows, &self.filter.sort, |row| &row.pokemon);
        Ok(roster)
    }
}

/// As in `Great League, up to CP 1500`.
pub(super) fn title(league: League) -> String {
    let limit = league.cp_limit().map_or("no CP limit".into(), |cp| format!("up to CP {cp}"));
    format!("{} League, {limit}", league.title())
}

impl LeagueRoster {
    fn count(&self, reason: RankingError) -> usize {
        self.unranked.iter().filter(|&&it| it == reason).count()
    }

    /// As in `2 without exact IVs, 1 already over the limit`.
    fn left_out(&self) -> String {
        let weak = format!("that cannot reach CP {}", self.league.useful_cp());
        let counts = [
            (self.outdone, "outdone by another of yours as the same species"),
            (self.count(RankingError::InexactIvs), "without exact IVs"),
            (self.count(RankingError::OverLimit), "already over the limit"),
            (self.count(RankingError::TooWeak), &weak),
            (self.count(RankingError::NoPlace), "not in the league's table"),
            (self.count(RankingError::NoGoStats), "with no GO stats"),
        ];
        let parts =
            counts.iter().filter(|it| it.0 > 0).map(|(count, words)| format!("{count} {words}"));
        parts.collect::<Vec<_>>().join(", ")
    }

    /// Says who has no row, and why.
    pub(super) fn account(&self, canvas: &mut Canvas<'_>) {
        match (self.ranked, self.left_out()) {
            (0, none) if none.is_empty() => {
                canvas.paragraph(Style::Plain, &none_to("rank", self.is_filtered))
            }
            (0, reasons) if self.is_filtered => {
                canvas.paragraph(
                    Style::Plain,
                    &format!("None that fits the filter can be ranked. Left out: {reasons}."),
                );
            }
            (0, reasons) => {
                canvas.paragraph(Style::Plain, &format!("None can be ranked: {reasons}."))
            }
            (_, none) if none.is_empty() => {}
            (_, reasons) => canvas.paragraph(Style::Aside, &format!("Left out: {reasons}.")),
        }
    }
}

impl Answer for LeagueRoster {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { league, rows, ranked, .. } = self;
        canvas.paragraph(Style::Plain, &format!("{}:", title(*league)));
        draw_rows(canvas, rows);
        if rows.len() < *ranked {
            let shown = format!("The best {} of {ranked}; `limit:N` shows more.", rows.len());
            canvas.paragraph(Style::Aside, &shown);
        }
        self.account(canvas);
        if *ranked == 0 {
            return;
        }
        let assumed = match league.table() {
            Some(_) => format!(
                "{PLACE_MEANING} {RANK_CAVEAT} Levels go up to 50, and costs include \
                 evolving but not moves. `league {} team` picks three.",
                league.name()
            ),
            None => format!("{RANK_CAVEAT} Levels go up to 50, and costs include evolving."),
        };
        canvas.prose(0, Style::Aside, &assumed);
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.rows.iter().map(|row| &row.pokemon).collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        Some(Rows::new("pokemon", self.rows.iter().map(RosterRow::json)))
    }

    fn json(&self) -> Value {
        json!({
            "league": self.league.name(),
            "ranked": self.ranked,
            "outdone": self.outdone,
            "inexact_ivs": self.count(RankingError::InexactIvs),
            "over_limit": self.count(RankingError::OverLimit),
            "too_weak": self.count(RankingError::TooWeak),
            "no_place": self.count(RankingError::NoPlace),
            "no_go_stats": self.count(RankingError::NoGoStats),
        })
    }
}
