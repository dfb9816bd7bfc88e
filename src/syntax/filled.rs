//! A command's words with their values filled in.
//!
//! A value never goes through the lexer. Text becomes a quoted word whatever it holds, so no parser
//! takes it for a keyword, a number, a comment or a second word.

use std::borrow::Cow;
use std::ops::Range;

use super::arguments::filter::is_key;
use super::error::SyntaxError;
use super::span::{Located, Span};
use super::value::Value;
use super::words::{Filling, Token, TokenKind, Word, Words};
use super::{MAX_LINE_BYTES, lexer};
use crate::game::pokemon::Pokemon;
use crate::text::quoted;

/// What stands for each byte of a text value in a [`Filling::pattern`].
const ANY_BYTE: char = '_';

impl<'a> Word<'a> {
    /// Whether any value other than a number was filled into the word.
    pub(crate) fn has_text_value(self) -> bool {
        self.is_quoted() && self.value().is_some()
    }

    /// The user's own Pokémon that the whole word stands for.
    pub(crate) fn own(self) -> Option<&'a Pokemon> {
        self.value()?.own()
    }

    /// The user's own Pokémon that fills just the bytes `part` of the text, as in `!$mine`.
    pub(crate) fn own_at(self, part: Range<usize>) -> Option<&'a Pokemon> {
        let (_, value) = self.filling()?.own.iter().find(|(start, _)| *start == part.start)?;
        value.own().filter(|own| own.name().len() == part.len())
    }

    /// The [`pattern`](Self::pattern), unless the word was typed in quotes.
    #[inline]
    pub(crate) fn unquoted_pattern(self) -> Option<Cow<'a, str>> {
        if self.is_quoted() {
            self.value().map(|_| self.pattern())
        } else {
            Some(self.raw().into())
        }
    }
}

/// One word, as it is put together.
#[derive(Default)]
pub(crate) struct FilledWord {
    text: String,
    pattern: String,
    /// Whether any value in it is not a number.
    has_text: bool,
    /// The value that it starts with.
    first: Option<Value>,
    pieces: usize,
    /// As [`Filling::own`].
    own: Vec<(usize, Value)>,
}

impl FilledWord {
    /// Adds what the line itself says.
    pub(crate) fn push_written(&mut self, text: &str) {
        self.text += text;
        self.pattern += text;
        self.pieces += usize::from(!text.is_empty());
    }

    pub(crate) fn push_value(&mut self, value: Value) {
        if value.own().is_some() {
            self.own.push((self.text.len(), value.clone()));
        }
        let text = value.to_string();
        self.text += &text;
        if value.as_number().is_some() {
            self.pattern += &text;
        } else {
            self.pattern.extend(std::iter::repeat_n(ANY_BYTE, text.len()));
            self.has_text = true;
        }
        if self.pieces == 0 {
            self.first = Some(value);
        }
        self.pieces += 1;
    }

    /// Refuses a word, written at `span`, that has grown longer than a line may be.
    pub(crate) fn check_length(&self, span: Span) -> Result<(), Located<SyntaxError>> {
        if self.text.len() > MAX_LINE_BYTES {
            Err(span.blame(SyntaxError::LongValue))
        } else {
            Ok(())
        }
    }

    /// The value that is all of the word, or else the word's text. As a path, that starts where
    /// its first value does.
    pub(crate) fn to_value(&self) -> Value {
        let whole = || if self.has_text { Value::text } else { Value::of_word }(&self.text);
        match &self.first {
            Some(only) if self.pieces == 1 => only.clone(),
            Some(first) => first.folder().map_or_else(whole, |folder| whole().in_folder(folder)),
            None => whole(),
        }
    }
}

#[derive(Default)]
pub(crate) struct FilledLine {
    text: String,
    tokens: Vec<Token>,
    fillings: Vec<Filling>,
    /// Where each word is in the line as it was written.
    origins: Vec<Span>,
}

impl FilledLine {
    /// Adds a word with no values, which is `token` in `line`.
    pub(crate) fn push_plain(
        &mut self,
        line: &str,
        token: Token,
    ) -> Result<(), Located<SyntaxError>> {
        self.push(&line[token.span.range()], token.kind, token.span).map(drop)
    }

    /// Adds a word that was written at `origin`.
    pub(crate) fn push_filled(
        &mut self,
        word: FilledWord,
        origin: Span,
    ) -> Result<(), Located<SyntaxError>> {
        let span = if word.has_text {
            self.push(
                &format!("\"{}\"", word.text.replace('"', "\\\"")),
                TokenKind::Quoted,
                origin,
            )?
        } else {
            self.push(&word.text, lexer::kind_of_bare(&word.text), origin)?
        };
        self.fillings.push(Filling {
            span,
            value: word.to_value(),
            pattern: word.pattern,
            own: word.own,
        });
        Ok(())
    }

    fn push(
        &mut self,
        raw: &str,
        kind: TokenKind,
        origin: Span,
    ) -> Result<Span, Located<SyntaxError>> {
        self.text += if self.text.is_empty() { "" } else { " " };
        let span = Span::new(self.text.len()..self.text.len() + raw.len());
        if span.range().end > MAX_LINE_BYTES {
            return Err(origin.blame(SyntaxError::LongValue));
        }
        self.text += raw;
        self.tokens.push(Token { span, kind });
        self.origins.push(origin);
        Ok(span)
    }

    pub(crate) fn words(&self) -> Words<'_> {
        Words::new(&self.text, &self.tokens).with_fillings(&self.fillings)
    }

    /// The written words that `span` of [`words`](Self::words) came from.
    pub(crate) fn origin_of(&self, span: Span) -> Span {
        let span = span.range();
        let mut touched = self.tokens.iter().zip(&self.origins).filter_map(|(token, &origin)| {
            (token.span.range().start < span.end && span.start < token.span.range().end)
                .then_some(origin)
        });
        match touched.next() {
            Some(first) => first.through(touched.next_back().unwrap_or(first)),
            None => self.origins.last().map_or(Span::new(0..0), |last| last.end()),
        }
    }

    /// A line without values that is sure to say the same, if there is one.
    pub(crate) fn as_plain_line(&self) -> Option<String> {
        let is_harmless = |c: char| c.is_alphanumeric() || " .-_'/".contains(c);
        let words = self.words().iter().map(|word| {
            let Some(filling) = word.filling().filter(|_| word.is_quoted()) else {
                return Some(word.raw().to_owned());
            };
            let (text, pattern) = (word.text(), word.pattern());
            let is_term = pattern.contains([':', '<', '>', '=', '!']);
            let mut filled_in =
                text.char_indices().filter(|&(at, _)| pattern[at..].starts_with(ANY_BYTE));
            let is_safe = filled_in.all(|(_, c)| is_harmless(c) && !(is_term && c == ' '));
            // Typed out, a name such as `Shiny` would be a filter term, even in quotes.
            let reads_as_term = text.split(',').any(is_key);
            (is_safe && !reads_as_term && filling.own.is_empty())
                .then(|| if is_term { text.to_string() } else { quoted(&text) })
        });
        Some(words.collect::<Option<Vec<_>>>()?.join(" "))
    }
}
