//! All that bears on a hit besides the two Pokémon and the move.

/// The conditions of a battle. The default is a clear field in Singles.
///
/// ```
/// use pdx::damage::{Field, Weather};
///
/// let mut field = Field::default();
/// field.weather = Some(Weather::Sun);
/// field.doubles = true;
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// The weather. No ability replaces it as it comes in.
    pub weather: Option<Weather>,
    /// The terrain. No ability replaces it as it comes in.
    pub terrain: Option<Terrain>,
    /// The screen on the defender's side.
    pub screen: Option<Screen>,
    /// Whether it is a double battle, in which a move that hits both foes is weaker.
    pub doubles: bool,
    /// Whether the attacker's ally has used Helping Hand.
    pub helping_hand: bool,
    /// Whether the defender has just come in on Stealth Rock.
    pub stealth_rock: bool,
}

/// The weather in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Weather {
    /// From Sunny Day or Drought.
    Sun,
    /// From Rain Dance or Drizzle.
    Rain,
    /// From Sandstorm or Sand Stream.
    Sand,
    /// From Snowscape or Snow Warning.
    Snow,
    /// From Desolate Land.
    HarshSunshine,
    /// From Primordial Sea.
    HeavyRain,
    /// From Delta Stream.
    StrongWinds,
}

impl Weather {
    #[rustfmt::skip]
    pub(crate) const ALL: [Self; 7] = [
        Self::Sun, Self::Rain, Self::Sand, Self::Snow,
        Self::HarshSunshine, Self::HeavyRain, Self::StrongWinds,
    ];
    pub(crate) const NAMES: [&str; 7] =
        ["Sun", "Rain", "Sand", "Snow", "Harsh Sunshine", "Heavy Rain", "Strong Winds"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// It lasts while its bringer does, and only another such weather replaces it.
    pub(super) fn is_primal(self) -> bool {
        matches!(self, Self::HarshSunshine | Self::HeavyRain | Self::StrongWinds)
    }

    /// Harsh sunshine does all that sun does, and heavy rain all that rain does.
    pub(super) fn counts_as(self, other: Self) -> bool {
        self == other
            || matches!(
                (self, other),
                (Self::HarshSunshine, Self::Sun) | (Self::HeavyRain, Self::Rain)
            )
    }
}

/// The terrain in a battle. It bears only on those that touch the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// Strengthens Electric moves.
    Electric,
    /// Strengthens Grass moves, and heals.
    Grassy,
    /// Weakens Dragon moves.
    Misty,
    /// Strengthens Psychic moves, and stops those with priority.
    Psychic,
}

impl Terrain {
    pub(crate) const ALL: [Self; 4] = [Self::Electric, Self::Grassy, Self::Misty, Self::Psychic];
    pub(crate) const NAMES: [&str; 4] =
        ["Electric Terrain", "Grassy Terrain", "Misty Terrain", "Psychic Terrain"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

/// A move that weakens hits on its user's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Screen {
    /// Against physical moves.
    Reflect,
    /// Against special moves.
    LightScreen,
    /// Against both.
    AuroraVeil,
}

impl Screen {
    pub(crate) const ALL: [Self; 3] = [Self::Reflect, Self::LightScreen, Self::AuroraVeil];
    pub(crate) const NAMES: [&str; 3] = ["Reflect", "Light Screen", "Aurora Veil"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}
