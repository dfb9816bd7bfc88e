//! When a row may act, and the changes that it may make.

use super::Share;
use crate::game::pokemon::Element;
use crate::game::rules::damage::field::{Terrain, Weather};
use crate::game::rules::damage::fighter::Status;
use crate::game::rules::damage::stat::Stat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game::rules::damage) enum Trigger {
    /// When the holder comes in, or gains the ability.
    Entry,
    /// When the holder has come in, and whenever the weather or the terrain changes.
    FieldChange,
    /// When both have come in for the first turn, and at the end of every turn.
    Lull,
    /// When the holder has terastallized on the first turn.
    Terastal,
    /// Before each use.
    Charge,
    /// When the holder's ability has stopped the move.
    Repelled,
    /// After each hit on the holder.
    Struck,
    /// After the last hit of each use that lands, on either side.
    MoveEnd,
    /// When a turn's moves are over, before anything wears the defender down.
    MovesOver,
    TurnEnd,
    /// When the holder is down to this share of its HP.
    DownTo(Share),
    /// While the holder has an ailment.
    Ails,
    /// After the other side's Intimidate, whether or not that lowered anything.
    Intimidated,
    /// When the other side has lowered one of the holder's stages.
    Lowered,
    /// After an entry or a move that has left one of the holder's stages below 0.
    Fell,
    /// After an entry or a move that has raised a stage of the other side.
    FoeRose,
}

impl Trigger {
    pub(super) const fn bit(self) -> u32 {
        1 << match self {
            Self::Entry => 0,
            Self::FieldChange => 1,
            Self::Lull => 2,
            Self::Charge => 3,
            Self::Struck => 4,
            Self::MoveEnd => 5,
            Self::MovesOver => 6,
            Self::TurnEnd => 7,
            Self::DownTo(_) => 8,
            Self::Ails => 9,
            Self::Intimidated => 10,
            Self::Lowered => 11,
            Self::Fell => 12,
            Self::FoeRose => 13,
            Self::Terastal => 14,
            Self::Repelled => 15,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(in crate::game::rules::damage) enum BattleChange {
    // Stages.
    Stage(Stat, i8),
    FoeStage(Stat, i8),
    FoeEvasion(i8),
    Intimidate,
    /// Sets the holder's stages that are below 0 to 0.
    Restore,
    CopyRises,
    ClearFoeStages,
    // The body.
    Heal(Share),
    HealPoints(u32),
    Contract(Status),
    Inflict(Status),
    Cure,
    CureFoe,
    GroundFoe,
    Becomes(&'static str),
    /// Takes this type alone, or else its species' own again.
    TakeType(Option<Element>),
    TakeMoveType,
    Transform,
    // The field.
    Summon(Option<Weather>),
    Lay(Option<Terrain>),
    // Abilities and items.
    GiveAbility,
    SwapAbilities,
    CopyAbility,
    TakeFoeItem,
    StealFoeItem,
    /// Nothing but the loss of the holder's item.
    Spend,
    /// Holds the berry that it ate once more.
    Regrow,
    /// Has the good of the berry that it ate in the turn before once more.
    Ruminate,
}
