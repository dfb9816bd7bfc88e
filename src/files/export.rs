//! The four formats of `export`. Each reads back without loss.

use std::io::{self, Write};
use std::path::Path;

use super::sheet::own;
use super::{FileError, atomic, has_ending, json, script};
use crate::collection::State;
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::print::Record;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExportFormat {
    Csv,
    Json,
    Records,
    Commands,
}

impl ExportFormat {
    pub(crate) fn of(path: &Path) -> Result<Self, FileError> {
        [("csv", Self::Csv), ("json", Self::Json), ("txt", Self::Records), ("pdx", Self::Commands)]
            .into_iter()
            .find_map(|(ending, format)| has_ending(path, ending).then_some(format))
            .ok_or(FileError::Ending(".csv, .json, .txt or .pdx"))
    }

    /// Refuses to let an empty collection replace what is at `path`, unless that loses nothing.
    pub(crate) fn check_empty_export(self, path: &Path, state: &State) -> Result<(), FileError> {
        let mut empty = Vec::new();
        self.write(&mut empty, Vec::new(), state, |_| false)?;
        if atomic::holds_other_than(path, &empty) { Err(FileError::EmptyOverFull) } else { Ok(()) }
    }

    /// Only [`ExportFormat::Commands`] takes anything from `state`: its definitions, medals and
    /// encounter. A file of records is also a script, so a name whose first word `is_command` gets
    /// quotes there.
    pub(crate) fn write(
        self,
        out: &mut dyn Write,
        pokemon: Vec<Pokemon>,
        state: &State,
        is_command: fn(&str) -> bool,
    ) -> io::Result<()> {
        match self {
            Self::Csv => own::write(out, &pokemon),
            Self::Records => pokemon.into_iter().try_for_each(|pokemon| {
                writeln!(out, "{}", Record::portable(pokemon).starting_line(is_command))
            }),
            Self::Commands => {
                script::building(state, pokemon).try_for_each(|command| writeln!(out, "{command}"))
            }
            Self::Json => {
                // One Pokémon a line, so that the file diffs and greps well.
                write!(out, r#"{{"format":"pdx","version":{},"pokemon":["#, json::EXPORT_VERSION)?;
                for (index, pokemon) in pokemon.iter().enumerate() {
                    write!(
                        out,
                        "{}\n{}",
                        if index == 0 { "" } else { "," },
                        crate::collection::attribute::to_json(pokemon)
                    )?;
                }
                writeln!(out, "\n]}}")
            }
        }
    }
}
