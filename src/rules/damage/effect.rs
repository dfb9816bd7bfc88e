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
    /// The same for each trigger that it may answer.
    triggers: u32,
}

impl Row {
    pub(super) const NONE: Self = Self::new("", &[]);

    pub(super) const fn new(name: &'static str, effects: &'static [Effect]) -> Self {
        let (mut traits, mut triggers, mut rest) = (0, 0, effects);
        while let [effect, others @ ..] = rest {
            match effect.does {
                Does::Is(it) => traits |= it.bit(),
                Does::On(trigger, _) => triggers |= trigger.bit(),
                _ => {}
            }
            rest = others;
        }
        Self { name, effects, traits, triggers }
    }

    pub(super) fn may_give(&self, wanted: Trait) -> bool {
        self.traits & wanted.bit() != 0
    }

    pub(super) fn may_answer(&self, trigger: Trigger) -> bool {
        self.triggers & trigger.bit() != 0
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
    /// An item is used up by this, unless the change is [`Contract`](Change::Contract).
    On(Trigger, Change),
    /// Gives the defender HP at the end of each turn.
    Heals(Share),
    /// Takes HP from the defender at the end of each turn.
    Wears(Share),
    /// As [`Wears`](Self::Wears), by the attacker's ability.
    Haunts(Share),
    /// So many turns pass between two uses, in which the move does not hit.
    Idles(u8),
    /// What the answer has assumed because no calc can say it. It follows the row's name.
    Caveat(&'static str),
    /// A [`Caveat`](Self::Caveat) that bears only on the uses after the first.
    LaterCaveat(&'static str),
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
    /// The power or the damage depends on the target's HP.
    ReadsHp,
    ReadsSpeed,
    /// A power that is written holds for the first use only.
    Changeable,
    /// Its user cannot use it a second time.
    Once,
    NeedsNoCharge,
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
    const fn bit(self) -> u64 {
        1 << (self as u32 % u64::BITS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trigger {
    /// When the holder comes in, or gains the ability.
    Entry,
    /// When the holder has come in, and whenever the weather or the terrain changes.
    FieldChange,
    /// When both have come in for the first turn, and at the end of every turn.
    Lull,
    /// Before each use.
    Charge,
    /// After each hit on the holder.
    Struck,
    /// After the last hit of each use that lands, on either side.
    MoveEnd,
    /// When a turn's moves are over, before anything wears the defender down.
    MovesOver,
    TurnEnd,
    /// When the holder is down to this share of its HP.
    DownTo(Share),
    /// While the holder has an ailment.
    Ails,
    /// After the other side's Intimidate, whether or not that lowered anything.
    Intimidated,
    /// When the other side has lowered one of the holder's stages.
    Lowered,
    /// After an entry or a move that has left one of the holder's stages below 0.
    Fell,
    /// After an entry or a move that has raised a stage of the other side.
    FoeRose,
}

impl Trigger {
    const fn bit(self) -> u32 {
        1 << match self {
            Self::Entry => 0,
            Self::FieldChange => 1,
            Self::Lull => 2,
            Self::Charge => 3,
            Self::Struck => 4,
            Self::MoveEnd => 5,
            Self::MovesOver => 6,
            Self::TurnEnd => 7,
            Self::DownTo(_) => 8,
            Self::Ails => 9,
            Self::Intimidated => 10,
            Self::Lowered => 11,
            Self::Fell => 12,
            Self::FoeRose => 13,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Change {
    // Stages.
    Stage(Stat, i8),
    FoeStage(Stat, i8),
    FoeEvasion(i8),
    Intimidate,
    /// Sets the holder's stages that are below 0 to 0.
    Restore,
    CopyRises,
    ClearFoeStages,
    // The body.
    Heal(Share),
    HealPoints(u32),
    Contract(Status),
    Inflict(Status),
    Cure,
    CureFoe,
    GroundFoe,
    Becomes(&'static str),
    /// Takes this type alone, or else its species' own again.
    TakeType(Option<Element>),
    TakeMoveType,
    Transform,
    // The field.
    Summon(Option<Weather>),
    Lay(Option<Terrain>),
    // Abilities and items.
    GiveAbility,
    SwapAbilities,
    CopyAbility,
    TakeFoeItem,
    StealFoeItem,
    /// Nothing but the loss of the holder's item.
    Spend,
    /// Holds the berry that it ate once more.
    Regrow,
    /// Has the good of the berry that it ate in the turn before once more.
    Ruminate,
}

/// A condition, as the holder sees it.
#[derive(Debug)]
pub(super) enum When {
    Not(&'static When),
    All(&'static [When]),
    Either(&'static [When]),
    /// As the other side sees it.
    Foe(&'static When),
    // The calc.
    FirstTurn,
    /// It is marked `as written`, so what went before in the battle is not known.
    MidBattle,
    /// It comes with the standard calculator's result, which names only what is active.
    Printed,
    PowerIsWritten,
    // The move.
    Using(&'static str),
    Of(Element),
    /// Its type in the catalog.
    Listed(Element),
    Physical,
    Special,
    HitsDefense,
    Flagged(Flag),
    Touches,
    Critical,
    /// An ability has changed its type.
    Retyped,
    PowerAtMost(u32),
    HasPriority,
    MovesLast,
    /// Nothing settles who moves first.
    SpeedTie,
    /// The second hit of a move that has only one of its own.
    SecondBlow,
    /// By the types alone.
    Weakness,
    SuperEffective,
    Resisted,
    /// It has hit, and nothing keeps off its added effect.
    TakesEffect,
    /// Sheer Force has taken its added effect, and with that all that follows a move.
    Sheer,
    /// It has a Stellar boost.
    StellarBoosted,
    // The field.
    In(Weather),
    Over(Terrain),
    AnyTerrain,
    Doubles,
    /// The number of this turn is at most this.
    Within(u8),
    /// The number of this turn is a multiple of this.
    EveryNthTurn(u8),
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
    Grounded,
    Terastallized,
    TeraStellar,
    Ailing,
    Suffers(Status),
    Unhurt,
    HpAtMost(Share),
    /// The running move has taken it from above half of its HP to half or less.
    FellToHalf,
    LevelAtLeast(u8),
    /// One of its stages has fallen in this turn.
    WasLowered,
    Holds(&'static str),
    HoldsItem,
    /// It came in with an item, and has none now.
    LostItem,
    HoldsBerry,
    /// It holds an item that its form does not depend on.
    HoldsLooseItem,
    /// Its item would put it in another form than the one given.
    HoldsFormItem,
    /// Its Sp. Def is not above its Defense.
    SofterSpecially,
    /// It has the ability of this name, or an ally with that is written.
    Near(&'static str),
    SameGender,
    OtherGender,
    /// Neither the calc nor the species settle both genders.
    GenderIsOpen,
}
