//! The moves that do more than the catalog's power, type and flags say.

use super::words::*;
use crate::game::rules::damage::error::CalcError;

pub(in crate::game::rules::damage) fn effects_of(name: &str) -> &'static [Effect] {
    of_varying_power(name)
        .or_else(|| with_a_twist(name))
        .or_else(|| with_an_aftermath(name))
        .or_else(|| unforeseeable(name))
        .unwrap_or(&[])
}

/// An added effect of a chance of a half or more, which Serene Grace makes sure.
const GRACED: When = Has(DoublesChances);

/// A move grows only while it is used in every turn.
const UNBROKEN_RUN: When = Not(&Has(Pauses));

const STRONGER: &str = "can be stronger after other events, and is taken at its plain power";
const WRITE_POWER: &str = "write any other after the move, as in `(120 BP)`";
const POWER_IS_OPEN: When = Not(&Either(&[PowerIsWritten, Printed]));

#[rustfmt::skip]
fn of_varying_power(name: &str) -> Option<&'static [Effect]> {
    const ASLEEP: When = Foe(&Has(Drowsy));
    Some(match name {
        "Acrobatics" => effects![Power(Doubled) if Not(&HoldsItem)],
        "Barb Barrage" => effects![
            Power(Doubled) if Foe(&Suffers(Poisoned)),
            On(MoveEnd, Inflict(Poisoned)) if GRACED && TakesEffect,
        ],
        "Bolt Beak" | "Fishious Rend" => effects![
            Power(Doubled) if Not(&MovesLast),
            Is(ReadsSpeed),
            Caveat(TIED) if SpeedTie && POWER_IS_OPEN,
        ],
        "Brine" => effects![Deals(Power, 8192) if Foe(&HpAtMost(2)), Is(ReadsHp)],
        "Collision Course" | "Electro Drift" => effects![Deals(Power, 5461) if Weakness],
        "Crush Grip" | "Wring Out" => effects![Power(ByTargetHp(120)), Is(ReadsHp), Is(Changeable)],
        "Dragon Energy" | "Eruption" | "Water Spout" => effects![Power(ByUserHp), Is(NoTeraFloor)],
        "Dragon Rage" => effects![Fixed(Points(40))],
        "Echoed Voice" => effects![
            Power(ByUse(&[40, 80, 120, 160, 200])) if UNBROKEN_RUN,
            Is(Changeable),
        ],
        "Electro Ball" => effects![Power(ByFasterUser), Is(ReadsSpeed)],
        "Endeavor" => effects![Fixed(DownToUser), Is(ReadsHp)],
        "Expanding Force" => effects![
            Deals(Power, 6144) if Over(Terrain::Psychic) && Grounded,
            Is(Spreads) if Over(Terrain::Psychic) && Grounded,
        ],
        "Facade" => effects![Deals(Power, 8192) if Ailing, Is(IgnoresBurn)],
        "Final Gambit" => effects![Fixed(UserHp)],
        "Flail" | "Reversal" => effects![Power(ByUserWounds)],
        "Fling" => effects![
            Power(ByItem),
            Fails("its user has no item that it can throw")
                if Either(&[Has(Clumsy), Not(&HoldsLooseItem)]),
            Is(Once),
            On(MoveEnd, Inflict(Burned)) if Holds("Flame Orb") && TakesEffect,
            On(MoveEnd, Inflict(BadlyPoisoned)) if Holds("Toxic Orb") && TakesEffect,
            On(MoveEnd, Inflict(Poisoned)) if Holds("Poison Barb") && TakesEffect,
            On(MoveEnd, Spend),
        ],
        "Frustration" | "Return" => effects![
            Power(Exactly(102)),
            Advises("depends on friendship, and is taken at its highest power", WRITE_POWER)
                if POWER_IS_OPEN,
        ],
        "Fury Cutter" => effects![Power(ByUse(&[40, 80, 160])) if UNBROKEN_RUN, Is(Changeable)],
        "Grass Knot" | "Low Kick" => effects![Power(ByTargetWeight)],
        "Gyro Ball" => effects![Power(BySlowerUser), Is(ReadsSpeed)],
        "Hard Press" => effects![Power(ByTargetHp(100)), Is(ReadsHp), Is(Changeable)],
        "Heat Crash" | "Heavy Slam" => effects![Power(ByWeightRatio)],
        "Hex" | "Infernal Parade" => effects![Power(Doubled) if Either(&[Foe(&Ailing), ASLEEP])],
        "Ice Ball" | "Rollout" => effects![
            Power(ByUse(&[30, 60, 120, 240, 480, 30, 60, 120, 240])) if UNBROKEN_RUN,
        ],
        "Knock Off" => effects![
            Deals(Power, 6144) if Foe(&HoldsLooseItem), On(MoveEnd, TakeFoeItem), Is(Changeable),
        ],
        "Lash Out" => effects![
            Deals(Power, 8192) if WasLowered,
            Is(Changeable),
            Advises(STRONGER, WRITE_POWER) if Not(&WasLowered) && POWER_IS_OPEN,
        ],
        "Last Respects" => effects![Power(ByAllies)],
        "Misty Explosion" => effects![Deals(Power, 6144) if Over(Terrain::Misty) && Grounded],
        "Nature's Madness" | "Ruination" | "Super Fang" => effects![
            Fixed(HalfOfTarget), Is(ReadsHp),
        ],
        "Night Shade" | "Seismic Toss" => effects![Fixed(UserLevel)],
        "Payback" => effects![
            Power(Doubled) if MovesLast,
            Is(ReadsSpeed),
            Caveat(TIED) if SpeedTie && POWER_IS_OPEN,
        ],
        "Power Trip" | "Stored Power" => effects![Power(ByUserStages)],
        "Psyblade" => effects![Power(Exactly(120)) if Over(Terrain::Electric)],
        "Punishment" => effects![Power(ByTargetStages)],
        "Rising Voltage" => effects![Power(Doubled) if Over(Terrain::Electric) && Foe(&Grounded)],
        "Smelling Salts" => effects![
            Power(Doubled) if Foe(&Suffers(Paralyzed)),
            On(MoveEnd, CureFoe) if Foe(&Suffers(Paralyzed)),
        ],
        "Solar Beam" | "Solar Blade" => effects![
            Deals(Power, 2048) if Either(&[RAINED_ON, In(Sand), In(Snow)]),
            Is(NeedsNoCharge) if SUNLIT,
        ],
        "Sonic Boom" => effects![Fixed(Points(20))],
        "Triple Axel" | "Triple Kick" => effects![Power(ByHit)],
        "Venoshock" => effects![Deals(Power, 8192) if Foe(&Suffers(Poisoned))],
        "Wake-Up Slap" => effects![Power(Doubled) if ASLEEP],
        "Water Shuriken" => effects![
            Power(Exactly(20)) if Form("Greninja-Ash") && HasAbility("Battle Bond"),
        ],
        _ => return None,
    })
}

