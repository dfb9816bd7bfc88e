//! What could be typed at the cursor: candidates for Tab, and the hint.

use std::cell::RefCell;
use std::fs;

use rustyline::completion::Pair;

use super::complete_calc;
use crate::attribute::{self, Syntax};
use crate::catalog::{GoMove, Move, Species};
use crate::commands::usage::{self, Expected};
use crate::commands::{self, Argument, Spec};
use crate::files::Paths;
use crate::interpreter::Interpreter;
use crate::pokemon::{Folded, Text};
use crate::shell::Shell;
use crate::store::FastSet;
use crate::syntax::{self, Attempt, NameKind, Names, Scope, Token, Words, filter, lexer, print};

/// The words that are finished, and where the one being typed starts. `None` within a comment.
fn split(line: &str) -> Option<(Vec<Token>, usize)> {
    let mut tokens = Vec::new();
    if let Err(fault) = lexer::lex(line, &mut tokens) {
        return matches!(*fault.error, syntax::SyntaxError::UnclosedQuote)
            .then_some((tokens, fault.span?.range().start));
    }
    match tokens.pop_if(|last| last.span.range().end == line.len()) {
        Some(partial) => Some((tokens, partial.span.range().start)),
        None => line[tokens.last().map_or(0, |last| last.span.range().end)..]
            .trim()
            .is_empty()
            .then_some((tokens, line.len())),
    }
}

fn expected(spec: &Spec, arguments: Words<'_>, names: &mut Names<'_>) -> Vec<Expected> {
    let names = RefCell::new(names);
    usage::expected(spec, arguments, &|kind, name| {
        names.borrow_mut().knows(kind, name).unwrap_or(false)
    })
}

/// The arguments still to come, once the command or an argument is finished.
pub(super) fn hint(line: &str, shell: &mut Shell) -> Option<String> {
    let tokens = lexer::tokens(line).ok()?;
    let (command, arguments) = Words::new(line, &tokens).split_first()?;
    let spec = commands::named(command.raw()).filter(|_| !shell.is_asking())?;
    let gap = match split(line)? {
        (_, start) if start == line.len() => "",
        (_, _) if arguments.is_empty() => " ",
        _ => return None,
    };
    let reached =
        shell.peek(|it| Some(expected(spec, arguments, &mut Names::of(&mut it.state))))?;
    reached
        .into_iter()
        .find(|next| next.start == arguments.len())
        .map(|next| format!("{gap}{}", next.usage))
}

/// Where in `line` the candidates start, and what they are.
pub(super) fn candidates(line: &str, interpreter: &mut Interpreter) -> Attempt<(usize, Vec<Pair>)> {
    let line_start = line.rfind('\n').map_or(0, |end| end + 1);
    let (start, mut found) = in_line(&line[line_start..], interpreter)?;
    let mut seen = FastSet::new();
    found.retain(|pair| seen.insert(pair.replacement.clone(), ()).is_none());
    // Only a choice that is settled moves on to the next word.
    if found.len() > 1 {
        found
            .iter_mut()
            .for_each(|pair| pair.replacement.truncate(pair.replacement.trim_end().len()));
    }
    Ok((line_start + start, found))
}

fn in_line(line: &str, interpreter: &mut Interpreter) -> Attempt<(usize, Vec<Pair>)> {
    let Some((tokens, partial)) = split(line) else { return Ok((0, Vec::new())) };
    if let Some(question) = &interpreter.question {
        return Ok((0, starting_with(line, question.options())));
    }
    let names = &mut Names::of(&mut interpreter.state);
    let Some((command, arguments)) = Words::new(line, &tokens).split_first() else {
        return Ok((partial, starting_with(&line[partial..], commands::keywords())));
    };
    let mut details =
        if command.is("add") { details(&line[partial..], arguments) } else { Vec::new() };
    let mut reached = commands::named(command.raw())
        .map_or_else(Vec::new, |spec| expected(spec, arguments, names));
    if reached.iter().any(|next| next.kind == Argument::Calc) {
        return in_calc(line, partial, arguments, names);
    }
    // The word being typed is more likely a new argument than the rest of a longer name.
    reached.sort_by_key(|next| std::cmp::Reverse(next.start));
    for alike in reached.chunk_by(|a, b| a.start == b.start) {
        let (before, _) = arguments.split_at(alike[0].start);
        let start = arguments.get(before.len()).map_or(partial, |word| word.span().range().start);
        let mut found = Vec::new();
        for next in
            alike.iter().filter(|next| start == partial || next.kind.may_take_several_words())
        {
            found.extend(of_kind(next.kind, &line[start..], before, names)?);
        }
        // After a whole name and a space, the name itself is no completion.
        found.retain(|pair| {
            start == partial
                || partial < line.len()
                || pair.display.get(..line.len() - start).is_some_and(|head| head.ends_with(' '))
        });
        if start == partial {
            found.append(&mut details);
        }
        if !found.is_empty() {
            return Ok((start, found));
        }
    }
    Ok((partial, details))
}

