//! A [`Pokemon`] and its parts: a name, types, stats, and the details of an individual. These are
//! the plain values that the collection stores and the rules compute with.

mod details;
mod fold;
mod gender;
mod level;
mod name;
mod stats;
mod texts;
mod types;

pub(crate) use details::{Details, Ivs, MAX_IV, Mark, Marks};
pub(crate) use fold::Folded;
pub(crate) use gender::Gender;
pub use level::Level;
pub(crate) use level::LevelRange;
pub(crate) use name::{MAX_NAME_CHARS, Name};
pub use stats::Stats;
pub(crate) use texts::{MAX_TEXT_CHARS, Text, Texts};
pub(crate) use types::Element;
pub use types::{Type, Types};

pub(crate) const MAX_TOTAL: u32 = 1_000_000;

/// Why a name, a type or a total is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidPokemon {
    /// The name is empty or invisible, or holds only the spaces and punctuation that matching
    /// ignores.
    #[error("a name needs more than spaces and punctuation")]
    EmptyName,
    /// The name has this many characters, which is over 100.
    #[error("a name may have at most {MAX_NAME_CHARS} characters, and this one has {0}")]
    LongName(usize),
    /// The name holds this control character.
    #[error("a name may not hold a control character, and this one has U+{:04X}", u32::from(*.0))]
    ControlCharacter(char),
    /// The total is over 1,000,000.
    #[error("a total may be at most 1,000,000")]
    LargeTotal,
}

/// One Pokémon: a name, types, a total, stats, and what is known of it in Pokémon GO.
///
/// `==` compares the spelling too, whereas a [`Pokedex`](crate::Pokedex) treats `pikachu` and
/// `Pikachu` as one name.
///
/// ```
/// use pdx::{Level, Pokemon, Type};
///
/// let electric: Type = "electric".parse()?;
/// let pikachu = Pokemon::new("Pikachu", electric.into(), [35, 55, 40, 50, 50, 90].into())?;
/// assert_eq!((pikachu.total(), pikachu.level()), (320, None));
///
/// let trained = pikachu.with_level(Level::new(20.0).unwrap());
/// assert_eq!(trained.level().map(Level::get), Some(20.0));
/// # Ok::<(), pdx::InvalidPokemon>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pokemon {
    pub(crate) name: Name,
    pub(crate) types: Types,
    pub(crate) total: u32,
    pub(crate) stats: Stats,
    pub(crate) details: Details,
}

impl Pokemon {
    /// A Pokémon whose total is the sum of its stats. The name may be made up.
    ///
    /// # Errors
    ///
    /// If the name is empty, over 100 characters long, or holds a control character.
    pub fn new(name: &str, types: Types, stats: Stats) -> Result<Self, InvalidPokemon> {
        Ok(Self {
            name: Name::new(name)?,
            types,
            total: stats.sum(),
            stats,
            details: Details::NONE,
        })
    }

    /// The same Pokémon with a total that need not be the sum of its stats.
    ///
    /// # Errors
    ///
    /// If the total is over 1,000,000.
    pub fn with_total(self, total: u32) -> Result<Self, InvalidPokemon> {
        if total > MAX_TOTAL { Err(InvalidPokemon::LargeTotal) } else { Ok(Self { total, ..self }) }
    }

    /// The same Pokémon at `level`.
    #[must_use]
    pub fn with_level(mut self, level: Level) -> Self {
        self.details.level = Some(level.into());
        self
    }

    /// The name, as it was spelled.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    /// The types.
    pub fn types(&self) -> &Types {
        &self.types
    }

    /// The total, as it was given.
    pub fn total(&self) -> u32 {
        self.total
    }

    /// The stats.
    pub fn stats(&self) -> Stats {
        self.stats
    }

    /// The level if it is known, or the lowest of a range.
    pub fn level(&self) -> Option<Level> {
        self.details.level.map(LevelRange::min)
    }

    /// The combat power, if it is known.
    pub fn cp(&self) -> Option<u16> {
        self.details.cp
    }

    pub(crate) fn is(&self, mark: Mark) -> bool {
        self.details.marks.has(mark)
    }

    pub(crate) fn gender(&self) -> Option<Gender> {
        self.details.gender
    }

    pub(crate) fn fast_move(&self) -> Option<&str> {
        self.details.texts.get(Text::Fast)
    }

    pub(crate) fn charged_moves(&self) -> impl Iterator<Item = &str> {
        self.details.texts.charged()
    }

    pub(crate) fn nickname(&self) -> Option<&str> {
        self.details.texts.get(Text::Nickname)
    }

    pub(crate) fn tag(&self) -> Option<&str> {
        self.details.texts.get(Text::Tag)
    }
}
