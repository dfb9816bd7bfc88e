//! The worked rows and teams of the leagues' rules, on two real exports. See `samples.rs`.

use serde_json::{Value, json};

use crate::samples::sample;
use crate::support::Json;

const CALCY: &str = "go/calcy_iv_2023.csv";
const GENIE: &str = "go/poke_genie_2023.csv";

fn holding(export: &str) -> Json {
    let mut pdx = Json::new();
    pdx.ask(&format!("import \"{}\"", sample(export)));
    pdx
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
#[ignore = "needs the samples"]
fn the_worked_rows() {
    let mut pdx = holding(CALCY);
    let rows = pdx.list("league great limit:1000");
    assert_eq!(rows.len(), 336);
    let keys = "place name shadow cp iv_attack iv_defense iv_stamina as rank target_level dust";
    let fields = |row: &Value| keys.split(' ').map(|key| row[key].clone()).collect::<Value>();
    assert_eq!(
        rows[..6].iter().map(fields).collect::<Value>(),
        json!([
            [3, "Azumarill", false, 480, 0, 15, 15, "Azumarill", 1, 45.5, 380_400],
            [9, "Steelix", false, 1125, 4, 15, 4, "Steelix", 185, 24, 33_400],
            [12, "Umbreon", false, 1500, 1, 11, 15, "Umbreon", 15, 27.5, 0],
            [13, "Jumpluff", false, 536, 0, 15, 13, "Jumpluff", 3, 43, 316_800],
            [21, "Jumpluff", true, 319, 0, 9, 11, "Jumpluff", 67, 44.5, 436_320],
            [22, "Onix", true, 219, 6, 6, 12, "Steelix", 873, 23.5, 70_920],
        ])
    );
    let rows = pdx.ask("league great Lickitung,Horsea !shadow")["pokemon"].take();
    assert_eq!(column(&rows, "as"), json!(["Kingdra", "Lickilicky", "Lickitung", "Seadra"]));
    assert_eq!(column(&rows, "place").as_array().unwrap()[..3], [94, 145, 449]);
}

#[test]
#[ignore = "needs the samples"]
fn the_worked_teams() {
    let of_genie_ultra = ["Lapras", "Shadow Cresselia", "Mewtwo-Armored", "Jellicent"];
    let mut sessions = [CALCY, GENIE].map(holding);
    for (export, league, team, score, unbeaten) in [
        (0, "great", ["Azumarill", "Forretress", "Ninetales"], "640.7", &["Dusclops"][..]),
        (0, "ultra", ["Forretress", "Ninetales-Alola", "Tentacruel"], "640.5", &[]),
        (
            1,
            "great",
            ["Diggersby", "Togetic", "Togedemaru"],
            "638.0",
            &["Cresselia", "Shadow Quagsire"],
        ),
        (1, "ultra", ["Clefable", "Ninetales", "Aurorus"], "621.4", &of_genie_ultra),
    ] {
        let answer = sessions[export].ask(&format!("league {league} team"));
        assert_eq!(column(&answer["team"], "as"), json!(team));
        assert_eq!(format!("{:.1}", answer["score"].as_f64().unwrap()), score);
        assert_eq!(answer["unbeaten"], json!(unbeaten));
    }
}

#[test]
#[ignore = "needs the samples"]
fn tidy_lists_the_worked_counts_and_keeps_the_best_lapras() {
    // The worked counts are of a `tidy` in which a tag keeps nobody.
    let surplus = |export| {
        let mut pdx = holding(export);
        [pdx.list("tidy"), pdx.list("tidy tag:")].concat()
    };
    assert_eq!(surplus(GENIE).len(), 109);
    let of_calcy = surplus(CALCY);
    assert_eq!(of_calcy.len(), 580);
    let lapras = of_calcy.into_iter().filter(|pokemon| pokemon["name"] == "Lapras").collect();
    assert_eq!(column(&lapras, "cp"), json!([1718, 1688, 1456, 1456, 1100, 342]));
}
