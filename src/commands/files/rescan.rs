//! Finding the rows of a GO export among the Pokémon that earlier ones brought.

use std::collections::VecDeque;
use std::num::NonZeroU32;

use crate::attribute::{self, Field};
use crate::catalog::NameKey;
use crate::files::Contents;
use crate::pokedex::{Entry, Pokedex};
use crate::pokemon::{Details, Mark, Pokemon, Text};
use crate::store::FastMap;

/// What a row and a held Pokémon must share to be paired, or `None` if it takes no part.
type Likeness = fn(&Details) -> Option<Details>;

/// Twins may change places from one export to the next, so the surest signs come first.
const SUREST_FIRST: [Likeness; 5] = [
    |details| Some(details.clone()),
    |details| Some(without_copy(details.clone())),
    |details| {
        let mut named = without_copy(details.impersonal());
        named.texts.set(Text::Nickname, details.texts.get(Text::Nickname)?);
        Some(named)
    },
    BY_COPY,
    |details| Some(without_copy(details.impersonal())),
];
const BY_COPY: Likeness = |details| Some(details.impersonal());

fn without_copy(details: Details) -> Details {
    Details { copy: NonZeroU32::MIN, ..details }
}

/// What one row of the export is to the collection.
pub(super) enum Match {
    New,
    Same,
    Updated(Box<Update>),
}

pub(super) struct Update {
    held: Entry,
    pub(super) now: Pokemon,
}

pub(super) struct Rescan {
    /// One for each row.
    pub(super) matches: Vec<Match>,
    /// How many from earlier exports this one lacks.
    pub(super) gone: usize,
}

impl Rescan {
    pub(super) fn new(contents: &Contents, pokedex: &Pokedex) -> Self {
        let rows: Vec<&Pokemon> = contents.pokemon().collect();
        let scanned = pokedex.in_order().filter(|entry| entry.pokemon.is(Mark::Scanned));
        let mut unpaired: Vec<Entry> = scanned.collect();
        let mut pairs: Vec<Option<Entry>> = vec![None; rows.len()];
        // Without such columns, only its copy number tells a row from its twins.
        let tells_twins_apart = contents.columns.iter().any(|field| field.is_extra);
        for &likeness in if tells_twins_apart { &SUREST_FIRST[..] } else { &[BY_COPY] } {
            unpaired = pair(likeness, &rows, &mut pairs, unpaired);
        }
        let matches =
            rows.iter().zip(pairs).map(|(row, held)| Match::of(row, held, &contents.columns));
        Self { matches: matches.collect(), gone: unpaired.len() }
    }

    pub(super) fn updated(&self) -> impl Iterator<Item = &Entry> {
        self.matches.iter().filter_map(|found| match found {
            Match::Updated(update) => Some(&update.held),
            Match::New | Match::Same => None,
        })
    }

    /// How the export compares with earlier ones, if there is anything to say.
    pub(super) fn note(&self, replaces: bool) -> Option<String> {
        let new = self.matches.iter().filter(|found| matches!(found, Match::New)).count();
        let (same, gone) = (self.matches.len() - new, self.gone);
        if replaces {
            (same + gone > 0).then(|| {
                format!("against earlier GO imports: {new} new, {same} the same, {gone} gone")
            })
        } else {
            (gone > 0).then(|| {
                format!(
                    "this file lacks {gone} from earlier GO imports, which you still have; \
                     to keep only this file's, import it again with `replace`"
                )
            })
        }
    }
}

impl Match {
    fn of(row: &Pokemon, held: Option<Entry>, columns: &[&Field]) -> Self {
        let Some(held) = held else { return Self::New };
        let details = attribute::rescanned(&held.pokemon.details, &row.details, columns);
        if details == held.pokemon.details {
            return Self::Same;
        }
        let now = Pokemon { details, ..held.pokemon.clone() };
        Self::Updated(Box::new(Update { held, now }))
    }
}

/// Gives each row that has no pair the first of `held` that is like it, and returns the others.
fn pair(
    likeness: Likeness,
    rows: &[&Pokemon],
    pairs: &mut [Option<Entry>],
    held: Vec<Entry>,
) -> Vec<Entry> {
    if held.is_empty() {
        return held;
    }
    let key = |it: &Pokemon| {
        let details = likeness(&it.details)?;
        Some((NameKey::new(it.name()), it.types.clone(), it.total, it.stats, details))
    };
    let mut alike: FastMap<_, VecDeque<usize>> = FastMap::new();
    for (index, entry) in held.iter().enumerate() {
        if let Some(key) = key(&entry.pokemon) {
            alike.get_or_insert_with(key, VecDeque::new).push_back(index);
        }
    }
    let mut held: Vec<Option<Entry>> = held.into_iter().map(Some).collect();
    for (row, pair) in rows.iter().zip(pairs).filter(|(_, pair)| pair.is_none()) {
        let Some(candidates) = key(row).and_then(|key| alike.get_mut(&key)) else { continue };
        let may_be_it =
            |&index: &usize| held[index].as_ref().is_some_and(|it| it.pokemon.is_same_scan(row));
        let found = candidates.iter().position(may_be_it).and_then(|at| candidates.remove(at));
        *pair = found.and_then(|index| held[index].take());
    }
    held.into_iter().flatten().collect()
}
