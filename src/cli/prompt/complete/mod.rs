//! What could be typed at the cursor: candidates for Tab, and the hint.

mod arguments;
mod calc;
mod go_moves;
mod matching;
mod paths;
mod sides;
mod variables;

use std::cell::RefCell;

use arguments::{details, of_kind};
use matching::starting_with;
use rustyline::completion::Pair;

use super::outline::{EXPRESSION_WORDS, LineOutline, Surrounding};
use crate::commands::context::Context;
use crate::commands::usage::{self, Expected};
use crate::commands::{self, Argument, Spec};
use crate::evaluator::Evaluator;
use crate::store::FastSet;
use crate::syntax::{self, Names, ParseResult, Token, Words, grammar, lexer};
use crate::text::has_value;

/// Before a letter is typed, a longer list would only be pages to get out of.
const MAX_UNASKED: usize = 500;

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

/// The arguments still to come in each usage that fits, once the command or an argument is
/// finished.
pub(super) fn hint(line: &str, evaluator: &mut Evaluator) -> Option<String> {
    let outline = LineOutline::of(line);
    let line = &outline.without_substitutions()[outline.ending().1..];
    let tokens = lexer::tokens(line).ok()?;
    let (command, arguments) = Words::new(line, &tokens).split_first()?;
    let spec = commands::named(command.raw()).filter(|_| !evaluator.is_asking())?;
    let gap = match split(line)? {
        (_, start) if start == line.len() => "",
        (_, _) if arguments.is_empty() => " ",
        _ => return None,
    };
    let reached =
        evaluator.peek(|it| Some(expected(spec, arguments, &mut Names::of(&mut it.state))))?;
    let mut next: Vec<_> = reached.into_iter().filter(|it| it.start == arguments.len()).collect();
    next.dedup_by(|later, kept| later.form == kept.form || later.usage == kept.usage);
    let usages: Vec<_> = next.into_iter().map(with_choices).collect();
    (!usages.is_empty()).then(|| format!("{gap}{}", usages.join(" or ")))
}

/// The usage, with the choices in place of its first placeholder if one of them must come next.
fn with_choices(Expected { kind, usage, .. }: Expected) -> String {
    match kind {
        Argument::OneOf(choices) if !usage.starts_with('[') => {
            choices.join("|") + usage.find(' ').map_or("", |end| &usage[end..])
        }
        _ => usage,
    }
}

/// Where in `line` the candidates start, and what they are.
pub(super) fn candidates(line: &str, evaluator: &mut Evaluator) -> Option<(usize, Vec<Pair>)> {
    let line_start = line.rfind('\n').map_or(0, |end| end + 1);
    let last = &line[line_start..];
    let outline = LineOutline::of(last);
    let (start, mut found) = match (outline.open_variable, &evaluator.context.question) {
        (Some(dollar), _) => {
            let (start, found) = variables::candidates(&last[dollar..], line, evaluator);
            (dollar + start, found)
        }
        (None, Some(question)) => (0, starting_with(last, question.options())),
        (None, None) => in_line(last, &outline, evaluator)?,
    };
    let mut seen = FastSet::new();
    found.retain(|pair| seen.insert(pair.replacement.trim_end().to_owned(), ()).is_none());
    if found.len() > MAX_UNASKED && line_start + start == line.len() {
        found.clear();
    }
    // Only a choice that is settled moves on to the next word.
    if found.len() > 1 {
        found
            .iter_mut()
            .for_each(|pair| pair.replacement.truncate(pair.replacement.trim_end().len()));
    }
    Some((line_start + start, found))
}

/// The candidates in the innermost statement or command that `line` ends in.
fn in_line(
    line: &str,
    outline: &LineOutline<'_>,
    evaluator: &mut Evaluator,
) -> Option<(usize, Vec<Pair>)> {
    let (surrounding, offset) = outline.ending();
    let simplified = outline.without_substitutions();
    let (start, mut found) = match surrounding {
        Surrounding::Comment => return None,
        Surrounding::Expression => {
            let (last, _) = outline.parts.last().filter(|(range, _)| range.end == line.len())?;
            let words =
                EXPRESSION_WORDS.into_iter().filter(|it| it.starts_with(&line[last.clone()]));
            (last.start - offset, starting_with("", words))
        }
        _ => evaluator.peek(|context| in_command(&simplified[offset..], context).ok())?,
    };
    let start = offset + start;
    if line[offset..start].trim().is_empty() {
        found.retain(|Pair { display, .. }| match surrounding {
            Surrounding::Substitution => !grammar::is_keyword(display),
            // These two have lines of their own.
            _ => line[..offset].trim().is_empty() || !["else", "end"].contains(&display.as_str()),
        });
    }
    // A candidate would overwrite the `$(...)`.
    (line[start..] == simplified[start..]).then_some((start, found))
}

fn in_command(line: &str, context: &mut Context) -> ParseResult<(usize, Vec<Pair>)> {
    let Some((tokens, partial)) = split(line) else { return Ok((line.len(), Vec::new())) };
    let names = &mut Names::of(&mut context.state);
    let Some((command, arguments)) = Words::new(line, &tokens).split_first() else {
        return Ok((partial, starting_with(&line[partial..], commands::keywords())));
    };
    let Some(spec) = commands::named(command.raw()) else { return Ok((partial, Vec::new())) };
    // They come in any order, so no usage lists them all.
    let mut details = if spec.takes(Argument::Details) {
        details(&line[partial..], arguments)
    } else {
        Vec::new()
    };
    let arguments = if spec.name == "raid" { without_boss_title(arguments) } else { arguments };
    let mut reached = expected(spec, arguments, names);
    if spec.takes(Argument::Side) {
        details = sides::add_to(&mut reached, &line[partial..], arguments);
    }
    if reached.iter().any(|next| next.kind == Argument::Calc) {
        return calc::candidates(line, partial, arguments, names);
    }
    let conditions = reached.iter().filter(|next| next.kind == Argument::Conditions);
    if let Some(first) = conditions.map(|next| next.start).min() {
        return calc::conditions(line, partial, arguments.skip(first), names);
    }
    // The word being typed is more likely a new argument than the rest of a longer name.
    reached.sort_by_key(|next| std::cmp::Reverse(next.start));
    for alike in reached.chunk_by(|a, b| a.start == b.start) {
        let (before, _) = arguments.split_at(alike[0].start);
        let start = arguments.get(before.len()).map_or(partial, |word| word.span().range().start);
        if start < partial && has_value(&line[start..]) {
            continue;
        }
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

/// The arguments of `raid`, without a word before the boss that is no part of its name.
fn without_boss_title(arguments: Words<'_>) -> Words<'_> {
    let has_title = arguments.get(0).is_some_and(|first| first.is("elite") || first.is("super"));
    arguments.skip(has_title.into())
}
