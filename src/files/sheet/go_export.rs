//! The exports of Poke Genie and Calcy IV, which scan a player's Pokémon GO storage.

use std::num::NonZeroU32;

use super::columns::{ANCESTOR, BUDDY_BOOSTED, SHADOW_FORM, SHADOW_OR_PURIFIED};
use super::cp_check::Scan;
use super::go_name::{self, NamedPokemon};
use crate::collection::attribute::{self, FileRow, RowResult};
use crate::game::catalog::{NameKey, Species};
use crate::game::pokemon::{Details, Mark, Pokemon};
use crate::store::FastMap;

/// Reads rows, and counts the alike ones: two rows are two Pokémon.
#[derive(Default)]
pub(super) struct GoExport {
    alike: FastMap<(NameKey, Details), u32>,
}

impl GoExport {
    /// The Pokémon, and the way in which its row contradicts itself. `None` for an earlier scan of
    /// a Pokémon that has a later row too.
    pub(super) fn pokemon(
        &mut self,
        row: &FileRow<'_>,
    ) -> RowResult<Option<(Pokemon, Option<String>)>> {
        if row.flag(&ANCESTOR)? == Some(true) {
            return Ok(None);
        }
        let mut details = attribute::details_in(row)?;
        details.marks.set(Mark::Scanned, true);
        let coded = coded_mark(row)?;
        let NamedPokemon { species, mut pokemon, mark } = go_name::read(row, coded)?;
        if let Some(mark) = coded.or(mark) {
            details.marks.set(mark, true);
        }
        let numbered = go_name::numbered(row);
        let scan = Scan::new(&details, row.flag(&BUDDY_BOOSTED).unwrap_or_default());
        let mut doubt = None;
        if let Some(misfit) = scan.and_then(|scan| scan.check(species, numbered)) {
            pokemon = misfit.form.map_or(pokemon, Species::pokemon);
            doubt = Some(misfit.message);
        }
        pokemon.details = details;
        // Before counting, or a row without a CP could come out equal to one with it.
        pokemon.complete_cp();
        let earlier = self
            .alike
            .get_or_insert_with((NameKey::new(pokemon.name()), pokemon.details.impersonal()), || 0);
        pokemon.details.copy = NonZeroU32::MIN.saturating_add(*earlier);
        *earlier += 1;
        Ok(Some((pokemon, doubt)))
    }
}

fn coded_mark(row: &FileRow<'_>) -> RowResult<Option<Mark>> {
    let in_words = Mark::named(row.text(&SHADOW_OR_PURIFIED))
        .filter(|mark| matches!(mark, Mark::Shadow | Mark::Purified | Mark::Lucky));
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
