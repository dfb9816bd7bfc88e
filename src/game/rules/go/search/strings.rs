//! Laying out search strings so that one which is cut short stays safe.
//!
//! The search box reads an AND (`&`) of ORs (`,`) with no brackets. After its guards, a string has
//! three parts:
//!
//! | part | example | reads |
//! | --- | --- | --- |
//! | the species | `&16,19` | a Pidgey or a Rattata |
//! | the CPs | `&cp10,cp55` | at CP 10 or 55 |
//! | the pairing | `&!16,cp10&!19,cp55` | if a Pidgey, then at 10; if a Rattata, then at 55 |
//!
//! A cut within an OR narrows the search, but a cut that loses a whole clause widens it. So species
//! share a string only if none of them has a Pokémon that must not be found at any CP in the list.
//! The first two parts are then safe by themselves, however few of the CPs survive, and the pairing
//! only keeps out more of the Pokémon that the collection does not know of.

use std::cmp::Reverse;

use super::Searchable;
use crate::store::FastSet;

const MAX_LENGTH: usize = 5000;

/// The most CPs of one species that are sure to fit in one string, where each is written twice.
const MAX_CPS: usize = 300;

#[derive(Debug)]
pub(crate) struct SearchString {
    pub(crate) text: String,
    /// How many Pokémon of the collection it finds.
    pub(crate) finds: usize,
}

/// Strings that start with `guards`, and together find `wanted` and none of `barred`. Both lists
/// are in order, and have an entry for each Pokémon.
pub(super) fn lay_out(
    guards: &str,
    wanted: &[Searchable],
    barred: &[Searchable],
) -> Vec<SearchString> {
    let mut parts = Vec::new();
    for of_species in wanted.chunk_by(|a, b| a.number == b.number) {
        let by_cp: Vec<&[Searchable]> = of_species.chunk_by(|a, b| a == b).collect();
        parts.extend(by_cp.chunks(MAX_CPS).map(|some| SpeciesPart::new(some, barred)));
    }
    // Placing the species with the most CPs first leads to fewer strings.
    parts.sort_by_key(|part| Reverse(part.cps.len() + part.barred.len()));

    let room = MAX_LENGTH - guards.len();
    let mut drafts: Vec<DraftString<'_>> = Vec::new();
    for part in parts {
        let place = drafts.iter().position(|draft| draft.accepts(&part, room));
        let place = place.unwrap_or_else(|| {
            drafts.push(DraftString::default());
            drafts.len() - 1
        });
        drafts[place].add(part);
    }
    drafts.into_iter().map(|draft| draft.finish(guards)).collect()
}

/// What one species adds to a string.
struct SpeciesPart<'a> {
    number: u16,
    cps: Vec<u16>,
    finds: usize,
    /// The Pokémon of this species that must not be found.
    barred: &'a [Searchable],
    /// As in `&!16,cp10,cp212`.
    pairing: String,
}

impl<'a> SpeciesPart<'a> {
    /// `by_cp` has the wanted Pokémon of one species, in a group for each CP.
    fn new(by_cp: &[&[Searchable]], all_barred: &'a [Searchable]) -> Self {
        let number = by_cp[0][0].number;
        let cps: Vec<u16> = by_cp.iter().map(|alike| alike[0].cp).collect();
        let start = all_barred.partition_point(|it| it.number < number);
        let end = all_barred.partition_point(|it| it.number <= number);
        Self {
            number,
            finds: by_cp.iter().map(|alike| alike.len()).sum(),
            barred: &all_barred[start..end],
            pairing: format!("&!{number},{}", any_of("cp", &cps)),
            cps,
        }
    }

    /// The most that it lengthens a string by, as the two lists repeat the terms of its pairing.
    fn length(&self) -> usize {
        2 * self.pairing.len()
    }
}

/// A string that may take more species.
#[derive(Default)]
struct DraftString<'a> {
    parts: Vec<SpeciesPart<'a>>,
    length: usize,
    cps: FastSet<u16>,
    /// The CPs at which one of its species has a Pokémon that must not be found.
    barred_cps: FastSet<u16>,
}

impl<'a> DraftString<'a> {
    fn accepts(&self, part: &SpeciesPart<'_>, room: usize) -> bool {
        self.length + part.length() <= room
            && !part.cps.iter().any(|cp| self.barred_cps.contains_key(cp))
            && !part.barred.iter().any(|it| self.cps.contains_key(&it.cp))
            // Two pairings for one species would rule out each other's CPs.
            && self.parts.iter().all(|placed| placed.number != part.number)
    }

    fn add(&mut self, part: SpeciesPart<'a>) {
        self.length += part.length();
        for &cp in &part.cps {
            self.cps.insert(cp, ());
        }
        for barred in part.barred {
            self.barred_cps.insert(barred.cp, ());
        }
        self.parts.push(part);
    }

    fn finish(mut self, guards: &str) -> SearchString {
        self.parts.sort_by_key(|part| part.number);
        let numbers: Vec<u16> = self.parts.iter().map(|part| part.number).collect();
        let mut cps: Vec<u16> = self.parts.iter().flat_map(|part| &part.cps).copied().collect();
        cps.sort_unstable();
        cps.dedup();
        let mut text = format!("{guards}&{}&{}", any_of("", &numbers), any_of("cp", &cps));
        // A species that is wanted at every CP in the list needs no pairing.
        let paired = self.parts.iter().filter(|part| part.cps.len() < cps.len());
        text.extend(paired.map(|part| part.pairing.as_str()));
        SearchString { text, finds: self.parts.iter().map(|part| part.finds).sum() }
    }
}

/// As in `cp10,cp212`.
fn any_of(prefix: &str, numbers: &[u16]) -> String {
    numbers.iter().map(|number| format!("{prefix}{number}")).collect::<Vec<_>>().join(",")
}
