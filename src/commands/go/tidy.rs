//! `tidy`.

use serde_json::{Value, json};

use super::figures::none_to;
use super::search::search;
use crate::answer::{Answer, Canvas, Cell, Column, Rows, Style, merged};
use crate::collection::attribute::{self, Chosen};
use crate::commands::collection::listing;
use crate::commands::context::{Context, RunResult, sorted_and_limited};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::pokemon::{Mark, Pokemon};
use crate::game::rules::go::{Reason, Search, SearchGuards};
use crate::syntax::arguments::filter::table_filter;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "tidy",
    forms: &["[FILTER]"],
    summary: "what you can transfer",
    about: "Lists what can go, counts why the rest stays, and gives the text that finds them in \
            the game. It changes nothing; `release surplus` takes the same ones out here. Each is \
            judged against your whole collection, whatever the filter. One that has a tag, or can \
            Dynamax or Gigantamax, stays unless the filter names that tag or mark.",
    example: &["add Smeargle level 20 iv 12/12/12", "add Smeargle level 8 iv 9/2/4", "tidy"],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

/// What the game shows of a Pokémon.
const COLUMNS: [&str; 5] = ["name", "cp", "level", "ivs", "iv%"];

/// A longer list would push the summary off the first screen.
const SHORT_LIST: usize = 12;

#[derive(Clone)]
struct Tidy(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, filter) = table_filter(input, Scope::Collection, names)?;
    Ok((rest, Tidy(filter).into()))
}

impl Command for Tidy {
    type Answer = Tidied;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<Tidied> {
        let Self(filter) = self;
        let reasons = context.reasons_to_keep(&filter.named())?;
        let (mut surplus, mut kept) = (Vec::new(), [0; Reason::ALL.len()]);
        for entry in context.select_judged(&filter.terms_alone(), Some(&reasons))? {
            match reasons.get(&entry.id) {
                Some(&reason) => kept[reason as usize] += 1,
                None => surplus.push(entry),
            }
        }
        let can_go = surplus.len();
        let surplus = sorted_and_limited(surplus, &filter, |entry| &entry.pokemon);
        let guards = SearchGuards::for_transfer().and_against(filter.marks_ruled_out());
        let search = search(&surplus, &mut context.state, guards)?;
        let pokemon = surplus.into_iter().map(|entry| entry.pokemon).collect();
        Ok(Tidied { pokemon, can_go, kept, search, filter })
    }
}

struct Tidied {
    pokemon: Vec<Pokemon>,
    /// More than are listed, if the filter has a limit.
    can_go: usize,
    /// A count for each of [`Reason::ALL`].
    kept: [usize; Reason::ALL.len()],
    search: Search,
    filter: Filter,
}

impl Tidied {
    fn table(&self, canvas: &mut Canvas<'_>) {
        if !self.filter.columns.is_empty() {
            return listing::table(canvas, &self.pokemon, &self.filter.columns);
        }
        let shown: Vec<Chosen> = COLUMNS.into_iter().filter_map(Chosen::named).collect();
        let columns: Vec<Column> =
            shown.iter().map(Chosen::column).chain(["Tag", "Notes"].map(Column::text)).collect();
        let row = |(pokemon, is_found): (&Pokemon, bool)| {
            let notes =
                [(pokemon.is(Mark::Purified), "purified"), (!is_found, "not in the search")];
            let notes: Vec<&str> = notes.iter().filter(|it| it.0).map(|it| it.1).collect();
            let own = [Cell::maybe(pokemon.tag()), Cell::plain(notes.join(", "))];
            shown.iter().map(|column| column.cell(pokemon)).chain(own).collect()
        };
        canvas.table(&columns, self.listed().map(row));
    }

    /// Each of the list, and whether a string finds it.
    fn listed(&self) -> impl ExactSizeIterator<Item = (&Pokemon, bool)> + Clone {
        self.pokemon.iter().zip(self.search.is_found.iter().copied())
    }

    /// The search, and what it misses: `release surplus` takes those out with the rest.
    fn how_to_find(&self, canvas: &mut Canvas<'_>) {
        self.search.text(canvas);
        let by_hand: Vec<_> = self.listed().filter(|(_, is_found)| !is_found).collect();
        if by_hand.is_empty() {
            return;
        }
        let heading = format!(
            "Transfer the {} left out by hand. Check the IVs, and keep any that is your only one \
             with its CP, since it may have been scanned twice:",
            by_hand.len()
        );
        canvas.paragraph(Style::Warning, &heading);
        for (pokemon, _) in by_hand {
            if !canvas.wants_more_rows() {
                break;
            }
            canvas.text("  ").put(Style::Name, pokemon.name());
            if let (Some(cp), Some(ivs)) = (pokemon.cp(), pokemon.details.ivs) {
                canvas.show(format_args!(", CP {cp}, IVs {ivs}"));
            }
            canvas.end_line();
        }
    }

    /// How many can go, and why the rest stays.
    fn summary(&self, canvas: &mut Canvas<'_>) {
        let (can_go, stay) = (self.can_go, self.kept.iter().sum::<usize>());
        let summary = match self.pokemon.len() {
            0 if stay == 0 => none_to("judge", !self.filter.terms.is_empty()),
            0 => "None can go.".to_owned(),
            listed if listed < can_go => {
                format!("{can_go} can go; the list and the search have only {listed} of them.")
            }
            _ => format!("{can_go} can go: you keep each name's highest CP and its best IVs."),
        };
        canvas.paragraph(Style::Plain, &summary);
        if stay > 0 {
            canvas.text("\nKept ").number(stay).text(", each under the first reason that holds:\n");
        }
        let digits = stay.to_string().len() + 2;
        for (count, (.., words)) in self.kept.iter().zip(Reason::ALL).filter(|it| *it.0 > 0) {
            canvas.show(format_args!("{count:>digits$}  "));
            canvas.words(digits + 2, Style::Plain, words);
        }
    }

    /// A pager shows the start of a long answer and a terminal its end, so both say what to do.
    fn long_text(&self, canvas: &mut Canvas<'_>) {
        self.summary(canvas);
        canvas.end_line();
        let ahead =
            "Look through the list, and then paste each search that follows it into the game.";
        canvas.paragraph(Style::Plain, ahead);
        self.table(canvas);
        canvas.end_line();
        self.how_to_find(canvas);
        let listed = self.pokemon.len();
        let filter = if self.filter.narrows() { " with the same filter" } else { "" };
        let next = format!(
            "Once the {listed} listed are transferred, `release surplus`{filter} takes them out \
             here."
        );
        canvas.paragraph(Style::Plain, &next);
    }
}

impl Answer for Tidied {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if self.pokemon.len() > SHORT_LIST {
            return self.long_text(canvas);
        }
        self.table(canvas);
        self.summary(canvas);
        if !self.pokemon.is_empty() {
            canvas.end_line();
            self.how_to_find(canvas);
        }
    }

    fn json(&self) -> Value {
        let kept: Value = Reason::ALL.iter().map(|&(_, key, _)| key).zip(self.kept).collect();
        merged(json!({ "kept": kept }), self.search.json())
    }

    fn own_pokemon(&self) -> Vec<&Pokemon> {
        self.pokemon.iter().collect()
    }

    fn rows(&self) -> Option<Rows<'_>> {
        let row = |(pokemon, is_found): (&Pokemon, bool)| {
            merged(attribute::to_json(pokemon), json!({ "by_hand": !is_found }))
        };
        Some(Rows::new("pokemon", self.listed().map(row)))
    }
}
