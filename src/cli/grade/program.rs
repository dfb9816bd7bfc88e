//! Running a student's program, which may do anything but stall or fill `pdx`.
//!
//! Each of its three streams has a thread, so no read or write of ours can block. It runs in a
//! process group of its own, which is killed when the run is dropped.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::interrupt;
use crate::text::{self, Shown};

/// More output than this for one input is a flood.
pub(super) const MAX_OUTPUT_BYTES: usize = 4 << 20;
/// So much of the end of standard error is kept, to explain a crash.
const KEPT_ERROR_BYTES: usize = 1 << 17;
const BUFFER_BYTES: usize = 8192;
/// How often a wait looks at the process, and for Ctrl-C.
const POLL: Duration = Duration::from_millis(1);
/// How long the last output of an ended program may take. Only a child that has left the process
/// group can keep the pipes open for longer.
const LAST_OUTPUT: Duration = Duration::from_millis(250);

pub(super) struct Program<'a> {
    words: &'a [OsString],
    /// Empty for the working folder.
    folder: &'a Path,
}

/// What has gone wrong with a run, whatever the assignment.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum RunFailure {
    #[error("{program} cannot be started: {cause}")]
    CannotStart { program: Shown, cause: String },
    #[error("the program hangs: it may loop for ever, or wait for input that it has had")]
    Hangs,
    #[error("the program floods its output: it may print in a loop that never ends")]
    Floods,
    /// With the line of its standard error that most likely says why.
    #[error("the program crashes, with {status}")]
    Crashes { status: ExitStatus, last_words: String },
    #[error("grading was interrupted")]
    Interrupted,
}

/// What a wait for output has brought.
pub(super) enum Heard {
    Text(String),
    Silence,
    /// The program has ended with status 0, and all of its output has been heard.
    End,
}

/// A program that has been started.
pub(super) struct ProgramRun {
    child: Box<dyn ChildWrapper>,
    /// `None` once its input is closed.
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Receiver<Vec<u8>>,
    decoder: encoding_rs::Decoder,
    /// Since the last [`send`](Self::send).
    bytes_heard: usize,
    /// How and when the program ended.
    ended: Option<(ExitStatus, Instant)>,
}

impl<'a> Program<'a> {
    pub(super) fn new(words: &'a [OsString], folder: &'a Path) -> Self {
        Self { words, folder }
    }

    /// Starts it with `more_words` after its own.
    pub(super) fn start(&self, more_words: &[&OsStr]) -> Result<ProgramRun, RunFailure> {
        let (name, words) = self
            .words
            .split_first()
            .map_or((OsStr::new(""), self.words), |(name, words)| (name, words));
        self.try_start(name, words, more_words).map_err(|error| RunFailure::CannotStart {
            program: Shown::path(&name.to_string_lossy()),
            cause: text::describe(&error),
        })
    }

