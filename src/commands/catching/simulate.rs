//! `simulate`.

use nom::Parser;
use serde_json::{Value, json};

use super::facts::Sources;
use super::query::{Query, query};
use super::wording::{self, encounter_json, percent};
use crate::commands::Statement;
use crate::commands::command::Command;
use crate::commands::spec::Spec;
use crate::interpreter::{Interpreter, Refusal, RunError, RunResult};
use crate::interrupt;
use crate::render::{Answer, Canvas, Cell, Column, Style, bar, list, merged};
use crate::rules::catch::{Encounter, Odds, Throw};
use crate::state::Access;
use crate::syntax::combinators::{self, fail};
use crate::syntax::{Names, Parsed, SyntaxError, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "simulate",
    forms: &[
        "N SPECIES [level N] [rate BCR] BALL [BERRY] [CURVE] [QUALITY]",
        "N classic SPECIES [level N] BALL [BERRY] [CURVE]",
    ],
    summary: "play many encounters",
    about: "Plays N whole encounters, throw by throw, and sets what happened beside the exact \
            figures. It changes nothing but the random stream.",
    example: &["simulate 10000 Dratini level 25 Great Razz"],
    parse,
    ..Spec::BLANK
};

struct Simulate {
    encounters: u32,
    query: Query,
    throw: Throw,
}

const ENCOUNTERS: combinators::Value<u32> = combinators::Value {
    missing: "the number of encounters",
    what: "number of encounters",
    expected: "a whole number from 1 to 10,000,000",
    read: |text| number::whole(text).filter(|count| (1..=10_000_000).contains(count)),
};

/// A species that is hard to catch and never flees could otherwise keep it busy for an hour.
const MAX_EXPECTED_THROWS: f64 = 1e9;
const HISTOGRAM_ROWS: u64 = 10;

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Statement> {
    let (words, encounters) = ENCOUNTERS.parser().parse(input)?;
    let (rest, query) = query(words, names)?;
    match query.throw() {
        _ if query.species.is_none() => fail(words.span(), SyntaxError::Missing("a species")),
        _ if query.balls.is_some() => {
            let rule = "`simulate` throws until each encounter ends, so it takes no `balls`";
            fail(words.span(), SyntaxError::Refused { rule, advice: "`odds` does" })
        }
        Some(throw) => Ok((rest, Simulate { encounters, query, throw }.into())),
        None => fail(rest.span(), SyntaxError::Missing("a ball")),
    }
}

impl Command for Simulate {
    type Answer = Simulated;

    fn access(&self) -> Access {
        Access::Read
    }

    fn run(self, Interpreter { state, dice, .. }: &mut Interpreter) -> RunResult<Simulated> {
        let Self { encounters, query, throw } = self;
        let (encounter, odds, sources) = query.resolve(state)?;
        let (chance, flee_rate) = (odds.chance(throw), odds.flee_rate.value);
        let ending = chance + (1.0 - chance) * flee_rate;
        if f64::from(encounters) / ending > MAX_EXPECTED_THROWS {
            let most = (MAX_EXPECTED_THROWS * ending) as u32;
            let refusal =
                Refusal::new("that would take over 1,000,000,000 throws, which is the limit");
            return Err(refusal.advising(format!("simulate at most {most} of these")).into());
        }
        // The rows reach to about three times the mean, which is 95% of the encounters.
        let row_width = (3.0 / ending / HISTOGRAM_ROWS as f64).ceil() as u64;
        let (mut caught, mut balls, mut histogram) = (0, 0, [0; HISTOGRAM_ROWS as usize]);
        for _ in 0..encounters {
            if interrupt::is_pending() {
                return Err(RunError::Interrupted.into());
            }
            let mut misses = 0;
            let is_caught = loop {
                if dice.happens(chance) {
                    break true;
                } else if dice.happens(flee_rate) {
                    break false;
                }
                misses += 1;
            };
            caught += u32::from(is_caught);
            balls += misses + 1;
            histogram[(misses / row_width).min(HISTOGRAM_ROWS - 1) as usize] += 1;
        }
        let tally = Tally { encounters, caught, balls, histogram, row_width };
        Ok(Simulated { encounter, odds, sources, throw, ending, tally })
    }
}

