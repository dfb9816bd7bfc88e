//! The facts that a row may state about its holder.

/// A fact about the holder that the formula or another row asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game::rules::damage) enum Trait {
    // The move's type and category.
    KeepsType,
    UsesHigherAttack,
    AimsAtWeakerSide,
    AttacksWithDefense,
    AttacksWithTarget,
    NoContact,
    Spreads,
    // The hit.
    Adapts,
    AlwaysStab,
    HitsTwice,
    HitsMost,
    HitsFourTimes,
    HitsGhosts,
    LosesImmunities,
    ResistsAll,
    SureCrit,
    NoCrits,
    IgnoresBurn,
    IgnoresFoeStages,
    PassesScreens,
    NoTeraFloor,
    Aura,
    BreaksAuras,
    /// The power or the damage depends on the target's HP.
    ReadsHp,
    ReadsSpeed,
    /// A power that is written holds for the first use only.
    Changeable,
    /// Its user cannot use it a second time.
    Once,
    /// Its move takes no turn to charge or to recharge.
    NeedsNoCharge,
    /// A turn passes after its move in which it does not go on with that move.
    Pauses,
    // The order of the turn.
    /// Its move has priority.
    Hastens,
    /// Its move has negative priority.
    Waits,
    /// It is the last of those whose moves have the same priority.
    Lags,
    // Abilities and items that act on others.
    BreaksAbilities,
    SuppressesAbilities,
    KeepsAbility,
    CalmsWeather,
    Clumsy,
    /// Klutz does not switch this item off.
    SuitsKlutz,
    Unnerves,
    KeepsItem,
    /// Raises its best stat while it is [`Awake`](Self::Awake).
    Paradox,
    Awake,
    /// A weather that it brings lasts eight turns, not five.
    ProlongsWeather,
    ProlongsTerrain,
    /// It has a use for a berry that it has eaten.
    RemembersBerry,
    // The body.
    Floats,
    Weighted,
    Sheltered,
    Padded,
    /// It counts as asleep.
    Drowsy,
    IgnoresParalysis,
    /// It takes no ailment.
    Pure,
    /// It can poison any type.
    Corrodes,
    // Stages.
    DoublesStages,
    InvertsStages,
    GuardsStages,
    GuardsAttack,
    GuardsDefense,
    /// Intimidate does not lower its Attack.
    Undaunted,
    ReflectsDrops,
    DoublesChances,
    DropsSecondaries,
    BlocksSecondaries,
    // HP.
    Endures,
    /// Its move leaves at least 1 HP.
    Spares,
    /// Its own HP decides what it does after a move or a turn.
    WatchesHp,
    NoChip,
    NoHazards,
    Sandproof,
    HalvesBurn,
    FeedsOnPoison,
    TightensBinds,
    BlocksHealing,
    EatsEarly,
    DoublesBerries,
    HealsByBerries,
}

impl Trait {
    /// Traits may share a bit, which only costs a look at the row's effects.
    pub(super) const fn bit(self) -> u64 {
        1 << (self as u32 % u64::BITS)
    }
}
