//! `--csv`.

use crate::support::{Home, run};

#[test]
fn a_table_has_all_its_columns_and_the_rest_goes_to_standard_error() {
    let home = Home::new();
    home.write("a.pdx", "add \"=1,\\\"2\\\"\" FIRE/WATER 21 1 2 3 4 5 6 level 5\ndex\n");
    let args = ["--csv", "--echo", "--color", "always", "a.pdx"];
    assert_eq!(
        run(home.command(&args).env("COLUMNS", "20")).ok(),
        "Name,Types,Total,HP,Atk,Def,SpA,SpD,Spe,Level,CP,IVs,IV%,\
         Fast,Charged,Gender,Nickname,Tag,Notes,type2,charged2,scanned\n\
         \"'=1,\"\"2\"\"\",fire/water,21,1,2,3,4,5,6,5,,,,,,,,,,,,false\n"
    );
    let ran = home.pdx(&["--csv", "-c", "echo Mine", "-c", "dex"]);
    assert_eq!(ran.err, "Mine\nThe Pokedex is empty.\n");
    assert!(ran.out.starts_with("Name,Types,") && ran.out.lines().count() == 1);
    home.pdx(&["--csv", "run", "--json", "a.pdx"]).fails(2, "--csv cannot be used with --json");
    home.pdx(&["test", "--csv", "."]).fails(2, "refuses --csv");
}

#[test]
fn what_is_only_drawn_is_left_out_or_given_as_numbers() {
    let home = Home::new();
    let odds = home.pdx(&["--csv", "odds", "Mewtwo"]).ok();
    assert!(odds.starts_with("Ball,Berry,Plain,Curve,Curve+Excellent\nPoke,None,"), "{odds}");
    assert!(odds.is_ascii() && odds.lines().all(|row| row.split(',').count() == 5));

    let slots = home.pdx(&["--csv", "-c", "define move ad fire", "-c", "table moves ad"]).ok();
    assert_eq!(slots, format!("Slot,Key,Value\n{},ad,fire\n", (97 * 3 + 100) % 31));

    let chart = home.pdx(&["--csv", "chart"]).ok();
    assert!(chart.starts_with("Attack,normal,fire,water,electric,grass,"), "{chart}");
    assert!(chart.contains("\nelectric,1,1,2,0.5,0.5,1,1,1,0,2,"), "{chart}");
}

#[test]
fn what_a_screen_says_beside_the_table_is_not_lost() {
    let home = Home::new();
    home.write("a", "Heatran\nAbility: Flash Fire\n- Magma Storm\n");
    let team = home.pdx(&["--csv", "team", "a"]);
    assert_eq!(team.out.lines().count(), 2, "{}", team.out);
    assert!(team.err.contains("\nground ") && team.err.contains("No move is super effective"));

    home.lines(&["add Machamp level 39 iv 15/15/15"]).ok();
    let raid = home.pdx(&["--csv", "raid", "Snorlax", "potential"]).ok();
    assert!(raid.contains(",To level,Stardust,Candy,XL\n"), "{raid}");
    assert!(raid.ends_with(",40,20000,30,\n"), "{raid}");
}
