//! The table that `export` writes. Its text is taken as it stands, since any name may be meant.

use std::borrow::Cow;
use std::io::{self, Write};

use serde_json::Value;

use super::row::Read;
use super::{Column, Row};
use crate::files::json::number;
use crate::pokemon::{Ivs, LevelRange, Mark, Pokemon, Type, Types};

#[rustfmt::skip]
pub(in crate::files) const COLUMNS: [Column; 23] = [
    Column::Name, Column::Type1, Column::Type2, Column::Total,
    Column::Stat(0), Column::Stat(1), Column::Stat(2), Column::Stat(3), Column::Stat(4), Column::Stat(5),
    Column::Level, Column::LevelMax, Column::Cp, Column::Iv(0), Column::Iv(1), Column::Iv(2), Column::IvPercent,
    Column::Mark(Mark::Shadow), Column::Mark(Mark::Purified), Column::Mark(Mark::Lucky),
    Column::Mark(Mark::Caught), Column::Mark(Mark::Scanned), Column::Copy,
];

/// Each column's value; null where it is unknown.
pub(in crate::files) fn cells(pokemon: &Pokemon) -> impl Iterator<Item = (Column, Value)> {
    let details = pokemon.details;
    let value = move |column| match column {
        Column::Name => pokemon.name().into(),
        Column::Type1 => pokemon.types.first().name().into(),
        Column::Type2 => pokemon.types.second().map(Type::name).into(),
        Column::Total => pokemon.total.into(),
        Column::Stat(index) => pokemon.stats.to_array()[index].into(),
        Column::Level => pokemon.level().map(|level| number(level.get())).into(),
        Column::LevelMax => details
            .level
            .and_then(LevelRange::max_if_unsure)
            .map(|level| number(level.get()))
            .into(),
        Column::Cp => details.cp.into(),
        Column::Iv(index) => details.ivs.and_then(Ivs::values).map(|values| values[index]).into(),
        Column::IvPercent => details.ivs.map(|ivs| number(ivs.percent())).into(),
        Column::Mark(mark) => pokemon.is(mark).into(),
        Column::Copy => details.copy.get().into(),
        _ => Value::Null,
    };
    COLUMNS.into_iter().map(move |column| (column, value(column)))
}

pub(in crate::files) fn pokemon(row: &Row<'_>) -> Read<Pokemon> {
    let kind = |text: &str| {
        text.parse::<Type>().map_err(|invalid| format!("a type is not valid: {invalid}"))
    };
    let second =
        Some(row.text(Column::Type2)).filter(|text| !text.is_empty()).map(kind).transpose()?;
    let pokemon =
        row.pokemon(row.text(Column::Name), Types::new(kind(row.text(Column::Type1))?, second))?;
    Ok(Pokemon { details: row.details()?, ..pokemon })
}

pub(in crate::files) fn write(out: &mut dyn Write, pokemon: &[Pokemon]) -> io::Result<()> {
    // Without the mark, Excel takes UTF-8 for the local code page. Plain ASCII is better off without.
    if pokemon.iter().any(|pokemon| {
        !pokemon.name().is_ascii() || pokemon.types.iter().any(|kind| !kind.name().is_ascii())
    }) {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    let text = |value: Value| match value {
        Value::Null => String::new(),
        Value::String(text) if needs_guard(&text) => format!("'{text}"),
        Value::String(text) => text,
        other => other.to_string(),
    };
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(COLUMNS.map(Column::key))?;
    for pokemon in pokemon {
        writer.write_record(cells(pokemon).map(|(_, value)| text(value)))?;
    }
    writer.flush()
}

/// Whether a spreadsheet would take `text` for a formula or a number, or `unguarded` would shorten it.
fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(|c: char| "=+-@".contains(c) || c.is_ascii_digit())
}

/// A cell without the apostrophe that kept it text.
pub(super) fn unguarded(cell: &str) -> Cow<'_, str> {
    cell.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(cell).into()
}
