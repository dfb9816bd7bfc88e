//! The catching game. The grader plays it as a person would, one answer at a time: first three
//! catches, to check the [`dialogue`], and then thousands of throws, to check its [`statistics`].

mod diagnosis;
mod dialogue;
mod reading;
mod statistics;

use std::time::{Duration, Instant};

use dialogue::{Dialogue, KnownQuestions};
use reading::Mention;
use statistics::{SETTINGS, Tallies};

use super::examination::{Complaint, Examination};
use super::program::Program;
use super::report::CheckFailure;
use crate::game::rules::catch::{Ball, Berry, Throw};

/// The throws after which the tests are made. Each test is a chance of a false alarm, so there are
/// few of them.
const TESTED_AT: [u32; 3] = [2_000, 16_000, MOST_THROWS];
pub(super) const MOST_THROWS: u32 = 80_000;
/// A program that is slow to answer is judged by the throws that it has made in this time.
const TIME_FOR_THROWS: Duration = Duration::from_secs(60);
/// So many misses in a row mean that nothing can be caught.
const MOST_MISSES: u32 = 200;

const THREE_CATCHES: &str = "three catches";
const LONG_RUN: &str = "many throws";
const STATISTICS: [&str; 3] = ["catch rates", "species", "levels"];

pub(super) fn examine(examination: &mut Examination<'_>, throws: u32) {
    let mut known = KnownQuestions::default();
    let first = converse(&examination.program, &mut known, three_catches);
    // Only a wrong list at the end leaves a game that can still be played.
    let can_play = first.as_ref().err().is_none_or(|failure| failure.complaint.cause == WRONG_LIST);
    examination.record(THREE_CATCHES, first);
    let mut results = None;
    if can_play {
        let played = converse(&examination.program, &mut known, |game| many_throws(game, throws));
        examination.record(LONG_RUN, played.map(|found| results = Some(found)));
    } else {
        examination.skip(LONG_RUN);
    }
    for (index, name) in STATISTICS.into_iter().enumerate() {
        match &mut results {
            Some(results) => {
                let failure =
                    results[index].take().map(|complaint| CheckFailure::new(complaint, Vec::new()));
                examination.record(name, failure.map_or(Ok(()), Err));
            }
            None => examination.skip(name),
        }
    }
}

/// Starts the program and has `play` talk to it. Nothing shrinks, since the program's draws are its
/// own, so a failure has the last answers as its input.
fn converse<T>(
    program: &Program<'_>,
    known: &mut KnownQuestions,
    play: impl FnOnce(&mut Dialogue<'_>) -> Result<T, Complaint>,
) -> Result<T, CheckFailure> {
    let run = program.start(&[]).map_err(|it| CheckFailure::new(it.into(), Vec::new()))?;
    let mut dialogue = Dialogue::new(run, known);
    play(&mut dialogue).map_err(|complaint| CheckFailure::new(complaint, dialogue.last_answers()))
}

const WRONG_LIST: &str = "the list at the end is not exactly the Pokémon that were caught";

fn three_catches(game: &mut Dialogue<'_>) -> Result<(), Complaint> {
    let strongest = Throw::new(Ball::Ultra).berry(Berry::GoldenRazz).curve(true);
    let mut throws = [Throw::new(Ball::Poke), strongest].into_iter().cycle();
    let mut caught = Vec::new();
    while caught.len() < 3 {
        let encounter = game.next_encounter()?;
        let mut has_caught = false;
        for throw in throws.by_ref().take(MOST_MISSES as usize) {
            has_caught = game.throw(throw)?;
            if !game.mentions().contains(&encounter) {
                let cause =
                    "the result of a throw does not name the Pokémon that was met, with its level";
                return Err(Complaint::new(cause, encounter.to_string(), game.heard()));
            }
            if has_caught {
                break;
            }
        }
        if !has_caught {
            let cause = "nothing is ever caught: the base catch rate is likely 0, as after a \
                         division of whole numbers";
            return Err(Complaint::new(
                cause,
                "a catch",
                format!("{MOST_MISSES} misses at {encounter}"),
            ));
        }
        caught.push(encounter);
    }
    let mut listed = game.stop()?;
    caught.sort_unstable();
    listed.sort_unstable();
    let names = |all: &[Mention]| {
        if all.is_empty() {
            "none".to_owned()
        } else {
            all.iter().map(Mention::to_string).collect::<Vec<_>>().join(", ")
        }
    };
    if listed == caught {
        Ok(())
    } else {
        Err(Complaint::new(WRONG_LIST, names(&caught), names(&listed)))
    }
}

/// The complaint of each of [`STATISTICS`], if it has one.
fn many_throws(game: &mut Dialogue<'_>, most: u32) -> Result<[Option<Complaint>; 3], Complaint> {
    let (mut tallies, deadline) = (Tallies::default(), Instant::now() + TIME_FOR_THROWS);
    let (mut encounter, mut complaints) = (None, [None, None, None]);
    for (count, setting) in (1..=most).zip((0..SETTINGS.len()).cycle()) {
        let met = match encounter {
            Some(open) => open,
            None => tallies.meet(game.next_encounter()?),
        };
        let has_caught = game.throw(SETTINGS[setting].1)?;
        tallies.count_throw(setting, met.species, has_caught);
        encounter = (!has_caught).then_some(met);

        let is_late = Instant::now() > deadline;
        if is_late && count < TESTED_AT[0] {
            let cause =
                "the program is too slow for its odds to be tested: it may sleep between throws";
            return Err(Complaint::new(
                cause,
                "2,000 throws in a minute",
                format!("{count} throws"),
            ));
        }
        if TESTED_AT.contains(&count) || count == most || is_late {
            // A later complaint takes the place of an earlier one, since it rests on more throws.
            let mut latest = tallies.complaints(count >= TESTED_AT[1]).into_iter();
            complaints = complaints.map(|earlier| latest.next().flatten().or(earlier));
            // The first test often shows that a rate is wrong, but not yet which.
            if is_late || count >= TESTED_AT[1] && complaints.iter().any(Option::is_some) {
                break;
            }
        }
    }
    Ok(complaints)
}

#[cfg(fuzzing)]
pub(super) fn read_as_dialogue(text: &str) {
    use reading::GameQuestion::{Ball, Berry, Curve, GoOn};
    let mut tallies = Tallies::default();
    reading::mentions(text).into_iter().for_each(|met| _ = tallies.meet(met));
    tallies.complaints(true);
    for (question, choices) in [(Ball, 3), (Berry, 4), (Curve, 2), (GoOn, 2)] {
        assert_eq!(question.answers(text).len(), choices);
    }
}
