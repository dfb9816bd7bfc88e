//! What must hold of a shell, whatever it was given.

use std::io::Write;
use std::path::Path;

use tempfile::NamedTempFile;

use super::screen::Lot;
use crate::collection::State;
use crate::commands;
use crate::evaluator::Shell;
use crate::files::export::Format;
use crate::files::{Paths, script};
use crate::game::pokemon::Pokemon;
use crate::syntax::lines::Chunk;

pub(super) const FORMATS: [Format; 4] =
    [Format::Csv, Format::Json, Format::Records, Format::Commands];

pub(super) fn shell() -> Shell {
    Shell::for_transcript(Paths::sandboxed(Path::new("")))
}

pub(super) fn file_of(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn collection(shell: &mut Shell) -> Vec<Pokemon> {
    shell.interpreter.state.pokedex().unwrap().in_order().map(|entry| entry.pokemon).collect()
}

pub(super) fn as_commands(shell: &mut Shell) -> Vec<String> {
    script::between(&mut State::default(), &mut shell.interpreter.state).unwrap()
}

/// The collection, if there is one, survives export and import in each of `formats`.
pub(super) fn assert_round_trips(original: &mut Shell, formats: &[Format]) {
    let pokemon = collection(original);
    for format in formats.iter().filter(|_| !pokemon.is_empty()) {
        let mut bytes = Vec::new();
        format
            .write(
                &mut bytes,
                pokemon.clone(),
                &original.interpreter.state,
                crate::commands::is_keyword,
            )
            .unwrap();
        let (file, mut copy) = (file_of(&bytes), shell());
        let (printed, result) = copy.capture(&format!("import \"{}\"", file.path().display()));
        assert_eq!((result, &collection(&mut copy)), (Ok(()), &pokemon), "{format:?}: {printed}");
    }
}

/// Runs each line, of which one that fails must change nothing. One that may not run is parsed.
pub(super) fn run_checked(shell: &mut Shell, bytes: &[u8], lot: Lot) {
    let snapshot = |shell: &mut Shell| (as_commands(shell), shell.interpreter.dice.position());
    let mut before = snapshot(shell);
    for line in Chunk::of(bytes, 1).lines() {
        if !lot.may_run(line.words()) {
            let state = &mut shell.interpreter.state;
            let _ = commands::parse_ahead(line.words())
                .or_else(|ahead| commands::finish_parsing(line.words(), ahead, state));
            continue;
        }
        let result = shell.run_typed(line);
        let after = snapshot(shell);
        if result.is_err() {
            assert_eq!(before, after);
        }
        before = after;
        shell.output.take();
    }
}
