//! Reading JSON. This file finds the Pokémon in a document, and goes through them.

mod flatten;
mod foreign;
mod own;
mod walk;

use std::ops::ControlFlow::{Break, Continue};

use foreign::{Columns, Survey};
use walk::{Entries, Node};

use super::sheet::Table;
use super::{Contents, FileError, OnProgress, Piece, Place};
use crate::text::Shown;

/// Goes up if an export ever changes so that an older release would misread it.
pub(super) const EXPORT_VERSION: u64 = 1;

/// How many objects may be wrapped around a table, as two are in `{"data": {"dex": [...]}}`.
const MAX_WRAPPERS: usize = 3;
/// How many lists and objects within a wrapper are searched for a table.
const MAX_SEARCHED: usize = 32;

pub(super) fn begins(text: &str) -> bool {
    let mut marks = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (marks.next(), marks.next()),
        (Some('{'), Some('"' | '}')) | (Some('['), Some('{' | ']'))
    )
}

/// Reads an export, the answer to `dex` with `--json`, or somebody's table of Pokémon.
pub(super) fn read(text: &str, on_progress: OnProgress<'_>) -> Result<Contents, FileError> {
    let (mut count, mut last) = (0, None);
    for value in walk::values_in(text) {
        (count, last) = (count + 1, Some(value?));
    }
    let mut go_on = || on_progress(0.0);
    let Found { entries, reading, passed_over } = match last {
        Some(document) if count == 1 => Found::in_document(document, &mut go_on)?,
        _ => Found::among(Entries::Run(text), &mut go_on)?,
    };
    let contents = reading.read(entries, &mut |entry| {
        on_progress((entry.0.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64)
    })?;
    Ok(Contents { passed_over, ..contents })
}

/// Says whether the user wants the search to go on.
type GoOn<'a> = &'a mut dyn FnMut() -> bool;

struct Found<'a> {
    entries: Entries<'a>,
    reading: Reading,
    passed_over: Option<[Shown; 2]>,
}

impl<'a> Found<'a> {
    fn in_document(document: Node<'a>, go_on: GoOn<'_>) -> Result<Self, FileError> {
        let (mut is_export, mut version, mut list) = (false, None, None);
        if document.is_object() {
            document.each_child::<()>(&mut |key, value| {
                match key {
                    Some("format") => is_export = value.0 == r#""pdx""#,
                    Some("version") => version = value.0.parse().ok(),
                    Some("pokemon") if value.is_list() => list = Some(value),
                    _ => {}
                }
                Continue(())
            });
        } else {
            list = Some(document);
        }
        if let Some(version) = version.filter(|&version| is_export && version > EXPORT_VERSION) {
            return Err(FileError::NewerExport(version));
        }
        match list {
            Some(list) if is_export || list.each_child(&mut |_, _| Break(())).is_none() => {
                Ok(Self {
                    entries: Entries::Within(list),
                    reading: Reading::Own,
                    passed_over: None,
                })
            }
            Some(list) => Self::among(Entries::Within(list), go_on),
            None => Self::in_object(document, MAX_WRAPPERS, go_on),
        }
    }

    /// An object may hold a Pokémon under each key, wrap a table, or be one Pokémon.
    fn in_object(object: Node<'a>, wrappers: usize, go_on: GoOn<'_>) -> Result<Self, FileError> {
        let mut inner = Vec::new();
        let mut all_are_objects = true;
        object.each_child::<()>(&mut |key, value| {
            all_are_objects &= value.is_object();
            if wrappers > 0 && inner.len() < MAX_SEARCHED && (value.is_list() || value.is_object())
            {
                inner.push((Shown::new(key.unwrap_or_default()), value));
            }
            Continue(())
        });
        // The first fault that says more than "this is no table" is the one to report.
        let mut fault = FileError::ForeignJson;
        let mut attempt = |result| match result {
            Ok(found) => Some(found),
            Err(cause) => {
                if matches!(fault, FileError::ForeignJson) || matches!(cause, FileError::Cancelled)
                {
                    fault = cause;
                }
                None
            }
        };
        if all_are_objects && let Some(found) = attempt(Self::among(Entries::Within(object), go_on))
        {
            return Ok(found);
        }
        let mut tables = inner.into_iter().filter_map(|(key, value)| {
            let found = if value.is_list() {
                Self::among(Entries::Within(value), go_on)
            } else {
                Self::in_object(value, wrappers - 1, go_on)
            };
            attempt(found).map(|found| (key, found))
        });
        if let Some((key, found)) = tables.next() {
            let passed_over = tables.next().map(|(next, _)| [key, next]).or(found.passed_over);
            return Ok(Self { passed_over, ..found });
        }
        // One Pokémon from within a wrapper would hide that its neighbours could not be read.
        let alone = (wrappers == MAX_WRAPPERS).then(|| Self::among(Entries::Run(object.0), go_on));
        alone.and_then(attempt).ok_or(fault)
    }

    /// Works out how to read `entries`, from the keys that they have.
    fn among(entries: Entries<'a>, go_on: GoOn<'_>) -> Result<Self, FileError> {
        let mut survey = Survey::default();
        let early = entries.each(&mut |key, entry| match entry.entry() {
            _ if !go_on() => Break(Err(FileError::Cancelled)),
            Ok(entry) if own::has_shape(&entry) => Break(Ok(Reading::Own)),
            Ok(entry) => {
                survey.add(key, &entry);
                Continue(())
            }
            Err(_) => Continue(()),
        });
        let as_table =
            || survey.finish().map(|(table, columns)| Reading::Table(table.into(), columns));
        Ok(Self { entries, reading: early.unwrap_or_else(as_table)?, passed_over: None })
    }
}

enum Reading {
    Own,
    Table(Box<Table>, Columns),
}

impl Reading {
    fn read(
        mut self,
        entries: Entries<'_>,
        on_entry: &mut dyn FnMut(Node<'_>) -> bool,
    ) -> Result<Contents, FileError> {
        let mut contents = match &self {
            Self::Own => Contents::default(),
            Self::Table(table, _) => table.no_contents(),
        };
        let mut number = 0;
        let stopped = entries.each(&mut |key, entry| {
            number += 1;
            if !on_entry(entry) {
                return Break(FileError::Cancelled);
            }
            self.take(key, entry, Place::Entry(number), &mut contents).map_or_else(Break, Continue)
        });
        stopped.map_or(Ok(contents), Err)
    }

    fn take(
        &mut self,
        key: Option<&str>,
        entry: Node<'_>,
        place: Place,
        contents: &mut Contents,
    ) -> Result<(), FileError> {
        let taken = entry.entry().and_then(|entry| match self {
            Self::Own => own::pokemon(&entry).map(|it| contents.push(Piece::Pokemon(it))),
            Self::Table(table, columns) => {
                let cells = columns.cells(key, &entry);
                table.read(&table.row(&cells)).map(|read| read.add_to(contents, place))
            }
        });
        taken.unwrap_or_else(|cause| {
            contents.bad_rows.push(place, cause);
            Ok(())
        })
    }
}
