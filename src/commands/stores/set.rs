//! `set`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, eof, value};
use nom::multi::many1;
use nom::sequence::preceded;
use serde_json::{Value, json};

use super::arguments::{exact, named, store_name};
use crate::answer::{Answer, Canvas};
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::store::OrderedSet;
use crate::syntax::combinators::{keyword, otherwise};
use crate::syntax::{Names, Parsed, Unknown, Words};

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

#[derive(Clone)]
struct SetCommand {
    name: String,
    action: SetAction,
}

#[derive(Clone)]
enum SetAction {
    List,
    Insert(Vec<String>),
    Count(String),
    Remove(String),
    Size,
    Clear,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    (store_name, action).map(|(name, action)| SetCommand { name, action }.into()).parse(input)
}

fn action(input: Words<'_>) -> Parsed<'_, SetAction> {
    const ACTIONS: [&str; 5] = ["insert", "count", "remove", "size", "clear"];
    let item = || exact("an item");
    alt((
        value(SetAction::List, eof),
        // `put` is the word that `map` has for it.
        preceded(alt((named("insert"), keyword("put"))), cut(many1(item()))).map(SetAction::Insert),
        preceded(named("count"), cut(item())).map(SetAction::Count),
        preceded(named("remove"), cut(item())).map(SetAction::Remove),
        value(SetAction::Size, named("size")),
        value(SetAction::Clear, named("clear")),
        otherwise(|word| Unknown::among("action", word, ACTIONS)),
    ))
    .parse(input)
}

impl Command for SetCommand {
    type Answer = SetOutcome;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<SetOutcome> {
        let (sets, name) = (&mut context.scratch.sets, self.name.as_str());
        Ok(match self.action {
            SetAction::List => SetOutcome::Items(sets.existing(name)?.clone()),
            SetAction::Count(item) => SetOutcome::Count(sets.existing(name)?.count(&item)),
            SetAction::Size => SetOutcome::Size(sets.existing(name)?.len()),
            SetAction::Insert(items) => {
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
                SetOutcome::Inserted { inserted: new.len(), given, size }
            }
            SetAction::Remove(item) => {
                let set = sets.existing(name)?;
                SetOutcome::Removed { removed: set.remove(&item).into(), size: set.len() }
            }
            SetAction::Clear => {
                let removed = std::mem::take(sets.existing_or(name, OrderedSet::new)?).len();
                SetOutcome::Removed { removed, size: 0 }
            }
        })
    }
}

enum SetOutcome {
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

impl Answer for SetOutcome {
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
