//! What is known of a Pokémon that the catalog lacks.

use super::{SaveResult, State};
use crate::game::catalog::{DefinitionKind, NameKey};
use crate::game::pokemon::{Details, Name, Pokemon, Stats, Type, Types};
use crate::text::quoted;

/// A Pokémon outside the catalog, as the user's definitions or else their best one describe it.
#[derive(Clone, Debug)]
pub(crate) struct MadeUp {
    pub(crate) name: Name,
    /// `None` if only its catch rate is defined.
    pub(crate) types: Option<Types>,
    stats: Option<(u32, Stats)>,
}

/// A fact that a made-up Pokémon has not been given.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{name} is made up, and has no {fact}")]
pub(crate) struct MadeUpError {
    name: Name,
    fact: &'static str,
    pub(crate) advice: String,
}

impl State {
    /// `None` if neither the definitions nor the collection have this name.
    pub(crate) fn made_up(&mut self, name: &str) -> SaveResult<Option<MadeUp>> {
        let held = self.best(&NameKey::new(name))?;
        let stats = held.as_ref().map(|held| (held.total, held.stats));
        let defined = |kind| self.definitions().latest(kind, name);
        Ok(match (defined(DefinitionKind::Species), held) {
            (Some(species), _) => Some(MadeUp {
                name: species.name.clone(),
                types: Some(species.as_types()),
                stats: species.stats().or(stats),
            }),
            (None, Some(held)) => Some(MadeUp { name: held.name, types: Some(held.types), stats }),
            (None, None) => defined(DefinitionKind::Rate).map(|rate| MadeUp {
                name: rate.name.clone(),
                types: None,
                stats: None,
            }),
        })
    }
}

impl MadeUp {
    /// A made-up Pokémon known only by name, since its definition and all of that name are gone.
    pub(crate) fn blank(name: Name) -> Self {
        Self { name, types: None, stats: None }
    }

    /// A Pokémon of this species, with no individual details.
    pub(crate) fn pokemon(&self) -> Result<Pokemon, MadeUpError> {
        if let (Some(types), Some((total, stats))) = (self.types.clone(), self.stats) {
            return Ok(Pokemon {
                name: self.name.clone(),
                types,
                total,
                stats,
                details: Details::NONE,
            });
        }
        let (fact, types) = match &self.types {
            Some(types) => ("stats", types.iter().map(as_word).collect::<Vec<_>>().join(" ")),
            None => ("types or stats", "TYPE".to_owned()),
        };
        let name = quoted(self.name.as_str());
        let line = format!("define species {name} {types} TOTAL HP ATK DEF SPA SPD SPE");
        Err(self.lacks(fact, format!("`{line}` gives them")))
    }

    pub(crate) fn lacks(&self, fact: &'static str, advice: String) -> MadeUpError {
        MadeUpError { name: self.name.clone(), fact, advice }
    }
}

/// In quotes, unless it is sure to read back without them.
fn as_word(kind: &Type) -> String {
    let name = kind.name();
    if name.chars().all(char::is_alphabetic) { name.to_owned() } else { quoted(name) }
}
