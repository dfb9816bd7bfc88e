//! Files as people really save them: the same result as a clean one, or a message with the cause.

mod backups;
mod columns;
mod go;
#[cfg(target_os = "linux")]
mod growth;
mod json;
mod rescan;
mod workbook;

use serde_json::Value;

use crate::support::{Home, Ran, in_repo};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(in_repo(&format!("tests/fixtures/{name}"))).unwrap()
}

fn import(bytes: impl Into<Vec<u8>>) -> Ran {
    import_with("", bytes)
}

fn import_with(options: &str, bytes: impl Into<Vec<u8>>) -> Ran {
    let line = format!("import - {options}");
    Home::new().piped(&["--memory", "--json", "-c", &line, "-c", "dex"], bytes)
}

/// The collection after an [`import`].
fn collection(ran: Ran) -> Vec<Value> {
    let answer: Value = serde_json::from_str(ran.ok().lines().last().unwrap()).unwrap();
    answer["pokemon"].as_array().unwrap().clone()
}

fn names(ran: Ran) -> Vec<String> {
    collection(ran).iter().map(|pokemon| pokemon["name"].as_str().unwrap().to_owned()).collect()
}

fn encodings(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    vec![
        ("UTF-8 with a mark", format!("\u{FEFF}{text}").into()),
        ("UTF-16LE", utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes)),
        ("UTF-16BE", utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)),
        ("Windows-1252", encoding_rs::WINDOWS_1252.encode(text).0.into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("no last line end", text.trim_end().into()),
    ]
}

