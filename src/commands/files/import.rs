//! `import`.

use nom::Parser;
use nom::branch::alt;
use nom::multi::many0;
use serde_json::{Value, json};

use super::file_name::FileName;
use super::record_lines::piece_in;
use super::rescan::{Match, Rescan};
use crate::answer::{Answer, Canvas};
use crate::collection::{Access, State};
use crate::commands::context::{Context, RunError, RunResult};
use crate::commands::phrases::total_warning;
use crate::commands::progress::Progress;
use crate::commands::{Call, Command, InCheck, Needs, RecordAs, Spec};
use crate::files::{self, Contents, FileError, OnProgress, Piece, SizeLimits};
use crate::game::catalog::NameKey;
use crate::game::pokemon::Pokemon;
use crate::interrupt::Watch;
use crate::syntax::combinators::{keyword, otherwise};
use crate::syntax::{Names, Parsed, Unknown, Words};

pub(super) static SPEC: Spec = Spec {
    name: "import",
    forms: &["FILE [skip] [replace] [large]"],
    summary: "read Pokémon from a file",
    about: "Reads a Poke Genie or Calcy IV export, a stat table, records, or an export of its \
            own; `-` is standard input. A bad row stops it all, unless you say `skip`. `replace` \
            also drops the Pokémon of earlier GO exports that this one lacks. `large` lifts the \
            limit of 300,000 Pokémon.",
    example: &["add Ditto", "export box.csv", "remove Ditto", "import box.csv"],
    parse,
    ..Spec::BLANK
};

#[derive(Clone)]
struct Import {
    file: FileName,
    skip: bool,
    replace: bool,
    limits: SizeLimits,
}

fn parse<'a>(input: Words<'a>, _: &mut Names<'_>) -> Parsed<'a, Call> {
    let unknown = |word: &str| {
        Unknown::option(word, ["skip", "replace", "large"])
            .otherwise("expected skip, replace or large; a path with spaces needs quotes")
    };
    let options =
        many0(alt((keyword("skip"), keyword("replace"), keyword("large"), otherwise(unknown))));
    let (rest, (file, options)) = (FileName::parse, options).parse(input)?;
    let has = |option| options.iter().any(|word| word.is(option));
    let limits = if has("large") { SizeLimits::Lifted } else { SizeLimits::Usual };
    Ok((rest, Import { file, skip: has("skip"), replace: has("replace"), limits }.into()))
}

impl Command for Import {
    type Answer = Imported;
    const NEEDS: Needs = Needs::OwnTransactions;
    const RECORD_AS: RecordAs = RecordAs::Effects;
    const IN_CHECK: InCheck = InCheck::ReadsNames;

    fn run(self, context: &mut Context) -> RunResult<Imported> {
        let bytes = self.read(context)?;
        let cannot = self.file.cannot("import");
        let _watch = Watch::start();
        let mut progress = Progress::new("Importing", context.shows_progress);
        context.state.begin(Access::Read)?;
        context.state.commit()?;
        // The file's own definitions count for the records after them.
        let mut scratch = State::defining(context.state.definitions().clone());
        let contents = files::parse(
            bytes,
            self.limits,
            &mut |line| piece_in(line, &mut scratch),
            &mut |share| progress.go_on(share / 2.0),
        )
        .map_err(&cannot)?;
        drop(scratch);
        let contents = self.accept(contents).map_err(cannot)?;

        context.state.begin(Access::Write)?;
        let imported = context.atomically(|context| {
            self.apply(contents, context, &mut |share| progress.go_on(0.5 + share / 2.0))
        })?;
        // A large commit takes a moment, so it is made while the progress bar still shows.
        context.state.commit()?;
        Ok(imported)
    }
}

impl Import {
    fn read(&self, context: &mut Context) -> RunResult<Vec<u8>> {
        let cannot = self.file.cannot("import");
        if let Some(stdin) =
            self.file.stdin(context, "imported", "pipe the file into `pdx import -`")?
        {
            return files::read_all(stdin, self.limits).map_err(cannot);
        }
        let opened = files::open(&self.file.for_reading(&context.paths)).map_err(&cannot)?;
        files::read_file(opened, self.limits).map_err(cannot)
    }

    /// Refuses a file that these options do not allow.
    fn accept(&self, contents: Contents) -> Result<Contents, FileError> {
        let (good, bad) = (contents.pieces.len(), contents.bad_rows.count());
        if let Some(tables) = contents.passed_over.as_ref().filter(|_| !self.skip) {
            Err(FileError::SeveralTables(tables.clone()))
        } else if !self.skip && bad > 0 {
            Err(FileError::BadRows(contents.bad_rows))
        } else if self.replace && contents.is_go_export && bad > good {
            Err(FileError::MostlyBad(contents.bad_rows, good))
        } else if self.replace && (!contents.is_go_export || good == 0) {
            Err(FileError::NothingToReplaceWith)
        } else {
            Ok(contents)
        }
    }

