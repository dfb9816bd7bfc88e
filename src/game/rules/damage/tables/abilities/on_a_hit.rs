//! The abilities that bear on a hit itself.

use crate::game::rules::damage::tables::conditions::HITS_BOTH_FOES;
use crate::game::rules::damage::tables::words::*;

// The standard calculator prints an ability only where it is active, and not what makes it so. So
// `Printed` stands in for such a condition.
const AT_A_THIRD: When = Either(&[HpAtMost(3), Printed]);
const AILING: When = Either(&[Ailing, Printed]);

const DELAYED: When = Either(&[Using("Doom Desire"), Using("Future Sight")]);

/// The moves that Parental Bond does not repeat. The first entry stands for those that charge.
#[rustfmt::skip]
const NEVER_TWICE: When = Either(&[
    All(&[Flagged(TwoTurns), Not(&Has(Pauses))]),
    DELAYED,
    Using("Dynamax Cannon"), Using("Endeavor"), Using("Explosion"), Using("Final Gambit"),
    Using("Fling"), Using("Ice Ball"), Using("Rollout"), Using("Self-Destruct"),
]);

#[rustfmt::skip]
pub(super) fn attacking(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Adaptability" => effects![Is(Adapts)],
        "Aerilate" => effects![Retypes(To(Flying)) if Of(Normal), Deals(Power, 4915) if Retyped],
        "Analytic" => effects![
            Deals(Power, 5325) if Either(&[MovesLast, Printed]),
            Is(ReadsSpeed) if Attacking,
            Caveat(TIED) if Attacking && SpeedTie && Not(&Printed),
        ],
        "Blaze" => effects![Deals(AttackStat, 6144) if Of(Fire) && AT_A_THIRD],
        "Defeatist" => effects![Deals(AttackStat, 2048) if Either(&[HpAtMost(2), Printed])],
        "Dragon's Maw" => effects![Deals(AttackStat, 6144) if Of(Dragon)],
        "Flare Boost" => effects![
            Deals(Power, 6144) if Special && Either(&[Suffers(Burned), Printed]),
        ],
        "Gale Wings" => effects![Is(Hastens) if Attacking && Listed(Flying) && Unhurt],
        "Galvanize" => effects![Retypes(To(Electric)) if Of(Normal), Deals(Power, 4915) if Retyped],
        "Gorilla Tactics" => effects![Deals(AttackStat, 6144) if Physical],
        "Guts" => effects![Deals(AttackStat, 6144) if Physical && AILING, Is(IgnoresBurn)],
        "Huge Power" | "Pure Power" => effects![Deals(AttackStat, 8192) if Physical],
        "Hustle" => effects![Deals(RawAttack, 6144) if Physical],
        "Infiltrator" => effects![Is(PassesScreens)],
        "Iron Fist" => effects![Deals(Power, 4915) if Flagged(Punch)],
        "Libero" | "Protean" => effects![Is(AlwaysStab) if Not(&Terastallized) && Not(&DELAYED)],
        "Liquid Voice" => effects![Retypes(To(Water)) if Flagged(Sound)],
        "Long Reach" => effects![Is(Padded)],
        "Mega Launcher" => effects![Deals(Power, 6144) if Flagged(Pulse)],
        "Merciless" => effects![Is(SureCrit) if Foe(&Suffers(Poisoned))],
        "Mind's Eye" => effects![Is(HitsGhosts)],
        "Minus" | "Plus" => effects![
            Deals(AttackStat, 6144) if Special && Printed,
            Caveat("needs an ally with Plus or Minus, and is taken to have none")
                if Attacking && Special && Doubles && Not(&Printed),
        ],
        "Mold Breaker" | "Teravolt" | "Turboblaze" => effects![Is(BreaksAbilities)],
        "Neuroforce" => effects![Deals(Final, 5120) if SuperEffective],
        "Normalize" => effects![Retypes(To(Normal)), Deals(Power, 4915) if Retyped],
        "Overgrow" => effects![Deals(AttackStat, 6144) if Of(Grass) && AT_A_THIRD],
        "Parental Bond" => effects![
            Is(HitsTwice) if Not(&NEVER_TWICE) && Not(&All(&[Doubles, HITS_BOTH_FOES])),
        ],
        "Pixilate" => effects![Retypes(To(Fairy)) if Of(Normal), Deals(Power, 4915) if Retyped],
        "Reckless" => effects![Deals(Power, 4915) if Flagged(Recoil)],
        "Refrigerate" => effects![Retypes(To(Ice)) if Of(Normal), Deals(Power, 4915) if Retyped],
        "Rivalry" => effects![
            Deals(Power, 5120) if SameGender,
            Deals(Power, 3072) if OtherGender,
            Advises("is taken to meet a male, and its holder to be one", "write `male` or `female`")
                if Attacking && GenderIsOpen,
        ],
        "Rocky Payload" => effects![Deals(AttackStat, 6144) if Of(Rock)],
        "Scrappy" => effects![Is(HitsGhosts), Is(Undaunted)],
        "Serene Grace" => effects![Is(DoublesChances)],
        "Sharpness" => effects![Deals(Power, 6144) if Flagged(Slicing)],
        "Sheer Force" => effects![Deals(Power, 5325) if Flagged(Secondary), Is(DropsSecondaries)],
        "Skill Link" => effects![Is(HitsMost)],
        "Sniper" => effects![Deals(Final, 6144) if Critical],
        "Stakeout" => effects![
            Deals(AttackStat, 8192) if Printed,
            Caveat(INACTIVE) if Attacking && MidBattle,
        ],
        "Steelworker" => effects![Deals(AttackStat, 6144) if Of(Steel)],
        "Steely Spirit" => effects![Deals(Power, 6144) if Of(Steel)],
        "Strong Jaw" => effects![Deals(Power, 6144) if Flagged(Bite)],
        "Supreme Overlord" => effects![
            Grows(Power, FaintedAllies, &[4096, 4506, 4915, 5325, 5734, 6144]),
        ],
        "Swarm" => effects![Deals(AttackStat, 6144) if Of(Bug) && AT_A_THIRD],
        "Technician" => effects![Deals(Power, 6144) if PowerAtMost(60)],
        "Tinted Lens" => effects![Deals(Final, 8192) if Resisted],
        "Torrent" => effects![Deals(AttackStat, 6144) if Of(Water) && AT_A_THIRD],
        "Tough Claws" => effects![Deals(Power, 5325) if Touches],
        "Toxic Boost" => effects![
            Deals(Power, 6144) if Physical && Either(&[Suffers(Poisoned), Printed]),
        ],
        "Transistor" => effects![Deals(AttackStat, 5325) if Of(Electric)],
        "Triage" => effects![Is(Hastens) if Attacking && Flagged(Drain)],
        "Unnerve" | "As One (Glastrier)" | "As One (Spectrier)" => effects![Is(Unnerves)],
        _ => return None,
    })
}

