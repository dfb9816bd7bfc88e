//! Abilities.

use super::words::*;
use crate::catalog::Ability;
use crate::rules::damage::effect::Row;

// The standard calculator prints an ability only where it is active, and not what makes it so. So
// `Printed` stands in for such a condition.
const AT_A_THIRD: When = Either(&[HpAtMost(3), Printed]);
const AILING: When = Either(&[Ailing, Printed]);
const OFF_GUARD: When = Not(&Foe(&Has(Padded)));

const INACTIVE: &str = "depends on what went before, and is taken not to be active";

/// `None` for one that is not modelled.
pub(in crate::rules::damage) fn row_of(ability: Ability) -> Option<Row> {
    let name = ability.name();
    let effects = attacking(name)
        .or_else(|| defending(name))
        .or_else(|| on_either_side(name))
        .or_else(|| on_entry(name))
        .or_else(|| against_ailments(name))
        .or_else(|| between_hits(name))
        .or_else(|| between_turns(name))
        .or_else(|| unforeseeable(name))
        .or_else(|| INERT.binary_search(&name).is_ok().then_some(&[]));
    effects.map(|effects| Row::new(name, effects))
}

/// Whether Trace and Imposter get it.
pub(in crate::rules::damage) fn can_be_copied(ability: Ability) -> bool {
    #[rustfmt::skip]
    const INIMITABLE: [&str; 15] = [
        "Commander", "Flower Gift", "Forecast", "Hunger Switch", "Illusion", "Imposter",
        "Neutralizing Gas", "Poison Puppeteer", "Power of Alchemy", "Protosynthesis", "Quark Drive",
        "Receiver", "Tera Shell", "Teraform Zero", "Trace",
    ];
    let name = ability.name();
    !(ability.is_fixed() || INIMITABLE.contains(&name) || name.starts_with("Embody Aspect"))
}

#[rustfmt::skip]
fn attacking(name: &str) -> Option<&'static [Effect]> {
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
        "Libero" | "Protean" => effects![Is(AlwaysStab) if Not(&Terastallized)],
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
        "Parental Bond" => effects![Is(HitsTwice), Deals(Targets, 1024) if SecondBlow],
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
fn defending(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Armor Tail" | "Dazzling" | "Queenly Majesty" => effects![Immune if HasPriority],
        "Battle Armor" | "Shell Armor" => effects![Is(NoCrits)],
        "Bulletproof" => effects![Immune if Flagged(Bullet)],
        "Dry Skin" => effects![
            Immune if Of(Water),
            Takes(Power, 5120) if Of(Fire),
            Heals(8) if In(Rain) && UNSHELTERED,
            Wears(8) if In(Sun) && UNSHELTERED,
        ],
        "Earth Eater" => effects![Immune if Of(Ground)],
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
        "Lightning Rod" | "Motor Drive" | "Volt Absorb" => effects![Immune if Of(Electric)],
        "Marvel Scale" => effects![Takes(DefenseStat, 6144) if HitsDefense && AILING],
        "Multiscale" | "Shadow Shield" => effects![Takes(Final, 2048) if Unhurt],
        "Purifying Salt" => effects![Takes(AttackStat, 2048) if Of(Ghost), Is(Pure)],
        "Sap Sipper" => effects![Immune if Of(Grass)],
        "Soundproof" => effects![Immune if Flagged(Sound)],
        "Storm Drain" | "Water Absorb" => effects![Immune if Of(Water)],
        "Tera Shell" => effects![Is(ResistsAll) if Unhurt],
        "Thick Fat" => effects![Takes(AttackStat, 2048) if Either(&[Of(Fire), Of(Ice)])],
        "Well-Baked Body" => effects![Immune if Of(Fire)],
        "Wind Rider" => effects![Immune if Flagged(Wind)],
        "Wonder Guard" => effects![Immune if Not(&SuperEffective) && Not(&Using("Struggle"))],
        _ => return None,
    })
}

#[rustfmt::skip]
fn on_either_side(name: &str) -> Option<&'static [Effect]> {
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
        "Chlorophyll" => effects![Speed(8192) if In(Sun)],
        "Contrary" => effects![Is(InvertsStages)],
        "Damp" => effects![Immune if BLOWS_UP, Fails if BLOWS_UP],
        "Dark Aura" => effects![Is(Aura) if Of(Dark)],
        "Fairy Aura" => effects![Is(Aura) if Of(Fairy)],
        "Flower Gift" => effects![
            Deals(AttackStat, 6144) if Physical && In(Sun) && Family("Cherrim"),
            Takes(DefenseStat, 6144) if Not(&HitsDefense) && In(Sun) && Family("Cherrim"),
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
            Deals(AttackStat, 6144) if Special && In(Sun),
            Wears(8) if In(Sun) && UNSHELTERED,
        ],
        "Stall" => effects![Is(Lags)],
        "Surge Surfer" => effects![Speed(8192) if Over(Terrain::Electric)],
        "Swift Swim" => effects![Speed(8192) if In(Rain)],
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

