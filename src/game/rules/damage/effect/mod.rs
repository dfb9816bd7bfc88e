//! The vocabulary of the tables. An ability, item, move or field condition is an [`EffectRow`] of
//! data that says what it does and when, so that the formula needs no code for any one of them.

mod traits;
mod trigger;
mod when;

pub(super) use traits::Trait;
pub(super) use trigger::{BattleChange, Trigger};
pub(super) use when::When;

use crate::game::pokemon::Element;

/// The games count a multiplier in 4096ths, so 6144 is x1.5.
pub(super) const ONE: u32 = 4096;

/// A row of a table.
#[derive(Clone, Copy, Debug)]
pub(super) struct EffectRow {
    pub(super) name: &'static str,
    pub(super) effects: &'static [Effect],
    /// A bit for each trait that it may give. Most questions to a row end here.
    traits: u64,
    /// The same for each trigger that it may answer.
    triggers: u32,
}

impl EffectRow {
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
impl PartialEq for EffectRow {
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
    Deals(FormulaTerm, u32),
    /// Multiplies a term when the holder is hit.
    Takes(FormulaTerm, u32),
    /// Multiplies a term by the list's entry for this count, or by its last.
    Grows(FormulaTerm, BattleCount, &'static [u32]),
    /// Strengthens the holder's moves of one type by a fifth.
    Boosts(Element),
    /// Is eaten to halve one hit of this type.
    Resists(Element),
    Speed(u32),
    Weight(u32),
    /// The move does nothing to the holder.
    Immune,
    /// The holder's move does nothing, for this reason.
    Fails(&'static str),
    Retypes(NewType),
    Power(Basis),
    /// Deals an amount in place of the formula's.
    Fixed(Amount),
    /// Takes one hit in the holder's stead, which leaves it in this form and may cost it HP.
    Decoy(&'static str, Option<Share>),
    Is(Trait),
    /// An item is used up by this, unless the change is [`Contract`](BattleChange::Contract).
    On(Trigger, BattleChange),
    /// Takes HP from the defender as it comes in.
    Hazard(Share),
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
pub(super) enum FormulaTerm {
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

impl FormulaTerm {
    pub(super) const COUNT: usize = Self::Final as usize + 1;
}

#[derive(Clone, Copy, Debug)]
pub(super) enum BattleCount {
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
