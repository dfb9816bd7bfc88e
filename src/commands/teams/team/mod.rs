//! The command `team`: an `overview` of one Showdown paste, or the `matchup` of two teams.

mod draw;
mod matchup;
mod overview;
mod pair;
mod profile;
mod roster;
mod setting;

use matchup::TeamMatchup;
use nom::Parser;
use nom::branch::alt;
use nom::combinator::{cond, opt};
use overview::Overview;
use roster::Roster;

use crate::collection::Access;
use crate::commands::context::{Context, RunResult};
use crate::commands::files::FileName;
use crate::commands::{Argument, Call, Command, Needs, RecordAs, Reply, Spec};
use crate::files::{self, paste};
use crate::syntax::arguments::calc::{Conditions, clause_phrases, conditions};
use crate::syntax::combinators::{fail, keyword, otherwise};
use crate::syntax::{Names, Parsed, Unknown, Words};

pub(super) static SPEC: Spec = Spec {
    name: "team",
    forms: &["FILE [vs FILE [in Doubles|Singles] [CONDITIONS]]"],
    summary: "a Showdown team, alone or against another",
    about: "Reads a paste from Pokémon Showdown, and shows its final stats, its weaknesses with \
            abilities, the gaps in its coverage and its speed order. With `vs` it shows each \
            member's best move on each foe, the damage, and who is faster, on the first turn after \
            the two have come in. The conditions are those of a calc, such as `in Sun` or `through \
            Reflect`. `-` is standard input.",
    placeholders: &[
        ("Doubles|Singles", Argument::OneOf(&["Doubles", "Singles"])),
        ("CONDITIONS", Argument::Conditions),
    ],
    parse,
    ..Spec::BLANK
};

const VERB: &str = "read";

#[derive(Clone)]
struct Teams {
    file: FileName,
    foes: Option<FileName>,
    conditions: Conditions,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    let unknown = |word: &str| {
        Unknown::option(word, ["vs"]).otherwise("expected vs; a path with spaces needs quotes")
    };
    let versus = alt((keyword("vs"), keyword("vs."), otherwise(unknown)));
    let (rest, (file, versus)) = (FileName::parse, opt(versus)).parse(input)?;
    let (rest, foes) = cond(versus.is_some(), FileName::parse).parse(rest)?;
    let (rest, conditions) = cond(foes.is_some(), all_conditions).parse(rest)?;
    Ok((rest, Teams { file, foes, conditions: conditions.unwrap_or_default() }.into()))
}

/// All the rest of the line.
fn all_conditions(input: Words<'_>) -> Parsed<'_, Conditions> {
    let (rest, given) = conditions(input)?;
    if rest.is_empty() {
        return Ok((rest, given));
    }
    let unknown = Unknown::among("condition", &rest.text(), clause_phrases());
    fail(rest.span(), unknown.otherwise("`help calc` lists them; a path with spaces needs quotes"))
}

impl Command for Teams {
    type Answer = Reply;
    const NEEDS: Needs = Needs::OwnTransactions;
    /// A recording must also replay on a machine that does not have the file.
    const RECORD_AS: RecordAs = RecordAs::Comment;

    fn run(self, context: &mut Context) -> RunResult<Reply> {
        let bytes = load(&self.file, context)?;
        let foes = self.foes.as_ref().map(|file| load(file, context).map(|bytes| (file, bytes)));
        let foes = foes.transpose()?;

        context.state.begin(Access::Read)?;
        let chart = context.state.definitions();
        let read = |file: &FileName, bytes: &[u8]| -> RunResult<Vec<Roster>> {
            let teams = paste::read(bytes, chart).map_err(file.cannot(VERB))?;
            Ok(teams.into_iter().map(Roster::from).collect())
        };
        let own = read(&self.file, &bytes)?;
        let Some((file, bytes)) = foes else { return Ok(Overview::of(own, chart).into()) };
        let sides = [side(&self.file, own)?, side(file, read(file, &bytes)?)?];
        Ok(TeamMatchup::of(sides, self.conditions, chart)?.into())
    }
}

fn load(file: &FileName, context: &mut Context) -> RunResult<Vec<u8>> {
    let bytes = match file.stdin(context, "read", "pipe the paste into `pdx team -`")? {
        Some(stdin) => paste::load(stdin),
        None => files::open(&file.for_reading(&context.paths)).and_then(paste::load),
    };
    bytes.map_err(file.cannot(VERB))
}

/// The one team of a file, with the name that the answer calls it by.
fn side(file: &FileName, rosters: Vec<Roster>) -> RunResult<(String, Roster)> {
    let cannot = file.cannot::<paste::PasteError>("use");
    let [roster] = <[Roster; 1]>::try_from(rosters)
        .map_err(|rosters| cannot(paste::PasteError::SeveralTeams(rosters.len())))?;
    // With an item or an ability that is not modelled, none of a member's figures would hold.
    for member in &roster.members {
        if let Err(error) = member.fighter.speed() {
            return Err(cannot(paste::PasteError::BadLines(vec![format!(
                "line {}: {error}",
                member.line
            )])));
        }
    }
    let title = roster.name.as_deref().unwrap_or(&file.text).to_owned();
    Ok((title, roster))
}
