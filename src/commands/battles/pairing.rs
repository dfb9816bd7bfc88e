//! The two sides of a request, found in the collection and filled in.

use std::cmp::Reverse;

use super::request::{BattleRequest, Shields, SideRequest};
use super::wild::opponent_of;
use crate::commands::collection::selection::Matching;
use crate::commands::context::{CommandError, Context, RunError, RunResult, check_interrupt};
use crate::game::catalog::{Definitions, Species};
use crate::game::pokemon::{Ivs, Level, MAX_IV, Pokemon};
use crate::game::rules::go::League;
use crate::game::rules::trainer::{
    CombatantError, Entrant, Matchup, Physique, SolveError, UnknownMoves,
};
use crate::syntax::{Known, Located};

pub(super) const PERFECT_IVS: Ivs = Ivs::Exact([MAX_IV; 3]);

/// A battle that is ready to be played.
#[derive(Clone)]
pub(super) struct Pairing {
    pub(super) entrants: [Entrant; 2],
    pub(super) shields: Shields,
    pub(super) is_quick: bool,
    /// Whether the second side is the open encounter or a wild Pokémon.
    pub(super) is_wild: bool,
    /// For each side, whether a definition has taken over its species' name.
    pub(super) is_redefined: [bool; 2],
}

/// A side that has been found. A written one may still lack its level.
enum FoundSide {
    Own(Box<Entrant>),
    Written(Pokemon),
}

impl BattleRequest {
    /// Draws from the random stream if it needs a wild Pokémon, and changes nothing else.
    pub(super) fn resolve(self, context: &mut Context) -> RunResult<Pairing> {
        let Self { first, second, league, shields, is_quick } = self;
        let is_wild = second.is_none();
        let first = FoundSide::new(first, league, context)?;
        let entrants = if let Some(second) = second {
            let second = FoundSide::new(second, league, context)?;
            let levels = [first.level(), second.level()];
            [first.enter(league, levels[1])?, second.enter(league, levels[0])?]
        } else {
            let met = context.state.encounter().map(|met| met.level.max(Level::whole(1)));
            let first = first.enter(league, met)?;
            let wild = opponent_of(&first, league, context)?;
            [first, wild]
        };
        let is_redefined = entrants.each_ref().map(|entrant| {
            entrant
                .species
                .is_some_and(|it| Known::under(context.state.definitions(), it).is_defined)
        });
        Ok(Pairing { entrants, shields, is_quick, is_wild, is_redefined })
    }
}

impl Pairing {
    pub(super) fn matchup(&self, definitions: &Definitions) -> Matchup<'_> {
        Matchup::under(definitions, self.entrants.each_ref().map(|it| &it.combatant))
    }
}

impl FoundSide {
    fn new(side: SideRequest, league: Option<League>, context: &mut Context) -> RunResult<Self> {
        Ok(match side {
            SideRequest::Mine(matching) => Self::Own(strongest(matching, league, context)?.into()),
            SideRequest::Own(pokemon) => {
                Self::Own(admit(&pokemon, UnknownMoves::Ordinary, league)?.into())
            }
            SideRequest::Written { pokemon, is_record: true } => Self::Written(pokemon),
            SideRequest::Written { pokemon, .. } => {
                Self::Written(as_defined(pokemon, context.state.definitions()))
            }
        })
    }

    fn level(&self) -> Option<Level> {
        match self {
            Self::Own(entrant) => Some(entrant.level),
            Self::Written(pokemon) => has_level(pokemon).then(|| {
                let mut pokemon = pokemon.clone();
                pokemon.details.ivs.get_or_insert(PERFECT_IVS);
                Physique::of(&pokemon).level().0
            }),
        }
    }

