//! The built-in data, and the ways in which people write its names.

use pdx::Session;
use unicode_width::UnicodeWidthStr;

use crate::support::{Home, Json, run};

#[test]
fn every_species_is_there_in_dex_order() {
    let numbers: Vec<_> = Json::new()
        .list("find")
        .iter()
        .map(|species| species["number"].as_u64().unwrap())
        .collect();
    assert_eq!(numbers, (1..=1025).collect::<Vec<_>>());
}

#[test]
fn every_name_that_find_prints_works_everywhere() {
    let mut session = Json::new();
    for name in session.names("find forms") {
        assert_eq!(session.ask(&format!("info {name}"))["pokemon"]["name"], name);
        assert_eq!(session.ask(&format!("weak {name}"))["name"], name);
        assert_eq!(
            session.ask(&format!("battle {name} tackle {name} psychic"))["names"],
            serde_json::json!([name, name])
        );
        assert_eq!(session.ask(&format!("add {name} level 5"))["name"], name);
    }
}

#[test]
fn names_are_known_as_people_write_them() {
    let mut session = Json::new();
    for (written, name) in [
        ("mew", "Mew"),
        ("giratina", "Giratina"),
        ("Giratina Origin Forme", "Giratina-Origin"),
        ("Sirfetch'd", "Sirfetch’d"),
        ("Sirfetch’d", "Sirfetch’d"),
        ("Flabe\u{301}be\u{301}", "Flabébé"),
        ("FLABÉBÉ", "Flabébé"),
        ("Nidoran♀", "Nidoran♀"),
        ("nidoran-m", "Nidoran♂"),
        ("Type: Null", "Type: Null"),
        ("Alolan Raichu", "Raichu-Alola"),
        ("Raichu (Alolan)", "Raichu-Alola"),
        ("Mega Charizard X", "Charizard-Mega-X"),
        ("Galarian Mr. Mime", "Mr. Mime-Galar"),
        ("#25", "Pikachu"),
        ("Giratina (Origin Forme)", "Giratina-Origin"),
        ("Origin Forme Giratina", "Giratina-Origin"),
        ("Giratina (Altered Forme)", "Giratina"),
        ("Zygarde (Complete Forme)", "Zygarde-Complete"),
        ("Zygarde (10% Forme)", "Zygarde-10%"),
        ("Raichu (Alolan Form)", "Raichu-Alola"),
        ("Darmanitan (Zen Mode)", "Darmanitan-Zen"),
        ("Galarian Darmanitan (Zen Mode)", "Darmanitan-Galar-Zen"),
        ("Tauros (Paldean Form (Aqua Breed))", "Tauros-Paldea-Aqua"),
        ("Urshifu (Rapid Strike Style)", "Urshifu-Rapid-Strike"),
        ("Calyrex (Shadow Rider)", "Calyrex-Shadow"),
        ("Ogerpon (Wellspring Mask)", "Ogerpon-Wellspring"),
        ("Vivillon (Poké Ball Pattern)", "Vivillon-Pokeball"),
        ("Flabébé (Red Flower)", "Flabébé"),
        ("Gourgeist (Jumbo Variety)", "Gourgeist-Super"),
        ("Silvally (Type: Fire)", "Silvally-Fire"),
        ("Pikachu (Hoenn Cap)", "Pikachu-Hoenn"),
        ("Rotom (Heat Rotom)", "Rotom-Heat"),
        ("Hoopa (Hoopa Unbound)", "Hoopa-Unbound"),
        ("Charizard (Mega Charizard X)", "Charizard-Mega-X"),
    ] {
        assert_eq!(session.ask(&format!("info {written}"))["pokemon"]["name"], name);
    }
}

#[test]
fn every_form_may_stand_in_brackets() {
    let mut session = Json::new();
    let species = session.names("find");
    for name in session.names("find forms").into_iter().filter(|name| !species.contains(name)) {
        let number = session.ask(&format!("info {name}"))["pokemon"]["number"].as_u64().unwrap();
        let base = &species[number as usize - 1];
        let form = &name[base.len() + 1..];
        for noun in ["", " Form", " Forme"] {
            assert_eq!(session.ask(&format!("weak {base} ({form}{noun})"))["name"], name);
        }
    }
}

