//! One side of a battle, before it has an opponent.

use super::moves::{Moveset, TrainerMove};
use crate::game::catalog;
use crate::game::catalog::{GoMove, Species, game_cp_multiplier};
use crate::game::pokemon::{Element, Level, Stats, Type, Types};
use crate::game::rules::battle::go_factor;

const MIN_HP: f64 = 10.0;
/// No species comes near it. It bounds a battle's length, and so the solver's memory.
const MAX_HP: f64 = 10_000.0;
const MAX_IV: u8 = 15;
/// The game holds it in single precision, which now and then decides a point of damage.
const SAME_TYPE: f64 = 1.2_f32 as f64;
const AURA_WHEEL: &str = "Aura Wheel";

/// Species whose forms change in a battle in ways that the rules here leave out.
const NOT_MODELLED: [&str; 3] = ["Aegislash", "Cramorant", "Minior"];

/// A Pokémon with its level, IVs and moves.
///
/// ```
/// use pdx::Level;
/// use pdx::trainer::Combatant;
///
/// let level = Level::new(20.0).unwrap();
/// let plain = Combatant::new("Feraligatr", level, [0, 11, 13], "Shadow Claw", &["Ice Beam"])?;
/// assert_eq!(plain.shadow().hp(), 126);
/// # Ok::<(), pdx::trainer::CombatantError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Combatant {
    pub(crate) attack: f64,
    pub(crate) defense: f64,
    hp: u16,
    pub(crate) types: Types,
    pub(crate) is_shadow: bool,
    pub(crate) moves: Moveset,
    pub(super) quirk: Quirk,
    /// The fast move, the charged moves, and Morpeko's Aura Wheel while that is Dark. An only
    /// charged move stands for the second too.
    pub(super) strikes: [TrainerStrike; 4],
    /// Which charged moves are an Aura Wheel that changes its type.
    pub(super) is_wheel: [bool; 2],
    /// The effectiveness on it of each standard type, by the standard chart.
    pub(super) weakness: [f64; Element::COUNT],
}

/// A move in this Pokémon's hands.
#[derive(Clone, Debug)]
pub(super) struct TrainerStrike {
    /// With the bonus for a type of its own.
    pub(super) power: f64,
    pub(super) kind: Option<Type>,
}

/// The effectiveness of an `attack` on a Pokémon of these `types`, by a `chart` of the main series.
pub(super) fn effectiveness(
    attack: &Type,
    types: &Types,
    chart: impl Fn(&Type, &Type) -> f64,
) -> f64 {
    types.iter().map(|defense| f64::from(go_factor(chart(attack, defense)) as f32)).product()
}

/// What a species' form flag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Quirk {
    None,
    /// Mimikyu's disguise takes the first throw that is not shielded.
    Disguise,
    /// Morpeko changes its mood, and the type of its Aura Wheel, with each throw.
    HungerSwitch,
}

/// All that makes a [`Combatant`].
pub(crate) struct Build {
    /// `None` for a made-up one.
    pub(crate) species: Option<Species>,
    pub(crate) types: Types,
    /// Attack, defense and stamina, each with its IV.
    pub(crate) stats: [f64; 3],
    pub(crate) level: Level,
    pub(crate) is_shadow: bool,
    pub(crate) moves: Moveset,
}

/// Why a Pokémon cannot fight.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CombatantError {
    /// No species of this name has stats in Pokémon GO.
    #[error("`{0}` is no species of Pokémon GO")]
    UnknownSpecies(String),
    /// GO has no fast move of this name.
    #[error("`{0}` is no fast move of Pokémon GO")]
    UnknownFastMove(String),
    /// GO has no charged move of this name.
    #[error("`{0}` is no charged move of Pokémon GO")]
    UnknownChargedMove(String),
    /// It was given no charged move, or more than two.
    #[error("a Pokémon has one or two charged moves")]
    ChargedMoveCount,
    /// An IV is above 15.
    #[error("an IV is from 0 to 15")]
    Iv,
    /// The species changes its form during a battle.
    #[error("{0} changes its form during a battle, which the rules here leave out")]
    NotModelled(&'static str),
    /// A made-up Pokémon has more HP than the limit.
    #[error("it would have {0} HP in a battle: the limit is 10,000")]
    TooMuchHp(u32),
}