struct Simulated {
    encounter: Encounter,
    odds: Odds,
    sources: Sources,
    throw: Throw,
    /// The chance that a throw ends the encounter, one way or the other.
    ending: f64,
    tally: Tally,
}

struct Tally {
    encounters: u32,
    caught: u32,
    balls: u64,
    /// Encounters by the balls that they took, `row_width` numbers to a row. The last is open.
    histogram: [u32; HISTOGRAM_ROWS as usize],
    row_width: u64,
}

/// The encounters that took from `first` to `last` balls.
struct Row {
    first: u64,
    last: Option<u64>,
    count: u32,
    exact_share: f64,
}

impl Simulated {
    fn exact_catch_share(&self) -> f64 {
        self.odds.chance(self.throw) / self.ending
    }

    fn mean_balls(&self) -> f64 {
        self.tally.balls as f64 / f64::from(self.tally.encounters)
    }

    fn rows(&self) -> impl Iterator<Item = Row> + Clone {
        let outlasts = |balls: u64| libm::pow(1.0 - self.ending, balls as f64);
        let rows = self.tally.histogram.into_iter().zip(0..).map(move |(count, index)| {
            let before = index * self.tally.row_width;
            let last = (index + 1 < HISTOGRAM_ROWS).then_some(before + self.tally.row_width);
            let exact_share = outlasts(before) - last.map_or(0.0, outlasts);
            Row { first: before + 1, last, count, exact_share }
        });
        rows.filter(|row| row.count > 0 || row.exact_share >= 0.0005)
    }
}

impl Answer for Simulated {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let Tally { encounters, caught, .. } = self.tally;
        let share = |count: u32| f64::from(count) / f64::from(encounters);
        wording::name(canvas, &self.encounter);
        canvas.show(format_args!(", level {}: {encounters} with ", self.encounter.level));
        canvas.text(&wording::throw(self.throw)).end_line();
        let (fled, exact) = (encounters - caught, self.exact_catch_share());
        for (label, simulated, exact) in [
            ("Caught", format!("{caught} ({})", percent(share(caught))), percent(exact)),
            ("Fled", format!("{fled} ({})", percent(share(fled))), percent(1.0 - exact)),
            (
                "Mean balls",
                format!("{:.3}", self.mean_balls()),
                format!("{:.3}", 1.0 / self.ending),
            ),
        ] {
            canvas.padded(Style::Aside, label, 12).padded(Style::Plain, &simulated, 19);
            canvas.put(Style::Aside, "exact ").text(&exact).end_line();
        }

        let tallest = self.tally.histogram.into_iter().fold(1, u32::max);
        let cells = |row: Row| {
            let balls = match row.last {
                Some(last) if last == row.first => last.to_string(),
                Some(last) => format!("{}-{last}", row.first),
                None => format!("{}+", row.first),
            };
            vec![
                Cell::plain(balls),
                Cell::plain(row.count),
                Cell::plain(percent(share(row.count))),
                Cell::plain(percent(row.exact_share)),
                Cell::styled(Style::Good, bar(f64::from(row.count) / f64::from(tallest), 30)),
            ]
        };
        let numbers = ["Balls", "Encounters", "Share", "Exact"].map(Column::number);
        canvas.table(
            &[&numbers[..], &[Column::drawing("").optional(1)]].concat(),
            self.rows().map(cells),
        );
        wording::rates(canvas, &self.encounter, &self.odds, self.sources);
    }

    fn json(&self) -> Value {
        let histogram = list(self.rows(), |row| {
            json!({
                "from": row.first,
                "to": row.last,
                "count": row.count,
                "exact_share": row.exact_share,
            })
        });
        let own = json!({
            "encounters": self.tally.encounters,
            "caught": self.tally.caught,
            "fled": self.tally.encounters - self.tally.caught,
            "mean_balls": self.mean_balls(),
            "exact_caught_share": self.exact_catch_share(),
            "exact_mean_balls": 1.0 / self.ending,
            "estimated": self.odds.catch_rate.estimated,
            "histogram": histogram,
        });
        merged(own, encounter_json(&self.encounter))
    }
}
