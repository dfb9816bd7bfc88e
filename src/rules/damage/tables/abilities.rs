//! Abilities.

use super::words::*;

const AT_A_THIRD: When = HpAtMost(3);
const OFF_GUARD: When = Not(&Foe(&Has(Padded)));

const NO_WEATHER: &str = "sets no weather here";
const WRITE_WEATHER: &str = "write `in` and the weather for that";
const NO_TERRAIN: &str = "sets no terrain here";
const WRITE_TERRAIN: &str = "write `in` and the terrain for that";
const NO_STAGE: &str = "is not applied";
const WRITE_STAGE: &str = "write any stage that it gives, as in `at +1 Atk`";
const AS_NAMED: &str = "can change its form; it stays in the form that is named";
const INACTIVE: &str = "is taken not to be active";

/// `None` for one that is not modelled.
pub(in crate::rules::damage) fn effects_of(name: &str) -> Option<&'static [Effect]> {
    attacking(name)
        .or_else(|| defending(name))
        .or_else(|| on_either_side(name))
        .or_else(|| between_hits(name))
        .or_else(|| left_to_the_user(name))
        .or_else(|| INERT.binary_search(&name).is_ok().then_some(&[]))
}

#[rustfmt::skip]
fn attacking(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Adaptability" => effects![Is(Adapts)],
        "Aerilate" => effects![Retypes(To(Flying)) if Of(Normal), Deals(Power, 4915) if Retyped],
        "Analytic" => effects![Deals(Power, 5325) if MovesLast, Is(ReadsSpeed) if Attacking],
        "Blaze" => effects![Deals(AttackStat, 6144) if Of(Fire) && AT_A_THIRD],
        "Defeatist" => effects![Deals(AttackStat, 2048) if HpAtMost(2)],
        "Dragon's Maw" => effects![Deals(AttackStat, 6144) if Of(Dragon)],
        "Flare Boost" => effects![Deals(Power, 6144) if Special && Suffers(Burned)],
        "Gale Wings" => effects![
            Caveat(BLOCKED) if Attacking && Of(Flying) && Unhurt && PRIORITY_IS_BLOCKED,
        ],
        "Galvanize" => effects![Retypes(To(Electric)) if Of(Normal), Deals(Power, 4915) if Retyped],
        "Gorilla Tactics" => effects![Deals(AttackStat, 6144) if Physical],
        "Guts" => effects![Deals(AttackStat, 6144) if Physical && Ailing, Is(IgnoresBurn)],
        "Huge Power" | "Pure Power" => effects![Deals(AttackStat, 8192) if Physical],
        "Hustle" => effects![Deals(RawAttack, 6144) if Physical],
        "Infiltrator" => effects![Is(PassesScreens)],
        "Iron Fist" => effects![Deals(Power, 4915) if Flagged(Punch)],
        "Libero" | "Protean" => effects![Is(AlwaysStab) if Not(&Terastallized)],
        "Liquid Voice" => effects![Retypes(To(Water)) if Flagged(Sound)],
        "Long Reach" => effects![Is(Padded)],
        "Mega Launcher" => effects![Deals(Power, 6144) if Flagged(Pulse)],
        "Merciless" => effects![Is(SureCrit) if Foe(&Suffers(Poisoned))],
        "Mind's Eye" | "Scrappy" => effects![Is(HitsGhosts)],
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
            Caveat("takes each side to be male, if its species can be") if Attacking,
        ],
        "Rocky Payload" => effects![Deals(AttackStat, 6144) if Of(Rock)],
        "Sharpness" => effects![Deals(Power, 6144) if Flagged(Slicing)],
        "Sheer Force" => effects![Deals(Power, 5325) if Flagged(Secondary), Is(DropsSecondaries)],
        "Skill Link" => effects![Is(HitsMost)],
        "Sniper" => effects![Deals(Final, 6144) if Critical],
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
        "Toxic Boost" => effects![Deals(Power, 6144) if Physical && Suffers(Poisoned)],
        "Transistor" => effects![Deals(AttackStat, 5325) if Of(Electric)],
        "Triage" => effects![Caveat(BLOCKED) if Attacking && Flagged(Drain) && PRIORITY_IS_BLOCKED],
        "Unnerve" | "As One (Glastrier)" | "As One (Spectrier)" => effects![Is(Unnerves)],
        _ => return None,
    })
}

