//! The error for a term that was typed with spaces in it, as `level 5` is for `level:5`.
//!
//! A record writes its details that way, so the slip is a common one. It is refused and not read,
//! because `tag shadow` and `nickname Eevee` already mean two terms each.

use crate::game::pokemon::Folded;
use crate::syntax::Located;
use crate::syntax::combinators::ParseResult;
use crate::syntax::error::SyntaxError;
use crate::syntax::words::{Word, Words};
use crate::text::Shown;

const OPERATORS: [char; 5] = [':', '<', '>', '=', '!'];

/// A field, an operator and a value of three words, as in `learns : High Jump Kick`.
const MOST_WORDS: usize = 5;

/// An error that shows the right spelling, if the first few of `words` are a field and its value.
/// `is_term` says whether a text would be a valid term in the place of a word.
pub(super) fn spaced_term<'a>(
    words: Words<'a>,
    mut is_term: impl FnMut(Word<'a>, &str) -> ParseResult<bool>,
) -> ParseResult<Option<Located<SyntaxError>>> {
    let Some(first) = words.get(0) else { return Ok(None) };
    'lengths: for typed in (2..=words.len().min(MOST_WORDS)).map(|count| words.first(count)) {
        if typed.iter().any(Word::has_text_value) {
            break;
        }
        let Some(terms) = respelled(typed) else { continue };
        for term in &terms {
            if !is_term(first, term)? {
                continue 'lengths;
            }
        }
        let word = Shown::new(typed.text_at(typed.span()));
        let expected = Shown::new(&terms.join(" ")).to_string().into();
        let error = SyntaxError::Invalid { word, what: "filter term", expected };
        return Ok(Some(typed.span().blame(error)));
    }
    Ok(None)
}

/// The terms that `typed` would be, if it has the shape of a field and a value.
fn respelled(typed: Words<'_>) -> Option<Vec<String>> {
    let text = typed.iter().map(Word::raw).collect::<Vec<_>>().join(" ");
    let (bang, text) = text.strip_prefix('!').map_or(("", text.as_str()), |rest| ("!", rest));
    let is_between = |c: char| c == ' ' || OPERATORS.contains(&c);
    let (field, rest) = text.split_at(text.find(is_between)?);
    let value = rest.trim_start_matches(is_between);
    let between = &rest[..rest.len() - value.len()];
    if !between.contains(' ') || value.is_empty() || value.contains(OPERATORS) {
        return None;
    }
    let operator = Some(between.replace(' ', "")).filter(|it| !it.is_empty());
    let operator = operator.as_deref().unwrap_or(":");
    Some(match (Folded::new(field).as_str(), &value.split('/').collect::<Vec<_>>()[..]) {
        ("iv" | "ivs", ivs @ [_, _, _]) if bang.is_empty() && operator != "!=" => {
            let fields = ["atkiv", "defiv", "staiv"].into_iter().zip(ivs);
            fields.map(|(field, iv)| format!("{field}{operator}{iv}")).collect()
        }
        ("gender", _) if operator == ":" => vec![format!("{bang}{value}")],
        _ if value.starts_with('"') => vec![format!("{bang}{field}{operator}{value}")],
        _ => vec![format!("{bang}{field}{operator}{}", value.replace(' ', "_"))],
    })
}
