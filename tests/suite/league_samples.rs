//! Our ranks against those that two apps wrote into their exports. See `samples.rs`.

use std::collections::HashMap;

use pdx::Session;
use serde_json::Value;

use crate::leagues::place;
use crate::samples::sample;

type Row = HashMap<String, String>;

/// One rank that an app gives.
struct Cell {
    /// Words after the species and form, such as `Shadow`, do no harm.
    name: String,
    ivs: [u8; 3],
    league: &'static str,
    rank: u64,
}

fn rows(name: &str) -> Vec<Row> {
    csv::Reader::from_path(sample(name)).unwrap().deserialize().map(Result::unwrap).collect()
}

fn exact_ivs(row: &Row, columns: [&str; 3]) -> Option<[u8; 3]> {
    let [attack, defense, stamina] = columns.map(|it| row[it].trim_end_matches(".0").parse().ok());
    Some([attack?, defense?, stamina?])
}

fn our_rank(session: &mut Session, cell: &Cell) -> u64 {
    let Cell { name, ivs: [attack, defense, stamina], league, .. } = cell;
    let words: Vec<&str> = name.split_whitespace().collect();
    let ask = |count: usize| {
        session.run(&format!("rank {} {attack}/{defense}/{stamina}", words[..count].join(" "))).ok()
    };
    let answer = (1..=words.len()).rev().find_map(ask).unwrap_or_else(|| panic!("no {name}"));
    let answer: Value = serde_json::from_str(&answer).unwrap();
    place(&answer, answer["name"].as_str().unwrap(), league).unwrap()["rank"].as_u64().unwrap()
}

#[track_caller]
fn assert_nearly_all_agree(cells: &[Cell], count: usize) {
    let mut session = Session::with_seed(1).json();
    let mut misses = 0;
    for cell @ Cell { name, ivs, league, rank } in cells {
        let ours = our_rank(&mut session, cell);
        if ours != *rank {
            misses += 1;
            println!("{name} {ivs:?} in {league}: {rank} in the app, {ours} here");
        }
    }
    println!("{} of {} agree", cells.len() - misses, cells.len());
    assert_eq!(cells.len(), count);
    assert!(misses * 200 <= count, "more than 0.5% differ");
}

#[test]
#[ignore = "needs the samples"]
fn ranks_agree_with_poke_genie() {
    let mut cells = Vec::new();
    for row in rows("go/poke_genie_2023.csv") {
        let Some(ivs) = exact_ivs(&row, ["Atk IV", "Def IV", "Sta IV"]) else { continue };
        for (league, letter) in [("little", 'L'), ("great", 'G'), ("ultra", 'U')] {
            let of = |column: &str| &row[&format!("{column} ({letter})")];
            let Ok(rank) = of("Rank #").parse() else { continue };
            // The app may rank a shadow as it would be once purified, with 2 more in each IV.
            let purifies = row["Shadow/Purified"] == "1" && of("Sha/Pur") == "2";
            let ivs = if purifies { ivs.map(|iv| (iv + 2).min(15)) } else { ivs };
            cells.push(Cell { name: format!("{} {}", of("Name"), of("Form")), ivs, league, rank });
        }
    }
    assert_nearly_all_agree(&cells, 1071);
}

#[test]
#[ignore = "needs the samples"]
fn ranks_agree_with_calcy_iv() {
    let mut cells = Vec::new();
    for row in rows("go/calcy_iv_2023.csv").into_iter().filter(|row| row["Unique?"] == "1") {
        let Some(ivs) = exact_ivs(&row, ["ØATT IV", "ØDEF IV", "ØHP IV"]) else { continue };
        for (league, name, rank) in [
            ("little", "Name", "LL Rank (min)"),
            ("great", "GL Evo", "GL Rank (min)"),
            ("ultra", "UL Evo", "UL Rank (min)"),
        ] {
            let Ok(rank) = row[rank].parse() else { continue };
            cells.push(Cell { name: row[name].clone(), ivs, league, rank });
        }
    }
    assert_nearly_all_agree(&cells, 2688);
}
