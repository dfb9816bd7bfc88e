//! One of the user's Pokémon, with what it must become for a league.

use serde_json::{Value, json};

use crate::answer::{Canvas, Cell, Column, Style, list, merged};
use crate::collection::attribute;
use crate::commands::go::figures::{
    COST_COLUMNS, cost_cells, cost_json, frustration, percent_cell, percent_json,
};
use crate::game::catalog::{GoMove, LeagueEntry, MoveSource, Species};
use crate::game::pokemon::{LevelRange, Mark, Pokemon};
use crate::game::rules::go::raid::meanings;
use crate::game::rules::go::{Cost, Prospect, possible_levels};
use crate::text::number;

const ELITE_LEGEND: &str = "* That move takes an Elite TM or an event.";

pub(super) struct RosterRow {
    pub(super) pokemon: Pokemon,
    pub(super) prospect: Prospect,
    /// `None` if its level is unknown.
    pub(super) cost: Option<Cost>,
}

impl RosterRow {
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

    fn stays(&self) -> bool {
        Species::exactly_behind(&self.pokemon) == Some(self.prospect.evolution.into)
    }

    fn moveset(&self) -> impl Iterator<Item = GoMove> {
        self.prospect.entry.into_iter().flat_map(LeagueEntry::moves)
    }

    /// Those of its moveset that it is not known to have. Evolving draws all of its moves anew.
    fn to_teach(&self) -> impl Iterator<Item = GoMove> {
        let texts = self.pokemon.fast_move().into_iter().chain(self.pokemon.charged_moves());
        let held = texts.flat_map(|text| meanings(text, self.prospect.evolution.into));
        let held: Vec<GoMove> = held.filter(|_| self.stays()).collect();
        self.moveset().filter(move |known| !held.contains(known))
    }

    /// As in `Teach Ice Beam; keep Bubble, Hydro Pump.`
    fn lessons(&self) -> String {
        let new: Vec<GoMove> = self.to_teach().collect();
        let kept: Vec<&str> =
            self.moveset().filter(|it| !new.contains(it)).map(GoMove::name).collect();
        let lessons = match (move_names(self.prospect.evolution.into, new), kept.join(", ")) {
            (new, kept) if new.is_empty() && kept.is_empty() => new,
            (new, kept) if new.is_empty() => format!("Keep {kept}."),
            (new, kept) if kept.is_empty() => format!("Teach {new}."),
            (new, kept) => format!("Teach {new}; keep {kept}."),
        };
        match frustration(&self.pokemon).filter(|_| !lessons.is_empty()) {
            Some(warning) => format!("{lessons} {warning}"),
            None => lessons,
        }
    }

    /// Its name, as a shadow if it is one.
    pub(super) fn name(&self) -> String {
        let shadow = if self.pokemon.is(Mark::Shadow) { "Shadow " } else { "" };
        format!("{shadow}{}", self.pokemon.name())
    }

    fn cells(&self) -> Vec<Cell> {
        let Self { pokemon, prospect: Prospect { evolution, standing, entry }, cost } = self;
        let signs: String = self.doubts().map(|doubt| doubt.legend().0).collect();
        let figures = [
            Cell::maybe(entry.map(LeagueEntry::place)),
            Cell::styled(Style::Name, format_args!("{}{signs}", self.name())),
            Cell::maybe(pokemon.cp()),
            Cell::maybe(pokemon.details.ivs),
            Cell::maybe((!self.stays()).then(|| evolution.into.name())),
            Cell::plain(standing.rank),
            percent_cell(standing),
            Cell::plain(standing.level),
            Cell::plain(standing.cp),
        ];
        figures.into_iter().chain(cost_cells(*cost)).chain([Cell::plain(self.lessons())]).collect()
    }

    pub(super) fn json(&self) -> Value {
        let Prospect { evolution, standing, entry } = &self.prospect;
        let prospect = json!({
            "as": evolution.into.name(),
            "place": entry.map(LeagueEntry::place),
            "moveset": entry.map(|entry| list(entry.moves(), |known| known.name().into())),
            "teach": list(self.to_teach(), |known| known.name().into()),
            "rank": standing.rank,
            "percent": percent_json(standing),
            "target_level": number::to_json(standing.level.get()),
            "target_cp": standing.cp,
            "doubts": list(self.doubts(), |doubt| doubt.key().into()),
        });
        merged(merged(attribute::to_json(&self.pokemon), prospect), cost_json(self.cost))
    }
}

/// Draws `rows`, and what their signs mean.
pub(super) fn draw_rows(canvas: &mut Canvas<'_>, rows: &[RosterRow]) {
    let figures = [
        Column::number("Place"),
        Column::text("Name"),
        Column::number("CP"),
        Column::number("IVs").optional(4),
        Column::text("As"),
        Column::number("Rank").optional(3),
        Column::number("%").optional(1),
        Column::number("To level"),
        Column::number("To CP").optional(2),
    ];
    let columns = [&figures[..], &COST_COLUMNS, &[Column::below("Moves")]].concat();
    canvas.table(&columns, rows.iter().map(RosterRow::cells));
    for doubt in Doubt::ALL {
        if rows.iter().flat_map(RosterRow::doubts).any(|it| it == doubt) {
            let (sign, meaning) = doubt.legend();
            canvas.paragraph(Style::Aside, &format!("{sign} {meaning}"));
        }
    }
    let lessons = |row: &RosterRow| (row.prospect.evolution.into, row.to_teach().collect());
    explain_elite_moves(canvas, rows.iter().map(lessons));
}

fn is_elite(species: Species, wanted: GoMove) -> bool {
    let is_rare = |source| matches!(source, MoveSource::Elite | MoveSource::Event);
    species.go_moves().any(|(known, source)| known == wanted && is_rare(source))
}

/// With commas between them, and a star after each that `species` cannot get by an ordinary TM.
pub(super) fn move_names(species: Species, moves: impl IntoIterator<Item = GoMove>) -> String {
    let name = |known: GoMove| {
        format!("{}{}", known.name(), if is_elite(species, known) { "*" } else { "" })
    };
    moves.into_iter().map(name).collect::<Vec<_>>().join(", ")
}

/// Says what the star of [`move_names`] means, if any of these moves has one.
pub(super) fn explain_elite_moves(
    canvas: &mut Canvas<'_>,
    mut shown: impl Iterator<Item = (Species, Vec<GoMove>)>,
) {
    if shown.any(|(species, moves)| moves.into_iter().any(|known| is_elite(species, known))) {
        canvas.paragraph(Style::Aside, ELITE_LEGEND);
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
