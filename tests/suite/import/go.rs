//! GO exports: forms, the check of each row against its CP, and `replace`.

use super::{collection, fixture, import, names};
use crate::support::Home;

/// The name that one row comes to, and what the warning says of it.
fn checked(header: &str, row: &str) -> (String, String) {
    let ran = import(format!("{header}\n{row}"));
    let doubt =
        ran.err.split_once("line 2: ").map_or(&*ran.err, |(_, doubt)| doubt).trim().to_owned();
    (names(ran).concat(), doubt)
}

#[test]
fn a_forms_words_count_wherever_they_stand() {
    for (row, meant) in [
        ("150,Mewtwo,Armored,-", "Mewtwo-Armored"),
        ("6,Charizard,,Mega X", "Charizard-Mega-X"),
        ("6,Charizard Mega X,,Mega X", "Charizard-Mega-X"),
        ("6,Glurak,,Mega\u{A0}Y", "Charizard-Mega-Y"),
        ("6,Méga-Dracaufeu X,,-", "Charizard-Mega-X"),
        ("122,Pantimos Galar,,-", "Mr. Mime-Galar"),
        ("122,Pantimos,Galarian,-", "Mr. Mime-Galar"),
        ("74,Alola-Kleinstein,,-", "Geodude-Alola"),
        ("74,Racaillou d’Alola,,-", "Geodude-Alola"),
        ("74,アローライシツブテ,,-", "Geodude-Alola"),
        ("74.0,Kleinstein,,-", "Geodude"),
        (",Muk 1 2 3 4 5 6 7 8 9,Alola,-", "Muk-Alola 1 2 3 4 5 6 7 8 9"),
        ("74,Geodude Alola,Alola,-", "Geodude-Alola"),
        (",Geodude more Alola,,-", "Geodude-Alola more"),
        (",Geodude more,Alola,-", "Geodude-Alola more"),
        ("74,my Geodude (Alola),,-", "Geodude-Alola my"),
        (",Darmanitan Galar more Zen,,-", "Darmanitan-Galar-Zen more"),
        (",Pikachu\u{3000}Fly,,-", "Pikachu Fly"),
        (",Raichu Alola Party,,-", "Raichu Alola Party"),
        (",Calyrex,Shadow,-", "Calyrex-Shadow"),
    ] {
        let read = checked("Nr,Name,Form,Temp Evo,CP,IV", &format!("{row},,"));
        assert_eq!(read, (meant.to_owned(), String::new()), "{row}");
    }
    import("Name,CP,IV\nMeowth my Alola Galar,,").fails(1, "could be Meowth-Alola or Meowth-Galar");
}

#[test]
fn a_mark_counts_wherever_it_stands_and_with_any_space() {
    let with = |name: &str| collection(import(format!("Name,CP,IV\n{name},,")));
    let clean = with("Rattata Alola Purified");
    assert_eq!((&clean[0]["name"], &clean[0]["purified"]), (&"Rattata-Alola".into(), &true.into()));
    for name in [
        "Rattata\u{A0}Alola\u{A0}Purified",
        "Rattata\u{202F}Purified\tAlola",
        "Purified Alolan Rattata",
        "Rattata Alola (purified)",
    ] {
        assert_eq!(with(name), clean, "{name}");
    }
}

const SCAN: &str = "Name,Nr,CP,Atk IV,Def IV,Sta IV,IV Avg,Level Min,Level Max,BuddyBoosted";

#[test]
fn a_row_that_fits_its_cp_raises_no_alarm() {
    for row in [
        "Mewtwo,150,2387,15,15,15,,20,20,0",
        "Mewtwo,150,2387,15,15,15,,19,21,0",
        "Mewtwo,150,2387,15,15,15,,,,0",
        "Mewtwo,7,2387,,,,,20,20,0",
        "Mewtwo,150,0,15,15,15,,20,20,0",
        // A best buddy, whether or not the row says so.
        "Mewtwo,150,4780,15,15,15,,50,50,1",
        "Mewtwo,150,4780,15,15,15,,50,50,",
        "Mewtwo,150,4780,15,15,15,,51,51,1",
        // The average is of good IVs at level 8 and poor ones at 8.5, and fits neither level.
        "Golurk,623,630,,,,55.4,8,8.5,0",
        "Pikachu Fly,25,536,15,15,15,,20,20,0",
    ] {
        assert_eq!(checked(SCAN, row).1, "", "{row}");
    }
}

