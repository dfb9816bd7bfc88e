//! What `team` makes of a paste that has been read.

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::{Home, Json, in_repo};

/// The answer for one paste, or for one against another.
#[track_caller]
fn answer(pastes: &[&str]) -> Value {
    answer_under(pastes, "")
}

#[track_caller]
fn answer_under(pastes: &[&str], conditions: &str) -> Value {
    let home = Home::new();
    let file = |(paste, name)| format!("\"{}\"", home.write(name, paste).path(name).display());
    let files: Vec<String> = pastes.iter().zip(["a", "b"]).map(file).collect();
    Json::new().ask(&format!("team {} {conditions}", files.join(" vs ")))
}

fn range_of(attack: &Value) -> Value {
    json!([attack["min"], attack["max"]])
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
fn headers_that_agree_make_it_doubles_and_so_does_level_50_without_any() {
    let is_doubles = |headers: [&str; 2]| {
        let [own, foe] = headers.map(|header| format!("{header}\nMew\nLevel: 50\n- Earthquake"));
        answer(&[&own, &foe])["attacks"][0]["line"].as_str().unwrap().ends_with("in Doubles")
    };
    let (vgc, singles) = ("=== [gen9vgc2025regg] A ===", "=== [gen9ou] B ===");
    let pairs = [["", ""], [vgc, ""], [vgc, "=== [gen9doublesou] ==="], [vgc, singles]];
    assert_eq!(pairs.map(is_doubles), [true, true, true, false]);
    assert!(!is_doubles(["=== [gen9bssregg] ===", ""]));
    let at_100 = answer(&["Mew\n- Earthquake", "Mew"]);
    assert!(!at_100["attacks"][0]["line"].as_str().unwrap().contains("Doubles"));
}

#[test]
fn the_line_may_say_which_kind_of_battle_it_is() {
    let home = Home::new();
    let set = "Mew\nLevel: 50\n- Earthquake";
    let paste = |format| format!("=== [{format}] A ===\n{set}");
    home.write("a", paste("gen9vgc")).write("b", paste("gen9bss"));
    let most = |words: &str| {
        let answer = home.pdx(&["--json", "-c", &format!("team {words}")]).ok();
        serde_json::from_str::<Value>(&answer).unwrap()["attacks"][0]["max"].as_u64().unwrap()
    };
    let (singles, doubles) = (most("b vs b"), most("a vs a"));
    assert!(doubles < singles);
    assert_eq!([most("a vs a in singles"), most("b vs b in Doubles")], [singles, doubles]);
}

// The ranges in these tests are those of the simulator `@pkmn/sim`.

#[test]
fn each_pair_has_just_come_in_unless_the_line_says_otherwise() {
    let pastes = ["Koraidon\n- Flare Blitz", "Mew"];
    let range = |conditions| range_of(&answer_under(&pastes, conditions)["attacks"][0]);
    assert_eq!(range(""), json!([224, 264]));
    assert_eq!(range("as written"), json!([112, 132]));
    assert_eq!(range("in Rain through Reflect"), json!([28, 33]));

    let defiant =
        answer(&["Kingambit\nAbility: Defiant\n- Iron Head", "Gyarados\nAbility: Intimidate"]);
    assert_eq!(range_of(&defiant["attacks"][0]), json!([102, 120]));
}

#[test]
fn who_is_faster_counts_the_weather_that_either_brings_or_the_line_gives() {
    let pace = |foe, conditions| {
        let pastes = ["Barraskewda\nAbility: Swift Swim\nIVs: 0 Spe", foe];
        answer_under(&pastes, conditions)["attacks"][0]["speed"].clone()
    };
    let (dry, wet) = ("Regieleki", "Regieleki\nAbility: Drizzle");
    assert_eq!(
        [pace(dry, ""), pace(dry, "in Rain"), pace(wet, "")],
        ["slower", "faster", "faster"]
    );
}

#[test]
fn an_attack_that_depends_on_an_unwritten_ability_is_given_for_each() {
    let pastes = ["Azumarill\n- Play Rough", "Garchomp\nAbility: Rough Skin\n- Earthquake"];
    let attacks = &answer(&pastes)["attacks"];
    assert_eq!(
        (range_of(&attacks[0]), &attacks[0]["move"]),
        (json!([null, null]), &json!("Play Rough"))
    );
    let each = attacks[0]["by_ability"].as_array().unwrap().iter();
    let each: Value = each.map(|it| json!([it["attacker_ability"], range_of(it)])).collect();
    assert_eq!(
        each,
        json!([["Thick Fat", [116, 140]], ["Huge Power", [234, 276]], ["Sap Sipper", [116, 140]]])
    );
    // None of Azumarill's abilities bears on Earthquake.
    assert!(attacks[1]["min"].is_u64() && attacks[1].get("by_ability").is_none());

    let home = Home::new();
    home.write("a", pastes[0]).write("b", pastes[1]);
    let table = home.pdx(&["--csv", "team", "a", "vs", "b"]).out;
    let last_cells: Vec<&str> = table.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(last_cells, ["Abilities", "with Thick Fat or Sap Sipper", "with Huge Power", ""]);
}

#[test]
fn a_weakness_or_a_gap_that_depends_on_an_unwritten_ability_is_left_open() {
    let answer = answer(&["Bronzong\n\nSylveon\n- Hyper Voice"]);
    let bronzong = &answer["members"][0];
    let taken =
        |of: &Value| json!([of["ability"], of["multipliers"]["ground"], of["multipliers"]["dark"]]);
    assert_eq!(taken(bronzong), json!([null, null, 2]));
    let each: Value = bronzong["by_ability"].as_array().unwrap().iter().map(taken).collect();
    assert_eq!(each, json!([["Levitate", 0, 2], ["Heatproof", 2, 2], ["Heavy Metal", 2, 2]]));
    // Only Pixilate would make Hyper Voice hit a Dragon hard.
    assert!(answer["teams"][0]["gaps"].as_array().unwrap().contains(&json!("dragon")));
}

#[test]
fn the_genders_in_the_pastes_settle_rivalry() {
    let attack = |own: &str, foe: &str| {
        let own = format!("Haxorus {own}\nAbility: Rivalry\n- Dragon Claw");
        range_of(&answer(&[&own, &format!("Flygon {foe}")])["attacks"][0])
    };
    assert_eq!(
        [attack("(F)", "(F)"), attack("(F)", "(M)")],
        [json!([362, 428]), json!([218, 258])]
    );
    assert_eq!(attack("(F)", ""), json!([null, null]));
}

#[test]
fn against_a_disguise_the_best_move_is_the_best_once_that_is_broken() {
    let attack = &answer(&["Mew\n- Tackle\n- Ember\n- Shadow Ball", "Mimikyu"])["attacks"][0];
    assert_eq!(attack["move"], "Shadow Ball");
    assert_eq!((range_of(attack), &attack["after_decoy"]), (json!([0, 0]), &json!([112, 132])));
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
    assert_eq!(rows[0], "Side,Attacker,Defender,Move,Min,Max,HP,Speed,Left out,Abilities");
    assert_eq!(rows[1], "1,Garchomp,Heatran,Earthquake,1020,1204,386,faster,,");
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
