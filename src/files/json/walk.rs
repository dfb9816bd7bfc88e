//! Going through a JSON list or object one child at a time, so that no tree of the file is built.

use std::fmt;
use std::ops::ControlFlow;

use serde::de::{self, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::collection::attribute::RowResult;

/// A tree takes many times the memory of its text.
const MAX_ENTRY_BYTES: usize = 1 << 20;

/// A value that is still text, which is known to be valid JSON.
#[derive(Clone, Copy)]
pub(super) struct Node<'a>(pub(super) &'a str);

/// Takes a child, with its key if it has one.
pub(super) type OnChild<'f, 'a, B> = &'f mut dyn FnMut(Option<&str>, Node<'a>) -> ControlFlow<B>;

impl<'a> Node<'a> {
    pub(super) fn is_list(self) -> bool {
        self.0.starts_with('[')
    }

    pub(super) fn is_object(self) -> bool {
        self.0.starts_with('{')
    }

    /// Visits the children in order, and gives what the visit broke off with, if it did.
    pub(super) fn each_child<B>(self, visit: OnChild<'_, 'a, B>) -> Option<B> {
        let mut outcome = None;
        // The text is valid, so an error means a break, or a value that has no children.
        let _ = serde_json::Deserializer::from_str(self.0)
            .deserialize_any(Children { visit, outcome: &mut outcome });
        outcome
    }

    /// The tree of one entry of a list.
    pub(super) fn entry(self) -> RowResult<Map<String, Value>> {
        if !self.is_object() {
            Err("it is not an object".to_owned())
        } else if self.0.len() > MAX_ENTRY_BYTES {
            Err(format!("it is too large: the limit for an entry is {} MiB", MAX_ENTRY_BYTES >> 20))
        } else {
            serde_json::from_str(self.0).map_err(|error| format!("{error} of the entry"))
        }
    }
}

struct Children<'f, 'a, B> {
    visit: OnChild<'f, 'a, B>,
    outcome: &'f mut Option<B>,
}

impl<'a, B> Children<'_, 'a, B> {
    fn take<E: de::Error>(&mut self, key: Option<&str>, child: &'a RawValue) -> Result<(), E> {
        *self.outcome = (self.visit)(key, Node(child.get())).break_value();
        if self.outcome.is_some() { Err(E::custom("stopped")) } else { Ok(()) }
    }
}

impl<'a, B> Visitor<'a> for Children<'_, 'a, B> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Result<(), A::Error> {
        while let Some(child) = list.next_element()? {
            self.take(None, child)?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Result<(), A::Error> {
        // A key is taken raw too, or one with a broken escape would end the walk unseen.
        while let Some((key, child)) = object.next_entry::<&RawValue, _>()? {
            let key: String = serde_json::from_str(key.get()).unwrap_or_default();
            self.take(Some(&key), child)?;
        }
        Ok(())
    }
}

/// The values that may be the rows of a table.
#[derive(Clone, Copy)]
pub(super) enum Entries<'a> {
    /// The items of a list, or the members of an object that has a key for each Pokémon.
    Within(Node<'a>),
    /// Valid values that follow each other, as in JSON Lines. There may be just one.
    Run(&'a str),
}

impl<'a> Entries<'a> {
    pub(super) fn each<B>(self, visit: OnChild<'_, 'a, B>) -> Option<B> {
        match self {
            Self::Within(parent) => parent.each_child(visit),
            Self::Run(text) => {
                values_in(text).flatten().try_for_each(|value| visit(None, value)).break_value()
            }
        }
    }
}

/// The outermost values of `text`, each checked to be valid.
pub(super) fn values_in(text: &str) -> impl Iterator<Item = serde_json::Result<Node<'_>>> {
    let values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
    values.map(|value| value.map(|value| Node(value.get())))
}
