//! Applying what an import has read, as one step.

use super::reply::ImportSummary;
use super::{Interpreter, Ran, Reply, RunError};
use crate::catalog::NameKey;
use crate::command::Located;
use crate::files::{Contents, GoOn, Piece};
use crate::pokemon::Mark;

impl Interpreter {
    /// Applies all of `contents`, or nothing. `go_on` is asked before each piece, and may cancel.
    pub(crate) fn import(
        &mut self,
        contents: Contents,
        replace: bool,
        go_on: GoOn<'_>,
    ) -> Ran<Reply> {
        self.atomically(|this| {
            let Contents { pieces, bad_rows, earlier_scans, .. } = contents;
            let dropped = replace.then(|| this.drop_scanned()).transpose()?;
            let mut summary = ImportSummary {
                skipped: bad_rows.len(),
                earlier_scans,
                dropped,
                ..ImportSummary::default()
            };
            let mut has_warned = false;
            let count = pieces.len() as f64;
            for (index, piece) in pieces.into_iter().enumerate() {
                if !go_on(index as f64 / count) {
                    return Err(Located::nowhere(RunError::Cancelled));
                }
                match piece {
                    Piece::Pokemon(mut pokemon) => {
                        pokemon.complete_cp();
                        has_warned = has_warned || this.warn_of_total(&pokemon);
                        *if this.state.add(NameKey::new(pokemon.name()), pokemon)? {
                            &mut summary.added
                        } else {
                            &mut summary.duplicates
                        } += 1;
                    }
                    Piece::Definition(definition) => this.state.define(definition)?,
                    Piece::Medal(element, tier) => this.state.set_medal(element, tier)?,
                    Piece::Encounter(encounter) => this.state.set_encounter(Some(encounter))?,
                }
            }
            Ok(Reply::Imported(summary))
        })
    }

    fn drop_scanned(&mut self) -> Ran<usize> {
        let scanned: Vec<_> = self
            .state
            .pokedex()?
            .in_order()
            .filter(|entry| entry.pokemon.is(Mark::Scanned))
            .collect();
        let count = scanned.len();
        self.state.remove_entries(scanned)?;
        Ok(count)
    }
}
