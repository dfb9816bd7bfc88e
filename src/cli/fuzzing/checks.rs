//! What must hold of an evaluator, whatever it was given.

use std::io::Write;
use std::path::Path;

use tempfile::NamedTempFile;

use super::screen::{LineScreen, Lot};
use crate::collection::State;
use crate::commands;
use crate::evaluator::Evaluator;
use crate::files::export::ExportFormat;
use crate::files::{Paths, script};
use crate::game::pokemon::Pokemon;
use crate::syntax::grammar::{self, LineSyntax};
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

/// Runs each line, of which one that fails must change nothing, unless it runs a block: that keeps
/// its earlier turns. A line that may not run is only parsed.
pub(super) fn run_checked(evaluator: &mut Evaluator, bytes: &[u8], lot: Lot) {
    let snapshot =
        |evaluator: &mut Evaluator| (as_commands(evaluator), evaluator.context.dice.position());
    let mut before = snapshot(evaluator);
    let mut screen = LineScreen::new(lot);
    for line in Chunk::of(bytes, 1).lines() {
        let is_in_block = evaluator.blocks.is_open();
        if !is_in_block {
            screen = LineScreen::new(lot);
        }
        if !screen.may_run(line) {
            let state = &mut evaluator.context.state;
            let _ = commands::parse_ahead(line.words())
                .or_else(|ahead| commands::finish_parsing(line.words(), ahead, state));
            continue;
        }
        let result = evaluator.run_typed(line);
        let after = snapshot(evaluator);
        let has_head = matches!(
            grammar::parse_line(line.text),
            Ok(LineSyntax::Statement(heads, _)) if !heads.is_empty()
        );
        if result.is_err() && !is_in_block && !has_head {
            assert_eq!(before, after);
        }
        before = after;
        evaluator.output.take();
    }
    let _ = evaluator.capture_missing_end();
}
