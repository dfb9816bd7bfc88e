//! Replies and errors as JSON. Every field here is promised to scripts.

use serde_json::{Map, Value, json};

use super::cards::CP_LEVELS;
use super::{Canvas, Diagnostic, catching, matchups};
use crate::attribute::to_json as pokemon;
use crate::catalog::{Move, Rate, Species, TableView};
use crate::interpreter::reply::{Card, Counters, Multipliers, OddsReply, Strike};
use crate::interpreter::{Known, KnownMove, Reply};
use crate::pokemon::{Element, MAX_IV, Pokemon, Stats};
use crate::rules::battle::{self, Side};
use crate::rules::catch::{self, Encounter, Outcome, Throw};
use crate::syntax::table::{COMMANDS, TOPICS};
use crate::text::number::to_json as number;

/// Writes one object on one line.
pub(crate) fn reply(canvas: &mut Canvas<'_>, command: &str, reply: &Reply) {
    canvas.show(merged(json!({ "command": command }), fields(reply))).end_line();
}

pub(crate) fn failure(canvas: &mut Canvas<'_>, diagnostic: &Diagnostic<'_>) {
    let object = json!({
        "error": diagnostic.message,
        "line": diagnostic.place.map(|place| place.line),
        "column": diagnostic.column(),
        "file": diagnostic.place.and_then(|place| place.file),
        "help": diagnostic.help,
    });
    canvas.show(object).end_line();
}

fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

fn list<T>(items: impl IntoIterator<Item = T>, each: impl FnMut(T) -> Value) -> Value {
    items.into_iter().map(each).collect()
}

fn fields(reply: &Reply) -> Value {
    match reply {
        // A hunt is refused with `--json`.
        Reply::Nothing | Reply::Hunt(..) | Reply::Catches(_) => json!({}),
        Reply::Added { name, total, is_new } => {
            json!({ "added": is_new, "name": name.as_str(), "total": total })
        }
        Reply::Count(count) => json!({ "count": count }),
        Reply::Pokemon(record) => json!({ "pokemon": pokemon(&record.pokemon) }),
        Reply::NoSuchPokemon { .. } => json!({ "pokemon": null }),
        Reply::Dex { pokemon: listed, .. } | Reply::Released(listed) => {
            json!({ "pokemon": list(listed, pokemon) })
        }
        Reply::Found(found) => {
            json!({ "pokemon": list(found, |&species| numbered(&species.pokemon(), Some(species))) })
        }
        Reply::Undone { restored, removed } => {
            json!({ "undone": restored + removed > 0, "restored": restored, "removed": removed })
        }
        Reply::Spawned(met) => encounter(met),
        Reply::Thrown { encounter: met, chance, outcome } => {
            merged(thrown(met, *chance, outcome), encounter(met))
        }
        Reply::Left(met) => json!({ "left": met.as_ref().map(encounter) }),
        Reply::Medal(element, tier) => json!({ "type": element.name(), "tier": tier.name() }),
        Reply::Medals(medals) => {
            json!({ "medals": Map::from_iter(Element::ALL.map(|kind| (kind.name().into(), medals.tier(kind).name().into()))) })
        }
        Reply::Odds(reply) => odds(reply),
        Reply::Battle(strikes) => battle(strikes),
        Reply::Table(table, view) => merged(json!({ "table": table.name() }), slots(view)),
        Reply::Cards(cards) => cards.iter().map(card).fold(json!({}), merged),
        Reply::Weak(weak) => json!({
            "name": weak.name.as_ref().map(ToString::to_string),
            "types": types(&weak.types),
            "multipliers": by_type(&weak.multipliers),
        }),
        Reply::Coverage(coverage) => json!({
            "attacks": list(&coverage.attacks, |used| json!({ "name": used.name.as_str(), "type": used.attack.kind.name() })),
            "multipliers": by_type(&coverage.best),
            "resisted_by": list(&coverage.resisted_by, |species| species.name().into()),
        }),
        Reply::Counters(ranked) => counters(ranked),
        Reply::Moves(species) => {
            json!({ "name": species.name(), "moves": list(species.moves(), built_in_move) })
        }
        Reply::Chart(rows) => {
            json!({ "chart": Map::from_iter(Element::ALL.iter().zip(rows).map(|(kind, row)| (kind.name().into(), by_type(row)))) })
        }
        Reply::Help(name) => help(*name),
        Reply::Imported(summary) => json!({
            "added": summary.added,
            "duplicates": summary.duplicates,
            "skipped": summary.skipped,
            "earlier_scans": summary.earlier_scans,
            "dropped": summary.dropped.unwrap_or(0),
        }),
        Reply::Exported { count, file } => json!({ "exported": count, "file": file }),
        Reply::Recording { file, is_on } => json!({ "recording": is_on, "file": file }),
    }
}

fn numbered(individual: &Pokemon, species: Option<Species>) -> Value {
    merged(json!({ "number": species.map(Species::number) }), pokemon(individual))
}

fn by_type(multipliers: &Multipliers) -> Value {
    multipliers.iter().map(|(kind, multiplier)| (kind.name(), number(*multiplier))).collect()
}

fn encounter(met: &Encounter) -> Value {
    json!({ "name": met.species.name(), "level": number(met.level.get()), "rules": met.rules.name() })
}

fn thrown(met: &Encounter, chance: f64, outcome: &Outcome) -> Value {
    let (word, caught) = match outcome {
        Outcome::Caught(caught) => ("caught", Some(caught)),
        Outcome::Escaped => ("escaped", None),
        Outcome::Fled => ("fled", None),
    };
    json!({ "outcome": word, "chance": chance, "estimated": met.species.catch_rate().estimated, "pokemon": caught.map(pokemon) })
}

