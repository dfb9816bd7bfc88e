//! The questions of a hunt, and how their answers are read.

use nom::Parser;
use nom::combinator::cond;
use nom::multi::many0_count;

use crate::game::pokemon::Folded;
use crate::game::rules::catch::{Ball, Berry, Quality, Throw};
use crate::syntax::arguments::throw::{CURVE_NAMES, Extras, ball};
use crate::syntax::{Words, lexer};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Asking {
    Ball,
    Berry,
    Curve,
    Continue,
}

impl Asking {
    pub(super) const ABOUT_THE_THROW: [Self; 3] = [Self::Ball, Self::Berry, Self::Curve];

    /// The answers that the question offers.
    pub(super) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Ball => &["Poke", "Great", "Ultra"],
            Self::Berry => &["None", "Razz", "SilverPinap", "GoldenRazz"],
            Self::Curve => &["Yes", "No"],
            Self::Continue => &["Y", "N"],
        }
    }

    pub(super) fn text(self) -> String {
        let question = match self {
            Self::Ball => "What type of ball do you wish to use?",
            Self::Berry => "What berry do you wish to use?",
            Self::Curve => "Is this a curveball?",
            Self::Continue => "Continue Catching Pokemon?",
        };
        let options = self.options();
        format!("{question} ({})", options.join(if options.len() == 2 { " or " } else { ", " }))
    }

    /// What a right answer is, as in "`Banana` is not a berry".
    pub(super) fn expected(self) -> &'static str {
        match self {
            Self::Ball => "a ball, or a whole throw such as `Ultra Razz Yes`",
            Self::Berry => "a berry",
            Self::Curve | Self::Continue => "a yes or a no",
        }
    }

    /// Adds an answer to `throw`, and gives the question that is then due: `None` once the throw is
    /// whole. The answer may go on to the later questions, as `Ultra GoldenRazz Yes` does, or
    /// be the command `throw`, which would otherwise end the hunt and its encounter.
    pub(super) fn read(self, text: &str, throw: Throw) -> Option<(Throw, Option<Self>)> {
        if let Some((command, whole)) = text.split_once(' ')
            && command.eq_ignore_ascii_case("throw")
        {
            return Self::Ball.read(whole, throw).map(|(throw, _)| (throw, None));
        }
        // At the berry's question, `No` is short for `None`, and is no answer about the curve.
        let in_full = self.in_full(text);
        let (ball, extras) = self.parts(&in_full).or_else(|| self.parts(text))?;
        let throw = extras.added_to(ball.map_or(throw, Throw::new));
        let next = match (extras.curve, extras.berry, self) {
            (Some(_), ..) => None,
            (None, None, Self::Ball | Self::Berry) => Some(Self::Berry),
            _ => Some(Self::Curve),
        };
        Some((throw, next))
    }

    fn parts(self, text: &str) -> Option<(Option<Ball>, Extras)> {
        let tokens = lexer::tokens(text).ok().filter(|tokens| !tokens.is_empty())?;
        let (rest, ball) =
            cond(self == Self::Ball, ball(&[])).parse(Words::new(text, &tokens)).ok()?;
        let mut extras = Extras::default();
        many0_count(extras.parser(&[])).parse(rest).ok()?;
        Some((ball, extras))
    }

    /// `text` with its abbreviations expanded: a word that starts just one choice becomes it.
    fn in_full(self, text: &str) -> String {
        let extras = [&Berry::NAMES[..], &CURVE_NAMES, &Quality::NAMES].concat();
        let others = if self == Self::Ball { &Ball::NAMES[..] } else { &extras };
        let words = text.split(' ').enumerate().map(|(index, word)| match index {
            0 => only_start(word, self.options()).or(only_start(word, others)).unwrap_or(word),
            _ => only_start(word, &extras).unwrap_or(word),
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

/// The one of `choices` that starts with `word`, if there is just one.
fn only_start(word: &str, choices: &[&'static str]) -> Option<&'static str> {
    let start = Folded::new(word);
    let mut fitting =
        choices.iter().filter(|it| Folded::new(it).as_str().starts_with(start.as_str()));
    fitting.next().copied().filter(|_| fitting.next().is_none())
}

pub(super) fn yes_or_no(answer: &str) -> Option<bool> {
    only_start(answer, &["Yes", "No"]).map(|choice| choice == "Yes")
}

pub(super) fn is_parting(answer: &str) -> bool {
    matches!(Folded::new(answer).as_str(), "quit" | "exit")
}
