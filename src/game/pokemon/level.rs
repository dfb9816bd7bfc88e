//! Pokémon GO's levels, which go up in halves.

use std::fmt;

/// A level from 0 to 51, in halves. Only classic catches are below 1, and 51 is a best buddy's 50.
///
/// ```
/// use pdx::Level;
///
/// assert_eq!(Level::new(20.5).map(Level::get), Some(20.5));
/// assert_eq!(Level::new(20.25), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level {
    halves: u8,
}

impl Level {
    pub(crate) const MAX: Self = Self::whole(51);
    /// The level of a raid boss, and the level assumed where none is given.
    pub(crate) const RAID: Self = Self::whole(20);

    /// `None` unless `level` is a multiple of 0.5 from 0 to 51.
    pub fn new(level: f64) -> Option<Self> {
        let halves = level * 2.0;
        let valid = (0.0..=Self::MAX.get()).contains(&level) && halves.fract() == 0.0;
        valid.then_some(Self { halves: halves as u8 })
    }

    /// The level as a number.
    pub fn get(self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    pub(crate) const fn whole(level: u8) -> Self {
        Self { halves: level * 2 }
    }

    pub(crate) fn halves(self) -> u8 {
        self.halves
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(itoa::Buffer::new().format(self.halves / 2))?;
        if self.halves % 2 == 1 { f.write_str(".5") } else { Ok(()) }
    }
}

/// The levels that a Pokémon may have: a scan cannot always tell which. It ranks by the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct LevelRange {
    min: Level,
    max: Level,
}

impl LevelRange {
    pub(crate) fn new(min: Level, max: Level) -> Option<Self> {
        (min <= max).then_some(Self { min, max })
    }

    pub(crate) fn min(self) -> Level {
        self.min
    }

    pub(crate) fn max(self) -> Level {
        self.max
    }

    /// The highest level, where that is not the lowest too.
    pub(crate) fn max_if_unsure(self) -> Option<Level> {
        (self.max != self.min).then_some(self.max)
    }
}

impl From<Level> for LevelRange {
    fn from(level: Level) -> Self {
        Self { min: level, max: level }
    }
}

impl fmt::Display for LevelRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.min.fmt(f)?;
        self.max_if_unsure().map_or(Ok(()), |max| write!(f, "-{max}"))
    }
}
