//! `record`: writing a session so that it replays anywhere.
//!
//! Every line that is written is also run in a second evaluator, which starts empty as a replay
//! will. It supplies a transcript's expected output, and comparing its state with the real one
//! gives the commands that stand for an `import`, an `undo`, or another process's changes.

mod draft;
mod rescue;

use std::fmt::Write as _;
use std::fs::File;
use std::path::Path;

use draft::Draft;
use rescue::rescue_if_displaced;
use serde_json::{Value, json};

use super::Evaluator;
use crate::answer::{Answer, Canvas};
use crate::collection::Access;
use crate::commands::context::{CommandError, RunError, RunResult};
use crate::commands::{CreateRecording, RecordAs};
use crate::files::{Paths, append_whole, script, transcript};
use crate::text::Shown;

pub(super) struct Recorder {
    name: String,
    file: File,
    replay: Replay,
    /// Lines whose changes are not durable yet.
    held: Vec<(String, RecordAs)>,
    /// The statement of the language that is running, while it may yet be written as it was typed.
    draft: Option<Draft>,
    /// The real state's count of reloads when the two were last made equal.
    reloads: u64,
}

impl Recorder {
    /// Notes an error, with the text of its line and whether that is a plain command.
    pub(super) fn note_failure(&mut self, line: Option<(&str, bool)>, would_replay: bool) {
        match (&mut self.draft, line) {
            // A script would stop at the error, and a transcript shows it.
            (Some(draft), _) => draft.would_replay &= would_replay && self.replay.is_transcript,
            (None, Some((text, true))) if would_replay => self.hold(text, RecordAs::FailedLine),
            (None, Some((text, _))) => self.hold(text, RecordAs::Comment),
            (None, None) => {}
        }
    }

    fn hold(&mut self, text: &str, record_as: RecordAs) {
        if record_as != RecordAs::Nothing {
            self.held.push((text.trim().to_owned(), record_as));
        }
    }

    fn hold_commands(&mut self, commands: impl IntoIterator<Item = String>) {
        self.held.extend(commands.into_iter().map(|command| (command, RecordAs::Line)));
    }

    pub(super) fn discard(&mut self) {
        self.held.clear();
        self.draft = None;
    }

    fn write(&mut self) -> std::io::Result<()> {
        let text = self.replay.text_of(std::mem::take(&mut self.held));
        append_whole(&mut self.file, &text)
    }
}

/// The second evaluator, and how what it runs is written down.
struct Replay {
    evaluator: Evaluator,
    is_transcript: bool,
}

impl Replay {
    /// Runs a line, and returns its output. `None` if it should be only a comment.
    fn run(&mut self, line: &str, record_as: RecordAs) -> Option<String> {
        let is_wanted = match record_as {
            RecordAs::Line => true,
            // Another process may have made the two hunts differ.
            RecordAs::Reply => self.evaluator.is_asking(),
            RecordAs::FailedLine | RecordAs::LineThatWrites => self.is_transcript,
            RecordAs::Comment | RecordAs::Effects | RecordAs::Nothing => false,
        };
        let (output, result) = is_wanted.then(|| self.evaluator.capture(line))?;
        // Two files of one name in different folders are one file in the replay's scratch folder.
        (record_as != RecordAs::LineThatWrites || result.is_ok()).then_some(output)
    }

    /// Runs `lines`, and returns them as the recording holds them.
    fn text_of(&mut self, lines: impl IntoIterator<Item = (String, RecordAs)>) -> String {
        let mut text = String::new();
        for (line, record_as) in lines {
            let prompt = if self.is_transcript { self.evaluator.prompt() } else { "" };
            let Some(output) = self.run(&line, record_as) else {
                // Cut short, so that even a line at the limit fits with its `#`.
                let _ = writeln!(text, "{prompt}# {}", &line[..line.floor_char_boundary(1000)]);
                continue;
            };
            let _ = writeln!(text, "{prompt}{line}");
            if self.is_transcript {
                text.extend(transcript::escaped(&output).into_iter().map(|line| line + "\n"));
            }
        }
        text
    }
}

/// The answer of `record`.
pub(super) struct Recording {
    file: String,
    is_on: bool,
}

impl Answer for Recording {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let (before, after) = if self.is_on {
            ("Recording to ", " until `record off`.")
        } else {
            ("Recorded to ", ".")
        };
        canvas.text(before).text(&self.file).text(after).end_line();
    }

    fn json(&self) -> Value {
        json!({ "recording": self.is_on, "file": self.file })
    }
}

