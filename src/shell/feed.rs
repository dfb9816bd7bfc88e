//! A script's lines, read and split into words on a second thread.
//!
//! That takes the work off the thread that runs them, and lets it know when input would block.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use crate::files::lines::{Chunk, Chunks};

const CHUNKS_AHEAD: usize = 2;

pub(super) struct Feed {
    chunks: Receiver<io::Result<Chunk>>,
}

pub(super) enum Arrival {
    Lines(Chunk),
    NotYet,
    End,
}

impl Feed {
    pub(super) fn new(reader: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(CHUNKS_AHEAD);
        // The thread is not joined: it may be waiting for input that nobody wants any more. It ends
        // with its input, or at its first send after the feed is dropped.
        std::thread::Builder::new()
            .name("reader".into())
            .spawn(move || Chunks::new(reader).try_for_each(|chunk| sender.send(chunk).ok()))?;
        Ok(Self { chunks })
    }

    pub(super) fn wait(&self, patience: Duration) -> io::Result<Arrival> {
        match self.chunks.recv_timeout(patience) {
            Ok(chunk) => chunk.map(Arrival::Lines),
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::NotYet),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::End),
        }
    }
}
