//! The table of each league, and who may enter it.

use std::collections::HashMap;

use crate::generated::Generated;
use crate::table::{Row, names_of, read_beside, read_table};

/// In the order of `LeagueTable`.
const LEAGUES: [&str; 3] = ["Great", "Ultra", "Master"];

impl Generated {
    pub fn leagues(&mut self) {
        let species = read_beside("go_species.tsv", &read_table("species.tsv"));
        let moves = read_table("go_moves.tsv");
        let [species_ids, move_ids] =
            [&species, &moves].map(|rows| names_of(rows).collect::<HashMap<_, _>>());
        let admits = |row: &Row| format!("{:?}", LEAGUES.map(|it| row["leagues"].contains(it)));
        self.array("GO_ADMITTED", "[bool; 3]", &species.iter().map(admits).collect::<Vec<_>>());

        let (mut rows, mut starts) = (Vec::new(), vec!["0".to_owned()]);
        let mut places = vec![[[0; 2]; LEAGUES.len()]; species.len()];
        for (league, name) in LEAGUES.iter().enumerate() {
            let table = read_table(&format!("league_{}.tsv", name.to_lowercase()));
            // After the other tables have been made again, these may name what is gone. They must
            // still build, since it takes the program to make them again.
            let known = table.iter().filter_map(|row| {
                let ids = |column: &str, ids: &HashMap<&str, usize>| -> Option<Vec<usize>> {
                    row[column].split(',').map(|name| ids.get(name).copied()).collect()
                };
                Some((row, ids("forms", &species_ids)?, ids("moves", &move_ids)?))
            });
            for (index, (row, forms, moves)) in known.enumerate() {
                let is_shadow = row["shadow"] == "shadow";
                for &form in &forms {
                    places[form][league][usize::from(is_shadow)] = index + 1;
                }
                let ivs = row["ivs"].replace('/', ", ");
                rows.push(format!(
                    "LeagueRow {{ species: {}, is_shadow: {is_shadow}, ivs: [{ivs}], \
                     moves: ({}, {}, {:?}), score: {}, weight: {} }}",
                    forms[0],
                    moves[0],
                    moves[1],
                    moves.get(2),
                    row["score"],
                    row["weight"]
                ));
            }
            starts.push(rows.len().to_string());
        }
        self.array("LEAGUE_ROWS", "LeagueRow", &rows);
        self.array("LEAGUE_ROWS_STARTS", "u16", &starts);
        let places: Vec<String> = places.iter().map(|it| format!("{it:?}")).collect();
        self.array("LEAGUE_PLACES", "[[u16; 2]; 3]", &places);
    }
}
