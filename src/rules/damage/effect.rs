//! The words in which the tables say what an ability, an item, a move or the field does.

use super::field::{Terrain, Weather};
use super::fighter::Status;
use super::stat::Stat;
use crate::catalog::Flag;
use crate::pokemon::Element;

/// The games count a multiplier in 4096ths, so 6144 is x1.5.
pub(super) const ONE: u32 = 4096;

/// A row of a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct Row {
    pub(super) name: &'static str,
    pub(super) effects: &'static [Effect],
    /// A bit for each trait that it may give. Most questions to a row end here.
    traits: u64,
}

impl Row {
    pub(super) const NONE: Self = Self::new("", &[]);

    pub(super) const fn new(name: &'static str, effects: &'static [Effect]) -> Self {
        let (mut traits, mut rest) = (0, effects);
        while let [effect, others @ ..] = rest {
            if let Does::Is(it) = effect.does {
                traits |= it.bit();
            }
            rest = others;
        }
        Self { name, effects, traits }
    }

    pub(super) fn may_give(&self, wanted: Trait) -> bool {
        self.traits & wanted.bit() != 0
    }
}

/// A name has one row, though an item's may be emptied while it cannot work.
impl PartialEq for Row {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.effects.len()) == (other.name, other.effects.len())
    }
}

#[derive(Debug)]
pub(super) struct Effect {
    pub(super) does: Does,
    /// All of these must hold.
    pub(super) when: &'static [When],
}

/// Writes a row's effects: `effects![Deals(Power, 6144) if Of(Fire) && Grounded, ...]`.
macro_rules! effects {
    ($(
        $does:ident $(($($argument:expr),*))?
        $(if $($when:ident $(($($operand:expr),*))?)&&+)?
    ),* $(,)?) => {
        const {
            &[$(Effect {
                does: Does::$does $(($($argument),*))?,
                when: &[$($($when $(($($operand),*))?),+)?],
            }),*] as &[Effect]
        }
    };
}
pub(super) use effects;

