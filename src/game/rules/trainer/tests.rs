//! The worked values of the rules, and the solver against a plain minimax.

use proptest::prelude::*;
use proptest::sample::Index;

use super::{BattleState, Build, Combatant, Matchup, Moveset, Solver, Verdict};
use crate::game::catalog::Species;
use crate::game::pokemon::Level;
use crate::game::rules::battle::Side;

fn worked(name: &str) -> Combatant {
    let (level, ivs, fast, charged) = match name {
        "Azumarill" => (45.5, [0, 15, 15], "Bubble", ["Ice Beam", "Play Rough"]),
        "Medicham" => (50.0, [5, 15, 15], "Psycho Cut", ["Ice Punch", "Dynamic Punch"]),
        "Altaria" => (29.0, [0, 14, 15], "Dragon Breath", ["Sky Attack", "Moonblast"]),
        "Feraligatr" => (20.0, [0, 11, 13], "Shadow Claw", ["Hydro Cannon", "Ice Beam"]),
        "Talonflame" => (26.0, [0, 13, 15], "Incinerate", ["Flame Charge", "Brave Bird"]),
        "Mimikyu" => (25.5, [1, 14, 15], "Shadow Claw", ["Shadow Sneak", "Play Rough"]),
        _ => (29.0, [1, 15, 15], "Thunder Shock", ["Aura Wheel Electric", "Psychic Fangs"]),
    };
    let plain = Combatant::new(name, Level::new(level).unwrap(), ivs, fast, &charged).unwrap();
    if name == "Feraligatr" { plain.shadow() } else { plain }
}

