//! Which of the lab's four tables is meant.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LabTableKind {
    Types(TypesOf),
    Targets(Effectiveness),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TypesOf {
    Pokemon,
    Moves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effectiveness {
    Effective,
    Ineffective,
}

impl LabTableKind {
    pub(super) const ALL: [Self; 4] = [
        Self::Types(TypesOf::Pokemon),
        Self::Types(TypesOf::Moves),
        Self::Targets(Effectiveness::Effective),
        Self::Targets(Effectiveness::Ineffective),
    ];

    /// What its dump and its section are called.
    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Types(TypesOf::Pokemon) => "Pokemon",
            Self::Types(TypesOf::Moves) => "Moves",
            Self::Targets(Effectiveness::Effective) => "Effectivities",
            Self::Targets(Effectiveness::Ineffective) => "Ineffectivities",
        }
    }
}