#[rustfmt::skip]
fn defending(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Armor Tail" | "Dazzling" | "Queenly Majesty" => effects![
            Immune if Flagged(Priority),
            Is(BlocksPriority),
        ],
        "Battle Armor" | "Shell Armor" => effects![Is(NoCrits)],
        "Bulletproof" => effects![Immune if Flagged(Bullet)],
        "Damp" => effects![
            Caveat("stops this move in the games; these figures do not")
                if Either(&[Flagged(Sacrifice), Using("Mind Blown")])
                && Not(&Using("Final Gambit")),
        ],
        "Dry Skin" => effects![
            Immune if Of(Water),
            Takes(Power, 5120) if Of(Fire),
            Heals(8) if In(Rain) && UNSHELTERED,
            Wears(8) if In(Sun) && UNSHELTERED,
        ],
        "Earth Eater" => effects![Immune if Of(Ground)],
        "Filter" | "Prism Armor" | "Solid Rock" => effects![Takes(Final, 3072) if SuperEffective],
        "Flash Fire" => effects![Immune if Of(Fire), Caveat(INACTIVE) if Attacking && Of(Fire)],
        "Fluffy" => effects![
            Takes(Final, 2048) if Touches && Not(&Foe(&HasAbility("Long Reach"))),
            Takes(Final, 8192) if Of(Fire),
        ],
        "Fur Coat" => effects![Takes(DefenseStat, 8192) if HitsDefense],
        "Grass Pelt" => effects![Takes(DefenseStat, 6144) if HitsDefense && Over(Terrain::Grassy)],
        "Heatproof" => effects![Takes(AttackStat, 2048) if Of(Fire), Is(HalvesBurn)],
        "Ice Scales" => effects![Takes(Final, 2048) if Special],
        "Levitate" => effects![
            Is(Floats),
            Immune if Of(Ground) && Not(&Has(Weighted)) && Not(&Using("Thousand Arrows")),
        ],
        "Lightning Rod" | "Motor Drive" | "Volt Absorb" => effects![Immune if Of(Electric)],
        "Marvel Scale" => effects![Takes(DefenseStat, 6144) if HitsDefense && Ailing],
        "Multiscale" | "Shadow Shield" => effects![Takes(Final, 2048) if Unhurt],
        "Purifying Salt" => effects![Takes(AttackStat, 2048) if Of(Ghost)],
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
    const RUINS: When = Not(&SameAbility);
    Some(match name {
        "Air Lock" | "Cloud Nine" => effects![Is(CalmsWeather)],
        "Aura Break" => effects![Is(BreaksAuras)],
        "Beads of Ruin" => effects![Deals(DefenseStat, 3072) if Not(&HitsDefense) && RUINS],
        "Chlorophyll" => effects![Speed(8192) if In(Sun)],
        "Contrary" => effects![Is(InvertsStages)],
        "Dark Aura" => effects![Is(Aura) if Of(Dark)],
        "Download" => effects![
            On(Entry, Stage(SpAttack, 1)) if Foe(&SofterSpecially),
            On(Entry, Stage(Attack, 1)) if Not(&Foe(&SofterSpecially)),
        ],
        "Embody Aspect (Cornerstone)" => effects![On(Entry, Stage(Defense, 1)), Is(Embodies)],
        "Embody Aspect (Hearthflame)" => effects![On(Entry, Stage(Attack, 1)), Is(Embodies)],
        "Embody Aspect (Teal)" => effects![On(Entry, Stage(Speed, 1)), Is(Embodies)],
        "Embody Aspect (Wellspring)" => effects![On(Entry, Stage(SpDefense, 1)), Is(Embodies)],
        "Fairy Aura" => effects![Is(Aura) if Of(Fairy)],
        "Flower Gift" => effects![
            Deals(AttackStat, 6144) if Physical && In(Sun) && Family("Cherrim"),
            Takes(DefenseStat, 6144) if Not(&HitsDefense) && In(Sun) && Family("Cherrim"),
        ],
        "Forecast" => effects![
            On(Entry, Becomes("Castform-Sunny")) if Form("Castform") && In(Sun),
            On(Entry, Becomes("Castform-Rainy")) if Form("Castform") && In(Rain),
            On(Entry, Becomes("Castform-Snowy")) if Form("Castform") && In(Snow),
        ],
        "Hadron Engine" => effects![
            Deals(AttackStat, 5461) if Special && Over(Terrain::Electric),
            Advises(NO_TERRAIN, WRITE_TERRAIN) if Not(&AnyTerrain),
        ],
        "Heavy Metal" => effects![Weight(8192)],
        "Klutz" => effects![Is(Clumsy)],
        "Light Metal" => effects![Weight(2048)],
        "Neutralizing Gas" => effects![Is(SuppressesAbilities)],
        "Orichalcum Pulse" => effects![
            Deals(AttackStat, 5461) if Physical && In(Sun) && UNSHELTERED,
            Advises(NO_WEATHER, WRITE_WEATHER) if Not(&AnyWeather),
        ],
        "Protosynthesis" => effects![
            Is(Paradox),
            Is(Awake) if In(Sun),
            Advises("is not active", "write Booster Energy or `in Sun` for that") if Not(&Boosted),
        ],
        "Punk Rock" => effects![
            Deals(Power, 5325) if Flagged(Sound),
            Takes(Final, 2048) if Flagged(Sound),
        ],
        "Quark Drive" => effects![
            Is(Paradox),
            Is(Awake) if Over(Terrain::Electric),
            Advises("is not active", "write Booster Energy or its terrain for that")
                if Not(&Boosted),
        ],
        "Quick Feet" => effects![Speed(6144) if Ailing, Is(IgnoresParalysis)],
        "Sand Force" => effects![
            Deals(Power, 5325) if In(Sand) && Either(&[Of(Rock), Of(Ground), Of(Steel)]),
            Is(Sandproof),
        ],
        "Sand Rush" => effects![Speed(8192) if In(Sand), Is(Sandproof)],
        "Simple" => effects![Is(DoublesStages)],
        "Slush Rush" => effects![Speed(8192) if In(Snow)],
        "Solar Power" => effects![
            Deals(AttackStat, 6144) if Special && In(Sun),
            Wears(8) if In(Sun) && UNSHELTERED,
        ],
        "Surge Surfer" => effects![Speed(8192) if Over(Terrain::Electric)],
        "Swift Swim" => effects![Speed(8192) if In(Rain)],
        "Sword of Ruin" => effects![Deals(DefenseStat, 3072) if HitsDefense && RUINS],
        "Tablets of Ruin" => effects![Takes(AttackStat, 3072) if Physical && RUINS],
        "Unaware" => effects![Is(IgnoresFoeStages)],
        "Vessel of Ruin" => effects![Takes(AttackStat, 3072) if Special && RUINS],
        "Water Bubble" => effects![
            Deals(AttackStat, 8192) if Of(Water),
            Takes(AttackStat, 2048) if Of(Fire),
        ],
        _ => return None,
    })
}

