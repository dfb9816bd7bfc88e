//! `counters`.

use serde_json::{Value, json};

use crate::attribute;
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::phrases::{to_hundredths, types_json};
use crate::commands::spec::Spec;
use crate::interpreter::sort;
use crate::interpreter::{Interpreter, RunResult};
use crate::pokedex::Entry;
use crate::pokemon::Mark;
use crate::render::{Answer, Canvas, Cell, Column, Style, list, merged};
use crate::rules::battle::Counter;
use crate::rules::go::raid::PARTY;
use crate::state::Access;
use crate::syntax::combinators::remainder;
use crate::syntax::filter::filter;
use crate::syntax::filter::looks_like_term;
use crate::syntax::{Filter, Known, NameKind, Names, Parsed, Scope, Words};

pub(super) static SPEC: Spec = Spec {
    name: "counters",
    forms: &["POKEMON [FILTER]"],
    summary: "your best six against a boss, by type",
    about: "Ranks your own Pokémon against a GO raid boss by their types, their attack and bulk \
            at their level, and the shadow bonus. Moves play no part; `raid` uses them.",
    example: &[
        "add Kyogre level 25 iv 14/15/13",
        "add Mamoswine level 30 iv 15/10/12 shadow",
        "counters Groudon",
    ],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

struct Counters {
    boss: Known,
    filter: Filter,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    remainder("a Pokémon")(input)?;
    let (terms, boss) = names.leading_pokemon(input)?;
    let Some(boss) = boss else {
        let name = input.first(1 + input.skip(1).split_before(looks_like_term).0.len());
        return names.unknown("Pokémon", NameKind::Pokemon, name);
    };
    let (rest, filter) = filter(terms, Scope::Collection, names)?;
    Ok((rest, Counters { boss, filter }.into()))
}

impl Command for Counters {
    type Answer = Ranking;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, interpreter: &mut Interpreter) -> RunResult<Ranking> {
        let Self { boss, filter } = self;
        let candidates = interpreter.select_entries(&filter.terms_alone())?;
        let total = candidates.len();
        let rate = |entry: Entry| {
            Counter::rate(entry.pokemon, &boss.types, interpreter.state.definitions())
        };
        let mut best: Vec<Counter> = candidates.into_iter().filter_map(rate).collect();
        let unrated = total - best.len();
        best.sort_by(|a, b| b.score.total_cmp(&a.score));
        best.truncate(filter.limit.unwrap_or(PARTY));
        sort(&mut best, &filter.sort, |counter| &counter.pokemon);
        if interpreter.may_note() {
            // The answer's own words for this are released, and speak of having none.
            if total == 0 && !filter.terms.is_empty() {
                interpreter.notes.push("none of yours fits the filter".to_owned());
            }
            let note = "`counters` goes by types alone; `raid` ranks by real moves";
            interpreter.notes.push(note.to_owned());
        }
        Ok(Ranking { boss, best, unrated })
    }
}

struct Ranking {
    boss: Known,
    best: Vec<Counter>,
    /// How many were left out for having no GO stats.
    unrated: usize,
}

impl Answer for Ranking {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { boss, best, unrated } = self;
        canvas
            .text("Against ")
            .put(Style::Name, boss.name.as_str())
            .text(" (")
            .types(&boss.types)
            .text("):\n");
        let columns = [
            Column::text("Name"),
            Column::number("Level").optional(3),
            Column::number("CP"),
            Column::number("Atk").optional(1),
            Column::number("Bulk").optional(1),
            Column::number("Score").optional(2),
            Column::text("Why"),
        ];
        let row = |counter: &Counter| {
            let whole = |value: f64| Cell::plain(value.round() as u32);
            let pokemon = &counter.pokemon;
            let (name, level, cp) = (
                Cell::styled(Style::Name, pokemon.name()),
                Cell::maybe(pokemon.details.level),
                Cell::maybe(pokemon.cp()),
            );
            vec![
                name,
                level,
                cp,
                whole(counter.attack),
                whole(counter.bulk),
                whole(counter.score),
                Cell::plain(reason(counter)),
            ]
        };
        canvas.table(&columns, best.iter().map(row));
        if best.is_empty() {
            canvas.paragraph(Style::Plain, "You have none to rank; `import` or `add` some.");
        }
        if *unrated > 0 {
            canvas.paragraph(Style::Aside, &format!("Left out {unrated} with no GO stats."));
        }
        let rule = "Each side attacks with its own best type, at GO's multipliers (x1.6, x0.625 \
                    and x0.390625). The score weighs damage three times as much as lasting; a \
                    shadow deals and takes x1.2.";
        canvas.paragraph(Style::Aside, rule);
    }

    fn json(&self) -> Value {
        let ranked = list(&self.best, |counter| {
            let rating = json!({
                "score": counter.score,
                "attack_type": counter.deals.0.name(),
                "deals": counter.deals.1,
                "takes": counter.takes.1,
                "reason": reason(counter),
            });
            merged(attribute::to_json(&counter.pokemon), rating)
        });
        json!({
            "name": self.boss.name.as_str(),
            "types": types_json(&self.boss.types),
            "pokemon": ranked,
            "unrated": self.unrated,
        })
    }
}

/// Why a counter ranks where it does, beyond its attack and bulk.
fn reason(counter: &Counter) -> String {
    let mut reason = format!(
        "{} x{}, takes x{}",
        counter.deals.0,
        to_hundredths(counter.deals.1),
        to_hundredths(counter.takes.1)
    );
    if counter.pokemon.is(Mark::Shadow) {
        reason += ", shadow";
    }
    if counter.pokemon.level().is_none() {
        reason += ", as level 20";
    }
    reason
}
