//! A catch or flee rate in Pokémon GO, and how well it is known.

/// Where a rate comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RateSource {
    /// The game's data, when it last had the rates.
    Published,
    /// The rate that the game's data gives the species' shadow, which is nearly always its own.
    Shadow,
    /// A shadow, where the game's data gives it a rate other than its species' published one.
    Disputed,
    /// A form that is taken to have the rate of its species.
    Species,
    /// What players report.
    Reported,
    /// A range from the known species like it.
    Estimated,
    /// The line itself, with `rate` or `flee`.
    Given,
    /// `define rate`.
    Defined,
    /// A made-up species has no flee rate until one is defined.
    Undefined,
    /// The rules of the classic game.
    Classic,
}

impl RateSource {
    /// Its word in JSON.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Published => "published",
            Self::Shadow => "shadow",
            Self::Disputed => "disputed",
            Self::Species => "species",
            Self::Reported => "reported",
            Self::Estimated => "estimated",
            Self::Given => "given",
            Self::Defined => "defined",
            Self::Undefined => "undefined",
            Self::Classic => "classic",
        }
    }

    /// Whether the rate may be off, so that what follows from it deserves only a few digits.
    pub(crate) fn is_rough(self) -> bool {
        matches!(
            self,
            Self::Shadow | Self::Disputed | Self::Species | Self::Reported | Self::Estimated
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Rate {
    /// The rate that throws are played with. It is from `min` to `max`.
    pub(crate) value: f64,
    pub(crate) min: f64,
    pub(crate) max: f64,
    pub(crate) source: RateSource,
}

impl Rate {
    pub(crate) fn new(value: f64, source: RateSource) -> Self {
        Self { value, min: value, max: value, source }
    }

    pub(crate) fn is_range(self) -> bool {
        self.min < self.max
    }

    /// This rate, widened to reach another that has as good a claim.
    pub(super) fn disputed_by(self, other: f64) -> Self {
        if (self.min..=self.max).contains(&other) {
            return self;
        }
        let (min, max) = (self.min.min(other), self.max.max(other));
        Self { min, max, source: RateSource::Disputed, ..self }
    }
}