#[rustfmt::skip]
pub(super) fn defending(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Armor Tail" | "Dazzling" | "Queenly Majesty" => effects![Immune if HasPriority],
        "Battle Armor" | "Shell Armor" => effects![Is(NoCrits)],
        "Bulletproof" => effects![Immune if Flagged(Bullet)],
        "Dry Skin" => effects![
            Immune if Of(Water),
            On(Repelled, Heal(4)),
            Takes(Power, 5120) if Of(Fire),
            Heals(8) if RAINED_ON,
            Wears(8) if SUNLIT,
        ],
        "Earth Eater" => effects![Immune if Of(Ground), On(Repelled, Heal(4))],
        "Filter" | "Prism Armor" | "Solid Rock" => effects![Takes(Final, 3072) if SuperEffective],
        "Flash Fire" => effects![
            Immune if Of(Fire),
            Deals(AttackStat, 6144) if Of(Fire) && Printed,
            Caveat(INACTIVE) if Attacking && Of(Fire) && MidBattle,
        ],
        "Fluffy" => effects![
            Takes(Final, 2048) if Touches && Not(&Foe(&HasAbility("Long Reach"))),
            Takes(Final, 8192) if Of(Fire),
        ],
        "Fur Coat" => effects![Takes(DefenseStat, 8192) if HitsDefense],
        "Grass Pelt" => effects![
            Takes(DefenseStat, 6144) if HitsDefense && Either(&[Over(Terrain::Grassy), Printed]),
        ],
        "Heatproof" => effects![Takes(AttackStat, 2048) if Of(Fire), Is(HalvesBurn)],
        "Ice Scales" => effects![Takes(Final, 2048) if Special],
        "Levitate" => effects![
            Is(Floats),
            Immune if Of(Ground) && Not(&Has(Weighted)) && Not(&Using("Thousand Arrows")),
        ],
        "Lightning Rod" | "Motor Drive" => effects![Immune if Of(Electric)],
        "Marvel Scale" => effects![Takes(DefenseStat, 6144) if HitsDefense && AILING],
        "Multiscale" | "Shadow Shield" => effects![Takes(Final, 2048) if Unhurt],
        "Purifying Salt" => effects![Takes(AttackStat, 2048) if Of(Ghost), Is(Pure)],
        "Sap Sipper" => effects![Immune if Of(Grass)],
        "Soundproof" => effects![Immune if Flagged(Sound)],
        "Storm Drain" => effects![Immune if Of(Water)],
        "Tera Shell" => effects![Is(ResistsAll) if Unhurt && Not(&Using("Struggle"))],
        "Thick Fat" => effects![Takes(AttackStat, 2048) if Either(&[Of(Fire), Of(Ice)])],
        "Volt Absorb" => effects![Immune if Of(Electric), On(Repelled, Heal(4))],
        "Water Absorb" => effects![Immune if Of(Water), On(Repelled, Heal(4))],
        "Well-Baked Body" => effects![Immune if Of(Fire)],
        "Wind Rider" => effects![Immune if Flagged(Wind)],
        "Wonder Guard" => effects![
            Immune if Not(&Either(&[SuperEffective, FixedOnWeakness, Using("Struggle")])),
        ],
        _ => return None,
    })
}

