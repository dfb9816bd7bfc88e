//! The abilities that act before the first move.

use crate::game::rules::damage::tables::words::*;

/// These act as their holder comes in, or answer one that does.
#[rustfmt::skip]
pub(super) fn on_entry(name: &str) -> Option<&'static [Effect]> {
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
        "Teraform Zero" => effects![On(Terastal, Summon(None)), On(Terastal, Lay(None))],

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
            On(FieldChange, Becomes("Castform-Sunny")) if Family("Castform") && SUNLIT,
            On(FieldChange, Becomes("Castform-Rainy")) if Family("Castform") && RAINED_ON,
            On(FieldChange, Becomes("Castform-Snowy")) if Family("Castform") && In(Snow),
            On(FieldChange, Becomes("Castform"))
                if Family("Castform") && FirstTurn && Not(&Either(&[SUNLIT, RAINED_ON, In(Snow)])),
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
pub(super) fn against_ailments(name: &str) -> Option<&'static [Effect]> {
    Some(match name {
        "Comatose" => effects![Is(Drowsy), Is(Pure)],
        "Corrosion" => effects![Is(Corrodes)],
        "Hydration" => effects![On(MovesOver, Cure) if RAINED_ON],
        "Immunity" | "Pastel Veil" => effects![On(Ails, Cure) if Suffers(Poisoned)],
        "Leaf Guard" => effects![Is(Pure) if SUNLIT],
        "Limber" => effects![On(Ails, Cure) if Suffers(Paralyzed)],
        "Thermal Exchange" => effects![
            On(Ails, Cure) if Suffers(Burned),
            On(Struck, Stage(Attack, 1)) if Of(Fire),
        ],
        "Water Veil" => effects![On(Ails, Cure) if Suffers(Burned)],
        _ => return None,
    })
}
