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
use crate::files::{FileError, transcript};
use crate::input::lines::Line;
use crate::interpreter::Reply;
use crate::state::Access;
use crate::state::script;
use crate::syntax::Shown;

/// How a line goes into a recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Take {
    Line,
    /// An answer to a hunt's question.
    Answer,
    /// A comment in a script, which it would stop.
    Failure,
    /// A comment in a script, whose replay must not write files.
    Export,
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
    held: Vec<(String, Take)>,
    /// The real state's count of reloads when the two were last made equal.
    reloads: u64,
}

impl Recorder {
    pub(super) fn take(&mut self, text: &str, take: Take) {
        if take != Take::Nothing {
            self.held.push((text.trim().to_owned(), take));
        }
    }

    fn hold_commands(&mut self, commands: impl IntoIterator<Item = String>) {
        self.held.extend(commands.into_iter().map(|command| (command, Take::Line)));
    }

    pub(super) fn discard(&mut self) {
        self.held.clear();
    }

    /// Runs a line in the replay, and returns its output. `None` if it should be only a comment.
    fn replayed(&mut self, line: &str, take: Take) -> Option<String> {
        let is_wanted = match take {
            Take::Line => true,
            // Another process may have made the two hunts differ.
            Take::Answer => self.replay.interpreter.question().is_some(),
            Take::Failure | Take::Export => self.is_transcript,
            Take::Comment | Take::Effects | Take::Nothing => false,
        };
        let (output, result) = is_wanted.then(|| self.replay.capture(line))?;
        // Two files of one name in different folders are one file in the replay's scratch folder.
        (take != Take::Export || result.is_ok()).then_some(output)
    }

    fn write(&mut self) -> std::io::Result<()> {
        let mut text = String::new();
        for (line, take) in std::mem::take(&mut self.held) {
            let prompt = if self.is_transcript { self.replay.prompt() } else { "" };
            let Some(output) = self.replayed(&line, take) else {
                // Cut short, so that even a line at the limit fits with its `#`.
                let _ = writeln!(text, "{prompt}# {}", &line[..line.floor_char_boundary(1000)]);
                continue;
            };
            let _ = writeln!(text, "{prompt}{line}");
            if self.is_transcript {
                text.extend(transcript::escaped(&output).into_iter().map(|line| line + "\n"));
            }
        }
        self.file.write_all(text.as_bytes())
    }
}

impl Shell {
    pub(super) fn start_recording(
        &mut self,
        file: Word<'_>,
        overwrite: bool,
    ) -> Result<Reply, Halt> {
        if let Some(recorder) = &self.recorder {
            return Err(ShellError::AlreadyRecording(Shown::path(&recorder.name)).into());
        }
        let (name, blame) = (file.text().into_owned(), blaming("record to", file));
        let is_transcript =
            match Path::new(&name).extension().map(std::ffi::OsStr::to_ascii_lowercase) {
                Some(ending) if ending == "pdxt" || ending == "pdx" => ending == "pdxt",
                _ => return Err(blame(FileError::Ending(".pdx or .pdxt"))),
            };
        self.release()?;
        self.begin(Access::Read, 0)?;
        let mut replay = Self::for_transcript(Paths::sandboxed(Path::new("")));
        let commands = script::between(&mut replay.interpreter.state, &mut self.interpreter.state)?;
        self.release()?;

        let options =
            File::options().write(true).create(true).truncate(true).create_new(!overwrite).clone();
        let path = self.paths.for_writing(&name).map_err(&blame)?;
        let file = options.open(&path).map_err(|error| {
            blame(if error.kind() == std::io::ErrorKind::AlreadyExists {
                FileError::Exists
            } else {
                error.into()
            })
        })?;
        let reloads = self.interpreter.state.reloads();
        let mut recorder =
            Recorder { name: name.clone(), file, is_transcript, replay, held: Vec::new(), reloads };
        recorder.hold_commands(
            commands
                .into_iter()
                .chain([format!("seed {}", self.interpreter.dice.seed_for_replay())]),
        );
        (self.recorder, self.paths.recording) = (Some(Box::new(recorder)), Some(path));
        self.write_recording().map(|()| Reply::Recording { file: name, is_on: true })
    }

    pub(super) fn stop_recording(&mut self) -> Result<Reply, Halt> {
        self.release()?;
        Ok(Reply::Recording {
            file: self.end_recording().ok_or(ShellError::NotRecording)?,
            is_on: false,
        })
    }

    /// Returns the name of the file.
    fn end_recording(&mut self) -> Option<String> {
        self.paths.recording = None;
        self.recorder.take().map(|recorder| recorder.name)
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

    /// Whether the state may have changed from outside. A hunt must end first, or a replay would
    /// take the commands that catch up for its answers.
    pub(super) fn recording_is_behind(&self) -> bool {
        let is_behind = |recorder: &Recorder| recorder.reloads != self.interpreter.state.reloads();
        self.recorder.as_deref().is_some_and(is_behind) && self.interpreter.question().is_none()
    }

    /// Writes the commands that bring the replay level. A transaction is open, and no line is held.
    pub(super) fn record_state(&mut self) -> Result<(), Halt> {
        if let Some(recorder) = self
            .recorder
            .as_mut()
            .filter(|recorder| recorder.replay.interpreter.question().is_some())
        {
            recorder.take("quit", Take::Answer);
            self.write_recording()?;
        }
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let (real, replay) = (&mut self.interpreter, &mut recorder.replay.interpreter);
        let commands = script::between(&mut replay.state, &mut real.state)?;
        let seed = (replay.dice.position() != real.dice.position())
            .then(|| format!("seed {}", real.dice.seed_for_replay()));
        recorder.hold_commands(commands.into_iter().chain(seed));
        recorder.reloads = real.state.reloads();
        self.write_recording()
    }

    /// Writes the lines that are held. A recording that cannot be written ends.
    pub(super) fn write_recording(&mut self) -> Result<(), Halt> {
        let Some(Err(error)) = self.recorder.as_mut().map(|recorder| recorder.write()) else {
            return Ok(());
        };
        let file = Shown::path(&self.end_recording().unwrap_or_default());
        Err(ShellError::File { verb: "go on recording to", file, cause: error.into() }.into())
    }
}
