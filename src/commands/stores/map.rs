//! `map`.

use std::num::NonZeroUsize;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, eof, value};
use nom::multi::many0_count;
use nom::sequence::preceded;

use super::arguments::{SIZE, exact, named, store_name};
use super::map_answers::{KeySearch, Load, MapLayout, MapOutcome, Put};
use crate::commands::context::{CommandError, Context, RunResult, ScratchMap};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::store::{DEFAULT_SLOTS, Growing, Hashing, InsertError, Probing, Scheme};
use crate::syntax::combinators::{choice, keyword, once, otherwise};
use crate::syntax::{Names, Parsed, Unknown, Words};

const MAX_KEYS: usize = 1000;

pub(super) static SPEC: Spec = Spec {
    name: "map",
    forms: &[
        "NAME",
        "NAME new [size N] [hash H] [probe P] [grow G]",
        "NAME put KEY VALUE",
        "NAME get|count|remove KEY",
        "NAME size|clear",
    ],
    summary: "try a hash table",
    about: "A scratch lab table with exact keys, which is not saved. Alone, the name draws its \
            slots. H is `poly` (the lab's), `first-two` (3 * first byte + second byte) or `fnv` \
            (FNV-1a, 64 bits). P is `quadratic` or `linear`. G is `double`, `prime` (the next \
            prime after doubling) or `never`. A first `put` makes a map with 31 slots and the \
            first of each. Under a search's slots, `x` is a collision and `^` is where it ended. \
            `remove` leaves no tombstone: it places the other keys again. `undo` skips maps.",
    example: &["map m new size 7", "map m put ad fire", "map m put ba water", "map m"],
    placeholders: &[
        ("NAME", Argument::Free),
        ("H", Argument::OneOf(&Hashing::NAMES)),
        ("P", Argument::OneOf(&Probing::NAMES)),
        ("G", Argument::OneOf(&Growing::NAMES)),
    ],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct MapCommand {
    name: String,
    action: MapAction,
}

#[derive(Clone)]
enum MapAction {
    Draw,
    New(NonZeroUsize, Scheme),
    Put(String, String),
    Get(String),
    Count(String),
    Remove(String),
    Size,
    Clear,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    (store_name, action).map(|(name, action)| MapCommand { name, action }.into()).parse(input)
}

fn action(input: Words<'_>) -> Parsed<'_, MapAction> {
    const ACTIONS: [&str; 7] = ["new", "put", "get", "count", "remove", "size", "clear"];
    let key = || cut(exact("a key"));
    // `insert` is the word that `set` has for it.
    let put = preceded(alt((named("put"), keyword("insert"))), (key(), cut(exact("a value"))));
    alt((
        value(MapAction::Draw, eof),
        preceded(named("new"), settings),
        put.map(|(key, value)| MapAction::Put(key, value)),
        preceded(named("get"), key()).map(MapAction::Get),
        preceded(named("count"), key()).map(MapAction::Count),
        preceded(named("remove"), key()).map(MapAction::Remove),
        value(MapAction::Size, named("size")),
        value(MapAction::Clear, named("clear")),
        otherwise(|word| Unknown::among("action", word, ACTIONS)),
    ))
    .parse(input)
}

/// The words after `new`, in any order.
fn settings(input: Words<'_>) -> Parsed<'_, MapAction> {
    let (mut size, mut hash, mut probe, mut grow) = (None, None, None, None);
    let hashing = choice("a hash", "hash", &Hashing::NAMES, &Hashing::ALL);
    let probing = choice("a probing", "probing", &Probing::NAMES, &Probing::ALL);
    let growth = choice("a growth", "growth", &Growing::NAMES, &Growing::ALL);
    let (rest, _) = many0_count(alt((
        once(&mut size, "size", preceded(named("size"), SIZE.parser())),
        once(&mut hash, "hash", preceded(named("hash"), cut(hashing))),
        once(&mut probe, "probing", preceded(named("probe"), cut(probing))),
        once(&mut grow, "growth", preceded(named("grow"), cut(growth))),
        otherwise(|word| Unknown::option(word, ["size", "hash", "probe", "grow"])),
    )))
    .parse(input)?;
    let scheme = Scheme {
        hash: hash.unwrap_or_default(),
        probe: probe.unwrap_or_default(),
        grow: grow.unwrap_or_default(),
    };
    Ok((rest, MapAction::New(size.unwrap_or(DEFAULT_SLOTS), scheme)))
}

impl Command for MapCommand {
    type Answer = MapOutcome;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<MapOutcome> {
        let (maps, name) = (&mut context.scratch.maps, self.name.as_str());
        let default = || ScratchMap::new(DEFAULT_SLOTS, Scheme::default());
        Ok(match self.action {
            MapAction::Draw => MapOutcome::Layout(MapLayout::of(maps.existing(name)?)),
            MapAction::New(size, scheme) => {
                let map = maps.existing_or(name, default)?;
                let dropped = std::mem::replace(map, ScratchMap::new(size, scheme)).len();
                MapOutcome::Made { load: Load::of(map), scheme, dropped }
            }
            MapAction::Put(key, value) => {
                MapOutcome::Put(put(maps.existing_or(name, default)?, key, value)?)
            }
            MapAction::Get(key) => MapOutcome::Got(KeySearch::of(maps.existing(name)?, &key)),
            MapAction::Count(key) => {
                MapOutcome::Count(maps.existing(name)?.get(key).is_some().into())
            }
            MapAction::Size => MapOutcome::Size(Load::of(maps.existing(name)?)),
            MapAction::Remove(key) => {
                let map = maps.existing(name)?;
                let capacity = map.capacity();
                let removed = map.remove(key).is_some().into();
                MapOutcome::Removed {
                    removed,
                    has_grown: map.capacity() > capacity,
                    load: Load::of(map),
                }
            }
            MapAction::Clear => {
                let map = maps.existing(name)?;
                let removed = map.len();
                map.clear();
                MapOutcome::Removed { removed, has_grown: false, load: Load::of(map) }
            }
        })
    }
}

fn put(map: &mut ScratchMap, key: String, value: String) -> Result<Put, CommandError> {
    if map.len() == MAX_KEYS && map.get(&key).is_none() {
        return Err(CommandError::new("a map holds at most 1,000 keys"));
    }
    let search = KeySearch::of(map, &key);
    let insertion = map.insert(key, value).map_err(|no_room| {
        CommandError::new(no_room.to_string()).advising(match no_room {
            InsertError::Full { .. } => "remove a key, or make a map with `grow double`",
            InsertError::OutOfReach { .. } => {
                "quadratic probes skip some slots; linear ones reach all"
            }
        })
    })?;
    Ok(Put::new(search, insertion, map))
}
