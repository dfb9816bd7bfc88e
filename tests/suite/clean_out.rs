//! `search` and `tidy`, against a model of the game's search box.

use proptest::prelude::*;
use serde_json::Value;

use crate::samples::sample;
use crate::support::{Json, seeded};

/// The kinds of Pokémon that a string for a transfer must never find.
const RARE: [&str; 11] = [
    "shiny",
    "favorite",
    "costume",
    "lucky",
    "shadow",
    "legendary",
    "mythical",
    "dynamax",
    "gigantamax",
    "background",
    "xxl",
];

#[derive(Clone, Copy)]
enum Language {
    English,
    /// It keeps `cp`, so the rest of a string works there even though no English word does.
    Japanese,
}

impl Language {
    /// Whether the game would show `pokemon` for `string`.
    fn finds(self, string: &str, pokemon: &Value) -> bool {
        let fits = |term: &str| match term.strip_prefix('!') {
            Some(negated) => !self.holds(negated, pokemon),
            None => self.holds(term, pokemon),
        };
        let mut clauses = string.split('&').filter(|clause| !clause.is_empty());
        clauses.all(|clause| clause.split(',').any(fits))
    }

    /// A Pokémon whose CP is unknown may have any. A word that the game does not know is the start
    /// of a name, and no Japanese name starts with a Latin letter.
    fn holds(self, term: &str, pokemon: &Value) -> bool {
        let cp = term.strip_prefix("cp").and_then(|cp| cp.parse::<u64>().ok());
        match (self, cp, term.parse::<u64>()) {
            (_, Some(cp), _) => pokemon["cp"].is_null() || pokemon["cp"] == cp,
            (_, _, Ok(number)) => pokemon["number"] == number,
            (Self::Japanese, ..) => false,
            _ if term == "age0-" => true,
            _ if RARE.contains(&term) => pokemon[term] == true,
            _ => {
                let name = pokemon["name"].as_str().unwrap().to_lowercase();
                !term.is_empty() && name.starts_with(term)
            }
        }
    }
}

fn finds(string: &str, pokemon: &Value) -> bool {
    Language::English.finds(string, pokemon)
}

/// `string` cut short after each whole term, from its first CP on.
fn cuts_after_a_cp(string: &str) -> impl Iterator<Item = &str> {
    let first_cp = string.find("&cp").unwrap();
    let ends = string.match_indices([',', '&']).map(|(end, _)| end);
    ends.filter(move |&end| end > first_cp).map(|end| &string[..end])
}

/// `pokemon` as it may really be, since an export leaves out much of what makes one rare.
fn secretly(kind: &str, pokemon: &Value) -> Value {
    let mut rare = pokemon.clone();
    rare[kind] = true.into();
    rare
}

fn strings(answer: &Value) -> Vec<&str> {
    answer["strings"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

/// The strings of `command` find each of those that fit `filter` once, but for as many as they say
/// they leave out, and none of the others, even if they are cut short. In Japanese they find
/// nothing. Gives how many they find.
fn assert_finds_its_own(session: &mut Json, command: &str, filter: &str) -> usize {
    let (answer, inside) = (session.ask(command), session.list(&format!("dex {filter}")));
    let strings = strings(&answer);
    assert!(strings.iter().all(|string| string.len() <= 5000));
    let mut found = 0;
    for pokemon in session.list("dex") {
        let times = strings.iter().filter(|string| finds(string, &pokemon)).count();
        assert!(!strings.iter().any(|string| Language::Japanese.finds(string, &pokemon)));
        if !inside.contains(&pokemon) {
            assert_eq!(times, 0, "{command} finds {pokemon}");
            // Every cut has the clauses before the CPs, so most strings need only those tried.
            let may_find = |it: &&&str| finds(&it[..it.find("&cp").unwrap()], &pokemon);
            let mut cuts = strings.iter().filter(may_find).flat_map(|it| cuts_after_a_cp(it));
            let found_by = cuts.find(|cut| finds(cut, &pokemon));
            assert_eq!(found_by, None, "{command} finds {pokemon} if it is cut short");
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
    assert_eq!(strings(&session.ask("search cp>=1010")).len(), 3);
}

/// Rattata of different CPs, of which all but the few best can go.
fn rattata(count: u16) -> Json {
    let mut session = Json::new();
    for cp in 1000..1000 + count {
        session.ask(&format!("add Rattata level 5 iv 14/2/3 cp {cp}"));
    }
    session
}

#[test]
fn each_string_for_a_transfer_keeps_its_guards_wherever_it_is_cut() {
    let mut session = rattata(320);
    let listed = session.list("dex surplus");
    for command in ["tidy", "search surplus"] {
        let answer = session.ask(command);
        assert_eq!((strings(&answer).len(), &answer["language"]), (2, &"English".into()));
        for string in strings(&answer) {
            let found = listed.iter().find(|it| finds(string, it)).unwrap();
            let end_of_guards = string.find("&19&").unwrap();
            for rare in RARE.map(|kind| secretly(kind, found)) {
                let mut cuts = (end_of_guards..=string.len()).map(|end| &string[..end]);
                assert_eq!(cuts.find(|cut| finds(cut, &rare)), None, "{rare}");
            }
        }
    }
}

#[test]
fn only_its_first_term_keeps_a_string_from_finding_a_shiny_in_japanese() {
    let mut session = rattata(20);
    let answer = session.ask("tidy limit:1");
    let (string, shiny) = (strings(&answer)[0], secretly("shiny", &answer["pokemon"][0]));
    assert!(!Language::Japanese.finds(string, &shiny));
    assert!(Language::Japanese.finds(string.strip_prefix("age0-&").unwrap(), &shiny));
}

#[test]
fn no_guard_hides_what_was_asked_for() {
    let mut session = rattata(20);
    for (cp, mark) in (10..).zip(["dynamax", "gigantamax", "shiny", "favorite", "lucky", "shadow"])
    {
        session.ask(&format!("add Rattata level 5 iv 14/2/3 cp {cp} {mark}"));
    }
    assert_eq!(assert_finds_its_own(&mut session, "search cp<20", "cp<20"), 6);
    for (mark, other) in [("dynamax", "gigantamax"), ("gigantamax", "dynamax")] {
        let (command, filter) = (format!("tidy {mark}"), format!("surplus {mark}"));
        assert_eq!(assert_finds_its_own(&mut session, &command, &filter), 1);
        let answer = session.ask(&command);
        assert!(!finds(strings(&answer)[0], &secretly(other, &answer["pokemon"][0])));
    }
}

#[test]
fn a_long_tidy_says_what_to_do_on_its_first_screen_and_its_last() {
    let mut session = pdx::Session::new();
    for cp in 10..110 {
        session.run(&format!("add Rattata level 5 iv 14/2/3 cp {cp}")).unwrap();
    }
    let surplus = session.run("count where surplus").unwrap();
    let (surplus, answer) = (surplus.trim(), session.run("tidy").unwrap());
    let lines: Vec<&str> = answer.lines().collect();
    assert_eq!(lines.iter().filter(|it| it.starts_with("Rattata")).count().to_string(), surplus);
    assert!(lines[0].starts_with(&format!("{surplus} can go")), "{answer}");
    assert!(lines[..23].iter().any(|it| it.contains("paste each search")), "{answer}");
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
