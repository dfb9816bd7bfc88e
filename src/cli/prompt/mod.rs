//! The prompt.

mod complete;
mod helper;
mod highlight;
mod history;
mod outline;
mod pager;

use std::io::{self, IsTerminal};
use std::path::Path;

use helper::Helper;
use history::PromptHistory;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, ColorMode, CompletionType, Config};

use super::args::ColorChoice;
use super::environment;
use crate::answer::{AnswerFormat, Canvas, Severity, Style};
use crate::commands::context::EarlyExit;
use crate::evaluator::Evaluator;
use crate::interrupt::{self, Watch};
use crate::syntax::blocks::BlockReader;
use crate::syntax::lines::Chunk;
use crate::text::escaped;

type Editor<'a> = rustyline::Editor<Helper<'a>, FileHistory>;

#[derive(Clone, Copy)]
pub(super) enum PromptGoal<'a> {
    /// Commands until the user leaves; `saved` is where the collection is.
    Session { saved: Option<&'a Path> },
    /// Only the answers to a question that is open.
    Answers,
}

pub(super) fn run(
    evaluator: &mut Evaluator,
    color: ColorChoice,
    goal: PromptGoal<'_>,
) -> Result<(), EarlyExit> {
    if let PromptGoal::Session { saved } = goal {
        greet(evaluator, saved);
    }
    // The user has just seen the line.
    evaluator.echo &= !io::stdout().is_terminal();
    let look =
        if io::stdout().is_terminal() { evaluator.output.stdout } else { evaluator.output.stderr };
    let mut editor = match editor(look.color) {
        Ok(editor) => editor,
        Err(error) => return Err(give_up(evaluator, &error)),
    };
    editor.set_helper(Some(Helper::new(evaluator, look)));
    let mut history = PromptHistory::load(&mut editor);
    // What was there at the start counts as seen.
    let mut has_run_a_line = true;
    loop {
        end_entry_unless_in_block(&mut editor, &mut history);
        let evaluator = evaluator_of(&mut editor);
        let is_unread = evaluator.flush() == Err(EarlyExit::Quit) || evaluator.output.is_closed();
        if is_unread || (matches!(goal, PromptGoal::Answers) && !evaluator.is_asking()) {
            return Ok(());
        }
        let prompt = prompt(evaluator);
        if std::mem::take(&mut has_run_a_line) {
            evaluator.context.state.mark_steps_seen();
        }
        let width = editor.dimensions().map_or(look.width, |(columns, _)| columns.into());
        if let Some(helper) = editor.helper_mut() {
            helper.room = width.saturating_sub(prompt.chars().count());
        }
        let (typed, was_interrupted) = read(&mut editor, &prompt);
        let evaluator = evaluator_of(&mut editor);
        (evaluator.output.stdout, evaluator.output.stderr) = environment::looks(color);
        if was_interrupted {
            evaluator.blocks.abandon();
            let _ = evaluator.end_question();
        }
        match typed {
            Ok(text) => {
                has_run_a_line = !text.trim().is_empty();
                run_lines(&text, &mut editor, &mut history)?;
            }
            Err(ReadlineError::Interrupted) => {}
            Err(ReadlineError::Eof) if evaluator.blocks.is_open() => {
                let _ = evaluator.end_of_lines(None);
            }
            Err(ReadlineError::Eof) => return evaluator.end_question(),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                evaluator.output.tell(Severity::Error, "the line is not valid UTF-8");
            }
            Err(error) => return Err(give_up(evaluator, &error)),
        }
    }
}

fn editor<'a>(color: bool) -> rustyline::Result<Editor<'a>> {
    let config = Config::builder()
        .max_history_size(history::MAX_LINES)?
        .completion_type(CompletionType::List)
        .completion_show_all_if_ambiguous(true)
        .color_mode(if color { ColorMode::Forced } else { ColorMode::Disabled })
        // With the answers redirected, the editing belongs on the terminal and not in their file.
        .behavior(if io::stdout().is_terminal() { Behavior::Stdio } else { Behavior::PreferTerm });
    Editor::with_config(config.build())
}

fn evaluator_of<'e>(editor: &'e mut Editor<'_>) -> &'e mut Evaluator {
    editor.helper_mut().expect("the helper is set before the first line").evaluator()
}

/// The next line, and whether Ctrl-C was pressed. A dumb terminal does its own editing, and
/// Ctrl-C there is a signal that shows only once a line has been entered.
fn read(editor: &mut Editor<'_>, prompt: &str) -> (rustyline::Result<String>, bool) {
    let _watch = Watch::start();
    let typed = editor.readline(prompt);
    let was_interrupted =
        matches!(typed, Err(ReadlineError::Interrupted)) || interrupt::is_pending();
    interrupt::dismiss();
    (typed, was_interrupted)
}

