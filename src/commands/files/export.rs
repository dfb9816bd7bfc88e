//! `export`.

use std::path::Path;

use nom::Parser;
use nom::branch::alt;
use nom::combinator::recognize;
use nom::multi::{many0, many0_count};
use serde_json::{Value, json};

use super::file_name::FileName;
use crate::answer::{Answer, Canvas};
use crate::collection::Access;
use crate::commands::context::{CommandError, Context, RunError, RunResult};
use crate::commands::{Call, Command, Needs, RecordAs, Spec, is_keyword};
use crate::files::export::ExportFormat;
use crate::files::{FileError, write_atomically};
use crate::game::pokemon::Pokemon;
use crate::syntax::arguments::filter::filter;
use crate::syntax::combinators::{fail, keyword, word};
use crate::syntax::{Filter, Located, Names, ParseError, Parsed, Scope, Span, Unknown, Words};
use crate::text::Shown;

pub(super) static SPEC: Spec = Spec {
    name: "export",
    forms: &["FILE [overwrite] [skip] [FILTER]"],
    summary: "write them to a file",
    about: "The ending picks the format: .csv, .json, .txt (records) or .pdx (the whole state as \
            commands). Each reads back without loss. With `skip` it writes what can still \
            be read of a damaged saved file, and lists the rest.",
    example: &["add Lapras", "export water.json type:water"],
    parse,
    ..Spec::BLANK
};

const OPTIONS: [&str; 2] = ["overwrite", "skip"];

#[derive(Clone)]
struct Export {
    file: FileName,
    overwrite: bool,
    skip: bool,
    filter: Filter,
}

fn parse<'a>(input: Words<'a>, names: &mut Names<'_>) -> Parsed<'a, Call> {
    let options = || many0(alt(OPTIONS.map(keyword)));
    // The filter takes all words up to the last one that is not an option.
    let terms = recognize(many0_count((options(), word("a filter term"))));
    let (rest, (file, first, terms, last)) =
        (FileName::parse, options(), terms, options()).parse(input)?;
    let [overwrite, skip] = OPTIONS.map(|it| first.iter().chain(&last).any(|word| word.is(it)));
    let (_, filter) = filter(terms, Scope::Collection, names).or_else(|error| {
        misread_option(terms, &error).map_or(Err(error), |(span, unknown)| fail(span, unknown))
    })?;
    Ok((rest, Export { file, overwrite, skip, filter }.into()))
}

/// A misplaced or misspelled option among the words that `error` blames in a filter.
fn misread_option(terms: Words<'_>, error: &nom::Err<ParseError>) -> Option<(Span, Unknown)> {
    let nom::Err::Failure(ParseError::Wrong(error)) = error else { return None };
    let blamed = error.span?.range();
    terms.iter().filter(|word| blamed.contains(&word.span().range().start)).find_map(|word| {
        let unknown = Unknown::among("option", word.raw(), OPTIONS);
        let unknown = match OPTIONS.iter().find(|option| word.is(option)) {
            Some(option) => {
                unknown.instead(format!("`{option}` goes just after the file or at the end"))
            }
            None => unknown.suggestion().map(|_| unknown)?,
        };
        Some((word.span(), unknown))
    })
}

impl Command for Export {
    type Answer = Exported;
    const NEEDS: Needs = Needs::OwnTransactions;
    const RECORD_AS: RecordAs = RecordAs::LineThatWrites;

    fn run(self, context: &mut Context) -> RunResult<Exported> {
        let cannot = self.file.cannot("export to");
        self.file.refuse_stdout("export", "`pdx --csv dex` and `pdx --json dex` write to it")?;
        let format = ExportFormat::of(Path::new(&self.file.text)).map_err(&cannot)?;
        let rescued = if self.skip { context.state.rescue()? } else { None };
        let (mut rescued, skipped) = match rescued {
            Some((state, skipped)) => (Some(Context::new(state, 0)), skipped),
            None => context.state.begin(Access::Read).map(|()| (None, Vec::new()))?,
        };
        let source = rescued.as_mut().unwrap_or(context);
        let mut entries = source.select_entries(&self.filter)?;
        let is_collection_empty = entries.is_empty() && source.state.pokedex()?.is_empty();
        context.state.commit()?;
        if self.filter.sort.is_empty() {
            // The order of adding decides ties, so it must survive.
            entries.sort_unstable_by_key(|entry| entry.id);
        }
        let pokemon: Vec<Pokemon> = entries.into_iter().map(|entry| entry.pokemon).collect();

        let exported =
            Exported { count: pokemon.len(), skipped: skipped.len(), file: self.file.text.clone() };
        let path = self.file.for_writing(&mut context.paths).map_err(&cannot)?;
        let state = &rescued.as_ref().unwrap_or(context).state;
        if self.overwrite && !skipped.is_empty() && path.exists() {
            let refusal = CommandError::new(
                "a rescue with rows missing never replaces a file, which may be a backup",
            );
            return Err(self
                .file
                .span
                .blame(RunError::NotHere(refusal.advising("export to a new name"))));
        }
        if pokemon.is_empty() && self.overwrite {
            format.check_empty_export(&path, state).map_err(|error| match error {
                FileError::EmptyOverFull if !is_collection_empty => self.nothing_matches(),
                error => cannot(error),
            })?;
        }
        write_atomically(&path, self.overwrite, |out| {
            format.write(out, pokemon, state, is_keyword)
        })
        .map_err(cannot)?;
        if !skipped.is_empty() {
            let warning = format!(
                "the saved file is damaged, and these were skipped:\n{}",
                skipped.join("\n")
            );
            context.warnings.push(warning);
        }
        Ok(exported)
    }
}

impl Export {
    fn nothing_matches(&self) -> Located<RunError> {
        let file = Shown::path(&self.file.text);
        let refusal = CommandError::new(format!("no Pokémon matches, and {file} is not empty"));
        let advice = "to replace the file all the same, delete it first";
        self.file.span.blame(RunError::NotHere(refusal.advising(advice)))
    }
}

struct Exported {
    count: usize,
    /// Rows, or runs of rows, that could not be read.
    skipped: usize,
    file: String,
}

impl Answer for Exported {
    fn text(&self, canvas: &mut Canvas<'_>) {
        canvas
            .text("Exported ")
            .number(self.count)
            .text(" to ")
            .text(&self.file)
            .text(".")
            .end_line();
    }

    fn json(&self) -> Value {
        json!({ "exported": self.count, "file": self.file, "skipped": self.skipped })
    }
}
