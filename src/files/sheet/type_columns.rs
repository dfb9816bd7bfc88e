//! Choosing the columns that hold a table's two types.
//!
//! Headers alone do not settle it. `Type 1` is the second type beside `Type 0`, and a column headed
//! `Type` may hold such words as `Starter`. So the first rows are looked at too.

use std::cmp::Reverse;

use crate::collection::attribute::{FileRow, TYPE_1, TYPE_2};
use crate::game::pokemon::Element;
use crate::text::Shown;

/// How many rows are looked at.
pub(in crate::files) const SAMPLE_ROWS: usize = 200;

/// 1 for a cell of standard types, -1 for any other word, and 0 where the cell tells nothing.
/// `Normal` tells nothing, since it also stands in columns of rarities and of forms.
pub(in crate::files) fn evidence_of_types(cell: &str) -> i32 {
    let cell = cell.trim();
    let mut words = cell.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_blank = FileRow::means_nothing(cell) || words.clone().next().is_none();
    if is_blank || cell.eq_ignore_ascii_case(Element::Normal.name()) {
        0
    } else if words.all(|word| Element::named(word).is_some()) {
        1
    } else {
        -1
    }
}

/// What a header says of the type under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Heading {
    /// The first of types that are counted from zero.
    Zeroth,
    /// The first type, or both. The number is the header's place among those of [`TYPE_1`].
    First(usize),
    /// As `First`, for [`TYPE_2`].
    Second(usize),
    /// Nothing: a header that was merged over two columns leaves the second one blank.
    Blank,
}

impl Heading {
    /// `name` is in lower-case letters and digits.
    fn of(name: &str) -> Option<Self> {
        let place_in = |headers: &[&str]| headers.iter().position(|&known| known == name);
        match name {
            "type0" | "types0" => Some(Self::Zeroth),
            _ => place_in(TYPE_1.headers)
                .map(Self::First)
                .or_else(|| place_in(TYPE_2.headers).map(Self::Second)),
        }
    }
}

/// A column that may hold a type.
#[derive(Clone, Debug)]
pub(super) struct TypeColumn {
    pub(super) position: usize,
    pub(super) shown: Shown,
    heading: Heading,
}

/// The columns among `headers`, each a plain name and what messages call it, that may hold a type.
pub(super) fn candidates<'a>(headers: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<TypeColumn> {
    let (mut found, mut follows_first) = (Vec::new(), false);
    for (position, (name, shown)) in headers.enumerate() {
        let is_blank = shown.trim().is_empty() || name.starts_with("unnamed");
        let heading = Heading::of(name).or((follows_first && is_blank).then_some(Heading::Blank));
        follows_first = matches!(heading, Some(Heading::First(_)));
        found.extend(heading.map(|heading| TypeColumn {
            position,
            shown: Shown::new(shown),
            heading,
        }));
    }
    found
}

/// The columns for the first type and for the second. Where either has several, they have equal
/// claims. `evidence` is the sum of [`evidence_of_types`] for the first cells at a position.
pub(super) fn choose(
    candidates: &[TypeColumn],
    evidence: impl Fn(usize) -> i32,
) -> [Vec<&TypeColumn>; 2] {
    let holds_types = |column: &TypeColumn| evidence(column.position) > 0;
    let headed = |heading| candidates.iter().filter(move |column| column.heading == heading);
    // A column of other words loses to one of types, and otherwise the better header wins.
    let best = |place: fn(Heading) -> Option<usize>| -> Vec<&TypeColumn> {
        let claim =
            |column: &TypeColumn| Some((holds_types(column), Reverse(place(column.heading)?)));
        let strongest = candidates.iter().filter_map(claim).max();
        candidates.iter().filter(|it| strongest.is_some() && claim(it) == strongest).collect()
    };
    let firsts = best(|it| if let Heading::First(place) = it { Some(place) } else { None });
    let seconds = best(|it| if let Heading::Second(place) = it { Some(place) } else { None });
    let zeroths: Vec<_> = headed(Heading::Zeroth).collect();

    if !zeroths.is_empty() {
        let any_holds_types = |columns: &[&TypeColumn]| columns.iter().any(|it| holds_types(it));
        return if seconds.is_empty() {
            [zeroths, firsts]
        } else if any_holds_types(&zeroths) {
            // Of three numbered columns, nothing says which two are meant.
            [[zeroths, firsts].concat(), seconds]
        } else {
            [firsts, seconds]
        };
    }
    // With no header for a second type, another column of types is the second, as in the `Type`
    // and `Type.1` that pandas makes of two columns with one header.
    let ([first], []) = (&firsts[..], &seconds[..]) else { return [firsts, seconds] };
    match candidates.iter().find(|it| it.position != first.position && holds_types(it)) {
        Some(other) if other.position < first.position => [vec![other], firsts],
        other => [firsts, other.into_iter().collect()],
    }
}
