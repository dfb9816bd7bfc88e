//! The attributes of a Pokémon, such as its level, its IVs or its nickname. Each is described once,
//! in [`ATTRIBUTES`]. Records, exports, imports, tables, filters, the saved file and help all read
//! that list, so a new attribute needs no code in any of them.

mod appraisal;
mod chosen;
mod detail;
mod dynamax;
mod entry;
mod individual;
mod leagues;
mod mark;
mod personal;
mod row;
mod species;

pub(crate) use chosen::Chosen;
pub(crate) use detail::{Detail, Syntax};
pub(crate) use entry::{Attribute, AttributeTerm, AttributeTest, FileField, Measure};
pub(crate) use individual::{COPY, CP, IV_ATTACK, IV_PERCENT, IVS, LEVEL_WORD, SCANNED, ivs};
pub(crate) use personal::{CHARGED, FAST, NICKNAME, TAG, filled_in, keep_text, rescanned};
pub(crate) use row::{FileRow, RowResult};
use serde_json::{Map, Value};
pub(crate) use species::{NAME, STATS, TOTAL, TYPE_1, TYPE_2, pokemon_in};

use crate::answer::{Cell, Column};
use crate::game::catalog::Species;
use crate::game::pokemon::{Details, Pokemon};

/// In the order of the columns of an export. Scripts rely on that order, so new ones go last.
pub(crate) static ATTRIBUTES: &[&Attribute] = &[
    &species::NAME_ATTRIBUTE,
    &species::TYPES_ATTRIBUTE,
    &species::STATS_ATTRIBUTE,
    &species::DEX_ATTRIBUTE,
    &individual::LEVEL_ATTRIBUTE,
    &individual::CP_ATTRIBUTE,
    &individual::IVS_ATTRIBUTE,
    &appraisal::APPRAISAL_ATTRIBUTE,
    &individual::SHADOW_ATTRIBUTE,
    &individual::PURIFIED_ATTRIBUTE,
    &individual::LUCKY_ATTRIBUTE,
    &individual::CAUGHT_ATTRIBUTE,
    &individual::SCANNED_ATTRIBUTE,
    &individual::COPY_ATTRIBUTE,
    &personal::FAST_ATTRIBUTE,
    &personal::CHARGED_ATTRIBUTE,
    &personal::GENDER_ATTRIBUTE,
    &personal::FAVORITE_ATTRIBUTE,
    &personal::SHINY_ATTRIBUTE,
    &personal::NICKNAME_ATTRIBUTE,
    &personal::TAG_ATTRIBUTE,
    &leagues::LEAGUES_ATTRIBUTE,
    &dynamax::DYNAMAX_ATTRIBUTE,
    &dynamax::GIGANTAMAX_ATTRIBUTE,
];

/// The attributes that may follow a record's numbers, in the order in which a record prints them.
pub(crate) fn details() -> &'static [&'static Detail] {
    static IN_ORDER: std::sync::LazyLock<Vec<&Detail>> = std::sync::LazyLock::new(|| {
        let mut details: Vec<_> =
            ATTRIBUTES.iter().filter_map(|attribute| attribute.detail.as_ref()).collect();
        details.sort_by_key(|detail| detail.place);
        details
    });
    &IN_ORDER
}

/// The detail that starts with `word`.
pub(crate) fn detail_named(word: &str) -> Option<&'static Detail> {
    let is_it = |known: &&str| known.eq_ignore_ascii_case(word);
    details().iter().copied().find(|detail| detail.words().iter().any(is_it))
}

/// Every column that an import knows, whether or not an export writes it.
pub(crate) fn fields() -> impl Iterator<Item = &'static FileField> + Clone {
    ATTRIBUTES.iter().flat_map(|attribute| attribute.fields).copied()
}

/// The columns of an export.
pub(crate) fn exported_fields() -> impl Iterator<Item = &'static FileField> + Clone {
    fields().filter(|field| field.value.is_some())
}

