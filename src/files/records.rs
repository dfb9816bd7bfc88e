//! Files of records, one a line, and the state-building lines of a `.pdx` export.

use super::{BadRow, Contents, FileError, GoOn, Piece};
use crate::catalog::Definitions;
use crate::command::{Command, Individual, NameAction, OnName, Spawn, Statement};
use crate::input::lines::{Chunk, Chunks, Line};
use crate::state::StateError;
use crate::syntax::{self, Fault, reading};

/// Whether the first line that says anything is one that such a file holds.
pub(super) fn begins(text: &str) -> bool {
    let mut lines = text.lines().map(|line| Chunk::single(line.as_bytes(), 1));
    lines
        .find(|chunk| !chunk.line(0).is_idle())
        .is_some_and(|chunk| piece(chunk.line(0), &mut Definitions::default()).is_ok())
}

pub(super) fn read(
    text: &str,
    definitions: &Definitions,
    go_on: GoOn<'_>,
) -> Result<Contents, FileError> {
    let mut contents = Contents::default();
    // The file's own definitions count for the records after them.
    let mut definitions = definitions.clone();
    let mut done = 0;
    for chunk in Chunks::new(text.as_bytes()) {
        for line in chunk?.lines() {
            done += line.text.len() + 1;
            if !go_on(done as f64 / text.len() as f64) {
                return Err(FileError::Cancelled);
            }
            match (!line.is_idle()).then(|| piece(line, &mut definitions)) {
                Some(Ok(piece)) => contents.pieces.push(piece),
                Some(Err(cause)) => contents.bad_rows.push(BadRow::on_line(line.number, cause)),
                None => {}
            }
        }
    }
    Ok(contents)
}

fn piece(line: Line<'_>, definitions: &mut Definitions) -> Result<Piece, String> {
    let cause = |fault: &Fault| fault.error.to_string();
    if let Some(fault) = line.fault {
        return Err(cause(fault));
    }
    if line.words.get(0).and_then(|first| syntax::Spec::named(first.raw())).is_none()
        && !syntax::looks_like_record(line.words)
    {
        return Err(format!("{} is not a record", syntax::Shown::new(line.text.trim())));
    }
    match syntax::parse(line.words).map_err(|fault| cause(&fault))? {
        (
            _,
            Statement::Command(Command::OnName(OnName {
                action: NameAction::Add(pokemon), ..
            })),
        ) => Ok(Piece::Pokemon(pokemon)),
        (_, Statement::Command(Command::AddUnsettled(record))) => {
            reading::pokemon(Individual::Record(record), definitions)
                .map(Piece::Pokemon)
                .map_err(|fault| cause(&fault))
        }
        (_, Statement::Command(Command::Define(table, words))) => {
            let definition =
                reading::definition(table, words, definitions).map_err(|fault| cause(&fault))?;
            if !definitions.has_room_for(&definition) {
                return Err(StateError::TableFull(table).to_string());
            }
            definitions.push(definitions.next_id(), definition.clone());
            Ok(Piece::Definition(definition))
        }
        (_, Statement::Command(Command::Medal(element, tier))) => Ok(Piece::Medal(element, tier)),
        (_, Statement::Command(Command::Spawn(Spawn::Exactly(encounter)))) => {
            Ok(Piece::Encounter(encounter))
        }
        (spec, _) => Err(format!("this is the command `{}`, and an import runs none", spec.name)),
    }
}