#[test]
fn a_row_that_does_not_fit_its_cp_takes_the_one_form_that_does_or_is_listed() {
    for (row, name, doubt) in [
        ("Gyarados,129,157,15,15,15,,20,20,", "Magikarp", "as Magikarp, which fits"),
        ("Mewtwo,150,1821,15,15,15,,20,20,", "Mewtwo-Armored", "as Mewtwo-Armored, which fits"),
        ("Charizard Mega X,6,2889,15,15,15,,40,40,", "Charizard", "as Charizard, which fits"),
        ("Mewtwo,150,1821,15,15,15,,,,", "Mewtwo", "it fits Mewtwo-Armored"),
        ("Kyurem,646,4605,15,15,15,,40,40,", "Kyurem", "it fits Kyurem-Black or Kyurem-White"),
        ("Mewtwo,150,2387,15,15,14,,20,20,", "Mewtwo", ", not 2387"),
        ("Mewtwo,150,2387,15,15,15,,22,23,", "Mewtwo", ", not 2387"),
        ("Mewtwo,150,2387,,,,50,20,20,", "Mewtwo", ", not 2387"),
        ("Mewtwo,150,2388,15,15,15,,19,21,", "Mewtwo", "never has CP 2388"),
        ("Mewtwo,150,4780,15,15,15,,50,50,0", "Mewtwo", "has CP 4724, not 4780"),
    ] {
        let read = checked(SCAN, row);
        assert!(read.0 == name && read.1.ends_with(doubt), "{row}: {read:?}");
    }
}

#[test]
fn replace_is_refused_when_most_rows_are_bad() {
    let home = Home::new();
    home.write("old.csv", fixture("poke_genie.csv"))
        .write("most.csv", "Name,CP,IV\nMew,,\nMew,x,\nMew,y,\n")
        .write("half.csv", "Name,CP,IV\nMew,,\nMew,x,\n");
    home.lines(&["import old.csv"]).ok();
    home.lines(&["import most.csv skip replace"]).fails(1, "2 bad rows, 1 good");
    assert_eq!(home.lines(&["count"]).ok(), "5\n");
    assert!(home.lines(&["import half.csv skip replace"]).ok().starts_with("Dropped 5"));
}

#[test]
#[cfg(unix)]
fn a_note_compares_an_export_with_earlier_ones() {
    let home = Home::new();
    home.write("old.csv", "Name,CP,IV\nMew,,\nAbra,,\nAbra,,\nOnix,,\nMuk,,\n")
        .write("new.csv", "Name,CP,IV\nMew,,\nAbra,,\nDitto,,\n");
    let note = |second: &str| {
        let lines = ["--memory", "-c", "add Eevee", "-c", "import old.csv replace", "-c", second];
        let mut terminal = rexpect::session::spawn_command(home.command(&lines), None).unwrap();
        let shown = terminal.exp_eof().unwrap();
        assert!(!home.pdx(&lines).err.contains("note"));
        shown.split_once("note").map(|(_, note)| note.to_owned()).unwrap_or_default()
    };
    assert_eq!(note("import new.csv replace"), "");
    assert!(note("import new.csv").contains("lacks 3 from earlier"));
    assert_eq!(note("import old.csv"), "");
}