    fn enter(self, league: Option<League>, other_level: Option<Level>) -> RunResult<Entrant> {
        let mut pokemon = match self {
            Self::Own(entrant) => return Ok(*entrant),
            Self::Written(pokemon) => pokemon,
        };
        if pokemon.details.ivs.is_none() {
            let best = league.map(|league| Physique::of(&pokemon).best_ivs_in(league));
            pokemon.details.ivs = Some(best.map_or(PERFECT_IVS, Ivs::Exact));
        }
        if !has_level(&pokemon) {
            let best = league.map(|league| Physique::of(&pokemon).best_level_in(league));
            pokemon = pokemon.with_level(best.or(other_level).unwrap_or(Level::RAID));
        }
        Ok(admit_written(&pokemon, league)?)
    }
}

fn has_level(pokemon: &Pokemon) -> bool {
    pokemon.level().is_some() || pokemon.cp().is_some()
}

/// A species of the catalog, with the types and stats that the user has defined for it.
fn as_defined(pokemon: Pokemon, definitions: &Definitions) -> Pokemon {
    let known = Species::named(pokemon.name()).map(|species| Known::under(definitions, species));
    match known.filter(|known| known.is_defined).and_then(|known| known.individual()) {
        Some(defined) => Pokemon { details: pokemon.details, ..defined },
        None => pokemon,
    }
}

/// The match with the highest CP that can fight in the league.
fn strongest(
    mut matching: Matching,
    league: Option<League>,
    context: &mut Context,
) -> RunResult<Entrant> {
    let mut entries = matching.entries(context)?;
    entries.sort_by_cached_key(|entry| Reverse(Physique::of(&entry.pokemon).cp()));
    let is_over =
        |pokemon: &Pokemon| league.is_some_and(|it| !it.allows(Physique::of(pokemon).cp()));
    // If all are over the limit, the error names the one that is nearest to it.
    let over = entries.partition_point(|entry| is_over(&entry.pokemon));
    let mut refusal = None;
    for entry in &entries[over.min(entries.len().saturating_sub(1))..] {
        check_interrupt()?;
        match admit(&entry.pokemon, UnknownMoves::Ordinary, league) {
            Ok(entrant) => return Ok(entrant),
            Err(error) => _ = refusal.get_or_insert(error),
        }
    }
    if let Some(refusal) = refusal {
        return Err(refusal.into());
    }
    if context.state.pokedex()?.is_empty() {
        let way = if context.state.encounter().is_some() { "throw Ultra" } else { "hunt wild" };
        let advice =
            format!("`{way}` catches one; a species fights too, as in `battle Pikachu vs Eevee`");
        return Err(CommandError::new("you have no Pokémon yet").advising(advice).into());
    }
    Err(matching.none_fits(context)?.into())
}

/// The entrant that `pokemon` makes, unless it cannot fight or is over the league's limit.
fn admit(
    pokemon: &Pokemon,
    unknown: UnknownMoves,
    league: Option<League>,
) -> Result<Entrant, CommandError> {
    let entrant = Entrant::new(pokemon, unknown).map_err(|error| {
        CommandError::new(match error {
            CombatantError::NotModelled(_) => error.to_string(),
            _ => format!("{} cannot fight: {error}", pokemon.name()),
        })
    })?;
    match league.and_then(|league| Some((league.title(), league.cp_limit()?))) {
        Some((title, limit)) if entrant.cp > limit => {
            let Entrant { name, cp, .. } = entrant;
            let message = format!("{name} has CP {cp}, and {title} League's limit is {limit}");
            Err(CommandError::new(message).advising("name a higher league, or none"))
        }
        _ => Ok(entrant),
    }
}

/// As [`admit`], for one that is not the user's.
pub(super) fn admit_written(
    pokemon: &Pokemon,
    league: Option<League>,
) -> Result<Entrant, CommandError> {
    admit(pokemon, UnknownMoves::Best(league), league)
}

/// The error of a battle that was not solved.
pub(super) fn unsolved(error: SolveError) -> Located<RunError> {
    if error == SolveError::Stopped {
        return RunError::Interrupted.into();
    }
    let advice = "with `quick` at its end, `battle` or `tournament` plays by rules of thumb";
    CommandError::new(error.to_string()).advising(advice).into()
}
