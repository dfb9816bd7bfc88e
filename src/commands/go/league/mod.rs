//! `league`: your own Pokémon by how strong their species is, your best team, or the table itself.

mod figure;
mod roster;
mod row;
mod species;
mod team;

use figure::{RowFigure, row_filter};
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{opt, value};
use roster::ListRoster;
use species::ListSpecies;
use team::PickTeam;

use crate::commands::{Call, Spec};
use crate::game::rules::go::League;
use crate::syntax::combinators::{choice, fail, keyword};
use crate::syntax::{Names, Parsed, SyntaxError, Words};

pub(super) static SPEC: Spec = Spec {
    name: "league",
    forms: &["little|great|ultra|master [FILTER]", "great|ultra|master team|all [FILTER]"],
    summary: "whom to power up for a league",
    about: "Lists your own Pokémon with exact IVs, by the place of the strongest species that each \
            can become, with the moves to teach and the cost. Of each species it takes your best \
            IVs. It shows 20 unless the filter has a `limit:`. The terms `place`, `dust` and `xl` \
            are about the row, so `dust<50000` is what you can afford, and `dust=0` what is ready. \
            `team` picks your best three, and `all` is the table of species. Little League has no \
            table, and goes by IVs.",
    example: &[
        "add Marill level 12 iv 0/15/15",
        "add Skarmory level 20 iv 13/15/15",
        "league great",
        "league ultra all limit:3",
    ],
    is_slow: true,
    parse,
    ..Spec::BLANK
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum LeagueView {
    Team,
    AllSpecies,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, league) = choice("a league", "league", &League::NAMES, &League::ALL)(input)?;
    let views =
        (value(LeagueView::Team, keyword("team")), value(LeagueView::AllSpecies, keyword("all")));
    let (terms, view) = opt(alt(views)).parse(rest)?;
    let (end, (filter, tests)) = row_filter(terms, names)?;
    let tests_place = tests.iter().find(|test| test.figure == RowFigure::Place);
    let tests_cost = tests.iter().find(|test| test.figure != RowFigure::Place);
    let no_table = |span| {
        let (rule, advice) =
            ("Little League has no table of species", "`league little` goes by IVs");
        fail(span, SyntaxError::Refused { rule, advice })
    };
    let call = match (view, league.table(), tests_place, tests_cost) {
        (Some(_), None, ..) => return no_table(rest.first(1).span()),
        (None, None, Some(test), _) => return no_table(test.span),
        (Some(LeagueView::AllSpecies), _, _, Some(test)) => {
            let (rule, advice) =
                ("a species has no cost", "without `all`, your own Pokémon are listed");
            return fail(test.span, SyntaxError::Refused { rule, advice });
        }
        (Some(LeagueView::AllSpecies), Some(table), ..) => {
            ListSpecies { table, filter, tests }.into()
        }
        (Some(LeagueView::Team), Some(table), ..) => {
            PickTeam(table, ListRoster { league, filter, tests }).into()
        }
        (None, ..) => ListRoster { league, filter, tests }.into(),
    };
    Ok((end, call))
}
