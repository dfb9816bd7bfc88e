//! A team as it is written, in whichever notation, before any name is looked up.

use crate::game::rules::damage::Stat;

/// The sets under one header, or all those of a paste that has none.
#[derive(Default)]
pub(super) struct PasteSection<'a> {
    /// The line of its header.
    pub(super) line: usize,
    pub(super) format: &'a str,
    pub(super) name: &'a str,
    pub(super) sets: Vec<WrittenSet>,
}

pub(super) struct WrittenSet {
    pub(super) line: usize,
    /// Empty if it has none.
    pub(super) nickname: String,
    pub(super) species: String,
    /// `M`, `F` or empty.
    pub(super) gender: String,
    pub(super) details: Vec<SetDetail>,
}

/// One fact of a set, with its value as the text notation writes it.
pub(super) struct SetDetail {
    pub(super) line: usize,
    pub(super) key: Key,
    pub(super) value: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Key {
    Item,
    Ability,
    Level,
    Evs,
    Ivs,
    Nature,
    TeraType,
    HiddenPower,
    Move,
    /// What has no bearing on a battle of Scarlet and Violet.
    Idle,
}

pub(super) struct PasteLineError {
    pub(super) number: usize,
    pub(super) cause: String,
}

impl WrittenSet {
    /// Where the species is empty, the name is the species, as Showdown has it.
    pub(super) fn new(line: usize, name: &str, species: &str, gender: &str) -> Self {
        let (nickname, species) = if species.is_empty() { ("", name) } else { (name, species) };
        let nickname = if nickname == species { "" } else { nickname };
        let [nickname, species, gender] = [nickname, species, gender].map(str::to_owned);
        Self { line, nickname, species, gender, details: Vec::new() }
    }

    /// Adds a detail on the set's own line, unless its value is empty.
    pub(super) fn add(&mut self, key: Key, value: &str) {
        if !value.is_empty() {
            self.details.push(SetDetail { line: self.line, key, value: value.to_owned() });
        }
    }

    /// Adds EVs or IVs from a number for each stat in order. An empty one is left out.
    pub(super) fn add_spread(&mut self, key: Key, numbers: &[impl AsRef<str>]) {
        let given = numbers.iter().map(AsRef::as_ref).zip(Stat::LABELS);
        let parts: Vec<String> = given
            .filter(|(number, _)| !number.is_empty())
            .map(|(number, stat)| format!("{number} {stat}"))
            .collect();
        self.add(key, &parts.join(" / "));
    }

    /// The first detail that gives `key`.
    pub(super) fn detail(&self, key: Key) -> Option<&SetDetail> {
        self.details.iter().find(|detail| detail.key == key)
    }

    pub(super) fn value(&self, key: Key) -> Option<&str> {
        self.detail(key).map(|detail| detail.value.as_str())
    }
}
