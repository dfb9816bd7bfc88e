//! The moves that do more than the catalog's power, type and flags say.

use super::words::*;
use crate::rules::damage::error::CalcError;

pub(in crate::rules::damage) fn effects_of(name: &str) -> &'static [Effect] {
    of_varying_power(name).or_else(|| with_a_twist(name)).or_else(|| left_out(name)).unwrap_or(&[])
}

#[rustfmt::skip]
fn of_varying_power(name: &str) -> Option<&'static [Effect]> {
    const ASLEEP: When = Foe(&Has(Drowsy));
    Some(match name {
        "Acrobatics" => effects![Power(Doubled) if Not(&HoldsItem)],
        "Barb Barrage" => effects![Power(Doubled) if Foe(&Suffers(Poisoned))],
        "Bolt Beak" | "Fishious Rend" => effects![
            Power(Doubled) if Not(&MovesLast), Is(ReadsSpeed),
        ],
        "Brine" => effects![Deals(Power, 8192) if Foe(&HpAtMost(2)), Is(ReadsHp)],
        "Collision Course" | "Electro Drift" => effects![Deals(Power, 5461) if Weakness],
        "Crush Grip" | "Wring Out" => effects![Power(ByTargetHp(120)), Is(ReadsHp)],
        "Dragon Energy" | "Eruption" | "Water Spout" => effects![Power(ByUserHp), Is(NoTeraFloor)],
        "Dragon Rage" => effects![Fixed(Points(40))],
        "Echoed Voice" => effects![Power(ByUse(&[40, 80, 120, 160, 200]))],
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
            Fails if Has(Clumsy),
            On(MoveEnd, Spend),
            Caveat("is taken to do nothing with its item but damage") if HoldsItem,
        ],
        "Frustration" | "Return" => effects![
            Power(Exactly(102)),
            Caveat("is taken at its highest power"),
        ],
        "Fury Cutter" => effects![Power(ByUse(&[40, 80, 160]))],
        "Grass Knot" | "Low Kick" => effects![Power(ByTargetWeight)],
        "Gyro Ball" => effects![Power(BySlowerUser), Is(ReadsSpeed)],
        "Hard Press" => effects![Power(ByTargetHp(100)), Is(ReadsHp)],
        "Heat Crash" | "Heavy Slam" => effects![Power(ByWeightRatio)],
        "Hex" | "Infernal Parade" => effects![Power(Doubled) if Either(&[Foe(&Ailing), ASLEEP])],
        "Ice Ball" | "Rollout" => effects![
            Power(ByUse(&[30, 60, 120, 240, 480, 30, 60, 120, 240])),
        ],
        "Knock Off" => effects![
            Deals(Power, 6144) if Foe(&HoldsLooseItem), On(MoveEnd, TakeFoeItem),
        ],
        "Last Respects" => effects![Power(ByAllies)],
        "Misty Explosion" => effects![Deals(Power, 6144) if Over(Terrain::Misty) && Grounded],
        "Nature's Madness" | "Ruination" | "Super Fang" => effects![
            Fixed(HalfOfTarget), Is(ReadsHp),
        ],
        "Night Shade" | "Seismic Toss" => effects![Fixed(UserLevel)],
        "Payback" => effects![Power(Doubled) if MovesLast, Is(ReadsSpeed)],
        "Power Trip" | "Stored Power" => effects![Power(ByUserStages)],
        "Psyblade" => effects![Power(Exactly(120)) if Over(Terrain::Electric)],
        "Punishment" => effects![Power(ByTargetStages)],
        "Rising Voltage" => effects![Power(Doubled) if Over(Terrain::Electric) && Foe(&Grounded)],
        "Smelling Salts" => effects![Power(Doubled) if Foe(&Suffers(Paralyzed))],
        "Solar Beam" | "Solar Blade" => effects![
            Deals(Power, 2048) if Either(&[In(Rain), In(Sand), In(Snow)]),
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
        "Body Press" => effects![Is(AttacksWithDefense)],
        "Brick Break" | "Psychic Fangs" => effects![Is(PassesScreens)],
        "Bug Bite" | "Incinerate" | "Pluck" => effects![
            On(MoveEnd, TakeFoeItem) if Foe(&HoldsBerry),
        ],
        "Clear Smog" => effects![Caveat("is taken to leave the target's stages as they are")],
        "Covet" | "Thief" => effects![On(MoveEnd, StealFoeItem) if Not(&HoldsItem)],
        "Dream Eater" => effects![Fails if Not(&Foe(&Has(Drowsy)))],
        "Electro Shot" | "Meteor Beam" => effects![On(Charge, Stage(SpAttack, 1))],
        "Foul Play" => effects![Is(AttacksWithTarget)],
        "Grassy Glide" => effects![
            Caveat("has priority on this terrain, so the games stop it here; these figures do not")
                if Over(Terrain::Grassy) && Grounded && PRIORITY_IS_BLOCKED,
        ],
        "Ice Spinner" => effects![On(MoveEnd, Lay(None)) if AnyTerrain],
        "Ivy Cudgel" => effects![
            Retypes(To(Rock)) if Masked("Ogerpon-Cornerstone"),
            Retypes(To(Fire)) if Masked("Ogerpon-Hearthflame"),
            Retypes(To(Water)) if Masked("Ogerpon-Wellspring"),
        ],
        "Judgment" | "Multi-Attack" | "Techno Blast" => effects![Is(KeepsType)],
        "Photon Geyser" => effects![Is(UsesHigherAttack)],
        "Poltergeist" => effects![Fails if Not(&Foe(&HoldsItem))],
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
        "Steel Roller" => effects![Fails if Not(&AnyTerrain), On(MoveEnd, Lay(None))],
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
        "Weather Ball" => effects![
            Retypes(To(Fire)) if In(Sun) && UNSHELTERED,
            Retypes(To(Water)) if In(Rain) && UNSHELTERED,
            Retypes(To(Rock)) if In(Sand),
            Retypes(To(Ice)) if In(Snow),
            Power(Doubled) if Not(&Of(Normal)),
            Is(KeepsType),
        ],
        _ => return None,
    })
}

