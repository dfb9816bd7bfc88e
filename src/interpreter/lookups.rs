//! Questions about species, moves and matchups.

use super::reply::{Card, Counters, Coverage, Multipliers, Weaknesses};
use super::{Interpreter, Known, KnownMove, Ran, Reply, select};
use crate::catalog::Species;
use crate::command::{Filter, Words};
use crate::pokemon::{Element, Name, Type, Types};
use crate::rules::battle::{Attack, Counter};
use crate::state::Stored;
use crate::syntax::expect::Kind;
use crate::syntax::sides::Roster;
use crate::syntax::{self, Scope, Shown, SyntaxError};

/// The size of a raid party.
const PARTY: usize = 6;

impl Interpreter {
    pub(super) fn info(&mut self, name: Words<'_>) -> Ran<Reply> {
        let text = name.text();
        let type_card = self.state.definitions().type_named(&text).map(|kind| Card::Type {
            attacking: self
                .for_each_type(|defense| self.state.definitions().factor(&kind, defense)),
            defending: self.multipliers_against(&kind.clone().into()),
            kind,
        });
        let cards = [
            self.pokemon_named(&text)?.map(Card::Pokemon),
            self.move_named(&text).map(Card::Move),
            type_card,
        ];
        let cards: Vec<Card> = cards.into_iter().flatten().collect();
        if cards.is_empty() {
            Err(self.unknown("Pokémon, move or type", Kind::Subject, name))
        } else {
            Ok(Reply::Cards(cards))
        }
    }

    pub(super) fn weak(&mut self, words: Words<'_>) -> Ran<Reply> {
        let (name, types) = match self.pokemon_named(&words.text())? {
            Some(known) => (Some(known.name), known.types),
            None => (None, self.listed_types(words)?),
        };
        Ok(Reply::Weak(Box::new(Weaknesses {
            name,
            multipliers: self.multipliers_against(&types),
            types,
        })))
    }

    /// `fire`, `fire flying`, or `fire/flying` as answers write it.
    fn listed_types(&mut self, words: Words<'_>) -> Ran<Types> {
        let mut types = Vec::new();
        for word in words.iter() {
            for name in word.text().split('/') {
                match self.type_named(name)? {
                    Some(_) if types.len() == 2 => {
                        return Err(word.span().blame(SyntaxError::Unexpected(Shown::new(name))));
                    }
                    Some(kind) => types.push(kind),
                    None if types.is_empty() => return Err(self.unknown_defender(words)),
                    None => {
                        return Err(word.span().blame(syntax::Unknown::among(
                            "type",
                            name,
                            self.names(Kind::Type)?,
                        )));
                    }
                }
            }
        }
        let second = types.get(1).cloned();
        Ok(Types::new(types.swap_remove(0), second))
    }

    fn unknown_defender(&mut self, words: Words<'_>) -> crate::command::Located<super::RunError> {
        let first = words.split_at(1).0;
        let as_type =
            syntax::Unknown::among("type", &first.text(), Element::ALL.map(Element::name));
        if as_type.distance() <= 1 {
            first.span().blame(as_type)
        } else {
            self.unknown("Pokémon or type", Kind::Pokemon, words)
        }
    }

    pub(super) fn coverage(&mut self, mut words: Words<'_>) -> Ran<Reply> {
        let (mut attacks, mut previous) = (Vec::new(), words);
        while !words.is_empty() {
            let longest = words
                .prefixes()
                .rev()
                .find_map(|(name, rest)| Some((self.move_or_type(&name.text())?, rest)));
            let Some((attack, rest)) = longest else {
                // In `ice beem` the first word reads as a type, but the two are nearly a move.
                let both = previous.split_at(previous.len() - words.len() + 1).0;
                let as_one = syntax::Unknown::among("move", &both.text(), self.names(Kind::Move)?);
                if both.len() > 1 && as_one.distance() <= 2 {
                    return Err(both.span().blame(as_one));
                }
                return self.unknown_at("move or type", Kind::MoveOrType, words);
            };
            if attacks.iter().all(|listed: &KnownMove| listed.name != attack.name) {
                attacks.push(attack);
            }
            (previous, words) = (words, rest);
        }
        let chart = self.state.definitions();
        let best_against = |types: &Types| {
            attacks.iter().map(|used| used.attack.multiplier(types, chart)).fold(0.0, f64::max)
        };
        let best = self.for_each_type(|defense| best_against(&defense.clone().into()));
        let resisted_by = Species::all()
            .filter(|species| !species.is_form() && best_against(&species.types()) < 1.0)
            .collect();
        Ok(Reply::Coverage(Box::new(Coverage { attacks, best, resisted_by })))
    }

    fn move_or_type(&self, name: &str) -> Option<KnownMove> {
        let as_move = |kind: Type| KnownMove {
            name: Name::trusted(kind.name()),
            attack: Attack::from(kind),
            built_in: None,
        };
        self.state.definitions().type_named(name).map(as_move).or_else(|| self.move_named(name))
    }

    pub(super) fn counters(&mut self, words: Words<'_>) -> Ran<Reply> {
        let found = match self.leading_pokemon(words)? {
            // A shadow boss has its species' types.
            None if words.get(0).is_some_and(|first| first.is("shadow")) => {
                self.leading_pokemon(words.split_at(1).1)?
            }
            found => found,
        };
        let Some((boss, terms)) = found else {
            let name_len = 1 + words.split_at(1).1.split_before(syntax::looks_like_term).0.len();
            return Err(self.unknown("Pokémon", Kind::Pokemon, words.split_at(name_len).0));
        };
        let filter = syntax::filter(terms, Scope::Collection)?;
        let candidates =
            self.select_entries(&Filter { terms: filter.terms, ..Filter::default() })?;
        let total = candidates.len();
        let rate = |entry: crate::pokedex::Entry| {
            Counter::rate(entry.pokemon, &boss.types, self.state.definitions())
        };
        let mut best: Vec<Counter> = candidates.into_iter().filter_map(rate).collect();
        let unrated = total - best.len();
        best.sort_by(|a, b| b.score.total_cmp(&a.score));
        best.truncate(filter.limit.unwrap_or(PARTY));
        select::sort(&mut best, &filter.sort, |counter| &counter.pokemon);
        Ok(Reply::Counters(Box::new(Counters { boss, best, unrated })))
    }

    /// The longest name of a Pokémon at the start of `words`, and the words after it.
    fn leading_pokemon<'a>(&mut self, words: Words<'a>) -> Stored<Option<(Known, Words<'a>)>> {
        for (name, rest) in words.prefixes().rev() {
            if let Some(known) = self.pokemon_named(&name.text())? {
                return Ok(Some((known, rest)));
            }
        }
        Ok(None)
    }

    pub(super) fn chart(&self) -> Reply {
        let standard = || Element::ALL.into_iter().map(Type::from);
        let row = |attack| {
            standard()
                .map(|defense| {
                    (defense.clone(), self.state.definitions().factor(&attack, &defense))
                })
                .collect()
        };
        Reply::Chart(standard().map(row).collect())
    }

    fn multipliers_against(&self, defender: &Types) -> Multipliers {
        self.for_each_type(|attack| {
            Attack::from(attack.clone()).multiplier(defender, self.state.definitions())
        })
    }

    fn for_each_type(&self, multiplier: impl Fn(&Type) -> f64) -> Multipliers {
        self.state
            .definitions()
            .types()
            .into_iter()
            .map(|kind| (kind.clone(), multiplier(&kind)))
            .collect()
    }
}