#[rustfmt::skip]
pub(super) fn on_either_side(name: &str) -> Option<&'static [Effect]> {
    const BLOWS_UP: When = Either(&[
        Using("Explosion"), Using("Mind Blown"), Using("Misty Explosion"), Using("Self-Destruct"),
    ]);
    // The standard calculator prints a side's own ability of Ruin where an ally's has acted.
    const AT_DEFENSE: When = Either(&[HitsDefense, Printed]);
    const AT_SP_DEFENSE: When = Either(&[Not(&HitsDefense), Printed]);
    Some(match name {
        "Air Lock" | "Cloud Nine" => effects![Is(CalmsWeather)],
        "Aura Break" => effects![Is(BreaksAuras)],
        "Beads of Ruin" => effects![
            Deals(DefenseStat, 3072) if AT_SP_DEFENSE && Not(&Foe(&Near("Beads of Ruin"))),
        ],
        "Chlorophyll" => effects![Speed(8192) if SUNLIT],
        "Contrary" => effects![Is(InvertsStages)],
        "Damp" => effects![Immune if BLOWS_UP, Fails("its user has Damp") if BLOWS_UP],
        "Dark Aura" => effects![Is(Aura) if Of(Dark)],
        "Fairy Aura" => effects![Is(Aura) if Of(Fairy)],
        "Flower Gift" => effects![
            Deals(AttackStat, 6144) if Physical && SUNLIT && Family("Cherrim"),
            Takes(DefenseStat, 6144) if Not(&HitsDefense) && SUNLIT && Family("Cherrim"),
        ],
        "Heavy Metal" => effects![Weight(8192)],
        "Klutz" => effects![Is(Clumsy)],
        "Light Metal" => effects![Weight(2048)],
        "Neutralizing Gas" => effects![Is(SuppressesAbilities)],
        "Protosynthesis" => effects![Is(Paradox), Is(Awake) if In(Sun) && Not(&In(HarshSunshine))],
        "Punk Rock" => effects![
            Deals(Power, 5325) if Flagged(Sound),
            Takes(Final, 2048) if Flagged(Sound),
        ],
        "Quark Drive" => effects![Is(Paradox), Is(Awake) if Over(Terrain::Electric)],
        "Quick Feet" => effects![Speed(6144) if Ailing, Is(IgnoresParalysis)],
        "Sand Force" => effects![
            Deals(Power, 5325)
                if Either(&[In(Sand), Printed]) && Either(&[Of(Rock), Of(Ground), Of(Steel)]),
            Is(Sandproof),
        ],
        "Sand Rush" => effects![Speed(8192) if In(Sand), Is(Sandproof)],
        "Simple" => effects![Is(DoublesStages)],
        "Slush Rush" => effects![Speed(8192) if In(Snow)],
        "Solar Power" => effects![
            Deals(AttackStat, 6144) if Special && SUNLIT,
            Wears(8) if SUNLIT,
        ],
        "Stall" => effects![Is(Lags)],
        "Surge Surfer" => effects![Speed(8192) if Over(Terrain::Electric)],
        "Swift Swim" => effects![Speed(8192) if RAINED_ON],
        "Sword of Ruin" => effects![
            Deals(DefenseStat, 3072) if AT_DEFENSE && Not(&Foe(&Near("Sword of Ruin"))),
        ],
        "Tablets of Ruin" => effects![
            Takes(AttackStat, 3072)
                if Either(&[Physical, Printed]) && Not(&Foe(&Near("Tablets of Ruin"))),
        ],
        "Unaware" => effects![Is(IgnoresFoeStages)],
        "Unburden" => effects![
            Speed(8192) if LostItem,
            Caveat(INACTIVE) if MidBattle && SPEED_COUNTS && Not(&HoldsItem) && Not(&LostItem),
        ],
        "Vessel of Ruin" => effects![
            Takes(AttackStat, 3072)
                if Either(&[Special, Printed]) && Not(&Foe(&Near("Vessel of Ruin"))),
        ],
        "Water Bubble" => effects![
            Deals(AttackStat, 8192) if Of(Water),
            Takes(AttackStat, 2048) if Of(Fire),
            On(Ails, Cure) if Suffers(Burned),
        ],
        _ => return None,
    })
}
