//! `search`.

use serde_json::{Value, json};

use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokedex::Entry;
use crate::render::{Answer, Canvas, Style};
use crate::rules::go::Search;
use crate::state::{Access, State, Stored};
use crate::syntax::combinators::remainder;
use crate::syntax::filter::filter;
use crate::syntax::{Filter, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "search",
    forms: &["FILTER"],
    summary: "text for the game's search box",
    about: "Finds in the game what the filter finds here, by dex number and CP. A species and CP \
            that one outside the filter shares is left out. A string has at most 5,000 characters, \
            and stands on one line so that it can be copied.",
    example: &["add Pidgey cp 10", "add Pidgey cp 212", "add Rattata cp 55", "search cp<300"],
    parse,
    ..Spec::BLANK
};

struct SearchFor(Filter);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    remainder("a filter")(input)?;
    let (rest, filter) = filter(input, Scope::Collection, names)?;
    Ok((rest, SearchFor(filter).into()))
}

impl Command for SearchFor {
    type Answer = Search;

    const READS_ALL: bool = true;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Search> {
        let wanted = interpreter.select_entries(&self.0)?;
        Ok(search(&wanted, &mut interpreter.state, "")?)
    }
}

/// The strings that find `wanted` and nothing else of the collection.
pub(super) fn search(wanted: &[Entry], state: &mut State, ending: &str) -> Stored<Search> {
    let mut ids: Vec<_> = wanted.iter().map(|entry| entry.id).collect();
    ids.sort_unstable();
    let all = state.pokedex()?.by_name().flatten();
    let others: Vec<Entry> = all.filter(|entry| ids.binary_search(&entry.id).is_err()).collect();
    let [wanted, others] = [wanted, &others].map(|it| it.iter().map(|entry| &entry.pokemon));
    Ok(Search::new(wanted, others, ending))
}

impl Answer for Search {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let found = self.is_found.len() - self.left_out();
        let heading = match self.strings.len() {
            0 if self.is_found.is_empty() => {
                "None match, so there is nothing to search for.".into()
            }
            0 if self.is_found.len() == 1 => "No search can find it.".into(),
            0 => "No search can find them.".into(),
            1 => format!("In the game's search box, this finds {found}:"),
            count => format!("In the game's search box, these {count} strings find {found}:"),
        };
        canvas.paragraph(Style::Plain, &heading);
        for string in &self.strings {
            canvas.text("\n").text(string).end_line();
        }
        if !self.strings.is_empty() {
            let caution = "Look before you transfer: Pokémon that pdx does not know of may match \
                           too, and the syntax has not been tried in the game.";
            canvas.text("\n").paragraph(Style::Warning, caution);
        }
        let left_out = [
            (self.shared, "whose species and CP another of yours has, or may have"),
            (self.unsearchable, "with no CP or no dex number"),
        ];
        for (count, why) in left_out.into_iter().filter(|&(count, _)| count > 0) {
            canvas.paragraph(Style::Plain, &format!("Left out {count} {why}."));
        }
    }

    fn json(&self) -> Value {
        json!({ "strings": self.strings, "left_out": self.left_out() })
    }
}
