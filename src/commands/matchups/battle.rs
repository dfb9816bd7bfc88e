//! `battle`.

use std::borrow::Cow;

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style, list};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::catalog::{Move, Species};
use crate::game::rules::battle;
use crate::game::rules::battle::Side;
use crate::syntax::combinators::{fail, remainder};
use crate::syntax::{Known, KnownMove, NameKind, Names, ParseResult, Parsed, SyntaxError, Words};
use crate::text::{Shown, number};

pub(super) static SPEC: Spec = Spec {
    name: "battle",
    forms: &["POKEMON MOVE POKEMON MOVE"],
    summary: "whose move hits harder",
    about: "The move with the higher type multiplier wins. Abilities, stats and learnsets play no \
            part. A name is looked up in your definitions, then the catalog, then your \
            collection.",
    example: &["battle Charmander flamethrower Squirtle water_gun"],
    first_try: Some("battle Charmander ember Squirtle bubble"),
    parse,
    ..Spec::BLANK
};

struct Battle([Fighter; 2]);

/// Four words can be read in only one way, so a battle of four of the catalog's names is parsed
/// without the state, ahead of its turn. That takes a fifth off a script of them.
struct CatalogBattle([(Species, Move); 2]);

struct Fighter {
    pokemon: Known,
    used: KnownMove,
}

/// Takes the reading with the longest moves. A move is looked up before its Pokémon, since a miss
/// on a Pokémon goes as far as the saved file.
fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (end, _) = remainder("a Pokémon")(input)?;
    if let Some(battle) = CatalogBattle::read(input) {
        return Ok((end, battle.into()));
    }
    for (name, after_name) in input.prefixes() {
        for (used, rest) in after_name.prefixes().rev().filter(|(_, rest)| rest.len() >= 2) {
            let Some(used) = names.move_named(&used.text())? else { continue };
            let Some(pokemon) = names.pokemon(&name.text())? else { break };
            if let Some(second) = last_fighter(rest, names)? {
                return Ok((end, Battle([Fighter { pokemon, used }, second]).into()));
            }
        }
    }
    blame_furthest(input, names)
}

fn last_fighter(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<Option<Fighter>> {
    let may_be_move = |used: Words<'_>| (1..=Words::MAX_IN_NAME).contains(&used.len());
    for (name, used) in words.prefixes().filter(|&(_, used)| may_be_move(used)) {
        if let Some(used) = names.move_named(&used.text())?
            && let Some(pokemon) = names.pokemon(&name.text())?
        {
            return Ok(Some(Fighter { pokemon, used }));
        }
    }
    Ok(None)
}

/// Blames the word at which the reading that gets furthest stops.
fn blame_furthest<T>(words: Words<'_>, names: &mut Names<'_>) -> ParseResult<T> {
    const PARTS: [(NameKind, &str, &str); 4] = [
        (NameKind::Pokemon, "Pokémon", "a Pokémon"),
        (NameKind::Move, "move", "the first Pokémon's move"),
        (NameKind::Pokemon, "Pokémon", "the second Pokémon"),
        (NameKind::Move, "move", "the second Pokémon's move"),
    ];
    if let Some(versus) = words.iter().find(|word| word.is("vs") || word.is("vs.")) {
        let rule = "`battle` has no `vs`";
        let advice = "write POKEMON MOVE POKEMON MOVE, or use `damage`";
        return fail(versus.span(), SyntaxError::Refused { rule, advice });
    }
    let mut rests = vec![words];
    for (kind, what, missing) in PARTS {
        let mut further = Vec::new();
        for (name, rest) in rests.iter().flat_map(|rest| rest.prefixes()) {
            if names.knows(kind, &name.text())? {
                further.push(rest);
            }
        }
        if further.is_empty() {
            let rest = rests[0];
            return if rest.is_empty() {
                fail(rest.span(), SyntaxError::Missing(missing))
            } else {
                names.unknown_at_start(what, kind, rest)
            };
        }
        further.sort_by_key(|rest| rest.len());
        further.dedup_by_key(|rest| rest.len());
        rests = further;
    }
    fail(rests[0].span(), SyntaxError::Unexpected(Shown::new(&rests[0].text())))
}

impl CatalogBattle {
    fn read(words: Words<'_>) -> Option<Self> {
        let fighter =
            |at| Species::find(&words.get(at)?.text()).zip(Move::named(&words.get(at + 1)?.text()));
        (words.len() == 4).then(|| Some(Self([fighter(0)?, fighter(2)?]))).flatten()
    }
}

impl Command for CatalogBattle {
    type Answer = Fought;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Fought> {
        let definitions = context.state.definitions();
        let fighters = self.0.map(|(species, used)| Fighter {
            pokemon: Known::under(definitions, species),
            used: KnownMove::under(definitions, used),
        });
        Battle(fighters).run(context)
    }
}

impl Command for Battle {
    type Answer = Fought;
    const NEEDS: Needs = Needs::Read;

    fn run(self, context: &mut Context) -> RunResult<Fought> {
        let [first, second] = &self.0;
        let chart = context.state.definitions();
        let turns = [(first, second), (second, first)]
            .map(|(attacker, target)| (&attacker.used.attack, &target.pokemon.types));
        let multipliers = turns.map(|(attack, target)| attack.multiplier(target, chart));
        let reasons = turns.map(|(attack, target)| attack.reason(target, chart));
        Ok(Fought { fighters: self.0, multipliers, reasons })
    }
}

struct Fought {
    fighters: [Fighter; 2],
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
