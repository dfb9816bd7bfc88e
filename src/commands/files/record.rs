//! `record`.

use std::fs::File;
use std::path::Path;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;
use serde_json::{Value, json};

use super::file_name::FileName;
use crate::answer::{Answer, Canvas};
use crate::commands::Call;
use crate::commands::command::{Execute, Host, RecordAs};
use crate::commands::context::{CommandError, RunError, RunResult};
use crate::commands::spec::Spec;
use crate::files::transcript::COMMAND_PROMPT;
use crate::files::{self, FileError, Paths, has_ending, write_atomically};
use crate::syntax::arguments::record::looks_like_record;
use crate::syntax::combinators::{keyword, option, word};
use crate::syntax::lines::Chunk;
use crate::syntax::{Names, Parsed, Words};
use crate::text::Shown;
use crate::text::decode;

pub(super) static SPEC: Spec = Spec {
    name: "record",
    forms: &["FILE [overwrite]", "off"],
    summary: "record what you type",
    about: "Writes the present state and a seed, and then each line as you run it: as a script \
            (.pdx), or with its answers as a transcript (.pdxt) for `pdx test`. For the record \
            of one Pokémon, see `help add`.",
    example: &["record catch.pdxt", "spawn", "record off"],
    parse,
    ..Spec::BLANK
};

struct Start {
    file: FileName,
    overwrite: bool,
}

struct End;

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    word("a file, or `off`")(input)?;
    let overwrite = opt(option(&["overwrite"], &[()]));
    let start = (FileName::parse, overwrite)
        .map(|(file, overwrite)| Start { file, overwrite: overwrite.is_some() }.into());
    alt((keyword("off").map(|_| End.into()), start)).parse(input)
}

impl Execute for Start {
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs> {
        if let Some(name) = host.recording() {
            let message = format!("a recording to {} is running already", Shown::path(name));
            return Err(RunError::NotHere(
                CommandError::new(message).advising("`record off` ends it"),
            )
            .into());
        }
        self.file.refuse_stdout("record", "give a file whose name ends in .pdx or .pdxt")?;
        let (name, cannot) = (&self.file.text, self.file.cannot("record to"));
        let as_transcript = has_ending(Path::new(name), "pdxt");
        if !as_transcript && !has_ending(Path::new(name), "pdx") {
            return Err(cannot(FileError::Ending(".pdx or .pdxt")));
        }
        let create =
            |paths: &mut Paths, opening: &str| self.create(paths, opening).map_err(&cannot);
        host.start_recording(name, as_transcript, &create)?;
        host.show(&Recording { file: name, is_on: true });
        Ok(RecordAs::Nothing)
    }
}

impl Start {
    fn create(&self, paths: &mut Paths, opening: &str) -> Result<File, FileError> {
        let path = paths.for_writing(&self.file.text)?;
        if self.overwrite && !starts_with_pokemon(opening) && holds_pokemon(&path)? {
            return Err(FileError::EmptyOverFull);
        }
        let file =
            write_atomically(&path, self.overwrite, |out| out.write_all(opening.as_bytes()))?;
        paths.recording = Some(path);
        Ok(file)
    }
}

/// Whether the file at `path` is a backup of some Pokémon, as an export is.
fn holds_pokemon(path: &Path) -> Result<bool, FileError> {
    // Reading a pipe would wait for its writer. A collection is refused when it is written to.
    if !path.is_file() {
        return Ok(false);
    }
    let bytes = files::read_all(files::open(path)?, files::SizeLimits::Usual)?;
    Ok(decode::import(&bytes).is_ok_and(|text| starts_with_pokemon(&text)))
}

/// Whether a script or a transcript adds a Pokémon before any `seed`. In a recording that line ends
/// the state that it began with, so one that began empty may be recorded over and over.
fn starts_with_pokemon(text: &str) -> bool {
    let lines = text.lines().map(|line| line.strip_prefix(COMMAND_PROMPT).unwrap_or(line));
    let chunks = lines.map(|line| Chunk::single(line.as_bytes(), 1));
    let starts = |chunk: &Chunk, command| keyword(command)(chunk.line(0).words()).is_ok();
    chunks
        .take_while(|chunk| !starts(chunk, "seed"))
        .any(|chunk| starts(&chunk, "add") || looks_like_record(chunk.line(0).words()))
}

impl Execute for End {
    fn execute(self: Box<Self>, host: &mut dyn Host) -> RunResult<RecordAs> {
        host.commit()?;
        let Some(file) = host.recording().map(str::to_owned) else {
            return Err(RunError::NotHere(CommandError::new("nothing is being recorded")).into());
        };
        host.stop_recording();
        host.show(&Recording { file: &file, is_on: false });
        Ok(RecordAs::Nothing)
    }
}

struct Recording<'a> {
    file: &'a str,
    is_on: bool,
}

impl Answer for Recording<'_> {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let (before, after) = if self.is_on {
            ("Recording to ", " until `record off`.")
        } else {
            ("Recorded to ", ".")
        };
        canvas.text(before).text(self.file).text(after).end_line();
    }

    fn json(&self) -> Value {
        json!({ "recording": self.is_on, "file": self.file })
    }
}
