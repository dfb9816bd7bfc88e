//! Finding the known columns among a table's headers.

use csv::StringRecord;

use super::type_columns::{self, TypeColumn};
use crate::collection::attribute::{self, FileField, STATS, TOTAL, TYPE_1, TYPE_2};
use crate::files::FileError;
use crate::game::pokemon::Folded;
use crate::text::Shown;

pub(super) static FORM: FileField = FileField::foreign(&[
    "form",
    "forme",
    "formname",
    "variant",
    "alternateform",
    "alternateformname",
]);
/// Calcy IV: a Mega or Primal form.
pub(super) static TEMPORARY_FORM: FileField = FileField::foreign(&["tempevo"]);
pub(super) static DEX_NUMBER: FileField = FileField::foreign(&["nr", "pokemonnumber", "pokemon"]);
/// Poke Genie: 1 is shadow and 2 is purified.
pub(super) static SHADOW_OR_PURIFIED: FileField = FileField::foreign(&["shadowpurified"]);
/// Calcy IV: 2 is shadow, and 3 and 4 are purified.
pub(super) static SHADOW_FORM: FileField = FileField::foreign(&["shadowform"]);
/// Calcy IV: whether this is an earlier scan.
pub(super) static ANCESTOR: FileField = FileField::foreign(&["ancestor"]);
/// Calcy IV: whether its CP is a best buddy's.
pub(super) static BUDDY_BOOSTED: FileField = FileField::foreign(&["buddyboosted"]);
/// The answer to `dex`: marks and a copy number.
pub(super) static NOTES: FileField = FileField::foreign(&["notes"]).optional();

/// The columns that help to read a row, but are no attribute of a Pokémon.
static HELPERS: [&FileField; 8] = [
    &FORM,
    &TEMPORARY_FORM,
    &DEX_NUMBER,
    &SHADOW_OR_PURIFIED,
    &SHADOW_FORM,
    &ANCESTOR,
    &BUDDY_BOOSTED,
    &NOTES,
];

/// Special defense to some, and speed to others.
const SPD: &str = "spd";

/// Words in brackets that tell a stat's other figures from its base.
const OTHER_FIGURES: [&str; 14] = [
    "ev", "evs", "effort", "yield", "iv", "ivs", "l", "lv", "lvl", "level", "min", "minimum",
    "max", "maximum",
];

/// As many as a spreadsheet has. Later cells are not looked at as headers.
pub(in crate::files) const MAX_COLUMNS: usize = 16_384;

struct Header<'a> {
    /// What a message calls it.
    shown: &'a str,
    /// Without its remark, and [`plain`].
    name: String,
    /// Whether brackets say that it is no base stat, as in `Attack (EV)`.
    is_other_figure: bool,
}

