//! `table compare`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Cell, Column, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs};
use crate::game::catalog::Species;
use crate::store::{DEFAULT_SLOTS, Hashing, ProbeCounts, Probing, Scheme, SlotTable};
use crate::syntax::Filter;

const BAR_WIDTH: usize = 16;

#[derive(Clone)]
pub(super) struct Compare(pub(super) Filter);

impl Command for Compare {
    type Answer = Comparison;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, context: &mut Context) -> RunResult<Comparison> {
        let species = context.select_species(&self.0)?;
        let schemes = Hashing::ALL
            .into_iter()
            .flat_map(|hash| Probing::ALL.map(|probe| Scheme { hash, probe, ..Scheme::default() }));
        let trials = schemes.map(|scheme| Trial::of(scheme, &species)).collect();
        Ok(Comparison { names: species.len(), trials })
    }
}

struct Trial {
    scheme: Scheme,
    capacity: usize,
    counts: ProbeCounts,
}

impl Trial {
    fn of(scheme: Scheme, species: &[Species]) -> Self {
        let mut table = SlotTable::new(DEFAULT_SLOTS, scheme);
        for species in species {
            table.insert(species.name(), ()).expect("a table that doubles has room");
        }
        let counts = table.iter().map(|(_, name, ())| table.probes(name).len()).collect();
        Self { scheme, capacity: table.capacity(), counts }
    }
}

pub(super) struct Comparison {
    names: usize,
    trials: Vec<Trial>,
}

impl Answer for Comparison {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if self.names == 0 {
            return canvas.text("No species fits.").end_line();
        }
        let counts = self.trials.iter().map(|trial| &trial.counts);
        let worst_mean = counts.clone().map(ProbeCounts::mean).fold(1.0, f64::max);
        let worst_longest = counts.map(ProbeCounts::longest).fold(1, usize::max);
        let columns = [
            Column::text("Hash"),
            Column::text("Probe"),
            Column::number("Slots"),
            Column::number("Mean"),
            Column::drawing("").optional(2),
            Column::number("Longest"),
            Column::drawing("").optional(1),
        ];
        let row = |Trial { scheme, capacity, counts }: &Trial| {
            vec![
                Cell::plain(scheme.hash.name()),
                Cell::plain(scheme.probe.name()),
                Cell::plain(capacity),
                Cell::plain(format_args!("{:.2}", counts.mean())),
                Cell::bar(counts.mean() / worst_mean, BAR_WIDTH),
                Cell::plain(counts.longest()),
                Cell::bar(counts.longest() as f64 / worst_longest as f64, BAR_WIDTH),
            ]
        };
        canvas.table(&columns, self.trials.iter().map(row));
        let method = format!(
            "Probes to find each name ({} in all), in tables that double from \
             {DEFAULT_SLOTS} slots.",
            self.names
        );
        canvas.paragraph(Style::Aside, &method);
    }

    fn json(&self) -> Value {
        let row = |Trial { scheme, capacity, counts }: &Trial| {
            json!({
                "hash": scheme.hash.name(),
                "probe": scheme.probe.name(),
                "mean_probes": counts.mean(),
                "longest_probe": counts.longest(),
                "capacity": capacity,
            })
        };
        json!({ "names": self.names, "rows": list(&self.trials, row) })
    }
}