fn in_calc(
    line: &str,
    partial: usize,
    finished: Words<'_>,
    names: &mut Names<'_>,
) -> Attempt<(usize, Vec<Pair>)> {
    for (rest, expecting) in syntax::calc::openings(finished, names) {
        let start = if rest.is_empty() { partial } else { rest.start() };
        for options in complete_calc::options(expecting, names)? {
            let found = starting_with(&line[start..], options);
            if !found.is_empty() {
                return Ok((start, found));
            }
        }
    }
    Ok((partial, Vec::new()))
}

/// After a species: the word of a detail, or the move that the last word asks for.
fn details(typed: &str, before: Words<'_>) -> Vec<Pair> {
    let Some((_, last)) = before.split_last() else { return Vec::new() };
    match attribute::detail_named(last.raw()).map(|detail| &detail.syntax) {
        Some(Syntax::Text { slots: [slot, ..], .. }) if slot.is_move() => {
            go_moves(typed, before, *slot == Text::Fast)
        }
        Some(Syntax::Text { .. } | Syntax::Value { .. }) => Vec::new(),
        _ if typed.is_empty() => Vec::new(),
        _ => starting_with(typed, attribute::details().iter().flat_map(|detail| detail.words())),
    }
}

/// The moves of the species that `before` names, or else any that fit.
fn go_moves(typed: &str, before: Words<'_>, are_fast: bool) -> Vec<Pair> {
    let names = (0..before.len()).flat_map(|skipped| before.skip(skipped).prefixes().rev());
    let species = names.filter_map(|(name, _)| Species::find(&name.text())).next();
    let fitting = |moves: Vec<GoMove>| {
        let of_kind = moves.into_iter().filter(|known| known.is_fast() == are_fast);
        let space = if typed.starts_with('"') { " " } else { "_" };
        starting_with(typed, of_kind.map(|known| known.name().replace(' ', space)))
    };
    let own = fitting(species.into_iter().flat_map(Species::go_moves).map(|it| it.0).collect());
    if own.is_empty() { fitting(GoMove::all().collect()) } else { own }
}

fn of_kind(
    argument: Argument,
    typed: &str,
    before: Words<'_>,
    names: &mut Names<'_>,
) -> Attempt<Vec<Pair>> {
    Ok(match argument {
        Argument::File => paths(typed),
        Argument::Filter(scope) => terms(typed, scope, names)?,
        Argument::Moveset => moveset(typed, before),
        Argument::Topic => starting_with(
            typed,
            commands::keywords().chain(commands::topics().iter().map(|topic| topic.name)),
        ),
        Argument::Name(kind @ NameKind::Move) => {
            let user = (0..before.len())
                .find_map(|skipped| Species::find(&before.split_at(skipped).1.text()));
            let own =
                starting_with(typed, user.into_iter().flat_map(Species::moves).map(Move::name));
            // With nothing typed, all 848 would bury its own.
            let others = if typed.is_empty() && !own.is_empty() {
                Vec::new()
            } else {
                starting_with(typed, names.all(kind)?)
            };
            own.into_iter().chain(others).collect()
        }
        Argument::Name(kind) => starting_with(typed, names.all(kind)?),
        _ => starting_with(typed, argument.options().unwrap_or_default()),
    })
}

