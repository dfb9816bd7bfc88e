//! `tournament`: a round robin of the user's own Pokémon.

mod standings;

use std::sync::{Mutex, PoisonError};

use standings::TournamentStandings;

use super::pairing::unsolved;
use super::request::{BattleOptions, PLACEHOLDERS, Shields, options_at_end};
use crate::commands::collection::selection::Matching;
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::progress::Progress;
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::rules::go::League;
use crate::game::rules::trainer::{Entrant, Physique, RoundRobin, UnknownMoves};
use crate::interrupt;
use crate::syntax::combinators::fail;
use crate::syntax::{Names, Parsed, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "tournament",
    forms: &["[FILTER] [LEAGUE] [shields A-B] [quick]"],
    placeholders: PLACEHOLDERS,
    summary: "each of yours against each",
    about: "A round robin of trainer battles among your own Pokémon, as they are now. It is by \
            best play for up to 32, and by the quick policy for up to 2,000 or with `quick`. A \
            league leaves out those over its limit. With unequal shields, each pair plays both \
            ways round.",
    example: &["for name in Machop Gastly Abra: add $name level 20 iv 15/15/15", "tournament"],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

const MOST_BY_BEST_PLAY: usize = 32;
const MOST_ENTRANTS: usize = 2000;

#[derive(Clone)]
struct Tournament {
    matching: Matching,
    league: Option<League>,
    shields: [u8; 2],
    is_quick: bool,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    // `league` takes its league before its filter, so that order works here too.
    let (rest, last) = options_at_end(input)?;
    let (filter, BattleOptions { league, shields, quick }) = last.and_at_start(rest)?;
    let Shields::Each(shields) = shields.unwrap_or(Shields::Each([1, 1])) else {
        let (rule, advice) =
            ("a tournament has one pair of shields", "give them as in `shields 2-2`");
        return fail(input.span(), SyntaxError::Refused { rule, advice });
    };
    let matching = Matching::as_filter(filter, names)?;
    Ok((input.end(), Tournament { matching, league, shields, is_quick: quick.is_some() }.into()))
}

impl Command for Tournament {
    type Answer = TournamentStandings;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<TournamentStandings> {
        let Self { mut matching, league, shields, is_quick } = self;
        let limit = matching.take_limit();
        let mut entries = matching.entries(context)?;
        if entries.is_empty() && !context.state.pokedex()?.is_empty() {
            return Err(matching.none_fits(context)?.into());
        }
        let fitting = entries.len();
        entries
            .retain(|entry| league.is_none_or(|it| it.allows(Physique::of(&entry.pokemon).cp())));
        let over_limit = fitting - entries.len();
        entries.truncate(limit.unwrap_or(usize::MAX));
        if entries.len() > MOST_ENTRANTS {
            let message = format!("{} would enter: the limit is 2,000", entries.len());
            let advice = "a filter picks fewer, as `sort:-cp limit:32` does";
            return Err(CommandError::new(message).advising(advice).into());
        }
        let entrants: Vec<Entrant> = entries
            .iter()
            .filter_map(|it| Entrant::new(&it.pokemon, UnknownMoves::Ordinary).ok())
            .collect();
        let left_out = LeftOut { over_limit, not_modelled: entries.len() - entrants.len() };
        if entrants.len() < 2 {
            let count = ["none", "only one"][entrants.len()];
            let error = CommandError::new(format!(
                "a tournament takes two Pokémon, and {count} of yours can enter"
            ));
            return Err(error
                .advising(left_out.text().unwrap_or("`hunt wild` catches more".into()))
                .into());
        }

        let is_quick = is_quick || entrants.len() > MOST_BY_BEST_PLAY;
        let definitions = context.state.definitions();
        let rules =
            RoundRobin { definitions, shields, is_quick, should_stop: interrupt::is_pending };
        let matches = entrants.len() * (entrants.len() - 1) / 2;
        let progress = Mutex::new((Progress::new("Playing", context.shows_progress), 0));
        let on_progress = |more| {
            let (bar, played) = &mut *progress.lock().unwrap_or_else(PoisonError::into_inner);
            *played += more;
            bar.show(*played as f64 / matches as f64);
        };
        let combatants: Vec<_> = entrants.iter().map(|entrant| &entrant.combatant).collect();
        let margins = rules.play(&combatants, on_progress).map_err(unsolved)?;
        if context.may_note() {
            context.notes.push("`battle my NAME vs my NAME` shows one of these battles".into());
        }
        Ok(TournamentStandings::new(entrants, margins, shields, is_quick, left_out))
    }
}

/// How many of those that fit the filter cannot enter.
struct LeftOut {
    over_limit: usize,
    not_modelled: usize,
}

impl LeftOut {
    fn text(&self) -> Option<String> {
        let counts = [
            (self.over_limit, "over the league's limit"),
            (self.not_modelled, "that the rules of a battle do not cover"),
        ];
        let parts: Vec<String> = counts
            .iter()
            .filter(|it| it.0 > 0)
            .map(|(count, why)| format!("{count} {why}"))
            .collect();
        (!parts.is_empty()).then(|| format!("left out: {}", parts.join(", ")))
    }
}
