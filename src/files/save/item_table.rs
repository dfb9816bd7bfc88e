//! The tables that hold the state, as opposed to its history.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemTable {
    Pokemon,
    Definition,
    Medal,
    Encounter,
}

impl ItemTable {
    /// The tables that hold all but the Pokémon.
    pub(super) const SETTINGS: [Self; 3] = [Self::Definition, Self::Medal, Self::Encounter];

    /// Every table, with the Pokémon last.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::SETTINGS.into_iter().chain([Self::Pokemon])
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::all().find(|table| table.name() == name)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Pokemon => "pokemon",
            Self::Definition => "definition",
            Self::Medal => "medal",
            Self::Encounter => "encounter",
        }
    }
}
