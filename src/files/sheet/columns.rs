//! Finding the known columns among a table's headers.

use csv::StringRecord;

use crate::attribute::{self, Field, STATS, TOTAL};
use crate::files::FileError;
use crate::pokemon::Folded;
use crate::text::{Shown, either};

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

/// Special defense to some, and speed to others.
const SPD: &str = "spd";

/// Words in brackets that tell a stat's other figures from its base.
const OTHER_FIGURES: [&str; 14] = [
    "ev", "evs", "effort", "yield", "iv", "ivs", "l", "lv", "lvl", "level", "min", "minimum",
    "max", "maximum",
];

/// How many of the columns that it passes over a warning names.
const MAX_NAMED: usize = 5;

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

    fn is_second_choice_for(&self, field: &Field) -> bool {
        self.is_other_figure && is_figure(field)
    }
}

fn is_figure(field: &Field) -> bool {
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

/// The stat that [`SPD`] stands for: the one that the other headers name less well.
fn meaning_of_spd(headers: &[Header<'_>]) -> &'static Field {
    let best_claim = |field: &Field| {
        let own = headers.iter().filter(|header| field.headers.contains(&header.name.as_str()));
        own.map(|header| !header.is_other_figure).max()
    };
    let [.., sp_defense, speed] = &STATS;
    if best_claim(speed) < best_claim(sp_defense) { speed } else { sp_defense }
}

/// Why `taken` may be the wrong column for `field`, which the `others` name too.
fn doubt<'h>(
    field: &Field,
    taken: &Header<'_>,
    others: impl Iterator<Item = &'h Header<'h>>,
) -> Option<String> {
    let others: Vec<_> =
        others.take(MAX_NAMED).map(|it| Shown::new(it.shown).to_string()).collect();
    let why = match &others[..] {
        [] if taken.is_other_figure => "though it may be no base stat".to_owned(),
        [] => return None,
        others => format!("and not from {}", either(others)),
    };
    Some(format!("{} was read from {}, {why}", field.label, Shown::new(taken.shown)))
}

/// Where each known column stands in a table.
#[derive(Clone, Debug, Default)]
pub(in crate::files) struct Layout {
    positions: Vec<(&'static Field, usize)>,
    /// Columns that two headers claim equally.
    rivals: Vec<(&'static Field, Shown, Shown)>,
    /// Why a column that was taken for a stat may be the wrong one.
    doubts: Vec<(&'static Field, String)>,
}

impl Layout {
    pub(in crate::files) fn of(cells: &StringRecord) -> Self {
        Self::shown_as(cells, cells)
    }

    /// For headers that a message should call by the names in `shown`.
    pub(in crate::files) fn shown_as(cells: &StringRecord, shown: &StringRecord) -> Self {
        let headers: Vec<_> = cells.iter().zip(shown).map(Header::new).collect();
        let spd_field = meaning_of_spd(&headers);
        let mut layout = Self::default();
        for field in attribute::fields().chain(HELPERS) {
            let spd = (field == spd_field).then_some(SPD);
            layout.place(field, &[field.headers, spd.as_slice()].concat(), &headers);
        }
        layout
    }

    /// Gives `field` the header that has the earliest of `names`, or else a second choice.
    fn place(&mut self, field: &'static Field, names: &[&str], headers: &[Header<'_>]) {
        let is_free = |index: &usize| self.positions.iter().all(|(_, taken)| taken != index);
        let claimants = |claims: &dyn Fn(&Header<'_>) -> bool| -> Vec<usize> {
            (0..headers.len()).filter(|&index| claims(&headers[index])).filter(is_free).collect()
        };
        let earliest = |is_wanted: &dyn Fn(&Header<'_>) -> bool| {
            let mut by_name =
                names.iter().map(|&name| claimants(&|it| it.name == name && is_wanted(it)));
            by_name.find(|found| !found.is_empty())
        };
        let found = earliest(&|it| !it.is_second_choice_for(field)).or_else(|| earliest(&|_| true));
        let Some(&[taken, ref rivals @ ..]) = found.as_deref() else { return };
        if is_figure(field) {
            let all = claimants(&|it| names.contains(&it.name.as_str()));
            let others = all.into_iter().filter(|&index| index != taken).map(|it| &headers[it]);
            self.doubts.extend(doubt(field, &headers[taken], others).map(|doubt| (field, doubt)));
        }
        self.positions.push((field, taken));
        if let Some(&rival) = rivals.first().filter(|_| !field.is_extra) {
            let shown = |index: usize| Shown::new(headers[index].shown);
            self.rivals.push((field, shown(taken), shown(rival)));
        }
    }

    pub(super) fn doubts(&self) -> impl Iterator<Item = &str> {
        self.doubts.iter().filter(|(field, _)| self.has(field)).map(|(_, doubt)| doubt.as_str())
    }

    /// How many of its columns tell a header from a row.
    pub(super) fn telling_columns(&self) -> usize {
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