#[rustfmt::skip]
fn with_a_twist(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Aura Wheel" => effects![Retypes(To(Dark)) if Form("Morpeko-Hangry")],
        "Blast Burn" | "Eternabeam" | "Frenzy Plant" | "Giga Impact" | "Hydro Cannon"
        | "Hyper Beam" | "Meteor Assault" | "Prismatic Laser" | "Roar of Time"
        | "Rock Wrecker" => effects![Is(Pauses), Is(NeedsNoCharge) if Stopped],
        "Blood Moon" | "Gigaton Hammer" => effects![Is(Pauses)],
        "Body Press" => effects![Is(AttacksWithDefense)],
        "Brick Break" | "Psychic Fangs" => effects![Is(PassesScreens)],
        "Bug Bite" | "Incinerate" | "Pluck" => effects![
            On(MoveEnd, TakeFoeItem) if Foe(&HoldsBerry),
        ],
        "Burn Up" => effects![
            Fails("its user is no Fire type") if Not(&Typed(Fire)),
            Is(Once) if Not(&Terastallized),
        ],
        "Circle Throw" | "Dragon Tail" => effects![Is(Waits), LaterCaveat(STAYS_IN)],
        "Covet" | "Thief" => effects![On(MoveEnd, StealFoeItem) if Not(&HoldsItem)],
        "Double Shock" => effects![
            Fails("its user is no Electric type") if Not(&Typed(Electric)),
            Is(Once) if Not(&Terastallized),
        ],
        "Doom Desire" | "Future Sight" => effects![Idles(2), Is(Pauses)],
        "Dream Eater" => effects![Fails("its target is awake") if Not(&Foe(&Has(Drowsy)))],
        "Electro Shot" => effects![
            On(Charge, Stage(SpAttack, 1)),
            Is(NeedsNoCharge) if RAINED_ON,
        ],
        "False Swipe" | "Hold Back" => effects![Is(Spares), Is(ReadsHp)],
        "Foul Play" => effects![Is(AttacksWithTarget)],
        "Grassy Glide" => effects![Is(Hastens) if Over(Terrain::Grassy) && Grounded],
        "Ice Spinner" => effects![On(MoveEnd, Lay(None)) if AnyTerrain],
        "Ivy Cudgel" => effects![
            Retypes(To(Rock)) if Masked("Ogerpon-Cornerstone"),
            Retypes(To(Fire)) if Masked("Ogerpon-Hearthflame"),
            Retypes(To(Water)) if Masked("Ogerpon-Wellspring"),
        ],
        "Judgment" | "Multi-Attack" | "Techno Blast" => effects![Is(KeepsType)],
        "Meteor Beam" => effects![On(Charge, Stage(SpAttack, 1))],
        "Photon Geyser" => effects![Is(UsesHigherAttack)],
        "Poltergeist" => effects![Fails("its target holds no item") if Not(&Foe(&HoldsItem))],
        "Psychic Noise" => effects![Is(BlocksHealing) if TakesEffect],
        "Raging Bull" => effects![
            Retypes(To(Water)) if Form("Tauros-Paldea-Aqua"),
            Retypes(To(Fire)) if Form("Tauros-Paldea-Blaze"),
            Retypes(To(Fighting)) if Form("Tauros-Paldea-Combat"),
            Is(PassesScreens),
        ],
        "Revelation Dance" => effects![Retypes(Own), Is(KeepsType)],
        "Salt Cure" => effects![
            Wears(8) if TakesEffect && Not(&Foe(&Either(&[Typed(Steel), Typed(Water)]))),
            Wears(4) if TakesEffect && Foe(&Either(&[Typed(Steel), Typed(Water)])),
        ],
        "Shell Side Arm" => effects![Is(AimsAtWeakerSide)],
        "Steel Roller" => effects![
            Fails("there is no terrain") if Not(&AnyTerrain),
            On(MoveEnd, Lay(None)),
        ],
        "Struggle" => effects![Retypes(Typeless), Is(KeepsType)],
        "Tera Blast" => effects![
            Retypes(Own) if Terastallized,
            Retypes(Stellar) if TeraStellar,
            Is(KeepsType) if Terastallized,
            Is(UsesHigherAttack) if Terastallized,
            Power(Exactly(100)) if TeraStellar,
            On(MoveEnd, Stage(Attack, -1)) if TeraStellar,
            On(MoveEnd, Stage(SpAttack, -1)) if TeraStellar,
        ],
        "Tera Starstorm" => effects![
            Retypes(Stellar) if Form("Terapagos-Stellar"),
            Is(Spreads) if Form("Terapagos-Stellar"),
            Is(UsesHigherAttack) if Form("Terapagos-Stellar") && Terastallized,
        ],
        "Terrain Pulse" => effects![
            Retypes(To(Electric)) if Over(Terrain::Electric) && Grounded,
            Retypes(To(Grass)) if Over(Terrain::Grassy) && Grounded,
            Retypes(To(Fairy)) if Over(Terrain::Misty) && Grounded,
            Retypes(To(Psychic)) if Over(Terrain::Psychic) && Grounded,
            Power(Doubled) if AnyTerrain && Grounded,
            Is(KeepsType),
        ],
        "Beak Blast" | "Vital Throw" => effects![Is(Waits)],
        "Weather Ball" => effects![
            Retypes(To(Fire)) if SUNLIT,
            Retypes(To(Water)) if RAINED_ON,
            Retypes(To(Rock)) if In(Sand),
            Retypes(To(Ice)) if In(Snow),
            Power(Doubled) if Not(&Of(Normal)),
            Is(KeepsType),
        ],
        _ => return None,
    })
}

