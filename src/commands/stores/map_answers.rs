//! What `map` answers with.

use std::fmt;

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Cell, Column, Strip, Style, list, merged};
use crate::commands::context::ScratchMap;
use crate::store::{Growth, GrowthCause, Insertion, ProbeCounts, Probing, Scheme};

/// A search draws its table only up to this many slots, which take two lines.
const MAX_SLOTS_DRAWN: usize = 140;

pub(super) enum MapOutcome {
    Made { load: Load, scheme: Scheme, dropped: usize },
    Layout(MapLayout),
    Put(Put),
    Got(KeySearch),
    Removed { removed: usize, has_grown: bool, load: Load },
    Count(usize),
    Size(Load),
}

impl Answer for MapOutcome {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Made { load, scheme, dropped } => {
                let replacing = if *dropped > 0 { ", in place of the old one" } else { "" };
                let (slots, scheme) = (load.capacity, in_words(*scheme));
                say(canvas, format_args!("Made a map of size {slots}{replacing}: {scheme}."));
            }
            Self::Layout(layout) => layout.draw(canvas),
            Self::Put(put) => put.draw(canvas),
            Self::Got(search) => {
                search.draw(canvas);
                match search.found() {
                    Some((_, value)) => say(canvas, format_args!("{} -> {value}", search.key)),
                    None => say(canvas, format_args!("No {} in the map.", search.key)),
                }
            }
            Self::Removed { removed, has_grown, load } => {
                if *has_grown {
                    let news = "Placed again, a key's probes reach no free slot: the table grows.";
                    canvas.paragraph(Style::Warning, news);
                }
                say(canvas, format_args!("Removed {removed}; the map holds {load}."))
            }
            Self::Count(count) => canvas.number(*count).end_line(),
            Self::Size(load) => canvas.number(load.len).end_line(),
        }
    }

    fn json(&self) -> Value {
        match self {
            Self::Made { load, .. } | Self::Size(load) => load.json(),
            Self::Layout(MapLayout { load, entries, .. }) => {
                merged(load.json(), json!({ "slots": list(entries, MapEntry::json) }))
            }
            Self::Put(Put { search, insertion, load, .. }) => {
                let placed = json!({
                    "slot": insertion.slot,
                    "probes": search.probes_json(),
                    "grew": !insertion.growths.is_empty(),
                });
                merged(placed, load.json())
            }
            Self::Got(search) => {
                let (slot, value) = search.found().unzip();
                json!({ "value": value, "slot": slot, "probes": search.probes_json() })
            }
            Self::Removed { removed, load, .. } => {
                merged(json!({ "removed": removed }), load.json())
            }
            Self::Count(count) => json!({ "count": count }),
        }
    }
}

fn say(canvas: &mut Canvas<'_>, sentence: fmt::Arguments<'_>) {
    canvas.paragraph(Style::Plain, &sentence.to_string());
}

fn in_words(Scheme { hash, probe, grow }: Scheme) -> String {
    format!("hash {}, probe {}, grow {}", hash.name(), probe.name(), grow.name())
}

fn small_strip(map: &ScratchMap, path: &[usize], goal: Option<usize>) -> Option<Strip> {
    (map.capacity() <= MAX_SLOTS_DRAWN).then(|| Strip::of(map, path, goal))
}

#[derive(Clone, Copy)]
pub(super) struct Load {
    len: usize,
    capacity: usize,
}

impl Load {
    pub(super) fn of(map: &ScratchMap) -> Self {
        Self { len: map.len(), capacity: map.capacity() }
    }

    fn json(self) -> Value {
        json!({ "size": self.len, "capacity": self.capacity })
    }
}

impl fmt::Display for Load {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{} ({}% full)", self.len, self.capacity, self.len * 100 / self.capacity)
    }
}

/// The look-up of one key.
pub(super) struct KeySearch {
    key: String,
    hash: u64,
    home: usize,
    capacity: usize,
    probing: Probing,
    /// Each slot that it visits, with the key and value there.
    probes: Vec<(usize, Option<(String, String)>)>,
    strip: Option<Strip>,
}

impl KeySearch {
    pub(super) fn of(map: &ScratchMap, key: &str) -> Self {
        let path = map.probes(key);
        let goal = map.search(key.as_bytes());
        let held = |slot| map.slot(slot).map(|(key, value)| (key.clone(), value.clone()));
        Self {
            key: key.to_owned(),
            hash: map.scheme().hash.of(key.as_bytes()),
            home: map.home(key),
            capacity: map.capacity(),
            probing: map.scheme().probe,
            probes: path.iter().map(|&slot| (slot, held(slot))).collect(),
            strip: small_strip(map, &path, goal),
        }
    }

