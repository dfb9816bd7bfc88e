//! What a raid or a battle assumes of a Pokémon where the collection does not say.

use std::fmt;

use crate::game::catalog::GoMove;
use crate::game::pokemon::{Gender, Level};
use crate::text::Shown;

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
    /// It is a classic catch below level 1.
    FirstLevel,
    /// GO has no stats for it, so they are worked out from its record.
    RecordStats,
    /// It has no movepool to pick a move from.
    GenericMoves,
}

/// As it stands after "Assumed:".
impl fmt::Display for Assumption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::LevelFromCp(level) => write!(f, "level {level}, from its CP"),
            Self::LowestLevel(level) => write!(f, "level {level}, the lowest of its range"),
            Self::MiddlingIvs => f.write_str("middling IVs"),
            Self::EvenIvs => f.write_str("each IV at its average"),
            Self::BestMoves => f.write_str("its best moves"),
            Self::BestFastMove => f.write_str("its best fast move"),
            Self::BestChargedMove => f.write_str("its best charged move"),
            Self::NoFrustration => f.write_str("that it is rid of Frustration"),
            Self::NotAMove(text) => {
                let text = Shown::new(text);
                write!(f, "that it lacks {text}, which GO does not have as that kind of move")
            }
            Self::TypeOf(name) => write!(f, "the type of {name}, from its species"),
            Self::StillKnows(known) => {
                write!(f, "that it has {}, which its species does not learn now", known.name())
            }
            Self::NeutralHiddenPower => f.write_str("a neutral type for Hidden Power"),
            Self::Gender(gender) => write!(f, "that it is {}", gender.name()),
            Self::FirstLevel => f.write_str("level 1, the lowest that GO has"),
            Self::RecordStats => f.write_str("GO stats worked out from its record"),
            Self::GenericMoves => f.write_str("plain moves of its own types"),
        }
    }
}
