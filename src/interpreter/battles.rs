//! Battles, and the definitions that they may use.

use super::reply::Strike;
use super::{Interpreter, Known, KnownMove, Ran, Reply};
use crate::catalog::Table;
use crate::command::Words;
use crate::state::Stored;
use crate::syntax::expect::Kind;
use crate::syntax::{Shown, SyntaxError, Unknown, reading};

impl Interpreter {
    pub(super) fn battle(&mut self, words: Words<'_>) -> Ran<Reply> {
        let Some([(first, first_move), (second, second_move)]) = self.sides(words)? else {
            return self.battle_fault(words);
        };
        let strike = |attacker: &Known, used: KnownMove, defender: &Known| Strike {
            attacker: attacker.name.clone(),
            multiplier: used.attack.multiplier(&defender.types, self.state.definitions()),
            used,
        };
        Ok(Reply::Battle(Box::new([
            strike(&first, first_move, &second),
            strike(&second, second_move, &first),
        ])))
    }

    /// The reading of `A MOVE B MOVE` with the longest moves. A move is looked up before its
    /// Pokémon, since a miss on a Pokémon goes as far as the saved file.
    fn sides(&mut self, words: Words<'_>) -> Stored<Option<[(Known, KnownMove); 2]>> {
        for (name, after_name) in words.prefixes() {
            for (used, rest) in after_name.prefixes().rev().filter(|(_, rest)| rest.len() >= 2) {
                let Some(used) = self.move_named(&used.text()) else { continue };
                let Some(first) = self.pokemon_named(&name.text())? else { break };
                if let Some(second) = self.last_side(rest)? {
                    return Ok(Some([(first, used), second]));
                }
            }
        }
        Ok(None)
    }

    fn last_side(&mut self, words: Words<'_>) -> Stored<Option<(Known, KnownMove)>> {
        for (name, used) in
            words.prefixes().filter(|(_, used)| (1..=Words::MAX_IN_NAME).contains(&used.len()))
        {
            if let Some(used) = self.move_named(&used.text())
                && let Some(known) = self.pokemon_named(&name.text())?
            {
                return Ok(Some((known, used)));
            }
        }
        Ok(None)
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
            return Err(name
                .span()
                .blame(unknown.otherwise(format!("`table {}` shows what is defined", table.name()))));
        }
        self.state.forget(table, &key)?;
        Ok(Reply::Nothing)
    }

    pub(super) fn table(&self, table: Table, name: Option<Words<'_>>) -> Reply {
        let key = name.map(|name| table.key(&name.text()));
        Reply::Table(table, Box::new(self.state.definitions().table(table).view(key)))
    }
}
