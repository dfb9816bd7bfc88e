//! `table dex`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Rows, Style, list, merged};
use crate::collection::attribute;
use crate::commands::collection::by_name::OwnName;
use crate::commands::collection::listing;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, RecordAs};
use crate::game::pokemon::Pokemon;
use crate::store::{GroupVisit, Lane, ProbeCounts};

const ABOUT: &str = "A probe visits a group of 16 slots at once. The hash is seeded anew in each \
                     run, so the probes differ from run to run.";

#[derive(Clone)]
pub(super) struct InspectDex(pub(super) Option<OwnName>);

impl Command for InspectDex {
    type Answer = Census;
    /// The hash is seeded anew in each run, so a replay would not give the recorded answer.
    const RECORD_AS: RecordAs = RecordAs::Comment;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Census> {
        let name = self.0.map(|name| name.resolve(&mut context.state)).transpose()?;
        let pokedex = context.state.pokedex()?;
        let search = name.map(|name| DexSearch {
            visits: pokedex.visits(&name.key),
            namesakes: pokedex.namesakes(&name.key),
            name,
        });
        let (capacity, counts) = (pokedex.capacity(), pokedex.probe_counts());
        Ok(Census { pokemon: pokedex.len(), capacity, counts, search })
    }
}

pub(super) struct Census {
    pokemon: usize,
    capacity: usize,
    counts: ProbeCounts,
    search: Option<DexSearch>,
}

struct DexSearch {
    name: OwnName,
    visits: Vec<GroupVisit>,
    namesakes: Vec<Pokemon>,
}

impl Answer for Census {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { pokemon, capacity, counts, search } = self;
        let names = counts.keys();
        let percent = names * 100 / capacity.max(&1);
        canvas.put(Style::Heading, "dex").show(format_args!(
            ": {names}/{capacity} ({percent}% full), a slot for each name; {pokemon} Pokémon\n"
        ));
        match search {
            Some(search) => search.draw(canvas),
            None if names == 0 => canvas.text("The Pokedex is empty.").end_line(),
            None => {
                canvas.histogram("Names", counts);
                let (mean, longest) = (counts.mean(), counts.longest());
                canvas.show(format_args!("Probes: mean {mean:.3}, longest {longest}.\n"));
            }
        }
        canvas.paragraph(Style::Aside, ABOUT);
    }

    fn json(&self) -> Value {
        let figures = json!({
            "names": self.counts.keys(),
            "pokemon": self.pokemon,
            "capacity": self.capacity,
            "mean_probes": self.counts.mean(),
            "longest_probe": self.counts.longest(),
            "histogram": list(self.counts.iter(), |(_, names)| names.into()),
        });
        let Some(DexSearch { visits, .. }) = &self.search else { return figures };
        let groups = list(visits, |visit| visit.group.into());
        merged(figures, json!({ "groups": groups }))
    }

    fn rows(&self) -> Option<Rows<'_>> {
        let namesakes = &self.search.as_ref()?.namesakes;
        Some(Rows::new("namesakes", namesakes.iter().map(attribute::to_json)))
    }
}

/// A slot's mark, and what that means.
fn mark(lane: Lane) -> (Style, &'static str, &'static str) {
    match lane {
        Lane::Empty => (Style::Aside, ".", "free"),
        Lane::Tombstone => (Style::Aside, "-", "emptied"),
        Lane::OtherTag => (Style::Plain, "#", "another name"),
        Lane::SameTag => (Style::Warning, "?", "another with the same 7 bits of hash"),
        Lane::Key => (Style::Good, "^", "this name"),
    }
}

impl DexSearch {
    fn draw(&self, canvas: &mut Canvas<'_>) {
        canvas.text("key: ").text(self.name.key.folded().as_str()).end_line();
        for (probe, GroupVisit { group, lanes }) in self.visits.iter().enumerate() {
            canvas.show(format_args!("  probe {probe}: ["));
            for (style, mark, _) in lanes.map(mark) {
                canvas.put(style, mark);
            }
            canvas.show(format_args!("] group {group}, "));
            if lanes.contains(&Lane::Key) {
                canvas.put(Style::Good, "found")
            } else if lanes.contains(&Lane::Empty) {
                canvas.put(Style::Aside, "has room, so the key is not there")
            } else {
                canvas.put(Style::Bad, "full, so the search goes on")
            }
            .end_line();
        }
        if !self.visits.is_empty() {
            let legend = [Lane::Key, Lane::OtherTag, Lane::SameTag, Lane::Tombstone, Lane::Empty]
                .into_iter()
                .filter(|lane| self.visits.iter().any(|visit| visit.lanes.contains(lane)))
                .map(mark)
                .map(|(_, mark, meaning)| (Style::Aside, format!("{mark} {meaning}")));
            canvas.spaces(2).flow(2, legend, ",");
        }
        if self.namesakes.is_empty() {
            canvas.text("No ").text(self.name.typed.as_str()).text(" in the Pokedex.").end_line();
        } else {
            listing::table(canvas, &self.namesakes, &[]);
        }
    }
}
