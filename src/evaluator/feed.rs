//! A script's lines, read and split into words on a second thread.
//!
//! That takes work off the thread that runs them, and lets it know when input would block. Whenever
//! the reader is ahead it parses too, so the two threads share the work whatever the script is.
//! On one core the benchmark W takes 60% longer.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::time::Duration;

use super::line::{self, ParsedAhead};
use crate::interrupt::TerminationBlock;
use crate::syntax::lines::{Chunk, Chunks};

const CHUNKS_AHEAD: usize = 4;

/// One for each line of a chunk.
pub(super) type ParsedLines = Vec<ParsedAhead>;

pub(super) struct Feed {
    deliveries: Receiver<Delivery>,
}

type Delivery = io::Result<(Chunk, Option<ParsedLines>)>;

pub(super) enum Arrival {
    Lines(Chunk, ParsedLines),
    NotYet,
    End,
}

pub(super) fn parse_ahead(chunk: &Chunk) -> ParsedLines {
    let is_simple = memchr::memchr2(b'$', b';', chunk.text().as_bytes()).is_none();
    chunk.lines().map(|it| line::parse_ahead(it, is_simple)).collect()
}

/// `None` once nobody wants the lines.
fn deliver(sender: &SyncSender<Delivery>, chunk: io::Result<Chunk>) -> Option<()> {
    match sender.try_send(chunk.map(|chunk| (chunk, None))) {
        Err(TrySendError::Full(waiting)) => {
            let parsed = waiting.map(|(chunk, _)| (parse_ahead(&chunk), chunk));
            sender.send(parsed.map(|(parsed, chunk)| (chunk, Some(parsed)))).ok()
        }
        sent => sent.ok(),
    }
}

impl Feed {
    pub(super) fn new(reader: impl Read + Send + 'static) -> io::Result<Self> {
        let (sender, deliveries) = mpsc::sync_channel(CHUNKS_AHEAD);
        let _inherited = TerminationBlock::start();
        // The thread is not joined: it may be waiting for input that nobody wants any more. It ends
        // with its input, or at its first send after the feed is dropped.
        std::thread::Builder::new()
            .name("reader".into())
            .spawn(move || Chunks::new(reader).try_for_each(|chunk| deliver(&sender, chunk)))?;
        Ok(Self { deliveries })
    }

    pub(super) fn wait(&self, patience: Duration) -> io::Result<Arrival> {
        match self.deliveries.recv_timeout(patience) {
            Ok(delivery) => {
                let (chunk, parsed) = delivery?;
                let parsed = parsed.unwrap_or_else(|| parse_ahead(&chunk));
                Ok(Arrival::Lines(chunk, parsed))
            }
            Err(RecvTimeoutError::Timeout) => Ok(Arrival::NotYet),
            Err(RecvTimeoutError::Disconnected) => Ok(Arrival::End),
        }
    }
}
