//! Turns the tables in `src/catalog/data` into static arrays, so that nothing is parsed at start.
//!
//! The arrays refer to text by offset. Pointers would each need relocating when the program loads.

#[allow(dead_code)]
#[path = "src/pokemon/fold.rs"]
mod fold;

use std::collections::HashMap;
use std::fmt::Write;
use std::{env, fs, path::Path};

use fold::Folded;

const DATA: &str = "src/catalog/data";

type Row = HashMap<String, String>;

fn read_table(file: &str) -> Vec<Row> {
    let text =
        fs::read_to_string(Path::new(DATA).join(file)).expect("the data tables are in the package");
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().expect("a table has a header").collect();
    lines.map(|cells| header.iter().cloned().zip(cells).collect()).collect()
}

fn id(rows: &[Row], name: &str) -> usize {
    rows.iter().position(|row| row["name"] == name).expect("a listed name has a row")
}

fn names_of(rows: &[Row]) -> impl Iterator<Item = (&str, usize)> {
    rows.iter().enumerate().map(|(id, row)| (&*row["name"], id))
}

#[derive(Default)]
struct Generated {
    code: String,
    text: String,
}

impl Generated {
    fn text(&mut self, text: &str) -> String {
        let start = self.text.len();
        self.text.push_str(text);
        format!("Text({start}, {})", self.text.len())
    }