    fn apply(
        &self,
        contents: Contents,
        Context { state, warnings, notes, wants_notes, .. }: &mut Context,
        on_progress: OnProgress<'_>,
    ) -> RunResult<Imported> {
        warnings.extend(contents.warnings());
        let rescan = Rescan::new(&contents, state, self.replace)?;
        notes.extend(self.note(&contents, &rescan).filter(|_| *wants_notes));
        let Contents { pieces, bad_rows, earlier_scans, is_go_export, .. } = contents;
        let Rescan { matches, outdated, updated, mut gone, .. } = rescan;
        if !self.replace {
            gone = Vec::new();
        }
        let mut imported = Imported {
            added: 0,
            duplicates: 0,
            updated,
            skipped: bad_rows.count(),
            earlier_scans,
            dropped: self.replace.then_some(gone.len()),
        };
        state.remove_entries(gone.into_iter().chain(outdated))?;
        let mut matches = matches.into_iter();
        let mut wrong_total = None;
        let count = pieces.len() as f64;
        for (index, piece) in pieces.into_iter().enumerate() {
            if !on_progress(index as f64 / count) {
                return Err(RunError::Cancelled.into());
            }
            match piece {
                Piece::Pokemon(pokemon) => {
                    wrong_total = wrong_total
                        .or_else(|| total_warning(&pokemon.name, pokemon.total, pokemon.stats));
                    let is_new = match matches.next().unwrap_or(Match::New) {
                        // Two rows of a GO export are two Pokémon, however alike they are.
                        Match::New if is_go_export => {
                            add_even_if_held(pokemon, state).map(|()| true)?
                        }
                        Match::New => state.add(NameKey::new(pokemon.name()), pokemon)?,
                        Match::Held => false,
                        Match::Changed(now) => add_even_if_held(*now, state).map(|()| false)?,
                    };
                    if is_new {
                        imported.added += 1;
                    } else {
                        imported.duplicates += 1;
                    }
                }
                Piece::Definition(definition) => state.define(definition)?,
                Piece::Medal(element, tier) => state.set_medal(element, tier)?,
                Piece::Encounter(encounter) => state.set_encounter(Some(encounter))?,
            }
        }
        warnings.extend(wrong_total);
        Ok(imported)
    }

    /// What the collection keeps although the file says otherwise.
    fn note(&self, contents: &Contents, rescan: &Rescan) -> Option<String> {
        let (gone, overruled) = (rescan.gone.len(), rescan.overruled);
        if contents.is_go_export && !self.replace && gone > 0 {
            Some(format!(
                "this file lacks {gone} from earlier GO imports, which you still have; \
                 to keep only this file's, import it again with `replace`"
            ))
        } else {
            (overruled > 0).then(|| {
                format!(
                    "this file has other details for {overruled} of your scanned Pokémon; yours \
                     were kept, since only a GO export is known to be newer"
                )
            })
        }
    }
}

/// Adds `pokemon`, with another copy number if a twin has its own.
fn add_even_if_held(mut pokemon: Pokemon, state: &mut State) -> RunResult<()> {
    if !state.add(NameKey::new(pokemon.name()), pokemon.clone())? {
        state.add_even_a_twin(&mut pokemon)?;
    }
    Ok(())
}

struct Imported {
    added: usize,
    duplicates: usize,
    /// Those from earlier GO imports of which the file says something new.
    updated: usize,
    skipped: usize,
    earlier_scans: usize,
    /// With `replace`, how many from earlier GO imports the file lacked.
    dropped: Option<usize>,
}

impl Answer for Imported {
    fn text(&self, canvas: &mut Canvas<'_>) {
        if let Some(dropped) = self.dropped {
            canvas.text("Dropped ").number(dropped).text(" from earlier GO imports.\n");
        }
        if self.earlier_scans > 0 {
            let scans =
                if self.earlier_scans == 1 { " earlier scan.\n" } else { " earlier scans.\n" };
            canvas.text("Left out ").number(self.earlier_scans).text(scans);
        }
        canvas.text("Added ").number(self.added).text(", already had ").number(self.duplicates);
        if self.skipped > 0 {
            canvas.text(", skipped ").number(self.skipped);
        }
        canvas.text(".\n");
        if self.updated > 0 {
            canvas.text("Updated the details of ").number(self.updated).text(".\n");
        }
    }

    fn json(&self) -> Value {
        json!({
            "added": self.added,
            "duplicates": self.duplicates,
            "skipped": self.skipped,
            "earlier_scans": self.earlier_scans,
            "dropped": self.dropped.unwrap_or(0),
            "updated": self.updated,
        })
    }
}
