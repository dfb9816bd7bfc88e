//! The catch formula against published figures, and seeded throws against the formula.

use std::collections::HashMap;

use pdx::Level;
use pdx::catch::{self, Ball, Berry, Quality, Throw};

use crate::support::Json;

/// Asserts that `count` of `trials` is within four standard deviations of `share`.
#[track_caller]
fn assert_share(count: usize, trials: usize, share: f64) {
    let (mean, deviation) = (trials as f64 * share, (trials as f64 * share * (1.0 - share)).sqrt());
    assert!(
        (count as f64 - mean).abs() <= 4.0 * deviation,
        "{count} of {trials}, expected about {mean}"
    );
}

#[test]
fn classic_chances_are_the_stated_ones_at_any_level_and_with_any_medal() {
    let mut session = Json::new();
    session.ask("medal fire gold");
    for (species, expected) in
        [("Charmander", ["0.200057", "0.850030"]), ("Caterpie", ["0.500142", "0.997245"])]
    {
        for level in [0, 20] {
            session.ask(&format!("spawn classic {species} level {level}"));
            let chances = ["odds Poke None No", "odds Ultra GoldenRazz Yes"]
                .map(|line| format!("{:.6}", session.number(line, "chance")));
            assert_eq!(chances, expected);
        }
    }
}

#[test]
fn the_published_raid_check_holds() {
    let mut session = Json::new();
    session.ask("medal psychic gold");
    let percent = |balls| {
        (session
            .number(&format!("odds Mewtwo Premier GoldenRazz Yes Great balls {balls}"), "within")
            * 100.0)
            .round()
    };
    assert_eq!([1, 5, 10].map(percent), [13.0, 50.0, 75.0]);
}

#[test]
fn cp_and_its_multipliers_are_the_published_ones() {
    let cpm = |level| catch::cp_multiplier(Level::new(level).unwrap());
    assert_eq!([1.0, 14.0, 20.0, 50.0].map(cpm), [0.094, 0.499_858_44, 0.5974, 0.8403]);
    assert!((cpm(20.5) - ((cpm(20.0).powi(2) + cpm(21.0).powi(2)) / 2.0).sqrt()).abs() < 1e-12);

    let mut session = Json::new();
    for (level, cp) in [(20, 2387), (25, 2984), (40, 4178)] {
        session.ask(&format!("add Mewtwo level {level} iv 15/15/15"));
        assert_eq!(session.ask("best Mewtwo")["pokemon"]["cp"], cp);
    }
    session.ask("add Magikarp level 1 iv 0/0/0");
    session.ask("add Basculegion level 20 iv 0/0/0");
    assert_eq!(session.ask("best Magikarp")["pokemon"]["cp"], 10);
    assert!(session.ask("best Basculegion")["pokemon"]["cp"].is_null());
}

#[test]
fn every_species_has_a_chance_within_bounds_at_every_level() {
    let mut session = Json::new();
    let best =
        Throw::new(Ball::Ultra).berry(Berry::GoldenRazz).curve(true).quality(Quality::Excellent);
    for name in session.names("find forms") {
        let odds = session.ask(&format!("odds \"{name}\" level 1 Poke"));
        let [rate, flee] = ["catch_rate", "flee_rate"].map(|field| odds[field].as_f64().unwrap());
        for halves in 2..=100 {
            let cpm = catch::cp_multiplier(Level::new(f64::from(halves) / 2.0).unwrap());
            let [low, high] = [(Throw::new(Ball::Poke), 1.0), (best, 1.4)]
                .map(|(throw, medal)| catch::chance(rate, cpm, throw, medal));
            let overall = catch::before_fleeing(low, flee);
            assert!(
                0.0 < low && low <= high && high <= 1.0 && low <= overall && overall <= 1.0,
                "{name} at {halves}/2"
            );
            assert!(halves > 2 || (odds["chance"].as_f64().unwrap() - low).abs() < 1e-12);
        }
    }
}