    /// The key's slot and value.
    fn found(&self) -> Option<(usize, &str)> {
        let (slot, held) = self.probes.last()?;
        held.as_ref().filter(|(key, _)| *key == self.key).map(|(_, value)| (*slot, value.as_str()))
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self { key, hash, home, capacity, .. } = self;
        say(canvas, format_args!("hash of {key}: {hash}, and {hash} % {capacity} = {home}"));
        for (probe, (slot, held)) in self.probes.iter().enumerate() {
            let step = match self.probing {
                _ if probe == 0 => format!("slot {slot}"),
                Probing::Linear => format!("({home} + {probe}) % {capacity} = slot {slot}"),
                Probing::Quadratic => {
                    format!("({home} + {probe} * {probe}) % {capacity} = slot {slot}")
                }
            };
            let result = match held {
                None => (Style::Good, "free".to_owned()),
                Some((held, _)) if held == key => (Style::Good, "found".to_owned()),
                Some((held, _)) => (Style::Bad, format!("collides with {held}")),
            };
            canvas.spaces(2).flow(
                2,
                [(Style::Plain, format!("probe {probe}: {step}")), result],
                ",",
            );
        }
        if let Some(strip) = &self.strip {
            canvas.strip(strip);
        }
    }

    fn probes_json(&self) -> Value {
        list(&self.probes, |(slot, held)| {
            let (key, value) = held.as_ref().map(|(key, value)| (key, value)).unzip();
            json!({ "slot": slot, "key": key, "value": value })
        })
    }
}

pub(super) struct Put {
    search: KeySearch,
    insertion: Insertion<String>,
    load: Load,
    /// The table after it has grown.
    grown: Option<Strip>,
}

impl Put {
    pub(super) fn new(search: KeySearch, insertion: Insertion<String>, map: &ScratchMap) -> Self {
        let slot = insertion.slot;
        let grown = insertion.growths.first().and_then(|_| small_strip(map, &[slot], Some(slot)));
        Self { search, insertion, load: Load::of(map), grown }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        let Self { search, insertion: Insertion { growths, slot, replaced, .. }, load, grown } =
            self;
        search.draw(canvas);
        for Growth { from, to, cause } in growths {
            let why = match cause {
                GrowthCause::Load => format!("{}/{from} is over 75% full", load.len),
                GrowthCause::NoFreeProbe => "A key's probes reach no free slot".to_owned(),
            };
            let news = format!("{why}: the table grows to {to} slots and places each key again.");
            canvas.paragraph(Style::Warning, &news);
        }
        if let Some(strip) = grown {
            canvas.strip(strip);
        }
        let key = &search.key;
        match replaced {
            Some(old) => {
                say(canvas, format_args!("Replaced {key}'s value, {old}, in slot {slot}."))
            }
            None => say(canvas, format_args!("Put {key} in slot {slot}; the map holds {load}.")),
        }
    }
}

/// A whole map.
pub(super) struct MapLayout {
    load: Load,
    scheme: Scheme,
    strip: Strip,
    entries: Vec<MapEntry>,
}

struct MapEntry {
    slot: usize,
    key: String,
    value: String,
    home: usize,
    probes: usize,
}

impl MapEntry {
    fn json(&self) -> Value {
        json!({ "slot": self.slot, "key": self.key, "value": self.value, "home": self.home })
    }
}

impl MapLayout {
    pub(super) fn of(map: &ScratchMap) -> Self {
        let entry = |(slot, key, value): (usize, &String, &String)| MapEntry {
            slot,
            key: key.clone(),
            value: value.clone(),
            home: map.home(key),
            probes: map.probes(key).len(),
        };
        let entries = map.iter().map(entry).collect();
        Self {
            load: Load::of(map),
            scheme: map.scheme(),
            strip: Strip::of(map, &[], None),
            entries,
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>) {
        say(canvas, format_args!("{}: {}", self.load, in_words(self.scheme)));
        canvas.strip(&self.strip);
        if self.entries.is_empty() {
            return;
        }
        canvas.spaces(2).flow(2, Strip::LEGEND.map(|item| (Style::Aside, item)), ",");
        let columns = [
            Column::number("Slot"),
            Column::text("Key"),
            Column::text("Value"),
            Column::number("Home"),
            Column::number("Probes"),
        ];
        let row = |entry: &MapEntry| {
            let style = if entry.home == entry.slot { Style::Plain } else { Style::Warning };
            vec![
                Cell::plain(entry.slot),
                Cell::styled(Style::Name, &entry.key),
                Cell::plain(&entry.value),
                Cell::styled(style, entry.home),
                Cell::styled(style, entry.probes),
            ]
        };
        canvas.table(&columns, self.entries.iter().map(row));
        let counts: ProbeCounts = self.entries.iter().map(|entry| entry.probes).collect();
        let (mean, longest) = (counts.mean(), counts.longest());
        let run = self.strip.longest_cluster();
        say(
            canvas,
            format_args!("Probes: mean {mean:.2}, longest {longest}. Longest cluster: {run}."),
        );
    }
}