/// Runs what was entered, which is several lines after a paste. An error loses none of the rest.
fn run_lines(
    text: &str,
    editor: &mut Editor<'_>,
    history: &mut PromptHistory,
) -> Result<(), EarlyExit> {
    let _watch = Watch::start();
    // Enter alone is a line too, since it may answer a question.
    let lines = Chunk::typed(text);
    let is_one_statement = is_one_statement(&lines);
    for line in lines.lines().take_while(|_| !interrupt::is_pending()) {
        end_entry_unless_in_block(editor, history);
        let evaluator = evaluator_of(editor);
        let is_kept = evaluator.blocks.is_open() || !evaluator.takes_as_answer(line.words());
        if is_kept && let Err(warning) = history.add(editor, line) {
            evaluator_of(editor).output.tell(Severity::Warning, warning);
        }
        let evaluator = evaluator_of(editor);
        // The answers to a paste come after all of it, so each is shown under its line again.
        let echo = evaluator.echo;
        evaluator.echo |= !is_one_statement
            && io::stdout().is_terminal()
            && evaluator.output.format != AnswerFormat::Json;
        // A pager would hold up the rest of a paste.
        evaluator.output.pager = is_one_statement.then_some(pager::page);
        let results = [evaluator.run_typed(line), evaluator.flush()];
        evaluator.echo = echo;
        evaluator.output.pager = None;
        if results.contains(&Err(EarlyExit::Quit)) {
            return Err(EarlyExit::Quit);
        }
    }
    let blocks = &mut evaluator_of(editor).blocks;
    if interrupt::is_pending() {
        blocks.abandon();
    } else if lines.len() == 1 {
        blocks.drop_if_spoiled_from_the_start();
    }
    interrupt::dismiss();
    Ok(())
}

/// Whether `lines` are a single line, or a single block such as the history recalls.
fn is_one_statement(lines: &Chunk) -> bool {
    let mut blocks = BlockReader::default();
    lines
        .lines()
        .take(lines.len().saturating_sub(1))
        .all(|line| blocks.push(line).is_ok() && blocks.is_open())
}

/// A block that was dropped is kept in the history too, so that it can be recalled and finished.
fn end_entry_unless_in_block(editor: &mut Editor<'_>, history: &mut PromptHistory) {
    if !evaluator_of(editor).blocks.is_open()
        && let Err(warning) = history.end_entry(editor)
    {
        evaluator_of(editor).output.tell(Severity::Warning, warning);
    }
}

fn prompt(evaluator: &mut Evaluator) -> String {
    let is_command = !evaluator.awaits_more();
    let encounter =
        evaluator.peek(|context| Some(context.state.encounter())).flatten().filter(|_| is_command);
    let open = encounter.map(|open| format!("[{} L{}] ", open.species.name(), open.level));
    escaped(&open.unwrap_or_default(), &[]).into_owned() + evaluator.prompt()
}

fn greet(evaluator: &mut Evaluator, saved: Option<&Path>) {
    let in_home =
        |path: &Path| Some(Path::new("~").join(path.strip_prefix(std::env::home_dir()?).ok()?));
    let where_saved = match saved {
        Some(path) => {
            format!(
                "Your collection is saved in {}.",
                in_home(path).as_deref().unwrap_or(path).display()
            )
        }
        None => "Your collection is in memory, and is not saved.".to_owned(),
    };
    let draw = |canvas: &mut Canvas| {
        canvas.put(Style::Heading, concat!("pdx ", env!("CARGO_PKG_VERSION"), "."));
        canvas.text(" Try `help`, `hunt wild` or `battle Mew vs Onix`. Tab completes.").end_line();
        canvas.put(Style::Aside, &where_saved).end_line();
    };
    // It is no answer, so it stays out of answers that are redirected or in JSON.
    if io::stdout().is_terminal() && evaluator.output.format != AnswerFormat::Json {
        draw(&mut evaluator.output.answer())
    } else {
        evaluator.output.diagnostic(draw)
    }
}

fn give_up(evaluator: &mut Evaluator, error: &ReadlineError) -> EarlyExit {
    evaluator.output.tell(Severity::Error, format_args!("cannot read from the terminal: {error}"));
    EarlyExit::Aborted
}

/// Does for `line` all that the prompt does while it is typed.
#[cfg(fuzzing)]
pub(crate) fn assist(line: &str, evaluator: &mut Evaluator) {
    let start = complete::candidates(line, evaluator).map_or(0, |(start, _)| start);
    assert!(line.is_char_boundary(start));
    complete::hint(line, evaluator);
    let mut drawn = String::new();
    highlight::line(&mut Canvas::new(&mut drawn, crate::answer::Look::PLAIN), line);
    assert_eq!(drawn, line);
}