fn layouts(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let each_row = |edit: &dyn Fn(Vec<&str>) -> String| {
        text.lines().map(|row| edit(row.split(',').collect()) + "\n").collect::<String>()
    };
    let (header, rows) = text.split_once('\n').unwrap();
    let semicolons = text.replace(',', ";");
    let decimal_commas = (0..10).fold(semicolons.clone(), |text, digit| {
        text.replace(&format!(".{digit}"), &format!(",{digit}"))
    });
    let layouts = [
        ("tabs", text.replace(',', "\t")),
        ("bars", text.replace(',', "|")),
        ("a sep line", format!("sep=;\n{semicolons}")),
        ("decimal commas", decimal_commas),
        ("a title", format!("My Pokémon, by name\n,,,\n\n{text}")),
        ("empty rows", text.replace('\n', "\n,,,\n\n")),
        ("a row above the header", rows.replacen('\n', &format!("\n{header}\n"), 1)),
        ("a separator after each row", format!("{header}\n{}", rows.replace('\n', ",\n"))),
        ("a commented row", format!("{text}# old: {}", rows.lines().next().unwrap())),
        ("a repeated header", format!("{header}\n{text}")),
        ("shouted headers", format!("{}\n{rows}", header.to_uppercase().replace(' ', "_"))),
        ("padded cells", each_row(&|cells| cells.join(" , "))),
        ("quoted cells", each_row(&|cells| format!("\"{}\"", cells.join("\", \"")))),
        (
            "reversed columns",
            each_row(&|cells| cells.into_iter().rev().collect::<Vec<_>>().join(",")),
        ),
        ("empty columns", each_row(&|cells| format!(",{},,", cells.join(",")))),
    ];
    layouts.into_iter().map(|(what, text)| (what, text.into())).collect()
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_collection() {
    for name in ["stats.csv", "poke_genie.csv", "calcy_iv.csv", "records.txt", "export.json"] {
        let text = fixture(name);
        let clean = import(text.as_str()).ok();
        for (what, bytes) in encodings(&text).into_iter().chain(if name.ends_with(".csv") {
            layouts(&text)
        } else {
            Vec::new()
        }) {
            assert_eq!(import(bytes).ok(), clean, "{name} with {what}");
        }
    }
}

#[test]
fn other_headers_and_numbers_read_as_the_record_does() {
    let record = import("Big GRASS POISON 1020 1000 2 3 4 5 6").ok();
    for table in [
        "Name,Type,HP,Atk,Def,SpA,SpD,Spe\nBig,Ｇｒａｓｓ/Poison,1.00E+03,２,3,4,5,6",
        "name,types,hp,atk,def,spa,spd,spe\nBig,\"['grass', 'poison']\",1 000,2.0,3,4,5,6",
        "Pokémon;Primary Type;Secondary Type;Base HP;Attack;Defence;Special Attack;Sp.Def;\
         Spd;BST\nBig;Grass;Poison;1000;2,00;3;4;5;6;1.020",
        "Name,Type,Level,HP (base),Attack,Defense,SpAtk,SpDef,Speed,Notes\n\
         Big,Grass Poison,99,1000,2,3,4,5,6,\"two\nlines\"",
    ] {
        assert_eq!(import(table).ok(), record, "{table}");
    }
}

#[test]
fn a_header_of_another_figure_gives_way_to_the_base_stat_s() {
    let record = import("A FIRE 21 1 2 3 4 5 6").ok();
    for (headers, cells) in [
        ("Name,Atk,SpD,Spe,Attack (EV),Speed (Lv 100)", "A,2,5,6,0,251"),
        ("Name,Attack (EV),Attack,SpD,Spe", "A,0,2,5,6"),
        ("Name,Atk,SpD,Spe,Sp. Def (EV)", "A,2,5,6,0"),
        ("Name,Attack (Gen 9),Atk (EV),SpD,Spe", "A,2,0,5,6"),
        ("Name,Atk,Sp. Def (Gen 2),Speed (Gen 2),Spd (EV)", "A,2,5,6,0"),
        ("Name,Atk,SpD,Spe,Speed (Maximum),Attack (L50)", "A,2,5,6,306,75"),
        ("Name,Atk,SpDef,Spd,Speed (EV)", "A,2,5,6,0"),
        ("Name,Atk,Sp. Def (points),Spd", "A,2,5,6"),
        ("Name (English),Species,Atk,SpD,Spe", "A,Lizard,2,5,6"),
    ] {
        let table = format!("Type,HP,Def,SpA,{headers}\nFire,1,3,4,{cells}");
        assert_eq!(import(table).ok(), record, "{headers}");
    }
    assert_eq!(
        import("Name,Type,HP (base),Atk (Gen 9),Def,SpA,SpD,Spe\nA,Fire,1,2,3,4,5,6").err,
        ""
    );
    import("Name,Type,HP,Atk (Lv 5),Atk (EV),Def,SpA,SpD,Spe\nA,Fire,1,2,0,3,4,5,6")
        .fails(1, "no column for Attack");
}

#[test]
fn a_file_in_any_code_page_gives_its_names() {
    let japanese = std::fs::read(in_repo("tests/fixtures/shift_jis.csv")).unwrap();
    assert_eq!(names(import(japanese)), ["ゼニガメ", "ピカチュウ", "ヒトカゲ", "フシギダネ"]);
    for (code_page, written) in [
        (encoding_rs::WINDOWS_1251, ["Бульбазавр", "Пикачу", "Чармандер"]),
        (encoding_rs::WINDOWS_1252, ["Carapuce", "Flabébé", "Salamèche"]),
        (encoding_rs::EUC_KR, ["이상해씨", "파이리", "피카츄"]),
        (encoding_rs::GBK, ["妙蛙种子", "小火龙", "皮卡丘"]),
    ] {
        let rows = written.map(|name| format!("{name},Fire,1,2,3,4,5,6\n")).concat();
        let table = format!("Name,Type,HP,Atk,Def,SpA,SpD,Spe\n{rows}");
        assert_eq!(names(import(code_page.encode(&table).0)), written);
    }
}

#[test]
fn a_row_between_stray_quotes_is_told_from_a_note_of_several_lines() {
    let start = "Name,Type,HP,Atk,Def,SpA,SpD,Spe,Gen,Notes\nA,Fire,1,2,3,4,5,6,1,\"first\n";
    for swallowed in [
        "B,Fire,1,2,3,4,5,6,1\n",
        "B,Fire,1,2,3,4,5,6,1\nC,Fire,1,2,3,4,5,6,\"1\"\n",
        "B,Fire,1,2,3,4,5,6,1,last\"\n",
        "a,b,c,d,e,f,g,h,i,j\n",
        "B,Fire,1,2,3,4,5,,1,5\"\n",
        "B,Fire,1,2,3,4,5,6\" \n",
    ] {
        import(format!("{start}{swallowed}")).fails(1, "quote on line 2");
    }
    let header = "Name,Note,Type,HP,Atk,Def,SpA,SpD,Spe";
    import(format!("{header}\nA,\"big,Fire,1,2,3,4,5,6\nB,6\",Ice,7,8,9,1,2,3\n"))
        .fails(1, "quote on line 2");
    for table in [
        format!("{header}\nA,\"big\nand, tall\",Fire,1,2,3,4,5,6\n"),
        format!("{start}a,b,c,d,e,f,g,h,i,j,k\"\n"),
        format!("{start}said \"\"hello\"\", 2 times\" \n"),
    ] {
        let ran = import(table);
        assert_eq!(ran.err, "");
        assert_eq!(names(ran), ["A"]);
    }
}

#[test]
fn a_dex_number_with_a_hash_is_told_from_a_comment() {
    let start =
        "# No,Name,Type,HP,Atk,Def,SpA,SpD,Spe\n# Starters, mostly\n# 001,A,Fire,1,2,3,4,5,6";
    assert_eq!(names(import(format!("{start}\n# 002,B,Fire,1,2,3,4,5,6"))), ["A", "B"]);
    import(format!("{start}\n2,B,Fire,1,2,3,4,5,6"))
        .fails(1, "line 3: `# 001` could be a dex number or the start of a comment");
}

#[test]
fn a_form_is_found_as_data_sets_spell_it() {
    for (name, form, numbers, meant) in [
        ("Hoopa Hoopa Confined", "", "Psychic/Ghost,80,110,60,150,130,70", "Hoopa"),
        ("Hoopa Hoopa Unbound", "", "Psychic/Dark,80,160,60,170,130,80", "Hoopa-Unbound"),
        ("Nidoran♀ (female) Nidoran♀", "", "Poison,55,47,52,40,40,41", "Nidoran♀"),
        ("Mr. Mime Galarian Mr. Mime", "", "Ice/Psychic,50,65,65,90,90,100", "Mr. Mime-Galar"),
        ("Mewtwo Mega Mewtwo Y", "", "Psychic,106,150,70,194,120,140", "Mewtwo-Mega-Y"),
        ("Mewtwo-Mega-Y", "Mega-Y", "Psychic,106,150,70,194,120,140", "Mewtwo-Mega-Y"),
        ("Hoopa Hoopa Junior", "", "Psychic/Ghost,80,110,60,150,130,70", "Hoopa Hoopa Junior"),
        ("Mew Mew", "", "Fire,1,2,3,4,5,6", "Mew Mew"),
    ] {
        let table = format!("Name,Form,Type,HP,Atk,Def,SpA,SpD,Spe\n{name},{form},{numbers}");
        assert_eq!(names(import(table)), [meant]);
    }
}

#[test]
fn a_stat_table_with_ivs_keeps_its_details() {
    let table =
        "Name,Type,HP,Atk,Def,SpA,SpD,Spe,Level,IV,Shadow\nA,Ice,1,1,1,1,1,1,2.00E+01,9.8E+01,yes";
    assert_eq!(import(table).ok(), import("A ICE 6 1 1 1 1 1 1 level 20 iv ~98 shadow").ok());
}

#[test]
fn what_is_ambiguous_or_broken_is_refused_with_its_cause() {
    const HEADER: &str = "Name,Type,HP,Attack,Defense,SpAtk,SpDef,Speed";
    for (bytes, cause) in [
        (format!("{HEADER},HP\nA,Fire,1,2,3,4,5,6,7").into_bytes(), "could both be HP"),
        (
            format!("{HEADER},Notes\nA,Fire,1,2,3,4,5,6,\"open\nB,Fire,1,2,3,4,5,6,x\n").into(),
            "quote on line 2",
        ),
        (
            format!("Title\r\n\r\n{HEADER}\r\n\r\nA,Fire,1,2,3,4,5,6.5\r\n").into(),
            "line 5: Speed is `6.5`",
        ),
        (format!("{HEADER},Total,Gen\nA,Fire,1,3,4,5,6,21,1").into(), "line 2: it has 9 cells"),
        (format!("A,Fire,1,2,3,4,5,x\n{HEADER}").into(), "line 1: Speed is `x`"),
        (
            format!("{HEADER}\nName,Type,Speed,HP,Attack,Defense,SpAtk,SpDef").into(),
            "line 2 is a second header",
        ),
        (format!("{HEADER},Gen\nA,Fire,1,3,4,5,6,1").into(), "line 2: it has 8 cells"),
        (format!("{HEADER},Notes\nA,Fire,1,200,2,3,4,5,6,").into(), "line 2: it has 10 cells"),
        (
            "Name,Type,HP,Attack,Defense,Special,Speed,CP,IV\nMew,Fire,1,2,3,4,5,50,9".into(),
            "no column for SpAttack, SpDefense",
        ),
        ("A,Fire,1,2,3,4,5,6\n".into(), "no line of it is a header"),
        ("Name,CP,IV Avg\nAgumon,10,50\n".into(), "line 2: unknown Pokémon `Agumon`"),
        (b"A\0 \0I\0C\0E\0".into(), "UTF-16 without a byte-order mark"),
        (b"PK\x03\x04".into(), "save the sheet as CSV"),
        (r#"{"format":"pdx","version":3,"pokemon":[]}"#.into(), "newer pdx"),
        (r#"[{"name":"A","types":["fire"]}]"#.into(), "no column for HP, Attack"),
        (
            r#"{"format":"pdx","pokemon":[{"name":"A","types":["fire"]}]}"#.into(),
            "entry 1: HP is blank",
        ),
        ("add Mew\nremove Mew\n".into(), "line 2: this is the command `remove`"),
    ] {
        import(bytes).fails(1, cause);
    }
}

#[test]
fn replace_drops_only_what_go_exports_brought() {
    let home = Home::new();
    home.write("old.csv", fixture("poke_genie.csv"))
        .write("new.csv", fixture("calcy_iv.csv"))
        .write("none.csv", "Name,CP,IV Avg\n");
    home.lines(&["add Machop", "spawn Machop", "throw Master", "import old.csv"]).ok();
    home.lines(&["import none.csv replace"]).fails(1, "with Pokémon in it");
    assert!(
        home.lines(&["import new.csv replace", "count", "count Machop"])
            .ok()
            .ends_with("Added 3, already had 0.\n5\n2\n")
    );
}

#[test]
fn a_wrong_total_is_warned_of_once_for_each_import() {
    let home = Home::new();
    let ran = home
        .write("a.txt", "A FIRE 1 0 0 0 0 0 0\nB FIRE 2 0 0 0 0 0 0\n")
        .lines(&["import a.txt", "import a.txt"]);
    assert_eq!(ran.err.matches("warning: the total of A is 1").count(), 2);
    assert_eq!(ran.err.lines().count(), 2);
}