/// These act as their holder comes in, or answer one that does.
#[rustfmt::skip]
fn on_entry(name: &str) -> Option<&'static [Effect]> {
    const SLOW: When = All(&[Not(&MidBattle), Within(5)]);
    Some(match name {
        "Delta Stream" => effects![On(Entry, Summon(Some(StrongWinds))) if FirstTurn],
        "Desolate Land" => effects![On(Entry, Summon(Some(HarshSunshine))) if FirstTurn],
        "Drizzle" => effects![On(Entry, Summon(Some(Rain))) if FirstTurn],
        "Drought" => effects![On(Entry, Summon(Some(Sun))) if FirstTurn],
        "Orichalcum Pulse" => effects![
            On(Entry, Summon(Some(Sun))) if FirstTurn,
            Deals(AttackStat, 5461) if Physical && Either(&[In(Sun), Printed]) && UNSHELTERED,
        ],
        "Primordial Sea" => effects![On(Entry, Summon(Some(HeavyRain))) if FirstTurn],
        "Sand Stream" => effects![On(Entry, Summon(Some(Sand))) if FirstTurn],
        "Snow Warning" => effects![On(Entry, Summon(Some(Snow))) if FirstTurn],

        "Electric Surge" => effects![On(Entry, Lay(Some(Terrain::Electric))) if FirstTurn],
        "Grassy Surge" => effects![On(Entry, Lay(Some(Terrain::Grassy))) if FirstTurn],
        "Hadron Engine" => effects![
            On(Entry, Lay(Some(Terrain::Electric))) if FirstTurn,
            Deals(AttackStat, 5461) if Special && Either(&[Over(Terrain::Electric), Printed]),
        ],
        "Misty Surge" => effects![On(Entry, Lay(Some(Terrain::Misty))) if FirstTurn],
        "Psychic Surge" => effects![On(Entry, Lay(Some(Terrain::Psychic))) if FirstTurn],
        "Teraform Zero" => effects![
            On(Entry, Summon(None)) if FirstTurn,
            On(Entry, Lay(None)) if FirstTurn,
        ],

        "Dauntless Shield" => effects![On(Entry, Stage(Defense, 1)) if FirstTurn],
        "Download" => effects![
            On(Entry, Stage(SpAttack, 1)) if Foe(&SofterSpecially),
            On(Entry, Stage(Attack, 1)) if Not(&Foe(&SofterSpecially)),
        ],
        "Embody Aspect (Cornerstone)" => effects![On(Entry, Stage(Defense, 1))],
        "Embody Aspect (Hearthflame)" => effects![On(Entry, Stage(Attack, 1))],
        "Embody Aspect (Teal)" => effects![On(Entry, Stage(Speed, 1))],
        "Embody Aspect (Wellspring)" => effects![On(Entry, Stage(SpDefense, 1))],
        "Intimidate" => effects![On(Entry, Intimidate) if FirstTurn],
        "Intrepid Sword" => effects![On(Entry, Stage(Attack, 1)) if FirstTurn],
        "Supersweet Syrup" => effects![On(Entry, FoeEvasion(-1)) if FirstTurn],

        "Big Pecks" => effects![Is(GuardsDefense)],
        "Clear Body" | "Full Metal Body" | "White Smoke" => effects![Is(GuardsStages)],
        "Competitive" => effects![On(Lowered, Stage(SpAttack, 2))],
        "Defiant" => effects![On(Lowered, Stage(Attack, 2))],
        "Flower Veil" => effects![Is(GuardsStages) if Typed(Grass)],
        "Guard Dog" => effects![Is(Undaunted), On(Intimidated, Stage(Attack, 1))],
        "Hyper Cutter" => effects![Is(GuardsAttack)],
        "Inner Focus" | "Oblivious" | "Own Tempo" => effects![Is(Undaunted)],
        "Mirror Armor" => effects![Is(ReflectsDrops)],
        "Opportunist" => effects![On(FoeRose, CopyRises)],

        "Forecast" => effects![
            On(FieldChange, Becomes("Castform-Sunny")) if Family("Castform") && In(Sun),
            On(FieldChange, Becomes("Castform-Rainy")) if Family("Castform") && In(Rain),
            On(FieldChange, Becomes("Castform-Snowy")) if Family("Castform") && In(Snow),
            On(FieldChange, Becomes("Castform"))
                if Family("Castform") && FirstTurn && Not(&Either(&[In(Sun), In(Rain), In(Snow)])),
        ],
        "Imposter" => effects![On(Entry, Transform) if FirstTurn],
        "Mimicry" => effects![
            On(FieldChange, TakeType(Some(Electric))) if Over(Terrain::Electric),
            On(FieldChange, TakeType(Some(Grass))) if Over(Terrain::Grassy),
            On(FieldChange, TakeType(Some(Fairy))) if Over(Terrain::Misty),
            On(FieldChange, TakeType(Some(Psychic))) if Over(Terrain::Psychic),
            On(FieldChange, TakeType(None)) if Not(&AnyTerrain),
        ],
        "Slow Start" => effects![
            Deals(AttackStat, 2048) if Physical && SLOW,
            Speed(2048) if SLOW,
            Caveat(INACTIVE) if MidBattle && Either(&[Attacking, SPEED_COUNTS]),
        ],
        "Stance Change" => effects![
            On(Charge, Becomes("Aegislash-Blade")) if Form("Aegislash") && FirstTurn,
        ],
        "Trace" => effects![On(Entry, CopyAbility) if FirstTurn],
        _ => return None,
    })
}

