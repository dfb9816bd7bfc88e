//! `quit`, and its other name.

use crate::commands::command::{Execute, Host, RecordAs};
use crate::commands::context::{EarlyExit, RunResult};
use crate::commands::spec::Spec;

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

struct Quit;

impl Execute for Quit {
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs> {
        host.show(&());
        Err(EarlyExit::Quit.into())
    }
}