pub(crate) fn terms() -> impl Iterator<Item = &'static AttributeTerm> + Clone {
    ATTRIBUTES.iter().flat_map(|attribute| attribute.terms)
}

/// What `row` says of the individual. What it leaves blank stays unknown.
pub(crate) fn details_in(row: &FileRow<'_>) -> RowResult<Details> {
    let mut read = Details::NONE;
    details().iter().try_for_each(|detail| (detail.from_row)(row, &mut read))?;
    Ok(read)
}

/// A Pokémon as answers and exports write it in JSON.
pub(crate) fn to_json(pokemon: &Pokemon) -> Value {
    let mut object = Map::new();
    for attribute in ATTRIBUTES {
        let values = attribute
            .fields
            .iter()
            .filter_map(|field| Some((field.key.to_owned(), field.value?(pokemon))));
        match attribute.json_list {
            Some(key) => {
                let list = values.map(|(_, value)| value).filter(|value| !value.is_null());
                object.insert(key.to_owned(), list.collect());
            }
            None => object.extend(values),
        }
    }
    object.insert("number".to_owned(), Species::behind(pokemon.name()).map(Species::number).into());
    object.into()
}

/// The columns of a table of Pokémon. The last has the details that need no column of their own.
pub(crate) fn columns() -> impl Iterator<Item = Column> {
    let own = ATTRIBUTES.iter().flat_map(|attribute| attribute.columns);
    own.map(|&(column, _)| column).chain([Column::text("Notes")])
}

/// What a table in CSV has after [`columns`], so that `import` can read all of it back.
pub(crate) fn only_in_csv() -> [Chosen; 3] {
    [&TYPE_2, &CHARGED[1], &SCANNED].map(Chosen::Field)
}

/// A cell for each of [`columns`].
pub(crate) fn cells(pokemon: &Pokemon) -> Vec<Cell> {
    let noted = details().iter().filter(|detail| detail.is_noted);
    let notes: Vec<String> = noted.filter_map(|detail| detail.written(&pokemon.details)).collect();
    let own = ATTRIBUTES.iter().flat_map(|attribute| attribute.columns);
    own.map(|(_, cell)| cell(pokemon)).chain([Cell::plain(notes.join(" "))]).collect()
}

/// The details as a record writes them, each with a space in front.
impl std::fmt::Display for Details {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut written = details().iter().filter_map(|detail| detail.written(self));
        written.try_for_each(|words| write!(f, " {words}"))
    }
}

/// Warnings about the cells of a valid `row` that could not be used as they are written.
pub(crate) fn doubts_in(row: &FileRow<'_>) -> impl Iterator<Item = String> {
    individual::doubt_in(row).into_iter().chain(personal::doubt_in(row))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `Details` is taken apart here so that a new field does not compile until it has an entry.
    #[test]
    fn the_entries_cover_every_detail() {
        let mut all = Details::NONE;
        for detail in details() {
            match detail.syntax {
                Syntax::Flag { set, .. } => set(&mut all),
                Syntax::Value { read, .. } => {
                    read(detail.example.split_once(' ').unwrap().1, &mut all).unwrap();
                }
                Syntax::Choice { set, .. } => set(detail.example, &mut all),
                Syntax::Text { slots, .. } => {
                    let text = detail.example.split_once(' ').unwrap().1;
                    keep_text(slots[0], text.trim_matches('"'), &mut all);
                }
            }
            assert_eq!(detail.written(&all).unwrap(), detail.example);
        }
        let Details { level, ivs, cp, marks, gender, texts, copy } = all;
        assert!(gender.is_some() && !texts.is_empty());
        assert!(level.is_some() && ivs.is_some() && cp.is_some() && copy.get() > 1);
        assert!(crate::game::pokemon::Mark::ALL.into_iter().all(|mark| marks.has(mark)));
    }
}
