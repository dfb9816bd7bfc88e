//! Odds where a rate or the level is not known: the ranges hold what they should.

use serde_json::Value;

use crate::support::Json;

const FIGURES: [&str; 4] = ["chance", "expected_balls", "before_fleeing", "within"];

/// The fields `NAME_min` and `NAME_max`.
#[track_caller]
fn ends(answer: &Value, name: &str) -> [f64; 2] {
    ["min", "max"].map(|end| answer[format!("{name}_{end}")].as_f64().unwrap())
}

#[track_caller]
fn assert_holds(answer: &Value, name: &str, value: &Value) {
    let [min, max] = ends(answer, name);
    assert!((min..=max).contains(&value.as_f64().unwrap()), "{name} {value} in {answer}");
}

/// The generator gives each species the range that the *other* known species imply.
#[test]
fn four_in_five_known_rates_are_within_the_range_from_the_other_species() {
    let table = include_str!("../../src/game/catalog/data/go_rates.tsv");
    let mut lines = table.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let header = lines.next().unwrap();
    // Forms mostly repeat their species, and would count it many times.
    let species = Json::new().names("find");
    let rows: Vec<_> = lines.filter(|row| species.iter().any(|name| name == row[0])).collect();
    for (kind, known, widest_median) in [("catch", 607, 1.6), ("flee", 495, 1.25)] {
        let [rate, source, range] = ["rate", "source", "range"]
            .map(|it| header.iter().position(|name| *name == format!("{kind}_{it}")).unwrap());
        let (mut held, mut ratios) = (Vec::new(), Vec::new());
        for row in &rows {
            let (min, max) = row[range].split_once(' ').unwrap();
            let [rate, min, max] = [row[rate], min, max].map(|it| it.parse::<f64>().unwrap());
            match row[source] {
                "Estimated" => ratios.push(max / min),
                _ => held.push((min..=max).contains(&rate)),
            }
        }
        assert_eq!(held.len(), known);
        let share = held.iter().filter(|&&is_held| is_held).count() as f64 / known as f64;
        ratios.sort_by(f64::total_cmp);
        let median = ratios[ratios.len() / 2];
        println!("{kind}: {share:.3} are held, and the median range is x{median:.2}");
        assert!(share >= 0.8, "only {share} of the {kind} rates are held");
        assert!(median <= widest_median + 1e-9, "the {kind} ranges have widened to x{median}");
    }
}

#[test]
fn a_figure_is_a_range_just_where_a_rate_is_estimated() {
    let mut session = Json::new();
    for name in session.names("find forms") {
        let odds = session.ask(&format!("odds \"{name}\" level 30 Great balls 3"));
        for figure in FIGURES.into_iter().chain(["catch_rate", "flee_rate"]) {
            assert_holds(&odds, figure, &odds[figure]);
        }
        for (figure, source) in [("chance", "catch_rate_source"), ("flee_rate", "flee_rate_source")]
        {
            let [min, max] = ends(&odds, figure);
            assert_eq!(min < max, odds[source] == "estimated", "{figure} of {name}");
        }
    }
}

#[test]
fn the_ranges_are_the_least_and_the_most_that_the_rates_within_them_give() {
    const STEPS: u32 = 40;
    let mut session = Json::new();
    let question = "Great Tusk level 30 Poke";
    let odds = session.ask(&format!("odds {question} balls 3"));
    let run = session.ask(&format!("simulate 1000 {question}"));
    let ([least, most], flee_rates) = (ends(&odds, "catch_rate"), ends(&odds, "flee_rate"));
    let rates = (0..=STEPS).map(|step| least + (most - least) * f64::from(step) / f64::from(STEPS));
    let given: Vec<Value> = rates
        .flat_map(|rate| flee_rates.map(|flee| format!("rate {rate:.6} flee {flee}")))
        .map(|rates| session.ask(&format!("odds {question} {rates} balls 3")))
        .collect();
    let assert_spans = |answer: &Value, name: &str, of: &dyn Fn(&Value) -> f64| {
        let [min, max] = ends(answer, name);
        let [least, most] = [f64::min, f64::max].map(|it| given.iter().map(of).reduce(it).unwrap());
        // A peak may lie between two of the rates that were tried.
        assert!((min - least).abs() < 1e-9 && (-1e-9..1e-3).contains(&(max - most)), "{name}");
    };
    let field = |answer: &Value, name: &str| answer[name].as_f64().unwrap();
    for figure in FIGURES {
        assert_spans(&odds, figure, &|it| field(it, figure));
    }
    let goes_on = |it: &Value| (1.0 - field(it, "chance")) * (1.0 - field(it, "flee_rate"));
    assert_spans(&run, "exact_caught_share", &|it| field(it, "before_fleeing"));
    assert_spans(&run, "exact_mean_balls", &|it| 1.0 / (1.0 - goes_on(it)));
    for row in run["histogram"].as_array().unwrap() {
        assert_spans(row, "exact_share", &|it| {
            let beyond = row["to"].as_f64().map_or(0.0, |last| goes_on(it).powf(last));
            goes_on(it).powf(field(row, "from") - 1.0) - beyond
        });
    }
}

#[test]
fn odds_simulate_and_throw_give_the_same_range() {
    let mut session = Json::new();
    for (species, is_range) in [("Kleavor", true), ("Shadow Absol", true), ("Absol", false)] {
        session.ask(&format!("spawn {species}"));
        let [min, max] = ends(&session.ask("odds")["throws"][0], "chance");
        assert_eq!(min < max, is_range);
        for line in ["odds Poke", &format!("simulate 1 {species} Poke"), "throw Poke"] {
            assert_eq!(ends(&session.ask(line), "chance"), [min, max], "{line}");
        }
    }
}

#[test]
fn the_odds_for_a_cp_hold_those_of_the_level_that_it_came_from() {
    let mut session = Json::new();
    for _ in 0..60 {
        session.ask("spawn wild gen:1");
        let at_level = session.ask("odds Poke balls 2");
        let caught = &session.ask("throw Master")["pokemon"];
        let at_cp =
            session.ask(&format!("odds {} cp {} Poke balls 2", caught["name"], caught["cp"]));
        for figure in FIGURES.into_iter().chain(["level"]) {
            assert_holds(&at_cp, figure, &at_level[figure]);
            assert_holds(&at_cp, figure, &at_cp[figure]);
        }
    }
    // A perfect Mewtwo has this CP at level 20, so no lower level reaches it.
    assert_eq!(session.number("odds Mewtwo cp 2387", "level_min"), 20.0);
}

/// The expected names are what 0.2.0 met, before the shadows' rates were used.
#[test]
fn a_seed_meets_the_species_that_it_always_has() {
    let mut session = Json::new();
    session.ask("seed 7");
    let met: Vec<_> = (0..8).map(|_| session.ask("spawn wild")["name"].clone()).collect();
    assert_eq!(
        met,
        [
            "Bayleef",
            "Sliggoo",
            "Whiscash",
            "Sandaconda",
            "Tatsugiri",
            "Absol",
            "Miltank",
            "Roggenrola"
        ]
    );
}
