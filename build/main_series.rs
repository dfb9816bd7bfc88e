//! Species, moves, who learns them, and the type chart.

use std::collections::HashMap;

use crate::generated::Generated;
use crate::table::{Row, id, names_of, read_beside, read_table};

impl Generated {
    pub fn main_series(&mut self) {
        let (species, moves) = (read_table("species.tsv"), read_table("moves.tsv"));
        self.species(&species);
        self.moves(&moves);
        self.learnsets(&read_beside("learnsets.tsv", &species), &moves);
        self.chart(&read_table("chart.tsv"));
    }

    fn species(&mut self, species: &[Row]) {
        let rows: Vec<String> = species.iter().map(|row| self.species_row(row, species)).collect();
        self.array("SPECIES", "SpeciesRow", &rows);
        let spellings = species.iter().enumerate().flat_map(|(id, row)| {
            let aliases = row["aliases"].split(',').filter(|alias| !alias.is_empty());
            std::iter::once(&*row["name"]).chain(aliases).map(move |name| (name, id))
        });
        self.index("SPECIES", spellings);
    }

    fn species_row(&mut self, row: &Row, all: &[Row]) -> String {
        let list = |column: &str| format!("[{}]", row[column].replace(' ', ", "));
        let optional = |column: &str, value: String| {
            if row[column].is_empty() { "None".into() } else { format!("Some({value})") }
        };
        let (first, second) =
            row["types"].split_once(' ').unwrap_or((&row["types"], &row["types"]));
        let earlier = (!row["evolves_from"].is_empty()).then(|| id(all, &row["evolves_from"]));
        let fields = [
            ("number", row["number"].clone()),
            ("name", self.text(&row["name"])),
            ("spoken", self.text(&row["spoken"])),
            ("generation", row["generation"].clone()),
            ("class", format!("Class::{}", row["class"])),
            ("types", format!("[Element::{first}, Element::{second}]")),
            ("stats", list("stats")),
            ("abilities", self.text(&row["abilities"])),
            ("hidden_ability", self.text(&row["hidden_ability"])),
            ("evolves_from", format!("{earlier:?}")),
            ("go_stats", optional("go_stats", list("go_stats"))),
            ("is_go_only", (row["go_only"] == "yes").to_string()),
        ];
        format!(
            "SpeciesRow {{ {} }}",
            fields.map(|(field, value)| format!("{field}: {value}")).join(", ")
        )
    }

    fn moves(&mut self, moves: &[Row]) {
        let mut row_of = |row: &Row| {
            let name = self.text(&row["name"]);
            let [element, category, power, accuracy, pp] =
                ["type", "category", "power", "accuracy", "pp"].map(|key| &row[key]);
            let damage = match row["damage"].split_once(' ') {
                Some((kind, spared)) => format!("{kind} {{ spares: Some(Element::{spared}) }}"),
                None => row["damage"].replace("Knockout", "Knockout { spares: None }"),
            };
            format!(
                "MoveRow {{ name: {name}, element: Element::{element}, \
                 category: Category::{category}, power: {power}, accuracy: {accuracy}, \
                 pp: {pp}, damage: DamageRule::{damage} }}"
            )
        };
        let rows: Vec<String> = moves.iter().map(&mut row_of).collect();
        self.array("MOVES", "MoveRow", &rows);
        self.index("MOVE", names_of(moves));
    }

    /// One bit for each move, in the order of `MOVES`.
    fn learnsets(&mut self, learnsets: &[Row], moves: &[Row]) {
        let ids: HashMap<&str, usize> =
            moves.iter().enumerate().map(|(id, row)| (&*row["number"], id)).collect();
        let words = moves.len().div_ceil(64);
        let bits_of = |row: &Row| {
            let mut bits = vec![0u64; words];
            for id in row["move_numbers"].split_whitespace().map(|number| ids[number]) {
                bits[id / 64] |= 1 << (id % 64);
            }
            format!("{bits:?}")
        };
        self.array(
            "LEARNSETS",
            &format!("[u64; {words}]"),
            &learnsets.iter().map(bits_of).collect::<Vec<_>>(),
        );
    }

    fn chart(&mut self, chart: &[Row]) {
        let row_of = |row: &Row| {
            let factors =
                chart.iter().map(|defense| row[&defense["attack"]].parse::<f32>().unwrap());
            format!("{:?}", factors.collect::<Vec<_>>())
        };
        self.array("CHART", "[f32; Element::COUNT]", &chart.iter().map(row_of).collect::<Vec<_>>());
    }
}
