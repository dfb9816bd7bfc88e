//! The arguments of the commands about files and the run itself.

use nom::combinator::opt;
use nom::{Err, Parser};

use super::filter::{Scope, filter};
use super::{Step, choice, done, word};
use crate::command::{Command, Directive, Words};
use crate::syntax::table::TOPICS;
use crate::syntax::{Spec, Unknown};

const FILE: &str = "a file";

pub(in crate::syntax) fn import(input: Words<'_>) -> Step<'_> {
    let (rest, file) = word(FILE)(input)?;
    let (mut skip, mut replace) = (false, false);
    for option in rest.iter() {
        if option.is("skip") {
            skip = true;
        } else if option.is("replace") {
            replace = true;
        } else {
            let unknown = Unknown::among("option", &option.text(), ["skip", "replace"])
                .otherwise("expected skip or replace; a path with spaces needs quotes");
            return Err(Err::Failure(option.span().blame(unknown)));
        }
    }
    done(input, Directive::Import { file, skip, replace })
}

pub(in crate::syntax) fn export(input: Words<'_>) -> Step<'_> {
    let (rest, file) = word(FILE)(input)?;
    let (terms, overwrite) = match (rest.split_first(), rest.split_last()) {
        (Some((first, terms)), _) if first.is("overwrite") => (terms, true),
        (_, Some((terms, last))) if last.is("overwrite") => (terms, true),
        _ => (rest, false),
    };
    if let Some(word) = terms
        .iter()
        .find(|word| Unknown::among("", word.raw(), ["overwrite"]).distance() < usize::MAX)
    {
        let unknown = Unknown::among("option", &word.text(), ["overwrite"]);
        let advice = "`overwrite` goes once, just after the file or at the end";
        return Err(Err::Failure(word.span().blame(if word.is("overwrite") {
            unknown.instead(advice.into())
        } else {
            unknown
        })));
    }
    done(
        input,
        Directive::Export {
            file,
            overwrite,
            filter: filter(terms, Scope::Collection).map_err(Err::Failure)?,
        },
    )
}

pub(in crate::syntax) fn source(input: Words<'_>) -> Step<'_> {
    word(FILE).map(|file| Directive::Source(file).into()).parse(input)
}

pub(in crate::syntax) fn record(input: Words<'_>) -> Step<'_> {
    let (rest, file) = word("a file, or `off`")(input)?;
    if file.is("off") {
        return Ok((rest, Directive::RecordOff.into()));
    }
    opt(choice("an option", "option", &["overwrite"], &[()]))
        .map(|overwrite| Directive::Record { file, overwrite: overwrite.is_some() }.into())
        .parse(rest)
}

pub(in crate::syntax) fn help(input: Words<'_>) -> Step<'_> {
    let Some((word, rest)) = input.split_first() else { return done(input, Command::Help(None)) };
    let text = word.text();
    let topics = || TOPICS.iter().map(|topic| topic.name);
    let name = Spec::named(&text)
        .map(|spec| spec.name)
        .or_else(|| topics().find(|topic| topic.eq_ignore_ascii_case(&text)));
    let unknown = || {
        Unknown::among("command", &text, Spec::keywords().chain(topics()))
            .otherwise("`help` lists the commands")
    };
    Ok((
        rest,
        Command::Help(Some(name.ok_or_else(|| Err::Failure(word.span().blame(unknown())))?)).into(),
    ))
}
