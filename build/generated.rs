//! The code that is being written: arrays, lists, indexes and the text that they refer to.

use std::collections::HashSet;
use std::fmt::Write;

use crate::fold::Folded;
use crate::group::{self, Group, WIDTH};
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
        format!("TextRange({start}, {})", self.text.len())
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

    /// The table that `catalog::index` searches: groups of tags, and beside each tag the position
    /// of its key. There are so many groups that each key has room in its own.
    pub fn index<'a>(&mut self, prefix: &str, names: impl Iterator<Item = (&'a str, usize)>) {
        let keys: Vec<(Folded, usize)> = names.map(|(name, id)| (Folded::new(name), id)).collect();
        let distinct: HashSet<&Folded> = keys.iter().map(|(key, _)| key).collect();
        assert_eq!(distinct.len(), keys.len(), "two catalog names fold alike");

        let hashes: Vec<u64> = keys.iter().map(|(key, _)| key.fixed_hash()).collect();
        let groups = (0..16).find_map(|bits| grouped(&hashes, 1 << bits));
        let groups = groups.expect("the hash spreads the catalog's names");
        let (mut all_tags, mut all_positions) = (Vec::new(), Vec::new());
        for group in groups {
            let (mut tags, mut positions) = (Group::UNUSED.0, [0; WIDTH]);
            for (lane, position) in group.into_iter().enumerate() {
                tags[lane] = group::tag(hashes[position]);
                positions[lane] = position;
            }
            all_tags.push(format!("Group({tags:?})"));
            all_positions.push(format!("{positions:?}"));
        }
        self.array(&format!("{prefix}_TAGS"), "Group", &all_tags);
        self.array(&format!("{prefix}_POSITIONS"), "Positions", &all_positions);
        let keys: Vec<String> =
            keys.iter().map(|(key, id)| format!("({}, {id})", self.text(key.as_str()))).collect();
        self.array(&format!("{prefix}_KEYS"), "(TextRange, u16)", &keys);
    }

    pub fn finish(self) -> String {
        let Self { code, text } = self;
        format!("{code}static TEXT: &str = {text:?};\n")
    }
}

/// The positions of the hashes that fall in each of `count` groups, unless one would overflow.
fn grouped(hashes: &[u64], count: usize) -> Option<Vec<Vec<usize>>> {
    let mut groups = vec![Vec::new(); count];
    for (position, hash) in hashes.iter().enumerate() {
        groups[(hash >> 40) as usize % count].push(position);
    }
    groups.iter().all(|group| group.len() <= WIDTH).then_some(groups)
}