/// What a hit is sure to leave behind, besides the stages that the catalog lists.
#[rustfmt::skip]
fn with_an_aftermath(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Burning Jealousy" => effects![
            On(MoveEnd, Inflict(Burned)) if Within(1) && Foe(&RoseOnEntry) && TakesEffect,
        ],
        "Buzzy Buzz" | "Nuzzle" | "Zap Cannon" => effects![
            On(MoveEnd, Inflict(Paralyzed)) if TakesEffect,
        ],
        "Clear Smog" => effects![On(MoveEnd, ClearFoeStages)],
        "Inferno" | "Sizzly Slide" => effects![On(MoveEnd, Inflict(Burned)) if TakesEffect],
        "Mortal Spin" => effects![On(MoveEnd, Inflict(Poisoned)) if TakesEffect],
        "Smack Down" | "Thousand Arrows" => effects![On(MoveEnd, GroundFoe)],
        "Sparkling Aria" => effects![On(MoveEnd, CureFoe) if Foe(&Suffers(Burned)) && TakesEffect],

        "Charge Beam" | "Fiery Dance" => effects![On(MoveEnd, Stage(SpAttack, 1)) if GRACED],
        "Crush Claw" | "Razor Shell" | "Rock Smash" | "Triple Arrows" => effects![
            On(MoveEnd, FoeStage(Defense, -1)) if GRACED && TakesEffect,
        ],
        "Diamond Storm" => effects![On(MoveEnd, Stage(Defense, 2)) if GRACED],
        "Luster Purge" => effects![On(MoveEnd, FoeStage(SpDefense, -1)) if GRACED && TakesEffect],
        "Malignant Chain" | "Poison Fang" => effects![
            On(MoveEnd, Inflict(BadlyPoisoned)) if GRACED && TakesEffect,
        ],
        "Mist Ball" => effects![On(MoveEnd, FoeStage(SpAttack, -1)) if GRACED && TakesEffect],
        "Sacred Fire" => effects![On(MoveEnd, Inflict(Burned)) if GRACED && TakesEffect],
        _ => return None,
    })
}

