//! `quit`, and its other name.

use crate::commands::context::{Context, RunResult};
use crate::commands::{Command, Needs, Request, Spec};

pub(super) static SPEC: Spec = Spec {
    name: "quit",
    summary: "leave; also exit, Ctrl-D",
    about: "Ends the prompt or the script. There is nothing to save: each change was saved before \
            its answer.",
    example: &["quit"],
    parse: |input, _| Ok((input, Quit.into())),
    ..Spec::BLANK
};

pub(super) static EXIT: Spec = Spec {
    name: "exit",
    about: "Ends the prompt or the script.",
    example: &["exit"],
    parse: |input, _| Ok((input, Quit.into())),
    ..Spec::BLANK
};

#[derive(Clone)]
struct Quit;

impl Command for Quit {
    type Answer = Request;
    const NEEDS: Needs = Needs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Request> {
        Ok(Request::Quit)
    }
}
