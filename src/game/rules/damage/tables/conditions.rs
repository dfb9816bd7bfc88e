//! The field, ailments, and the rules that hold in every battle.

use super::words::*;
use crate::game::rules::damage::aid::Aid;
use crate::game::rules::damage::effect::EffectRow;
use crate::game::rules::damage::field::{Screen, Weather};
use crate::game::rules::damage::fighter::Status;

#[rustfmt::skip]
pub(in crate::game::rules::damage) fn weather(weather: Weather) -> EffectRow {
    const STEAM: When = Using("Hydro Steam");
    const SHRUGS_SAND: When = Either(&[Typed(Rock), Typed(Ground), Typed(Steel), Has(Sandproof)]);
    let effects = match weather {
        Sun => effects![
            Takes(Climate, 6144) if Of(Fire) && UNSHELTERED && Not(&STEAM),
            Deals(Climate, 6144) if STEAM && UNSHELTERED,
            Takes(Climate, 2048) if Of(Water) && UNSHELTERED && Not(&STEAM),
            Takes(Climate, 2048) if STEAM && UNSHELTERED && Foe(&Has(Sheltered)),
        ],
        Rain => effects![
            Takes(Climate, 6144) if Of(Water) && UNSHELTERED,
            Takes(Climate, 2048) if Of(Fire) && UNSHELTERED,
        ],
        Sand => effects![
            Takes(RawDefense, 6144) if Typed(Rock) && Not(&HitsDefense),
            Wears(16) if Not(&SHRUGS_SAND),
        ],
        Snow => effects![Takes(RawDefense, 6144) if Typed(Ice) && HitsDefense],
        HarshSunshine => effects![
            Takes(Climate, 6144) if Of(Fire) && UNSHELTERED,
            Immune if Of(Water),
        ],
        HeavyRain => effects![Takes(Climate, 6144) if Of(Water) && UNSHELTERED, Immune if Of(Fire)],
        // They act on the type chart.
        StrongWinds => effects![],
    };
    EffectRow::new(weather.name(), effects)
}

#[rustfmt::skip]
pub(in crate::game::rules::damage) fn terrain(terrain: Terrain) -> EffectRow {
    // Protean gives its holder the type of the move, so a Flying type comes down to use it.
    const LANDED: When = Either(&[Grounded, All(&[Has(AlwaysStab), Not(&Has(Floats))])]);
    let effects = match terrain {
        Terrain::Electric => effects![Deals(Power, 5325) if Of(Electric) && LANDED],
        Terrain::Grassy => effects![
            Deals(Power, 5325) if Of(Grass) && LANDED,
            Takes(Power, 2048) if Grounded && Either(&[Using("Earthquake"), Using("Bulldoze")]),
            Heals(16) if Grounded,
        ],
        Terrain::Misty => effects![
            Takes(Power, 2048) if Of(Dragon) && Grounded,
            Is(Pure) if Grounded,
        ],
        Terrain::Psychic => effects![
            Deals(Power, 5325) if Of(Psychic) && LANDED,
            Immune if HasPriority && Grounded,
        ],
    };
    EffectRow::new(terrain.name(), effects)
}

#[rustfmt::skip]
pub(in crate::game::rules::damage) fn screen(screen: Screen) -> EffectRow {
    const STANDS: When = Not(&Either(&[Critical, Foe(&Has(PassesScreens))]));
    let effects = match screen {
        Screen::Reflect => effects![
            Takes(Final, 2048) if Physical && STANDS && Not(&Doubles),
            Takes(Final, 2732) if Physical && STANDS && Doubles,
        ],
        Screen::LightScreen => effects![
            Takes(Final, 2048) if Special && STANDS && Not(&Doubles),
            Takes(Final, 2732) if Special && STANDS && Doubles,
        ],
        Screen::AuroraVeil => effects![
            Takes(Final, 2048) if STANDS && Not(&Doubles),
            Takes(Final, 2732) if STANDS && Doubles,
        ],
    };
    EffectRow::new(screen.name(), effects)
}

#[rustfmt::skip]
pub(in crate::game::rules::damage) fn status(status: Status) -> EffectRow {
    match status {
        Burned => EffectRow::new("burn", effects![
            Deals(Burn, 2048) if Physical && Not(&Has(IgnoresBurn)),
            Wears(16) if Not(&Has(HalvesBurn)),
            Wears(32) if Has(HalvesBurn),
        ]),
        Poisoned => EffectRow::new("poison", effects![Wears(8) if Not(&Has(FeedsOnPoison))]),
        // The share counts once for each turn that has ended with it.
        BadlyPoisoned => {
            EffectRow::new("bad poison", effects![Wears(16) if Not(&Has(FeedsOnPoison))])
        }
        // It halves Speed after all else has been rounded.
        Paralyzed => EffectRow::new("paralysis", effects![]),
    }
}

