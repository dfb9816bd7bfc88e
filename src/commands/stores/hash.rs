//! `hash`.

use std::num::NonZeroUsize;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{eof, opt};
use nom::sequence::preceded;
use serde_json::{Value, json};

use super::arguments::{SIZE, exact};
use crate::answer::{Answer, Canvas, Cell, Column, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::store::{DEFAULT_SLOTS, lab_hash};
use crate::syntax::combinators::keyword;
use crate::syntax::{Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "hash",
    forms: &["KEY [SIZE]"],
    summary: "work out a key's hash",
    about: "The lab's hash of the key exactly as typed, one UTF-8 byte at a time, and its home \
            slot in a table of SIZE slots, or else 31. A key with spaces needs quotes.",
    example: &["hash fire 5"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Hash {
    key: String,
    size: NonZeroUsize,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    // `size` is the word that `map` has for it.
    let given = preceded(opt(keyword("size")), SIZE.parser());
    let size = alt((eof.map(|_| DEFAULT_SLOTS), given));
    (exact("a key"), size).map(|(key, size)| Hash { key, size }.into()).parse(input)
}

impl Command for Hash {
    type Answer = Self;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Self> {
        Ok(self)
    }
}

impl Hash {
    fn slot(&self) -> u64 {
        lab_hash(&self.key) % self.size.get() as u64
    }

    /// The step that takes in the byte at `index`.
    fn term(&self, index: usize) -> Vec<Cell> {
        let bytes = self.key.as_bytes();
        let (before, after) = (lab_hash(&bytes[..index]), lab_hash(&bytes[..=index]));
        let wraps = u128::from(before) * 3 + u128::from(bytes[index]) != u128::from(after);
        vec![
            Cell::maybe(self.key.get(index..).and_then(|rest| rest.chars().next())),
            Cell::plain(bytes[index]),
            Cell::plain(format_args!("{before} * 3 + {:>3}", bytes[index])),
            Cell::styled(Style::Number, after),
            Cell::styled(Style::Aside, if wraps { "wraps at 2^64" } else { "" }),
        ]
    }
}

impl Answer for Hash {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let columns = [
            Column::text("Char"),
            Column::number("Byte"),
            Column::number("h * 3 + byte"),
            Column::number("h"),
            Column::text("Note"),
        ];
        canvas.table(&columns, (0..self.key.len()).map(|index| self.term(index)));
        canvas.show(format_args!("{} % {} = {}\n", lab_hash(&self.key), self.size, self.slot()));
    }

    fn json(&self) -> Value {
        json!({ "hash": lab_hash(&self.key), "slot": self.slot() })
    }
}
