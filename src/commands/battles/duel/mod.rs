//! `duel`: a trainer battle whose first side the user plays. Like `hunt`, it leaves a question that
//! the next line answers.

mod scene;

use std::sync::Arc;

use scene::DuelScene;

use super::pairing::{Pairing, unsolved};
use super::request::{BattleRequest, PLACEHOLDERS, Shields};
use crate::answer::Answer;
use crate::commands::context::{Context, Question, RunResult};
use crate::commands::{Call, Command, InCheck, Needs, Spec};
use crate::game::pokemon::Folded;
use crate::game::rules::trainer::{Decision, Duel, Play, ThrowEvent};
use crate::interrupt;
use crate::syntax::combinators::fail;
use crate::syntax::{Names, Parsed, SyntaxError, Word, Words};
use crate::text::{Shown, either};

pub(super) static SPEC: Spec = Spec {
    name: "duel",
    forms: &["SIDE vs SIDE [LEAGUE] [shields A-B]", "[SIDE]"],
    placeholders: PLACEHOLDERS,
    summary: "play a battle yourself",
    about: "You play the first side of any `battle`, and the other side plays its best. You are \
            asked only when you have a choice: answer with its number or the start of its name. \
            Enter alone is your fast move, and a charged move that you cannot pay for yet is saved \
            up for. At the end a review names each choice that cost you HP. `quit`, Ctrl-C or any \
            command ends the duel.",
    example: &["duel Azumarill vs Medicham great"],
    instead_of_asking: Some("use `battle`"),
    is_slow: true,
    parse,
    ..Spec::BLANK
};

const FAST: &str = "fast";
const QUIT: &str = "quit";

#[derive(Clone)]
struct StartDuel(BattleRequest, [u8; 2]);

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let request = BattleRequest::parse(input, names)?;
    let (word, rule, advice) = match (request.shields, request.is_quick) {
        (Shields::Each(shields), false) => {
            return Ok((input.end(), StartDuel(request, shields).into()));
        }
        (Shields::All, _) => {
            ("all", "a duel is one battle", "give the shields as in `shields 2-1`")
        }
        (_, true) => ("quick", "in a duel the other side plays its best", "`battle` takes `quick`"),
    };
    let blamed = input.iter().filter(|it| it.is(word)).last();
    fail(blamed.map_or(input.span(), Word::span), SyntaxError::Refused { rule, advice })
}

impl Command for StartDuel {
    type Answer = DuelScene;
    const NEEDS: Needs = Needs::Read;
    const IN_CHECK: InCheck = InCheck::Rehearsed;

    fn run(self, context: &mut Context) -> RunResult<DuelScene> {
        let pairing = Arc::new(self.0.resolve(context)?);
        let matchup = pairing.matchup(context.state.definitions());
        let (duel, throws) =
            Duel::start(&matchup, self.1, interrupt::is_pending).map_err(unsolved)?;
        let scene = OpenDuel { pairing: pairing.clone(), duel }.go_on(throws, context);
        Ok(DuelScene { is_start: true, ..scene })
    }
}

#[derive(Clone)]
struct OpenDuel {
    pairing: Arc<Pairing>,
    duel: Duel,
}

impl OpenDuel {
    /// Leaves the next question open, if there is one.
    fn go_on(self, throws: Vec<ThrowEvent>, context: &mut Context) -> DuelScene {
        let scene = DuelScene::new(self.clone(), throws, context.state.definitions());
        context.question = None;
        if self.duel.decision().is_some() {
            context.question = Some(Arc::new(self));
        } else if context.may_note() {
            context.notes.push("`battle` in place of `duel` shows best play".into());
        }
        scene
    }

    /// The answers to `decision` with their names, in the order of their numbers.
    fn menu(&self, decision: Decision) -> Vec<(Play, &str)> {
        let plays = [Play::Fast, Play::Charged(0), Play::Charged(1)];
        match decision {
            Decision::Attack => plays
                .into_iter()
                .zip(self.pairing.entrants[0].combatant.moves.iter().map(|it| &*it.name))
                .collect(),
            Decision::Defend => vec![(Play::Shield, "yes"), (Play::NoShield, "no")],
        }
    }

    /// What `text` means as an answer to `decision`: a number, a name, or the start of one name.
    fn read(&self, decision: Decision, text: &str) -> Option<Play> {
        let (menu, typed) = (self.menu(decision), Folded::new(text));
        if let Ok(number) = text.parse::<usize>() {
            return menu.get(number.checked_sub(1)?).map(|&(play, _)| play);
        }
        let other_name = if decision == Decision::Attack {
            (Play::Fast, FAST)
        } else {
            (Play::Shield, "shield")
        };
        let names: Vec<_> = menu
            .into_iter()
            .chain([other_name])
            .map(|(play, name)| (play, Folded::new(name)))
            .collect();
        let mut started =
            names.iter().filter(|(_, name)| name.as_str().starts_with(typed.as_str()));
        let only = started.next().filter(|first| started.all(|other| other.0 == first.0));
        names.iter().find(|(_, name)| *name == typed).or(only).map(|&(play, _)| play)
    }
}

impl Question for OpenDuel {
    fn options(&self) -> Vec<&str> {
        let menu = self.duel.decision().map(|decision| self.menu(decision));
        menu.into_iter().flatten().map(|(_, name)| name).collect()
    }

    fn expects(&self, text: &str) -> bool {
        text.eq_ignore_ascii_case(QUIT)
            || [Decision::Attack, Decision::Defend]
                .into_iter()
                .any(|it| self.read(it, text).is_some())
    }

    fn default_answer(&self) -> Option<&'static str> {
        (self.duel.decision() == Some(Decision::Attack)).then_some(FAST)
    }

    fn answer(&self, text: &str, context: &mut Context) -> RunResult<Box<dyn Answer>> {
        if text.eq_ignore_ascii_case(QUIT) {
            context.question = None;
            let scene = DuelScene::new(self.clone(), Vec::new(), context.state.definitions());
            return Ok(Box::new(DuelScene { is_given_up: true, ..scene }));
        }
        let Some(play) = self.duel.decision().and_then(|decision| self.read(decision, text)) else {
            if !text.is_empty() {
                context.warnings.push(format!(
                    "{} is not {}",
                    Shown::new(text),
                    either(&self.options())
                ));
            }
            return Ok(Box::new(self.clone().go_on(Vec::new(), context)));
        };
        let matchup = self.pairing.matchup(context.state.definitions());
        let (duel, throws) =
            self.duel.after(play, &matchup, interrupt::is_pending).map_err(unsolved)?;
        Ok(Box::new(Self { pairing: self.pairing.clone(), duel }.go_on(throws, context)))
    }

    fn parting_answer(&self) -> &'static str {
        QUIT
    }
}
