//! Draws what a line did to a table, in plain text of 80 columns.

use crate::store::{Growth, GrowthCause, SlotTable};

const WIDTH: usize = 80;
/// What is left of a line for slots, beside the numbers of a table of millions.
const SLOTS_DRAWN: usize = 40;
const PROBES_NAMED: usize = 8;

const LEGEND: &str = ". free, # in its home slot, + pushed on, x collided with, ^ this key";

#[derive(Default)]
pub(super) struct Trace {
    text: String,
    has_shown_legend: bool,
}

/// An insert's probes, as lines.
pub(super) struct Probes(Vec<String>);

/// What inserting `key` into `table` will meet.
pub(super) fn probing<V>(table: &SlotTable<String, V>, key: &str) -> Probes {
    let (home, probes) = (table.home(key), table.probes(key));
    let hash = table.scheme().hash.of(key.as_bytes());
    let mut lines = vec![format!("{key}: {hash} % {} = {home}", table.capacity())];
    let own = table.search(key.as_bytes());
    let collided = &probes[..probes.len() - usize::from(own.is_some())];
    let holders = collided.iter().filter_map(|&slot| Some((slot, table.slot(slot)?.0)));
    lines.extend(
        holders
            .take(PROBES_NAMED)
            .map(|(slot, held)| format!("collision: slot {slot} holds {held}")),
    );
    if collided.len() > PROBES_NAMED {
        lines.push(format!("... {} collisions in all", collided.len()));
    }
    let is_new = table.get(key).is_none();
    lines.push(match own {
        Some(slot) if is_new => format!("slot {slot} is free"),
        Some(slot) => format!("slot {slot} holds it already"),
        None => "no probe is free".to_owned(),
    });
    let len = table.len() + usize::from(is_new && own.is_some());
    lines.push(strip(table, own.unwrap_or(home), own, collided, len));
    Probes(lines)
}

/// One character for each slot; in a large table, for those that lead up to `focus`.
fn strip<V>(
    table: &SlotTable<String, V>,
    focus: usize,
    own: Option<usize>,
    collided: &[usize],
    len: usize,
) -> String {
    let capacity = table.capacity();
    let start = focus.saturating_sub(SLOTS_DRAWN * 3 / 4).min(capacity.saturating_sub(SLOTS_DRAWN));
    let end = capacity.min(start + SLOTS_DRAWN);
    let symbol = |slot| match table.slot(slot) {
        _ if own == Some(slot) => '^',
        _ if collided.contains(&slot) => 'x',
        Some((held, _)) if table.home(held) == slot => '#',
        Some(_) => '+',
        None => '.',
    };
    let slots: String = (start..end).map(symbol).collect();
    format!("{start} [{slots}] {}  {len}/{capacity}", end - 1)
}

impl Trace {
    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }

    /// `table` is as the insert left it.
    pub(super) fn insert<V>(
        &mut self,
        Probes(lines): Probes,
        growths: &[Growth],
        table: &SlotTable<String, V>,
        key: &str,
    ) {
        if !std::mem::replace(&mut self.has_shown_legend, true) {
            self.line(LEGEND);
        }
        lines.iter().for_each(|line| self.line(line));
        for Growth { from, to, cause } in growths {
            let why = match cause {
                GrowthCause::Load => "over 75% full",
                GrowthCause::NoFreeProbe => "a key found no free slot",
            };
            self.line(&format!("growth: {why}, so the slots go from {from} to {to}"));
        }
        if !growths.is_empty()
            && let Some(&slot) = table.probes(key).last()
        {
            self.line(&format!("every key is placed again, {key} in slot {slot}"));
            self.line(&strip(table, slot, Some(slot), &[], table.len()));
        }
    }

    pub(super) fn look_up<V>(&mut self, title: &str, table: &SlotTable<String, V>, key: &str) {
        let probes = table.probes(key);
        let mut slots: Vec<String> =
            probes.iter().take(PROBES_NAMED).map(usize::to_string).collect();
        if probes.len() > PROBES_NAMED {
            slots.push(format!("... ({} in all)", probes.len()));
        }
        let outcome = if table.get(key).is_some() { "found" } else { "not there" };
        self.line(&format!("{key} in {title}: probes {}; {outcome}", slots.join(", ")));
    }

    fn line(&mut self, text: &str) {
        let margin =
            textwrap::Options::new(WIDTH).initial_indent("  | ").subsequent_indent("  |   ");
        self.text += &textwrap::fill(text, margin);
        self.text.push('\n');
    }
}
