//! The types that describe one attribute in the list of attributes.

use std::ops::RangeInclusive;

use serde_json::Value;

use super::detail::Detail;
pub(crate) use super::row::FileField;
use crate::answer::{Cell, Column};
use crate::game::pokemon::Pokemon;

/// All that the program knows of one attribute.
pub(crate) struct Attribute {
    /// How a record writes it after its numbers. The saved file keeps it in the same words.
    pub(crate) detail: Option<Detail>,
    /// Its columns in files.
    pub(crate) fields: &'static [&'static FileField],
    /// The key under which JSON has those columns as one list.
    pub(crate) json_list: Option<&'static str>,
    /// Its columns in a table on the screen.
    pub(crate) columns: &'static [(Column, CellOf)],
    pub(crate) terms: &'static [AttributeTerm],
}

pub(super) type CellOf = fn(&Pokemon) -> Cell;

impl Attribute {
    /// An empty entry, from which `..` fills in the parts that an attribute does not have.
    pub(super) const EMPTY: Self =
        Self { detail: None, fields: &[], json_list: None, columns: &[], terms: &[] };
}

/// A word of the filter language.
#[derive(Debug)]
pub(crate) struct AttributeTerm {
    pub(crate) key: &'static str,
    /// For help, which puts neighbours with one meaning on one line.
    pub(crate) meaning: &'static str,
    /// Whether only an individual has it, and not a species.
    pub(crate) is_individual: bool,
    pub(crate) test: AttributeTest,
}

#[derive(Debug)]
pub(crate) enum AttributeTest {
    Flag(fn(&Pokemon) -> bool),
    Number(Measure),
}

/// A number to compare or sort by.
#[derive(Debug)]
pub(crate) struct Measure {
    /// `None` where it is unknown.
    pub(crate) of: fn(&Pokemon) -> Option<f64>,
    /// Its name in an error and its valid values, where a filter for any other is surely a mistake.
    pub(crate) bounds: Option<(&'static str, RangeInclusive<u8>)>,
}

impl AttributeTerm {
    pub(super) const fn number(
        key: &'static str,
        meaning: &'static str,
        of: fn(&Pokemon) -> Option<f64>,
    ) -> Self {
        Self {
            key,
            meaning,
            is_individual: false,
            test: AttributeTest::Number(Measure { of, bounds: None }),
        }
    }

    /// A filter word that is true or false of an individual Pokémon, such as `shiny`.
    pub(super) const fn flag(
        key: &'static str,
        meaning: &'static str,
        holds: fn(&Pokemon) -> bool,
    ) -> Self {
        Self { key, meaning, is_individual: true, test: AttributeTest::Flag(holds) }
    }

    pub(super) const fn individual(mut self) -> Self {
        self.is_individual = true;
        self
    }

    pub(crate) fn measure(&self) -> Option<&Measure> {
        if let AttributeTest::Number(measure) = &self.test { Some(measure) } else { None }
    }
}

impl FileField {
    /// A column that exports write under `key`, and that imports know by `headers`.
    pub(super) const fn exported(
        key: &'static str,
        label: &'static str,
        headers: &'static [&'static str],
        value: fn(&Pokemon) -> Value,
    ) -> Self {
        Self { key, label, headers, value: Some(value), is_extra: false }
    }

    /// An exported column that an import can do without.
    pub(super) const fn extra(
        key: &'static str,
        headers: &'static [&'static str],
        value: fn(&Pokemon) -> Value,
    ) -> Self {
        Self::exported(key, key, headers, value).optional()
    }
}
