//! The marks of a Pokémon that can Dynamax or Gigantamax in GO.

use super::entry::{Attribute, AttributeTerm, FileField};
use super::mark::{Marking, mark};
use super::row::{FileRow, RowResult};
use super::{Detail, Syntax};
use crate::game::pokemon::Mark;

/// An export writes a yes or a no here. Calcy IV has this one column for both marks, with `D`
/// or `G`.
static DYNAMAX: FileField =
    FileField::extra("dynamax", &["dynamax"], |it| it.is(Mark::Dynamax).into());
static GIGANTAMAX: FileField =
    FileField::extra("gigantamax", &["gigantamax"], |it| it.is(Mark::Gigantamax).into());

const MEANING: &str = "can take that size in GO's Max Battles";
const MARKING: Marking =
    Marking { place: 5, is_noted: true, in_help_details: MEANING, in_help_filter: MEANING };

pub(super) static DYNAMAX_ATTRIBUTE: Attribute = mark!(DYNAMAX, Mark::Dynamax, MARKING, is_dynamax);
pub(super) static GIGANTAMAX_ATTRIBUTE: Attribute =
    mark!(GIGANTAMAX, Mark::Gigantamax, MARKING, is_gigantamax);

fn is_dynamax(row: &FileRow<'_>) -> RowResult<Option<bool>> {
    match named_in(row) {
        Some(mark) => Ok(Some(mark == Mark::Dynamax)),
        None => row.flag(&DYNAMAX),
    }
}

fn is_gigantamax(row: &FileRow<'_>) -> RowResult<Option<bool>> {
    if named_in(row) == Some(Mark::Gigantamax) { Ok(Some(true)) } else { row.flag(&GIGANTAMAX) }
}

/// The mark that the `Dynamax` column names, by its word or by its first letter.
fn named_in(row: &FileRow<'_>) -> Option<Mark> {
    let cell = row.text(&DYNAMAX);
    [Mark::Dynamax, Mark::Gigantamax].into_iter().find(|mark| {
        cell.eq_ignore_ascii_case(mark.name()) || cell.eq_ignore_ascii_case(&mark.name()[..1])
    })
}