#[rustfmt::skip]
fn against_ailments(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Comatose" => effects![Is(Drowsy), Is(Pure)],
        "Corrosion" => effects![Is(Corrodes)],
        "Hydration" => effects![On(MovesOver, Cure) if In(Rain) && UNSHELTERED],
        "Immunity" | "Pastel Veil" => effects![On(Ails, Cure) if Suffers(Poisoned)],
        "Leaf Guard" => effects![Is(Pure) if In(Sun) && UNSHELTERED],
        "Limber" => effects![On(Ails, Cure) if Suffers(Paralyzed)],
        "Thermal Exchange" => effects![
            On(Ails, Cure) if Suffers(Burned),
            On(Struck, Stage(Attack, 1)) if Of(Fire),
        ],
        "Water Veil" => effects![On(Ails, Cure) if Suffers(Burned)],
        _ => return None,
    })
}

#[rustfmt::skip]
fn between_hits(name: &str) -> Option<&'static [Effect]> {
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
        "Ice Face" => effects![Decoy("Eiscue-Noice", None) if Form("Eiscue") && Physical],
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
        "Rain Dish" => effects![Heals(16) if In(Rain) && UNSHELTERED],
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
fn between_turns(name: &str) -> Option<&'static [Effect]> {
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
        "Truant" => effects![Idles(1)],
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
fn unforeseeable(name: &str) -> Option<&'static [Effect]> {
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

/// These change neither a hit nor the defender's HP, where moves never miss, no ally helps and the
/// attacker is not hurt. Tera Shift has acted before a scene opens. In order, for a binary search.
#[rustfmt::skip]
const INERT: [&str; 72] = [
    "Aftermath", "Anticipation", "Arena Trap", "Ball Fetch", "Battery", "Battle Bond",
    "Beast Boost", "Berserk", "Chilling Neigh", "Commander", "Compound Eyes", "Costar",
    "Curious Medicine", "Dancer", "Early Bird", "Forewarn", "Friend Guard", "Frisk", "Good as Gold",
    "Grim Neigh", "Healer", "Honey Gather", "Hospitality", "Illuminate", "Illusion", "Innards Out",
    "Insomnia", "Iron Barbs", "Keen Eye", "Liquid Ooze", "Magic Bounce", "Magma Armor",
    "Magnet Pull", "Moxie", "Multitype", "Mycelium Might", "Natural Cure", "No Guard", "Pickup",
    "Poison Puppeteer", "Power Spot", "Power of Alchemy", "Prankster", "Pressure", "Propeller Tail",
    "RKS System", "Receiver", "Regenerator", "Rock Head", "Rough Skin", "Run Away",
    "Screen Cleaner", "Shadow Tag", "Snow Cloak", "Soul-Heart", "Stalwart", "Steadfast", "Stench",
    "Suction Cups", "Super Luck", "Sweet Veil", "Symbiosis", "Synchronize", "Tangled Feet",
    "Telepathy", "Tera Shift", "Toxic Debris", "Unseen Fist", "Victory Star", "Vital Spirit",
    "Wonder Skin", "Zero to Hero",
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_inert_ones_are_in_order() {
        assert!(super::INERT.is_sorted());
    }
}
