//! Importing JSON: `pdx`'s `own` exports, and `foreign` documents, whose objects are read as the
//! rows of a table. This file finds the list of Pokémon in a document and reads each entry.

mod flatten;
mod foreign;
mod own;
mod walk;

use std::ops::ControlFlow::{Break, Continue};
use std::ptr;

use foreign::{Columns, Survey};
use walk::{Entries, Node};

use super::error::PassedOver;
use super::sheet::SheetTable;
use super::{Contents, FileError, OnProgress, RowPlace, SizeLimits};
use crate::text::Shown;

/// Goes up whenever an export changes so that an older release would misread it. Version 2 added
/// `dynamax` and `gigantamax`, which a reader of version 1 would drop without a word.
pub(super) const EXPORT_VERSION: u64 = 2;

/// Where an export and the answer to `dex` have their list.
const LIST_KEY: &str = "pokemon";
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
pub(super) fn read(
    text: &str,
    limits: SizeLimits,
    on_progress: OnProgress<'_>,
) -> Result<Contents, FileError> {
    let (mut count, mut last) = (0, None);
    for value in walk::values_in(text) {
        (count, last) = (count + 1, Some(value?));
    }
    let mut should_continue = || on_progress(0.0);
    let FoundEntries { entries, reading, passed_over } = match last {
        Some(document) if count == 1 => FoundEntries::in_document(document, &mut should_continue)?,
        _ => FoundEntries::among(Entries::Run(text), &mut should_continue)?,
    };
    let contents = reading.read(entries, limits, &mut |entry| {
        on_progress((entry.0.as_ptr().addr() - text.as_ptr().addr()) as f64 / text.len() as f64)
    })?;
    Ok(Contents { passed_over, ..contents })
}

/// Says whether the user wants the search to go on.
type ShouldContinue<'a> = &'a mut dyn FnMut() -> bool;

struct FoundEntries<'a> {
    entries: Entries<'a>,
    reading: EntryFormat,
    passed_over: Option<PassedOver>,
}

impl<'a> FoundEntries<'a> {
    fn in_document(
        document: Node<'a>,
        should_continue: ShouldContinue<'_>,
    ) -> Result<Self, FileError> {
        let (mut is_export, mut version, mut list) = (false, None, None);
        if document.is_object() {
            document.each_child::<()>(&mut |key, value| {
                match key {
                    Some("format") => is_export = value.0 == r#""pdx""#,
                    Some("version") => version = value.0.parse().ok(),
                    Some(LIST_KEY) if value.is_list() => list = Some(value),
                    _ => {}
                }
                Continue(())
            });
        }
        if let Some(version) = version.filter(|&version| is_export && version > EXPORT_VERSION) {
            return Err(FileError::NewerExport(version));
        }
        let Some(list) = list else {
            return if document.is_object() {
                Self::in_object(document, MAX_WRAPPERS, should_continue)
            } else {
                Self::in_list(document, should_continue)
            };
        };
        if is_export {
            return Ok(Self::own(list));
        }
        let found = Self::in_list(list, should_continue)?;
        let passed_over = Self::table_beside(list, document, should_continue)?
            .map(|next| PassedOver { read: Shown::new(LIST_KEY), next });
        Ok(Self { passed_over, ..found })
    }

    fn own(list: Node<'a>) -> Self {
        Self { entries: Entries::Within(list), reading: EntryFormat::Own, passed_over: None }
    }

    /// In a list that must be the table, even if it is empty.
    fn in_list(list: Node<'a>, should_continue: ShouldContinue<'_>) -> Result<Self, FileError> {
        if list.each_child(&mut |_, _| Break(())).is_none() {
            return Ok(Self::own(list));
        }
        Self::among(Entries::Within(list), should_continue)
    }

    /// The key of the first member of `document`, other than `list`, that holds a table.
    fn table_beside(
        list: Node<'a>,
        document: Node<'a>,
        should_continue: ShouldContinue<'_>,
    ) -> Result<Option<Shown>, FileError> {
        for (key, member) in searched_members(document).filter(|(_, it)| !ptr::eq(it.0, list.0)) {
            match Self::in_member(member, MAX_WRAPPERS, should_continue) {
                Ok(_) => return Ok(Some(key)),
                Err(FileError::Cancelled) => return Err(FileError::Cancelled),
                Err(_) => {}
            }
        }
        Ok(None)
    }

