//! `source`.

use nom::Parser;

use super::file_name::FileName;
use crate::commands::command::{Execute, Host, RecordAs};
use crate::commands::context::{CommandError, RunError, RunResult};
use crate::commands::spec::Spec;
use crate::files;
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

impl Execute for Source {
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs> {
        let Self(file) = &*self;
        let cannot = file.cannot("source");
        let refuse = |message| Err(file.span.blame(RunError::NotHere(CommandError::new(message))));
        let paths = host.paths();
        let path = paths.unless_in_use(paths.for_reading(&file.text)).map_err(&cannot)?;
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
        // Opening a named pipe waits for its writer, and no wait may hold the lock.
        if !path.is_file() {
            host.commit()?;
        }
        let opened = files::open(&path).map_err(cannot)?;
        host.paths().sourced += 1;
        host.context().state.begin_group();
        let result = host.run_script(opened, &path, &file.text);
        host.context().state.end_group();
        host.paths().sourced -= 1;
        result?;
        // Its lines have been recorded one by one.
        Ok(RecordAs::Nothing)
    }

    fn rehearse(self: Box<Self>, host: &mut dyn Host) -> RunResult<()> {
        self.execute(host).map(drop)
    }
}
