//! Which column of a table is read for a type or a stat.

use super::{fixture, import};

#[test]
fn types_that_are_counted_from_zero_are_both_read() {
    let records = "Gyarados WATER FLYING 540 95 125 79 60 100 81\n\
                   Lucario FIGHTING STEEL 525 70 110 70 115 70 90";
    assert_eq!(import(fixture("types_from_zero.tsv")).ok(), import(records).ok());
}

#[test]
fn columns_of_types_are_told_by_their_cells_too() {
    let record = import("A WATER FLYING 21 1 2 3 4 5 6").ok();
    for (headers, cells) in [
        ("types/0,types/1", "Water,Flying"),
        ("Type,Type.1", "Water,Flying"),
        ("Type,", "Water,Flying"),
        ("Type,Unnamed: 8", "Water,Flying"),
        ("Type A,Type B", "Water,Flying"),
        ("Type 1,Types", "Water,Water/Flying"),
        ("Type,Typing", "Starter,Water/Flying"),
        ("Type,Element", "Normal,Water/Flying"),
        ("Type,Type", "Legendary,Water/Flying"),
        ("Type 1,Primary Type,Secondary Type", "Starter,Water,Flying"),
        ("Type 0,Type 1,Type 2", "Starter,Water,Flying"),
    ] {
        let table = format!("Name,HP,Atk,Def,SpA,SpD,Spe,{headers}\nA,1,2,3,4,5,6,{cells}");
        assert_eq!(import(table).ok(), record, "{headers}");
    }
    for types in
        [r#""type":"Starter","types":["Water","Flying"]"#, r#""type0":"Water","type1":"Flying""#]
    {
        let json =
            format!(r#"[{{"name":"A",{types},"hp":1,"atk":2,"def":3,"spa":4,"spd":5,"spe":6}}]"#);
        assert_eq!(import(json).ok(), record, "{types}");
    }
}

#[test]
fn a_made_up_type_keeps_its_place_and_a_third_type_is_refused() {
    let table = |headers, cells| {
        import(format!("Name,HP,Atk,Def,SpA,SpD,Spe,{headers}\nA,1,2,3,4,5,6,{cells}"))
    };
    let record = import("\"A\" SOUND FLYING 21 1 2 3 4 5 6").ok();
    assert_eq!(table("Type 1,Type 2", "Sound,Flying").ok(), record);
    assert_eq!(table("Type 0,Type 1", "Sound,Flying").ok(), record);
    table("Type 0,Type 1,Type 2", "Water,Flying,Ice").fails(1, "could both be Type");
}

#[test]
fn a_stat_is_never_read_from_a_column_that_may_be_the_wrong_one() {
    let table = |headers, cells| {
        import(format!("Name,Type,HP,Def,SpA,SpD,Spe,{headers}\nA,Fire,1,3,4,5,6,{cells}"))
    };
    table("Attack (Gen 1),Atk", "2,99").fails(1, "`Attack (Gen 1)` and `Atk` could both be Attack");
    table("Attack (min),Atk (max)", "2,99").fails(1, "no column for Attack");
    table("Atk (IV)", "2").fails(1, "no column for Attack");
    let ran = table("Atk,Atk (EV),Total (EV)", "2,0,3");
    assert_eq!(ran.err, "");
    assert_eq!(ran.ok(), import("A FIRE 21 1 2 3 4 5 6").ok());
}
