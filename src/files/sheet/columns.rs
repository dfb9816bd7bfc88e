//! Finding the known columns among a table's headers.

use csv::StringRecord;

use crate::attribute::{self, Field, STATS};
use crate::files::FileError;
use crate::pokemon::Folded;
use crate::text::Shown;

pub(super) static FORM: Field =
    Field::foreign(&["form", "forme", "formname", "variant", "alternateform", "alternateformname"]);
/// Calcy IV: a Mega or Primal form.
pub(super) static TEMPORARY_FORM: Field = Field::foreign(&["tempevo"]);
pub(super) static DEX_NUMBER: Field = Field::foreign(&["nr", "pokemonnumber", "pokemon"]);
/// Poke Genie: 1 is shadow and 2 is purified.
pub(super) static SHADOW_OR_PURIFIED: Field = Field::foreign(&["shadowpurified"]);
/// Calcy IV: 2 is shadow, and 3 and 4 are purified.
pub(super) static SHADOW_FORM: Field = Field::foreign(&["shadowform"]);
/// Calcy IV: whether this is an earlier scan.
pub(super) static ANCESTOR: Field = Field::foreign(&["ancestor"]);
/// Calcy IV: whether its CP is a best buddy's.
pub(super) static BUDDY_BOOSTED: Field = Field::foreign(&["buddyboosted"]);

/// The columns that help to read a row, but are no attribute of a Pokémon.
static HELPERS: [&Field; 7] = [
    &FORM,
    &TEMPORARY_FORM,
    &DEX_NUMBER,
    &SHADOW_OR_PURIFIED,
    &SHADOW_FORM,
    &ANCESTOR,
    &BUDDY_BOOSTED,
];

/// A header's ASCII letters and digits, without any remark in brackets that is not a league, and
/// without the `base` and `stat` that decorate many.
fn plain(header: &str) -> String {
    let header = header
        .split_once('(')
        .filter(|(_, remark)| remark.trim().len() > 2)
        .map_or(header, |(before, _)| before);
    let letters: String =
        Folded::new(header).as_str().chars().filter(char::is_ascii_alphanumeric).collect();
    let bare = ["base", "stats", "stat"]
        .iter()
        .fold(letters.as_str(), |text, word| text.strip_prefix(word).unwrap_or(text));
    ["stats", "stat", "base"]
        .iter()
        .fold(bare, |text, word| text.strip_suffix(word).unwrap_or(text))
        .to_owned()
}

/// Where each known column stands in a table.
#[derive(Clone, Debug, Default)]
pub(in crate::files) struct Layout {
    positions: Vec<(&'static Field, usize)>,
    /// Columns that two headers claim equally.
    rivals: Vec<(&'static Field, Shown, Shown)>,
}

impl Layout {
    pub(in crate::files) fn of(cells: &StringRecord) -> Self {
        Self::shown_as(cells, cells)
    }

    /// For headers that a message should call by the names in `shown`.
    pub(in crate::files) fn shown_as(cells: &StringRecord, shown: &StringRecord) -> Self {
        let headers = &shown.iter().collect::<Vec<_>>();
        let plain: Vec<String> = cells.iter().map(plain).collect();
        let mut layout = Self::default();
        for field in attribute::fields().chain(HELPERS) {
            layout.place(field, field.headers, headers, &plain);
        }
        // `SpD` is special defense to some and speed to others: it is whichever is still missing.
        if let Some(missing) = STATS[4..].iter().find(|field| !layout.has(field)) {
            layout.place(missing, &["spd"], headers, &plain);
        }
        layout
    }

    fn place(&mut self, field: &'static Field, names: &[&str], headers: &[&str], plain: &[String]) {
        let is_free = |index: &usize| self.positions.iter().all(|(_, taken)| taken != index);
        let claimants = |name: &&str| {
            let named = (0..plain.len()).filter(|&index| plain[index] == *name);
            named.filter(is_free).collect::<Vec<_>>()
        };
        let Some(found) = names.iter().map(claimants).find(|found| !found.is_empty()) else {
            return;
        };
        self.positions.push((field, found[0]));
        if let [first, second, ..] = found[..]
            && !field.is_extra
        {
            self.rivals.push((field, Shown::new(headers[first]), Shown::new(headers[second])));
        }
    }

    /// How many of its columns tell a header from a row.
    pub(super) fn len(&self) -> usize {
        self.positions.iter().filter(|(field, _)| !field.is_extra).count()
    }

    pub(super) fn has(&self, wanted: &Field) -> bool {
        self.positions.iter().any(|&(field, _)| field == wanted)
    }

    pub(in crate::files) fn positions(&self) -> &[(&'static Field, usize)] {
        &self.positions
    }

    /// Keeps the columns that `is_read`. They must be unambiguous, and include the `required` ones.
    pub(super) fn narrow(
        &mut self,
        required: impl IntoIterator<Item = &'static Field>,
        is_read: impl Fn(&Field) -> bool,
    ) -> Result<(), FileError> {
        self.positions.retain(|&(field, _)| is_read(field));
        if let Some((field, first, second)) = self.rivals.iter().find(|(field, ..)| is_read(field))
        {
            return Err(FileError::AmbiguousColumns(first.clone(), second.clone(), field.label));
        }
        let missing = required.into_iter().filter(|field| !self.has(field));
        let missing: Vec<_> = missing.map(|field| field.label).collect();
        if missing.is_empty() { Ok(()) } else { Err(FileError::MissingColumns(missing)) }
    }
}
