//! Entry points for the fuzz targets in `tools/fuzz`. Only `cargo fuzz` compiles this file.
//!
//! Each checks more than the absence of a panic: whatever gets into a collection must survive
//! export and import in every format, and a line that fails must change nothing.

use std::num::NonZeroUsize;
use std::path::Path;

use crate::commands;

use crate::files::transcript::{self, Transcript};
use crate::files::{Paths, script};
use crate::frontend::testing::replay::replay;
use crate::input::lines::Chunk;
use crate::lab::Lab;
use crate::lab::check::compare;
use crate::pokemon::Pokemon;
use crate::shell::Shell;
use crate::state::State;
use crate::store::{Growing, Hashing, Probing, Scheme};

/// Fuzzed text must never name a real file.
fn reads_a_file(line: &str) -> bool {
    let chunk = Chunk::single(line.as_bytes(), 1);
    let command = chunk.line(0).words().get(0).and_then(|word| commands::named(word.raw()));
    command.is_some_and(commands::Spec::takes_file)
}

fn shell() -> Shell {
    Shell::for_transcript(Paths::sandboxed(Path::new("")))
}

fn collection(shell: &mut Shell) -> Vec<Pokemon> {
    shell.interpreter.state.pokedex().unwrap().in_order().map(|entry| entry.pokemon).collect()
}

fn as_commands(shell: &mut Shell) -> Vec<String> {
    script::between(&mut State::default(), &mut shell.interpreter.state).unwrap()
}

fn assert_round_trips(original: &mut Shell) {
    let folder = tempfile::tempdir().unwrap();
    for ending in ["csv", "json", "txt", "pdx"] {
        let (path, mut copy) = (folder.path().join(format!("all.{ending}")), shell());
        let (pokemon, state) = (collection(original), &original.interpreter.state);
        let mut bytes = Vec::new();
        crate::files::export::Format::of(&path)
            .unwrap()
            .write(&mut bytes, pokemon.clone(), state)
            .unwrap();
        std::fs::write(&path, bytes).unwrap();
        let (printed, result) = copy.capture(&format!("import \"{}\"", path.display()));
        assert_eq!((result, collection(&mut copy)), (Ok(()), pokemon), "{ending}: {printed}");
    }
}

fn run_checked(shell: &mut Shell, bytes: &[u8]) {
    for line in Chunk::of(bytes, 1).lines().filter(|line| !reads_a_file(line.text)) {
        let before = (as_commands(shell), shell.interpreter.dice.position());
        if shell.run_typed(line).is_err() {
            assert_eq!(before, (as_commands(shell), shell.interpreter.dice.position()));
        }
        shell.output.take();
    }
}

/// Lines of any bytes, as text and as JSON, and at the prompt.
pub fn commands(bytes: &[u8]) {
    let mut shell = shell();
    shell.options.json = bytes.len().is_multiple_of(4);
    run_checked(&mut shell, bytes);
    assert_round_trips(&mut shell);
    let text = String::from_utf8_lossy(bytes);

    if let Some(line) = text.lines().last() {
        crate::frontend::prompt::assist(line, &mut shell);
    }
}

/// Each line as the record of an `add`.
pub fn records(text: &str) {
    let mut shell = shell();
    for line in text.split(['\n', '\r']) {
        run_checked(&mut shell, format!("add {line}").as_bytes());
    }
    assert_round_trips(&mut shell);
}

/// One filter, for each kind of command that takes one.
pub fn filter(text: &str) {
    let mut shell = shell();
    run_checked(&mut shell, b"add Mew level 5 iv 1/2/3 shadow\nadd Mew\nZap PLASMA 6 1 1 1 1 1 1");
    for command in ["dex", "release", "spawn wild"] {
        let _ = shell.capture(&format!("{command} {text}"));
    }
}

/// A lab file, checked against itself; its length picks the size and scheme of the tables.
pub fn lab(text: &str) {
    let pick = text.len();
    let scheme = Scheme {
        hash: Hashing::ALL[pick % 3],
        probe: Probing::ALL[pick / 3 % 2],
        grow: Growing::ALL[pick / 6 % 3],
    };
    let mut lab =
        Lab::new(NonZeroUsize::MIN.saturating_add(pick % 41), scheme, pick.is_multiple_of(7));
    let mut printed = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        match lab.run(number, line) {
            Ok(step) => printed.extend(step.printed),
            Err(failure) => assert!(failure.span.is_none_or(|at| line.get(at.range()).is_some())),
        }
    }
    printed.extend(lab.finish());
    let output: String = printed.iter().map(|part| part.text.as_str()).collect();
    assert!(compare(&printed, &output).is_ok());
}

/// A transcript, as a `.pdxt` file and as Markdown.
pub fn transcripts(text: &str) {
    let lines: Vec<&str> = transcript::lines_with_ends(text).collect();
    assert_eq!(lines.concat(), text);
    for mut transcript in
        Transcript::in_markdown(&lines).into_iter().chain([Transcript::whole(&lines)])
    {
        transcript.exchanges.retain(|exchange| !reads_a_file(&exchange.typed));
        for replayed in replay(&transcript, Paths::sandboxed(Path::new(""))) {
            // What `--bless` would write must read back as output, and never as a prompt.
            let written: Vec<&str> = replayed.lines.iter().map(String::as_str).collect();
            assert!(Transcript::whole(&written).exchanges.is_empty());
            assert!(written.iter().all(|line| !line.contains(['\r', '\n'])));
        }
    }
}

/// A file to import.
pub fn import(bytes: &[u8]) {
    let (file, mut shell) = (tempfile::NamedTempFile::new().unwrap(), shell());
    std::fs::write(&file, bytes).unwrap();
    let _ = shell.capture(&format!("import \"{}\" skip", file.path().display()));
    assert_round_trips(&mut shell);
}

/// A Showdown paste, alone and against itself. Whatever reads as text must read as JSON too.
pub fn paste(bytes: &[u8]) {
    let (file, mut shell) = (tempfile::NamedTempFile::new().unwrap(), shell());
    std::fs::write(&file, bytes).unwrap();
    let path = file.path().display();
    for line in [format!("team \"{path}\""), format!("team \"{path}\" vs \"{path}\"")] {
        let [as_text, as_json] = [false, true].map(|json| {
            shell.options.json = json;
            shell.capture(&line).1
        });
        assert_eq!(as_text, as_json);
    }
    assert!(as_commands(&mut shell).is_empty());
}
