//! `record`.

use std::fs::File;
use std::path::Path;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::opt;

use super::file_name::FileName;
use crate::commands::context::{Context, RunResult};
use crate::commands::{Call, Command, Needs, RecordAs, Request, Spec};
use crate::files::transcript::COMMAND_PROMPT;
use crate::files::{self, FileError, Paths, has_ending, write_atomically};
use crate::syntax::arguments::record::looks_like_record;
use crate::syntax::combinators::{keyword, option, word};
use crate::syntax::lines::Chunk;
use crate::syntax::{Names, Parsed, Words};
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

#[derive(Clone)]
struct StartRecording {
    file: FileName,
    overwrite: bool,
}

#[derive(Clone)]
struct EndRecording;

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    word("a file, or `off`")(input)?;
    let overwrite = opt(option(&["overwrite"], &[()]));
    let start = (FileName::parse, overwrite)
        .map(|(file, overwrite)| StartRecording { file, overwrite: overwrite.is_some() }.into());
    alt((keyword("off").map(|_| EndRecording.into()), start)).parse(input)
}

impl Command for StartRecording {
    type Answer = Request;
    const NEEDS: Needs = Needs::OwnTransactions;
    const RECORD_AS: RecordAs = RecordAs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Request> {
        self.file.refuse_stdout("record", "give a file whose name ends in .pdx or .pdxt")?;
        let name = self.file.text.clone();
        let is_transcript = has_ending(Path::new(&name), "pdxt");
        if !is_transcript && !has_ending(Path::new(&name), "pdx") {
            return Err(self.file.cannot("record to")(FileError::Ending(".pdx or .pdxt")));
        }
        let create = Box::new(move |paths: &mut Paths, opening: &str| {
            self.create(paths, opening).map_err(self.file.cannot("record to"))
        });
        Ok(Request::StartRecording { name, is_transcript, create })
    }
}

impl StartRecording {
    fn create(&self, paths: &mut Paths, opening: &str) -> Result<File, FileError> {
        let path = self.file.for_writing(paths)?;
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

impl Command for EndRecording {
    type Answer = Request;
    const NEEDS: Needs = Needs::OwnTransactions;
    const RECORD_AS: RecordAs = RecordAs::Nothing;

    fn run(self, _: &mut Context) -> RunResult<Request> {
        Ok(Request::StopRecording)
    }
}
