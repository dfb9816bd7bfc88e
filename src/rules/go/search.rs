//! Text for the game's search box, which is an AND (`&`) of ORs (`,`) with no brackets.
//!
//! `16,19&!16,cp10,cp212&!19,cp55` reads: a Pidgey or a Rattata; if a Pidgey, then at CP 10 or 212;
//! if a Rattata, then at 55. Dex numbers are used because names match by prefix and are translated.

use crate::catalog::Species;
use crate::pokemon::Pokemon;

const MAX_LENGTH: usize = 5000;

/// All that the search can tell a Pokémon by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Searchable {
    number: u16,
    cp: Option<u16>,
}

#[derive(Debug, Default)]
pub(crate) struct Search {
    pub(crate) strings: Vec<String>,
    /// For each of those wanted, whether a string finds it.
    pub(crate) is_found: Vec<bool>,
    /// How many are left out because another has, or may have, their species and CP.
    pub(crate) shared: usize,
    /// How many are left out because they are made up, or their CP is unknown.
    pub(crate) unsearchable: usize,
}

impl Search {
    /// Strings that find as many of `wanted` as they can without one of `others`. Each string ends
    /// with `ending`.
    pub(crate) fn new<'a>(
        wanted: impl Iterator<Item = &'a Pokemon>,
        others: impl Iterator<Item = &'a Pokemon>,
        ending: &str,
    ) -> Self {
        let searchable =
            |species: Species, it: &Pokemon| Searchable { number: species.number(), cp: it.cp() };
        let mut taken: Vec<Searchable> =
            others.filter_map(|it| Some(searchable(Species::behind(it.name())?, it))).collect();
        taken.sort_unstable();
        let is_taken = |own: Searchable| {
            [own, Searchable { cp: None, ..own }].iter().any(|it| taken.binary_search(it).is_ok())
        };

        let (mut search, mut found) = (Self::default(), Vec::new());
        for pokemon in wanted {
            let before = found.len();
            match Species::exactly_behind(pokemon).map(|species| searchable(species, pokemon)) {
                None | Some(Searchable { cp: None, .. }) => search.unsearchable += 1,
                Some(own) if is_taken(own) => search.shared += 1,
                Some(Searchable { number, cp: Some(cp) }) => found.push((number, cp)),
            }
            search.is_found.push(found.len() > before);
        }
        found.sort_unstable();
        found.dedup();
        search.strings = strings(&found, ending);
        search
    }

    pub(crate) fn left_out(&self) -> usize {
        self.shared + self.unsearchable
    }
}

/// Strings for these dex numbers and CPs, which are in order.
fn strings(mut rest: &[(u16, u16)], ending: &str) -> Vec<String> {
    let mut strings = Vec::new();
    while let Some(&(first, _)) = rest.first() {
        let (mut numbers, mut clauses, mut last) = (first.to_string(), format!("&!{first}"), first);
        while let [(number, cp), later @ ..] = rest {
            let (listed, clause) = if *number == last {
                (String::new(), format!(",cp{cp}"))
            } else {
                (format!(",{number}"), format!("&!{number},cp{cp}"))
            };
            if numbers.len() + listed.len() + clauses.len() + clause.len() + ending.len()
                > MAX_LENGTH
            {
                break;
            }
            numbers += &listed;
            clauses += &clause;
            (last, rest) = (*number, later);
        }
        strings.push(numbers + &clauses + ending);
    }
    strings
}
