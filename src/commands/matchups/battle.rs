//! `battle`, and its four-word form. [`battles`] has the trainer battles.

use std::borrow::Cow;

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec, battles};
use crate::game::catalog::{Move, Species};
use crate::game::rules::battle;
use crate::game::rules::battle::Side;
use crate::syntax::combinators::fail;
use crate::syntax::{
    Known, KnownMove, NameKind, Names, ParseResult, Parsed, Resolver, SyntaxError, Words,
};
use crate::text::number;

pub(crate) static SPEC: Spec = Spec {
    name: "battle",
    forms: &["SIDE vs SIDE [LEAGUE] [shields A-B] [quick]", "[SIDE]", "POKEMON MOVE POKEMON MOVE"],
    placeholders: battles::PLACEHOLDERS,
    summary: "who wins, by best play or by type",
    about: "With `vs`, it is one of GO's trainer battles, and both sides play their best. A side \
            is `my NAME [FILTER]`, or a species with any details. A league sets a limit on CP, and \
            gives a species its best IVs and level. Shields are 1-1 unless given, and `shields \
            all` shows all nine results. `quick` plays by rules of thumb. With one side or none, \
            that one or your highest CP fights the open encounter, or else a wild Pokémon, with no \
            shields. With two Pokémon and two moves, the move with the higher type multiplier \
            wins, and abilities, stats and learnsets play no part. A name is looked up in your \
            definitions, then the catalog, then your collection.",
    example: &[
        "battle Azumarill vs Medicham great",
        "battle Charmander flamethrower Squirtle water_gun",
    ],
    assumes_no_definitions: true,
    is_slow: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Battle([NamedBattler; 2]);

/// A [`Battler`] as a line names it. The reader thread allocates a [`Battle`] and the main thread
/// frees it, and for a large one they would contend for the allocator's lock. That makes a script
/// of battles up to half as long again.
#[derive(Clone)]
enum NamedBattler {
    OfCatalog(Species, Move),
    OfUser(Box<Battler>),
}

impl From<NamedBattler> for Battler {
    fn from(named: NamedBattler) -> Self {
        match named {
            NamedBattler::OfCatalog(species, used) => {
                Self { pokemon: species.into(), used: used.into() }
            }
            NamedBattler::OfUser(battler) => *battler,
        }
    }
}

/// A Pokémon and its move.
#[derive(Clone)]
struct Battler {
    pokemon: Known,
    used: KnownMove,
}

const PARTS: [(NameKind, &str, &str); 4] = [
    (NameKind::Pokemon, "Pokémon", "a Pokémon"),
    (NameKind::Move, "move", "the first Pokémon's move"),
    (NameKind::Pokemon, "Pokémon", "the second Pokémon"),
    (NameKind::Move, "move", "the second Pokémon's move"),
];

/// A made-up name may hold `vs` or look like a side, so each reading falls back on the other.
fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let as_call = |battle: Battle| (input.end(), battle.into());
    if input.iter().any(battles::is_versus) {
        return battles::parse(input, names)
            .or_else(|error| by_types(input, names)?.map(as_call).ok_or(error));
    }
    if let Some(battle) = by_types(input, names)? {
        return Ok(as_call(battle));
    }
    match battles::parse(input, names) {
        Err(_) if let Some(second) = second_of_two_species(input) => {
            let rule = "two Pokémon need `vs` between them, or a move each";
            let advice = "for example `Mew vs Onix`, or `Mew psychic Onix rock_slide`";
            fail(second.span(), SyntaxError::Refused { rule, advice })
        }
        Err(_) if !battles::is_meant_as_side(input) => names.unknown_among(&PARTS, input),
        alone => alone,
    }
}

