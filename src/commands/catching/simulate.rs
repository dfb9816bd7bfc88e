//! `simulate`.

use nom::Parser;
use serde_json::{Value, json};

use super::figures::{self, percent};
use super::query::{Query, query};
use super::setting::CatchSetting;
use super::wording;
use crate::answer::{Answer, Canvas, Cell, Column, Style, bar, list, merged};
use crate::commands::context::{CommandError, Context, RunError, RunResult};
use crate::commands::{Call, Command, Needs, Spec};
use crate::game::rules::catch::{Figure, Odds, Throw};
use crate::interrupt;
use crate::syntax::combinators::{self, fail};
use crate::syntax::{Names, Parsed, SyntaxError, Words};
use crate::text::number;

pub(super) static SPEC: Spec = Spec {
    name: "simulate",
    forms: &[
        "N SPECIES [level|cp N] [rate BCR] [flee RATE] BALL [BERRY] [CURVE] [QUALITY]",
        "N classic SPECIES [level N] BALL [BERRY] [CURVE]",
    ],
    summary: "play many encounters",
    about: "Plays N whole encounters, throw by throw, and sets what happened beside the figures \
            of `odds`. Where those are ranges, it plays with one level and one pair of rates from \
            within them. It changes nothing but the random stream.",
    example: &["simulate 10000 Dratini level 25 Great Razz"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Simulate {
    encounters: u32,
    query: Query,
    throw: Throw,
}

const ENCOUNTERS: combinators::Literal<u32> = combinators::Literal {
    missing: "the number of encounters",
    what: "number of encounters",
    expected: "a whole number from 1 to 10,000,000",
    read: |text| number::whole(text).filter(|count| (1..=10_000_000).contains(count)),
};

/// A species that is hard to catch and never flees could otherwise keep it busy for an hour.
const MAX_EXPECTED_THROWS: f64 = 1e9;
const HISTOGRAM_ROWS: u64 = 10;

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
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
    const NEEDS: Needs = Needs::Read;

    fn run(self, Context { state, dice, .. }: &mut Context) -> RunResult<Simulated> {
        let Self { encounters, query, throw } = self;
        let setting = query.resolve(state)?;
        let odds = &setting.odds;
        let (chance, flee_rate) = (odds.played_chance(throw), odds.flee_rate.value);
        let ending = odds.ending(throw).value;
        if f64::from(encounters) / ending > MAX_EXPECTED_THROWS {
            let most = (MAX_EXPECTED_THROWS * ending) as u32;
            let refusal =
                CommandError::new("that would take over 1,000,000,000 throws, which is the limit");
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
        let tally = SimulationTally { encounters, caught, balls, histogram, row_width };
        Ok(Simulated { setting, throw, tally })
    }
}

struct Simulated {
    setting: CatchSetting,
    throw: Throw,
    tally: SimulationTally,
}

struct SimulationTally {
    encounters: u32,
    caught: u32,
    balls: u64,
    /// How many encounters took each number of balls. A row covers `row_width` numbers, and the
    /// last row has no upper limit.
    histogram: [u32; HISTOGRAM_ROWS as usize],
    row_width: u64,
}

/// The encounters that took from `first` to `last` balls.
struct HistogramRow {
    first: u64,
    last: Option<u64>,
    count: u32,
    exact_share: Figure,
}

/// The share of encounters that take more than `before` balls and at most `last`, if each throw
/// ends one with the chance `ending`.
fn share_between(before: u64, last: Option<u64>, ending: Figure) -> Figure {
    let share = |ending: f64| {
        let outlasts = |balls: u64| libm::pow(1.0 - ending, balls as f64);
        outlasts(before) - last.map_or(0.0, outlasts)
    };
    let at_ends = ending.map(share);
    let Some(last) = last else { return at_ends };
    // The share rises and then falls with `ending`, so its peak may lie within the range. The peak
    // is where the derivative of `share` is zero.
    let peak = 1.0 - libm::pow(before as f64 / last as f64, 1.0 / (last - before) as f64);
    at_ends.including(share(peak.clamp(ending.min, ending.max)))
}

impl Simulated {
    fn caught_share(&self) -> Figure {
        self.setting.odds.before_fleeing(self.throw)
    }

    /// The chance that a throw ends the encounter, one way or the other.
    fn ending(&self) -> Figure {
        self.setting.odds.ending(self.throw)
    }

    /// Which level and rates the encounters had, where the answer gives a range for any of them.
    fn played_with(&self) -> Option<String> {
        let Odds { catch_rate, flee_rate, cp_multiplier, .. } = self.setting.odds;
        let chosen = [
            cp_multiplier.is_range().then(|| format!("level {}", self.setting.encounter.level)),
            catch_rate
                .is_range()
                .then(|| format!("catch rate {}", wording::rate(catch_rate.value))),
            flee_rate.is_range().then(|| format!("flee rate {}", wording::rate(flee_rate.value))),
        ];
        let chosen: Vec<String> = chosen.into_iter().flatten().collect();
        (!chosen.is_empty()).then(|| format!("This run was played with {}.", chosen.join(", ")))
    }

    fn mean_balls(&self) -> f64 {
        self.tally.balls as f64 / f64::from(self.tally.encounters)
    }

    fn rows(&self) -> impl Iterator<Item = HistogramRow> + Clone {
        let ending = self.ending();
        let rows = self.tally.histogram.into_iter().zip(0..).map(move |(count, index)| {
            let before = index * self.tally.row_width;
            let last = (index + 1 < HISTOGRAM_ROWS).then_some(before + self.tally.row_width);
            let exact_share = share_between(before, last, ending);
            HistogramRow { first: before + 1, last, count, exact_share }
        });
        rows.filter(|row| row.count > 0 || row.exact_share.max >= 0.0005)
    }
}

impl Answer for Simulated {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let SimulationTally { encounters, caught, .. } = self.tally;
        let share = |count: u32| f64::from(count) / f64::from(encounters);
        self.setting.heading(canvas).show(format_args!(": {encounters} with "));
        canvas.text(&wording::throw(self.throw)).end_line();
        let (fled, caught_share) = (encounters - caught, self.caught_share());
        let (word, header) =
            if self.ending().is_exact() { ("exact ", "Exact") } else { ("expected ", "Expected") };
        let count_and_share = |count: u32| format!("{count} ({})", percent(share(count)));
        let mean = |balls: f64| format!("{balls:.3}");
        let expected_mean = match self.ending().map(f64::recip) {
            balls if balls.is_exact() => mean(balls.value),
            balls => figures::hedged(balls, |balls| format!("{balls:.1}")),
        };
        let fled_share = caught_share.map(|share| 1.0 - share);
        for (label, simulated, expected) in [
            ("Caught", count_and_share(caught), figures::hedged(caught_share, percent)),
            ("Fled", count_and_share(fled), figures::hedged(fled_share, percent)),
            ("Mean balls", mean(self.mean_balls()), expected_mean),
        ] {
            canvas.padded(Style::Aside, label, 12).padded(Style::Plain, &simulated, 19);
            canvas.put(Style::Aside, word).text(&expected).end_line();
        }

        let tallest = self.tally.histogram.into_iter().fold(1, u32::max);
        let cells = |row: HistogramRow| {
            let balls = match row.last {
                Some(last) if last == row.first => last.to_string(),
                Some(last) => format!("{}-{last}", row.first),
                None => format!("{}+", row.first),
            };
            vec![
                Cell::plain(balls),
                Cell::plain(row.count),
                Cell::plain(percent(share(row.count))),
                Cell::plain(figures::span(row.exact_share, percent)),
                Cell::styled(Style::Good, bar(f64::from(row.count) / f64::from(tallest), 30)),
            ]
        };
        let numbers = ["Balls", "Encounters", "Share", header].map(Column::number);
        canvas.table(
            &[&numbers[..], &[Column::drawing("").optional(1)]].concat(),
            self.rows().map(cells),
        );
        self.setting.rates(canvas);
        if let Some(note) = self.played_with() {
            canvas.paragraph(Style::Aside, &note);
        }
    }

    fn json(&self) -> Value {
        let histogram = list(self.rows(), |row| {
            let own = json!({ "from": row.first, "to": row.last, "count": row.count });
            merged(own, figures::json("exact_share", Some(row.exact_share)))
        });
        let tally = json!({
            "encounters": self.tally.encounters,
            "caught": self.tally.caught,
            "fled": self.tally.encounters - self.tally.caught,
            "mean_balls": self.mean_balls(),
        });
        [
            figures::json("chance", Some(self.setting.odds.chance(self.throw))),
            figures::json("exact_caught_share", Some(self.caught_share())),
            figures::json("exact_mean_balls", Some(self.ending().map(f64::recip))),
            json!({ "histogram": histogram }),
            self.setting.json(),
        ]
        .into_iter()
        .fold(tally, merged)
    }
}