#[test]
fn classic_spawns_have_the_stated_shares() {
    const TRIALS: usize = 8000;
    let (mut session, mut counts) = (Json::new(), HashMap::<String, usize>::new());
    for _ in 0..TRIALS {
        let met = session.ask("spawn");
        for field in ["name", "level"] {
            *counts.entry(met[field].to_string().replace('"', "")).or_default() += 1;
        }
    }
    assert_eq!(counts.len(), 3 + 21);
    for (name, share) in [("Bulbasaur", 0.25), ("Charmander", 0.25), ("Caterpie", 0.5)] {
        assert_share(counts[name], TRIALS, share);
    }
    (0..=20).for_each(|level| assert_share(counts[&level.to_string()], TRIALS, 1.0 / 21.0));
}

#[test]
fn wild_spawns_are_weighted_by_catch_rate_and_leave_out_the_rare() {
    let mut session = Json::new();
    // Mew's rate of 100 is capped at 1, against Bulbasaur's 0.2.
    let mews = (0..200)
        .filter(|_| session.ask("spawn wild species:mew,bulbasaur")["name"] == "Mew")
        .count();
    assert_share(mews, 200, 1.0 / 1.2);

    let ordinary = session.names("find !legendary !mythical !ultrabeast !paradox");
    let met: Vec<_> = (0..3000).map(|_| session.ask("spawn wild")).collect();
    assert!(met.iter().all(|met| ordinary.iter().any(|name| met["name"] == *name)));
    let levels = || met.iter().map(|met| met["level"].as_u64().unwrap());
    assert_eq!((levels().min(), levels().max()), (Some(1), Some(30)));
}

#[test]
fn seeded_throws_agree_with_the_odds() {
    const TRIALS: usize = 2000;
    let mut session = Json::new();
    for spawn in ["spawn classic Charmander level 6", "spawn Abra level 25", "spawn Snorlax"] {
        session.ask(spawn);
        let odds = session.ask("odds Great Razz");
        let (mut throws, mut caught) = (0, 0);
        for _ in 0..TRIALS {
            session.ask(spawn);
            let outcomes =
                std::iter::repeat_with(|| session.ask("throw Great Razz")["outcome"].clone());
            caught += usize::from(
                outcomes.inspect(|_| throws += 1).find(|outcome| outcome != "escaped").unwrap()
                    == "caught",
            );
        }
        assert_share(caught, throws, odds["chance"].as_f64().unwrap());
        assert_share(caught, TRIALS, odds["before_fleeing"].as_f64().unwrap());
    }
}

#[test]
fn a_simulation_agrees_with_the_odds_and_changes_nothing() {
    const TRIALS: usize = 20_000;
    let mut session = Json::new();
    session.ask("define rate Zappy 10%");
    for query in ["Abra level 25 Great Razz", "Mewtwo Ultra Yes Excellent", "Zappy Poke"] {
        let odds = session.ask(&format!("odds {query}"));
        let [chance, flee, overall] =
            ["chance", "flee_rate", "before_fleeing"].map(|field| odds[field].as_f64().unwrap());
        let run = session.ask(&format!("simulate {TRIALS} {query}"));
        let [caught, fled] = ["caught", "fled"].map(|field| run[field].as_u64().unwrap() as usize);
        assert_eq!(caught + fled, TRIALS);
        assert_share(caught, TRIALS, overall);
        // Every encounter ends at exactly one of its throws.
        let balls = (run["mean_balls"].as_f64().unwrap() * TRIALS as f64).round() as usize;
        assert_share(TRIALS, balls, chance + (1.0 - chance) * flee);
    }
    assert_eq!(session.number("count", "count"), 0.0);
    assert!(session.ask("leave")["left"].is_null());
}

#[test]
fn until_done_is_the_same_throws_one_by_one() {
    let (mut at_once, mut singly) = (Json::new(), Json::new());
    for _ in 0..50 {
        assert_eq!(at_once.ask("spawn wild"), singly.ask("spawn wild"));
        let mut last = at_once.ask("throw Poke until done");
        let throws = last.as_object_mut().unwrap().remove("throws").unwrap().as_u64().unwrap();
        assert!((1..throws).all(|_| singly.ask("throw Poke")["outcome"] == "escaped"));
        assert_eq!(singly.ask("throw Poke"), last);
    }
}
