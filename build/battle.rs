//! What damage depends on: bodies, the flags of moves, abilities and items, and their aliases.

use crate::generated::Generated;
use crate::table::{Row, id, listed_in, names_of, read_beside, read_table};

impl Generated {
    pub fn battle(&mut self) {
        let species = read_table("species.tsv");
        let moves = read_beside("battle_moves.tsv", &read_table("moves.tsv"));
        self.battle_species(&read_beside("battle_species.tsv", &species));
        self.battle_moves(&moves, &read_table("gimmick_moves.tsv"));
        self.abilities(&read_table("abilities.tsv"));
        self.items(&read_table("items.tsv"), &species);
        self.aliases(&read_table("aliases.tsv"));
    }

    fn aliases(&mut self, rows: &[Row]) {
        let names: Vec<String> = rows.iter().map(|row| self.text(&row["name"])).collect();
        self.array("ALIASED", "TextRange", &names);
        self.index("ALIAS", listed_in(rows, "aliases"));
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
        self.index("LOOK", listed_in(species, "looks"));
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
        self.array("GIMMICK_MOVES", "TextRange", &names);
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
}