/// These depend on what else happens in the battle, which a calc does not say.
#[rustfmt::skip]
fn unforeseeable(name: &str) -> Option<&'static [Effect]> {
    const CAN_FAIL: &str = "can fail by what else happens, and is taken not to";
    Some(match name {
        "Assurance" | "Fickle Beam" | "Fire Pledge" | "Fusion Bolt" | "Fusion Flare"
        | "Grass Pledge" | "Pursuit" | "Rage" | "Rage Fist" | "Retaliate" | "Round"
        | "Water Pledge" => effects![Advises(STRONGER, WRITE_POWER) if POWER_IS_OPEN],
        "Stomping Tantrum" | "Temper Flare" => effects![
            // A turn of loafing counts as a move that has failed.
            Power(ByUse(&[75, 150])) if HasAbility("Truant"),
            Is(Changeable) if HasAbility("Truant"),
            Advises(STRONGER, WRITE_POWER) if POWER_IS_OPEN && MidBattle,
        ],
        "Avalanche" | "Revenge" => effects![
            Is(Waits),
            Advises(STRONGER, WRITE_POWER) if POWER_IS_OPEN,
        ],
        "Belch" | "Last Resort" | "Snore" | "Sucker Punch" | "Thunderclap"
        | "Upper Hand" => effects![Caveat(CAN_FAIL)],
        "Focus Punch" | "Shell Trap" => effects![Is(Waits), Caveat(CAN_FAIL)],
        "Fake Out" | "First Impression" => effects![
            Is(Once) if FirstTurn,
            LaterCaveat("works once each time its user comes in; nothing else is taken to happen")
                if Not(&FirstTurn),
        ],
        "Dragon Darts" => effects![
            Caveat("is taken to hit this foe twice; if both can be hit, each is hit once")
                if Doubles && Not(&Printed),
        ],
        "Bide" | "Comeuppance" | "Counter" | "Metal Burst" | "Mirror Coat" => effects![
            Refused("it returns the damage that its user took"),
        ],
        "Fissure" | "Guillotine" | "Horn Drill" | "Sheer Cold" => effects![
            Refused("it is a one-hit KO if it hits, and a calc has no misses"),
        ],
        "Magnitude" | "Present" | "Psywave" => effects![Refused("its power is random")],
        "Beat Up" => effects![Refused("its power depends on the whole team")],
        "Spit Up" => effects![Refused("its power depends on Stockpile")],
        "Natural Gift" | "Nihil Light" | "Pika Papow" | "Sky Drop" | "Spectral Thief"
        | "Synchronoise" | "Trump Card" | "Veevee Volley" => effects![
            Refused(CalcError::NOT_IN_GAMES),
        ],
        _ => return None,
    })
}
