//! Scripts, piped lines, `-c` and one-shot commands.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::args::{Flags, has_statement};
use super::{ExitStatus, STANDARD_INPUT, cannot, complain, environment, prompt};
use crate::answer::{Output, Severity};
use crate::collection::{Access, State};
use crate::commands::context::{Context, EarlyExit};
use crate::evaluator::Evaluator;
use crate::files::Paths;
use crate::files::save::SaveFile;
use crate::syntax::arguments::print;
use crate::syntax::lines::Chunk;
use crate::syntax::{Value, grammar};
use crate::{commands, files};

/// How the lines come. What is typed is kept, and what is replayed starts clean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LineSource {
    Prompt,
    Arguments,
    Files,
    Pipe,
}

pub(super) fn standard_input(flags: &Flags, output: Output) -> ExitStatus {
    if io::stdin().is_terminal() {
        return session(LineSource::Prompt, flags, output, |evaluator, saved| {
            prompt::run(evaluator, flags.color, prompt::PromptGoal::Session { saved })
        });
    }
    session(LineSource::Pipe, flags, output, |evaluator, _| {
        let result = as_one_step(evaluator, PIPED_LINES, |it| it.run_stdin(Vec::new()));
        note_unsaved(evaluator, flags, "to keep them, pipe into `pdx --saved`");
        result
    })
}

/// What `changes` shows for the step of a script that came from standard input.
const PIPED_LINES: &str = "pdx < ...";

/// Runs a script so that a later `undo` takes all of it back, as the step called `line`. A
/// collection in memory has no later run, and is spared the work.
fn as_one_step(
    evaluator: &mut Evaluator,
    line: &str,
    run: impl FnOnce(&mut Evaluator) -> Result<(), EarlyExit>,
) -> Result<(), EarlyExit> {
    if !evaluator.context.state.is_saved() {
        return run(evaluator);
    }
    evaluator.context.state.start_line(line);
    evaluator.context.state.begin_group();
    let result = run(evaluator);
    evaluator.context.state.end_group();
    result
}

/// Says that a script has not used the saved collection, where the user may have expected it to:
/// if the run's Pokémon end with it, or if it looked for Pokémon and the saved ones were not there.
fn note_unsaved(evaluator: &mut Evaluator, flags: &Flags, advice: &str) {
    let Context { state, wants_notes, .. } = &evaluator.context;
    if !*wants_notes || flags.memory || state.is_saved() {
        return;
    }
    let note = if !state.cached_pokedex().is_empty() {
        format!("these Pokémon are not saved; {advice}")
    } else if evaluator.has_read_empty_collection && has_saved_pokemon() {
        "a script starts with an empty collection; to use your saved Pokémon, add `--saved`".into()
    } else {
        return;
    };
    evaluator.output.tell(Severity::Note, note);
}

fn has_saved_pokemon() -> bool {
    let Some(path) = environment::saved_collection() else { return false };
    let mut saved = State::backed_by(Box::new(SaveFile::at(path)));
    saved.begin(Access::Read).is_ok() && saved.pokedex().is_ok_and(|pokedex| !pokedex.is_empty())
}

/// Each path with its file, or with `None` for standard input. All are opened first, so that a
/// mistyped name does not leave the work half done.
pub(super) fn open_scripts<'a>(
    paths: &'a [PathBuf],
    verb: &str,
) -> Result<Vec<(Option<File>, &'a Path)>, String> {
    let open = |path: &'a PathBuf| {
        let file = (path != Path::new(STANDARD_INPUT)).then(|| files::open(path)).transpose();
        file.map(|file| (file, path.as_path())).map_err(|cause| cannot(verb, path, cause))
    };
    paths.iter().map(open).collect()
}

/// The values of `$1` and on. A path among them starts in the working folder.
fn script_arguments(words: &[PathBuf]) -> Result<Vec<Value>, String> {
    let folder = Path::new("").into();
    let value = |word: &PathBuf| match word.to_str() {
        Some(text) => Ok(Value::of_word(text).in_folder(&folder)),
        None => Err(cannot("pass", word, "it is not UTF-8 text")),
    };
    words.iter().map(value).collect()
}

/// Runs each of the scripts at `paths`, with `words` as its arguments.
pub(super) fn scripts(
    paths: &[PathBuf],
    words: &[PathBuf],
    flags: &Flags,
    mut output: Output,
) -> ExitStatus {
    let opened = open_scripts(paths, "run").and_then(|it| Ok((it, script_arguments(words)?)));
    let (scripts, arguments) = match opened {
        Ok(opened) => opened,
        Err(message) => return complain(&mut output, ExitStatus::Misuse, message),
    };
    let source = if scripts.iter().any(|(file, _)| file.is_none()) {
        LineSource::Pipe
    } else {
        LineSource::Files
    };
    session(source, flags, output, |evaluator, _| {
        let result = scripts.into_iter().try_for_each(|(file, path)| match file {
            Some(file) => {
                let name = path.to_string_lossy();
                let line = format!("pdx {}", print::word(&name));
                as_one_step(evaluator, &line, |evaluator| {
                    evaluator.run_file(file, path, &name, arguments.clone())
                })
            }
            None => as_one_step(evaluator, PIPED_LINES, |it| it.run_stdin(arguments.clone())),
        });
        let advice = match (paths, source) {
            ([path], LineSource::Files) => {
                let name = path.to_string_lossy();
                format!(
                    "use `--saved`, or to restore a backup, `pdx import {}`",
                    print::word(&name)
                )
            }
            _ => "to keep them, use `--saved`".to_owned(),
        };
        note_unsaved(evaluator, flags, &advice);
        result
    })
}

