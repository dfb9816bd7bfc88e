//! The conditions under which an effect holds.

use super::{Share, Trait};
use crate::game::catalog::Flag;
use crate::game::pokemon::Element;
use crate::game::rules::damage::field::{Terrain, Weather};
use crate::game::rules::damage::fighter::Status;

/// A condition, as the holder sees it.
#[derive(Debug)]
pub(in crate::game::rules::damage) enum When {
    Not(&'static When),
    All(&'static [When]),
    Either(&'static [When]),
    /// As the other side sees it.
    Foe(&'static When),
    // The calc.
    FirstTurn,
    /// It is marked `as written`, so what went before in the battle is not known.
    MidBattle,
    /// It comes with the standard calculator's result, which names only what is active.
    Printed,
    PowerIsWritten,
    // The move.
    Using(&'static str),
    Of(Element),
    /// Its type in the catalog.
    Listed(Element),
    Physical,
    Special,
    HitsDefense,
    Flagged(Flag),
    Touches,
    Critical,
    /// An ability has changed its type.
    Retyped,
    PowerAtMost(u32),
    HasPriority,
    MovesLast,
    /// Nothing settles who moves first.
    SpeedTie,
    /// The second hit of a move that has only one of its own.
    SecondBlow,
    /// Another hit of this use is to come.
    HitsRemain,
    /// By the types alone.
    Weakness,
    SuperEffective,
    /// Its damage is fixed, but would be super effective otherwise.
    FixedOnWeakness,
    Resisted,
    /// It has done nothing.
    Stopped,
    /// It has hit, and nothing keeps off its added effect.
    TakesEffect,
    /// Sheer Force has taken its added effect, and with that all that follows a move.
    Sheer,
    /// It has a Stellar boost.
    StellarBoosted,
    // The field.
    In(Weather),
    Over(Terrain),
    AnyTerrain,
    Doubles,
    /// The number of this turn is at most this.
    Within(u8),
    /// The number of this turn is a multiple of this.
    EveryNthTurn(u8),
    // The holder.
    Attacking,
    Defending,
    Has(Trait),
    /// It has this ability.
    HasAbility(&'static str),
    Typed(Element),
    /// This species, in any form.
    Family(&'static str),
    Form(&'static str),
    /// This form of Ogerpon, terastallized or not.
    Masked(&'static str),
    /// Its own species can, whatever it has transformed into.
    CanEvolve,
    Grounded,
    Terastallized,
    TeraStellar,
    Ailing,
    Suffers(Status),
    Unhurt,
    HpAtMost(Share),
    /// The running move has taken it from above half of its HP to half or less.
    FellToHalf,
    LevelAtLeast(u8),
    /// One of its stages has fallen in this turn.
    WasLowered,
    /// One of its stages rose before the first move.
    RoseOnEntry,
    Holds(&'static str),
    HoldsItem,
    /// It came in with an item, and has none now.
    LostItem,
    HoldsBerry,
    /// It holds an item that its form does not depend on.
    HoldsLooseItem,
    /// Its item would put it in another form than the one given.
    HoldsFormItem,
    /// Its Sp. Def is not above its Defense.
    SofterSpecially,
    /// It has the ability of this name, or an ally with that is written.
    Near(&'static str),
    SameGender,
    OtherGender,
    /// Neither the calc nor the species settle both genders.
    GenderIsOpen,
}