#[test]
fn possible_levels_need_no_spaces_between_them() {
    for (listed, highest) in [
        ("20, 21, 22", 22.0),
        ("20,21,22", 22.0),
        ("20,21", 21.0),
        ("20.0,20.5", 20.5),
        ("20,5", 20.5),
        ("20,20,5,21", 21.0),
        ("20,0,20,5", 20.5),
    ] {
        let file = format!("Name,Level,possibleLevels,CP,IV\nMew,20,\"{listed}\",1800,80\n");
        let mew = &collection(import(file))[0];
        let range = (mew["level"].as_f64(), mew["level_max"].as_f64());
        assert_eq!(range, (Some(20.0), Some(highest)), "{listed}");
    }
    let low = collection(import("Name,Level,possibleLevels,CP,IV\nMew,4,\"3,4,5\",300,80\n"));
    assert_eq!((low[0]["level"].as_f64(), low[0]["level_max"].as_f64()), (Some(3.0), Some(5.0)));
}

#[test]
fn a_row_with_only_some_of_its_ivs_is_doubtful() {
    let header = "Name,Level,CP,Atk IV,Def IV,Sta IV";
    let ran = import(format!("{header}\nMew,20,1800,15,,14\nMew,20,1801,,,\nMew,20,1802,15,1,-\n"));
    for doubt in
        ["2 doubtful rows", "line 2: defense IV is missing", "line 4: stamina IV is missing"]
    {
        assert!(ran.err.contains(doubt), "{}", ran.err);
    }
    assert!(collection(ran).iter().all(|mew| mew["iv_attack"].is_null()));
}

#[test]
fn a_copy_or_a_dex_number_may_have_a_mark_for_thousands() {
    let home = Home::new();
    home.lines(&["add Mew copy 2000", "export box.csv"]).ok();
    for mark in [',', '.'] {
        let own =
            |end| import(home.read("box.csv").replace(",2000,", &format!(",\"2{mark}{end}\",")));
        assert_eq!(collection(own("001"))[0]["copy"], 2001);
        own("000").fails(1, "the mark could be for decimals or for thousands");
        let scan = |[start, end]: [&str; 2]| {
            import(format!("Nr,Name,CP,IV\n\"{start}{mark}{end}\",Sparky,500,80\n"))
        };
        assert_eq!(names(scan(["1", "025"])), ["Pecharunt"]);
        assert_eq!(names(scan(["25", "000"])), ["Pikachu"]);
        scan(["1", "000"]).fails(1, "Sparky");
    }
}

#[test]
fn a_mark_for_pvp_is_a_tag_that_the_next_export_may_take_away() {
    let (home, export) = (Home::new(), fixture("marked_for_pvp.csv"));
    let tagged = |export: &str| {
        home.write("week.csv", export).lines(&["import week.csv"]).ok();
        let all = collection(home.pdx(&["--json", "dex"])).into_iter();
        all.filter_map(|it| Some(format!("{} {}", it["cp"], it["tag"].as_str()?)))
            .collect::<Vec<_>>()
    };
    assert_eq!(tagged(&export), ["224 pvp"]);
    let surplus = collection(home.pdx(&["--json", "tidy"]));
    assert_eq!(surplus.iter().map(|it| &it["cp"]).collect::<Vec<_>>(), [180]);
    assert!(tagged(&export.replace(",G\n", ",\n")).is_empty());
    let boxed = "Name,CP,Level,Atk IV,Def IV,Sta IV,Box\nLechonk,224,12,9,10,8,Trade";
    assert_eq!(tagged(boxed), ["224 Trade"]);
    assert_eq!(tagged(&export.replace(",G\n", ",\n")), ["224 Trade"]);
}

#[test]
fn calcy_ivs_dynamax_column_gives_marks_that_a_later_scan_may_miss() {
    let home = Home::new();
    home.write("seen.csv", "Name,CP,IV,Dynamax\nGastly,,,D\nGengar,,,G\nMew,,,?\nAbra,,,-\n")
        .write("missed.csv", "Name,CP,IV,Dynamax\nGastly,,,?\nGengar,,,\n");
    let answers = home.lines(&["import seen.csv", "import missed.csv"]).ok();
    assert_eq!(answers, "Added 4, already had 0.\nAdded 0, already had 2.\n");
    for (term, name) in [("dynamax", "Gastly"), ("gigantamax", "Gengar")] {
        assert_eq!(names(home.pdx(&["--json", "dex", term])), [name]);
    }
}