#[test]
fn each_rate_names_its_source() {
    let mut session = Json::new();
    for (name, rate, source, flee_source) in [
        ("Mewtwo", 0.02, "published", "published"),
        ("Deoxys-Speed", 0.02, "published", "published"),
        ("Togetic", 0.2, "published", "published"),
        ("Bulbasaur", 0.2, "published", "published"),
        ("Alolan Raichu", 0.1, "published", "published"),
        ("Articuno", 0.03, "published", "published"),
        // Its shadow has 0.05.
        ("Absol", 0.5, "published", "published"),
        ("Snivy", 0.2, "shadow", "estimated"),
        ("Hisuian Voltorb", 0.4, "shadow", "estimated"),
        // Its shadow has 0.2, which is not used for a legendary.
        ("Landorus", 0.02, "estimated", "estimated"),
        ("Galarian Corsola", 0.3, "estimated", "estimated"),
        ("Galarian Articuno", 0.003, "reported", "reported"),
        ("Galarian Zapdos", 0.003, "reported", "reported"),
        ("Galarian Moltres", 0.003, "reported", "reported"),
        ("Mega Venusaur", 0.05, "species", "species"),
        // Gengar's shadow has 0.15.
        ("Mega Gengar", 0.1, "species", "species"),
        ("Armored Mewtwo", 0.02, "species", "species"),
    ] {
        let odds = session.ask(&format!("odds {name} Poke"));
        assert_eq!(odds["catch_rate"], rate, "{name}");
        assert_eq!([&odds["catch_rate_source"], &odds["flee_rate_source"]], [source, flee_source]);
        assert_eq!(odds["estimated"], source == "estimated", "{name}");
        assert_eq!(odds["flee_estimated"], flee_source == "estimated", "{name}");
        assert!(source != "reported" || odds["flee_rate"] == 0.9, "{name}");
    }
    let estimated = (1..=1025)
        .filter(|number| session.ask(&format!("odds {number} Poke"))["estimated"] == true)
        .count();
    assert_eq!(estimated, 1025 - 484 - 123);
    assert_eq!(session.ask("odds Kleavor rate 0.1 Poke")["estimated"], false);
}

#[test]
fn cp_is_the_games() {
    let mut session = Json::new();
    for (individual, cp) in [
        ("Dugtrio level 40 iv 15/15/15", 1567),
        // Just over a whole number with the game's multiplier, and just under with its decimals.
        ("Hariyama level 40 iv 5/2/14", 2559),
        ("Mewtwo level 20 iv 15/15/15", 2387),
        ("Armored Mewtwo level 20 iv 15/15/15", 1821),
        ("Azumarill level 45.5 iv 0/15/15", 1499),
    ] {
        session.ask(&format!("add {individual}"));
        let (name, _) = individual.split_once(" level").unwrap();
        assert_eq!(session.ask(&format!("best {name}"))["pokemon"]["cp"], cp, "{name}");
    }
}

#[test]
fn each_of_gos_forms_has_its_own_stats() {
    let mut session = Json::new();
    for (name, stats) in [
        ("Mewtwo Armored", [182, 278, 214]),
        ("Mewtwo (Armored)", [182, 278, 214]),
        ("Minior-Meteor", [116, 194, 155]),
        ("Minior", [218, 131, 155]),
        ("Pumpkaboo", [121, 123, 135]),
    ] {
        let go = &session.ask(&format!("info {name}"))["pokemon"]["go"];
        assert_eq!([&go["attack"], &go["defense"], &go["stamina"]], stats, "{name}");
    }
}

#[test]
fn a_form_that_only_go_has_is_in_no_list_but_belongs_to_its_species() {
    let mut session = Json::new();
    assert_eq!(
        session.names("find forms species:mewtwo"),
        ["Mewtwo", "Mewtwo-Mega-X", "Mewtwo-Mega-Y"]
    );
    session.ask("add Mewtwo-Armored");
    assert_eq!(session.names("dex species:mewtwo"), ["Mewtwo-Armored"]);
    for (name, forms) in [("Mewtwo", "Mewtwo-Mega-X, Mewtwo-Mega-Y"), ("Steelix", "Steelix-Mega")] {
        let card = Session::new().run(&format!("info {name}")).unwrap();
        assert!(card.contains(&format!("\nForms      {forms}\n")), "{card}");
    }
}

