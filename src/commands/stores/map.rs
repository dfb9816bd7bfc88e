//! `map`.

use std::num::NonZeroUsize;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{success, value};

use super::arguments::{SIZE, exact, store_name};
use super::map_answers::{Layout, Load, Outcome, Put, Search};
use crate::commands::context::{CommandError, Context, RunResult, ScratchMap};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::store::{DEFAULT_SLOTS, Growing, Hashing, InsertError, Probing, Scheme};
use crate::syntax::combinators::{choice, keyword, option, set_once};
use crate::syntax::{Names, Parsed, Words};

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

struct Map {
    name: String,
    action: Action,
}

#[derive(Clone)]
enum Action {
    Draw,
    New(NonZeroUsize, Scheme),
    Put(String, String),
    Get(String),
    Count(String),
    Remove(String),
    Size,
    Clear,
}

#[derive(Clone, Copy)]
enum Verb {
    New,
    Put,
    Get,
    Count,
    Remove,
    Size,
    Clear,
}

impl Verb {
    const ALL: [Self; 7] =
        [Self::New, Self::Put, Self::Get, Self::Count, Self::Remove, Self::Size, Self::Clear];
    const NAMES: [&str; Self::ALL.len()] =
        ["new", "put", "get", "count", "remove", "size", "clear"];
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    (store_name, action).map(|(name, action)| Map { name, action }.into()).parse(input)
}

fn action(input: Words<'_>) -> Parsed<'_, Action> {
    if input.is_empty() {
        return Ok((input, Action::Draw));
    }
    let as_for_set = value(Verb::Put, keyword("insert"));
    let (rest, verb) =
        alt((as_for_set, choice("an action", "action", &Verb::NAMES, &Verb::ALL))).parse(input)?;
    let key = exact("a key");
    match verb {
        Verb::New => settings(rest),
        Verb::Put => {
            (key, exact("a value")).map(|(key, value)| Action::Put(key, value)).parse(rest)
        }
        Verb::Get => key.map(Action::Get).parse(rest),
        Verb::Count => key.map(Action::Count).parse(rest),
        Verb::Remove => key.map(Action::Remove).parse(rest),
        Verb::Size => success(Action::Size).parse(rest),
        Verb::Clear => success(Action::Clear).parse(rest),
    }
}

#[derive(Clone, Copy)]
enum Setting {
    Size,
    Hash,
    Probe,
    Grow,
}

impl Setting {
    const ALL: [Self; 4] = [Self::Size, Self::Hash, Self::Probe, Self::Grow];
    const NAMES: [&str; Self::ALL.len()] = ["size", "hash", "probe", "grow"];
}

/// The words after `new`, in any order.
fn settings(mut input: Words<'_>) -> Parsed<'_, Action> {
    let (mut size, mut hash, mut probe, mut grow) = (None, None, None, None);
    while !input.is_empty() {
        let span = input.first(1).span();
        let (rest, setting) = option(&Setting::NAMES, &Setting::ALL)(input)?;
        let (rest, kept) = match setting {
            Setting::Size => {
                SIZE.parser().map(|new| set_once(&mut size, new, "size", span)).parse(rest)
            }
            Setting::Hash => choice("a hash", "hash", &Hashing::NAMES, &Hashing::ALL)
                .map(|new| set_once(&mut hash, new, "hash", span))
                .parse(rest),
            Setting::Probe => choice("a probing", "probing", &Probing::NAMES, &Probing::ALL)
                .map(|new| set_once(&mut probe, new, "probing", span))
                .parse(rest),
            Setting::Grow => choice("a growth", "growth", &Growing::NAMES, &Growing::ALL)
                .map(|new| set_once(&mut grow, new, "growth", span))
                .parse(rest),
        }?;
        kept?;
        input = rest;
    }
    let scheme = Scheme {
        hash: hash.unwrap_or_default(),
        probe: probe.unwrap_or_default(),
        grow: grow.unwrap_or_default(),
    };
    Ok((input, Action::New(size.unwrap_or(DEFAULT_SLOTS), scheme)))
}

impl Command for Map {
    type Answer = Outcome;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<Outcome> {
        let (maps, name) = (&mut context.scratch.maps, self.name.as_str());
        let default = || ScratchMap::new(DEFAULT_SLOTS, Scheme::default());
        Ok(match self.action {
            Action::Draw => Outcome::Layout(Layout::of(maps.existing(name)?)),
            Action::New(size, scheme) => {
                let map = maps.existing_or(name, default)?;
                let dropped = std::mem::replace(map, ScratchMap::new(size, scheme)).len();
                Outcome::Made { load: Load::of(map), scheme, dropped }
            }
            Action::Put(key, value) => {
                Outcome::Put(put(maps.existing_or(name, default)?, key, value)?)
            }
            Action::Get(key) => Outcome::Got(Search::of(maps.existing(name)?, &key)),
            Action::Count(key) => Outcome::Count(maps.existing(name)?.get(key).is_some().into()),
            Action::Size => Outcome::Size(Load::of(maps.existing(name)?)),
            Action::Remove(key) => {
                let map = maps.existing(name)?;
                let capacity = map.capacity();
                let removed = map.remove(key).is_some().into();
                Outcome::Removed {
                    removed,
                    has_grown: map.capacity() > capacity,
                    load: Load::of(map),
                }
            }
            Action::Clear => {
                let map = maps.existing(name)?;
                let removed = map.len();
                map.clear();
                Outcome::Removed { removed, has_grown: false, load: Load::of(map) }
            }
        })
    }
}

fn put(map: &mut ScratchMap, key: String, value: String) -> Result<Put, CommandError> {
    if map.len() == MAX_KEYS && map.get(&key).is_none() {
        return Err(CommandError::new("a map holds at most 1,000 keys"));
    }
    let search = Search::of(map, &key);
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
