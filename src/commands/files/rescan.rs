//! Finding the scanned Pokémon of a file among those that the collection holds.
//!
//! The same Pokémon comes in every week's GO export and in every backup, each time with the moves
//! and the nickname that it had then. Equality would take each of these for another Pokémon.

use std::borrow::Cow;
use std::collections::VecDeque;
use std::hash::BuildHasher;
use std::num::NonZeroU32;

use foldhash::fast::RandomState;

use crate::collection::attribute::{self, CP, SCANNED};
use crate::collection::pokedex::Entry;
use crate::collection::{SaveResult, State};
use crate::files::Contents;
use crate::game::pokemon::{Details, Mark, Marks, Pokemon, Text};
use crate::store::FastMap;

/// What a row and a held Pokémon must share to be paired, beyond being the same scan. `None` for
/// one that takes no part.
type Likeness = fn(&Details) -> Option<Details>;

/// Twins may change places from one export to the next, so the surest signs come first.
const SUREST_FIRST: [Likeness; 5] = [
    |details| Some(details.clone()),
    |details| Some(Details { copy: NonZeroU32::MIN, ..details.clone() }),
    |details| {
        let mut named = Details::NONE;
        named.texts.set(Text::Nickname, details.texts.get(Text::Nickname)?);
        Some(named)
    },
    BY_COPY,
    ANY_TWIN,
];
const BY_COPY: Likeness = |details| Some(Details { copy: details.copy, ..Details::NONE });
const ANY_TWIN: Likeness = |_| Some(Details::NONE);

/// What one Pokémon of the file is to the collection.
pub(super) enum Match {
    New,
    Held,
    /// It is held, and is to be taken out and put back with these details.
    Changed(Box<Pokemon>),
}

#[derive(Default)]
pub(super) struct Rescan {
    /// One for each Pokémon of the file, or none at all if the file has no scanned Pokémon.
    pub(super) matches: Vec<Match>,
    /// The held Pokémon that are [`Match::Changed`], as they were.
    pub(super) outdated: Vec<Entry>,
    /// How many of those the file says something new of, other than a copy number.
    pub(super) updated: usize,
    /// How many held Pokémon keep details that the file has otherwise.
    pub(super) overruled: usize,
    /// The held scanned Pokémon that the file lacks.
    pub(super) gone: Vec<Entry>,
}

impl Rescan {
    /// If the file `replaces` earlier ones, twins take its copy numbers, so that one which is left
    /// alone is no longer `copy 2`.
    pub(super) fn new(contents: &Contents, state: &mut State, replaces: bool) -> SaveResult<Self> {
        if !contents.pokemon().any(|row| as_scan(row, contents).is_some()) {
            return Ok(Self::default());
        }
        let scanned = state.pokedex()?.in_order().filter(|entry| entry.pokemon.is(Mark::Scanned));
        let mut held: Vec<Option<Entry>> = scanned.map(Some).collect();
        let pairs = pairs(contents, &held);

        let mut rescan = Self::default();
        for (row, pair) in contents.pokemon().zip(pairs) {
            let found = match pair.and_then(|index| held[index].take()) {
                Some(entry) => rescan.merge(entry, row, contents, replaces),
                None => Match::New,
            };
            rescan.matches.push(found);
        }
        rescan.gone = held.into_iter().flatten().collect();
        Ok(rescan)
    }

    /// A GO export shows the game as it is now, so its details win. Any other file may be an old
    /// backup, so the collection's do.
    fn merge(&mut self, held: Entry, row: &Pokemon, contents: &Contents, replaces: bool) -> Match {
        let old = &held.pokemon.details;
        let mut details = if contents.is_go_export {
            attribute::rescanned(old, &row.details, &contents.columns)
        } else {
            let filled = attribute::filled_in(old, &row.details);
            let stated = attribute::filled_in(&row.details, old);
            let stated = Details { copy: old.copy, marks: with_scanned(&stated), ..stated };
            self.overruled += usize::from(filled != stated);
            filled
        };
        self.updated += usize::from(details != *old);
        if replaces {
            details.copy = row.details.copy;
        }
        if details == *old {
            return Match::Held;
        }
        let now = Pokemon { details, ..held.pokemon.clone() };
        self.outdated.push(held);
        Match::Changed(Box::new(now))
    }
}

fn with_scanned(details: &Details) -> Marks {
    let mut marks = details.marks;
    marks.set(Mark::Scanned, true);
    marks
}

/// `row` as a scanned Pokémon, if it may be one. A table that has CPs, and no column to say where
/// they came from, may have been made from scanned Pokémon.
fn as_scan<'a>(row: &'a Pokemon, contents: &Contents) -> Option<Cow<'a, Pokemon>> {
    if row.is(Mark::Scanned) {
        return Some(Cow::Borrowed(row));
    }
    (contents.columns.contains(&&CP) && !contents.columns.contains(&&SCANNED)).then(|| {
        let details = Details { marks: with_scanned(&row.details), ..row.details.clone() };
        Cow::Owned(Pokemon { details, ..row.clone() })
    })
}

/// For each Pokémon of the file, the index of the one in `held` that it is.
fn pairs(contents: &Contents, held: &[Option<Entry>]) -> Vec<Option<usize>> {
    let held: Vec<&Pokemon> = held.iter().flatten().map(|entry| &entry.pokemon).collect();
    let mut pairs = vec![None; contents.pokemon().count()];
    let mut is_paired = vec![false; held.len()];
    // In a GO export without such columns, only its copy number tells a row from its twins.
    let is_bare = contents.is_go_export && !contents.columns.iter().any(|field| field.is_extra);
    let hasher = RandomState::default();
    for likeness in if is_bare { &[BY_COPY, ANY_TWIN][..] } else { &SUREST_FIRST } {
        // The map is keyed by hashes, since whole keys would triple the memory that it takes.
        let hash = |it: &Pokemon| Some(hasher.hash_one((likeness(&it.details)?, it.scan_key()?)));
        let mut alike: FastMap<u64, VecDeque<usize>> = FastMap::new();
        for index in (0..held.len()).filter(|&index| !is_paired[index]) {
            if let Some(hash) = hash(held[index]) {
                alike.get_or_insert_with(hash, VecDeque::new).push_back(index);
            }
        }
        if alike.is_empty() {
            continue;
        }
        for (row, pair) in contents.pokemon().zip(&mut pairs).filter(|(_, pair)| pair.is_none()) {
            let Some(row) = as_scan(row, contents) else { continue };
            let Some(candidates) = hash(&row).and_then(|it| alike.get_mut(&it)) else { continue };
            let is_it = |&index: &usize| {
                held[index].is_same_scan(&row)
                    && likeness(&held[index].details) == likeness(&row.details)
            };
            if let Some(index) =
                candidates.iter().position(is_it).and_then(|at| candidates.remove(at))
            {
                (*pair, is_paired[index]) = (Some(index), true);
            }
        }
    }
    pairs
}