fn rates(catch: Rate, flee: Rate) -> Value {
    json!({ "catch_rate": catch.value, "estimated": catch.estimated, "flee_rate": flee.value, "flee_estimated": flee.estimated })
}

fn odds(reply: &OddsReply) -> Value {
    let of_throw = |throw: Throw| {
        let chance = reply.odds.chance(throw);
        json!({
            "ball": throw.ball.name(),
            "berry": throw.berry.name(),
            "curve": throw.curve,
            "quality": throw.quality.name(),
            "chance": chance,
            "expected_balls": 1.0 / chance,
            "before_fleeing": catch::before_fleeing(chance, reply.odds.flee_rate.value),
            "within": reply.balls.map(|balls| catch::within(chance, balls)),
        })
    };
    let table = || {
        catching::table_throws()
            .flat_map(|throw| [throw, throw.curve(true), catching::best_aimed(throw)])
    };
    let throws = reply.throw.map_or_else(|| json!({ "throws": list(table(), of_throw) }), of_throw);
    let setting = json!({ "balls": reply.balls, "medal": reply.odds.medal });
    [throws, setting, rates(reply.odds.catch_rate, reply.odds.flee_rate)]
        .into_iter()
        .fold(encounter(&reply.encounter), merged)
}

fn battle(strikes: &[Strike; 2]) -> Value {
    let winner = battle::winner(strikes[0].multiplier, strikes[1].multiplier);
    json!({
        "multipliers": list(strikes, |strike| number(strike.multiplier)),
        "winner": winner.map(|side| if side == Side::First { 1 } else { 2 }),
        "names": list(strikes, |strike| strike.attacker.name.as_str().into()),
        "moves": list(strikes, |strike| strike.used.name.as_str().into()),
    })
}

fn slots(view: &TableView) -> Value {
    let slots = list(&view.slots, |(index, content)| {
        let (key, value) = content.as_ref().map(|(key, value)| (key.as_str(), value)).unzip();
        json!({ "slot": index, "key": key, "value": value })
    });
    let load = json!({ "size": view.len, "capacity": view.capacity });
    match &view.search {
        Some((key, hash)) => {
            merged(load, json!({ "key": key.as_str(), "hash": hash, "probes": slots }))
        }
        None => merged(load, json!({ "slots": slots })),
    }
}

fn card(card: &Card) -> Value {
    match card {
        Card::Pokemon(known) => json!({ "pokemon": known_pokemon(known) }),
        Card::Move(known) => json!({ "move": known_move(known) }),
        Card::Type { kind, attacking, defending } => {
            json!({ "type": { "name": kind.name(), "attacking": by_type(attacking), "defending": by_type(defending) } })
        }
    }
}

fn known_pokemon(known: &Known) -> Value {
    let Some(individual) = known.individual() else {
        let unknown = ["total"]
            .iter()
            .chain(&Stats::KEYS)
            .chain(&["level", "cp"])
            .map(|&key| (key, Value::Null));
        return merged(
            json!({ "number": null, "name": known.name.as_str(), "types": types(&known.types) }),
            unknown.collect(),
        );
    };
    merged(numbered(&individual, known.species), known.species.map_or(Value::Null, species_facts))
}

fn species_facts(species: Species) -> Value {
    let go = species.go_stats().map(|stats| {
        let perfect: Value = CP_LEVELS.iter().map(|level| (level.to_string(), stats.cp(*level, [MAX_IV; 3]))).collect();
        json!({ "attack": stats.attack, "defense": stats.defense, "stamina": stats.stamina, "perfect_cp": perfect })
    });
    let facts = json!({
        "generation": species.generation(),
        "class": species.class().label(),
        "abilities": list(species.abilities(), Value::from),
        "evolves_from": species.evolves_from().map(Species::name),
        "evolves_into": list(species.evolves_into(), |later| later.name().into()),
        "go": go,
    });
    merged(facts, rates(species.catch_rate(), species.flee_rate()))
}

fn known_move(known: &KnownMove) -> Value {
    known.built_in.map_or_else(
        || json!({ "name": known.name.as_str(), "type": known.attack.kind.name() }),
        built_in_move,
    )
}

fn built_in_move(known: Move) -> Value {
    json!({
        "name": known.name(),
        "type": known.element().name(),
        "category": known.category().name(),
        "power": known.power(),
        "accuracy": known.accuracy(),
        "pp": known.pp(),
    })
}

fn counters(Counters { boss, best, unrated }: &Counters) -> Value {
    let ranked = list(best, |counter| {
        let rating = json!({
            "score": counter.score,
            "attack_type": counter.deals.0.name(),
            "deals": counter.deals.1,
            "takes": counter.takes.1,
            "reason": matchups::reason(counter),
        });
        merged(pokemon(&counter.pokemon), rating)
    });
    json!({ "name": boss.name.as_str(), "types": types(&boss.types), "pokemon": ranked, "unrated": unrated })
}

fn help(name: Option<&str>) -> Value {
    let is_asked = |candidate: &str| name.is_none_or(|name| name == candidate);
    let commands = list(
        COMMANDS.iter().filter(|spec| is_asked(spec.name)),
        |spec| json!({ "name": spec.name, "usage": list(spec.usages(), Value::from), "summary": spec.summary, "about": spec.about, "example": spec.example }),
    );
    let topics = list(
        TOPICS.iter().filter(|topic| is_asked(topic.name)),
        |topic| json!({ "name": topic.name, "about": topic.about, "terms": topic.terms, "example": topic.example }),
    );
    json!({ "commands": commands, "topics": topics })
}

fn types(types: &crate::Types) -> Value {
    types.iter().map(crate::Type::name).collect()
}