    fn array(&mut self, name: &str, item_type: &str, items: &[String]) {
        let (len, items) = (items.len(), items.join(",\n"));
        writeln!(self.code, "pub(super) static {name}: [{item_type}; {len}] = [\n{items}];")
            .unwrap();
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
        let rate = |column: &str| {
            let value: f64 =
                row[column].trim_start_matches('~').parse().expect("a rate is a number");
            format!("Rate {{ value: {value:?}, estimated: {} }}", row[column].starts_with('~'))
        };
        let (first, second) =
            row["types"].split_once(' ').unwrap_or((&row["types"], &row["types"]));
        let earlier = all.iter().position(|other| other["name"] == row["evolves_from"]);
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
            ("catch_rate", rate("catch_rate")),
            ("flee_rate", rate("flee_rate")),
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
                 pp: {pp}, damage: Damage::{damage} }}"
            )
        };
        let rows: Vec<String> = moves.iter().map(&mut row_of).collect();
        self.array("MOVES", "MoveRow", &rows);
        self.index("MOVE", names_of(moves));
    }

    fn battle_species(&mut self, species: &[Row]) {
        let row_of = |row: &Row| {
            let genders = ["M", "F"].map(|gender| ["", gender].contains(&&*row["gender"]));
            format!(
                "BodyRow {{ weight: {}, genders: {genders:?}, can_evolve: {} }}",
                row["weight"],
                row["can_evolve"] == "yes"
            )
        };
        self.array("BODIES", "BodyRow", &species.iter().map(row_of).collect::<Vec<_>>());
        let looks = species
            .iter()
            .enumerate()
            .flat_map(|(id, row)| row["looks"].split_terminator(',').map(move |name| (name, id)));
        self.index("LOOK", looks);
    }

    fn battle_moves(&mut self, moves: &[Row], gimmicks: &[Row]) {
        let row_of = |row: &Row| {
            let bits = row["flags"].split_whitespace().map(|it| format!("1 << Flag::{it} as u8"));
            let flags = bits.reduce(|all, bit| format!("{all} | {bit}")).unwrap_or("0".into());
            let [hits, user, target] =
                ["hits", "user_stages", "target_stages"].map(|key| row[key].replace(' ', ", "));
            format!(
                "MoveFactsRow {{ flags: {flags}, hits: [{hits}], user_stages: [{user}], \
                 target_stages: [{target}] }}"
            )
        };
        self.array("MOVE_FACTS", "MoveFactsRow", &moves.iter().map(row_of).collect::<Vec<_>>());
        let names: Vec<String> = gimmicks.iter().map(|row| self.text(&row["name"])).collect();
        self.array("GIMMICK_MOVES", "Text", &names);
    }

    fn abilities(&mut self, abilities: &[Row]) {
        let mut row_of = |row: &Row| {
            let name = self.text(&row["name"]);
            let [breakable, fixed] = ["breakable", "fixed"].map(|key| row[key] == "yes");
            format!("AbilityRow {{ name: {name}, is_breakable: {breakable}, is_fixed: {fixed} }}")
        };
        let rows: Vec<String> = abilities.iter().map(&mut row_of).collect();
        self.array("ABILITIES", "AbilityRow", &rows);
        self.index("ABILITY", names_of(abilities));
    }

    fn items(&mut self, items: &[Row], species: &[Row]) {
        let mut row_of = |row: &Row| {
            let (name, fling) = (self.text(&row["name"]), &row["fling_power"]);
            let [current, berry] = ["current", "berry"].map(|key| row[key] == "yes");
            format!(
                "ItemRow {{ name: {name}, is_current: {current}, is_berry: {berry}, \
                 fling_power: {fling} }}"
            )
        };
        let rows: Vec<String> = items.iter().map(&mut row_of).collect();
        self.array("ITEMS", "ItemRow", &rows);
        self.index("ITEM", names_of(items));
        self.lists("ITEM_FORMS", "u16", items, "forms", |form| id(species, form[0]).to_string());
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

    fn go_moves(&mut self, moves: &[Row]) {
        let mut row_of = |row: &Row| {
            let [name, family] = ["name", "family"].map(|key| self.text(&row[key]));
            let [element, power, energy, turns] =
                ["type", "power", "energy", "turns"].map(|key| &row[key]);
            let is_fast = row["kind"] == "fast";
            format!(
                "GoMoveRow {{ name: {name}, family: {family}, element: Element::{element}, \
                 is_fast: {is_fast}, power: {power}, energy: {energy}, turns: {turns} }}"
            )
        };
        let rows: Vec<String> = moves.iter().map(&mut row_of).collect();
        self.array("GO_MOVES", "GoMoveRow", &rows);
        self.index("GO_MOVE", names_of(moves));
    }

    fn go_species(&mut self, species: &[Row], moves: &[Row]) {
        let families: Vec<String> = species.iter().map(|row| row["family"].clone()).collect();
        self.array("GO_FAMILIES", "u16", &families);
        self.lists("GO_POOLS", "(u16, Source)", species, "moves", |item| {
            format!("({}, Source::{})", id(moves, item[0]), item[1])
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

    /// A column that holds lists, as `a/1,b/2`: all the items, and where each row's start.
    fn lists(
        &mut self,
        name: &str,
        item_type: &str,
        rows: &[Row],
        column: &str,
        code_of: impl Fn(&[&str]) -> String,
    ) {
        let (mut items, mut starts) = (Vec::new(), vec![0]);
        for row in rows {
            let listed = row[column].split(',').filter(|item| !item.is_empty());
            items.extend(listed.map(|item| code_of(&item.split('/').collect::<Vec<_>>())));
            starts.push(items.len());
        }
        self.array(name, item_type, &items);
        let starts: Vec<String> = starts.iter().map(usize::to_string).collect();
        self.array(&format!("{name}_STARTS"), "u16", &starts);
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
            row["types"].split(' ').map(move |it| format!("(Weather::{weather}, Element::{it})"))
        });
        self.array("WEATHER_BOOSTS", "(Weather, Element)", &pairs.collect::<Vec<_>>());
    }

    /// The open-addressed table that `catalog::index` searches. It is at most a third full.
    fn index<'a>(&mut self, prefix: &str, names: impl Iterator<Item = (&'a str, usize)>) {
        let names: Vec<(Folded, usize)> = names.map(|(name, id)| (Folded::new(name), id)).collect();
        let mut slots = vec![None; (names.len() * 3).next_power_of_two()];
        for (position, (key, _)) in names.iter().enumerate() {
            let hash = key.fixed_hash();
            let mut slot = (hash >> 48) as usize % slots.len();
            while let Some((_, other)) = slots[slot] {
                assert_ne!(&names[usize::from(other)].0, key, "two catalog names fold alike");
                slot = (slot + 1) % slots.len();
            }
            slots[slot] = Some(((hash >> 32) as u16, u16::try_from(position).unwrap()));
        }
        let slots = slots
            .iter()
            .map(|slot| slot.map_or("Slot::FREE".into(), |slot| format!("Slot{slot:?}")));
        self.array(&format!("{prefix}_SLOTS"), "Slot", &slots.collect::<Vec<_>>());
        let keys: Vec<String> =
            names.iter().map(|(key, id)| format!("({}, {id})", self.text(key.as_str()))).collect();
        self.array(&format!("{prefix}_KEYS"), "(Text, u16)", &keys);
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

fn main() {
    println!("cargo::rerun-if-changed={DATA}");
    let moves = read_table("moves.tsv");
    let mut generated = Generated::default();
    let species = read_table("species.tsv");
    generated.species(&species);
    generated.moves(&moves);
    generated.learnsets(&read_table("learnsets.tsv"), &moves);
    generated.chart(&read_table("chart.tsv"));
    generated.battle_species(&read_table("battle_species.tsv"));
    generated.battle_moves(&read_table("battle_moves.tsv"), &read_table("gimmick_moves.tsv"));
    generated.abilities(&read_table("abilities.tsv"));
    generated.items(&read_table("items.tsv"), &species);
    let go_moves = read_table("go_moves.tsv");
    generated.go_moves(&go_moves);
    generated.go_species(&read_table("go_species.tsv"), &go_moves);
    generated.go_power_ups(&read_table("go_power_ups.tsv"));
    generated.go_weather(&read_table("go_weather.tsv"));
    let multipliers: Vec<String> =
        read_table("cpm.tsv").iter().map(|row| row["multiplier"].clone()).collect();
    generated.array("CP_MULTIPLIERS", "f64", &multipliers);

    let Generated { code, text } = generated;
    let out = Path::new(&env::var_os("OUT_DIR").unwrap()).join("catalog.rs");
    fs::write(out, format!("{code}static TEXT: &str = {text:?};\n")).unwrap();
}
