//! What `team` makes of a paste that has been read.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{Home, Json, in_repo};

/// The answer for one paste, or for one against another.
#[track_caller]
fn answer(pastes: &[&str]) -> Value {
    let home = Home::new();
    let file = |(paste, name)| format!("\"{}\"", home.write(name, paste).path(name).display());
    let files: Vec<String> = pastes.iter().zip(["a", "b"]).map(file).collect();
    Json::new().ask(&format!("team {}", files.join(" vs ")))
}

#[test]
fn an_attack_is_the_standard_calculators() {
    let garchomp = "Garchomp @ Choice Band\nEVs: 252 Atk\nAdamant Nature\n\
                    - Fire Fang\n- Earthquake\n- Protect";
    let heatran = "Heatran\nTera Type: Flying\nEVs: 252 HP / 4 Def\n- Counter\n- Taunt";
    let attacks = &answer(&[garchomp, heatran])["attacks"];
    let fields = ["attacker", "defender", "move", "min", "max", "hp", "speed", "left_out"];
    let [there, back] = [0, 1].map(|at| json!(fields.map(|field| &attacks[at][field])));
    assert_eq!(there, json!(["Garchomp", "Heatran", "Earthquake", 1020, 1204, 386, "faster", []]));
    assert_eq!(back, json!(["Heatran", "Garchomp", null, 0, 0, 357, "slower", ["Counter"]]));

    let again = Json::new().ask(&format!("damage {}", attacks[0]["line"].as_str().unwrap()));
    assert_eq!([&again["rolls"][0], &again["rolls"][15]], [1020, 1204]);
}

#[test]
fn only_headers_that_agree_make_it_doubles() {
    let is_doubles = |headers: [&str; 2]| {
        let [own, foe] = headers.map(|header| format!("{header}\nMew\nLevel: 50\n- Earthquake"));
        answer(&[&own, &foe])["attacks"][0]["line"].as_str().unwrap().ends_with("in Doubles")
    };
    let (vgc, singles) = ("=== [gen9vgc2025regg] A ===", "=== [gen9ou] B ===");
    let pairs = [["", ""], [vgc, ""], [vgc, "=== [gen9doublesou] ==="], [vgc, singles]];
    assert_eq!(pairs.map(is_doubles), [false, true, true, false]);
}

#[test]
fn the_line_may_say_which_kind_of_battle_it_is() {
    let home = Home::new();
    let set = "Mew\nLevel: 50\n- Earthquake";
    home.write("a", format!("=== [gen9vgc] A ===\n{set}")).write("b", set);
    let most = |words: &str| {
        let answer = home.pdx(&["--json", "-c", &format!("team {words}")]).ok();
        serde_json::from_str::<Value>(&answer).unwrap()["attacks"][0]["max"].as_u64().unwrap()
    };
    let (singles, doubles) = (most("b vs b"), most("a vs a"));
    assert!(doubles < singles);
    assert_eq!([most("a vs a in singles"), most("b vs b in Doubles")], [singles, doubles]);
}

#[test]
fn abilities_count_for_weaknesses_coverage_and_speed() {
    let answer = answer(&["Sylveon @ Choice Scarf\nAbility: Pixilate\n- Hyper Voice\n\n\
                           Rotom-Wash\n- Will-O-Wisp\n- Night Shade\n\n\
                           Snorlax\nAbility: Thick Fat\n- Freeze-Dry"]);
    let [sylveon, rotom, snorlax] = [0, 1, 2].map(|at| &answer["members"][at]);
    assert_eq!([&sylveon["stats"][5], &sylveon["speed"]], [156, 234]);
    assert_eq!([&rotom["multipliers"]["ground"], &rotom["multipliers"]["grass"]], [0, 2]);
    assert_eq!(snorlax["multipliers"]["fire"], 0.5);
    #[rustfmt::skip]
    let gaps = [
        "normal", "fire", "electric", "ice", "poison", "psychic", "bug", "rock", "ghost", "steel",
        "fairy",
    ];
    assert_eq!(answer["teams"][0]["gaps"], json!(gaps));
}