#[test]
fn the_worked_stats_and_moves() {
    for (name, expected) in [
        ("Azumarill", "91.5940 136.5732 196 8/11/3 90/55 90/60"),
        ("Medicham", "105.8778 140.3301 142 4/9/2 60/40 90/45"),
        ("Altaria", "101.4353 154.6708 141 3/4/1 75/50 90/50"),
        ("Feraligatr", "122.4670 118.8826 126 6/8/2 80/40 90/55"),
        ("Talonflame", "119.8850 114.4357 136 20/20/5 65/50 130/55"),
        ("Mimikyu", "120.0756 143.6859 108 6/8/2 75/50 90/60"),
        ("Morpeko", "138.8440 97.8383 119 4/9/2 100/45 40/35"),
    ] {
        let it = worked(name);
        let fast = it.moves.fast.figures;
        let mut found = format!("{:.4} {:.4} {}", it.attack, it.defense, it.hp());
        found += &format!(" {}/{}/{}", fast.power, fast.energy, fast.turns);
        for charged in it.moves.charged() {
            found += &format!(" {}/{}", charged.figures.power, charged.figures.energy);
        }
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn the_worked_damage() {
    // The move counts from the fast one. The stages are the attacker's Attack and the foe's
    // Defense.
    for (attacker, used, foe, stages, expected) in [
        ("Azumarill", 0, "Medicham", [0, 0], 5),
        ("Azumarill", 2, "Medicham", [0, 0], 74),
        ("Azumarill", 1, "Altaria", [0, 0], 89),
        ("Altaria", 0, "Azumarill", [0, 0], 1),
        ("Feraligatr", 1, "Talonflame", [0, 0], 129),
        ("Feraligatr", 1, "Talonflame", [0, -3], 225),
        ("Talonflame", 2, "Feraligatr", [1, 0], 154),
    ] {
        let pair = [attacker, foe].map(worked);
        let matchup = Matchup::new(pair.each_ref());
        let mut state = matchup.start([0, 0]);
        [state.sides[0].stages[0], state.sides[1].stages[1]] = stages;
        let (fast, [first, second]) = matchup.damage_of(&state, Side::First);
        assert_eq!([fast, first, second][used], expected, "{attacker} on {foe}");
    }
}

#[test]
fn the_worked_battles() {
    for (first, second, shields, value, rating, without_baits, quick) in [
        ("Azumarill", "Medicham", [0, 0], 43, "609.7", 43, 46),
        ("Azumarill", "Medicham", [1, 1], 30, "576.5", 30, 71),
        ("Azumarill", "Medicham", [2, 2], 52, "632.7", 49, 64),
        ("Azumarill", "Medicham", [0, 2], -71, "250.0", -71, -70),
        ("Altaria", "Azumarill", [1, 1], -62, "341.8", -62, -66),
        ("Feraligatr", "Talonflame", [1, 1], 77, "805.6", 77, 74),
        ("Feraligatr", "Azumarill", [2, 2], 64, "754.0", 64, -5),
        ("Talonflame", "Medicham", [2, 2], -16, "443.7", 2, 49),
        ("Talonflame", "Altaria", [1, 0], -22, "422.0", -22, -22),
        ("Mimikyu", "Feraligatr", [0, 0], 51, "736.1", 51, 56),
        ("Morpeko", "Mimikyu", [1, 1], 21, "588.2", 21, 17),
        ("Morpeko", "Medicham", [2, 2], -1, "496.5", 45, 91),
        ("Azumarill", "Azumarill", [1, 1], 11, "528.1", 33, 0),
    ] {
        let pair = [first, second].map(worked);
        let matchup = Matchup::new(pair.each_ref());
        let verdict = Verdict::by_best_play(&matchup, shields, || false).unwrap();
        let open = matchup.clone().without_baits();
        let found = (
            verdict.end.value(),
            &*format!("{:.1}", verdict.rating),
            Solver::new(&open).value(open.start(shields)).unwrap(),
            Verdict::by_quick_policy(&matchup, shields).end.value(),
        );
        assert_eq!(found, (value, rating, without_baits, quick), "{first} vs {second} {shields:?}");
        assert_eq!(verdict.depends_on_baits, Some(value.signum() != without_baits.signum()));
        assert_eq!(verdict.with_other_lead, (first == second).then_some(-value));
    }
}

/// With no table and no pruning.
fn minimax(matchup: &Matchup<'_>, state: BattleState) -> i32 {
    let Some((side, choices)) = state.choices() else { return state.value() };
    let [one, other] = choices.map(|choice| minimax(matchup, matchup.step(state, choice)));
    if side == Side::First { one.max(other) } else { one.min(other) }
}

/// Any species with any of its movesets, at a level so low that its battles are short.
fn small_combatant() -> impl Strategy<Value = Combatant> {
    let mut all: Vec<Species> = Species::all_in_go().collect();
    all.extend(["Mimikyu", "Morpeko"].repeat(60).into_iter().filter_map(Species::named));
    (prop::sample::select(all), any::<Index>(), 4..9_u8, any::<bool>()).prop_filter_map(
        "a species that can fight",
        |(species, index, level, is_shadow)| {
            let (fast, charged) = Moveset::pool_of(species);
            let movesets = Some(Moveset::all_of(&fast, &charged)).filter(|all| !all.is_empty())?;
            let build = Build {
                species: Some(species),
                types: species.types(),
                stats: species.go_stats()?.with_ivs([8.0; 3]),
                level: Level::whole(level),
                is_shadow,
                moves: index.get(&movesets).clone(),
            };
            Combatant::try_from(build).ok().filter(|it| it.hp() <= 75)
        },
    )
}

proptest! {
    #![proptest_config(crate::properties::seeded(300))]

    #[test]
    fn the_solver_equals_minimax_at_every_choice_of_any_play(
        pair in [small_combatant(), small_combatant()],
        shields in [0..3_u8, 0..3_u8],
        baits_work: bool,
        mut path: u64,
    ) {
        let matchup = Matchup { baits_work, ..Matchup::new(pair.each_ref()) };
        let (mut solver, mut state) = (Solver::new(&matchup), matchup.start(shields));
        while let Some((_, choices)) = state.choices() {
            let value = minimax(&matchup, state);
            prop_assert_eq!(solver.value(state), Ok(value));
            let keeps = |&choice: &_| minimax(&matchup, matchup.step(state, choice)) == value;
            prop_assert_eq!(solver.best_choice(state), Ok(choices.into_iter().find(keeps)));
            state = matchup.step(state, choices[path as usize % 2]);
            path = path.rotate_right(1);
        }
    }
}
