//! The eighteen standard types, and made-up ones.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;
use std::sync::Arc;

use super::fold::caseless;
use super::{Folded, InvalidPokemon, Name};

/// One of the eighteen types of the games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[rustfmt::skip]
pub(crate) enum Element {
    Normal, Fire, Water, Electric, Grass, Ice, Fighting, Poison, Ground,
    Flying, Psychic, Bug, Rock, Ghost, Dragon, Dark, Steel, Fairy,
}

#[rustfmt::skip]
const NAMES: [&str; Element::COUNT] = [
    "normal", "fire", "water", "electric", "grass", "ice", "fighting", "poison", "ground",
    "flying", "psychic", "bug", "rock", "ghost", "dragon", "dark", "steel", "fairy",
];

#[rustfmt::skip]
const CAPITALS: [&str; Element::COUNT] = [
    "NORMAL", "FIRE", "WATER", "ELECTRIC", "GRASS", "ICE", "FIGHTING", "POISON", "GROUND",
    "FLYING", "PSYCHIC", "BUG", "ROCK", "GHOST", "DRAGON", "DARK", "STEEL", "FAIRY",
];

impl Element {
    pub(crate) const COUNT: usize = 18;

    #[rustfmt::skip]
    pub(crate) const ALL: [Self; Self::COUNT] = [
        Self::Normal, Self::Fire, Self::Water, Self::Electric, Self::Grass, Self::Ice,
        Self::Fighting, Self::Poison, Self::Ground, Self::Flying, Self::Psychic, Self::Bug,
        Self::Rock, Self::Ghost, Self::Dragon, Self::Dark, Self::Steel, Self::Fairy,
    ];

    #[inline]
    pub(crate) fn named(word: &str) -> Option<Self> {
        let folded = Folded::new(word);
        NAMES
            .iter()
            .position(|name| name.as_bytes() == folded.as_bytes())
            .map(|index| Self::ALL[index])
    }

    /// With a capital in front.
    pub(crate) fn capitalized(self) -> String {
        [&self.in_capitals()[..1], &self.name()[1..]].concat()
    }

    pub(crate) fn in_capitals(self) -> &'static str {
        CAPITALS[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        NAMES[self as usize]
    }
}

/// A type: one of the standard eighteen, or a made-up one. Types match as names do.
///
/// ```
/// use pdx::Type;
///
/// let fire: Type = "FIRE".parse()?;
/// assert_eq!(fire, "fire".parse()?);
/// assert_eq!("Plasma".parse::<Type>()?.name(), "plasma");
/// # Ok::<(), pdx::InvalidPokemon>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Type(TypeRepr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum TypeRepr {
    /// An index into [`Element::ALL`]. It is as wide as the other variant's pointer, which lets the
    /// compiler pass a `Type` in two registers.
    Standard(usize),
    MadeUp(Arc<MadeUpType>),
}

#[derive(Debug, Eq)]
struct MadeUpType {
    lower_case: String,
    key: Folded,
}

impl PartialEq for MadeUpType {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Hash for MadeUpType {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl Type {
    /// The name, in lower case.
    pub fn name(&self) -> &str {
        match &self.0 {
            TypeRepr::Standard(index) => NAMES[*index],
            TypeRepr::MadeUp(made_up) => &made_up.lower_case,
        }
    }

    pub(crate) fn element(&self) -> Option<Element> {
        match self.0 {
            TypeRepr::Standard(index) => Some(Element::ALL[index]),
            TypeRepr::MadeUp(_) => None,
        }
    }

    pub(crate) fn folded(&self) -> Folded {
        Folded::new(self.name())
    }

    fn made_up(word: &str) -> Result<Self, InvalidPokemon> {
        let lower_case: String = Name::check(word)?.chars().flat_map(caseless).collect();
        // Changing case can lengthen a name, and what is kept must be a valid name in its turn.
        let key = Folded::new(Name::check(&lower_case)?);
        Ok(Self(TypeRepr::MadeUp(Arc::new(MadeUpType { lower_case, key }))))
    }
}

impl From<Element> for Type {
    fn from(element: Element) -> Self {
        Self(TypeRepr::Standard(element as usize))
    }
}

impl FromStr for Type {
    type Err = InvalidPokemon;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        Element::named(word).map_or_else(|| Self::made_up(word), |element| Ok(element.into()))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A Pokémon's one or two types. Their order counts, and a repeated type counts once.
///
/// ```
/// use pdx::Types;
///
/// let gyarados = Types::new("water".parse()?, Some("flying".parse()?));
/// assert_eq!(gyarados.to_string(), "water/flying");
/// # Ok::<(), pdx::InvalidPokemon>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Types(TypePair);

/// Half the size of two [`Type`]s, since every Pokémon holds one and is moved often.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum TypePair {
    Standard(Element, Option<Element>),
    /// At least one is made up.
    Other(Arc<(Type, Option<Type>)>),
}

/// The standard types, in the order of [`Element::ALL`], for a [`TypePair`] to lend.
static STANDARD: [Type; Element::COUNT] = {
    let mut types = [const { Type(TypeRepr::Standard(0)) }; Element::COUNT];
    let mut index = 0;
    while index < Element::COUNT {
        if let TypeRepr::Standard(own) = &mut types[index].0 {
            *own = index;
        }
        index += 1;
    }
    types
};

impl Types {
    /// One type, or two.
    #[inline]
    pub fn new(first: Type, second: Option<Type>) -> Self {
        match (first.element(), second.as_ref().unwrap_or(&first).element()) {
            (Some(first), Some(second)) => Self::standard(first, second),
            _ => {
                let second = second.filter(|second| *second != first);
                Self(TypePair::Other(Arc::new((first, second))))
            }
        }
    }

    /// For one type, give it twice.
    pub(crate) fn standard(first: Element, second: Element) -> Self {
        Self(TypePair::Standard(first, (second != first).then_some(second)))
    }

    /// The inverse of [`standard`](Self::standard). `None` if a type is made up.
    pub(crate) fn elements(&self) -> Option<(Element, Element)> {
        match self.0 {
            TypePair::Standard(first, second) => Some((first, second.unwrap_or(first))),
            TypePair::Other(_) => None,
        }
    }

    /// The first type.
    pub fn first(&self) -> &Type {
        match &self.0 {
            TypePair::Standard(first, _) => &STANDARD[*first as usize],
            TypePair::Other(pair) => &pair.0,
        }
    }

    /// The second type, if there is one.
    pub fn second(&self) -> Option<&Type> {
        match &self.0 {
            TypePair::Standard(_, second) => second.map(|second| &STANDARD[second as usize]),
            TypePair::Other(pair) => pair.1.as_ref(),
        }
    }

    /// The types in order.
    pub fn iter(&self) -> impl Iterator<Item = &Type> + Clone {
        std::iter::once(self.first()).chain(self.second())
    }

    pub(crate) fn contains(&self, wanted: &Type) -> bool {
        self.iter().any(|held| held == wanted)
    }
}

impl From<Type> for Types {
    fn from(only: Type) -> Self {
        Self::new(only, None)
    }
}

impl fmt::Display for Types {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.first().fmt(f)?;
        self.second().iter().try_for_each(|second| write!(f, "/{second}"))
    }
}