impl Combatant {
    /// One of a species, with any of GO's moves.
    ///
    /// # Errors
    ///
    /// If a name is unknown, a number is out of range, or the species cannot be modelled.
    pub fn new(
        species: &str,
        level: Level,
        ivs: [u8; 3],
        fast: &str,
        charged: &[&str],
    ) -> Result<Self, CombatantError> {
        let known = Species::named(species).and_then(|it| Some((it, it.go_stats()?)));
        let (species, stats) =
            known.ok_or_else(|| CombatantError::UnknownSpecies(species.into()))?;
        if ivs.iter().any(|&iv| iv > MAX_IV) {
            return Err(CombatantError::Iv);
        }
        let find = |name: &str, is_fast, unknown: fn(String) -> CombatantError| {
            let known = GoMove::named(name).filter(|known| known.is_fast() == is_fast);
            known.and_then(TrainerMove::of).ok_or_else(|| unknown(name.into()))
        };
        let find_charged = |name| find(name, false, CombatantError::UnknownChargedMove);
        let (first, second) = match *charged {
            [first] => (find_charged(first)?, None),
            [first, second] => (find_charged(first)?, Some(find_charged(second)?)),
            _ => return Err(CombatantError::ChargedMoveCount),
        };
        Self::try_from(Build {
            species: Some(species),
            types: species.types(),
            stats: stats.with_ivs(ivs.map(f64::from)),
            level,
            is_shadow: false,
            moves: Moveset {
                fast: find(fast, true, CombatantError::UnknownFastMove)?,
                first,
                second,
            },
        })
    }

    /// The same Pokémon as a shadow, which deals and takes a fifth more damage.
    #[must_use]
    pub fn shadow(self) -> Self {
        Self { is_shadow: true, ..self }
    }

    /// Its full HP.
    pub fn hp(&self) -> u16 {
        self.hp
    }
}

impl TryFrom<Build> for Combatant {
    type Error = CombatantError;

    fn try_from(build: Build) -> Result<Self, CombatantError> {
        let Build { species, types, stats, level, is_shadow, moves } = build;
        let quirk = match species.map(|species| species.base().name()) {
            Some(name) if NOT_MODELLED.contains(&name) => {
                return Err(CombatantError::NotModelled(name));
            }
            Some("Mimikyu") => Quirk::Disguise,
            Some("Morpeko") => Quirk::HungerSwitch,
            _ => Quirk::None,
        };
        let [attack, defense, stamina] = stats.map(|stat| stat * game_cp_multiplier(level));
        if stamina.floor() > MAX_HP {
            return Err(CombatantError::TooMuchHp(stamina as u32));
        }
        let hp = stamina.max(MIN_HP) as u16;
        let charged = [&moves.first, moves.second.as_ref().unwrap_or(&moves.first)];
        let is_wheel =
            charged.map(|it| quirk == Quirk::HungerSwitch && it.name.starts_with(AURA_WHEEL));
        let dark_wheel = TrainerMove {
            kind: Some(Element::Dark.into()),
            ..charged[usize::from(is_wheel[1])].clone()
        };
        let strikes = [&moves.fast, charged[0], charged[1], &dark_wheel].map(|used| {
            let bonus = if used.has_type_among(&types) { SAME_TYPE } else { 1.0 };
            TrainerStrike { power: f64::from(used.figures.power) * bonus, kind: used.kind.clone() }
        });
        let standard = |attack: &Type, defense: &Type| {
            attack.element().zip(defense.element()).map_or(1.0, |(a, d)| catalog::chart(a, d))
        };
        let weakness = Element::ALL.map(|attack| effectiveness(&attack.into(), &types, standard));
        Ok(Self {
            attack,
            defense,
            hp,
            types,
            is_shadow,
            moves,
            quirk,
            strikes,
            is_wheel,
            weakness,
        })
    }
}

/// The attack, defense and stamina that GO would give a species with these stats. Attack and
/// defense are at least 1, so that damage is always defined.
pub(crate) fn record_stats(stats: Stats) -> [f64; 3] {
    let [hp, attack, defense, sp_attack, sp_defense, speed] = stats.to_array().map(f64::from);
    let scale = 1.0 + (speed - 75.0) / 500.0;
    let blend = |one: f64, other: f64, share: f64| {
        let mixed = share * one.max(other) + (1.0 - share) * one.min(other);
        (scale * (2.0 * mixed).round()).round().max(1.0)
    };
    [
        blend(attack, sp_attack, 7.0 / 8.0),
        blend(defense, sp_defense, 5.0 / 8.0),
        (1.75 * hp + 50.0).floor(),
    ]
}

#[test]
fn a_record_gives_the_stats_that_the_game_has() {
    assert_eq!(record_stats([45, 49, 49, 65, 65, 45].into()), [118.0, 111.0, 128.0]);
}
