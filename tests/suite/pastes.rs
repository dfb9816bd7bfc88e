//! Showdown pastes, as people really write them.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::{Home, Json, in_repo, seeded};

const CLEAN: &str = "Garchomp @ Life Orb\nAbility: Rough Skin\nEVs: 252 Atk / 4 SpD / 252 Spe\n\
                     Jolly Nature\n- Earthquake\n\nMew\nIVs: 0 Atk\n- Psychic\n";

/// The members of a paste, without their places in the file.
#[track_caller]
fn members(paste: impl AsRef<[u8]>) -> Vec<Value> {
    let home = Home::new();
    let path = home.write("team.txt", paste).path("team.txt");
    let answer = Json::new().ask(&format!("team \"{}\"", path.display()));
    let mut members = answer["members"].as_array().unwrap().clone();
    members.iter_mut().for_each(|member| member["line"] = Value::Null);
    members
}

/// Some fields of a paste's one member.
#[track_caller]
fn fields(paste: &str, names: &[&str]) -> Value {
    let [member] = &members(paste)[..] else { panic!("not one member in {paste:?}") };
    names.iter().map(|&name| member[name].clone()).collect()
}

#[track_caller]
fn assert_refused(paste: &str, cause: &str) {
    Home::new().write("team.txt", paste).pdx(&["--memory", "team", "team.txt"]).fails(1, cause);
}

#[test]
fn what_a_set_leaves_out_is_as_showdown_takes_it() {
    let promised = ["name", "item", "ability", "level", "moves", "stats"];
    assert_eq!(
        fields("Mew", &promised),
        json!(["Mew", null, "Synchronize", 100, [], [341, 236, 236, 236, 236, 236]])
    );
    assert_eq!(members(CLEAN)[0]["stats"], json!([357, 359, 226, 176, 207, 333]));
    assert_eq!(fields("Abra @ No Item\nAbility: No Ability", &promised[1..3]), json!([null, null]));
}

