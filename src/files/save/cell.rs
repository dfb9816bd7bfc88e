//! The values of a row, whether it comes from SQLite or from a JSON array in a step.

use std::borrow::Cow;

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, Params, ToSql};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::collection::SaveErrorKind;

/// Calls `read` on each row that `sql` selects from `table`. `read` returns `None` for a bad row.
pub(super) fn each_row(
    connection: &Connection,
    table: &str,
    sql: &str,
    params: impl Params,
    mut read: impl FnMut(&[SavedCell<'_>]) -> Option<()>,
) -> Result<(), SaveErrorKind> {
    let mut statement = connection.prepare_cached(sql)?;
    let mut rows = statement.query(params)?;
    while let Some(row) = rows.next()? {
        // Count after stepping: until then, a cached statement has its columns from before a
        // migration.
        let columns = row.as_ref().column_count();
        let cells: Vec<SavedCell> = (0..columns)
            .map(|column| row.get_ref(column).map_or(SavedCell::Unreadable, SavedCell::from))
            .collect();
        let key = || json!(cells.first());
        read(&cells).ok_or_else(|| {
            SaveErrorKind::Damaged(format!("row {} of the table `{table}` is not valid", key()))
        })?;
    }
    Ok(())
}

/// One value of a row.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum SavedCell<'a> {
    Null,
    Integer(i64),
    Real(f64),
    Text(Cow<'a, str>),
    /// Something that no format holds, such as a blob.
    Unreadable,
}

impl SavedCell<'_> {
    pub(super) fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn whole<T: TryFrom<i64>>(&self) -> Option<T> {
        if let Self::Integer(number) = *self { number.try_into().ok() } else { None }
    }
}

impl Serialize for SavedCell<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null | Self::Unreadable => serializer.serialize_none(),
            Self::Integer(number) => serializer.serialize_i64(*number),
            Self::Real(number) => serializer.serialize_f64(*number),
            Self::Text(text) => serializer.serialize_str(text),
        }
    }
}

impl From<u32> for SavedCell<'_> {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl<'a> From<&'a str> for SavedCell<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<ValueRef<'a>> for SavedCell<'a> {
    fn from(value: ValueRef<'a>) -> Self {
        match value {
            ValueRef::Null => Self::Null,
            ValueRef::Integer(number) => Self::Integer(number),
            ValueRef::Real(number) => Self::Real(number),
            ValueRef::Text(bytes) => str::from_utf8(bytes).map_or(Self::Unreadable, Self::from),
            ValueRef::Blob(_) => Self::Unreadable,
        }
    }
}

impl<'a> From<&'a Value> for SavedCell<'a> {
    fn from(value: &'a Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Number(number) => number
                .as_i64()
                .map(Self::Integer)
                .or(number.as_f64().map(Self::Real))
                .unwrap_or(Self::Unreadable),
            Value::String(text) => text.as_str().into(),
            _ => Self::Unreadable,
        }
    }
}

impl ToSql for SavedCell<'_> {
    fn to_sql(&self, parameter: Assign<'_>) -> rusqlite::Result<()> {
        match self {
            Self::Null | Self::Unreadable => parameter.assign_null(),
            Self::Integer(number) => parameter.assign_int(*number),
            Self::Real(number) => parameter.assign_real(*number),
            Self::Text(text) => parameter.assign_transient_text(text),
        }
    }
}