impl<'a> Header<'a> {
    fn new((text, shown): (&str, &'a str)) -> Self {
        // One letter in brackets is a league, which is part of the name.
        let parts = text.split_once('(').filter(|(_, remark)| remark.trim().len() > 2);
        let (name, remark) = parts.unwrap_or((text, ""));
        let words = remark.split(|c: char| !c.is_ascii_alphabetic());
        let says = |wanted: &str| words.clone().any(|word| word.eq_ignore_ascii_case(wanted));
        let is_other_figure = OTHER_FIGURES.into_iter().any(says) && !says("base");
        Self { shown, name: plain(name), is_other_figure }
    }
}

fn is_type(field: &FileField) -> bool {
    [&TYPE_1, &TYPE_2].contains(&field)
}

fn is_figure(field: &FileField) -> bool {
    STATS.contains(field) || field == &TOTAL
}

/// The ASCII letters and digits, without the `base` and `stat` that decorate many headers.
fn plain(text: &str) -> String {
    let letters: String =
        Folded::new(text).as_str().chars().filter(char::is_ascii_alphanumeric).collect();
    let bare = ["base", "stats", "stat"]
        .iter()
        .fold(letters.as_str(), |text, word| text.strip_prefix(word).unwrap_or(text));
    ["stats", "stat", "base"]
        .iter()
        .fold(bare, |text, word| text.strip_suffix(word).unwrap_or(text))
        .to_owned()
}

/// The stat that [`SPD`] stands for: the one that no other header names.
fn meaning_of_spd(headers: &[Header<'_>]) -> &'static FileField {
    let is_named = |field: &FileField| {
        headers.iter().any(|it| !it.is_other_figure && field.headers.contains(&it.name.as_str()))
    };
    let [.., sp_defense, speed] = &STATS;
    if is_named(sp_defense) && !is_named(speed) { speed } else { sp_defense }
}

/// Where each known column stands in a table.
#[derive(Clone, Debug, Default)]
pub(in crate::files) struct ColumnLayout {
    positions: Vec<(&'static FileField, usize)>,
    /// Columns that two headers claim equally.
    rivals: Vec<(&'static FileField, Shown, Shown)>,
    type_candidates: Vec<TypeColumn>,
}

impl ColumnLayout {
    pub(in crate::files) fn of(cells: &StringRecord) -> Self {
        Self::shown_as(cells, cells)
    }

    /// For headers that a message should call by the names in `shown`.
    pub(in crate::files) fn shown_as(cells: &StringRecord, shown: &StringRecord) -> Self {
        let headers: Vec<_> = cells.iter().zip(shown).take(MAX_COLUMNS).map(Header::new).collect();
        let spd_field = meaning_of_spd(&headers);
        let names = headers.iter().map(|header| (header.name.as_str(), header.shown));
        let mut layout =
            Self { type_candidates: type_columns::candidates(names), ..Self::default() };
        layout.choose_types(|_| 0);
        for field in attribute::fields().chain(HELPERS).filter(|field| !is_type(field)) {
            let spd = (field == spd_field).then_some(SPD);
            layout.place(field, &[field.headers, spd.as_slice()].concat(), &headers);
        }
        layout
    }

    /// Gives `field` the header that has the earliest of `names`.
    ///
    /// A stat's names all mean the same, so two of them are rivals: only the table's maker knows
    /// which of `Attack (Gen 1)` and `Atk` is wanted. A header such as `Attack (EV)` is never
    /// a stat.
    fn place(&mut self, field: &'static FileField, names: &[&str], headers: &[Header<'_>]) {
        let claim = |(position, header): (usize, &Header<'_>)| {
            let rank = names.iter().position(|&name| name == header.name)?;
            let is_taken = self.positions.iter().any(|&(_, taken)| taken == position);
            let is_out = is_taken || is_figure(field) && header.is_other_figure;
            (!is_out).then_some((if is_figure(field) { 0 } else { rank }, position))
        };
        let mut claims: Vec<_> = headers.iter().enumerate().filter_map(claim).collect();
        claims.sort_unstable();
        let best = claims.iter().take_while(|(rank, _)| *rank == claims[0].0);
        self.give(field, best.map(|&(_, at)| (at, Shown::new(headers[at].shown))));
    }

    /// Gives `field` the first of some columns that have equal claims to it.
    fn give(
        &mut self,
        field: &'static FileField,
        mut columns: impl Iterator<Item = (usize, Shown)>,
    ) {
        let Some((position, taken)) = columns.next() else { return };
        self.positions.push((field, position));
        if let Some((_, rival)) = columns.next().filter(|_| !field.is_extra) {
            self.rivals.push((field, taken, rival));
        }
    }

    /// The positions of the columns that may hold a type, in order.
    pub(super) fn type_candidates(&self) -> impl Iterator<Item = usize> {
        self.type_candidates.iter().map(|column| column.position)
    }

    /// Chooses the columns of types anew, with the `evidence` of the cells at each position.
    pub(in crate::files) fn choose_types(&mut self, evidence: impl Fn(usize) -> i32) {
        self.positions.retain(|(field, _)| !is_type(field));
        self.rivals.retain(|(field, ..)| !is_type(field));
        let candidates = std::mem::take(&mut self.type_candidates);
        let chosen = type_columns::choose(&candidates, evidence);
        for (field, columns) in [&TYPE_1, &TYPE_2].into_iter().zip(chosen) {
            self.give(field, columns.iter().map(|column| (column.position, column.shown.clone())));
        }
        self.type_candidates = candidates;
    }

    /// How many of its columns tell a header from a row.
    pub(super) fn telling_columns(&self) -> usize {
        self.positions.iter().filter(|(field, _)| !field.is_extra).count()
    }

    pub(super) fn has(&self, wanted: &FileField) -> bool {
        self.positions.iter().any(|&(field, _)| field == wanted)
    }

    pub(in crate::files) fn positions(&self) -> &[(&'static FileField, usize)] {
        &self.positions
    }

    /// Keeps the columns that `is_read`. They must be unambiguous, and include the `required` ones.
    pub(super) fn narrow(
        &mut self,
        required: impl IntoIterator<Item = &'static FileField>,
        is_read: impl Fn(&FileField) -> bool,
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