#[test]
fn the_way_a_file_is_saved_or_spaced_changes_nothing() {
    let clean = members(CLEAN);
    for paste in [
        CLEAN.replace('\n', "  \n"),
        CLEAN.replace('\n', "  \r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace("\n\n", "\n\n\n"),
        CLEAN.replace("\n\n", "\n"),
        CLEAN.replace('\n', "\n\n"),
        CLEAN.replace('\n', "\n\t"),
        CLEAN.replace(' ', "\u{A0}"),
        CLEAN.replace("- ", "-"),
        CLEAN.replace("- ", "– "),
        CLEAN.replace("Mew", "\u{FEFF}Mew"),
        CLEAN
            .replace("Orb\n", "Orb\nShiny: Yes\nGigantamax: Yes\nHappiness: 0\nDynamax Level: 3\n"),
        CLEAN.replace("Orb\n", "Orb\nPokeball: Dusk Ball\n-\n"),
        CLEAN.replace("Garchomp", "Garchomp (M)"),
        CLEAN.replace("Garchomp", "Garchomp (F)"),
        CLEAN.to_lowercase(),
        CLEAN.trim_end().to_owned(),
        format!("```\n{CLEAN}```\n"),
        format!("=== [gen9ou] Name ===\n\n{CLEAN}"),
    ] {
        assert_eq!(members(&paste), clean, "{paste:?}");
    }
    let utf16: Vec<u8> =
        format!("\u{FEFF}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(members(utf16), clean);
}

fn fixture(name: &str) -> String {
    std::fs::read_to_string(in_repo(&format!("tests/fixtures/teams/{name}"))).unwrap()
}

/// One field of each member.
#[track_caller]
fn column(paste: &str, name: &str) -> Value {
    members(paste).iter().map(|member| member[name].clone()).collect()
}

#[test]
fn only_the_case_of_spd_tells_speed_from_special_defense() {
    assert_eq!(column(&fixture("spd.txt"), "stats"), json!([[282, 339, 166, 113, 206, 383]]));
    for label in ["SpD", "spd", "SDef", "Sp. Def"] {
        let stats = column(&format!("Mew\nEVs: 252 {label}\nIVs: 0 Spd"), "stats");
        assert_eq!(stats, json!([[341, 236, 236, 236, 299, 205]]), "{label}");
    }
}

#[test]
fn the_older_and_the_newer_export_are_read() {
    let set = |paste: &str| fields(paste, &["item", "ability", "stats"]);
    assert_eq!(
        set(&fixture("old_paste.txt")),
        json!(["Choice Specs", "Volt Absorb", [271, 149, 156, 319, 227, 394]])
    );
    assert_eq!(
        set(&fixture("new_paste.txt")),
        json!(["Life Orb", "Inner Focus", [281, 350, 176, 239, 177, 279]])
    );
    for (paste, plain) in [
        ("Mew\n[(select ability)] @ (no item)\nShiny\nGigantamax", "Mew"),
        ("Mew @ (no item)", "Mew"),
        ("Mew\n@ Leftovers", "Mew @ Leftovers"),
        ("Calyrex-Ice\n[As One (Glastrier)]", "Calyrex-Ice\nAbility: As One"),
        ("Zacian\n[Intrepid Sword] @ Rusted Sword", "Zacian @ Rusted Sword"),
        ("Mew\nEVs: + Spe / - Atk", "Mew\nTimid Nature"),
        ("Mew\nEVs: (Timid)", "Mew\nTimid Nature"),
        ("Mew\nTimid Nature\nEVs: 4+ Spe", "Mew\nEVs: 4 Spe\nTimid Nature"),
        ("Mew\nEVs: 255 HP / 255 Atk", "Mew\nEVs: 252 HP / 252 Atk"),
    ] {
        assert_eq!(members(paste), members(plain), "{paste}");
    }
}

#[test]
fn a_team_may_be_packed_or_in_json() {
    assert_eq!(
        column(&fixture("packed.txt"), "stats"),
        json!([[524, 256, 167, 149, 350, 96], [261, 121, 156, 359, 187, 350]])
    );
    let text = "Bob (Indeedee) (F) @ King's Rock\nAbility: Psychic Surge\nLevel: 60\n\
                Tera Type: Ghost\nEVs: 252 HP / 4 SpD\nIVs: 0 Atk\nCalm Nature\n\
                - Hidden Power [Fire]\n- U-turn\n\nZygarde-10%\n\n\
                Calyrex-Ice\nAbility: As One (Glastrier)";
    let packed = "Bob|indeedee|kingsrock|H|hiddenpowerfire,uturn|Calm|252,,,,4,|F|,0,,,,|S|60|\
                  3,,duskball,,,Ghost]zygarde10|||-||||||||]Calyrex-Ice|||AsOneGlastrier||||||||";
    let in_json = json!([
        {
            "name": "Bob", "species": "Indeedee", "gender": "F", "item": "King's Rock",
            "ability": "Psychic Surge", "level": 60.0, "teraType": "Ghost", "shiny": true,
            "evs": { "hp": 252, "spd": 4 }, "ivs": { "atk": 0 }, "nature": "Calm",
            "moves": ["Hidden Power Fire", "U-turn"],
        },
        { "name": "Zygarde-10%", "species": "", "item": "", "nature": null },
        { "name": "Calyrex-Ice", "species": "Calyrex-Ice", "ability": "As One (Glastrier)" },
    ]);
    for paste in [packed.to_owned(), in_json.to_string(), format!("{in_json:#}")] {
        assert_eq!(members(&paste), members(text), "{paste}");
        let home = Home::new();
        home.write("team", &paste).pdx(&["import", "team"]).fails(1, "it is a Showdown paste");
    }
    assert_eq!(members(format!("```json\n{in_json:#}\n```\n")), members(text));
    let stored = "gen9lc]Small|Abra|||||||||||\ngen9ou]Large|Mew|||||||||||";
    assert_eq!([column(stored, "team"), column(stored, "level")], [json!([1, 2]), json!([5, 100])]);
}

#[test]
fn showdowns_aliases_are_looked_up() {
    assert_eq!(
        column(&fixture("short_forms.txt"), "name"),
        json!(["Thundurus-Therian", "Rotom-Heat"])
    );
    assert_eq!(
        members("Bob (Lando-T) @ Scarf\nAbility: Intim\n- EQ\n- HP Ice"),
        members("Bob (Landorus-Therian) @ Choice Scarf\n- Earthquake\n- Hidden Power Ice")
    );
    assert_eq!(column("Rotom (F)", "name"), json!(["Rotom"]));
}

#[test]
fn a_calc_takes_aliases_too() {
    let mut session = Json::new();
    assert_eq!(
        session.ask("damage Band Lando-T EQ vs. AV Ttar"),
        session.ask("damage Choice Band Landorus-Therian Earthquake vs. Assault Vest Tyranitar")
    );
    session.ask("define species Ttar flying 60 10 10 10 10 10 10");
    assert_eq!(session.ask("damage Lando-T EQ vs. Ttar")["rolls"][15], 0);
}

#[test]
fn an_alias_gives_way_to_a_definition_and_merges_no_names() {
    let mut session = Json::new();
    session.ask("add Landorus-Therian");
    session.ask("add Lando-T GROUND FLYING 600 89 145 90 105 80 91");
    assert_eq!(session.names("dex sort:name"), ["Landorus-Therian", "Lando-T"]);

    let home = Home::new();
    home.write("team", "Zard");
    let lines = "define species Zard water 60 10 10 10 10 10 10\nteam team";
    let answer = home.piped(&[], lines).ok();
    assert!(answer.contains("Zard 56") && !answer.contains("Charizard"), "{answer}");
}

#[test]
fn the_format_sets_the_level() {
    assert_eq!(fields(&fixture("vgc_header.txt"), &["stats"])[0][0], 207);
    for (format, levels) in [
        ("gen9vgc2025regi", [50, 50]),
        ("gen9bssregi", [50, 50]),
        ("Gen 9 Battle Stadium Singles", [50, 50]),
        ("gen9lc", [5, 4]),
        ("gen9doubleslc", [5, 4]),
        ("gen9ou", [100, 4]),
        ("gen91v1", [100, 4]),
    ] {
        let paste = format!("=== [{format}] A ===\nMew\n\nAbra\nLevel: 4");
        assert_eq!(column(&paste, "level"), json!(levels), "{format}");
    }
}

#[test]
fn with_no_format_a_missing_level_follows_the_others_if_a_format_has_theirs() {
    for (paste, levels) in [
        ("Mew\nLevel: 50\nAbra\nOnix", [50, 50, 50]),
        ("Mew\nLevel: 5\nAbra\nLevel: 5\nOnix", [5, 5, 5]),
        ("Mew\nLevel: 5\nAbra\nOnix", [5, 100, 100]),
        ("Mew\nLevel: 50\nAbra\nLevel: 1\nOnix", [50, 1, 100]),
        ("=== [gen9ou] ===\nMew\nLevel: 50\nAbra\nOnix", [50, 100, 100]),
    ] {
        assert_eq!(column(paste, "level"), json!(levels), "{paste}");
    }
}

#[test]
fn a_team_of_another_generation_is_refused() {
    assert_refused(&fixture("old_generation.txt"), "the header on line 1 is of generation 3");
    assert_refused("Mew\n=== [Gen 8] OU ===\nMew", "the header on line 2 is of generation 8");
    assert_refused("gen11v1]Old|Mew|||||||||||", "the header on line 1 is of generation 1");
}

#[test]
fn a_nickname_may_look_like_anything() {
    for (line, nickname, name, item) in [
        ("Bob (the) (Mew) (F)", Some("Bob (the)"), "Mew", None),
        ("Buddy (Type: Null) @ Eviolite", Some("Buddy"), "Type: Null", Some("Eviolite")),
        ("Type: Null @ Eviolite", None, "Type: Null", Some("Eviolite")),
        ("Pikachu (Mew)", Some("Pikachu"), "Mew", None),
        ("me@home (Mew)", Some("me@home"), "Mew", None),
        ("me@home (Mew) (M) @ Leftovers", Some("me@home"), "Mew", Some("Leftovers")),
        ("-Ace- (Mew)", Some("-Ace-"), "Mew", None),
        ("Level: 9 (Mew)", Some("Level: 9"), "Mew", None),
        ("[Ace] (Mew)", Some("[Ace]"), "Mew", None),
        ("@ce (Mew)", Some("@ce"), "Mew", None),
        ("|||||| (Mew)", Some("||||||"), "Mew", None),
        ("ミュウ (Mew)", Some("ミュウ"), "Mew", None),
        ("Rotom (Wash)", None, "Rotom-Wash", None),
    ] {
        assert_eq!(fields(line, &["nickname", "name", "item"]), json!([nickname, name, item]));
    }
}

#[test]
fn names_are_read_in_each_of_their_spellings() {
    for (paste, field, expected) in [
        ("Calyrex-Ice\nAbility: As One (Glastrier)", "ability", json!("As One (Glastrier)")),
        ("Calyrex-Shadow\nAbility: As One", "ability", json!("As One (Spectrier)")),
        ("Ogerpon\nAbility: Embody Aspect", "ability", json!("Embody Aspect (Teal)")),
        (
            "Ogerpon-Wellspring\nAbility: Embody Aspect",
            "ability",
            json!("Embody Aspect (Wellspring)"),
        ),
        ("Gastrodon-East", "name", json!("Gastrodon")),
        ("Indeedee (F)", "name", json!("Indeedee-F")),
        ("Mew\n- Hidden Power [Fire]", "moves", json!(["Hidden Power Fire"])),
        ("Mew\n- Hidden Power\nHidden Power: Ice", "moves", json!(["Hidden Power Ice"])),
        ("Mew\nHidden Power: Ice\n- Thunder", "moves", json!(["Thunder"])),
        ("Mew\nTera Type: Stellar", "tera", json!("Stellar")),
    ] {
        assert_eq!(fields(paste, &[field])[0], expected, "{paste}");
    }
    let [curly, straight] = ["Mind’s Eye", "Mind's Eye"]
        .map(|name| members(format!("Ursaluna\nAbility: {name}"))[0]["ability"].clone());
    assert!(curly == straight && curly.as_str().unwrap().starts_with("Mind"));
}

#[test]
fn an_item_gives_its_form_unless_it_is_a_mega_stone() {
    let form = |paste| fields(paste, &["name", "ability", "moves"]);
    assert_eq!(
        form("Zacian @ Rusted Sword\n- Iron Head"),
        json!(["Zacian-Crowned", "Intrepid Sword", ["Behemoth Blade"]])
    );
    assert_eq!(form("Zacian\n- Iron Head"), json!(["Zacian", "Intrepid Sword", ["Iron Head"]]));
    assert_eq!(form("Zamazenta @ Rusted Shield")[0], "Zamazenta-Crowned");
    assert_eq!(
        form("Giratina @ Griseous Core\nAbility: Pressure"),
        json!(["Giratina-Origin", "Levitate", []])
    );
    assert_eq!(
        form("Dialga @ Adamant Crystal\nAbility: Telepathy"),
        json!(["Dialga-Origin", "Telepathy", []])
    );
    assert_eq!(form("Silvally @ Fire Memory")[0], "Silvally-Fire");
    assert_eq!(fields("Ogerpon-Wellspring", &["item"]), json!(["Wellspring Mask"]));
    assert_eq!(form("Mew @ Rusted Sword")[0], "Mew");
    assert_eq!(form("Gengar @ Gengarite")[0], "Gengar");
}

#[test]
fn terapagos_fights_in_the_form_that_tera_shift_gives_it() {
    // From base stats of 95, 95, 110, 105, 110 and 85.
    assert_eq!(
        fields("Terapagos @ Leftovers\nAbility: Tera Shift", &["name", "item", "ability", "stats"]),
        json!(["Terapagos-Terastal", "Leftovers", "Tera Shell", [331, 226, 256, 246, 256, 206]])
    );
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (paste, cause) in [
        ("Mew\n\nBob (Garchmp)", "line 3: unknown Pokémon `Garchmp`; did you mean `Garchomp`?"),
        ("Mew\nAbility: Levitat", "line 2: unknown ability `Levitat`; did you mean `Levitate`?"),
        ("Calyrex\nAbility: As One", "line 2: unknown ability `As One`"),
        ("Mew\nJoly Nature", "line 2: unknown nature `Joly`; did you mean `Jolly`?"),
        ("Mew\nJolly", "line 2: `Jolly` is no Pokémon, nature"),
        ("Mew\nTera Type: Fyre", "line 2: unknown Tera type `Fyre`"),
        ("Mew\nEVs: 256 HP", "line 2: Mew has 256 HP EVs"),
        ("Mew\nEVs: 255 HP / 255 Atk / 4 Def", "line 2: Mew has 514 EVs in all"),
        ("Mew\nEVs: 4 Spd / 252 Spe", "line 2: Spe is given twice; `Spd` is Speed"),
        ("Mew\nEVs: 4+ Atk / 4+ Def", "line 2: a nature has one + and one -"),
        ("Mew\nEVs: 252+ Atk (Timid)", "line 2: its + and - are not those of the nature `Timid`"),
        ("Mew\nIVs: - Atk", "line 2: a nature's + and - belong among the EVs"),
        ("Mew\n[Synchronize] @ Leftover", "line 2: unknown item `Leftover`"),
        ("Mew @ Leftovers\n@ Life Orb", "line 2: the set from line 1 has Item twice"),
        ("\nMew||||surf|||", "line 2: a packed set has 12 fields, and `Mew||||surf|||` has 8"),
        ("Mew||||surf||4,4|||||", "line 1: `4,4` is not a number for each of six stats"),
        ("Mew||||surf||x,,,,,|||||", "line 1: `x HP` is not a number"),
        ("[{\"species\":\"Mew\"},\n{\"species\":\"Mwe\"}]", "line 2: unknown Pokémon `Mwe`"),
        (r#"{"species":"Mew","evs":{"speed":4}}"#, "line 1: `evs` is not an object whose keys"),
        (r#"{"species":"Mew","moves":"Surf"}"#, "line 1: `moves` is not a list"),
        (r#"{"name":"Mew"}"#, "line 1: a team in JSON is a list of sets"),
        (r#"[{"species":"Mew""#, "it is not valid JSON"),
        ("Mew\nEVs: 252 HP / 252 Atk / 8 Def", "line 2: Mew has 512 EVs in all"),
        ("Mew\nEVs: 252 HP / 4 HP", "line 2: HP is given twice"),
        ("Mew\nEVs: 252 Sp", "line 2: `252 Sp` is not a number and then HP"),
        ("Mew\nEVs: -4 HP", "line 2: `-4 HP` is not a number"),
        ("Mew\nIVs: 32 Spe", "line 2: Mew has 32 Spe IVs"),
        ("Mew\nLevel: 0", "line 2: Mew is at level 0"),
        ("Mew\nLevel: 5000", "line 2: `5000` is not a level"),
        ("Mew\nLevel: 5\n\nLevel: 6", "line 4: the set from line 1 has Level twice"),
        ("Mew\n- Cut\n- Fly\n- Dig\n- Surf\n- Dive", "line 6: the set from line 1 has over 4"),
        ("Mew\n- Surf / Scald", "line 2: `Surf / Scald` is a choice"),
        ("Mew\n- Max Flare", "line 2: Max Flare is not modelled"),
        ("- Surf\nMew", "line 1: `- Surf` follows no Pokémon"),
        ("=== [gen9ou] Empty ===\n", "no Pokémon in it"),
    ] {
        assert_refused(paste, cause);
    }
}

#[test]
fn stat_points_are_never_read_as_evs() {
    for paste in [
        "Mew\nEVs: 32 HP / 32 Atk / 2 Spe",
        "Mew\nEVs: 20 HP / 20 Atk\n\nDitto",
        "Mew\nEVs: 252 HP\n\nDitto\nEVs: 32 HP / 32 Def",
        "Mew @ Mewite\nEVs: 32 HP / 32 Atk / 2 Spe",
        "=== [gen9championsou] New ===\nMew",
    ] {
        assert_refused(paste, "Pokémon Champions");
    }
    assert_eq!(members("Mew\nEVs: 4 HP")[0]["stats"][0], 342);
    assert_eq!(members("Mew\nEVs: 32 HP\n\nDitto\nEVs: 252 HP")[0]["stats"][0], 349);
}

#[test]
fn a_paste_has_a_limit() {
    let of_size = |size: usize| format!("Mew{}", "\n".repeat(size - 3));
    assert_eq!(members(of_size(1 << 20)).len(), 1);
    assert_refused(&of_size((1 << 20) + 1), "the limit for a paste is 1 MiB");
    assert_refused(&"Mew\n".repeat(10_001), "the limit for a paste is 10,000 sets");
    assert_refused(&"Nobody\n\n".repeat(100_000), "line 19: unknown Pokémon `Nobody`\n  and more");
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_damaged_paste_is_read_or_refused(
        at in 0..CLEAN.len(),
        text in "[-+=@():/|\\[\\] \n9é]{1,4}",
    ) {
        let home = Home::new();
        let path = home.write("a", [&CLEAN[..at], &text, &CLEAN[at..]].concat()).path("a");
        let line = format!("team \"{0}\" vs \"{0}\"", path.display());
        match pdx::Session::with_seed(1).run(&line) {
            Ok(answer) => prop_assert!(answer.contains("Garchomp") && answer.contains("Mew")),
            Err(error) => prop_assert!(error.to_string().contains("\n  line "), "{error}"),
        }
    }
}
