//! What a rating assumed where the collection does not say.

use crate::game::catalog::GoMove;
use crate::game::pokemon::{Gender, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// Neither its level nor its CP is known.
    Level(Level),
    LevelFromCp(Level),
    LowestLevel(Level),
    /// Its IVs are not known, and count as middling.
    MiddlingIvs,
    /// Only the average of its IVs is known, and each counts as that.
    EvenIvs,
    BestMoves,
    BestFastMove,
    BestChargedMove,
    /// It is a shadow whose charged move is not known.
    NoFrustration,
    /// This text names no move of the right kind.
    NotAMove(String),
    /// An export leaves out the type of this move, which is taken from the species.
    TypeOf(&'static str),
    /// Its species does not learn this move, but may have once.
    StillKnows(GoMove),
    NeutralHiddenPower,
    /// Its gender is not known, and the evolution needs this one.
    Gender(Gender),
}
