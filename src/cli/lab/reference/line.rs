//! The lines of a lab file in which each starts with a keyword. Keys are exact, and quotes mean
//! nothing.

use nom::Offset;

use super::kinds::LabTableKind;
use crate::syntax::{Located, Span, SyntaxError, Unknown};
use crate::text::Shown;

pub(super) const KEYWORDS: [&str; 6] =
    ["Set:", "Pokemon:", "Move:", "Effective:", "Ineffective:", "Battle:"];
pub(super) const BATTLE_PARTS: [&str; 4] =
    ["a Pokémon", "its move", "the second Pokémon", "its move"];

#[derive(Debug)]
pub(super) enum LabLine<'a> {
    Set(Vec<&'a str>),
    Pokemon([&'a str; 2]),
    Move([&'a str; 2]),
    Effective(&'a str, Vec<&'a str>),
    Ineffective(&'a str, Vec<&'a str>),
    Dump(LabTableKind),
    Battle([&'a str; 4]),
}

/// Where `word`, a slice of `line`, is.
pub(super) fn span_of(line: &str, word: &str) -> Span {
    Span::new(line.offset(word)..line.offset(word) + word.len())
}

/// A comment starts at the first word that starts with `#`.
pub(super) fn without_comment(line: &str) -> &str {
    let comment = line.split_whitespace().find(|word| word.starts_with('#'));
    line[..comment.map_or(line.len(), |word| line.offset(word))].trim_end()
}

/// `None` for a blank line.
pub(super) fn parse(line: &str) -> Result<Option<LabLine<'_>>, Located<SyntaxError>> {
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((&keyword, rest)) = words.split_first() else { return Ok(None) };
    let attacker_and_targets = || {
        let (attacker, targets) = rest.split_first().ok_or_else(|| missing(line, "a type"))?;
        Ok::<_, Located<SyntaxError>>((*attacker, targets.to_vec()))
    };
    if let Some(table) =
        LabTableKind::ALL.into_iter().find(|it| it.title().eq_ignore_ascii_case(keyword))
    {
        return exactly(line, rest, []).map(|[]| Some(LabLine::Dump(table)));
    }
    Ok(Some(match keyword.to_ascii_lowercase().as_str() {
        "set:" => LabLine::Set(rest.to_vec()),
        "pokemon:" => LabLine::Pokemon(exactly(line, rest, ["a name", "a type"])?),
        "move:" => LabLine::Move(exactly(line, rest, ["a name", "a type"])?),
        "effective:" => attacker_and_targets()
            .map(|(attacker, targets)| LabLine::Effective(attacker, targets))?,
        "ineffective:" => attacker_and_targets()
            .map(|(attacker, targets)| LabLine::Ineffective(attacker, targets))?,
        "battle:" => LabLine::Battle(exactly(line, rest, BATTLE_PARTS)?),
        _ => {
            return Err(span_of(line, keyword).blame(Unknown::among(
                "lab command",
                keyword,
                KEYWORDS.into_iter().chain(LabTableKind::ALL.map(LabTableKind::title)),
            )));
        }
    }))
}

/// One word for each of `parts`.
pub(super) fn exactly<'a, const N: usize>(
    line: &str,
    words: &[&'a str],
    parts: [&'static str; N],
) -> Result<[&'a str; N], Located<SyntaxError>> {
    words.try_into().map_err(|_| match words.get(N) {
        Some(extra) => span_of(line, extra).blame(SyntaxError::Unexpected(Shown::new(extra))),
        None => missing(line, parts[words.len()]),
    })
}

fn missing(line: &str, what: &'static str) -> Located<SyntaxError> {
    Span::new(line.len()..line.len()).blame(SyntaxError::Missing(what))
}
