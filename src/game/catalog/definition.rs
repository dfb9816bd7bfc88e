//! One `define` command, as data.

use std::fmt;

use super::{NameKey, Species};
use crate::game::pokemon::{Folded, Name, Stats, Type, Types};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum DefinitionKind {
    Species,
    Moves,
    Effective,
    Ineffective,
    Rate,
}

impl DefinitionKind {
    pub(crate) const ALL: [Self; 5] =
        [Self::Species, Self::Moves, Self::Effective, Self::Ineffective, Self::Rate];
    /// The kinds that the lab has a table for.
    pub(crate) const TABLES: [Self; 4] =
        [Self::Species, Self::Moves, Self::Effective, Self::Ineffective];

    /// The word after `define` and `forget`.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Species => "species",
            Self::Moves => "move",
            Self::Effective => "effective",
            Self::Ineffective => "ineffective",
            Self::Rate => "rate",
        }
    }

    /// The word after `table`.
    pub(crate) fn name(self) -> &'static str {
        if self == Self::Moves { "moves" } else { self.keyword() }
    }

    pub(super) fn is_matchup(self) -> bool {
        matches!(self, Self::Effective | Self::Ineffective)
    }

    pub(crate) fn key(self, name: &str) -> Folded {
        if matches!(self, Self::Species | Self::Rate) {
            NameKey::new(Species::numbered(name).map_or(name, |species| species.name()))
                .folded()
                .clone()
        } else {
            Folded::new(name)
        }
    }
}

/// One `define` command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Definition {
    pub(crate) kind: DefinitionKind,
    /// The species, the move, or the attacking type.
    pub(crate) name: Name,
    /// Its types, or the types that it is matched against. Empty only for a rate.
    pub(crate) types: Vec<Type>,
    pub(crate) numbers: Option<Numbers>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Numbers {
    /// A species' total and stats.
    Stats(u32, Stats),
    Rates(Rates),
}

/// A catch rate and perhaps a flee rate, in millionths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rates {
    catch: u32,
    flee: Option<u32>,
}

impl Rates {
    /// `None` unless both are from 0 to 1, and a catch is possible.
    pub(crate) fn new(catch: f64, flee: Option<f64>) -> Option<Self> {
        let millionths =
            |rate: f64| (0.0..=1.0).contains(&rate).then(|| (rate * 1e6).round() as u32);
        let flee = match flee {
            Some(flee) => Some(millionths(flee)?),
            None => None,
        };
        Some(Self { catch: millionths(catch).filter(|&catch| catch > 0)?, flee })
    }

    pub(crate) fn catch(self) -> f64 {
        f64::from(self.catch) / 1e6
    }

    pub(crate) fn flee(self) -> Option<f64> {
        self.flee.map(|flee| f64::from(flee) / 1e6)
    }
}

impl Definition {
    pub(crate) fn key(&self) -> Folded {
        self.kind.key(self.name.as_str())
    }

    pub(crate) fn stats(&self) -> Option<(u32, Stats)> {
        if let Some(Numbers::Stats(total, stats)) = self.numbers {
            Some((total, stats))
        } else {
            None
        }
    }

    pub(crate) fn rates(&self) -> Option<Rates> {
        if let Some(Numbers::Rates(rates)) = self.numbers { Some(rates) } else { None }
    }

    /// The attacking and defending types that it speaks of.
    pub(super) fn pairs(&self) -> impl Iterator<Item = (Folded, Folded)> {
        self.types
            .iter()
            .filter(|_| self.kind.is_matchup())
            .map(|target| (self.key(), target.folded()))
    }

    pub(super) fn into_made_up_types(self) -> impl Iterator<Item = Type> {
        let attacker = self.kind.is_matchup().then(|| self.name.as_str().parse().ok()).flatten();
        self.types.into_iter().chain(attacker).filter(|kind| kind.element().is_none())
    }

    pub(crate) fn as_types(&self) -> Types {
        Types::new(self.types[0].clone(), self.types.get(1).cloned())
    }
}

/// Its types, as a lab table shows them.
impl fmt::Display for Definition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = self.types.first();
        let distinct = self.types.iter().skip(1).filter(|&kind| Some(kind) != first);
        first.into_iter().chain(distinct).map(Type::name).collect::<Vec<_>>().join(",").fmt(f)
    }
}