impl Evaluator {
    pub(super) fn start_recording(
        &mut self,
        name: String,
        is_transcript: bool,
        create: &CreateRecording,
    ) -> RunResult<Recording> {
        if let Some(recorder) = &self.recorder {
            let file = Shown::path(&recorder.name);
            let error = CommandError::new(format!("a recording to {file} is running already"));
            return Err(RunError::NotHere(error.advising("`record off` ends it")).into());
        }
        self.begin(Access::Read)?;
        let mut evaluator = Self::for_transcript(Paths::sandboxed(Path::new("")));
        let mut commands = script::between(&mut evaluator.context.state, &mut self.context.state)?;
        commands.extend(self.context.scratch.commands());
        self.end_batch()?;

        let mut replay = Replay { evaluator, is_transcript };
        let position = self.context.dice.position();
        let seed = format!("seed {}", self.context.dice.seed_for_replay());
        let opening = commands.into_iter().chain([seed]).map(|line| (line, RecordAs::Line));
        let file = create(&mut self.context.paths, &replay.text_of(opening))
            .inspect_err(|_| self.context.dice.go_back(position))?;
        let (reloads, held) = (self.context.state.reloads(), Vec::new());
        let started = Recording { file: name.clone(), is_on: true };
        self.recorder = Some(Box::new(Recorder { name, file, replay, held, draft: None, reloads }));
        Ok(started)
    }

    pub(super) fn stop_recording(&mut self) -> RunResult<Recording> {
        // Within a block, the commands before this one are still in the draft.
        self.record(None, RecordAs::Nothing)?;
        self.write_recording()?;
        let not_on = || RunError::NotHere(CommandError::new("nothing is being recorded"));
        self.context.paths.recording = None;
        Ok(Recording { file: self.recorder.take().ok_or_else(not_on)?.name, is_on: false })
    }

    /// Notes a command that has been run. `line` is `None` where no line would say just the same,
    /// and then commands with the same effect stand for it.
    pub(super) fn record(&mut self, line: Option<&str>, record_as: RecordAs) -> RunResult<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let would_replay = matches!(record_as, RecordAs::Line | RecordAs::Reply);
        if let Some(draft) = recorder.draft.as_mut().filter(|_| would_replay) {
            draft.note(line, record_as);
            return Ok(());
        }
        let has_gap = !recorder.give_up_draft() || (would_replay && line.is_none());
        line.into_iter().for_each(|line| recorder.hold(line, record_as));
        if has_gap || record_as == RecordAs::Effects {
            self.end_batch()?;
            self.begin(Access::Read)?;
            self.record_state()?;
        }
        Ok(())
    }

    /// Whether the state may have changed from outside. A hunt must end first, or a replay would
    /// take the commands that catch up for its answers.
    pub(super) fn recording_is_behind(&self) -> bool {
        let is_behind = |recorder: &Recorder| recorder.reloads != self.context.state.reloads();
        self.recorder.as_deref().is_some_and(is_behind) && !self.is_asking()
    }

    /// Writes the commands that make a replay's state equal to this one. A transaction is open, and
    /// no line is held.
    pub(super) fn record_state(&mut self) -> RunResult<()> {
        if let Some(recorder) = self.recorder.as_mut().filter(|it| it.draft.is_some()) {
            recorder.give_up_draft();
            self.write_recording()?;
        }
        if let Some(recorder) = &mut self.recorder
            && let Some(question) = &recorder.replay.evaluator.context.question
        {
            recorder.hold(question.parting_answer(), RecordAs::Reply);
            self.write_recording()?;
        }
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let (real, replay) = (&mut self.context, &mut recorder.replay.evaluator.context);
        let commands = script::between(&mut replay.state, &mut real.state)?;
        let seed = (replay.dice.position() != real.dice.position())
            .then(|| format!("seed {}", real.dice.seed_for_replay()));
        recorder.hold_commands(commands.into_iter().chain(seed));
        recorder.reloads = real.state.reloads();
        self.write_recording()
    }

    /// Writes the lines that are held. A recording ends with an error if it cannot be written, or
    /// if another program has replaced or deleted its file.
    pub(super) fn write_recording(&mut self) -> RunResult<()> {
        let (Some(recorder), Some(path)) = (&mut self.recorder, &self.context.paths.recording)
        else {
            return Ok(());
        };
        let written = recorder.write().and_then(|()| rescue_if_displaced(&recorder.file, path));
        let file = || Shown::path(&recorder.name);
        let error = match written {
            Ok(None) => return Ok(()),
            Ok(Some(copy)) => {
                let message = format!(
                    "another program has replaced or deleted {}, so the recording has ended",
                    file()
                );
                let advice =
                    format!("all of it is kept in {}", Shown::path(&copy.to_string_lossy()));
                RunError::NotHere(CommandError::new(message).advising(advice))
            }
            Err(error) => {
                RunError::File { verb: "go on recording to", file: file(), cause: error.into() }
            }
        };
        (self.recorder, self.context.paths.recording) = (None, None);
        Err(error.into())
    }
}
