//! `league LEAGUE team`: which three to bring.

use serde_json::{Value, json};

use super::roster::{LeagueRoster, ListRoster, title};
use super::row::draw_rows;
use super::species::entry_name;
use crate::answer::{Answer, Canvas, Rows, Style, list, merged};
use crate::commands::context::{Context, RunResult};
use crate::commands::go::figures::PLACE_MEANING;
use crate::commands::{Command, Needs};
use crate::game::catalog::{LeagueEntry, LeagueTable};
use crate::game::pokemon::{Ivs, Pokemon};
use crate::game::rules::ranking::{BestTeam, TEAM_POOL, best_team};
use crate::text::number;

/// A member's foes beyond so many are only counted.
const FOES_NAMED: usize = 6;

#[derive(Clone)]
pub(super) struct PickTeam(pub(super) LeagueTable, pub(super) ListRoster);

pub(super) struct PickedTeam {
    /// Its rows are the members, and none if there is no team.
    roster: LeagueRoster,
    /// How many rows there were to pick from.
    offered: usize,
    team: Option<BestTeam>,
}

impl Command for PickTeam {
    type Answer = PickedTeam;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<PickedTeam> {
        let Self(table, request) = self;
        let mut roster = request.roster(context)?;
        let rows =
            roster.rows.iter().take(request.filter.limit.unwrap_or(TEAM_POOL).min(TEAM_POOL));
        let offered: Vec<_> = rows
            .map_while(|row| row.prospect.entry.zip(row.pokemon.details.ivs.and_then(Ivs::values)))
            .collect();
        let team = best_team(table, &offered);
        let is_member =
            |index| team.iter().flat_map(|team| &team.members).any(|it| it.index == index);
        let rows = std::mem::take(&mut roster.rows).into_iter().enumerate();
        roster.rows = rows.filter(|&(index, _)| is_member(index)).map(|(_, row)| row).collect();
        Ok(PickedTeam { roster, offered: offered.len(), team })
    }
}

fn names(entries: &[LeagueEntry]) -> Vec<String> {
    entries.iter().copied().map(entry_name).collect()
}

impl Answer for PickedTeam {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { roster, offered, team } = self;
        canvas.paragraph(Style::Plain, &format!("Your best three for {}:", title(roster.league)));
        draw_rows(canvas, &roster.rows);
        let Some(BestTeam { members, score, unbeaten }) = team else {
            if *offered > 0 {
                let why = "A team takes three different species, and fewer of yours can enter.";
                canvas.paragraph(Style::Plain, why);
            }
            return roster.account(canvas);
        };
        canvas.end_line();
        for (member, row) in members.iter().zip(&roster.rows) {
            let mut foes = names(&member.answers);
            let more = foes.drain(FOES_NAMED.min(foes.len())..).count();
            let name = row.prospect.entry.map_or_else(|| row.name(), entry_name);
            let role = match (foes.join(", "), more) {
                (none, _) if none.is_empty() => {
                    format!("{name} beats none of them better than the other two.")
                }
                (foes, 0) => format!("{name} is there for {foes}."),
                (foes, more) => format!("{name} is there for {foes} and {more} more."),
            };
            canvas.paragraph(Style::Plain, &role);
        }
        match names(unbeaten).join(", ") {
            none if none.is_empty() => {
                canvas.paragraph(
                    Style::Plain,
                    &format!("Together they beat all of the first {TEAM_POOL} places."),
                );
            }
            foes => canvas.paragraph(Style::Warning, &format!("None of the three beats {foes}.")),
        }
        let method = format!(
            "Picked from your best {offered} against the first {TEAM_POOL} places, with a score of \
             {score:.1} where 500 is even. {PLACE_MEANING} Shared shields and cost play no part; a \
             term such as `dust<50000` sets a budget for each."
        );
        canvas.prose(0, Style::Aside, &method);
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.roster.own_pokemon()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        let members = self.team.as_ref().map_or(&[][..], |team| &team.members);
        let rows = self.roster.rows.iter().zip(members);
        let rows = rows
            .map(|(row, member)| merged(row.json(), json!({ "beats": names(&member.answers) })));
        Some(Rows::new("team", rows))
    }

    fn json(&self) -> Value {
        let team = self.team.as_ref();
        json!({
            "league": self.roster.league.name(),
            "score": team.map(|team| number::to_json(team.score)),
            "unbeaten": team.map(|team| list(&team.unbeaten, |&foe| entry_name(foe).into())),
        })
    }
}
