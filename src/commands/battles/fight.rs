//! `battle SIDE vs SIDE` and `battle [SIDE]`.

use super::grid::ShieldGrid;
use super::pairing::unsolved;
use super::report::BattleReport;
use super::request::{BattleRequest, Shields};
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, Reply};
use crate::game::rules::trainer::Verdict;
use crate::interrupt;
use crate::syntax::{Names, Parsed, Words};

/// A battle of two species does not wait for the collection to be loaded.
#[derive(Clone)]
struct Fight<const SEARCHES_COLLECTION: bool>(BattleRequest);

pub(crate) fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let request = BattleRequest::parse(input, names)?;
    let call = if request.searches_collection() {
        Fight::<true>(request).into()
    } else {
        Fight::<false>(request).into()
    };
    Ok((input.end(), call))
}

impl<const SEARCHES_COLLECTION: bool> Command for Fight<SEARCHES_COLLECTION> {
    type Answer = Reply;
    const NEEDS: Needs = if SEARCHES_COLLECTION { Needs::ReadAll } else { Needs::Read };

    fn run(self, context: &mut Context) -> RunResult<Reply> {
        let pairing = self.0.resolve(context)?;
        let Shields::Each(shields) = pairing.shields else {
            let grid = ShieldGrid::new(pairing, context.state.definitions()).map_err(unsolved)?;
            if context.may_note() {
                context
                    .notes
                    .push("`shields 2-1` in place of `shields all` shows the throws".into());
            }
            return Ok(grid.into());
        };
        let matchup = pairing.matchup(context.state.definitions());
        let verdict = if pairing.is_quick {
            Verdict::by_quick_policy(&matchup, shields)
        } else {
            Verdict::by_best_play(&matchup, shields, interrupt::is_pending).map_err(unsolved)?
        };
        if !pairing.is_quick && context.may_note() {
            let note = match (pairing.is_wild, context.state.encounter()) {
                (true, Some(_)) => "`duel` lets you play this battle, and `throw` tries a catch",
                (true, None) => "`duel` lets you play such a battle yourself",
                (false, _) => "`duel` in place of `battle` lets you play the first side",
            };
            context.notes.push(note.into());
        }
        Ok(BattleReport { pairing, verdict }.into())
    }
}
