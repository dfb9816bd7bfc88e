//! The code that is being written: arrays, lists, indexes and the text that they refer to.

use std::fmt::Write;

use crate::fold::Folded;
use crate::table::Row;

#[derive(Default)]
pub struct Generated {
    code: String,
    text: String,
}

impl Generated {
    pub fn text(&mut self, text: &str) -> String {
        let start = self.text.len();
        self.text.push_str(text);
        format!("Text({start}, {})", self.text.len())
    }

    pub fn array(&mut self, name: &str, item_type: &str, items: &[String]) {
        let (len, items) = (items.len(), items.join(",\n"));
        writeln!(self.code, "pub(super) static {name}: [{item_type}; {len}] = [\n{items}];")
            .unwrap();
    }

    /// A column that holds lists, as `a/1,b/2`: all the items, and where each row's start.
    pub fn lists(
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

    /// The open-addressed table that `catalog::index` searches. It is at most a third full.
    pub fn index<'a>(&mut self, prefix: &str, names: impl Iterator<Item = (&'a str, usize)>) {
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

    pub fn finish(self) -> String {
        let Self { code, text } = self;
        format!("{code}static TEXT: &str = {text:?};\n")
    }
}
