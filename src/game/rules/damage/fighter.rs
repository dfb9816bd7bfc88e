//! One side of a calc: a Pokémon, how it is trained, and the state that it is in.

use super::error::CalcError;
use super::stat::{MAX_STAGE, Nature, Stat};
use crate::game::catalog::{Ability, HeldItem, Species};
use crate::game::pokemon::{Element, Gender, Name, Pokemon, Stats, Types};

pub(crate) const MAX_LEVEL: u8 = 100;
pub(super) const MAX_EVS: u16 = 252;
pub(crate) const MAX_TOTAL_EVS: u16 = 510;
pub(crate) const MAX_IVS: u16 = 31;
/// The games keep a base stat in one byte.
const MAX_BASE: u16 = 255;
/// Supreme Overlord counts no more, and a team has no more.
pub(crate) const MAX_ALLIES: u8 = 5;

/// A Pokémon as it stands in a battle of Scarlet and Violet.
///
/// It starts at level 100 with no EVs, 31 IVs, a neutral nature and no item, and with its ability
/// [left open](super::Calc::alternatives). Names match without regard to case, accents, spaces and
/// punctuation. Numbers are checked when it is put into a [`Calc`](super::Calc).
///
/// ```
/// use pdx::damage::{Fighter, Stat};
///
/// let garchomp = Fighter::new("Garchomp")?.nature("Jolly")?.evs(Stat::Speed, 252);
/// assert_eq!(garchomp.stats().speed, 333);
/// # Ok::<(), pdx::damage::CalcError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fighter {
    pub(crate) name: Name,
    /// `None` for one that is made up.
    pub(crate) species: Option<Species>,
    pub(crate) types: Types,
    pub(crate) base: Stats,
    /// `None` if it is not written, as for the ability, the gender and each stage.
    pub(crate) level: Option<u8>,
    /// By [`Stat`], as are the IVs and the stages.
    pub(crate) evs: [u16; 6],
    pub(crate) ivs: [u16; 6],
    pub(crate) nature: Nature,
    pub(crate) ability: Option<Ability>,
    /// An ability of Ruin that is at work on its side, besides its own.
    pub(crate) ruin: Option<Ability>,
    pub(crate) gender: Option<Gender>,
    pub(crate) item: Option<HeldItem>,
    pub(crate) tera: Option<Tera>,
    pub(crate) status: Option<Status>,
    pub(crate) stages: [Option<i8>; 6],
    /// `None` when it is unhurt.
    pub(crate) hp: Option<u16>,
    pub(crate) allies_fainted: u8,
}

/// A lasting ailment that bears on damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Halves physical damage, and takes a sixteenth each turn.
    Burned,
    /// Halves Speed.
    Paralyzed,
    /// Takes an eighth each turn.
    Poisoned,
    /// Takes a sixteenth in the first turn, and one more in each turn after.
    BadlyPoisoned,
}

impl Status {
    pub(crate) const ALL: [Self; 4] =
        [Self::Burned, Self::Paralyzed, Self::Poisoned, Self::BadlyPoisoned];

    pub(crate) fn name(self) -> &'static str {
        ["burned", "paralyzed", "poisoned", "badly poisoned"][self as usize]
    }

    /// Bad poison does all that poison does.
    pub(super) fn counts_as(self, other: Self) -> bool {
        self == other || (self, other) == (Self::BadlyPoisoned, Self::Poisoned)
    }
}

/// The type of a terastallized Pokémon. Stellar is not in the chart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tera {
    Into(Element),
    Stellar,
}

impl Tera {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Element::ALL.into_iter().map(Self::Into).chain([Self::Stellar])
    }

    pub(crate) fn named(word: &str) -> Option<Self> {
        let stellar = word.eq_ignore_ascii_case("stellar").then_some(Self::Stellar);
        stellar.or_else(|| Element::named(word).map(Self::Into))
    }

    pub(crate) fn element(self) -> Option<Element> {
        match self {
            Self::Into(element) => Some(element),
            Self::Stellar => None,
        }
    }

    /// With a capital, as players write it.
    pub(crate) fn name(self) -> String {
        self.element().map_or_else(|| "Stellar".into(), Element::capitalized)
    }
}

impl Fighter {
    /// One of this species or form.
    ///
    /// # Errors
    ///
    /// If there is none of that name.
    pub fn new(species: &str) -> Result<Self, CalcError> {
        let found = Species::by_any_name(species);
        found.map(Self::of_species).ok_or_else(|| CalcError::unknown("Pokémon", species))
    }

    pub(crate) fn of_species(species: Species) -> Self {
        Self { species: Some(species), ..Self::from(species.pokemon()) }
    }

    pub(crate) fn ability_or_first(&self) -> Option<Ability> {
        self.ability.or_else(|| Ability::named(self.species?.abilities().next()?))
    }

    pub(crate) fn level_or_default(&self) -> u8 {
        self.level.unwrap_or(MAX_LEVEL)
    }

    /// The genders that it may have.
    pub(crate) fn genders(&self) -> &[Gender] {
        match &self.gender {
            Some(gender) => std::slice::from_ref(gender),
            None => self.species.map_or(&[], Species::genders),
        }
    }

    /// The same at this level, from 1 to 100. On a first turn that is its foe's level too, unless
    /// the foe is given its own.
    #[must_use]
    pub fn level(self, level: u8) -> Self {
        Self { level: Some(level), ..self }
    }

    /// The same with so many EVs in `stat`: at most 252, and 510 in all.
    #[must_use]
    pub fn evs(mut self, stat: Stat, evs: u16) -> Self {
        self.evs[stat as usize] = evs;
        self
    }

