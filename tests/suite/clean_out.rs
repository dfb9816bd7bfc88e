//! `search` and `tidy`, against a model of the game's search box.

use proptest::prelude::*;
use serde_json::Value;

use crate::samples::sample;
use crate::support::{Json, seeded};

/// Whether the game would show `pokemon` for `string`. One whose CP is unknown may have any.
fn finds(string: &str, pokemon: &Value) -> bool {
    let holds = |term: &str| match (term.strip_prefix("cp"), term.parse::<u64>()) {
        (Some(cp), _) => pokemon["cp"].is_null() || pokemon["cp"] == cp.parse::<u64>().unwrap(),
        (_, Ok(number)) => pokemon["number"] == number,
        _ => pokemon[term] == true,
    };
    let fits = |term: &str| term.strip_prefix('!').map_or_else(|| holds(term), |it| !holds(it));
    string.split('&').all(|clause| clause.split(',').any(fits))
}

fn strings(answer: &Value) -> Vec<&str> {
    answer["strings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

/// The strings of `command` find each of those that fit `filter` once, but for as many as they say
/// they leave out, and none of the others. Gives how many they find.
fn assert_finds_its_own(session: &mut Json, command: &str, filter: &str) -> usize {
    let (answer, inside) = (session.ask(command), session.list(&format!("dex {filter}")));
    let strings = strings(&answer);
    assert!(strings.iter().all(|string| string.len() <= 5000));
    let mut found = 0;
    for pokemon in session.list("dex") {
        let times = strings.iter().filter(|string| finds(string, &pokemon)).count();
        if !inside.contains(&pokemon) {
            assert_eq!(times, 0, "{command} finds {pokemon}");
        } else if !pokemon["cp"].is_null() {
            assert!(times <= 1, "{command} finds {pokemon} twice");
            found += times;
        }
    }
    assert_eq!(answer["left_out"], inside.len() - found, "{command}");
    if command == "tidy" {
        let listed = answer["pokemon"].as_array().unwrap();
        assert_eq!(listed.len(), inside.len());
        for pokemon in listed {
            assert_eq!(pokemon["by_hand"], !strings.iter().any(|string| finds(string, pokemon)));
        }
    }
    found
}

/// A few species and CPs, so that many are shared. The two Rattata have one dex number.
fn individual() -> impl Strategy<Value = String> {
    let species =
        prop::sample::select(&["Pidgey", "Rattata", "Alolan Rattata", "Mewtwo", "Ivysaur"]);
    let mark = prop::sample::select(&["", "", "", "lucky", "shadow", "favorite", "female"]);
    (species, prop::option::weighted(0.97, 10..22u16), 1..33u8, [0..16u8, 0..16, 0..16], mark)
        .prop_map(|(species, cp, level, [a, d, s], mark)| match cp {
            Some(cp) => format!("add {species} cp {cp} level {level} iv {a}/{d}/{s} {mark}"),
            None => format!("add {species} {mark}"),
        })
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_search_finds_what_it_claims_and_never_another(
        lines in prop::collection::vec(individual(), 0..40),
    ) {
        let mut session = Json::new();
        for line in lines {
            session.ask(&line);
        }
        for filter in ["level<15", "!lucky", "Rattata-Alola,Pidgey", "sort:cp limit:7", "surplus"] {
            assert_finds_its_own(&mut session, &format!("search {filter}"), filter);
        }
        assert_finds_its_own(&mut session, "tidy", "surplus");
    }
}

#[test]
fn a_long_search_is_split_even_within_a_species() {
    let mut session = Json::new();
    for cp in 1000..1900 {
        session.ask(&format!("add {} cp {cp}", if cp % 9 == 0 { "Eevee" } else { "Pidgey" }));
    }
    assert_eq!(assert_finds_its_own(&mut session, "search cp>=1010", "cp>=1010"), 890);
    assert_eq!(strings(&session.ask("search cp>=1010")).len(), 2);
}

#[test]
fn a_long_tidy_says_what_to_do_on_its_first_screen_and_its_last() {
    let mut session = pdx::Session::new();
    for cp in 10..110 {
        session.run(&format!("add Zubat level 5 iv 14/2/3 cp {cp}")).unwrap();
    }
    let surplus = session.run("count where surplus").unwrap();
    let (surplus, answer) = (surplus.trim(), session.run("tidy").unwrap());
    let lines: Vec<&str> = answer.lines().collect();
    assert_eq!(lines.iter().filter(|it| it.starts_with("Zubat")).count().to_string(), surplus);
    assert!(lines[0].starts_with(&format!("{surplus} can go")), "{answer}");
    assert!(lines[..23].iter().any(|it| it.contains("paste the search")), "{answer}");
    let next = format!("Once the {surplus} listed are transferred, `release surplus` takes");
    assert!(lines[lines.len() - 1].starts_with(&next), "{answer}");
    assert!(session.run("tidy limit:20").unwrap().contains("with the same filter"));
}

#[test]
#[ignore = "needs the samples"]
fn tidy_takes_nothing_that_a_player_would_miss() {
    let (path, mut session) = (sample("go/calcy_iv_2023.csv"), Json::new());
    session.ask(&format!("import \"{path}\""));
    let surplus = session.list("dex surplus");
    assert!((300..1000).contains(&surplus.len()), "{}", surplus.len());
    assert!(assert_finds_its_own(&mut session, "tidy", "surplus") > 300);
    assert_eq!(session.number("count where surplus shadow,lucky,legendary,mythical", "count"), 0.0);

    let mut reader = csv::ReaderBuilder::new().flexible(true).from_path(&path).unwrap();
    let headers = reader.headers().unwrap().clone();
    let mut top_ranked = 0;
    for row in reader.records().map(Result::unwrap) {
        let cell =
            |name| row[headers.iter().position(|it| it == name).unwrap()].parse::<f64>().ok();
        let ranks = ["LL Rank (min)", "GL Rank (min)", "UL Rank (min)"].map(cell);
        if ranks.into_iter().flatten().any(|rank| rank <= 100.0) {
            top_ranked += 1;
            let same = [
                ("number", "Nr"),
                ("cp", "CP"),
                ("iv_attack", "ØATT IV"),
                ("iv_defense", "ØDEF IV"),
            ];
            let is_it = |it: &Value| same.iter().all(|&(key, name)| it[key].as_f64() == cell(name));
            assert!(!surplus.iter().any(is_it), "{row:?}");
        }
    }
    assert!(top_ranked >= 312, "{top_ranked}");

    for boss in session.names("find legendary,mythical") {
        for picked in session.list(&format!("raid {boss}")) {
            let is_it =
                |it: &Value| it.as_object().unwrap().iter().all(|(key, it)| picked[key] == *it);
            assert!(!surplus.iter().any(is_it), "{boss}: {picked}");
        }
    }
}
