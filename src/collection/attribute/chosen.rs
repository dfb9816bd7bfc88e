//! The columns that `columns:` may choose: those of tables, of filters and of exports.

use serde_json::Value;

use super::entry::{CellOf, FileField, Measure};
use super::{ATTRIBUTES, exported_fields, terms};
use crate::answer::{Cell, Column};
use crate::game::pokemon::{Folded, Pokemon};
use crate::text::number;

#[derive(Clone, Copy)]
pub(crate) enum Chosen {
    Usual(Column, CellOf),
    Measure(&'static str, &'static Measure),
    Field(&'static FileField),
}

impl Chosen {
    /// Where two columns share a name, the earlier one is chosen.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let usual = ATTRIBUTES.iter().flat_map(|attribute| attribute.columns);
        (usual.map(|&(column, cell)| Self::Usual(column, cell)))
            .chain(terms().filter_map(|term| Some(Self::Measure(term.key, term.measure()?))))
            .chain(exported_fields().map(Self::Field))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        let key = Folded::new(name);
        // A filter says `type:fire`, so that is the word that users try.
        let key = if key.as_str() == "type" { Folded::new("types") } else { key };
        Self::all().find(|chosen| Folded::new(chosen.name()) == key)
    }

    pub(crate) fn name(&self) -> &'static str {
        self.column().header()
    }

    /// A column that the user has chosen is shown even if it is empty.
    pub(crate) fn column(&self) -> Column {
        let column = match *self {
            Self::Usual(column, _) => column,
            Self::Measure(key, _) => Column::number(key),
            Self::Field(field) => Column::text(field.key),
        };
        column.always()
    }

    pub(crate) fn cell(&self, pokemon: &Pokemon) -> Cell {
        match self {
            Self::Usual(_, cell) => cell(pokemon),
            Self::Measure(_, measure) => Cell::maybe((measure.of)(pokemon).map(number::to_json)),
            Self::Field(field) => match field.value.map(|value| value(pokemon)) {
                Some(Value::String(text)) => Cell::plain(text),
                other => Cell::maybe(other.filter(|value| !value.is_null())),
            },
        }
    }
}

impl std::fmt::Debug for Chosen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
