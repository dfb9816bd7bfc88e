//! Which of a collection would fight any legendary boss, for `tidy` to keep them.

use super::attacker::{Attacker, Outlook, alike};
use super::boss::{Boss, Raid, is_max_form};
use super::form::PARTY;
use super::party::Score;
use crate::game::catalog::Species;
use crate::game::pokemon::Pokemon;

/// The best six so far against one boss, best first.
struct Shortlist {
    boss: Boss,
    best: Vec<Score>,
}

impl Shortlist {
    /// Gives a place to any of `group`, which all fight as `attacker`, that has earned one.
    fn offer(&mut self, attacker: &Attacker, group: &[usize]) {
        let to_match = self.best.get(PARTY - 1).map_or(0.0, |sixth| sixth.figures.edps);
        let Some(score) = Score::best_without_mega(attacker, &self.boss, to_match) else { return };
        self.best.extend(group.iter().take(PARTY).map(|&index| score.for_index(index)));
        self.best.sort_by(Score::order);
        self.best.truncate(PARTY);
    }
}

/// The indices of those of `pokemon` that are `asked` about and are among the best six against some
/// legendary, mythical or Ultra Beast boss, at its usual tier and in no weather.
///
/// `check` is called before each Pokémon is rated, and its error ends the work.
pub(crate) fn picked_against_legendaries<E>(
    pokemon: &[&Pokemon],
    asked: impl Fn(usize) -> bool,
    check: impl Fn() -> Result<(), E>,
) -> Result<Vec<usize>, E> {
    let rare = Species::all_in_go().filter(|&it| it.is_rare() && !is_max_form(it));
    let bosses = rare.map(Raid::against).filter_map(Boss::new);
    let mut shortlists: Vec<_> = bosses.map(|boss| Shortlist { boss, best: Vec::new() }).collect();

    // Those asked about go first. The others can only push them out, so a boss is settled as soon
    // as none of them is left on its shortlist, and most of a collection is never rated.
    let is_asked = |group: &[usize]| group.iter().any(|&index| asked(index));
    let mut groups = alike(pokemon);
    groups.sort_by_cached_key(|group| !is_asked(group));
    for group in groups {
        if !is_asked(&group) {
            shortlists.retain(|it| it.best.iter().any(|score| asked(score.index)));
        }
        if shortlists.is_empty() {
            break;
        }
        check()?;
        if let Ok(attacker) = Attacker::new(pokemon[group[0]], Outlook::default(), None) {
            shortlists.iter_mut().for_each(|shortlist| shortlist.offer(&attacker, &group));
        }
    }
    let scores = shortlists.iter().flat_map(|shortlist| &shortlist.best);
    let mut picked: Vec<usize> = scores.map(|it| it.index).filter(|&index| asked(index)).collect();
    picked.sort_unstable();
    picked.dedup();
    Ok(picked)
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::game::pokemon::{Level, Text};

    fn at_level(name: &str, level: u8) -> Pokemon {
        Species::named(name).unwrap().pokemon().with_level(Level::whole(level))
    }

    /// The picks, and how many Pokémon were rated to find them.
    fn picks(pokemon: &[Pokemon], asked: impl Fn(usize) -> bool) -> (Vec<usize>, usize) {
        let rated = Cell::new(0);
        let count = || {
            rated.set(rated.get() + 1);
            Ok::<(), ()>(())
        };
        let picked = picked_against_legendaries(&pokemon.iter().collect::<Vec<_>>(), asked, count);
        (picked.unwrap(), rated.get())
    }

    #[test]
    fn pokemon_that_fight_alike_are_rated_once() {
        let mew = |number: usize| {
            let mut mew = at_level("Mew", 20);
            mew.details.texts.set(Text::Nickname, &number.to_string());
            mew
        };
        let collection: Vec<Pokemon> = (0..250).map(mew).collect();
        assert_eq!(picks(&collection, |_| true), (vec![0, 1, 2, 3, 4, 5], 1));
    }

    #[test]
    fn rating_ends_once_those_asked_about_are_beaten() {
        let mut collection: Vec<_> = (20..=50).rev().map(|level| at_level("Mew", level)).collect();
        assert_eq!(picks(&collection, |_| false), (vec![], 0));
        collection.push(at_level("Magikarp", 1));
        assert_eq!(picks(&collection, |index| index == 31), (vec![], 7));
    }

    #[test]
    fn asking_about_some_gives_their_part_of_the_whole_answer() {
        let one = |(species, n): (Species, u8)| at_level(species.name(), 20 + n % 25);
        let collection: Vec<_> = Species::all().step_by(29).zip(0..).map(one).collect();
        let mut expected = picks(&collection, |_| true).0;
        expected.retain(|index| index % 3 == 0);
        assert!(!expected.is_empty());
        assert_eq!(picks(&collection, |index| index % 3 == 0).0, expected);
    }

    #[test]
    fn a_failed_check_ends_the_work() {
        let picked = picked_against_legendaries(&[&at_level("Mew", 20)], |_| true, || Err("stop"));
        assert_eq!(picked, Err("stop"));
    }
}