#[test]
fn every_set_of_every_team_is_shown() {
    let answer = answer(&[&format!("{}=== Second ===\nDitto", "Mew\n\n".repeat(7))]);
    let teams: Vec<&Value> =
        answer["members"].as_array().unwrap().iter().map(|member| &member["team"]).collect();
    assert_eq!(teams, [1, 1, 1, 1, 1, 1, 1, 2]);
    assert_eq!(answer["teams"][1]["name"], "Second");

    let home = Home::new();
    home.write("many", "Mew\n".repeat(101));
    home.pdx(&["team", "many", "vs", "many"]).fails(1, "over 10000 pairs");
}

#[test]
fn a_team_with_no_levels_meets_its_foes_at_the_level_of_their_format() {
    let home = Home::new();
    home.write("plain", "Ditto\n- Surf");
    for (foes, level) in [("Mew\nLevel: 50", 50), ("=== [gen9lc] ===\nMew", 5), ("Mew", 100)] {
        let ran = home.write("foes", foes).pdx(&["team", "plain", "vs", "foes"]);
        assert!(ran.out.contains(&format!("line is at level {level}.")), "{}", ran.out);
        assert!(!ran.out.contains("Levels differ") && ran.err.is_empty(), "{}", ran.out);
    }
    let mixed = home.write("foes", "Mew\nLevel: 60").pdx(&["team", "plain", "vs", "foes"]).ok();
    assert!(mixed.contains("Mew L60") && mixed.contains("Ditto L100"), "{mixed}");
}

#[test]
fn a_defined_species_with_stats_may_be_a_member() {
    let home = Home::new();
    home.write("a", "Zap\n- Thunderbolt");
    let with = |definition| home.pdx(&["--memory", "--csv", "-c", definition, "-c", "team a"]);
    let table = with("define species Zap electric 600 100 100 100 100 100 100").ok();
    assert!(table.ends_with("\n1,Zap,,100,341,236,236,236,236,236,,,Thunderbolt,236\n"), "{table}");
    let ran = with("define species Zap electric");
    assert!(ran.code == 1 && ran.err.contains("line 1: Zap is made up, and has no stats"));
}

#[test]
fn a_nickname_stays_text_and_long_names_fit() {
    let home = Home::new();
    let set = format!(
        "=1+1\u{1B}[2J{} (Ogerpon-Cornerstone-Tera) @ Cornerstone Mask\n- Hidden Power Fighting\n",
        "長".repeat(200)
    );
    home.write("a", format!("=== [{0}] {0} ===\n{1}", "x".repeat(200), set.repeat(7)));
    for args in [&["team", "a"][..], &["team", "a", "vs", "a"]] {
        let text = home.pdx(args).ok();
        assert!(!text.contains('\u{1B}') && text.lines().all(|line| line.width() <= 80), "{text}");
    }
    let table = home.pdx(&["--csv", "team", "a"]).ok();
    assert!(table.lines().count() == 8 && table.contains("-Tera,'=1+1 [2J長"), "{table}");
}

#[test]
fn csv_has_a_row_for_each_attack() {
    let [sand, steel] =
        ["sand", "steel"].map(|it| in_repo(&format!("tests/fixtures/teams/{it}.txt")));
    let ran = Home::new().pdx(&["--csv", "team", &sand, "vs", &steel]);
    let rows: Vec<&str> = ran.out.lines().collect();
    assert_eq!(rows.len(), 1 + 2 * 3 * 3);
    assert_eq!(rows[0], "Side,Attacker,Defender,Move,Min,Max,HP,Speed,Left out");
    assert_eq!(rows[1], "1,Garchomp,Heatran,Earthquake,1020,1204,386,faster,");
    assert!(ran.err.contains("Counter is not modelled"));
}

#[test]
fn a_paste_may_be_piped_in_unless_the_commands_are() {
    let home = Home::new();
    assert!(home.piped(&["team", "-"], "Ditto").ok().contains("Ditto 132"));
    home.piped(&[], "team -").fails(1, "pipe the paste into `pdx team -`");
}

#[test]
fn neither_a_check_nor_a_recording_needs_the_file() {
    let home = Home::new();
    home.write("a.pdx", "record out.pdx\nteam a\nrecord off\n");
    assert_eq!(home.pdx(&["check", "a.pdx"]).err, "");
    home.write("a", "Mew").pdx(&["a.pdx"]).ok();
    assert!(home.read("out.pdx").contains("# team a\n"));
}
