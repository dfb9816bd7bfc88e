//! The Pokedex assignment. A program gets all of its requests, and gives one line for each.

mod inputs;
mod judge;

use std::fmt;
use std::time::Duration;

use inputs::RequestMaker;
use judge::WrongReply;

use super::examination::{Complaint, Examination, LineCheck};
use super::names::NameMaker;
use super::program::{Program, RunFailure};
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::print::Record;

pub(super) const JAVA_DRIVER: &str = include_str!("Driver.java");

const TIME_LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone)]
enum PokedexRequest {
    Add(Pokemon),
    Count(String),
    Remove(String),
}

impl fmt::Display for PokedexRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Add(pokemon) => write!(f, "add {}", Record::portable(pokemon.clone())),
            Self::Count(name) => write!(f, "count {name}"),
            Self::Remove(name) => write!(f, "remove {name}"),
        }
    }
}

struct PokedexCheck {
    name: &'static str,
    requests: fn(&mut RequestMaker<'_>) -> Vec<PokedexRequest>,
    /// The likely bug if a reply is wrong.
    bug: &'static str,
    /// Whether it asks about names that are not held. The others never do, even when they are
    /// shrunk, so that an empty bucket is not blamed on them.
    asks_for_absent: bool,
}

const MIXED_BUCKET: &str = "names in one bucket are mixed: compare the name, and not only its hash";
const COPIES: &str = "copies are stored: a Pokémon that equals one already there must be ignored";
const GROWTH: &str =
    "Pokémon are lost as the table grows: each must be placed again by the new size";

const CHECKS: [PokedexCheck; 7] = [
    PokedexCheck {
        name: "an absent name",
        requests: |maker| maker.absent_and_emptied(),
        bug: "an empty bucket is mishandled: a name that is not there, or no longer, counts 0 and \
              gives null",
        asks_for_absent: true,
    },
    PokedexCheck {
        name: "the best first",
        requests: |maker| maker.distinct_totals(),
        bug: "remove does not take out the best first: that is the one with the highest total",
        asks_for_absent: false,
    },
    PokedexCheck {
        name: "one record twice",
        requests: |maker| maker.one_record_twice(),
        bug: COPIES,
        asks_for_absent: false,
    },
    PokedexCheck {
        name: "equal totals",
        requests: |maker| maker.equal_totals(),
        bug: "equality compares too little: Pokémon that differ in a type or a stat must both be \
              kept",
        asks_for_absent: false,
    },
    PokedexCheck {
        name: "names with one hash",
        requests: |maker| maker.equal_hashes(),
        bug: MIXED_BUCKET,
        asks_for_absent: false,
    },
    PokedexCheck {
        name: "500 names",
        requests: |maker| maker.many_names(),
        bug: GROWTH,
        asks_for_absent: false,
    },
    PokedexCheck {
        name: "random requests",
        requests: |maker| maker.random(),
        bug: "unknown: mend any other failure first, or else step through this input",
        asks_for_absent: true,
    },
];

pub(super) fn examine(examination: &mut Examination<'_>) {
    for check in CHECKS {
        let lines = (check.requests)(&mut RequestMaker(NameMaker::new(&mut examination.rng)));
        let suspect = Some(check.bug).filter(|bug| !bug.starts_with("unknown"));
        examination.check(
            LineCheck { name: check.name, suspect, lines, limit: TIME_LIMIT },
            |requests| check.asks_for_absent || judge::asks_only_for_held(requests),
            |program, requests, limit| check.run(program, requests, limit),
        );
    }
}

impl PokedexCheck {
    fn run(
        &self,
        program: &Program<'_>,
        requests: &[PokedexRequest],
        limit: Duration,
    ) -> Result<(), Complaint> {
        let (mut run, mut output) = (program.start(&[])?, String::new());
        run.send(&requests.iter().map(|request| format!("{request}\n")).collect::<String>());
        let ending = run.finish(limit, &mut output, || false);
        // A run that was cut short may have stopped within a line.
        let whole_lines =
            if ending.is_ok() { &output } else { output.rsplit_once('\n').map_or("", |it| it.0) };
        match (judge::first_wrong_reply(requests, whole_lines), ending) {
            (_, Err(failure @ (RunFailure::Floods | RunFailure::Interrupted)))
            | (None | Some((WrongReply::Missing, ..)), Err(failure)) => Err(failure.into()),
            (Some((wrong, expected, found)), _) => {
                Err(Complaint::new(self.cause(wrong), expected, found))
            }
            (None, Ok(())) => Ok(()),
        }
    }

    fn cause(&self, wrong: WrongReply) -> &'static str {
        match wrong {
            WrongReply::Missing => {
                "the program ends, or stops reading, before it has answered every request"
            }
            WrongReply::NoReply => {
                "the program prints something that is no reply: each request gets one line, and \
                 anything else belongs on standard error"
            }
            WrongReply::OfOtherName => MIXED_BUCKET,
            WrongReply::TooHigh if self.bug == GROWTH => MIXED_BUCKET,
            WrongReply::NotTakenOut => "remove gives a Pokémon, but does not take it out",
            WrongReply::TooManyTakenOut => "remove takes out more than the one that it gives",
            WrongReply::TooLow if self.bug == COPIES => {
                "a count is too low: each different Pokémon of a name must be kept and counted"
            }
            WrongReply::TooHigh | WrongReply::TooLow | WrongReply::Other => self.bug,
        }
    }
}

#[cfg(fuzzing)]
pub(super) fn read_as_replies(text: &str, names: NameMaker<'_>) {
    let requests = RequestMaker(names).absent_and_emptied();
    (0..3).for_each(|skipped| _ = judge::first_wrong_reply(&requests[skipped..], text));
}
