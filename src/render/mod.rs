//! Replies and errors as text, with or without colour, or as JSON.

mod canvas;
mod cards;
mod catching;
mod collection;
mod diagnostic;
mod help;
pub(crate) mod json;
mod matchups;
mod slots;
mod style;
mod table;

pub(crate) use canvas::{Canvas, Look};
pub(crate) use diagnostic::{Diagnostic, Place, Severity};
pub(crate) use style::Style;
pub(crate) use table::{Cell, Column};

use crate::interpreter::Reply;

/// Writes `reply` for a person to read.
#[inline]
pub(crate) fn text(canvas: &mut Canvas<'_>, reply: &Reply) {
    match reply {
        Reply::Nothing => {}
        Reply::Added { name, total, is_new } => collection::added(canvas, name, *total, *is_new),
        Reply::Count(count) => canvas.number(*count).end_line(),
        Reply::Pokemon(record) => collection::record(canvas, record),
        Reply::NoSuchPokemon { name, exactly } => {
            collection::no_such_pokemon(canvas, name.as_str(), *exactly)
        }
        Reply::Dex { pokemon, out_of } => collection::dex(canvas, pokemon, *out_of),
        Reply::Released(pokemon) => collection::released(canvas, pokemon),
        Reply::Undone { restored, removed } => collection::undone(canvas, *restored, *removed),
        Reply::Found(species) => collection::found(canvas, species),
        Reply::Imported(summary) => collection::imported(canvas, summary),
        Reply::Spawned(encounter) => catching::spawned(canvas, encounter),
        Reply::Thrown { encounter, outcome, .. } => catching::thrown(canvas, encounter, outcome),
        Reply::Left(encounter) => catching::left(canvas, encounter.as_ref()),
        Reply::Medal(element, tier) => catching::medal(canvas, *element, *tier),
        Reply::Medals(medals) => catching::medals(canvas, medals),
        Reply::Odds(odds) => catching::odds(canvas, odds),
        Reply::Catches(pokemon) => catching::catches(canvas, pokemon),
        Reply::Hunt(events, question) => {
            for event in events {
                text(canvas, event);
            }
            canvas.text(question.text()).end_line();
        }
        Reply::Battle(strikes) => matchups::battle(canvas, strikes),
        Reply::Weak(weaknesses) => matchups::weak(canvas, weaknesses),
        Reply::Coverage(coverage) => matchups::coverage(canvas, coverage),
        Reply::Counters(counters) => matchups::counters(canvas, counters),
        Reply::Chart(rows) => matchups::chart(canvas, rows),
        Reply::Cards(all) => cards::all(canvas, all),
        Reply::Moves(species) => cards::moves(canvas, *species),
        Reply::Table(table, view) => slots::table(canvas, *table, view),
        Reply::Help(name) => help::page(canvas, *name),
        Reply::Exported { count, file } => {
            canvas.text("Exported ").number(*count).text(" to ").text(file).text(".").end_line()
        }
        Reply::Recording { file, is_on: true } => {
            canvas.text("Recording to ").text(file).text(" until `record off`.").end_line()
        }
        Reply::Recording { file, is_on: false } => {
            canvas.text("Recorded to ").text(file).text(".").end_line()
        }
    }
}
