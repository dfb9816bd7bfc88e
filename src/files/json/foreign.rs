//! Other people's JSON as a table: the path to a value is the header of its column.

use csv::StringRecord;
use serde_json::{Map, Value};

use super::flatten::{self, Path};
use crate::attribute::Field;
use crate::files::FileError;
use crate::files::sheet::{Layout, Source, Table};
use crate::pokemon::Folded;
use crate::store::FastMap;

/// As many as a spreadsheet has. More come only from keys that are data.
const MAX_PATHS: usize = 16_384;
/// An entry's own key goes under this header. It is the last choice for a name, so a member such
/// as `name` wins.
const KEY_HEADER: &str = "identifier";
/// How the keys start under which an `hp` or a `name` is not the Pokémon's own: effort values,
/// evolutions, IVs, and the range of a stat.
const NOT_ITS_OWN: [&str; 6] = ["ev", "effort", "prev", "iv", "min", "max"];

/// The paths that the entries have, in the order of their first use.
#[derive(Default)]
pub(super) struct Survey {
    order: FastMap<Path, usize>,
}

/// A path that names a known column.
struct Column<'a> {
    path: &'a Path,
    header: String,
    field: &'static Field,
    /// How many of the outer keys the header leaves off.
    depth: usize,
}

impl Survey {
    pub(super) fn add(&mut self, key: Option<&str>, entry: &Map<String, Value>) {
        each_cell_with_key(key, entry, &mut |path, _| {
            if self.order.len() < MAX_PATHS && !self.order.contains_key(path) {
                self.order.insert(path.clone(), self.order.len());
            }
        });
    }

    /// The table that the paths make, and how to find its cells in an entry.
    pub(super) fn finish(&self) -> Result<(Table, Columns), FileError> {
        let mut paths: Vec<_> = self.order.iter().collect();
        paths.sort_by_key(|&(_, index)| index);
        let known: Vec<_> = paths.into_iter().filter_map(|(path, _)| column(path)).collect();
        // `name` is the Pokémon's even where `ability.name` is there too.
        let is_outermost = |column: &&Column<'_>| {
            !known.iter().any(|other| other.field == column.field && other.depth < column.depth)
        };
        let columns: Vec<_> = known.iter().filter(is_outermost).collect();
        if columns.len() < 2 {
            return Err(FileError::ForeignJson);
        }
        let headers = columns.iter().map(|column| &column.header).collect();
        let shown = columns.iter().map(|column| column.path.join(".")).collect();
        let table = Table::new(Layout::shown_as(&headers, &shown), Source::Values)?;
        let positions = columns.iter().map(|column| column.path.clone()).zip(0..).collect();
        Ok((table, Columns { positions }))
    }
}

/// The column that the longest end of `path` names.
fn column(path: &Path) -> Option<Column<'_>> {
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
        let &(field, _) = Layout::of(&[&header].into_iter().collect()).positions().first()?;
        Some(Column { path, header, field, depth })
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
    flatten::each_cell(entry, take);
}