pub(super) fn one_shot(words: &[OsString], flags: &Flags, output: Output) -> ExitStatus {
    let as_word = |word: &OsString| match word.to_str() {
        // `learns:"ice beam"` is one word as it stands.
        Some(text)
            if crate::syntax::lexer::tokens(text).is_ok_and(|tokens| {
                tokens.len() == 1 && tokens[0].span.range().len() == text.len()
            }) =>
        {
            text.into()
        }
        Some(text) => print::word(text).as_bytes().to_vec(),
        // The evaluator will point at the bytes that are not UTF-8.
        None => word.as_encoded_bytes().to_vec(),
    };
    let as_words = words.iter().map(as_word).collect::<Vec<Vec<u8>>>().join(&b' ');
    let as_typed = words.iter().map(|word| word.as_encoded_bytes()).collect::<Vec<_>>().join(&b' ');
    let [as_words, as_typed] = [as_words, as_typed].map(|line| Chunk::single(&line, 1));
    session(LineSource::Arguments, flags, output, |evaluator, _| {
        // Quotes in the user's shell may hold one word, as in `count "Mr. Mime"`, or many, as in
        // `damage "Garchomp Earthquake vs. Heatran"`. One word is tried first. If neither parses,
        // the error of a sole argument says more when it is about one of its words.
        let [quoted, unquoted] = [as_words.line(0), as_typed.line(0)];
        if words.first().and_then(|word| word.to_str()).is_some_and(grammar::is_keyword)
            || matches!(words, [only] if has_statement(only))
        {
            return run_arguments(evaluator, &as_typed, flags);
        }
        let has_many = quoted.text != unquoted.text
            && (is_selection(words)
                || !evaluator.understands(quoted)
                    && (words.len() <= 2 || evaluator.understands(unquoted)));
        evaluator.run_without_values(if has_many { unquoted } else { quoted }, ARGUMENTS)?;
        answer_open_question(evaluator, flags)
    })
}

/// Whether these are a command such as `count` and its one argument. Any one word is a name to it,
/// so `count "Charmander level 5"` would parse, and find nothing.
fn is_selection(words: &[OsString]) -> bool {
    let [command, argument] = words else { return false };
    let takes_both = |form: &&str| form.contains("NAME") && form.contains("FILTER");
    let spec = command.to_str().and_then(commands::named);
    spec.is_some_and(|spec| spec.forms.iter().any(takes_both))
        && argument.to_str().is_some_and(|text| !text.contains(['"', '#']))
}

pub(super) fn commands(commands: &[OsString], flags: &Flags, output: Output) -> ExitStatus {
    let text =
        commands.iter().map(|command| command.as_encoded_bytes()).collect::<Vec<_>>().join(&b'\n');
    let lines = Chunk::of(&text, 1);
    session(LineSource::Arguments, flags, output, |evaluator, _| {
        run_arguments(evaluator, &lines, flags)
    })
}

/// What an error calls the lines that were given as arguments.
const ARGUMENTS: &str = "<arguments>";

fn run_arguments(evaluator: &mut Evaluator, lines: &Chunk, flags: &Flags) -> Result<(), EarlyExit> {
    evaluator.run_chunk(lines, Some(ARGUMENTS))?;
    answer_open_question(evaluator, flags)
}

/// A hunt that the arguments leave open takes its answers from standard input.
fn answer_open_question(evaluator: &mut Evaluator, flags: &Flags) -> Result<(), EarlyExit> {
    match evaluator.context.question {
        None => Ok(()),
        Some(_) if io::stdin().is_terminal() => {
            prompt::run(evaluator, flags.color, prompt::PromptGoal::Answers)
        }
        Some(_) => evaluator.run_answers(),
    }
}

/// Sets up an evaluator, lets `supply` give it lines, and ends the run.
fn session(
    source: LineSource,
    flags: &Flags,
    mut output: Output,
    supply: impl FnOnce(&mut Evaluator, Option<&Path>) -> Result<(), EarlyExit>,
) -> ExitStatus {
    let is_typed = matches!(source, LineSource::Prompt | LineSource::Arguments);
    let saved = match &flags.dex {
        Some(path) => Some(path.clone()),
        None if flags.memory || !(is_typed || flags.saved) => None,
        None => match environment::saved_collection() {
            None => {
                return complain(
                    &mut output,
                    ExitStatus::Misuse,
                    "there is no home folder to save in; set PDX_DEX, or use --memory",
                );
            }
            path => path,
        },
    };
    let state = saved
        .clone()
        .map_or_else(State::default, |path| State::backed_by(Box::new(SaveFile::at(path))));
    let context = Context {
        paths: Paths::protecting(saved.clone()),
        stdin_is_free: matches!(source, LineSource::Arguments | LineSource::Files),
        shows_progress: io::stderr().is_terminal() && !environment::is_dumb_terminal(),
        wants_notes: io::stderr().is_terminal(),
        ..Context::new(state, flags.seed.unwrap_or_else(rand::random))
    };
    output.format = flags.format();
    let mut evaluator = Evaluator::new(context, output);
    (evaluator.echo, evaluator.keep_going) = (flags.echo, flags.keep_going);
    // Whatever stops either of these has been reported, and noted as a failure if it is one.
    let _ = supply(&mut evaluator, saved.as_deref());
    let _ = evaluator.flush();
    let has_failed = evaluator.errors() > 0 && source != LineSource::Prompt;
    if saved.is_none() {
        // The process is about to end. Freeing each name's rows first, on one core, would add a
        // tenth to the time of the benchmark W.
        std::mem::forget(std::mem::take(&mut evaluator.context.state));
    }
    if has_failed { ExitStatus::Failure } else { ExitStatus::Success }
}