/// These depend on what else happens in the turn, which a calc does not say.
#[rustfmt::skip]
fn left_out(name: &str) -> Option<&'static [Effect]> {
    const AILMENT: &str = "leaves an ailment, which is not counted in the chance to KO";
    Some(match name {
        "Assurance" | "Avalanche" | "Fickle Beam" | "Fire Pledge" | "Fusion Bolt" | "Fusion Flare"
        | "Grass Pledge" | "Lash Out" | "Pursuit" | "Rage" | "Rage Fist" | "Retaliate" | "Revenge"
        | "Round" | "Stomping Tantrum" | "Temper Flare" | "Water Pledge" => effects![
            Caveat("can be stronger after other events; it is taken at its plain power"),
        ],
        "Belch" | "Focus Punch" | "Last Resort" | "Shell Trap" | "Snore" | "Sucker Punch"
        | "Thunderclap" | "Upper Hand" => effects![Caveat("can fail, and is taken not to")],
        "Burn Up" | "Double Shock" | "Fake Out" | "First Impression" => effects![
            Caveat("works only once running; later uses are counted as if it did not"),
        ],
        "Dragon Darts" => effects![
            Caveat("is taken to hit this foe twice; if both can be hit, each is hit once")
                if Doubles,
        ],
        "Doom Desire" | "Future Sight" => effects![
            Caveat("lands two turns later; each use is counted as one turn"),
        ],
        "Inferno" | "Mortal Spin" | "Sizzly Slide" => effects![Caveat(AILMENT)],
        "Buzzy Buzz" | "Nuzzle" | "Zap Cannon" => effects![
            Caveat(AILMENT) if Either(&[Foe(&HasAbility("Marvel Scale")), SPEED_COUNTS]),
        ],
        "Sparkling Aria" => effects![
            Caveat("cures a burn, which is not counted in the chance to KO")
                if Foe(&Suffers(Burned)),
        ],
        "Smack Down" => effects![
            Caveat("grounds its target, which is not counted in the chance to KO") if AnyTerrain,
        ],
        "False Swipe" | "Hold Back" => effects![Is(Spares), Is(ReadsHp)],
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
