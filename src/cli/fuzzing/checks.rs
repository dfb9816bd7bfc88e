//! What must hold of an evaluator, whatever it was given.

use std::io::Write;
use std::path::Path;

use tempfile::NamedTempFile;

use super::screen::Lot;
use crate::collection::State;
use crate::commands;
use crate::evaluator::Evaluator;
use crate::files::export::ExportFormat;
use crate::files::{Paths, script};
use crate::game::pokemon::Pokemon;
use crate::syntax::lines::Chunk;

pub(super) const FORMATS: [ExportFormat; 4] =
    [ExportFormat::Csv, ExportFormat::Json, ExportFormat::Records, ExportFormat::Commands];

pub(super) fn evaluator() -> Evaluator {
    Evaluator::for_transcript(Paths::sandboxed(Path::new("")))
}

pub(super) fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn collection(evaluator: &mut Evaluator) -> Vec<Pokemon> {
    evaluator.context.state.pokedex().unwrap().in_order().map(|entry| entry.pokemon).collect()
}

pub(super) fn as_commands(evaluator: &mut Evaluator) -> Vec<String> {
    script::between(&mut State::default(), &mut evaluator.context.state).unwrap()
}

/// The collection, if there is one, survives export and import in each of `formats`.
pub(super) fn assert_round_trips(original: &mut Evaluator, formats: &[ExportFormat]) {
    let pokemon = collection(original);
    for format in formats.iter().filter(|_| !pokemon.is_empty()) {
        let mut bytes = Vec::new();
        format
            .write(
                &mut bytes,
                pokemon.clone(),
                &original.context.state,
                crate::commands::is_keyword,
            )
            .unwrap();
        let (file, mut copy) = (file_of(&bytes), evaluator());
        let (printed, result) = copy.capture(&format!("import \"{}\"", file.path().display()));
        assert_eq!((result, &collection(&mut copy)), (Ok(()), &pokemon), "{format:?}: {printed}");
    }
}

/// Runs each line, of which one that fails must change nothing. One that may not run is parsed.
pub(super) fn run_checked(evaluator: &mut Evaluator, bytes: &[u8], lot: Lot) {
    let snapshot =
        |evaluator: &mut Evaluator| (as_commands(evaluator), evaluator.context.dice.position());
    let mut before = snapshot(evaluator);
    for line in Chunk::of(bytes, 1).lines() {
        if !lot.may_run(line.words()) {
            let state = &mut evaluator.context.state;
            let _ = commands::parse_ahead(line.words())
                .or_else(|ahead| commands::finish_parsing(line.words(), ahead, state));
            continue;
        }
        let result = evaluator.run_typed(line);
        let after = snapshot(evaluator);
        if result.is_err() {
            assert_eq!(before, after);
        }
        before = after;
        evaluator.output.take();
    }
}
