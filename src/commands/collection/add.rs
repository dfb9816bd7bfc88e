//! `add`, which a bare record stands for too.

use serde_json::{Value, json};

use crate::answer::{Answer, Canvas, Style};
use crate::commands::context::{Context, RunResult};
use crate::commands::phrases::total_warning;
use crate::commands::{Argument, Call, Command, Needs, Spec};
use crate::files::Piece;
use crate::game::catalog::{GoMove, NameKey};
use crate::game::pokemon::{Mark, Name, Pokemon, Type};
use crate::syntax::arguments::record::{has_numbers_of_record, individual};
use crate::syntax::combinators::remainder;
use crate::syntax::{Names, Parsed, Unknown, Words};
use crate::text::Shown;

pub(crate) static SPEC: Spec = Spec {
    name: "add",
    forms: &[
        "SPECIES [level N] [iv A/D/S]",
        "NAME TYPE [TYPE] TOTAL HP ATK DEF SPA SPD SPE [DETAILS]",
    ],
    summary: "add a Pokémon",
    about: "A species brings its own types and stats, also a made-up one that you hold or \
            have defined. A record gives them itself, may be made up, \
            and needs no `add` in front. Namesakes are kept; one that is equal in every attribute \
            is not. See also `help details`.",
    example: &["add Mewtwo level 20 iv 15/15/15", "add Zap Bot PLASMA SOUND 60 10 10 10 10 10 10"],
    placeholders: &[("NAME", Argument::Free), ("DETAILS", Argument::Details)],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
pub(crate) struct Add {
    pub(crate) key: NameKey,
    pokemon: Pokemon,
    /// Whether it is a record with a type that is not standard, which could have been part of the
    /// name.
    has_own_type: bool,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    remainder("a record or a species")(input)?;
    let (rest, pokemon) = individual(input, names)?;
    let has_own_type = pokemon.types.elements().is_none() && has_numbers_of_record(input);
    Ok((rest, Call::Add(Add { key: NameKey::new(pokemon.name()), pokemon, has_own_type })))
}

impl Command for Add {
    type Answer = Added;
    const NEEDS: Needs = Needs::Write;

    #[inline(always)]
    fn run(self, context: &mut Context) -> RunResult<Added> {
        let Self { key, pokemon, has_own_type } = self;
        let is_new = |kind: &Type| context.state.definitions().type_named(kind.name()).is_none();
        if has_own_type && pokemon.types.iter().any(is_new) && context.may_note() {
            let (name, types) = (Shown::new(pokemon.name()), &pokemon.types);
            context
                .notes
                .push(format!("read as {name} of type {types}; quotes show where a name ends"));
        }
        if !context.has_warned_of_total
            && let Some(warning) = total_warning(&pokemon.name, pokemon.total, pokemon.stats)
        {
            context.warnings.push(warning);
            context.has_warned_of_total = true;
        }
        if !pokemon.details.texts.is_empty() {
            let fast = pokemon.fast_move().map(|name| (name, true));
            let moves = fast.into_iter().chain(pokemon.charged_moves().map(|name| (name, false)));
            context.warnings.extend(moves.filter_map(|(name, fast)| move_warning(name, fast)));
        }
        let (name, total) = (pokemon.name.clone(), pokemon.total);
        let state = &mut context.state;
        let is_held = pokemon.is(Mark::Scanned) && state.holds_scan_of_script(&key, &pokemon)?;
        Ok(Added { name, total, is_new: !is_held && state.add(key, pokemon)? })
    }

    fn piece(self) -> Option<Piece> {
        Some(Piece::Pokemon(self.pokemon))
    }
}

/// What to say of a move that GO lacks, or has as the other kind.
fn move_warning(name: &str, is_fast: bool) -> Option<String> {
    let (kind, other) = if is_fast { ("fast", "charged") } else { ("charged", "fast") };
    match GoMove::spelled(name) {
        Some((known, _)) if known.is_fast() == is_fast => None,
        Some(_) => Some(format!("{name} is a {other} move, but is kept as a {kind} one")),
        None if is_fast && GoMove::type_of_hidden_power(name).is_some() => None,
        None => {
            let of_kind = GoMove::all().filter(|known| known.is_fast() == is_fast);
            let nearest = Unknown::among("move", name, of_kind.map(GoMove::name)).suggestion();
            let advice = nearest.map_or_else(String::new, |nearest| format!("; {nearest}"));
            Some(format!("kept {}, which is no {kind} move of GO{advice}", Shown::new(name)))
        }
    }
}

pub(crate) struct Added {
    name: Name,
    total: u32,
    is_new: bool,
}

impl Answer for Added {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let &Self { ref name, total, is_new } = self;
        if is_new {
            canvas
                .text("Added ")
                .put(Style::Name, name.as_str())
                .text(" (total ")
                .number(total)
                .text(").\n");
        } else {
            canvas.text("Already have this ").put(Style::Name, name.as_str()).text(".\n");
        }
    }

    fn json(&self) -> Value {
        json!({ "added": self.is_new, "name": self.name.as_str(), "total": self.total })
    }
}
