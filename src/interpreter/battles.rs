//! Battles, and the definitions that they may use.

use super::reply::Strike;
use super::{Interpreter, Known, KnownMove, Ran, Reply};
use crate::catalog::{Move, Species, Table};
use crate::command::Words;
use crate::syntax::expect::Kind;
use crate::syntax::sides::sides;
use crate::syntax::{Shown, SyntaxError, Unknown, reading};

impl Interpreter {
    pub(super) fn battle(&mut self, words: Words<'_>) -> Ran<Reply> {
        match sides(words, self)? {
            Some(sides) => Ok(self.fight(sides)),
            None => self.battle_fault(words),
        }
    }

    pub(super) fn catalog_battle(&self, sides: [(Species, Move); 2]) -> Reply {
        self.fight(sides.map(|(species, used)| (self.known_species(species), used.into())))
    }

    fn fight(
        &self,
        [(first, first_move), (second, second_move)]: [(Known, KnownMove); 2],
    ) -> Reply {
        let multiplier = |used: &KnownMove, target: &Known| {
            used.attack.multiplier(&target.types, self.state.definitions())
        };
        let (dealt, taken) = (multiplier(&first_move, &second), multiplier(&second_move, &first));
        Reply::Battle(Box::new([
            Strike { attacker: first, used: first_move, multiplier: dealt },
            Strike { attacker: second, used: second_move, multiplier: taken },
        ]))
    }

    /// Blames the word at which the reading that gets furthest stops.
    fn battle_fault(&mut self, words: Words<'_>) -> Ran<Reply> {
        const PARTS: [(Kind, &str, &str); 4] = [
            (Kind::Pokemon, "Pokémon", "a Pokémon"),
            (Kind::Move, "move", "the first Pokémon's move"),
            (Kind::Pokemon, "Pokémon", "the second Pokémon"),
            (Kind::Move, "move", "the second Pokémon's move"),
        ];
        let mut rests = vec![words];
        for (kind, what, missing) in PARTS {
            let mut further = Vec::new();
            for (name, rest) in rests.iter().flat_map(|rest| rest.prefixes()) {
                if self.knows(kind, &name.text())? {
                    further.push(rest);
                }
            }
            if further.is_empty() {
                let rest = rests[0];
                return if rest.is_empty() {
                    Err(rest.span().blame(SyntaxError::Missing(missing)))
                } else {
                    self.unknown_at(what, kind, rest)
                };
            }
            further.sort_by_key(|rest| rest.len());
            further.dedup_by_key(|rest| rest.len());
            rests = further;
        }
        Err(rests[0].span().blame(SyntaxError::Unexpected(Shown::new(&rests[0].text()))))
    }

    pub(super) fn define(&mut self, table: Table, words: Words<'_>) -> Ran<Reply> {
        let definition = reading::definition(table, words, self.state.definitions())?;
        self.state.define(definition)?;
        Ok(Reply::Nothing)
    }

    pub(super) fn forget(&mut self, table: Table, name: Words<'_>) -> Ran<Reply> {
        let definitions = self.state.definitions();
        let key = table.key(&name.text());
        if !definitions.table(table).holds(&key) {
            let unknown = Unknown::among("definition", &name.text(), definitions.names(table));
            return Err(name.span().blame(
                unknown.otherwise(format!("`table {}` shows what is defined", table.name())),
            ));
        }
        self.state.forget(table, &key)?;
        Ok(Reply::Nothing)
    }

    pub(super) fn table(&self, table: Table, name: Option<Words<'_>>) -> Reply {
        let key = name.map(|name| table.key(&name.text()));
        Reply::Table(table, Box::new(self.state.definitions().table(table).view(key)))
    }
}
