//! The lab. `plain` never grows and prints sets with commas. `other` grows at the next access,
//! prints sets with spaces, and echoes nothing. `sections` reads the lab's other edition.

use std::cmp::Ordering;
use std::fmt::Write;

type Entry = (String, Vec<String>);

struct Table<'a> {
    variant: &'a str,
    slots: Vec<Option<Entry>>,
}

impl Table<'_> {
    /// The slot that has `key`, or would take it.
    fn slot_of(&self, key: &str) -> usize {
        let base = if self.variant == "hash" { 31 } else { 3 };
        let hash =
            key.bytes().fold(0_u64, |hash, it| hash.wrapping_mul(base).wrapping_add(it.into()));
        let hash = if self.variant == "overflow" { u64::from(hash as u32) } else { hash };
        let offset = |i: usize| match self.variant {
            "linear" => i,
            "cumulative" => (0..=i).map(|it| it * it).sum(),
            "overwrites" => 0,
            _ => i * i,
        };
        let fits = |&index: &usize| match (&self.slots[index], self.variant) {
            (None, _) | (_, "overwrites") => true,
            (_, "twice") => false,
            (Some((held, _)), _) => held == key,
        };
        let capacity = self.slots.len();
        (0..)
            .map(|i| ((hash % capacity as u64) as usize + offset(i)) % capacity)
            .find(fits)
            .unwrap()
    }

    fn len(&self) -> usize {
        self.slots.iter().flatten().count()
    }

    fn put(&mut self, key: &str, values: Vec<String>) {
        if self.len() * 4 > self.slots.len() * 3 && ["other", "no-rehash"].contains(&self.variant) {
            self.slots.resize(2 * self.slots.len(), None);
            if self.variant == "other" {
                for entry in
                    self.slots.iter_mut().filter_map(Option::take).rev().collect::<Vec<_>>()
                {
                    let index = self.slot_of(&entry.0);
                    self.slots[index] = Some(entry);
                }
            }
        }
        let index = self.slot_of(key);
        self.slots[index] = Some((key.to_owned(), values));
    }

    fn get(&self, key: &str) -> &[String] {
        match self.slots.iter().flatten().find(|(held, _)| held == key) {
            Some((_, values)) => values,
            None if self.variant == "unlisted" => std::process::exit(134),
            None => &[],
        }
    }
}

fn set_of(words: &[&str], variant: &str) -> Vec<String> {
    let mut items: Vec<String> = words.iter().map(|&word| word.to_owned()).collect();
    items.sort();
    if variant != "set-repeats" {
        items.dedup();
    }
    if variant == "set-order" {
        items.reverse();
    }
    items
}

fn battle(tables: &[Table<'_>; 4], [first, used, second, reply]: [&str; 4]) -> String {
    let [pokemon, moves, effective, ineffective] = tables;
    let effect = |used, target| {
        let (kind, target) = (&moves.get(used)[0], &pokemon.get(target)[0]);
        let is_weak = ineffective.get(kind).contains(target) && pokemon.variant != "no-resistance";
        effective.get(kind).contains(target).cmp(&is_weak)
    };
    let effects = [effect(used, second), effect(reply, first)];
    let mut text = String::new();
    if !["other", "sections"].contains(&pokemon.variant) {
        for ((name, used, target), effect) in
            [(first, used, second), (second, reply, first)].into_iter().zip(effects)
        {
            let words =
                ["ineffective", "effective", "super effective"][(effect as i8 + 1) as usize];
            writeln!(text, "  {name}'s {used} is {words} against {target}").unwrap();
        }
    }
    text + &match effects[0].cmp(&effects[1]) {
        Ordering::Equal if pokemon.variant != "no-tie" => "  It is a tie.\n".to_owned(),
        Ordering::Greater => format!("  {first} wins!\n"),
        _ => format!("  {second} wins!\n"),
    }
}

const KEYWORDS: [&str; 5] = ["Pokemon:", "Move:", "Effective:", "Ineffective:", "Battle:"];
const TITLES: [&str; 5] = ["Pokemon", "Moves", "Effectivities", "Ineffectivities", "Battles"];

/// A file in sections, as lines with keywords.
fn with_keywords(text: &str) -> String {
    let (mut keyword, mut lines) = (None, String::new());
    for line in text.lines().filter(|line| !line.is_empty()) {
        match TITLES.iter().position(|title| line.strip_suffix(':') == Some(title)) {
            Some(index) => keyword = Some(KEYWORDS[index]),
            None => lines.extend(keyword.map(|it| format!("{it} {}\n", line.replace(':', "")))),
        }
    }
    lines
}

pub fn run(variant: &str, input: &str, output: &str) {
    let input = std::fs::read_to_string(input).unwrap();
    let input = if variant == "sections" { with_keywords(&input) } else { input };
    let mut tables = [(); 4].map(|()| Table { variant, slots: vec![None; 31] });
    let (separator, mut text) = (if variant == "other" { " " } else { "," }, String::new());
    for line in input.lines() {
        if variant != "other" {
            writeln!(text, "{line}").unwrap();
        }
        let words: Vec<&str> = line.split(' ').collect();
        let index = |all: [&str; 5]| all.iter().position(|word| *word == words[0]);
        match (index(KEYWORDS), index(TITLES)) {
            (Some(4), _) => text += &battle(&tables, words[1..].try_into().unwrap()),
            (Some(table), _) => tables[table].put(words[1], set_of(&words[2..], "")),
            (_, Some(table)) => {
                let table = &tables[table];
                writeln!(text, "{line}: {}/{}", table.len(), table.slots.len()).unwrap();
                for (index, slot) in table.slots.iter().enumerate() {
                    text.extend(
                        slot.iter().map(|(key, it)| {
                            format!("  [{index}:{key}->{}]\n", it.join(separator))
                        }),
                    );
                }
            }
            _ => writeln!(text, "  [{}]", set_of(&words[1..], variant).join(separator)).unwrap(),
        }
    }
    if variant == "formula" {
        text = "[=1+1\x1b]\n".into();
    }
    std::fs::write(output, text).unwrap();
}
