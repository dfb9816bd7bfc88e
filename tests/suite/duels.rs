//! `duel` against `battle`, and `tournament` on any number of cores.

use pdx::Session;
use proptest::prelude::*;
use serde_json::Value;

use crate::support::{Home, Json, in_repo, seeded};

fn model_lines() -> Vec<String> {
    let cases = std::fs::read_to_string(in_repo("tests/fixtures/battles.jsonl")).unwrap();
    let line =
        |case| serde_json::from_str::<Value>(case).unwrap()["line"].as_str().unwrap().to_owned();
    cases.lines().map(line).collect()
}

/// The answer that `events` give to the question that ends `scene`. `None` after the review.
fn shown_choice(scene: &str, events: &[Value]) -> Option<String> {
    if scene.contains("Best play gives") {
        return None;
    }
    let row = scene.lines().rfind(|line| line.contains('█')).unwrap();
    let turn: u64 = row.split_whitespace().next().unwrap().parse().unwrap();
    let throw_of = |side: u8| events.iter().find(|it| it["turn"] == turn && it["side"] == side);
    Some(if scene.contains("Shield?") {
        if throw_of(2).unwrap()["shielded"] == true { "yes" } else { "no" }.to_owned()
    } else {
        throw_of(1).map_or("fast", |throw| throw["move"].as_str().unwrap()).to_owned()
    })
}

/// The value that a duel has ended with.
fn value_at_end(scene: &str) -> i64 {
    let row = scene.lines().rfind(|line| line.contains('░')).unwrap();
    let words: Vec<&str> = row.split_whitespace().collect();
    words[1].parse::<i64>().unwrap() - words[words.len() - 1].parse::<i64>().unwrap()
}

fn value_of(battle: &Value) -> i64 {
    battle["hp"][0].as_i64().unwrap() - battle["hp"][1].as_i64().unwrap()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_battles_shown_choices_give_its_hp_and_no_mistake(
        line in prop::sample::select(model_lines()),
    ) {
        let battle = Json::new().ask(&format!("battle {line}"));
        let mut session = Session::with_seed(1);
        let mut scene = session.run(&format!("duel {line}")).unwrap();
        while let Some(answer) = shown_choice(&scene, battle["events"].as_array().unwrap()) {
            scene = session.run(&answer).unwrap();
        }
        prop_assert_eq!(value_at_end(&scene), value_of(&battle));
        prop_assert!(scene.ends_with("You made no mistake.\n"), "{}", scene);
    }

    /// With no shield of the player's there is no bait to call, and so no luck.
    #[test]
    fn the_costs_in_a_review_add_up_to_what_was_lost(
        line in prop::sample::select(model_lines()),
        answers in prop::collection::vec(1..=3, 1..20),
    ) {
        let line = format!("{} shields 0-1", line.split_once(" shields").unwrap().0);
        let mut session = Session::with_seed(1);
        let mut scene = session.run(&format!("duel {line}")).unwrap();
        for answer in answers.into_iter().chain([1]).cycle() {
            if scene.contains("Best play gives") {
                break;
            }
            scene = session.run(&answer.to_string()).unwrap();
        }
        let words: Vec<&str> = scene.split_whitespace().collect();
        let costs = words.windows(2).filter(|pair| pair[0] == "cost");
        let costs = costs.filter_map(|pair| pair[1].parse::<i64>().ok());
        let best = value_of(&Json::new().ask(&format!("battle {line}")));
        prop_assert_eq!(costs.sum::<i64>(), best - value_at_end(&scene), "{}", scene);
    }
}

#[test]
fn a_recorded_duel_replays() {
    let home = Home::new();
    let lines = "add Machamp level 30\nrecord duel.pdxt\nduel\n\nnonsense\nduel Mew vs \
                 Onix\n1\nrecord off\n";
    home.piped(&["--seed", "3"], lines).ok();
    assert!(home.read("duel.pdxt").contains("Best play gives"));
    home.pdx(&["test", "duel.pdxt"]).ok();
}

#[test]
fn a_tournament_is_the_same_on_any_number_of_cores() {
    let script = "for n in 1..40: let added = $(add $n level 20)\ntournament\ntournament limit:9 \
                  shields 2-1";
    let on = |cores| {
        let home = Home::new();
        home.write("in.pdx", script);
        crate::support::run(home.command(&["--json", "in.pdx"]).env("RAYON_NUM_THREADS", cores))
            .ok()
    };
    let answers = on("1");
    assert_eq!(answers, on("5"));
    for (answer, count) in answers.lines().zip([40, 9]) {
        let answer: Value = serde_json::from_str(answer).unwrap();
        let sum = |key: &str| {
            answer["standings"]
                .as_array()
                .unwrap()
                .iter()
                .map(|it| it[key].as_u64().unwrap())
                .sum::<u64>()
        };
        assert_eq!(
            (sum("wins"), 2 * sum("wins") + sum("ties")),
            (sum("losses"), count * (count - 1))
        );
        assert_eq!(answer["quick"], count > 32);
    }
}