/// The *holder* is whoever has the ability or item, or uses the move. Both hold the field's rows.
#[derive(Clone, Copy, Debug)]
pub(super) enum Does {
    /// Multiplies a term when the holder attacks.
    Deals(Term, u32),
    /// Multiplies a term when the holder is hit.
    Takes(Term, u32),
    /// Multiplies a term by the list's entry for this count, or by its last.
    Grows(Term, Count, &'static [u32]),
    /// Strengthens the holder's moves of one type by a fifth.
    Boosts(Element),
    /// Is eaten to halve one hit of this type.
    Resists(Element),
    Speed(u32),
    Weight(u32),
    /// The move does nothing to the holder.
    Immune,
    /// The holder's move does nothing.
    Fails,
    Retypes(NewType),
    Power(Basis),
    /// Deals an amount in place of the formula's.
    Fixed(Amount),
    /// Takes one hit in the holder's stead, which leaves it in this form and may cost it HP.
    Decoy(&'static str, Option<Share>),
    Is(Trait),
    /// An item is used up by this.
    On(Trigger, Change),
    /// Gives the defender HP at the end of each turn.
    Heals(Share),
    /// Takes HP from the defender at the end of each turn.
    Wears(Share),
    /// As [`Wears`](Self::Wears), by the attacker's ability.
    Haunts(Share),
    /// What the answer must say that it has left out or assumed. It follows the row's name.
    Caveat(&'static str),
    /// A [`Caveat`](Self::Caveat), and how to write a calc that does not need it.
    Advises(&'static str, &'static str),
    /// Why no calc with it has an answer.
    Refused(&'static str),
}

/// The divisor of a share of full HP: 16 is a sixteenth.
pub(super) type Share = u32;

/// The places in the formula at which multipliers apply, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Term {
    Power,
    /// Rounded before [`AttackStat`](Self::AttackStat) applies.
    RawAttack,
    AttackStat,
    RawDefense,
    DefenseStat,
    /// For a move that is shared out.
    Targets,
    Climate,
    Crit,
    Burn,
    Final,
}

impl Term {
    pub(super) const COUNT: usize = Self::Final as usize + 1;
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Count {
    FaintedAllies,
    EarlierUses,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum NewType {
    To(Element),
    /// The user's Tera type, or else its first.
    Own,
    Stellar,
    Typeless,
}

/// Where a move's power comes from, if not from the catalog alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basis {
    Exactly(u32),
    Doubled,
    /// The catalog's power again for each hit so far.
    ByHit,
    /// By the list's entry for the number of earlier uses, or by its last.
    ByUse(&'static [u32]),
    ByAllies,
    ByUserHp,
    ByUserWounds,
    /// This much against an unhurt target.
    ByTargetHp(u32),
    ByUserStages,
    ByTargetStages,
    ByTargetWeight,
    ByWeightRatio,
    ByFasterUser,
    BySlowerUser,
    ByItem,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Amount {
    Points(u32),
    UserLevel,
    UserHp,
    HalfOfTarget,
    DownToUser,
}

/// A fact about the holder that the formula or another row asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trait {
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
    BlocksPriority,
    /// The power or the damage depends on the target's HP.
    ReadsHp,
    ReadsSpeed,
    // Abilities and items that act on others.
    BreaksAbilities,
    SuppressesAbilities,
    KeepsAbility,
    CalmsWeather,
    Clumsy,
    Unnerves,
    KeepsItem,
    /// Raises its best stat while it is [`Awake`](Self::Awake).
    Paradox,
    Awake,
    // The body.
    Floats,
    Weighted,
    Sheltered,
    Padded,
    /// It counts as asleep.
    Drowsy,
    Embodies,
    IgnoresParalysis,
    // Stages.
    DoublesStages,
    InvertsStages,
    GuardsStages,
    GuardsDefense,
    ReflectsDrops,
    RestoresStages,
    DropsSecondaries,
    BlocksSecondaries,
    // HP.
    Endures,
    /// Its move leaves at least 1 HP.
    Spares,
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
    const fn bit(self) -> u64 {
        1 << (self as u32 % u64::BITS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    /// Once, before the first use.
    Entry,
    /// Before each use.
    Charge,
    /// After each hit on the holder.
    Struck,
    /// After the last hit of each use that lands, on either side.
    MoveEnd,
    /// When the defender is down to this share of its HP.
    DownTo(Share),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    Stage(Stat, i8),
    /// As [`Stage`](Self::Stage), by an item that is not used up yet.
    Builds(Stat),
    FoeStage(Stat, i8),
    Heal(Share),
    HealPoints(u32),
    Becomes(&'static str),
    Summon(Weather),
    Lay(Option<Terrain>),
    GiveAbility,
    SwapAbilities,
    TakeFoeItem,
    StealFoeItem,
    /// Nothing but the loss of the holder's item.
    Spend,
}

/// A condition, as the holder sees it.
#[derive(Debug)]
pub(super) enum When {
    Not(&'static When),
    Either(&'static [When]),
    /// As the other side sees it.
    Foe(&'static When),
    // The move.
    Using(&'static str),
    Of(Element),
    Physical,
    Special,
    HitsDefense,
    Flagged(Flag),
    Touches,
    Critical,
    /// An ability has changed its type.
    Retyped,
    PowerAtMost(u32),
    MovesLast,
    MultiHit,
    /// The second hit of a move that has only one of its own.
    SecondBlow,
    /// By the types alone.
    Weakness,
    SuperEffective,
    Resisted,
    /// It has hit, and nothing keeps off its added effect.
    TakesEffect,
    // The field.
    In(Weather),
    Over(Terrain),
    AnyWeather,
    AnyTerrain,
    Doubles,
    // The holder.
    Attacking,
    Defending,
    Has(Trait),
    /// It has this ability.
    HasAbility(&'static str),
    Typed(Element),
    /// This species, in any form.
    Family(&'static str),
    Form(&'static str),
    /// This form of Ogerpon, terastallized or not.
    Masked(&'static str),
    CanEvolve,
    /// Protosynthesis or Quark Drive raises one of its stats.
    Boosted,
    Grounded,
    Terastallized,
    TeraStellar,
    Ailing,
    Suffers(Status),
    Unhurt,
    HpAtMost(Share),
    HoldsItem,
    HoldsBerry,
    /// It holds an item that its form does not depend on.
    HoldsLooseItem,
    /// Its item would put it in another form than the one given.
    HoldsFormItem,
    /// Its Sp. Def is not above its Defense.
    SofterSpecially,
    SameAbility,
    SameGender,
    OtherGender,
}
