//! The attributes that a species has: what every record starts with, and its place in the dex.

use super::entry::{Attribute, AttributeTerm, AttributeTest, FileField, Measure};
use super::row::{FileRow, RowResult, grouped, whole};
use crate::answer::{Cell, Column, Style};
use crate::game::catalog::Species;
use crate::game::pokemon::{MAX_TOTAL, Pokemon, Stats, Type, Types};
use crate::text::Shown;

#[rustfmt::skip]
pub(crate) static NAME: FileField = FileField::exported(
    "name",
    "Name",
    &["name", "pokemonname", "englishname", "nameen", "nameenglish", "pokemon", "species",
      "identifier"],
    |pokemon| pokemon.name().into(),
);

pub(super) static NAME_ATTRIBUTE: Attribute = Attribute {
    fields: &[&NAME],
    columns: &[(Column::text("Name"), |pokemon| Cell::styled(Style::Name, pokemon.name()))],
    ..Attribute::EMPTY
};

#[rustfmt::skip]
pub(crate) static TYPE_1: FileField = FileField::exported(
    "type1",
    "Type",
    &["type1", "types1", "primarytype", "typei", "typea", "firsttype", "typeone", "typeprimary",
      "type", "types", "typing", "element"],
    |pokemon| pokemon.types.first().name().into(),
);

#[rustfmt::skip]
pub(crate) static TYPE_2: FileField = FileField::exported(
    "type2",
    "type2",
    &["type2", "types2", "secondarytype", "typeii", "typeb", "secondtype", "typetwo",
      "typesecondary"],
    |pokemon| pokemon.types.second().map(Type::name).into(),
);

pub(super) static TYPES_ATTRIBUTE: Attribute = Attribute {
    fields: &[&TYPE_1, &TYPE_2],
    json_list: Some("types"),
    columns: &[(Column::text("Types").optional(7), |pokemon| Cell::Types(pokemon.types.clone()))],
    ..Attribute::EMPTY
};

pub(crate) static TOTAL: FileField = FileField::exported(
    "total",
    "Total",
    &["total", "bst", "totalpoints", "totalbase", "tot", "sum"],
    |pokemon| pokemon.total.into(),
);

/// In a record's order.
#[rustfmt::skip]
pub(crate) static STATS: [FileField; 6] = [
    stat_field::<0>(&["hp", "hitpoints", "healthpoints", "health"]),
    stat_field::<1>(&["attack", "atk", "att"]),
    stat_field::<2>(&["defense", "defence", "def"]),
    stat_field::<3>(&["spattack", "spatk", "specialattack", "specialatk", "spatt", "spa", "satk",
                      "spcatk"]),
    stat_field::<4>(&["spdefense", "spdefence", "spdef", "specialdefense", "specialdefence",
                      "specialdef", "sdef", "spcdef"]),
    stat_field::<5>(&["speed", "spe"]),
];

const STATS_MEANING: &str = "fields";

pub(super) static STATS_ATTRIBUTE: Attribute = Attribute {
    fields: &[&TOTAL, &STATS[0], &STATS[1], &STATS[2], &STATS[3], &STATS[4], &STATS[5]],
    columns: &[
        (Column::number("Total").optional(2), |pokemon| Cell::plain(pokemon.total)),
        (Column::number("HP").optional(1), stat_cell::<0>),
        (Column::number("Atk").optional(1), stat_cell::<1>),
        (Column::number("Def").optional(1), stat_cell::<2>),
        (Column::number("SpA").optional(1), stat_cell::<3>),
        (Column::number("SpD").optional(1), stat_cell::<4>),
        (Column::number("Spe").optional(1), stat_cell::<5>),
    ],
    terms: &[
        AttributeTerm::number("total", STATS_MEANING, |pokemon| Some(pokemon.total.into())),
        stat_term::<0>(),
        stat_term::<1>(),
        stat_term::<2>(),
        stat_term::<3>(),
        stat_term::<4>(),
        stat_term::<5>(),
    ],
    ..Attribute::EMPTY
};

const fn stat_field<const INDEX: usize>(headers: &'static [&'static str]) -> FileField {
    FileField::exported(Stats::KEYS[INDEX], Stats::LABELS[INDEX], headers, |pokemon| {
        pokemon.stats.to_array()[INDEX].into()
    })
}

const fn stat_term<const INDEX: usize>() -> AttributeTerm {
    AttributeTerm::number(Stats::KEYS[INDEX], STATS_MEANING, |pokemon| {
        Some(pokemon.stats.to_array()[INDEX].into())
    })
}

fn stat_cell<const INDEX: usize>(pokemon: &Pokemon) -> Cell {
    Cell::plain(pokemon.stats.to_array()[INDEX])
}

const DEX_MEANING: &str = "fields; also generation and dex number";

pub(super) static DEX_ATTRIBUTE: Attribute = Attribute {
    terms: &[
        AttributeTerm {
            key: "gen",
            meaning: DEX_MEANING,
            is_individual: false,
            test: AttributeTest::Number(Measure {
                of: |pokemon| Some(Species::behind(pokemon.name())?.generation().into()),
                bounds: Some(("generation", 1..=9)),
            }),
        },
        AttributeTerm::number("number", DEX_MEANING, |pokemon| {
            Some(Species::behind(pokemon.name())?.number().into())
        }),
    ],
    ..Attribute::EMPTY
};

/// A Pokémon with the stats of `row`, and its total or else their sum.
pub(crate) fn pokemon_in(row: &FileRow<'_>, name: &str, types: Types) -> RowResult<Pokemon> {
    let mut stats = [0; 6];
    for (stat, field) in stats.iter_mut().zip(&STATS) {
        refuse_ambiguous(row, field)?;
        *stat = row
            .whole(field, "a whole number from 0 to 65,535")?
            .ok_or_else(|| format!("{} is blank", field.label))?;
    }
    let pokemon = Pokemon::new(name, types, stats.into()).map_err(|invalid| invalid.to_string())?;
    // The sum settles whether `1.125` is a total with its thousands marked.
    if grouped(row.text(&TOTAL)) == Some(pokemon.total.into()) {
        return Ok(pokemon);
    }
    refuse_ambiguous(row, &TOTAL)?;
    let total = row.value(&TOTAL, "a whole number from 0 to 1,000,000", |text| {
        whole(text)?.try_into().ok().filter(|&total| total <= MAX_TOTAL)
    })?;
    Ok(Pokemon { total: total.unwrap_or(pokemon.total), ..pokemon })
}

/// Refuses `1.000`, which could mean either one or a thousand.
pub(super) fn refuse_ambiguous(row: &FileRow<'_>, field: &FileField) -> RowResult<()> {
    match grouped(row.text(field)) {
        Some(_) => Err(format!(
            "{} is {}, where the mark could be for decimals or for thousands",
            field.label,
            Shown::new(row.text(field))
        )),
        None => Ok(()),
    }
}