fn starting_with<S: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = S>) -> Vec<Pair> {
    let is_quoted = typed.starts_with('"');
    let start = Folded::new(typed.trim_matches('"'));
    let pair = |name: &str| {
        let needs_quotes = is_quoted || name.split(' ').any(|word| print::word(word) != word);
        Pair {
            display: name.to_owned(),
            replacement: if needs_quotes { print::quoted(name) } else { name.to_owned() } + " ",
        }
    };
    names
        .into_iter()
        .filter(|name| Folded::new(name.as_ref()).as_bytes().starts_with(start.as_bytes()))
        .map(|name| pair(name.as_ref()))
        .collect()
}

/// A fast move and `/`, or else the charged move after them. The moves of the boss that is named
/// `before` are the only ones offered, unless none of them fits.
fn moveset(typed: &str, before: Words<'_>) -> Vec<Pair> {
    let (kept, start) = typed.split_at(typed.find('/').map_or(0, |slash| slash + 1));
    let is_fast = kept.is_empty();
    let fitting = |moves: Vec<GoMove>| {
        let of_kind = moves.into_iter().filter(|known| known.is_fast() == is_fast);
        starting_with(start, of_kind.map(GoMove::name))
    };
    // The name comes first, or after `Shadow`.
    let mut names = [before, before.skip(1)].into_iter().flat_map(|words| words.prefixes().rev());
    let boss = names.find_map(|(name, _)| Species::find(&name.text()));
    let own = fitting(boss.into_iter().flat_map(Species::go_moves).map(|it| it.0).collect());
    let end = if is_fast { '/' } else { ' ' };
    let pair = |Pair { display, .. }| Pair {
        replacement: format!("{kept}{}{end}", display.replace(' ', "_")),
        display,
    };
    let found = if own.is_empty() { fitting(GoMove::all().collect()) } else { own };
    found.into_iter().map(pair).collect()
}

/// The keys of filter terms, or the values of the key that has been typed.
fn terms(typed: &str, scope: Scope, names: &mut Names<'_>) -> Attempt<Vec<Pair>> {
    let Some((key, _)) = typed.split_once(':') else {
        let (bang, key) = typed.split_at(usize::from(typed.starts_with('!')));
        let pair = |(key, is_whole): (String, bool)| Pair {
            replacement: format!("{bang}{key}{}", if is_whole { " " } else { "" }),
            display: key,
        };
        let keys = filter::keys(scope).into_iter();
        return Ok(keys
            .filter(|(known, _)| known.starts_with(&key.to_lowercase()))
            .map(pair)
            .collect());
    };
    let values = filter::values_of(key.trim_start_matches('!'), scope, names)?;
    let value =
        typed[key.len() + 1..].rsplit(',').next().unwrap_or_default().trim_start_matches('-');
    let kept = &typed[..typed.len() - value.len()];
    let pair = |Pair { display, .. }| Pair {
        replacement: format!("{kept}{} ", display.to_lowercase().replace(' ', "_")),
        display,
    };
    Ok(starting_with(value, values).into_iter().map(pair).collect())
}

fn paths(typed: &str) -> Vec<Pair> {
    let path = typed.trim_matches('"');
    let (folder, start) = path.split_at(path.rfind(std::path::is_separator).map_or(0, |at| at + 1));
    let entries =
        fs::read_dir(Paths::default().for_reading(if folder.is_empty() { "." } else { folder }))
            .into_iter()
            .flatten()
            .flatten();
    let names = entries
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path().is_dir())));
    let mut names: Vec<_> = names
        .filter(|(name, _)| {
            name.starts_with(start) && (start.starts_with('.') || !name.starts_with('.'))
        })
        .collect();
    names.sort();
    // If one needs quotes all get them, so that they still have a start in common.
    let quoted = typed.starts_with('"')
        || names.iter().any(|(name, _)| print::word(&format!("{folder}{name}")).starts_with('"'));
    let quote = if quoted { "\"" } else { "" };
    let pair = |(name, is_folder): (String, bool)| {
        let (slash, end) = if is_folder { ("/", String::new()) } else { ("", format!("{quote} ")) };
        Pair { replacement: format!("{quote}{folder}{name}{slash}{end}"), display: name + slash }
    };
    names.into_iter().map(pair).collect()
}