#[rustfmt::skip]
fn between_hits(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Anger Point" => effects![On(Struck, Stage(Attack, 12)) if Critical],
        "Big Pecks" => effects![Is(GuardsDefense)],
        "Cheek Pouch" => effects![Is(HealsByBerries)],
        "Clear Body" | "Full Metal Body" | "White Smoke" => effects![Is(GuardsStages)],
        "Cotton Down" => effects![On(Struck, FoeStage(Speed, -1))],
        "Disguise" => effects![Decoy("Mimikyu-Busted", Some(8)) if Form("Mimikyu")],
        "Flower Veil" => effects![Is(GuardsStages) if Typed(Grass)],
        "Gluttony" => effects![Is(EatsEarly)],
        "Gooey" | "Tangling Hair" => effects![
            On(Struck, FoeStage(Speed, -1)) if Touches && OFF_GUARD,
        ],
        "Ice Body" => effects![Heals(16) if In(Snow)],
        "Ice Face" => effects![Decoy("Eiscue-Noice", None) if Form("Eiscue") && Physical],
        "Justified" => effects![On(Struck, Stage(Attack, 1)) if Of(Dark)],
        "Lingering Aroma" | "Mummy" => effects![On(Struck, GiveAbility) if Touches && OFF_GUARD],
        "Magic Guard" => effects![Is(NoChip)],
        "Magician" => effects![On(MoveEnd, StealFoeItem) if Attacking && Not(&HoldsItem)],
        "Mirror Armor" => effects![Is(ReflectsDrops)],
        "Overcoat" | "Sand Veil" => effects![Is(Sandproof)],
        "Poison Heal" => effects![Is(FeedsOnPoison), Heals(8) if Suffers(Poisoned)],
        "Rain Dish" => effects![Heals(16) if In(Rain) && UNSHELTERED],
        "Rattled" => effects![
            On(Struck, Stage(Speed, 1)) if Either(&[Of(Bug), Of(Dark), Of(Ghost)]),
        ],
        "Ripen" => effects![Is(DoublesBerries)],
        "Sand Spit" => effects![On(Struck, Summon(Sand))],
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

/// These depend on what has gone before in the battle, so the answer says what it has assumed.
#[rustfmt::skip]
fn left_to_the_user(name: &str) -> Option<&'static [Effect]> {
    const NOT_COUNTED: &str = "is not counted in the chance to KO";
    Some(match name {
        "Drizzle" | "Drought" | "Sand Stream" | "Snow Warning" | "Delta Stream" | "Desolate Land"
        | "Primordial Sea" => effects![Advises(NO_WEATHER, WRITE_WEATHER) if Not(&AnyWeather)],
        "Electric Surge" | "Grassy Surge" | "Misty Surge" | "Psychic Surge" => effects![
            Advises(NO_TERRAIN, WRITE_TERRAIN) if Not(&AnyTerrain),
        ],
        "Teraform Zero" => effects![
            Caveat("is taken not to have cleared the field") if Either(&[AnyWeather, AnyTerrain]),
        ],
        "Screen Cleaner" => effects![Caveat("is taken to have left any screen standing")],
        "Intimidate" => effects![
            Advises("is not applied", "write `at -1 Atk` after the attacker for that")
                if Defending && Physical,
        ],
        "Intrepid Sword" => effects![Advises(NO_STAGE, WRITE_STAGE) if Attacking && Physical],
        "Dauntless Shield" => effects![
            Advises("is not applied", "write `at +1 Def` after its holder for that")
                if Either(&[Defending, Using("Body Press")]) && HitsDefense,
        ],
        "Commander" | "Moody" => effects![Advises(NO_STAGE, WRITE_STAGE)],
        "Speed Boost" | "Unburden" => effects![Caveat(INACTIVE) if SPEED_COUNTS],
        "Stall" => effects![Caveat("is ignored: Speed decides who moves last") if SPEED_COUNTS],
        "Slow Start" => effects![Caveat(INACTIVE) if Either(&[Attacking, SPEED_COUNTS])],
        "Stakeout" => effects![Caveat(INACTIVE) if Attacking],
        "Minus" | "Plus" => effects![Caveat(INACTIVE) if Attacking && Special && Doubles],
        "Electromorphosis" | "Wind Power" => effects![
            Caveat(INACTIVE) if Attacking && Of(Electric),
        ],
        "Color Change" | "Imposter" | "Mimicry" | "Trace" => effects![Caveat(INACTIVE)],
        "Gulp Missile" | "Hunger Switch" | "Power Construct" | "Schooling" | "Shields Down"
        | "Stance Change" | "Tera Shift" | "Zen Mode" => effects![Caveat(AS_NAMED)],
        "Zero to Hero" => effects![Caveat(AS_NAMED) if Form("Palafin")],
        "Comatose" => effects![Is(Drowsy)],
        "Bad Dreams" => effects![Haunts(8) if Foe(&Has(Drowsy))],
        "Anger Shell" => effects![Caveat(NOT_COUNTED) if Defending],
        "Cud Chew" | "Harvest" => effects![Caveat(NOT_COUNTED) if Defending && HoldsBerry],
        "Hydration" | "Shed Skin" => effects![Caveat(NOT_COUNTED) if Ailing],
        "Pickpocket" => effects![
            Caveat(NOT_COUNTED) if Defending && Touches && Not(&HoldsItem) && Foe(&HoldsItem),
        ],
        "Perish Body" => effects![Caveat(NOT_COUNTED) if Defending && Touches],
        "Truant" => effects![
            Caveat("skips every other turn; each use is counted as one") if Attacking,
        ],
        "Emergency Exit" | "Wimp Out" => effects![Caveat(STAYS_IN) if Defending],
        "Poison Touch" | "Toxic Chain" => effects![Caveat(BY_CHANCE) if Attacking],
        "Cursed Body" => effects![Caveat(BY_CHANCE) if Defending],
        "Cute Charm" | "Effect Spore" | "Flame Body" | "Poison Point" | "Static" => effects![
            Caveat(BY_CHANCE) if Defending && Touches,
        ],
        _ => return None,
    })
}

