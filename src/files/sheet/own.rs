//! The table that `export` writes. Its text is taken as it stands, since any name may be meant.

use std::io::{self, Write};

use serde_json::Value;

use crate::collection::attribute::{self, FileRow, NAME, RowResult, TYPE_1, TYPE_2};
use crate::game::pokemon::{Pokemon, Text, Type, Types};
use crate::text::guarded;

pub(in crate::files) fn pokemon(row: &FileRow<'_>) -> RowResult<Pokemon> {
    let types = types(row.text(&TYPE_1), row.text(&TYPE_2))?;
    let pokemon = attribute::pokemon_in(row, row.text(&NAME), types)?;
    Ok(Pokemon { details: attribute::details_in(row)?, ..pokemon })
}

/// `second` is empty for a Pokémon of one type.
pub(super) fn types(first: &str, second: &str) -> RowResult<Types> {
    let kind = |text: &str| {
        text.parse::<Type>().map_err(|invalid| format!("a type is not valid: {invalid}"))
    };
    let second = Some(second).filter(|text| !text.is_empty()).map(kind).transpose()?;
    Ok(Types::new(kind(first)?, second))
}

pub(in crate::files) fn write(out: &mut dyn Write, pokemon: &[Pokemon]) -> io::Result<()> {
    // Without the mark, Excel takes UTF-8 for the local code page. Plain ASCII is better off
    // without.
    if pokemon.iter().any(|pokemon| {
        let mut texts = Text::ALL.into_iter().filter_map(|slot| pokemon.details.texts.get(slot));
        !pokemon.name().is_ascii()
            || texts.any(|text| !text.is_ascii())
            || pokemon.types.iter().any(|kind| !kind.name().is_ascii())
    }) {
        out.write_all("\u{FEFF}".as_bytes())?;
    }
    let text = |value: Value| match value {
        Value::Null => String::new(),
        Value::String(text) => guarded(&text).into_owned(),
        other => other.to_string(),
    };
    let mut writer = csv::Writer::from_writer(out);
    writer.write_record(attribute::exported_fields().map(|field| field.key))?;
    for pokemon in pokemon {
        let values = attribute::fields().filter_map(|field| Some(field.value?(pokemon)));
        writer.write_record(values.map(text))?;
    }
    writer.flush()
}