#[test]
fn forms_and_later_stages_inherit_moves() {
    let mut session = Json::new();
    assert!(
        session.names("find forms learns:flamethrower").contains(&"Charizard-Mega-X".to_owned())
    );
    // Only Shroomish learns Spore, and a regional form does not take after its namesake.
    assert!(session.names("find learns:spore").contains(&"Breloom".to_owned()));
    assert_eq!(session.names("find forms species:vulpix learns:flamethrower"), ["Vulpix"]);
}

#[test]
fn answers_fit_the_width() {
    let long = format!("add {} FIRE WATER 6 1 1 1 1 1 1 level 5 shadow lucky", "ピカ".repeat(30));
    let lines = [
        "add Kyogre level 9 iv 1/2/3",
        "find forms",
        "dex",
        "chart",
        "info Eevee",
        "moves Mew",
        "weak Mew",
        "coverage normal",
        "raid Onix",
        "odds Kleavor",
        "help",
        "help filter",
    ];
    for width in [80, 60, 44] {
        let home = Home::new();
        home.lines(&[&long]).ok();
        let args: Vec<&str> = lines.iter().flat_map(|&line| ["-c", line]).collect();
        let output = run(home.command(&args).env("COLUMNS", width.to_string())).ok();
        // An example is left whole, so that it can be copied.
        assert_eq!(
            output.lines().find(|line| line.width() > width && !line.starts_with("  find ")),
            None
        );
    }
    assert!(Session::new().run("help").unwrap().lines().count() <= 22);
}

#[test]
fn each_page_of_help_fits_a_screen_with_the_next_prompt() {
    let all = Json::new().ask("help");
    for page in ["commands", "topics"].iter().flat_map(|key| all[key].as_array().unwrap()) {
        let line = format!("help {}", page["name"].as_str().unwrap());
        assert!(Session::new().run(&line).unwrap().lines().count() < 24, "{line}");
    }
}

#[test]
fn a_form_that_go_lists_under_another_name_has_its_stats() {
    let home = Home::new();
    home.write(
        "go.csv",
        "Name,Form,CP,Atk IV,Def IV,Sta IV,Level Min,Level Max\n\
                          Gimmighoul,Roaming,447,12,9,14,15.0,15.0\n",
    );
    assert_eq!(home.pdx(&["import", "go.csv"]).err, "");
    assert!(home.lines(&["dex"]).ok().contains("Gimmighoul-Roaming"));
    for (name, [attack, defense, stamina]) in [
        ("Gimmighoul-Roaming", [140, 76, 128]),
        ("Gimmighoul", [140, 76, 128]),
        ("Raticate-Alola-Totem", [135, 154, 181]),
    ] {
        let go = &Json::new().ask(&format!("info {name}"))["pokemon"]["go"];
        assert_eq!([&go["attack"], &go["defense"], &go["stamina"]], [attack, defense, stamina]);
    }
}

#[test]
fn a_table_may_name_a_form_as_pokeapi_does() {
    let rows = [
        ("deoxys-normal,psychic,,50,150,50,150,50,150", "Deoxys"),
        ("mimikyu-disguised,ghost,fairy,55,90,80,50,105,96", "Mimikyu"),
        ("zygarde-10-power-construct,dragon,ground,54,100,71,61,85,115", "Zygarde-10%"),
        ("necrozma-dusk,psychic,steel,97,157,127,113,109,77", "Necrozma-Dusk-Mane"),
        ("minior-red-meteor,rock,flying,60,60,100,60,100,60", "Minior-Meteor"),
        ("minior-blue-meteor,rock,flying,60,60,100,60,100,60", "Minior-Meteor"),
    ];
    let table = rows.map(|(row, _)| row).join("\n");
    let home = Home::new();
    home.write(
        "api.csv",
        format!("Name,Type 1,Type 2,HP,Attack,Defense,Sp. Atk,Sp. Def,Speed\n{table}"),
    );
    let mut session = Json::new();
    session.ask(&format!("import \"{}\"", home.path("api.csv").display()));
    let mut names = rows.map(|(_, name)| name);
    names.sort_unstable();
    assert_eq!(session.names("dex sort:name"), names);
}
