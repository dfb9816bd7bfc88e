//! Connects rustyline to completion, hints and highlighting.

use std::borrow::Cow;
use std::cell::RefCell;

use rustyline::Context;
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::{Hint, Hinter};
use rustyline::validate::Validator;
use unicode_width::UnicodeWidthStr;

use super::{complete, highlight};
use crate::answer::{Canvas, Look, Style};
use crate::evaluator::Evaluator;
use crate::text::steers_terminal;

pub(super) struct Helper<'a> {
    /// rustyline asks through `&self`, and answering may load from the saved file.
    evaluator: RefCell<&'a mut Evaluator>,
    look: Look,
    /// The columns that the prompt leaves for a line and its hint.
    pub(super) room: usize,
}

impl<'a> Helper<'a> {
    pub(super) fn new(evaluator: &'a mut Evaluator, look: Look) -> Self {
        Self { evaluator: RefCell::new(evaluator), look, room: look.width }
    }

    pub(super) fn evaluator(&mut self) -> &mut Evaluator {
        self.evaluator.get_mut()
    }

    fn draw(&self, draw: impl FnOnce(&mut Canvas<'_>)) -> Cow<'static, str> {
        let mut text = String::new();
        draw(&mut Canvas::new(&mut text, self.look));
        text.into()
    }
}

impl rustyline::Helper for Helper<'_> {}

impl Validator for Helper<'_> {}

impl Completer for Helper<'_> {
    type Candidate = Pair;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<Pair>)> {
        let found = complete::candidates(&line[..cursor], &mut self.evaluator.borrow_mut());
        let (start, mut candidates) = found.unwrap_or((cursor, Vec::new()));
        // The editor prints them as they are, and escaped they would name something else.
        candidates.retain(|candidate| !candidate.replacement.contains(steers_terminal));
        Ok((start, candidates))
    }
}

/// A hint that the right arrow does not insert, since it is made of placeholders.
pub(super) struct UsageHint(String);

impl Hint for UsageHint {
    fn display(&self) -> &str {
        &self.0
    }

    fn completion(&self) -> Option<&str> {
        None
    }
}

impl Hinter for Helper<'_> {
    type Hint = UsageHint;

    fn hint(&self, line: &str, cursor: usize, _: &Context<'_>) -> Option<UsageHint> {
        if cursor < line.len() {
            return None;
        }
        let line = line.rsplit('\n').next()?;
        // A hint that wrapped would push the screen up and down as it came and went.
        let room = self.room.checked_sub(line.width() + 2)?;
        let usage = complete::hint(line, &mut self.evaluator.borrow_mut())?;
        Some(UsageHint(if usage.len() <= room + 1 {
            usage
        } else {
            format!("{}…", &usage[..usage.floor_char_boundary(room)])
        }))
    }
}

impl Highlighter for Helper<'_> {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        let is_answer = self.evaluator.borrow().is_asking();
        if is_answer {
            line.into()
        } else {
            self.draw(|canvas| {
                line.split_inclusive('\n').for_each(|line| highlight::line(canvas, line))
            })
        }
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        self.draw(|canvas| _ = canvas.put(Style::Heading, prompt))
    }

    fn highlight_hint<'h>(&self, hint: &'h str) -> Cow<'h, str> {
        self.draw(|canvas| _ = canvas.put(Style::Aside, hint))
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        self.look.color && kind != CmdKind::MoveCursor
    }
}
