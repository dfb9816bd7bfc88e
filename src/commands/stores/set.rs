//! `set`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{success, value};
use nom::multi::many1;
use serde_json::{Value, json};

use super::arguments::{exact, store_name};
use crate::answer::{Answer, Canvas};
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::store::OrderedSet;
use crate::syntax::combinators::{choice, keyword};
use crate::syntax::{Names, Parsed, Words};

const MAX_ITEMS: usize = 10_000;

pub(super) static SPEC: Spec = Spec {
    name: "set",
    forms: &["NAME", "NAME insert ITEM...", "NAME count|remove ITEM", "NAME size|clear"],
    summary: "try an ordered set",
    about: "A scratch set of exact words in byte order, so `Z` is before `a` and `10` before `9`. \
            `insert` or `clear` makes it, and neither saving nor `undo` touches it. Alone, the \
            name lists the items, and quotes any with a comma or a quote as CSV does.",
    example: &["set s insert grass wood forest apple apple grass", "set s"],
    placeholders: &[("NAME", Argument::Free)],
    parse,
    ..Spec::BLANK
};

struct Set {
    name: String,
    action: Action,
}

#[derive(Clone)]
enum Action {
    List,
    Insert(Vec<String>),
    Count(String),
    Remove(String),
    Size,
    Clear,
}

#[derive(Clone, Copy)]
enum Verb {
    Insert,
    Count,
    Remove,
    Size,
    Clear,
}

impl Verb {
    const ALL: [Self; 5] = [Self::Insert, Self::Count, Self::Remove, Self::Size, Self::Clear];
    const NAMES: [&str; Self::ALL.len()] = ["insert", "count", "remove", "size", "clear"];
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    (store_name, action).map(|(name, action)| Set { name, action }.into()).parse(input)
}

fn action(input: Words<'_>) -> Parsed<'_, Action> {
    if input.is_empty() {
        return Ok((input, Action::List));
    }
    let as_for_map = value(Verb::Insert, keyword("put"));
    let (rest, verb) =
        alt((as_for_map, choice("an action", "action", &Verb::NAMES, &Verb::ALL))).parse(input)?;
    match verb {
        Verb::Insert => many1(exact("an item")).map(Action::Insert).parse(rest),
        Verb::Count => exact("an item").map(Action::Count).parse(rest),
        Verb::Remove => exact("an item").map(Action::Remove).parse(rest),
        Verb::Size => success(Action::Size).parse(rest),
        Verb::Clear => success(Action::Clear).parse(rest),
    }
}

impl Command for Set {
    type Answer = Outcome;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<Outcome> {
        let (sets, name) = (&mut context.scratch.sets, self.name.as_str());
        Ok(match self.action {
            Action::List => Outcome::Items(sets.existing(name)?.clone()),
            Action::Count(item) => Outcome::Count(sets.existing(name)?.count(&item)),
            Action::Size => Outcome::Size(sets.existing(name)?.len()),
            Action::Insert(items) => {
                let (given, held) = (items.len(), sets.get(name));
                let is_new = |item: &String| held.is_none_or(|set| set.count(item) == 0);
                let new: OrderedSet<String> = items.into_iter().filter(is_new).collect();
                let size = held.map_or(0, OrderedSet::len) + new.len();
                if size > MAX_ITEMS {
                    return Err(CommandError::new("a set holds at most 10,000 items").into());
                }
                let set = sets.existing_or(name, OrderedSet::new)?;
                for item in new.iter() {
                    set.insert(item.clone());
                }
                Outcome::Inserted { inserted: new.len(), given, size }
            }
            Action::Remove(item) => {
                let set = sets.existing(name)?;
                Outcome::Removed { removed: set.remove(&item).into(), size: set.len() }
            }
            Action::Clear => {
                let removed = std::mem::take(sets.existing_or(name, OrderedSet::new)?).len();
                Outcome::Removed { removed, size: 0 }
            }
        })
    }
}

enum Outcome {
    Items(OrderedSet<String>),
    Inserted { inserted: usize, given: usize, size: usize },
    Removed { removed: usize, size: usize },
    Count(usize),
    Size(usize),
}

/// `item` as it stands between commas, which is as in CSV.
fn in_list(item: &str) -> String {
    if item.contains([',', '"']) {
        format!("\"{}\"", item.replace('"', "\"\""))
    } else {
        item.to_owned()
    }
}

impl Answer for Outcome {
    fn text(&self, canvas: &mut Canvas<'_>) {
        match self {
            Self::Items(items) => {
                canvas.text(&items.iter().map(|it| in_list(it)).collect::<Vec<_>>().join(","))
            }
            Self::Inserted { inserted, given, size } => {
                canvas.show(format_args!("Inserted {inserted} of {given}; the set holds {size}."))
            }
            Self::Removed { removed, size } => {
                canvas.show(format_args!("Removed {removed}; the set holds {size}."))
            }
            Self::Count(number) | Self::Size(number) => canvas.number(*number),
        }
        .end_line();
    }

    fn json(&self) -> Value {
        match self {
            Self::Items(items) => json!({ "items": items.iter().collect::<Vec<_>>() }),
            Self::Inserted { inserted, size, .. } => json!({ "inserted": inserted, "size": size }),
            Self::Removed { removed, size } => json!({ "removed": removed, "size": size }),
            Self::Count(count) => json!({ "count": count }),
            Self::Size(size) => json!({ "size": size }),
        }
    }
}
