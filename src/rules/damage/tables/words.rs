//! All that a row may say, under short names.

pub(super) use crate::catalog::Flag::*;
pub(super) use crate::pokemon::Element::*;
pub(super) use crate::rules::damage::effect::{
    Amount::*, Basis::*, Change::*, Count::*, Does, Effect, NewType::*, Term::*, Trait::*,
    Trigger::*, When, When::*, effects,
};
pub(super) use crate::rules::damage::field::{Terrain, Weather::*};
pub(super) use crate::rules::damage::fighter::Status::*;
pub(super) use crate::rules::damage::stat::Stat::*;

pub(super) const UNSHELTERED: When = Not(&Has(Sheltered));
pub(super) const SPEED_COUNTS: When = Either(&[Has(ReadsSpeed), Foe(&Has(ReadsSpeed))]);
pub(super) const PRIORITY_IS_BLOCKED: When = Foe(&Has(BlocksPriority));

pub(super) const BLOCKED: &str =
    "would give the move priority, so the games stop it here; these figures do not";
pub(super) const STAYS_IN: &str = "would switch a Pokémon out; both are taken to stay in";
pub(super) const BY_CHANCE: &str = "works by chance, and is taken not to";
