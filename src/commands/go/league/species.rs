//! `league LEAGUE all`: the table of species.

use serde_json::{Value, json};

use super::figure::RowTest;
use super::roster::title;
use super::row::{explain_elite_moves, move_names};
use crate::answer::{Answer, Canvas, Cell, Column, Rows, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::go::figures::PLACE_MEANING;
use crate::commands::{Command, Needs};
use crate::game::catalog::{LeagueEntry, LeagueTable};
use crate::game::pokemon::{Ivs, Mark, Pokemon, Text};
use crate::game::rules::go::League;
use crate::syntax::Filter;
use crate::text::number;

#[derive(Clone)]
pub(super) struct ListSpecies {
    pub(super) table: LeagueTable,
    pub(super) filter: Filter,
    pub(super) tests: Vec<RowTest>,
}

pub(super) struct SpeciesPlaces {
    table: LeagueTable,
    entries: Vec<LeagueEntry>,
}

impl Command for ListSpecies {
    type Answer = SpeciesPlaces;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<SpeciesPlaces> {
        let Self { table, filter, tests } = self;
        let fitting =
            table.entries().filter(|&it| tests.iter().all(|test| test.holds(Some(it), None)));
        let entries =
            context.select_among(fitting.map(|entry| (entry, as_played(entry))), &filter)?;
        Ok(SpeciesPlaces { table, entries })
    }
}

/// The Pokémon that a filter sees for an entry.
fn as_played(entry: LeagueEntry) -> Pokemon {
    let mut pokemon = entry.species().pokemon();
    pokemon.details.marks.set(Mark::Shadow, entry.is_shadow());
    pokemon.details.ivs = Some(Ivs::Exact(entry.ivs()));
    for (slot, known) in
        [Text::Fast, Text::Charged, Text::SecondCharged].into_iter().zip(entry.moves())
    {
        pokemon.details.texts.set(slot, known.name());
    }
    pokemon
}

pub(super) fn entry_name(entry: LeagueEntry) -> String {
    format!("{}{}", if entry.is_shadow() { "Shadow " } else { "" }, entry.species().name())
}

impl Answer for SpeciesPlaces {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { table, entries } = self;
        canvas.paragraph(Style::Plain, &format!("{}:", title((*table).into())));
        let columns = [
            Column::number("Place"),
            Column::text("Name"),
            Column::number("Score"),
            Column::text("Moves"),
        ];
        let row = |&entry: &LeagueEntry| {
            vec![
                Cell::plain(entry.place()),
                Cell::styled(Style::Name, entry_name(entry)),
                Cell::plain(format_args!("{:.1}", entry.score())),
                Cell::plain(move_names(entry.species(), entry.moves())),
            ]
        };
        canvas.table(&columns, entries.iter().map(row));
        explain_elite_moves(canvas, entries.iter().map(|it| (it.species(), it.moves().collect())));
        let (shown, all) = (entries.len(), table.entries().len());
        let summary = format!("{shown} of {all}. {PLACE_MEANING} A score of 500 is even.");
        canvas.paragraph(Style::Aside, &summary);
    }

    fn rows(&self) -> Option<Rows<'_>> {
        let row = |entry: &LeagueEntry| {
            json!({
                "name": entry.species().name(),
                "shadow": entry.is_shadow(),
                "place": entry.place(),
                "score": number::to_json(entry.score()),
                "moveset": list(entry.moves(), |known| known.name().into()),
            })
        };
        Some(Rows::new("species", self.entries.iter().map(row)))
    }

    fn json(&self) -> Value {
        json!({ "league": League::from(self.table).name() })
    }
}
