//! `record`: writing a session so that it replays anywhere.
//!
//! Every line that is written is also run in a second shell, which starts empty as a replay will.
//! That shell supplies a transcript's expected output, and comparing its state with the real one
//! gives the commands that stand for an `import`, an `undo`, or another process's changes.

use std::fmt::Write as _;
use std::fs::File;
use std::io::Write as _;
use std::path::Path;

use super::transfer::blaming;
use super::{Halt, Paths, Shell, ShellError};
use crate::command::Word;
use crate::files::lines::Line;
use crate::files::{FileError, transcript};
use crate::interpreter::Reply;
use crate::state::{State, Stored, script};
use crate::syntax::{Access, Shown};

/// How a line goes into a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Take {
    Line,
    /// As a comment in a script, which it would stop or whose replay would write files.
    NotInScript,
    Comment,
    /// As a comment, and then commands with the same effect.
    Effects,
    Nothing,
}

pub(super) struct Recorder {
    name: String,
    file: File,
    is_transcript: bool,
    replay: Shell,
    /// Lines whose changes are not durable yet.
    held: Vec<String>,
    /// The real state's count of reloads when the two were last made equal.
    reloads: u64,
}

impl Recorder {
    pub(super) fn take(&mut self, text: &str, take: Take) {
        let text = text.trim();
        match take {
            Take::Nothing => {}
            Take::Line => self.held.push(text.to_owned()),
            Take::NotInScript if self.is_transcript => self.held.push(text.to_owned()),
            // Cut short, so that even a line at the limit fits with its `#`.
            _ => self.held.push(format!("# {}", &text[..text.floor_char_boundary(1000)])),
        }
    }

    pub(super) fn discard(&mut self) {
        self.held.clear();
    }

    /// Adds the commands that bring the replay level with `state`. No line may be held.
    fn catch_up(&mut self, state: &mut State) -> Stored {
        self.held = script::between(&mut self.replay.interpreter.state, state)?;
        self.reloads = state.reloads();
        Ok(())
    }

    fn write(&mut self) -> std::io::Result<()> {
        let mut text = String::new();
        for line in self.held.drain(..) {
            let prompt = if self.is_transcript { self.replay.prompt() } else { "" };
            let (output, _) = self.replay.capture(&line);
            let _ = writeln!(text, "{prompt}{line}");
            if self.is_transcript {
                text.extend(transcript::escaped(&output).into_iter().map(|line| line + "\n"));
            }
        }
        self.file.write_all(text.as_bytes())
    }
}

impl Shell {
    pub(super) fn start_recording(&mut self, file: Word<'_>, overwrite: bool) -> Result<Reply, Halt> {
        if let Some(recorder) = &self.recorder {
            return Err(ShellError::AlreadyRecording(Shown::path(&recorder.name)).into());
        }
        let (name, blame) = (file.text().into_owned(), blaming("record to", file));
        let is_transcript = match Path::new(&name).extension().map(std::ffi::OsStr::to_ascii_lowercase) {
            Some(ending) if ending == "pdxt" || ending == "pdx" => ending == "pdxt",
            _ => return Err(blame(FileError::Ending(".pdx or .pdxt"))),
        };
        self.release()?;
        self.begin(Access::Read, 0)?;
        let mut replay = Self::for_transcript(Paths::sandboxed(Path::new("")));
        let mut held = script::between(&mut replay.interpreter.state, &mut self.interpreter.state)?;
        self.release()?;

        let options = File::options().write(true).create(true).truncate(true).create_new(!overwrite).clone();
        let file = options.open(self.paths.for_writing(&name).map_err(&blame)?).map_err(|error| {
            blame(if error.kind() == std::io::ErrorKind::AlreadyExists {
                FileError::Exists
            } else {
                error.into()
            })
        })?;
        held.push(format!("seed {}", self.interpreter.dice.seed_for_replay()));
        let reloads = self.interpreter.state.reloads();
        self.recorder =
            Some(Box::new(Recorder { name: name.clone(), file, is_transcript, replay, held, reloads }));
        self.write_recording().map(|()| Reply::Recording { file: name, is_on: true })
    }

    pub(super) fn stop_recording(&mut self) -> Result<Reply, Halt> {
        self.release()?;
        let recorder = self.recorder.take().ok_or(ShellError::NotRecording)?;
        Ok(Reply::Recording { file: recorder.name, is_on: false })
    }

    /// Notes a line that has been run.
    #[inline]
    pub(super) fn record(&mut self, line: Line<'_>, take: Take) -> Result<(), Halt> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        recorder.take(line.text, take);
        if take == Take::Effects {
            self.release()?;
            self.begin(Access::Read, line.number)?;
            self.record_state()?;
        }
        Ok(())
    }

    /// Called when a transaction has begun and nothing is held.
    pub(super) fn record_outside_changes(&mut self) -> Result<(), Halt> {
        let reloads = self.interpreter.state.reloads();
        if self.recorder.as_ref().is_some_and(|recorder| recorder.reloads != reloads) {
            self.record_state()
        } else {
            Ok(())
        }
    }

    fn record_state(&mut self) -> Result<(), Halt> {
        if let Some(recorder) = &mut self.recorder {
            recorder.catch_up(&mut self.interpreter.state)?;
        }
        self.write_recording()
    }

    /// Writes the lines that are held. A recording that cannot be written ends.
    pub(super) fn write_recording(&mut self) -> Result<(), Halt> {
        let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.write()) else { return Ok(()) };
        let file = Shown::path(&self.recorder.take().map(|recorder| recorder.name).unwrap_or_default());
        Err(ShellError::File { verb: "go on recording to", file, cause: error.into() }.into())
    }
}
