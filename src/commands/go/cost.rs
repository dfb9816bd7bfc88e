//! `cost`.

use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cut, verify};
use nom::multi::many0_count;
use nom::sequence::preceded;
use serde_json::{Value, json};

use super::figures::cost_json;
use super::specimen::{EXACT_IVS, Specimen, exact_ivs, level_word};
use crate::answer::{Answer, Canvas, Style, merged};
use crate::commands::context::{CommandError, Context, RunResult};
use crate::commands::{Argument, Call, Command, InCheck, Needs, Spec};
use crate::game::catalog::Evolution;
use crate::game::pokemon::{Ivs, Level, MAX_IV};
use crate::game::rules::go::{Cost, futures};
use crate::syntax::combinators::{GO_LEVEL, fail, keyword, once, otherwise, set_once};
use crate::syntax::{NameKind, Names, ParseError, Parsed, SyntaxError, Unknown, Words};
use crate::text::{either, number};

pub(super) static SPEC: Spec = Spec {
    name: "cost",
    forms: &["SPECIES level A to B [as EVOLUTION] [iv A/D/S] [shadow|purified] [lucky]"],
    placeholders: &[("EVOLUTION", Argument::Name(NameKind::Species))],
    summary: "the stardust and candy to power up",
    about: "Adds up the stardust, candy and XL candy from one level to another, with the candy \
            to evolve, and gives the CP after. A shadow pays a fifth more and a purified one a \
            tenth less; a lucky one pays half the stardust. For one of yours, `cost $mine to 40` \
            starts at its level.",
    example: &["cost Shadow Mewtwo level 20 to 50", "cost Marill level 12 to 45.5 as Azumarill"],
    parse,
    ..Spec::BLANK
};

const KEYWORDS: [&str; 6] = ["level", "as", "iv", "shadow", "purified", "lucky"];

#[derive(Clone)]
struct CostQuery {
    specimen: Specimen,
    from: Level,
    to: Level,
    into: Option<Specimen>,
    ivs: Option<[u8; 3]>,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let (rest, mut specimen) = Specimen::parse(input, &KEYWORDS, names)?;
    let (mut range, mut into, mut ivs) = (None, None, None);
    let (is_own, own_level) = (specimen.is_own(), specimen.own_level());
    let from_own_level = |input: Words<'a>| {
        let (rest, to) = verify(keyword("to"), |_| is_own).parse(input)?;
        let Some(from) = own_level else {
            let (rule, advice) = ("its exact level is not known", "write `level A to B`");
            return fail(to.span(), SyntaxError::Refused { rule, advice });
        };
        up_to(from, rest)
    };
    // The marks of an evolution, as in `as Shadow Machamp`, are the specimen's own.
    let evolution_or_mark = |input| {
        let Ok((rest, key)) = keyword("as")(input) else { return specimen.read_mark(input) };
        let (rest, evolved) = cut(|input| Specimen::parse(input, &KEYWORDS, names)).parse(rest)?;
        let mut marks = evolved.marks().filter(|_| !evolved.is_own());
        marks.try_for_each(|mark| specimen.mark(mark, key.span()))?;
        drop(marks);
        set_once(&mut into, evolved, "evolution", key.span()).map(|()| (rest, ()))
    };
    let (rest, _) = many0_count(alt((
        once(&mut range, "level", alt((preceded(level_word, levels), from_own_level))),
        once(&mut ivs, EXACT_IVS.what, exact_ivs),
        evolution_or_mark,
        otherwise(|word| Unknown::option(word, KEYWORDS)),
    )))
    .parse(rest)?;
    let Some((from, to)) = range else {
        return fail(rest.span(), SyntaxError::Missing("the levels, as in `level 20 to 40`"));
    };
    let ivs = ivs.or(specimen.own_ivs());
    Ok((rest, CostQuery { specimen, from, to, into, ivs }.into()))
}

