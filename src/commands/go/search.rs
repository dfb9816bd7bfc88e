//! `search`.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style, list};
use crate::collection::pokedex::Entry;
use crate::collection::{SaveResult, State};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::rules::go::{Search, SearchGuards};
use crate::syntax::arguments::filter::filter;
use crate::syntax::combinators::remainder;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "search",
    forms: &["FILTER"],
    summary: "text for the game's search box",
    about: "Finds in the game, if it is set to English, what the filter finds here, by dex number \
            and CP. A species and CP that one outside the filter shares is left out. With the term \
            `surplus`, a string has the guards of `tidy`, which skip shinies and other rare \
            Pokémon; a term such as `!shiny` adds that one guard. A long search comes as several \
            strings, each on one line so that it can be copied.",
    example: &["add Pidgey cp 10", "add Pidgey cp 212", "add Rattata cp 55", "search cp<300"],
    parse,
    ..Spec::BLANK
};

const WITH_GUARDS: &str = "The guards skip shinies and other rare ones. Look before you transfer: \
                           Pokémon that pdx does not know of may match too.";
const WITHOUT_GUARDS: &str = "Pokémon that pdx does not know of may match too. For a transfer, add \
                              the term `surplus`, which guards shinies and other rare ones.";
const UNTRIED: &str = "The syntax has not been tried in the game.";

#[derive(Clone)]
struct SearchFor(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    remainder("a filter")(input)?;
    let (rest, filter) = filter(input, Scope::Collection, names)?;
    Ok((rest, SearchFor(filter).into()))
}

impl Command for SearchFor {
    type Answer = Search;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<Search> {
        let Self(filter) = self;
        let wanted = context.select_entries(&filter)?;
        // Any other search may be for Pokémon to keep, and guards would hide the best of those.
        let guards = if filter.requires_surplus() {
            SearchGuards::for_transfer()
        } else {
            SearchGuards::default()
        };
        let guards = guards.and_against(filter.marks_ruled_out());
        Ok(search(&wanted, &mut context.state, guards)?)
    }
}

/// The strings that find `wanted` and nothing else of the collection.
pub(super) fn search(
    wanted: &[Entry],
    state: &mut State,
    guards: SearchGuards,
) -> SaveResult<Search> {
    let mut ids: Vec<_> = wanted.iter().map(|entry| entry.id).collect();
    ids.sort_unstable();
    let all = state.pokedex()?.by_name().flatten();
    let others: Vec<Entry> = all.filter(|entry| ids.binary_search(&entry.id).is_err()).collect();
    let [wanted, others] = [wanted, &others].map(|it| it.iter().map(|entry| &entry.pokemon));
    Ok(Search::new(wanted, others, guards))
}

impl Answer for Search {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let found = self.is_found.len() - self.left_out();
        let up_to = if self.guards.may_hide_any() { "up to " } else { "" };
        let heading = match self.strings.len() {
            0 if self.is_found.is_empty() => {
                "None match, so there is nothing to search for.".into()
            }
            0 if self.is_found.len() == 1 => "No search can find it.".into(),
            0 => "No search can find them.".into(),
            1 => format!("For the game in English, this search finds {up_to}{found}:"),
            count => {
                format!("For the game in English, these {count} searches find {up_to}{found}.")
            }
        };
        canvas.paragraph(Style::Plain, &heading);
        for (place, string) in (1..).zip(&self.strings) {
            canvas.end_line();
            if self.strings.len() > 1 {
                let label = format!("Search {place} finds {up_to}{}:", string.finds);
                canvas.paragraph(Style::Heading, &label);
            }
            canvas.text(&string.text).end_line();
        }
        if !self.strings.is_empty() {
            let caution = if self.guards.is_for_transfer() { WITH_GUARDS } else { WITHOUT_GUARDS };
            canvas.text("\n").paragraph(Style::Warning, &format!("{caution} {UNTRIED}"));
        }
        let left_out = [
            (self.shared, "whose species and CP another of yours has, or may have"),
            (self.unsearchable, "with no CP or no dex number"),
            (self.caught_here, "caught here, and not in the game"),
        ];
        for (count, why) in left_out.into_iter().filter(|&(count, _)| count > 0) {
            canvas.paragraph(Style::Plain, &format!("Left out {count} {why}."));
        }
    }

    fn json(&self) -> Value {
        let strings = list(&self.strings, |string| string.text.as_str().into());
        json!({ "strings": strings, "language": "English", "left_out": self.left_out() })
    }
}
