//! A Pokémon's gender, which some evolutions depend on.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Gender {
    Male,
    Female,
}

impl Gender {
    pub(crate) fn named(word: &str) -> Option<Self> {
        [Self::Male, Self::Female].into_iter().find(|it| it.name().eq_ignore_ascii_case(word))
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::Male { Self::Female } else { Self::Male }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Male => "male",
            Self::Female => "female",
        }
    }
}
