//! Re-exports the enums' variants, so that a table's rows can use them without a prefix.

pub(super) use crate::game::catalog::Flag::*;
pub(super) use crate::game::pokemon::Element::*;
pub(super) use crate::game::rules::damage::effect::Amount::*;
pub(super) use crate::game::rules::damage::effect::Basis::*;
pub(super) use crate::game::rules::damage::effect::BattleChange::*;
pub(super) use crate::game::rules::damage::effect::BattleCount::*;
pub(super) use crate::game::rules::damage::effect::FormulaTerm::*;
pub(super) use crate::game::rules::damage::effect::NewType::*;
pub(super) use crate::game::rules::damage::effect::Trait::*;
pub(super) use crate::game::rules::damage::effect::Trigger::*;
pub(super) use crate::game::rules::damage::effect::When::*;
pub(super) use crate::game::rules::damage::effect::{Does, Effect, When, effects};
pub(super) use crate::game::rules::damage::field::Terrain;
pub(super) use crate::game::rules::damage::field::Weather::*;
pub(super) use crate::game::rules::damage::fighter::Status::*;
pub(super) use crate::game::rules::damage::stat::Stat::*;

pub(super) const UNSHELTERED: When = Not(&Has(Sheltered));
/// The sun and the rain as the holder feels them, which under a Utility Umbrella it does not.
pub(super) const SUNLIT: When = All(&[In(Sun), UNSHELTERED]);
pub(super) const RAINED_ON: When = All(&[In(Rain), UNSHELTERED]);
pub(super) const SPEED_COUNTS: When = Either(&[Has(ReadsSpeed), Foe(&Has(ReadsSpeed))]);
/// For what waits until a move is over, which Sheer Force does away with.
pub(super) const AFTERWARDS: When = Not(&Sheer);

pub(super) const STAYS_IN: &str =
    "switches a Pokémon out if it has a teammate; both are taken to stay in";
pub(super) const BY_CHANCE: &str = "works by chance, and is taken not to";
pub(super) const TIED: &str = "depends on who moves first, and the two are equally fast; \
                               the attacker is taken to move last";
pub(super) const INACTIVE: &str = "depends on what went before, and is taken not to be active";
