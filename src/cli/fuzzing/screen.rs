//! Which fuzzed lines may run. None may name a real file or loop for long, and slow work must be
//! rare.

use std::sync::{Arc, LazyLock};

use crate::commands;
use crate::syntax::Words;
use crate::syntax::grammar::{self, LineSyntax};
use crate::syntax::lines::{Chunk, Line};
use crate::syntax::tree::{
    Block, CommandWords, Expression, ExpressionKind, HeadKind, SourceLine, Statement,
    StatementKind, Template, TreeNode,
};
use crate::text::number::whole;

const MAX_ENCOUNTERS: u32 = 100;
/// How often the innermost line of a block may run.
const MAX_TURNS: f64 = 2_000.0;
/// What a value in a `for` counts as, since it may be a list of every species.
const LONGEST_LIST: f64 = 1_500.0;

static TAKING_FILES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    commands::all().filter(|spec| spec.takes_file()).map(|spec| spec.name).collect()
});

/// A number that any change to an input draws afresh, and that is the same when it is replayed.
#[derive(Clone, Copy)]
pub(super) struct Lot(usize);

impl Lot {
    pub(super) fn of(input: &[u8]) -> Self {
        let mix = |sum: u32, &byte: &u8| (sum ^ u32::from(byte)).wrapping_mul(0x9E37_79B1);
        Self((input.iter().fold(1, mix) >> 16) as usize)
    }

    pub(super) fn is_one_in(self, count: usize) -> bool {
        self.0.is_multiple_of(count)
    }

    pub(super) fn pick<T, const N: usize>(self, options: &[T; N]) -> &[T] {
        std::slice::from_ref(&options[self.0 % N])
    }

    pub(super) fn allows_slow_work(self) -> bool {
        self.is_one_in(31)
    }
}

/// Judges the lines of one input in turn.
pub(super) struct LineScreen {
    lot: Lot,
    /// The product of the turns of the loops so far, as if each were within the one before.
    turns: f64,
}

impl LineScreen {
    pub(super) fn new(lot: Lot) -> Self {
        Self { lot, turns: 1.0 }
    }

    /// Whether all of `text` may run.
    pub(super) fn passes(text: &str) -> bool {
        let mut screen = Self::new(Lot::of(text.as_bytes()));
        Chunk::typed(text).lines().all(|line| screen.may_run(line))
    }

    pub(super) fn may_run(&mut self, line: Line<'_>) -> bool {
        // Outside a block the lexer's words may be run as they are, and within one the grammar's.
        if !self.allows(line.words()) {
            return false;
        }
        let (heads, body) = match grammar::parse_line(line.text) {
            Ok(LineSyntax::Statement(heads, body)) => (heads, body),
            Ok(LineSyntax::Else(_, head)) => (head.into_iter().collect(), None),
            Ok(LineSyntax::End(_)) | Err(_) => return true,
        };
        let turns = heads.iter().fold(self.turns, |turns, head| turns * most_turns(&head.kind));
        if turns > MAX_TURNS {
            return false;
        }
        self.turns = turns;
        let source = Arc::new(SourceLine { number: 1, text: line.text.to_owned() });
        let alone = |head| Block { head, body: Vec::new(), otherwise: Vec::new() };
        let heads = heads.into_iter().map(|head| StatementKind::Block(alone(head).into()));
        heads.chain(body).all(|kind| {
            let statement = Statement { line: source.clone(), kind };
            statement.nodes().into_iter().all(|(_, node)| match node {
                TreeNode::Command(words) => self.allows_command(line.text, words),
                _ => true,
            })
        })
    }

    fn allows_command(&self, line: &str, command: &CommandWords) -> bool {
        match command {
            CommandWords::Plain(tokens) => self.allows(Words::new(line, tokens)),
            CommandWords::WithValues(words) => {
                let tokens: Vec<_> = words.iter().map(Template::token).collect();
                command.first_plain().is_some() && self.allows(Words::new(line, &tokens))
            }
        }
    }

    fn allows(&self, words: Words<'_>) -> bool {
        let Some(spec) = words.get(0).and_then(|word| commands::named(word.raw())) else {
            return true;
        };
        if spec.name == "simulate" {
            let count = words.skip(1).first(1).text();
            let is_small = |count| f64::from(count) * self.turns <= MAX_ENCOUNTERS.into();
            return !count.contains('$') && whole::<u32>(&count).is_none_or(is_small);
        }
        let may_be_slow = self.lot.allows_slow_work() && self.turns == 1.0;
        !TAKING_FILES.contains(&spec.name) && (may_be_slow || !spec.is_slow)
    }
}

/// At least 1, and infinite where only a run could tell.
fn most_turns(head: &HeadKind) -> f64 {
    let constant = |expression: &Expression| match &expression.kind {
        ExpressionKind::Constant(value) => value.as_number(),
        _ => None,
    };
    let items = |word: &Template| if word.values.is_empty() { 1.0 } else { LONGEST_LIST };
    let turns = match head {
        HeadKind::If(_) => Some(1.0),
        HeadKind::While(_) => Some(crate::evaluator::MAX_WHILE_TURNS as f64),
        HeadKind::Repeat(count) => constant(count),
        HeadKind::ForRange { ends: [first, last], .. } => {
            constant(first).zip(constant(last)).map(|(first, last)| last - first + 1.0)
        }
        HeadKind::ForWords { words, .. } => Some(words.iter().map(items).sum()),
    };
    turns.map_or(f64::INFINITY, |turns| turns.max(1.0))
}
