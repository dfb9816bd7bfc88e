//! What can be wrong with a Showdown paste.

use super::limits::{MAX_PASTE_BYTES, MAX_SETS};

#[derive(Debug, thiserror::Error)]
pub(crate) enum PasteError {
    #[error("it is too large: the limit for a paste is {} MiB", MAX_PASTE_BYTES >> 20)]
    TooLarge,
    #[error("it has too many Pokémon: the limit for a paste is {},000 sets", MAX_SETS / 1000)]
    ManySets,
    #[error("it is a paste from Pokémon Champions")]
    FromChampions,
    #[error("the header on line {line} is of generation {generation}")]
    OtherGeneration { line: usize, generation: u8 },
    #[error("it has no Pokémon in it")]
    NoSets,
    /// Each says which line is bad, and why.
    #[error("{}\n{}", if .0.len() == 1 { "1 bad line" } else { "bad lines" }, .0.join("\n"))]
    BadLines(Vec<String>),
    #[error("it holds {0} teams, and `vs` takes one on each side")]
    SeveralTeams(usize),
}

impl PasteError {
    pub(super) fn help(&self) -> Option<&'static str> {
        Some(match self {
            Self::FromChampions => {
                "its stat points, at most 32 in a stat and 66 in all, are not EVs; `team` is for \
                 Scarlet and Violet"
            }
            Self::OtherGeneration { .. } => {
                "`team` has the types and stats of Scarlet and Violet; to see the team with those, \
                 delete the header"
            }
            Self::SeveralTeams(_) => {
                "put the team in a file of its own, or delete the `===` lines to meet every set"
            }
            _ => return None,
        })
    }
}