fn levels(input: Words<'_>) -> Parsed<'_, (Level, Level)> {
    let (rest, from) = GO_LEVEL.parser()(input)?;
    let missing = || ParseError::Missing("`to` and the level to reach", rest.first(1).span());
    let (last, _) = keyword("to")(rest).map_err(|_| nom::Err::Failure(missing()))?;
    up_to(from, last)
}

/// The level to reach, which is not below `from`.
fn up_to(from: Level, last: Words<'_>) -> Parsed<'_, (Level, Level)> {
    let (rest, to) = GO_LEVEL.parser()(last)?;
    if to < from {
        let (rule, advice) = ("a level cannot go down", "write the lower level first");
        return fail(last.first(1).span(), SyntaxError::Refused { rule, advice });
    }
    Ok((rest, (from, to)))
}

impl CostQuery {
    fn target(&self) -> &Specimen {
        self.into.as_ref().unwrap_or(&self.specimen)
    }

    fn evolution(&self) -> Result<Evolution, CommandError> {
        let (species, wanted) = (self.specimen.species, self.target().species);
        let futures = futures(species, None, self.ivs);
        futures.iter().copied().find(|future| future.into == wanted).ok_or_else(|| {
            let later: Vec<&str> = futures.iter().skip(1).map(|it| it.into.name()).collect();
            let advice = match later[..] {
                [] => "it has no evolution in GO".to_owned(),
                _ => format!("it can become {}", either(&later)),
            };
            CommandError::new(format!(
                "this {} cannot evolve into {}",
                species.name(),
                wanted.name()
            ))
            .advising(advice)
        })
    }
}

impl Command for CostQuery {
    type Answer = Bill;
    const IN_CHECK: InCheck = InCheck::Judged;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Bill> {
        let (pokemon, evolution) = (self.specimen.at(self.from), self.evolution()?);
        let up_to = |level| Cost::to_reach(&pokemon, &evolution, level).unwrap_or_default();
        Ok(Bill { total: up_to(self.to), evolving: up_to(self.from).candy, evolution, asked: self })
    }
}

struct Bill {
    asked: CostQuery,
    evolution: Evolution,
    total: Cost,
    /// How much of the candy is for evolving.
    evolving: u32,
}

impl Bill {
    /// The lowest and the highest that the CP can be afterwards.
    fn cps(&self) -> [u16; 2] {
        let CostQuery { to, ivs, .. } = self.asked;
        [0, MAX_IV].map(|iv| self.asked.target().stats.cp(to, ivs.unwrap_or([iv; 3])))
    }
}

impl Answer for Bill {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let CostQuery { specimen, from, to, into, ivs } = &self.asked;
        let Cost { dust, candy, xl } = self.total;
        let into = into.as_ref().map(|into| format!(", as {}", into.species.name()));
        let heading = format!("{specimen} from level {from} to {to}{}:", into.unwrap_or_default());
        canvas.paragraph(Style::Plain, &heading);
        let evolving = match self.evolving {
            0 => String::new(),
            candy => format!(" ({candy} of it to evolve)"),
        };
        let total = format!("{dust} stardust, {candy} candy{evolving} and {xl} XL candy.");
        canvas.paragraph(Style::Plain, &total);
        let [lowest, highest] = self.cps();
        let after = match *ivs {
            Some(ivs) => format!(
                "With IVs of {}, CP {} becomes {highest}.",
                Ivs::Exact(ivs),
                specimen.stats.cp(*from, ivs)
            ),
            None => format!("Its CP will be {lowest} to {highest}, depending on its IVs."),
        };
        canvas.paragraph(Style::Plain, &after);
        if let Some(gender) = self.evolution.needs {
            canvas.paragraph(Style::Aside, &format!("Only a {} evolves this way.", gender.name()));
        }
    }

    fn json(&self) -> Value {
        let [lowest, highest] = self.cps();
        let bill = json!({
            "name": self.asked.specimen.species.name(),
            "as": self.evolution.into.name(),
            "level": number::to_json(self.asked.to.get()),
            "cp": self.asked.ivs.map(|_| highest),
            "cp_min": lowest,
            "cp_max": highest,
        });
        merged(bill, cost_json(Some(self.total)))
    }
}