/// These change neither a hit nor the defender's HP, where moves never miss, no ally helps and the
/// attacker is not hurt. In order, for a binary search.
#[rustfmt::skip]
const INERT: [&str; 86] = [
    "Aftermath", "Anticipation", "Arena Trap", "Ball Fetch", "Battery", "Battle Bond",
    "Beast Boost", "Berserk", "Chilling Neigh", "Competitive", "Compound Eyes", "Corrosion",
    "Costar", "Curious Medicine", "Dancer", "Defiant", "Early Bird", "Forewarn", "Friend Guard",
    "Frisk", "Good as Gold", "Grim Neigh", "Guard Dog", "Healer", "Honey Gather", "Hospitality",
    "Hyper Cutter", "Illuminate", "Illusion", "Immunity", "Innards Out", "Inner Focus", "Insomnia",
    "Iron Barbs", "Keen Eye", "Leaf Guard", "Limber", "Liquid Ooze", "Magic Bounce", "Magma Armor",
    "Magnet Pull", "Moxie", "Multitype", "Mycelium Might", "Natural Cure", "No Guard", "Oblivious",
    "Opportunist", "Own Tempo", "Pastel Veil", "Pickup", "Poison Puppeteer", "Power Spot",
    "Power of Alchemy", "Prankster", "Pressure", "Propeller Tail", "Quick Draw", "RKS System",
    "Receiver", "Regenerator", "Rock Head", "Rough Skin", "Run Away", "Serene Grace", "Shadow Tag",
    "Snow Cloak", "Soul-Heart", "Stalwart", "Steadfast", "Stench", "Suction Cups", "Super Luck",
    "Supersweet Syrup", "Sweet Veil", "Symbiosis", "Synchronize", "Tangled Feet", "Telepathy",
    "Thermal Exchange", "Toxic Debris", "Unseen Fist", "Victory Star", "Vital Spirit", "Water Veil",
    "Wonder Skin",
];

#[cfg(test)]
mod tests {
    #[test]
    fn the_inert_ones_are_in_order() {
        assert!(super::INERT.is_sorted());
    }
}