#[rustfmt::skip]
pub(in crate::game::rules::damage) fn aid(aid: Aid) -> EffectRow {
    const BREAKS: When = Either(&[Has(BreaksAbilities), Flagged(IgnoresAbility)]);
    const UNBROKEN: When = Not(&Foe(&BREAKS));
    match aid {
        Aid::Battery => EffectRow::new("Battery", effects![Deals(Power, 5325) if Special]),
        Aid::PowerSpot => EffectRow::new("Power Spot", effects![Deals(Power, 5325)]),
        Aid::SteelySpirit => {
            EffectRow::new("Steely Spirit", effects![Deals(Power, 6144) if Of(Steel)])
        }
        Aid::FlowerGift => EffectRow::new("Flower Gift", effects![
            Deals(AttackStat, 6144) if Physical && SUNLIT && Either(&[Not(&BREAKS), Printed]),
        ]),
        Aid::GuardingFlowerGift => EffectRow::new("Flower Gift", effects![
            Takes(DefenseStat, 6144) if Not(&HitsDefense) && SUNLIT && UNBROKEN,
        ]),
        // The calculator prints it only where it has counted it.
        Aid::FriendGuard => EffectRow::new("Friend Guard", effects![
            Takes(Final, 3072) if Either(&[UNBROKEN, Printed]),
        ]),
    }
}

/// What the standard calculator's result may name, and no other part of a calc can.
#[rustfmt::skip]
pub(in crate::game::rules::damage) fn printed(cause: &str) -> Option<EffectRow> {
    const SOLUBLE: When = Either(&[Typed(Steel), Typed(Water)]);
    Some(match cause {
        "1 layer of Spikes" => EffectRow::new("Spikes", effects![Hazard(8)]),
        "2 layers of Spikes" => EffectRow::new("Spikes", effects![Hazard(6)]),
        "3 layers of Spikes" => EffectRow::new("Spikes", effects![Hazard(4)]),
        "Bad Dreams" => EffectRow::new("Bad Dreams", effects![Wears(8)]),
        "Leech Seed damage" => EffectRow::new("Leech Seed", effects![Wears(8)]),
        "Salt Cure" => EffectRow::new("Salt Cure", effects![
            Wears(4) if SOLUBLE && Not(&Using("Salt Cure")),
            Wears(8) if Not(&SOLUBLE) && Not(&Using("Salt Cure")),
        ]),
        "trapping damage" => EffectRow::new("binding", effects![Wears(8) if Not(&Flagged(Binds))]),
        _ => return None,
    })
}

pub(in crate::game::rules::damage) const HELPING_HAND: EffectRow =
    EffectRow::new("Helping Hand", effects![Deals(Power, 6144)]);

pub(in crate::game::rules::damage) const CRITICAL_HIT: EffectRow =
    EffectRow::new("critical hit", effects![Deals(Crit, 6144) if Critical]);

pub(in crate::game::rules::damage) const HITS_BOTH_FOES: When =
    Either(&[Flagged(Spread), Has(Spreads)]);

pub(in crate::game::rules::damage) const SPREAD: EffectRow =
    EffectRow::new("two targets", effects![Deals(Targets, 3072) if Doubles && HITS_BOTH_FOES]);

/// It holds even if the first hit has cost its user the ability.
pub(in crate::game::rules::damage) const SECOND_BLOW: EffectRow =
    EffectRow::new("Parental Bond", effects![Deals(Targets, 1024) if SecondBlow]);

/// For a move of an aura's type. That counts once, whoever has it.
#[rustfmt::skip]
pub(in crate::game::rules::damage) const AURA: EffectRow = {
    const BROKEN: When = Either(&[Has(BreaksAuras), Foe(&Has(BreaksAuras))]);
    EffectRow::new("aura", effects![
        Deals(Power, 5448) if Not(&BROKEN),
        Deals(Power, 3072) if BROKEN,
    ])
};

/// The turn in which a binding ends has no damage, and the next use binds again.
const BINDING_ENDS: When = Either(&[
    All(&[Not(&Holds("Grip Claw")), EveryNthTurn(6)]),
    All(&[Holds("Grip Claw"), EveryNthTurn(8)]),
]);

/// What follows from the catalog's facts about any move. It goes by the move's name.
#[rustfmt::skip]
pub(in crate::game::rules::damage) const ANY_MOVE: &[Effect] = effects![
    Wears(8) if Flagged(Binds) && Not(&Has(TightensBinds)) && Not(&BINDING_ENDS),
    Wears(6) if Flagged(Binds) && Has(TightensBinds) && Not(&BINDING_ENDS),
    LaterCaveat("binds for four or five turns by chance, and is taken to bind for five")
        if Flagged(Binds) && Not(&Holds("Grip Claw")),
    Idles(1) if Flagged(TwoTurns) && Not(&Has(NeedsNoCharge)),
];

#[rustfmt::skip]
pub(in crate::game::rules::damage) const TERA: EffectRow = EffectRow::new("Tera", effects![
    Advises(
        "Stellar boosts the first move of each type, and that is taken to be spent",
        "write `(First Use)` before the attacker if it is not"
    ) if MidBattle && Attacking && TeraStellar && Not(&StellarBoosted),
]);