    /// The same with so many IVs in `stat`: at most 31.
    #[must_use]
    pub fn ivs(mut self, stat: Stat, ivs: u16) -> Self {
        self.ivs[stat as usize] = ivs;
        self
    }

    /// The same with `stat` at this stage, from -6 to 6, whatever acts on it as the two come in.
    #[must_use]
    pub fn stage(mut self, stat: Stat, stage: i8) -> Self {
        self.stages[stat as usize] = Some(stage);
        self
    }

    /// The same with this ailment.
    #[must_use]
    pub fn status(self, status: Status) -> Self {
        Self { status: Some(status), ..self }
    }

    /// The same with so many HP left.
    #[must_use]
    pub fn at_hp(self, hp: u16) -> Self {
        Self { hp: Some(hp), ..self }
    }

    /// The same after so many of its allies have fainted: at most 5.
    #[must_use]
    pub fn allies_fainted(self, allies_fainted: u8) -> Self {
        Self { allies_fainted, ..self }
    }

    /// The same with this nature.
    ///
    /// # Errors
    ///
    /// If there is none of that name.
    pub fn nature(self, name: &str) -> Result<Self, CalcError> {
        let nature = Nature::named(name).ok_or_else(|| CalcError::unknown("nature", name))?;
        Ok(Self { nature, ..self })
    }

    /// The same with this ability, which need not be one of its species'.
    ///
    /// # Errors
    ///
    /// If there is none of that name.
    pub fn ability(self, name: &str) -> Result<Self, CalcError> {
        let ability = Ability::named(name).ok_or_else(|| CalcError::unknown("ability", name))?;
        Ok(Self { ability: Some(ability), ..self })
    }

    /// The same holding this item.
    ///
    /// # Errors
    ///
    /// If there is none of that name.
    pub fn item(self, name: &str) -> Result<Self, CalcError> {
        let item = HeldItem::named(name).ok_or_else(|| CalcError::unknown("item", name))?;
        Ok(Self { item: Some(item), ..self })
    }

    /// The same terastallized into this type: one of the eighteen, or Stellar.
    ///
    /// # Errors
    ///
    /// For any other.
    pub fn tera(self, name: &str) -> Result<Self, CalcError> {
        let tera = Tera::named(name).ok_or_else(|| CalcError::unknown("Tera type", name))?;
        Ok(Self { tera: Some(tera), ..self })
    }

    /// Its stats as its summary shows them, before any stage, ability or item.
    pub fn stats(&self) -> Stats {
        let stats = self.stats_from(self.base, self.level_or_default());
        stats.map(|value| value.try_into().unwrap_or(u16::MAX)).into()
    }

    /// Its stats in a form with these base stats, at this level.
    pub(super) fn stats_from(&self, base: Stats, level: u8) -> [u32; 6] {
        let base = base.to_array();
        let mut stats = Stat::ALL.map(|stat| {
            let [base, iv, ev] = [base, self.ivs, self.evs].map(|all| all[stat as usize].into());
            self.nature.value(stat, base, iv, ev, level.into())
        });
        if base[Stat::Hp as usize] == 1 && self.species.is_some() {
            // Shedinja.
            stats[Stat::Hp as usize] = 1;
        }
        stats
    }

    /// Whether the games allow all of its numbers but the HP, which depends on the calc.
    pub(crate) fn check(&self) -> Result<(), CalcError> {
        let first_over = |values: [u16; 6], most| {
            Stat::ALL.into_iter().zip(values).find(|&(_, value)| value > most)
        };
        let total: u32 = self.evs.into_iter().map(u32::from).sum();
        let fault = if let Some(level) = self.level.filter(|it| !(1..=MAX_LEVEL).contains(it)) {
            format!("is at level {level}, and levels go from 1 to {MAX_LEVEL}")
        } else if let Some((stat, evs)) = first_over(self.evs, MAX_EVS) {
            format!("has {evs} {} EVs, and a stat takes at most {MAX_EVS}", stat.label())
        } else if total > MAX_TOTAL_EVS.into() {
            format!("has {total} EVs in all, and the most is {MAX_TOTAL_EVS}")
        } else if let Some((stat, ivs)) = first_over(self.ivs, MAX_IVS) {
            format!("has {ivs} {} IVs, and the most is {MAX_IVS}", stat.label())
        } else if let Some((stat, base)) = first_over(self.base.to_array(), MAX_BASE) {
            format!("has a base {} of {base}, and the games go to {MAX_BASE}", stat.label())
        } else if self.stages.iter().flatten().any(|it| !(-MAX_STAGE..=MAX_STAGE).contains(it)) {
            format!("has a stage beyond -{MAX_STAGE} to +{MAX_STAGE}")
        } else if self.stages[Stat::Hp as usize].is_some_and(|stage| stage != 0) {
            "has a stage in HP, which has none".into()
        } else if self.allies_fainted > MAX_ALLIES {
            format!("has {} allies fainted, and the most is {MAX_ALLIES}", self.allies_fainted)
        } else {
            return Ok(());
        };
        Err(CalcError::new(format!("{} {fault}", self.name)))
    }
}

/// A fighter with this one's name, types and base stats, and no ability. It has no weight, so a
/// move that needs that is an error.
impl From<Pokemon> for Fighter {
    fn from(Pokemon { name, types, stats, .. }: Pokemon) -> Self {
        Self {
            name,
            species: None,
            types,
            base: stats,
            level: None,
            evs: [0; 6],
            ivs: [MAX_IVS; 6],
            nature: Nature::default(),
            ability: None,
            ruin: None,
            gender: None,
            item: None,
            tera: None,
            status: None,
            stages: [None; 6],
            hp: None,
            allies_fainted: 0,
        }
    }
}