    /// In a list or an object that is within the first of at most so many `wrappers`.
    fn in_member(
        member: Node<'a>,
        wrappers: usize,
        should_continue: ShouldContinue<'_>,
    ) -> Result<Self, FileError> {
        if member.is_list() {
            Self::among(Entries::Within(member), should_continue)
        } else {
            Self::in_object(member, wrappers - 1, should_continue)
        }
    }

    /// An object may hold a Pokémon under each key, wrap a table, or be one Pokémon.
    fn in_object(
        object: Node<'a>,
        wrappers: usize,
        should_continue: ShouldContinue<'_>,
    ) -> Result<Self, FileError> {
        let all_are_objects = object
            .each_child(&mut |_, value| if value.is_object() { Continue(()) } else { Break(()) })
            .is_none();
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
        if all_are_objects
            && let Some(found) = attempt(Self::among(Entries::Within(object), should_continue))
        {
            return Ok(found);
        }
        let members = (wrappers > 0).then(|| searched_members(object)).into_iter().flatten();
        let mut tables = members.filter_map(|(key, member)| {
            attempt(Self::in_member(member, wrappers, should_continue)).map(|found| (key, found))
        });
        if let Some((read, found)) = tables.next() {
            let passed_over = tables.next().map(|(next, _)| PassedOver { read, next });
            return Ok(Self { passed_over: passed_over.or(found.passed_over), ..found });
        }
        // One Pokémon from within a wrapper would hide that its neighbours could not be read.
        let alone = (wrappers == MAX_WRAPPERS)
            .then(|| Self::among(Entries::Run(object.0), should_continue));
        alone.and_then(attempt).ok_or(fault)
    }

    /// Works out how to read `entries`, from the keys that they have.
    fn among(entries: Entries<'a>, should_continue: ShouldContinue<'_>) -> Result<Self, FileError> {
        let mut survey = Survey::default();
        let early = entries.each(&mut |key, entry| match entry.entry() {
            _ if !should_continue() => Break(Err(FileError::Cancelled)),
            Ok(entry) if own::has_shape(&entry) => Break(Ok(EntryFormat::Own)),
            Ok(entry) => {
                survey.add(key, &entry);
                Continue(())
            }
            Err(_) => Continue(()),
        });
        let as_table =
            || survey.finish().map(|(table, columns)| EntryFormat::Table(table.into(), columns));
        Ok(Self { entries, reading: early.unwrap_or_else(as_table)?, passed_over: None })
    }
}

/// The first members of `object` that are lists or objects, with their keys.
fn searched_members(object: Node<'_>) -> impl Iterator<Item = (Shown, Node<'_>)> {
    let mut members = Vec::new();
    object.each_child(&mut |key, value| {
        if value.is_list() || value.is_object() {
            members.push((Shown::new(key.unwrap_or_default()), value));
        }
        if members.len() < MAX_SEARCHED { Continue(()) } else { Break(()) }
    });
    members.into_iter()
}

enum EntryFormat {
    Own,
    Table(Box<SheetTable>, Columns),
}

impl EntryFormat {
    fn read(
        mut self,
        entries: Entries<'_>,
        limits: SizeLimits,
        on_entry: &mut dyn FnMut(Node<'_>) -> bool,
    ) -> Result<Contents, FileError> {
        let mut contents = match &self {
            Self::Own => Contents::default(),
            Self::Table(table, _) => table.empty_contents(),
        };
        contents.limits = limits;
        let mut number = 0;
        let stopped = entries.each(&mut |key, entry| {
            number += 1;
            if !on_entry(entry) {
                return Break(FileError::Cancelled);
            }
            self.take(key, entry, RowPlace::Entry(number), &mut contents)
                .map_or_else(Break, Continue)
        });
        stopped.map_or(Ok(contents), Err)
    }

    fn take(
        &mut self,
        key: Option<&str>,
        entry: Node<'_>,
        place: RowPlace,
        contents: &mut Contents,
    ) -> Result<(), FileError> {
        let taken = entry.entry().and_then(|entry| match self {
            Self::Own => own::pokemon(&entry).map(|read| read.add_to(contents, place)),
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
