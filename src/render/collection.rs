//! Answers about the collection, and lists of Pokémon.

use super::table::{self, Cell, Column};
use super::{Canvas, Style};
use crate::catalog::Species;
use crate::interpreter::reply::ImportSummary;
use crate::pokemon::{Ivs, Mark, Name, Pokemon};
use crate::syntax::print::{Part, Record};

/// The columns of [`record_cells`].
const RECORD_COLUMNS: [Column; 9] = [
    Column::text("Name"),
    Column::text("Types").optional(4),
    Column::number("Total").optional(2),
    Column::number("HP").optional(1),
    Column::number("Atk").optional(1),
    Column::number("Def").optional(1),
    Column::number("SpA").optional(1),
    Column::number("SpD").optional(1),
    Column::number("Spe").optional(1),
];
const DETAIL_COLUMNS: [Column; 5] = [
    Column::number("Level"),
    Column::number("CP"),
    Column::number("IVs").optional(3),
    Column::number("IV%"),
    Column::text("Notes"),
];

#[inline]
pub(super) fn added(canvas: &mut Canvas<'_>, name: &Name, total: u32, is_new: bool) {
    if is_new {
        canvas
            .text("Added ")
            .put(Style::Name, name.as_str())
            .text(" (total ")
            .number(total)
            .text(").\n");
    } else {
        canvas.text("Already have this ").put(Style::Name, name.as_str()).text(".\n");
    }
}

#[inline]
pub(super) fn record(canvas: &mut Canvas<'_>, record: &Record) {
    record.write(|part, text| {
        match part {
            Part::Name => canvas.put(Style::Name, text),
            Part::Type(kind) => canvas.put(Style::of_type(kind), text),
            Part::Plain => canvas.text(text),
        };
    });
    canvas.end_line();
}

pub(super) fn no_such_pokemon(canvas: &mut Canvas<'_>, name: &str, exactly: bool) {
    canvas.text(if exactly { "No such " } else { "No " }).text(name).text(" in the Pokedex.\n");
}

pub(super) fn dex(canvas: &mut Canvas<'_>, pokemon: &[Pokemon], out_of: usize) {
    individuals(canvas, pokemon);
    let summary = match pokemon.len() {
        0 if out_of == 0 => "The Pokedex is empty.".to_owned(),
        shown if shown == out_of => format!("{shown} Pokémon."),
        shown => format!("{shown} of {out_of} Pokémon."),
    };
    canvas.text(&summary).end_line();
}

pub(super) fn released(canvas: &mut Canvas<'_>, pokemon: &[Pokemon]) {
    individuals(canvas, pokemon);
    canvas.text("Released ").number(pokemon.len()).text(if pokemon.is_empty() {
        ": none match.\n"
    } else {
        "; `undo` takes that back.\n"
    });
}

pub(super) fn undone(canvas: &mut Canvas<'_>, restored: usize, removed: usize) {
    let summary = match (restored, removed) {
        (0, 0) => "Nothing to undo.".to_owned(),
        (_, 0) => format!("Undone: brought back {restored}."),
        (0, _) => format!("Undone: took out {removed}."),
        _ => format!("Undone: brought back {restored}, took out {removed}."),
    };
    canvas.text(&summary).end_line();
}

pub(super) fn imported(canvas: &mut Canvas<'_>, summary: &ImportSummary) {
    if let Some(dropped) = summary.dropped {
        canvas.text("Dropped ").number(dropped).text(" from earlier GO imports.\n");
    }
    if summary.earlier_scans > 0 {
        let scans =
            if summary.earlier_scans == 1 { " earlier scan.\n" } else { " earlier scans.\n" };
        canvas.text("Left out ").number(summary.earlier_scans).text(scans);
    }
    canvas.text("Added ").number(summary.added).text(", already had ").number(summary.duplicates);
    if summary.skipped > 0 {
        canvas.text(", skipped ").number(summary.skipped);
    }
    canvas.text(".\n");
}

pub(super) fn found(canvas: &mut Canvas<'_>, species: &[Species]) {
    let columns: Vec<Column> = std::iter::once(Column::number("#")).chain(RECORD_COLUMNS).collect();
    let row = |species: &Species| {
        std::iter::once(Cell::plain(species.number()))
            .chain(record_cells(&species.pokemon()))
            .collect()
    };
    table::draw(canvas, &columns, species.iter().map(row));
    canvas.number(species.len()).text(" found.\n");
}

fn individuals(canvas: &mut Canvas<'_>, pokemon: &[Pokemon]) {
    let row = |pokemon: &Pokemon| record_cells(pokemon).chain(detail_cells(pokemon)).collect();
    table::draw(canvas, &[&RECORD_COLUMNS[..], &DETAIL_COLUMNS].concat(), pokemon.iter().map(row));
}

fn record_cells(pokemon: &Pokemon) -> impl Iterator<Item = Cell> + use<> {
    let head = [
        Cell::styled(Style::Name, pokemon.name()),
        Cell::Types(pokemon.types.clone()),
        Cell::plain(pokemon.total),
    ];
    head.into_iter().chain(pokemon.stats.to_array().map(Cell::plain))
}

fn detail_cells(pokemon: &Pokemon) -> [Cell; 5] {
    let details = pokemon.details;
    let percent =
        |ivs: Ivs| format!("{}{:.1}", if ivs.values().is_some() { "" } else { "~" }, ivs.percent());
    // Whether it was scanned matters to `import`, and would only be noise on every row here.
    let marks = details
        .marks
        .iter()
        .filter(|&mark| mark != Mark::Scanned)
        .map(|mark| mark.name().to_owned());
    let copy = (details.copy.get() > 1).then(|| format!("copy {}", details.copy));
    [
        Cell::maybe(details.level),
        Cell::maybe(details.cp),
        Cell::maybe(details.ivs.filter(|ivs| ivs.values().is_some())),
        Cell::maybe(details.ivs.map(percent)),
        Cell::plain(marks.chain(copy).collect::<Vec<_>>().join(" ")),
    ]
}
