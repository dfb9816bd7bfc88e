//! Other people's JSON as a table: the path to a value is the header of its column.

use csv::StringRecord;
use serde_json::{Map, Value};

use super::flatten::{self, Path};
use crate::collection::attribute::FileField;
use crate::files::FileError;
use crate::files::sheet::{
    CellSource, ColumnLayout, MAX_COLUMNS, SAMPLE_ROWS, SheetTable, evidence_of_types,
};
use crate::game::pokemon::Folded;
use crate::store::FastMap;

/// A path that is longer, counted with a separator after each key, names no known column.
const MAX_PATH_BYTES: usize = 200;
/// An entry's own key goes under this header. It is the last choice for a name, so a member such
/// as `name` wins.
const KEY_HEADER: &str = "identifier";
/// How the keys start under which an `hp` or a `name` is not the Pokémon's own: effort values,
/// evolutions, IVs, and the range of a stat.
const NOT_ITS_OWN: [&str; 6] = ["ev", "effort", "prev", "iv", "min", "max"];

/// The paths that the entries have, in the order of their first use.
#[derive(Default)]
pub(super) struct Survey {
    paths: FastMap<Path, Seen>,
    entries: usize,
}

struct Seen {
    order: usize,
    /// The sum of [`evidence_of_types`] for its values in the first entries.
    evidence: i32,
}

/// A path that names a known column.
struct PathColumn<'a> {
    path: &'a Path,
    header: String,
    field: &'static FileField,
    /// How many of the outer keys the header leaves off.
    depth: usize,
}

impl Survey {
    pub(super) fn add(&mut self, key: Option<&str>, entry: &Map<String, Value>) {
        self.entries += 1;
        each_cell_with_key(key, entry, &mut |path, text| {
            let order = self.paths.len();
            // More paths than a table has columns come only from keys that are data.
            if order < MAX_COLUMNS && !self.paths.contains_key(path) {
                self.paths.insert(path.clone(), Seen { order, evidence: 0 });
            }
            if self.entries <= SAMPLE_ROWS
                && let Some(seen) = self.paths.get_mut(path)
            {
                seen.evidence += evidence_of_types(&text);
            }
        });
    }

    /// The table that the paths make, and how to find its cells in an entry.
    pub(super) fn finish(&self) -> Result<(SheetTable, Columns), FileError> {
        let mut paths: Vec<_> = self.paths.iter().collect();
        paths.sort_by_key(|(_, seen)| seen.order);
        let known: Vec<_> = paths.into_iter().filter_map(|(path, _)| column(path)).collect();
        // `name` is the Pokémon's even where `ability.name` is there too.
        let is_outermost = |column: &&PathColumn<'_>| {
            !known.iter().any(|other| other.field == column.field && other.depth < column.depth)
        };
        let columns: Vec<_> = known.iter().filter(is_outermost).collect();
        if columns.len() < 2 {
            return Err(FileError::ForeignJson);
        }
        let headers = columns.iter().map(|column| &column.header).collect();
        let shown = columns.iter().map(|column| column.path.join(".")).collect();
        let mut layout = ColumnLayout::shown_as(&headers, &shown);
        layout.choose_types(|at| self.paths.get(columns[at].path).map_or(0, |seen| seen.evidence));
        let table = SheetTable::new(layout, CellSource::Values)?;
        let positions = columns.iter().map(|column| column.path.clone()).zip(0..).collect();
        Ok((table, Columns { positions }))
    }
}

/// The column that the longest end of `path` names.
fn column(path: &Path) -> Option<PathColumn<'_>> {
    let is_own = |key: &String| {
        let key = Folded::new(key);
        !NOT_ITS_OWN.iter().any(|start| key.as_str().starts_with(start))
    };
    // Showdown's dex has this beside `forme`, for a form that is the species itself.
    if path == &["baseForme"] {
        return None;
    }
    let mut depths = (0..path.len()).take_while(|&depth| path[..depth].iter().all(is_own));
    depths.find_map(|depth| {
        let header = path[depth..].join(" ");
        let &(field, _) = ColumnLayout::of(&[&header].into_iter().collect()).positions().first()?;
        Some(PathColumn { path, header, field, depth })
    })
}

pub(super) struct Columns {
    positions: FastMap<Path, usize>,
}

impl Columns {
    /// What the entry lacks is blank.
    pub(super) fn cells(&self, key: Option<&str>, entry: &Map<String, Value>) -> StringRecord {
        let mut cells = vec![String::new(); self.positions.len()];
        each_cell_with_key(key, entry, &mut |path, text| {
            if let Some(&position) = self.positions.get(path) {
                cells[position] = text;
            }
        });
        cells.into()
    }
}

fn each_cell_with_key(
    key: Option<&str>,
    entry: &Map<String, Value>,
    take: &mut dyn FnMut(&Path, String),
) {
    if let Some(name) = key.filter(|key| key.contains(char::is_alphabetic)) {
        take(&vec![KEY_HEADER.to_owned()], name.to_owned());
    }
    flatten::each_cell(entry, &mut |path, text| {
        if path.iter().map(|key| key.len() + 1).sum::<usize>() <= MAX_PATH_BYTES {
            take(path, text);
        }
    });
}
