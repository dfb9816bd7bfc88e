//! `raid`.

mod answer;
mod boss_name;
mod request;
mod row;

use answer::Ranking;
use request::RaidRequest;
use row::RaidRow;

use crate::commands::context::{Context, RunResult, check_interrupt, sort};
use crate::commands::{Argument, Command, Needs, Spec};
use crate::game::catalog::GoWeather;
use crate::game::rules::go::raid::{Lineup, PARTY, RaidTier};
use crate::syntax::NameKind;

pub(super) static SPEC: Spec = Spec {
    name: "raid",
    forms: &["BOSS [tier T] [weather W] [with FAST/CHARGED] [potential] [megas] [FILTER]"],
    placeholders: &[
        ("BOSS", Argument::Name(NameKind::Pokemon)),
        ("T", Argument::OneOf(&RaidTier::NAMES)),
        ("W", Argument::OneOf(&GoWeather::NAMES)),
        ("FAST/CHARGED", Argument::Moveset),
    ],
    summary: "your best six for a raid, by their moves",
    about: "Ranks your own Pokémon against a boss by eDPS: their damage each second, less the time \
            lost to fainting. It names the boss's move that hurts each most, what a TM would gain, \
            and how many such players win in time, except in a shadow, Elite or Super Mega raid. \
            The tier is 1, 3, mega, 5, elite, primal or super-mega, and follows the species unless \
            given. The weather is clear, rain, partly-cloudy, cloudy, windy, snow or fog. `with` \
            gives the boss's moves; without it the figures are the mean over all that it can have. \
            `potential` rates each Pokémon evolved, at level 40 or its own, with its best moves, \
            and gives the cost. `megas` adds Mega forms. A move that is not known counts as the \
            best that is not elite, and is marked. A Max Battle is not a raid, and is refused.",
    example: &[
        "add Mamoswine level 35 iv 15/12/14 fast Powder_Snow charged Ancient_Power",
        "add Gible level 20 iv 14/15/13",
        "raid Rayquaza weather snow",
        "raid Shadow Raikou with Volt Switch/Shadow Ball potential megas limit:1",
    ],
    is_slow: true,
    parse: |input, names| request::parse(input, names).map(|(rest, it)| (rest, it.into())),
    ..Spec::BLANK
};

impl Command for RaidRequest {
    type Answer = Ranking;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<Ranking> {
        let Self { boss, outlook, filter } = self;
        let is_filtered = !filter.terms.is_empty();
        let entries = context.select_entries(&filter.terms_alone())?;
        let pokemon: Vec<_> = entries.iter().map(|entry| &entry.pokemon).collect();
        let lineup = Lineup::new(&pokemon, &boss, outlook, check_interrupt)?;
        let mut rows = Vec::new();
        for score in lineup.ranking().take(filter.limit.unwrap_or(PARTY)) {
            check_interrupt()?;
            rows.extend(lineup.explain(score, |it, rated| RaidRow::new(it, rated, &boss, outlook)));
        }
        sort(&mut rows, &filter.sort, |row| &row.pokemon);
        let (players, unrated) = (lineup.players_needed(), lineup.unrated);
        let rated = pokemon.len() - unrated.len();
        Ok(Ranking { rated, boss, outlook, is_filtered, rows, players, unrated })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collection::State;
    use crate::game::catalog::{Definitions, NameKey, Species};
    use crate::game::pokemon::{Level, Pokemon};
    use crate::game::rules::go::picked_against_legendaries;
    use crate::game::rules::go::raid::is_max_form;
    use crate::syntax::{Filter, Names, Words, lexer};

    #[test]
    fn the_picks_against_legendaries_are_those_of_the_command() {
        let mut context = Context::new(State::defining(Definitions::default()), 0);
        for (species, n) in Species::all().step_by(29).zip(0_u16..) {
            let mut pokemon = species.pokemon().with_level(Level::whole(20 + (n % 25) as u8));
            let key = NameKey::new(species.name());
            context.state.add(key, pokemon.clone()).unwrap();
            // Twins tie, and a tie must fall the same way in both.
            context.state.add_even_a_twin(&mut pokemon).unwrap();
        }
        let entries = context.select_entries(&Filter::default()).unwrap();
        let collection: Vec<&Pokemon> = entries.iter().map(|entry| &entry.pokemon).collect();

        let mut picks = Vec::new();
        for boss in Species::all_in_go().filter(|&it| it.is_rare() && !is_max_form(it)) {
            let tokens = lexer::tokens(boss.name()).unwrap();
            let words = Words::new(boss.name(), &tokens);
            let (_, request) = request::parse(words, &mut Names::catalog_only()).unwrap();
            let Ok(ranking) = request.run(&mut context) else { panic!("{boss:?}") };
            picks.extend(ranking.rows.into_iter().map(|row| row.pokemon));
        }
        let expected: Vec<usize> =
            (0..collection.len()).filter(|&it| picks.contains(collection[it])).collect();
        assert!((1..collection.len()).contains(&expected.len()));
        let picked = picked_against_legendaries(&collection, |_| true, || Ok::<(), ()>(()));
        assert_eq!(picked, Ok(expected));
    }
}
