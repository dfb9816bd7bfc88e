//! The entry of a mark, which is the same word in records, files and filters.

/// What the entries of several marks have in common.
pub(super) struct Marking {
    /// As in a [`Detail`](super::detail::Detail).
    pub(super) place: u8,
    pub(super) is_noted: bool,
    pub(super) in_help_details: &'static str,
    pub(super) in_help_filter: &'static str,
}

/// The entry of `$mark`, whose column is `$field`. A function could not make it, since an entry's
/// closures capture nothing. `$read` finds the mark in a row, where a yes in `$field` is not the
/// only way to write it.
macro_rules! mark {
    ($field:ident, $mark:expr, $marking:expr) => {
        mark!($field, $mark, $marking, |row: &FileRow<'_>| row.flag(&$field))
    };
    ($field:ident, $mark:expr, $marking:expr, $read:expr) => {
        Attribute {
            detail: Some(Detail {
                word: $mark.name(),
                place: $marking.place,
                syntax: Syntax::Flag {
                    get: |details| details.marks.has($mark),
                    set: |details| details.marks.set($mark, true),
                },
                from_row: |row, details| {
                    $read(row).map(|flag| details.marks.set($mark, flag == Some(true)))
                },
                is_noted: $marking.is_noted,
                example: $mark.name(),
                meaning: $marking.in_help_details,
            }),
            fields: &[&$field],
            terms: &[AttributeTerm::flag($mark.name(), $marking.in_help_filter, |it| it.is($mark))],
            ..Attribute::EMPTY
        }
    };
}

pub(super) use mark;
