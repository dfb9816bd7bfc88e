//! What sets one Pokémon apart from others of its species.

use std::fmt;
use std::num::NonZeroU32;

use super::{Gender, Level, LevelRange, Texts};

pub(crate) const MAX_IV: u8 = 15;

/// Individual values: attack, defense and stamina, or only their average.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Ivs {
    Exact([u8; 3]),
    Average { per_mille: u16 },
}

impl Ivs {
    pub(crate) fn exact(values: [u8; 3]) -> Option<Self> {
        values.iter().all(|&value| value <= MAX_IV).then_some(Self::Exact(values))
    }

    /// Keeps one decimal, as the scanning apps do.
    pub(crate) fn average(percent: f64) -> Option<Self> {
        (0.0..=100.0)
            .contains(&percent)
            .then(|| Self::Average { per_mille: (percent * 10.0).round() as u16 })
    }

    /// The share of perfect, rounded as it is shown, so that a filter agrees with the table.
    pub(crate) fn per_mille(self) -> u16 {
        match self {
            Self::Exact(values) => {
                (values.into_iter().map(u16::from).sum::<u16>() * 1000 + 22) / 45
            }
            Self::Average { per_mille } => per_mille,
        }
    }

    pub(crate) fn percent(self) -> f64 {
        f64::from(self.per_mille()) / 10.0
    }

    pub(crate) fn values(self) -> Option<[u8; 3]> {
        match self {
            Self::Exact(values) => Some(values),
            Self::Average { .. } => None,
        }
    }

    /// The three IVs, as far as they are known: each at the average, or else in the middle.
    pub(crate) fn estimate(ivs: Option<Self>) -> [f64; 3] {
        match ivs {
            Some(Self::Exact(values)) => values.map(f64::from),
            average => [average.map_or(50.0, Self::percent) / 100.0 * f64::from(MAX_IV); 3],
        }
    }
}

impl fmt::Display for Ivs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact([attack, defense, stamina]) => write!(f, "{attack}/{defense}/{stamina}"),
            Self::Average { .. } => write!(f, "~{}", self.percent()),
        }
    }
}

/// A detail that is either there or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Shadow,
    Purified,
    Lucky,
    /// Caught with `throw` or in a hunt.
    Caught,
    /// Brought by a GO export, and so dropped by `import FILE replace`.
    Scanned,
    Favorite,
    Shiny,
    Dynamax,
    Gigantamax,
}

impl Mark {
    pub(crate) const ALL: [Self; 9] = [
        Self::Shadow,
        Self::Purified,
        Self::Lucky,
        Self::Caught,
        Self::Scanned,
        Self::Favorite,
        Self::Shiny,
        Self::Dynamax,
        Self::Gigantamax,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Shadow => "shadow",
            Self::Purified => "purified",
            Self::Lucky => "lucky",
            Self::Caught => "caught",
            Self::Scanned => "scanned",
            Self::Favorite => "favorite",
            Self::Shiny => "shiny",
            Self::Dynamax => "dynamax",
            Self::Gigantamax => "gigantamax",
        }
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.name().eq_ignore_ascii_case(word))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks(u16);

impl Marks {
    /// Those that players put in front of a name.
    pub(crate) const IN_NAMES: [Mark; 3] = [Mark::Shadow, Mark::Purified, Mark::Lucky];

    /// Each way to read `name` as marks and then a shorter name, as in `Lucky Purified Machamp`.
    pub(crate) fn in_front_of(name: &str) -> impl Iterator<Item = (Self, &str)> {
        fn one_more<'a>(&(mut marks, name): &(Marks, &'a str)) -> Option<(Marks, &'a str)> {
            Marks::IN_NAMES.into_iter().find_map(|mark| {
                let (word, rest) = name.split_at_checked(mark.name().len())?;
                let is_next = word.eq_ignore_ascii_case(mark.name()) && !marks.has(mark);
                let rest = rest.strip_prefix([' ', '_', '-']).filter(|_| is_next)?;
                marks.set(mark, true);
                Some((marks, rest))
            })
        }
        std::iter::successors(one_more(&(Self::default(), name)), one_more)
    }

    pub(crate) fn has_all(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    pub(crate) fn with(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(crate) fn has(self, mark: Mark) -> bool {
        self.0 & 1 << mark as u8 != 0
    }

    pub(crate) fn set(&mut self, mark: Mark, present: bool) {
        self.0 = self.0 & !(1 << mark as u8) | u16::from(present) << mark as u8;
    }
}

/// Everything in a record after the stats. `None` is unknown.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Details {
    pub(crate) level: Option<LevelRange>,
    pub(crate) ivs: Option<Ivs>,
    pub(crate) cp: Option<u16>,
    pub(crate) marks: Marks,
    pub(crate) gender: Option<Gender>,
    pub(crate) texts: Texts,
    /// Tells twins apart.
    pub(crate) copy: NonZeroU32,
}

impl Details {
    pub(crate) const NONE: Self = Self {
        level: None,
        ivs: None,
        cp: None,
        marks: Marks(0),
        gender: None,
        texts: Texts::NONE,
        copy: NonZeroU32::MIN,
    };

    pub(crate) fn is_none(&self) -> bool {
        self.is_plain() && self.copy == NonZeroU32::MIN
    }

    /// Whether there is nothing but, perhaps, a copy number.
    pub(crate) fn is_plain(&self) -> bool {
        let Self { level, ivs, cp, marks, gender, texts, copy: _ } = self;
        (level, ivs, cp, gender) == (&None, &None, &None, &None) && marks.0 == 0 && texts.is_empty()
    }

    /// Without what a player may change, or a scan may miss.
    pub(crate) fn impersonal(&self) -> Self {
        let mut details = Self { gender: None, texts: Texts::NONE, ..*self };
        for mark in [Mark::Favorite, Mark::Shiny, Mark::Dynamax, Mark::Gigantamax] {
            details.marks.set(mark, false);
        }
        details
    }

    /// What decides between equal totals. `None` sorts first, so what is unknown ranks lowest.
    pub(crate) fn rank(&self) -> (Option<Level>, Option<u16>) {
        (self.level.map(LevelRange::min), self.ivs.map(Ivs::per_mille))
    }
}

impl Default for Details {
    fn default() -> Self {
        Self::NONE
    }
}
