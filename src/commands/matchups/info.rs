//! `info`.

use serde_json::{Value, json};

use super::moves::move_json;
use super::multipliers::Multipliers;
use crate::answer::{Answer, Canvas, Style, bar, list, merged};
use crate::collection::attribute;
use crate::commands::catching::wording;
use crate::commands::context::{Context, RunResult};
use crate::commands::phrases::types_json;
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::game::catalog::{Definition, DefinitionKind, Rates, Species};
use crate::game::pokemon::{Level, MAX_IV, Stats, Type};
use crate::syntax::arguments::print;
use crate::syntax::combinators::{fail, name};
use crate::syntax::{Known, KnownMove, NameKind, Names, Parsed, Words};

pub(super) static SPEC: Spec = Spec {
    name: "info",
    forms: &["NAME"],
    summary: "a species, move or type",
    about: "Takes forms as people write them, and dex numbers. A name that is both a move and a \
            type shows both cards.",
    example: &["info Alolan Raichu"],
    placeholders: &[("NAME", Argument::Name(NameKind::Subject))],
    parse,
    ..Spec::BLANK
};

/// All that a name stands for, which is at least one thing.
#[derive(Clone)]
struct Info {
    pokemon: Option<Known>,
    attack: Option<KnownMove>,
    kind: Option<Type>,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, _) = name(input)?;
    let text = input.text();
    match (names.pokemon(&text)?, names.move_named(&text)?, names.defined_type(&text)?) {
        (None, None, None) => match (names.type_named(&text)?, names.made_up(&text)?) {
            (kind @ Some(_), _) => Ok((rest, Info { pokemon: None, attack: None, kind }.into())),
            (None, Some(made_up)) => {
                let name = print::word(made_up.name.as_str());
                let advice = format!("`define species {name} TYPE` gives them");
                fail(input.span(), made_up.lacks("types", advice))
            }
            (None, None) => names.unknown("Pokémon, move or type", NameKind::Subject, input),
        },
        (pokemon, attack, kind) => Ok((rest, Info { pokemon, attack, kind }.into())),
    }
}

impl Command for Info {
    type Answer = Cards;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Cards> {
        let chart = context.state.definitions();
        let type_card = self.kind.map(|kind| Card::Type {
            attacking: Multipliers::for_each_type(chart, |defense| chart.factor(&kind, defense)),
            defending: Multipliers::against(&kind.clone().into(), chart),
            kind,
        });
        let pokemon_card = self.pokemon.map(|known| {
            let defined = chart.latest(DefinitionKind::Rate, known.name.as_str());
            Card::Pokemon(known, defined.and_then(Definition::rates))
        });
        let cards = [pokemon_card, self.attack.map(Card::Move), type_card];
        Ok(Cards(cards.into_iter().flatten().collect()))
    }
}

struct Cards(Vec<Card>);

enum Card {
    /// With the rates that the user has defined for it.
    Pokemon(Known, Option<Rates>),
    Move(KnownMove),
    Type {
        kind: Type,
        attacking: Multipliers,
        defending: Multipliers,
    },
}

impl Answer for Cards {
    fn text(&self, canvas: &mut Canvas<'_>) {
        for (index, card) in self.0.iter().enumerate() {
            canvas.text(if index == 0 { "" } else { "\n" });
            match card {
                Card::Pokemon(known, rates) => {
                    pokemon_card(canvas, known);
                    field(canvas, "Your rates", rates.iter().flat_map(|&rates| own_rates(rates)));
                }
                Card::Move(known) => move_card(canvas, known),
                Card::Type { kind, attacking, defending } => {
                    type_card(canvas, kind, attacking, defending)
                }
            }
        }
    }

    fn json(&self) -> Value {
        self.0.iter().map(card_json).fold(json!({}), merged)
    }
}

const LABEL_WIDTH: usize = 11;

/// No species has a higher stat.
const FULL_BAR: f64 = 255.0;

/// The levels of a raid, of a boosted raid, and of the two caps.
const CP_LEVELS: [Level; 4] =
    [Level::whole(20), Level::whole(25), Level::whole(40), Level::whole(50)];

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
        known.is_defined.then_some(match known.defined_stats {
            Some(_) => "types and stats defined by you",
            None => "types defined by you",
        }),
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
    let rates = [("catch", species.catch_rate()), ("flee", species.flee_rate())];
    let describe = |(what, rate)| format!("{what} {}", wording::rate_with_source(rate));
    field(canvas, "GO rates", rates.map(describe));
}

fn own_rates(rates: Rates) -> impl Iterator<Item = String> {
    [("catch", Some(rates.catch())), ("flee", rates.flee())]
        .into_iter()
        .filter_map(|(what, rate)| Some(format!("{what} {}", wording::rate(rate?))))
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
    for (title, Multipliers(all)) in [("Attacking", attacking), ("Defending", defending)] {
        let notable: Vec<_> =
            all.iter().filter(|(_, multiplier)| *multiplier != 1.0).cloned().collect();
        let remark = if notable.is_empty() { ": x1 with every type" } else { "" };
        canvas.put(Style::Aside, title).text(remark).end_line();
        Multipliers(notable).text(canvas);
    }
}

fn card_json(card: &Card) -> Value {
    match card {
        Card::Pokemon(known, rates) => {
            let rates = rates.map(|rates| {
                json!({ "defined_catch_rate": rates.catch(), "defined_flee_rate": rates.flee() })
            });
            json!({ "pokemon": merged(known_pokemon(known), rates.unwrap_or_default()) })
        }
        Card::Move(known) => json!({ "move": known_move(known) }),
        Card::Type { kind, attacking, defending } => json!({
            "type": {
                "name": kind.name(),
                "attacking": attacking.json(),
                "defending": defending.json(),
            }
        }),
    }
}

fn known_pokemon(known: &Known) -> Value {
    let Some(individual) = known.individual() else {
        let unknown = ["total"]
            .iter()
            .chain(&Stats::KEYS)
            .chain(&["level", "cp"])
            .map(|&key| (key, Value::Null));
        let types = types_json(&known.types);
        return merged(
            json!({ "number": null, "name": known.name.as_str(), "types": types }),
            unknown.collect(),
        );
    };
    // A name that only starts as a species' does, such as `Pikachu Fly`, has no number here.
    let facts = known.species.map_or(json!({ "number": null }), species_facts);
    merged(attribute::to_json(&individual), facts)
}

fn species_facts(species: Species) -> Value {
    let go = species.go_stats().map(|stats| {
        let perfect: Value = CP_LEVELS
            .iter()
            .map(|level| (level.to_string(), stats.cp(*level, [MAX_IV; 3])))
            .collect();
        json!({
            "attack": stats.attack,
            "defense": stats.defense,
            "stamina": stats.stamina,
            "perfect_cp": perfect,
        })
    });
    let facts = json!({
        "generation": species.generation(),
        "class": species.class().label(),
        "abilities": list(species.abilities(), Value::from),
        "evolves_from": species.evolves_from().map(Species::name),
        "evolves_into": list(species.evolves_into(), |later| later.name().into()),
        "go": go,
    });
    merged(facts, wording::rates_json(species.catch_rate(), species.flee_rate()))
}

fn known_move(known: &KnownMove) -> Value {
    known.built_in.map_or_else(
        || json!({ "name": known.name.as_str(), "type": known.attack.kind.name() }),
        move_json,
    )
}
