//! The abilities that act after a hit or a turn.

use crate::game::rules::damage::tables::words::*;

const OFF_GUARD: When = Not(&Foe(&Has(Padded)));

#[rustfmt::skip]
pub(super) fn between_hits(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Anger Point" => effects![On(Struck, Stage(Attack, 12)) if Critical],
        "Anger Shell" => effects![
            Is(WatchesHp),
            On(MoveEnd, Stage(Attack, 1)) if Defending && FellToHalf && AFTERWARDS,
            On(MoveEnd, Stage(Defense, -1)) if Defending && FellToHalf && AFTERWARDS,
            On(MoveEnd, Stage(SpAttack, 1)) if Defending && FellToHalf && AFTERWARDS,
            On(MoveEnd, Stage(SpDefense, -1)) if Defending && FellToHalf && AFTERWARDS,
            On(MoveEnd, Stage(Speed, 1)) if Defending && FellToHalf && AFTERWARDS,
        ],
        "Cheek Pouch" => effects![Is(HealsByBerries)],
        "Color Change" => effects![
            On(MoveEnd, TakeMoveType)
                if Defending && AFTERWARDS && Not(&Either(&[Family("Arceus"), Family("Silvally")])),
        ],
        "Cotton Down" => effects![On(Struck, FoeStage(Speed, -1))],
        "Disguise" => effects![Decoy("Mimikyu-Busted", Some(8)) if Form("Mimikyu")],
        "Gluttony" => effects![Is(EatsEarly)],
        "Gooey" | "Tangling Hair" => effects![
            On(Struck, FoeStage(Speed, -1)) if Touches && OFF_GUARD,
        ],
        "Gulp Missile" => effects![
            On(Struck, FoeStage(Defense, -1)) if Form("Cramorant-Gulping"),
            On(Struck, Inflict(Paralyzed)) if Form("Cramorant-Gorging"),
            On(Struck, Becomes("Cramorant")) if Family("Cramorant"),
        ],
        "Ice Body" => effects![Heals(16) if In(Snow)],
        "Ice Face" => effects![
            Decoy("Eiscue-Noice", None) if Form("Eiscue") && Physical,
            On(FieldChange, Becomes("Eiscue"))
                if Form("Eiscue-Noice") && In(Snow) && FirstTurn && Within(0),
        ],
        "Justified" => effects![On(Struck, Stage(Attack, 1)) if Of(Dark)],
        "Lingering Aroma" | "Mummy" => effects![On(Struck, GiveAbility) if Touches && OFF_GUARD],
        "Magic Guard" => effects![Is(NoChip)],
        "Magician" => effects![
            On(MoveEnd, StealFoeItem) if Attacking && Not(&HoldsItem) && AFTERWARDS,
        ],
        "Overcoat" | "Sand Veil" => effects![Is(Sandproof)],
        "Pickpocket" => effects![
            On(MoveEnd, StealFoeItem) if Defending && Touches && Not(&HoldsItem) && AFTERWARDS,
        ],
        "Poison Heal" => effects![Is(FeedsOnPoison), Heals(8) if Suffers(Poisoned)],
        "Rain Dish" => effects![Heals(16) if RAINED_ON],
        "Rattled" => effects![
            On(Struck, Stage(Speed, 1)) if Either(&[Of(Bug), Of(Dark), Of(Ghost)]),
            On(Intimidated, Stage(Speed, 1)) if Not(&Has(GuardsStages)),
        ],
        "Ripen" => effects![Is(DoublesBerries)],
        "Sand Spit" => effects![On(Struck, Summon(Some(Sand)))],
        "Seed Sower" => effects![On(Struck, Lay(Some(Terrain::Grassy)))],
        "Shield Dust" => effects![Is(BlocksSecondaries)],
        "Aroma Veil" => effects![Is(BlocksSecondaries) if Using("Psychic Noise")],
        "Stamina" => effects![On(Struck, Stage(Defense, 1))],
        "Steam Engine" => effects![On(Struck, Stage(Speed, 6)) if Either(&[Of(Fire), Of(Water)])],
        "Sticky Hold" => effects![Is(KeepsItem)],
        "Sturdy" => effects![Is(Endures) if Unhurt],
        "Wandering Spirit" => effects![On(Struck, SwapAbilities) if Touches && OFF_GUARD],
        "Water Compaction" => effects![On(Struck, Stage(Defense, 2)) if Of(Water)],
        "Weak Armor" => effects![
            On(Struck, Stage(Defense, -1)) if Physical,
            On(Struck, Stage(Speed, 2)) if Physical,
        ],
        _ => return None,
    })
}

