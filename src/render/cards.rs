//! The cards of `info`, and the list of `moves`.

use super::canvas::bar;
use super::{Canvas, Style, catching, matchups};
use crate::catalog::{Move, Rate, Species};
use crate::interpreter::reply::{Card, Multipliers};
use crate::interpreter::{Known, KnownMove};
use crate::pokemon::{Element, Level, MAX_IV, Stats, Type};

const LABEL_WIDTH: usize = 11;
/// No species has a higher stat.
const FULL_BAR: f64 = 255.0;

/// The levels of a raid, of a boosted raid, and of the two caps.
pub(super) const CP_LEVELS: [Level; 4] =
    [Level::whole(20), Level::whole(25), Level::whole(40), Level::whole(50)];

pub(super) fn all(canvas: &mut Canvas<'_>, cards: &[Card]) {
    for (index, card) in cards.iter().enumerate() {
        canvas.text(if index == 0 { "" } else { "\n" });
        match card {
            Card::Pokemon(known) => pokemon_card(canvas, known),
            Card::Move(known) => move_card(canvas, known),
            Card::Type { kind, attacking, defending } => {
                type_card(canvas, kind, attacking, defending)
            }
        }
    }
}

/// A labelled list; nothing if it is empty.
fn field<S: AsRef<str>>(canvas: &mut Canvas<'_>, label: &str, items: impl IntoIterator<Item = S>) {
    let mut items = items.into_iter().map(|item| (Style::Plain, item)).peekable();
    if items.peek().is_some() {
        canvas.padded(Style::Aside, label, LABEL_WIDTH).flow(LABEL_WIDTH, items, ",");
    }
}

fn pokemon_card(canvas: &mut Canvas<'_>, known: &Known) {
    if let Some(species) = known.species {
        canvas.text("#").number(species.number()).text(" ");
    }
    canvas.put(Style::Name, known.name.as_str()).spaces(2).types(&known.types).end_line();
    let generation = known.species.map(|species| format!("generation {}", species.generation()));
    let remarks = [
        known.species.and_then(|species| species.names().nth(1)),
        generation.as_deref(),
        known.species.and_then(|species| species.class().label()),
        known.is_defined.then_some("types defined by you"),
        known.own.as_ref().map(|_| "from your collection"),
    ];
    canvas.flow(0, remarks.into_iter().flatten().map(|remark| (Style::Aside, remark)), ",");
    if let Some(pokemon) = known.individual() {
        stat_bars(canvas, pokemon.stats, pokemon.total, Style::of_type(known.types.first()));
    }
    if let Some(species) = known.species {
        main_series(canvas, species);
        go(canvas, species);
    }
}

fn stat_bars(canvas: &mut Canvas<'_>, stats: Stats, total: u32, style: Style) {
    let digits =
        stats.to_array().map(u32::from).into_iter().fold(total, u32::max).to_string().len();
    let width = canvas.width().saturating_sub(LABEL_WIDTH + digits + 1).min(40);
    for (label, stat) in Stats::LABELS.into_iter().zip(stats.to_array()) {
        canvas.padded(Style::Aside, label, LABEL_WIDTH).show(format_args!("{stat:>digits$} "));
        canvas.put(style, &bar(f64::from(stat) / FULL_BAR, width)).end_padded_line();
    }
    canvas.padded(Style::Aside, "Total", LABEL_WIDTH).show(format_args!("{total:>digits$}\n"));
}

fn main_series(canvas: &mut Canvas<'_>, species: Species) {
    let hidden = species.hidden_ability().map(|ability| format!("{ability} (hidden)"));
    field(canvas, "Abilities", species.ordinary_abilities().map(str::to_owned).chain(hidden));
    let earlier = species.evolves_from().map(|earlier| format!("from {}", earlier.name()));
    let later = species.evolves_into().enumerate().map(|(index, later)| {
        let last: Vec<&str> = later.evolves_into().map(Species::name).collect();
        let then =
            if last.is_empty() { String::new() } else { format!(" (then {})", last.join(" or ")) };
        format!("{}{}{then}", if index == 0 { "into " } else { "" }, later.name())
    });
    field(canvas, "Evolves", earlier.into_iter().chain(later));
    field(
        canvas,
        "Forms",
        species.family_of_forms().filter(|&form| form != species).map(Species::name),
    );
}

fn go(canvas: &mut Canvas<'_>, species: Species) {
    match species.go_stats() {
        Some(stats) => {
            let named =
                [("attack", stats.attack), ("defense", stats.defense), ("stamina", stats.stamina)];
            field(canvas, "GO stats", named.map(|(name, stat)| format!("{name} {stat}")));
            field(
                canvas,
                "Perfect CP",
                CP_LEVELS.map(|level| format!("{} at level {level}", stats.cp(level, [MAX_IV; 3]))),
            );
        }
        None => field(canvas, "GO stats", ["none, so its CP is unknown"]),
    }
    let describe = |what, rate: Rate| {
        format!(
            "{what} {} ({})",
            catching::rate(rate),
            if rate.estimated { "estimated" } else { "last published" }
        )
    };
    field(
        canvas,
        "GO rates",
        [describe("catch", species.catch_rate()), describe("flee", species.flee_rate())],
    );
}

fn move_card(canvas: &mut Canvas<'_>, known: &KnownMove) {
    let kind = &known.attack.kind;
    canvas
        .put(Style::Name, known.name.as_str())
        .spaces(2)
        .put(Style::of_type(kind), kind.name())
        .text(" move\n");
    let Some(built_in) = known.built_in else {
        return canvas.put(Style::Aside, "defined by you").end_line();
    };
    field(canvas, "Category", [built_in.category().name()]);
    field(canvas, "Power", built_in.power().map(|power| power.to_string()));
    field(canvas, "Accuracy", built_in.accuracy().map(|accuracy| format!("{accuracy}%")));
    field(canvas, "PP", [built_in.pp().to_string()]);
    field(canvas, "In battle", known.attack.rule.explanation());
    let learners =
        Species::all().filter(|species| !species.is_form() && species.learns(built_in)).count();
    field(canvas, "Learnt by", [format!("{learners} species")]);
}

fn type_card(
    canvas: &mut Canvas<'_>,
    kind: &Type,
    attacking: &Multipliers,
    defending: &Multipliers,
) {
    canvas.put(Style::of_type(kind), kind.name()).text(" type\n");
    for (title, multipliers) in [("Attacking", attacking), ("Defending", defending)] {
        let mut notable =
            multipliers.iter().filter(|&&(_, multiplier)| multiplier != 1.0).peekable();
        canvas.put(Style::Aside, title).text(if notable.peek().is_some() {
            "\n"
        } else {
            ": x1 with every type\n"
        });
        matchups::groups(canvas, notable);
    }
}

pub(super) fn moves(canvas: &mut Canvas<'_>, species: Species) {
    let count = species.moves().count();
    canvas.put(Style::Name, species.name()).text(" can learn ").number(count).text(if count == 1 {
        " move:\n"
    } else {
        " moves:\n"
    });
    for element in Element::ALL {
        let names: Vec<&str> =
            species.moves().filter(|known| known.element() == element).map(Move::name).collect();
        if !names.is_empty() {
            canvas.padded(Style::Type(element), element.name(), LABEL_WIDTH - 1);
            canvas.flow(LABEL_WIDTH - 1, names.into_iter().map(|name| (Style::Plain, name)), ",");
        }
    }
}
