//! Which of the lab's four tables is meant.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Table {
    Types(TypesOf),
    Targets(Effect),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypesOf {
    Pokemon,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effect {
    Effective,
    Ineffective,
}

impl Table {
    pub(super) const ALL: [Self; 4] = [
        Self::Types(TypesOf::Pokemon),
        Self::Types(TypesOf::Moves),
        Self::Targets(Effect::Effective),
        Self::Targets(Effect::Ineffective),
    ];

    /// What its dump and its section are called.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Types(TypesOf::Pokemon) => "Pokemon",
            Self::Types(TypesOf::Moves) => "Moves",
            Self::Targets(Effect::Effective) => "Effectivities",
            Self::Targets(Effect::Ineffective) => "Ineffectivities",
        }
    }
}
