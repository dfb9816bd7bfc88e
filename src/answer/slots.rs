//! Pictures of a hash table: its slots in a row, and how many probes its keys take.

use super::canvas::{Canvas, bar};
use super::style::Style;
use super::table::{Cell, Column};
use crate::store::{ProbeCounts, SlotTable};

const INDENT: usize = 2;
/// The columns that a slot takes, and the slots from one number of the ruler to the next. The first
/// that puts all slots on one line is used, or else the last.
const SCALES: [(usize, usize); 3] = [(3, 1), (2, 5), (1, 10)];
/// A histogram's last row holds all that would come after it.
const HISTOGRAM_ROWS: usize = 12;
const HISTOGRAM_WIDTH: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum SlotState {
    Free,
    AtHome,
    Displaced,
}

/// Every slot of a table as one character, so that a cluster shows as a run.
pub(crate) struct Strip {
    slots: Vec<SlotState>,
    /// The slots that a search visited.
    path: Vec<usize>,
    /// The last of those, unless it too was a collision.
    goal: Option<usize>,
}

impl Strip {
    pub(crate) const LEGEND: [&str; 3] =
        [". free", "# in its home slot", "+ pushed on by a collision"];

    pub(crate) fn of<K: AsRef<[u8]>, V>(
        table: &SlotTable<K, V>,
        path: &[usize],
        goal: Option<usize>,
    ) -> Self {
        let slot = |index| match table.slot(index) {
            None => SlotState::Free,
            Some((key, _)) if table.home(key) == index => SlotState::AtHome,
            Some(_) => SlotState::Displaced,
        };
        Self { slots: (0..table.capacity()).map(slot).collect(), path: path.to_vec(), goal }
    }

    /// The length of the longest run of used slots, which may go round the end.
    pub(crate) fn longest_cluster(&self) -> usize {
        let runs: Vec<usize> =
            self.slots.split(|&slot| slot == SlotState::Free).map(<[_]>::len).collect();
        let round_the_end = if let [first, .., last] = runs[..] { first + last } else { 0 };
        runs.into_iter().fold(round_the_end, usize::max)
    }

    fn pointer(&self, index: usize) -> (Style, &'static str) {
        if self.goal == Some(index) {
            (Style::Good, "^")
        } else if self.path.contains(&index) {
            (Style::Bad, "x")
        } else {
            (Style::Plain, "")
        }
    }
}

impl Canvas<'_> {
    /// A ruler, the slots, and under them `x` where the search collided and `^` where it ended.
    pub(crate) fn strip(&mut self, strip: &Strip) {
        let (count, room) = (strip.slots.len(), self.width().saturating_sub(INDENT));
        let fits = |&(width, _): &(usize, usize)| count.next_multiple_of(5) * width <= room;
        let (width, step) = SCALES.into_iter().find(fits).unwrap_or(SCALES[2]);
        let per_line = (room / width / step).max(1) * step;
        for start in (0..count).step_by(per_line) {
            let line = start..count.min(start + per_line);
            self.spaces(INDENT);
            for index in line.clone().step_by(step) {
                self.padded(Style::Aside, &index.to_string(), width * step);
            }
            self.end_padded_line();
            self.cells(
                width,
                strip.slots[line.clone()].iter().map(|slot| match slot {
                    SlotState::Free => (Style::Aside, "."),
                    SlotState::AtHome => (Style::Plain, "#"),
                    SlotState::Displaced => (Style::Warning, "+"),
                }),
            );
            if strip.path.iter().any(|index| line.contains(index)) {
                self.cells(width, line.map(|index| strip.pointer(index)));
            }
        }
    }

    fn cells(&mut self, width: usize, cells: impl Iterator<Item = (Style, &'static str)>) {
        self.spaces(INDENT);
        for (style, text) in cells {
            self.padded(style, text, width);
        }
        self.end_padded_line();
    }

    /// How many of the keys, which the header calls `keys`, take each number of probes.
    pub(crate) fn histogram(&mut self, keys: &'static str, counts: &ProbeCounts) {
        let mut rows: Vec<(String, usize)> =
            counts.iter().map(|(probes, keys)| (probes.to_string(), keys)).collect();
        if rows.len() > HISTOGRAM_ROWS {
            let rest = rows.drain(HISTOGRAM_ROWS - 1..).map(|(_, keys)| keys).sum();
            rows.push((format!("{HISTOGRAM_ROWS}-{}", counts.longest()), rest));
        }
        let width = HISTOGRAM_WIDTH.min(self.width() / 2);
        let row = |(probes, keys): &(String, usize)| {
            let share = Cell::bar(*keys as f64 / counts.keys() as f64, width);
            vec![Cell::plain(probes), Cell::plain(keys), share]
        };
        let columns = [Column::number("Probes"), Column::number(keys), Column::drawing("Share")];
        self.table(&columns, rows.iter().map(row));
    }
}

impl Cell {
    /// A bar that is `share` of `width` columns long. Only a share of 0 leaves no mark.
    pub(crate) fn bar(share: f64, width: usize) -> Self {
        let thinnest = if share > 0.0 { 1.0 / (8 * width) as f64 } else { 0.0 };
        Self::styled(Style::Number, bar(share.max(thinnest), width))
    }
}
