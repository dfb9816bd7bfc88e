//! The six stats.

/// A Pokémon's six stats.
///
/// ```
/// let pikachu = pdx::Stats::from([35, 55, 40, 50, 50, 90]);
/// assert_eq!((pikachu.speed, pikachu.sum()), (90, 320));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stats {
    /// Hit points.
    pub hp: u16,
    /// Attack.
    pub attack: u16,
    /// Defense.
    pub defense: u16,
    /// Special attack.
    pub sp_attack: u16,
    /// Special defense.
    pub sp_defense: u16,
    /// Speed.
    pub speed: u16,
}

impl Stats {
    /// The stats' names in a record's order, as messages and cards show them.
    pub(crate) const LABELS: [&str; 6] =
        ["HP", "Attack", "Defense", "SpAttack", "SpDefense", "Speed"];
    /// The same, as filters, JSON and exports spell them.
    pub(crate) const KEYS: [&str; 6] =
        ["hp", "attack", "defense", "spattack", "spdefense", "speed"];

    /// The stats in a record's order.
    pub fn to_array(self) -> [u16; 6] {
        [self.hp, self.attack, self.defense, self.sp_attack, self.sp_defense, self.speed]
    }

    /// The sum of the six.
    pub fn sum(self) -> u32 {
        self.to_array().into_iter().map(u32::from).sum()
    }
}

impl From<[u16; 6]> for Stats {
    fn from([hp, attack, defense, sp_attack, sp_defense, speed]: [u16; 6]) -> Self {
        Self { hp, attack, defense, sp_attack, sp_defense, speed }
    }
}