#[rustfmt::skip]
pub(super) fn between_turns(name: &str) -> Option<&'static [Effect]> {
    const AT_HALF: When = HpAtMost(2);
    const SCHOOLS: When = All(&[LevelAtLeast(20), Not(&HpAtMost(4))]);
    Some(match name {
        "Bad Dreams" => effects![Haunts(8) if Foe(&Has(Drowsy))],
        "Cud Chew" => effects![Is(RemembersBerry), On(TurnEnd, Ruminate)],
        "Harvest" => effects![
            Is(RemembersBerry),
            On(TurnEnd, Regrow) if In(Sun) && Not(&HoldsItem),
            LaterCaveat(BY_CHANCE) if Defending && HoldsBerry && Not(&In(Sun)),
        ],
        "Hunger Switch" => effects![
            On(TurnEnd, Becomes("Morpeko-Hangry")) if Form("Morpeko") && Not(&Terastallized),
            On(TurnEnd, Becomes("Morpeko")) if Form("Morpeko-Hangry") && Not(&Terastallized),
        ],
        "Power Construct" => effects![
            Is(WatchesHp),
            On(TurnEnd, Becomes("Zygarde-Complete")) if Family("Zygarde") && AT_HALF,
        ],
        "Schooling" => effects![
            Is(WatchesHp),
            On(Lull, Becomes("Wishiwashi-School")) if Family("Wishiwashi") && SCHOOLS,
            On(Lull, Becomes("Wishiwashi")) if Family("Wishiwashi") && Not(&SCHOOLS),
        ],
        "Shields Down" => effects![
            Is(WatchesHp),
            Is(Pure) if Form("Minior-Meteor"),
            On(Lull, Becomes("Minior-Meteor")) if Family("Minior") && Not(&AT_HALF),
            On(Lull, Becomes("Minior")) if Family("Minior") && AT_HALF,
        ],
        "Speed Boost" => effects![On(TurnEnd, Stage(Speed, 1))],
        "Truant" => effects![Idles(1), Is(Pauses)],
        "Zen Mode" => effects![
            Is(WatchesHp),
            On(TurnEnd, Becomes("Darmanitan-Zen")) if Form("Darmanitan") && AT_HALF,
            On(TurnEnd, Becomes("Darmanitan")) if Form("Darmanitan-Zen") && Not(&AT_HALF),
            On(TurnEnd, Becomes("Darmanitan-Galar-Zen")) if Form("Darmanitan-Galar") && AT_HALF,
            On(TurnEnd, Becomes("Darmanitan-Galar"))
                if Form("Darmanitan-Galar-Zen") && Not(&AT_HALF),
        ],
        _ => return None,
    })
}

/// These depend on chance or on what no calc says, so the answer says what it has assumed.
#[rustfmt::skip]
pub(super) fn unforeseeable(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Electromorphosis" | "Wind Power" => effects![
            Caveat(INACTIVE) if Attacking && Of(Electric) && MidBattle,
        ],
        "Emergency Exit" | "Wimp Out" => effects![LaterCaveat(STAYS_IN) if Defending],
        "Perish Body" => effects![
            LaterCaveat("makes both faint in three turns unless they switch, and is not counted")
                if Defending && Touches && OFF_GUARD,
        ],
        "Moody" => effects![LaterCaveat(BY_CHANCE)],
        "Quick Draw" => effects![Caveat(BY_CHANCE) if SPEED_COUNTS],
        "Shed Skin" => effects![LaterCaveat(BY_CHANCE) if Ailing],
        "Poison Touch" => effects![LaterCaveat(BY_CHANCE) if Attacking && Touches],
        "Toxic Chain" => effects![LaterCaveat(BY_CHANCE) if Attacking],
        "Cursed Body" => effects![LaterCaveat(BY_CHANCE) if Defending],
        "Cute Charm" | "Effect Spore" | "Flame Body" | "Poison Point" | "Static" => effects![
            LaterCaveat(BY_CHANCE) if Defending && Touches,
        ],
        _ => return None,
    })
}
