//! Pokémon GO's moves, evolutions, catch rates, costs and weather.

use crate::generated::Generated;
use crate::table::{Row, id, names_of, read_beside, read_table};

impl Generated {
    pub fn go(&mut self) {
        let go_moves = read_table("go_moves.tsv");
        self.go_moves(&go_moves);
        let species = read_table("species.tsv");
        self.go_species(&read_beside("go_species.tsv", &species), &go_moves);
        self.go_rates(&read_beside("go_rates.tsv", &species));
        self.go_power_ups(&read_table("go_power_ups.tsv"));
        self.go_weather(&read_table("go_weather.tsv"));
        let multipliers: Vec<String> =
            read_table("cpm.tsv").iter().map(|row| row["multiplier"].clone()).collect();
        self.array("CP_MULTIPLIERS", "f64", &multipliers);
    }

    fn go_moves(&mut self, moves: &[Row]) {
        let mut row_of = |row: &Row| {
            let [name, family] = ["name", "family"].map(|key| self.text(&row[key]));
            let [element, power, energy, turns] =
                ["type", "power", "energy", "turns"].map(|key| &row[key]);
            let is_fast = row["kind"] == "fast";
            let trainer = match row["trainer"].split(' ').collect::<Vec<_>>()[..] {
                [power, energy, turns, own_attack, own_defense, attack, defense] => format!(
                    "Some(TrainerFigures {{ power: {power}, energy: {energy}, turns: {turns}, \
                     stages: [[{own_attack}, {own_defense}], [{attack}, {defense}]] }})"
                ),
                _ => "None".into(),
            };
            format!(
                "GoMoveRow {{ name: {name}, family: {family}, element: Element::{element}, \
                 is_fast: {is_fast}, power: {power}, energy: {energy}, turns: {turns}, \
                 trainer: {trainer} }}"
            )
        };
        let rows: Vec<String> = moves.iter().map(&mut row_of).collect();
        self.array("GO_MOVES", "GoMoveRow", &rows);
        self.index("GO_MOVE", names_of(moves));
    }

    fn go_species(&mut self, species: &[Row], moves: &[Row]) {
        let families: Vec<String> = species.iter().map(|row| row["family"].clone()).collect();
        self.array("GO_FAMILIES", "u16", &families);
        let has_looks = |row: &Row| (row["looks"] == "several").to_string();
        self.array("GO_HAS_LOOKS", "bool", &species.iter().map(has_looks).collect::<Vec<_>>());
        self.lists("GO_POOLS", "(u16, MoveSource)", species, "moves", |item| {
            format!("({}, MoveSource::{})", id(moves, item[0]), item[1])
        });
        self.lists("GO_MEGAS", "u16", species, "megas", |item| id(species, item[0]).to_string());
        self.lists("GO_BRANCHES", "BranchRow", species, "evolutions", |item| {
            let (into, candy, purified) = (id(species, item[0]), item[1], item[2]);
            let needs = if item[3].is_empty() {
                "None".into()
            } else {
                format!("Some(Gender::{})", item[3])
            };
            format!(
                "BranchRow {{ into: {into}, candy: {candy}, purified_candy: {purified}, \
                 needs: {needs} }}"
            )
        });
    }

    fn go_rates(&mut self, species: &[Row]) {
        let number = |text: &str| text.parse::<f64>().expect("a rate is a number");
        let rate = |row: &Row, kind: &str| {
            let [value, source, range] =
                ["rate", "source", "range"].map(|column| &*row[&format!("{kind}_{column}")]);
            // A known rate has a range in the table only so that the method can be tested.
            let (min, max) = match source {
                "Estimated" => range.split_once(' ').expect("a range has two ends"),
                _ => (value, value),
            };
            let [value, min, max] = [value, min, max].map(number);
            format!(
                "Rate {{ value: {value:?}, min: {min:?}, max: {max:?}, \
                 source: RateSource::{source} }}"
            )
        };
        let row_of = |row: &Row| {
            let shadow = Some(&*row["shadow_catch_rate"]).filter(|it| !it.is_empty()).map(number);
            let weight = (number(&row["spawn_weight"]) * 1e6).round();
            format!(
                "RatesRow {{ catch: {}, flee: {}, shadow_catch: {shadow:?}, \
                 spawn_weight: {weight} }}",
                rate(row, "catch"),
                rate(row, "flee")
            )
        };
        self.array("GO_RATES", "RatesRow", &species.iter().map(row_of).collect::<Vec<_>>());
    }

    fn go_power_ups(&mut self, levels: &[Row]) {
        for (name, prefix) in [("POWER_UPS", ""), ("ETERNATUS_POWER_UPS", "eternatus_")] {
            let row_of = |row: &Row| {
                let [candy, xl] = ["candy", "xl"].map(|key| &row[&format!("{prefix}{key}")]);
                format!("PowerUp {{ dust: {}, candy: {candy}, xl: {xl} }}", row["dust"])
            };
            self.array(name, "PowerUp", &levels.iter().map(row_of).collect::<Vec<_>>());
        }
    }

    /// Each type is boosted by one weather.
    fn go_weather(&mut self, weathers: &[Row]) {
        let pairs = weathers.iter().flat_map(|row| {
            let weather = &row["weather"];
            row["types"].split(' ').map(move |it| format!("(GoWeather::{weather}, Element::{it})"))
        });
        self.array("WEATHER_BOOSTS", "(GoWeather, Element)", &pairs.collect::<Vec<_>>());
    }
}