    fn try_start(
        &self,
        name: &OsStr,
        words: &[OsString],
        more_words: &[&OsStr],
    ) -> io::Result<ProgramRun> {
        let folder = std::path::absolute(Path::new(".").join(self.folder))?;
        // Systems differ in whether a relative path is from our folder or from the child's.
        let is_path = Path::new(name).components().count() > 1;
        let path = if is_path { folder.join(name) } else { PathBuf::from(name) };
        let mut command = CommandWrap::with_new(path, |command| {
            command.args(words).args(more_words).current_dir(&folder);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        ProgramRun::attach(command.spawn()?)
    }
}

impl ProgramRun {
    fn attach(child: Box<dyn ChildWrapper>) -> io::Result<Self> {
        let ((input, to_send), (pass_on, output), (keep, errors)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(16), mpsc::channel());
        let decoder = encoding_rs::UTF_8.new_decoder();
        let mut run = Self {
            child,
            input: Some(input),
            output,
            errors,
            decoder,
            bytes_heard: 0,
            ended: None,
        };
        let missing = || io::Error::from(io::ErrorKind::BrokenPipe);
        let mut stdin = run.child.stdin().take().ok_or_else(missing)?;
        let stdout = run.child.stdout().take().ok_or_else(missing)?;
        let stderr = run.child.stderr().take().ok_or_else(missing)?;
        // The threads are not joined. Each ends with its pipe, or when the run is dropped.
        thread::Builder::new()
            .spawn(move || to_send.iter().try_for_each(|text| stdin.write_all(text.as_bytes())))?;
        thread::Builder::new()
            .spawn(move || pieces(stdout).try_for_each(|piece| pass_on.send(piece)))?;
        thread::Builder::new().spawn(move || keep.send(end_of(stderr)))?;
        Ok(run)
    }

    /// Queues `text` for its standard input. If it has closed that, the text is dropped.
    pub(super) fn send(&mut self, text: &str) {
        self.bytes_heard = 0;
        self.input.take_if(|input| input.send(text.to_owned()).is_err());
    }

    /// The next output that comes before `deadline`.
    pub(super) fn listen(&mut self, deadline: Instant) -> Result<Heard, RunFailure> {
        loop {
            if interrupt::is_pending() {
                return Err(RunFailure::Interrupted);
            }
            if self.ended.is_none() && Instant::now() >= deadline {
                return Ok(Heard::Silence);
            }
            let is_closed = match self.output.recv_timeout(POLL) {
                Ok(bytes) => return self.decode(&bytes).map(Heard::Text),
                Err(error) => error == RecvTimeoutError::Disconnected,
            };
            match self.status() {
                Some((status, at)) if is_closed || at.elapsed() > LAST_OUTPUT => {
                    return if status.success() { Ok(Heard::End) } else { Err(self.crash(status)) };
                }
                None if is_closed => thread::sleep(POLL),
                _ => {}
            }
        }
    }

    /// Closes its input, and adds its output to `heard` until it ends. That must be within `limit`.
    /// `floods_elsewhere` is asked now and then, for output that goes to a file.
    pub(super) fn finish(
        &mut self,
        limit: Duration,
        heard: &mut String,
        floods_elsewhere: impl Fn() -> bool,
    ) -> Result<(), RunFailure> {
        self.input = None;
        let deadline = Instant::now() + limit;
        loop {
            let next = self.listen(deadline.min(Instant::now() + 10 * POLL))?;
            match next {
                _ if floods_elsewhere() => return Err(RunFailure::Floods),
                Heard::End => return Ok(()),
                _ if self.ended.is_none() && Instant::now() >= deadline => {
                    return Err(RunFailure::Hangs);
                }
                Heard::Text(text) => heard.push_str(&text),
                Heard::Silence => {}
            }
        }
    }

    /// Once the program has ended, its children are ended too, since they may hold its pipes.
    fn status(&mut self) -> Option<(ExitStatus, Instant)> {
        if self.ended.is_none()
            && let Ok(Some(status)) = self.child.inner_mut().try_wait()
        {
            let _ = self.child.start_kill();
            self.ended = Some((status, Instant::now()));
        }
        self.ended
    }

    fn decode(&mut self, bytes: &[u8]) -> Result<String, RunFailure> {
        self.bytes_heard += bytes.len();
        if self.bytes_heard > MAX_OUTPUT_BYTES {
            return Err(RunFailure::Floods);
        }
        let mut text = String::with_capacity(
            self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default(),
        );
        // A character may be split between two reads, and the decoder keeps its first bytes.
        let _ = self.decoder.decode_to_string(bytes, &mut text, false);
        Ok(text)
    }

    fn crash(&self, status: ExitStatus) -> RunFailure {
        let errors = self.errors.recv_timeout(LAST_OUTPUT).unwrap_or_default();
        let errors = String::from_utf8_lossy(&errors);
        // A stack trace is indented, and stands after its message or before it.
        let mut lines =
            errors.lines().filter(|line| line.starts_with(|c: char| !c.is_whitespace()));
        let last_words = lines.next_back().unwrap_or_default().to_owned();
        RunFailure::Crashes { status, last_words }
    }
}

impl Drop for ProgramRun {
    fn drop(&mut self) {
        if self.ended.is_none() {
            // Both fail only if the processes are gone already.
            let _ = self.child.start_kill();
            let _ = self.child.inner_mut().wait();
        }
    }
}

/// What `pipe` gives, as it comes.
fn pieces(mut pipe: impl Read) -> impl Iterator<Item = Vec<u8>> {
    let mut buffer = [0; BUFFER_BYTES];
    std::iter::from_fn(move || {
        let length = pipe.read(&mut buffer).ok().filter(|&length| length > 0)?;
        Some(buffer[..length].to_vec())
    })
}

fn end_of(pipe: impl Read) -> Vec<u8> {
    pieces(pipe).fold(Vec::new(), |mut kept, piece| {
        kept.extend(piece);
        if kept.len() > 2 * KEPT_ERROR_BYTES {
            kept.drain(..kept.len() - KEPT_ERROR_BYTES);
        }
        kept
    })
}
