//! `source`.

use nom::Parser;

use super::file_name::FileName;
use crate::commands::context::{CommandError, Context, RunError, RunResult};
use crate::commands::{Command, InCheck, Needs, RecordAs, Request, Spec};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "source",
    forms: &["FILE"],
    summary: "run a script",
    about: "Runs each line of the file here, and stops at the first error. Paths within it are \
            from its own folder. Once it has ended, one `undo` takes all of it back.",
    example: &["add Ditto", "export start.pdx", "source start.pdx"],
    parse: |input, _| FileName::parse.map(|file| Source(file).into()).parse(input),
    ..Spec::BLANK
};

struct Source(FileName);

const MAX_DEPTH: usize = 32;

impl Command for Source {
    type Answer = Request;
    const NEEDS: Needs = Needs::Nothing;
    /// Its lines are recorded one by one.
    const RECORD_AS: RecordAs = RecordAs::Nothing;
    const IN_CHECK: InCheck = InCheck::ReadsNames;

    fn run(self, Context { paths, .. }: &mut Context) -> RunResult<Request> {
        let Self(file) = self;
        let refuse = |message| Err(file.span.blame(RunError::NotHere(CommandError::new(message))));
        let path =
            paths.unless_in_use(paths.for_reading(&file.text)).map_err(file.cannot("source"))?;
        if paths.is_running(&path) {
            let name = Shown::path(&file.text);
            return refuse(format!(
                "{name} sources itself, which would go past the limit of {MAX_DEPTH} deep"
            ));
        }
        if paths.sourced == MAX_DEPTH {
            return refuse(format!(
                "scripts source each other too deeply: the limit is {MAX_DEPTH}"
            ));
        }
        Ok(Request::Source { path, name: file.text, span: file.span })
    }
}
