//! The six stats by name, natures, and the formula for a stat.

use crate::game::pokemon::Folded;

/// One of the six stats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stat {
    /// Hit points.
    Hp,
    /// Attack.
    Attack,
    /// Defense.
    Defense,
    /// Special attack.
    SpAttack,
    /// Special defense.
    SpDefense,
    /// Speed.
    Speed,
}

impl Stat {
    /// In a record's order.
    pub(crate) const ALL: [Self; 6] =
        [Self::Hp, Self::Attack, Self::Defense, Self::SpAttack, Self::SpDefense, Self::Speed];
    /// As players write them.
    pub(crate) const LABELS: [&str; 6] = ["HP", "Atk", "Def", "SpA", "SpD", "Spe"];

    pub(crate) fn label(self) -> &'static str {
        Self::LABELS[self as usize]
    }

    /// By its label, or as a filter spells it.
    pub(crate) fn named(word: &str) -> Option<Self> {
        let among = |names: [&str; 6]| names.iter().position(|it| it.eq_ignore_ascii_case(word));
        among(Self::LABELS)
            .or_else(|| among(crate::game::pokemon::Stats::KEYS))
            .map(|at| Self::ALL[at])
    }
}

/// A calc may give just one half of a nature, as in `252+ Atk`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Nature {
    pub(crate) raised: Option<Stat>,
    pub(crate) lowered: Option<Stat>,
}

impl Nature {
    /// A row for each raised stat and a column for each lowered one, from Attack to Speed.
    #[rustfmt::skip]
    pub(crate) const NAMES: [&str; 25] = [
        "Hardy",  "Lonely", "Adamant", "Naughty", "Brave",
        "Bold",   "Docile", "Impish",  "Lax",     "Relaxed",
        "Modest", "Mild",   "Bashful", "Rash",    "Quiet",
        "Calm",   "Gentle", "Careful", "Quirky",  "Sassy",
        "Timid",  "Hasty",  "Jolly",   "Naive",   "Serious",
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        let key = Folded::new(name);
        let index = Self::NAMES.iter().position(|name| Folded::new(name) == key)?;
        let [raised, lowered] = [index / 5, index % 5].map(|at| Some(Stat::ALL[at + 1]));
        Some(if raised == lowered { Self::default() } else { Self { raised, lowered } })
    }

    /// The value of `stat`, before any stage.
    pub(super) fn value(self, stat: Stat, base: u32, iv: u32, ev: u32, level: u32) -> u32 {
        let grown = (2 * base + iv + ev / 4) * level / 100;
        match Some(stat) {
            Some(Stat::Hp) => grown + level + 10,
            stat if stat == self.raised => (grown + 5) * 11 / 10,
            stat if stat == self.lowered => (grown + 5) * 9 / 10,
            _ => grown + 5,
        }
    }
}

/// What has a stage. Evasion bears on no hit, but its fall sets off Defiant and a White Herb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gauge {
    Of(Stat),
    Evasion,
}

impl Gauge {
    pub(super) const COUNT: usize = Stat::ALL.len() + 1;

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Stat::ALL.into_iter().map(Self::Of).chain([Self::Evasion])
    }

    /// Its place in [`all`](Self::all).
    pub(super) fn index(self) -> usize {
        match self {
            Self::Of(stat) => stat as usize,
            Self::Evasion => Stat::ALL.len(),
        }
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Of(stat) => stat.label(),
            Self::Evasion => "evasion",
        }
    }
}

impl From<Stat> for Gauge {
    fn from(stat: Stat) -> Self {
        Self::Of(stat)
    }
}

pub(crate) const MAX_STAGE: i8 = 6;

/// Each stage adds a half to the stat, or to its divisor.
pub(super) fn staged(value: u32, stage: i8) -> u32 {
    let halves = 2 + u32::from(stage.unsigned_abs());
    if stage < 0 { value * 2 / halves } else { value * halves / 2 }
}