fn second_of_two_species(input: Words<'_>) -> Option<Words<'_>> {
    let is_species = |words: Words<'_>| Species::named(&words.text()).is_some();
    Resolver::shortest(input).before(is_species).find(Species::named).map(|(second, _)| second)
}

/// Takes the reading with the longest moves.
#[inline(always)]
fn by_types(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<Option<Battle>> {
    let battle = Resolver::shortest(input).try_each(|name, rest| {
        Resolver::longest(rest).before(|rest| rest.len() >= 2).try_each(|used, rest| {
            let Some(first) = pokemon_and_move(name, used, names)? else { return Ok(None) };
            let second = Resolver::shortest(rest)
                .before(|used| (1..=Words::MAX_IN_NAME).contains(&used.len()))
                .try_each(|name, used| pokemon_and_move(name, used, names))?;
            Ok(second.map(|second| Battle([first, second])))
        })
    })?;
    // No reading of catalog names fits, but one with a defined move may.
    if battle.is_none() { names.definitions().map(|_| None) } else { Ok(battle) }
}

/// The move is looked up first, since a search for an unknown Pokémon reads the saved file.
fn pokemon_and_move(
    name: Words<'_>,
    used: Words<'_>,
    names: &mut Names<'_>,
) -> ParseResult<Option<NamedBattler>> {
    let is_ahead_of_its_turn = names.definitions().is_err();
    if is_ahead_of_its_turn {
        let Some(used) = Move::named(&used.text()) else { return Ok(None) };
        if let Some(species) = Species::find(&name.text()) {
            return Ok(Some(NamedBattler::OfCatalog(species, used)));
        }
    }
    let Some(used) = names.move_named(&used.text())? else { return Ok(None) };
    let battler = names.pokemon(&name.text())?.map(|pokemon| Battler { pokemon, used });
    Ok(battler.map(|it| NamedBattler::OfUser(Box::new(it))))
}

impl Command for Battle {
    type Answer = Fought;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Fought> {
        let chart = context.state.definitions();
        let fighters = self.0.map(Battler::from);
        let [first, second] = &fighters;
        let turns = [(first, second), (second, first)]
            .map(|(attacker, target)| (&attacker.used.attack, &target.pokemon.types));
        let multipliers = turns.map(|(attack, target)| attack.multiplier(target, chart));
        let reasons = turns.map(|(attack, target)| attack.reason(target, chart));
        Ok(Fought { fighters, multipliers, reasons })
    }
}

struct Fought {
    fighters: [Battler; 2],
    multipliers: [f64; 2],
    reasons: [Option<Cow<'static, str>>; 2],
}

impl Answer for Fought {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Self { fighters: [first, second], multipliers: [dealt, taken], reasons } = self;
        let turns = [(first, second, dealt), (second, first, taken)];
        for ((fighter, target, &multiplier), reason) in turns.into_iter().zip(reasons) {
            canvas.put(Style::Name, fighter.pokemon.name.as_str()).text("'s ");
            canvas
                .put(Style::of_type(&fighter.used.attack.kind), fighter.used.name.as_str())
                .text(" ");
            canvas.put(Style::of_multiplier(multiplier), battle::verdict(multiplier)).text(" ");
            canvas.put(Style::Name, target.pokemon.name.as_str()).text(" (x");
            // Formatting it as a float would make a script of battles a sixth slower.
            match multiplier {
                0.25 => canvas.text("0.25"),
                0.5 => canvas.text("0.5"),
                whole if f64::from(whole as u32) == whole => canvas.number(whole as u32),
                other => canvas.show(other),
            };
            match reason {
                Some(reason) => canvas.text("): ").text(reason).text(".\n"),
                None => canvas.text(").\n"),
            };
        }
        let (winner, ordinal) = match battle::winner(*dealt, *taken) {
            Some(Side::First) => (first, "The first "),
            Some(Side::Second) => (second, "The second "),
            None => return canvas.text("It's a tie!").end_line(),
        };
        canvas
            .text(if first.pokemon.is_namesake_of(&second.pokemon) { ordinal } else { "" })
            .put(Style::Name, winner.pokemon.name.as_str())
            .text(" wins!\n");
    }

    fn json(&self) -> Value {
        let winner = battle::winner(self.multipliers[0], self.multipliers[1]);
        json!({
            "multipliers": list(self.multipliers, number::to_json),
            "winner": winner.map(|side| if side == Side::First { 1 } else { 2 }),
            "names": list(&self.fighters, |fighter| fighter.pokemon.name.as_str().into()),
            "moves": list(&self.fighters, |fighter| fighter.used.name.as_str().into()),
            "reasons": self.reasons,
        })
    }
}
