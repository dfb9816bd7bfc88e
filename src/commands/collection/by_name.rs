//! A name to look for in the collection.

use crate::collection::pokedex::Entry;
use crate::collection::{SaveResult, State};
use crate::commands::context::Context;
use crate::game::catalog::{DefinitionKind, NameKey, Species};
use crate::game::pokemon::{Marks, Name};
use crate::syntax::arguments::filter::text_looks_like_term;
use crate::syntax::combinators::name;
use crate::syntax::{NameKind, Names, Parsed, Unknown, Words};

#[derive(Clone)]
pub(crate) struct OwnName {
    pub(crate) typed: Name,
    pub(crate) key: NameKey,
}

impl OwnName {
    #[inline(always)]
    pub(crate) fn parse(input: Words<'_>) -> Parsed<'_, Self> {
        name(input).map(|(rest, typed)| (rest, Self { key: NameKey::new(typed.as_str()), typed }))
    }

    /// Asks whether one of the held names that are nearest to this one was meant.
    pub(super) fn suggestion(&self, context: &mut Context) -> Option<String> {
        let held = Names::of(&mut context.state).all(NameKind::Own).ok()?;
        Unknown::among("name", self.typed.as_str(), held).suggestion()
    }

    /// Says what `command` may have meant by this name, which is not held: a filter term, or one of
    /// the held names that are nearest to it.
    pub(super) fn explain_none(&self, command: &str, context: &mut Context) {
        let text = self.typed.as_str();
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) && text_looks_like_term(text) {
            let advice = format!("for the term, write `{command} where {text}`");
            context.warnings.push(format!("`{text}` is taken as a name; {advice}"));
        } else if context.may_note() {
            let suggestion = self.suggestion(context);
            context.notes.extend(suggestion);
        }
    }

    /// Reads a name such as `Shadow Machamp` as the Machamp that are shadows, best first. `None` if
    /// the name has no marks in front, or if some Pokémon or species has the whole name.
    #[inline]
    pub(super) fn marked(&self, state: &mut State) -> SaveResult<Option<Vec<Entry>>> {
        let name = self.typed.as_str();
        for (marks, shorter) in Marks::in_front_of(name) {
            if state.count(&self.key)? > 0
                || Species::named(name).is_some()
                || state.definitions().latest(DefinitionKind::Species, name).is_some()
            {
                break;
            }
            let key = NameKey::new(Species::numbered(shorter).map_or(shorter, |it| it.name()));
            if state.count(&key)? > 0 {
                let mut entries = state.cached_pokedex().entries_of(&key);
                entries.retain(|entry| entry.pokemon.details.marks.has_all(marks));
                return Ok(Some(entries));
            }
        }
        Ok(None)
    }

    /// The Pokémon that the name stands for, best first.
    pub(super) fn entries(&self, state: &mut State) -> SaveResult<Vec<Entry>> {
        state.count(&self.key)?;
        Ok(self.marked(state)?.unwrap_or_else(|| state.cached_pokedex().entries_of(&self.key)))
    }

    /// A dex number stands for its species, unless some Pokémon has that number as its name.
    #[inline(always)]
    pub(crate) fn resolve(mut self, state: &mut State) -> SaveResult<Self> {
        if let Some(species) = Species::numbered(self.typed.as_str())
            && state.count(&self.key)? == 0
        {
            self.key = NameKey::new(species.name());
        }
        Ok(self)
    }
}
