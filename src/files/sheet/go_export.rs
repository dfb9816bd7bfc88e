//! The exports of Poke Genie and Calcy IV, which scan a player's Pokémon GO storage.

use std::num::NonZeroU32;

use super::columns::{ANCESTOR, DEX_NUMBER, FORM, SHADOW_FORM, SHADOW_OR_PURIFIED};
use super::stat_table::with_species_once;
use crate::attribute::{self, NAME, Row, RowResult};
use crate::catalog::{NameKey, Species};
use crate::pokemon::{Details, Mark, Name, Pokemon};
use crate::store::FastMap;
use crate::syntax::Unknown;

/// Reads rows, and counts the alike ones: two rows are two Pokémon.
#[derive(Default)]
pub(super) struct GoExport {
    alike: FastMap<(NameKey, Details), u32>,
}

impl GoExport {
    /// `None` for an earlier scan of a Pokémon that has a later row too.
    pub(super) fn pokemon(&mut self, row: &Row<'_>) -> RowResult<Option<Pokemon>> {
        if row.flag(&ANCESTOR)? == Some(true) {
            return Ok(None);
        }
        let mut details = attribute::details_in(row)?;
        details.marks.set(Mark::Scanned, true);
        let coded = coded_mark(row)?;
        let (label, named) = label_and_mark(row, coded);
        if let Some(mark) = coded.or(named) {
            details.marks.set(mark, true);
        }
        let mut pokemon = species_of(row, &label)?;
        pokemon.details = details;
        // Before counting, or a row without a CP could come out equal to one with it.
        pokemon.complete_cp();
        let earlier =
            self.alike.get_or_insert_with((NameKey::new(pokemon.name()), pokemon.details), || 0);
        pokemon.details.copy = NonZeroU32::MIN.saturating_add(*earlier);
        *earlier += 1;
        Ok(Some(pokemon))
    }
}

fn coded_mark(row: &Row<'_>) -> RowResult<Option<Mark>> {
    let in_words = Mark::named(row.text(&SHADOW_OR_PURIFIED));
    let genie =
        if in_words.is_some() { None } else { row.whole::<u8>(&SHADOW_OR_PURIFIED, "0, 1 or 2")? };
    match (genie, row.whole::<u16>(&SHADOW_FORM, "a number")?) {
        (Some(1), _) | (_, Some(2)) => Ok(Some(Mark::Shadow)),
        (Some(2), _) | (_, Some(3 | 4)) => Ok(Some(Mark::Purified)),
        (Some(other @ 3..), _) => {
            Err(format!("Shadow/Purified is {other}, which is not 0, 1 or 2"))
        }
        _ => Ok(in_words),
    }
}

/// The species with its form or costume, and a last word `Shadow` or `Purified` taken off it.
fn label_and_mark(row: &Row<'_>, coded: Option<Mark>) -> (String, Option<Mark>) {
    let name = row.text(&NAME);
    // Calcy IV's form column is a number of its own, and its names hold the form.
    let form = row.given(&FORM).filter(|form| {
        !form.eq_ignore_ascii_case("normal")
            && form.contains(|c: char| c.is_alphabetic() || c == '%')
    });
    let label = form.map_or_else(|| name.to_owned(), |form| with_species_once(name, form));
    let suffix = label.rsplit_once(' ').and_then(|(rest, last)| Some((rest, Mark::named(last)?)));
    match suffix.filter(|(_, mark)| matches!(mark, Mark::Shadow | Mark::Purified)) {
        // `Calyrex Shadow` is a form, unless the row says otherwise.
        Some((rest, mark)) if coded == Some(mark) || Species::named(&label).is_none() => {
            (rest.trim_end().to_owned(), Some(mark))
        }
        _ => (label, None),
    }
}

/// A known form takes the catalog's name. An unknown one keeps its label, with its species' stats.
fn species_of(row: &Row<'_>, label: &str) -> RowResult<Pokemon> {
    let label = match row.given(&DEX_NUMBER).and_then(Species::numbered) {
        // A name in another language, or one that lost its ♀ when it was saved.
        Some(species) if Species::behind(label).is_none() => {
            let form = label.split_whitespace().skip(species.name().split(' ').count());
            std::iter::once(species.name()).chain(form).collect::<Vec<_>>().join(" ")
        }
        _ => label.to_owned(),
    };
    if let Some(species) = Species::named(&label) {
        return Ok(species.pokemon());
    }
    let name = Name::new(&label).map_err(|invalid| invalid.to_string())?;
    let species = Species::behind(&label).ok_or_else(|| {
        let unknown = Unknown::species(&label);
        unknown.help().map_or_else(|| unknown.to_string(), |help| format!("{unknown}; {help}"))
    })?;
    Ok(Pokemon { name, ..species.pokemon() })
}
