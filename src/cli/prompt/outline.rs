//! The shape of a line that is still being typed.
//!
//! The [grammar](crate::syntax::grammar) refuses an unfinished line, and nearly every line at the
//! prompt is one. This reading accepts any text, and finds only what colours and Tab need.

use std::ops::Range;

use crate::syntax::MAX_DEPTH;
use crate::syntax::grammar::is_keyword;
use crate::text::{is_space, starts_value};

/// The words that have a meaning of their own in an expression.
pub(super) const EXPRESSION_WORDS: [&str; 6] = ["and", "or", "not", "true", "false", "null"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum PartKind {
    Keyword,
    /// The first word of a command, or of a record.
    FirstWord,
    /// Any other text of an unquoted word.
    Word,
    /// A variable with its fields, or a bracket of `$(...)`.
    Value,
    Quoted,
    Comment,
}

/// What the end of the line is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surrounding {
    Statement,
    /// The command of a `$(` that is not closed.
    Substitution,
    Expression,
    Comment,
}

/// A variable that the line gives a value.
pub(super) struct Declaration<'a> {
    pub(super) name: &'a str,
    /// What a `for` goes through, as it is written. `None` for a `let`.
    pub(super) items: Option<&'a str>,
}

pub(super) struct LineOutline<'a> {
    line: &'a str,
    at: usize,
    /// In order. Spaces and operators lie between them.
    pub(super) parts: Vec<(Range<usize>, PartKind)>,
    pub(super) declarations: Vec<Declaration<'a>>,
    /// Where the `$` is, if the line ends within a variable or its fields.
    pub(super) open_variable: Option<usize>,
    /// Each `$(...)` that is closed.
    substitutions: Vec<Range<usize>>,
    /// The innermost statement or command that reaches the end of the line, and where it starts.
    ending: Option<(Surrounding, usize)>,
}

impl<'a> LineOutline<'a> {
    pub(super) fn of(line: &'a str) -> Self {
        let mut outline = Self {
            line,
            at: 0,
            parts: Vec::new(),
            declarations: Vec::new(),
            open_variable: None,
            substitutions: Vec::new(),
            ending: None,
        };
        while outline.ending.is_none() {
            outline.statement();
        }
        outline
    }

    /// What the line ends in, and where that statement or command starts.
    pub(super) fn ending(&self) -> (Surrounding, usize) {
        self.ending.unwrap_or((Surrounding::Statement, 0))
    }

    /// The line with a variable of the same length for each `$(...)`, so that the lexer takes it
    /// for one word.
    pub(super) fn without_substitutions(&self) -> String {
        let mut line = self.line.to_owned();
        for range in &self.substitutions {
            line.replace_range(range.start + 1..range.end, &"x".repeat(range.len() - 1));
        }
        line
    }

    /// Reads a statement, or a head up to the start of its body.
    fn statement(&mut self) {
        let has_more = self.skip_spaces();
        let (start, keyword) = (self.at, self.next_name());
        let after = self.rest()[keyword.len()..].chars().next();
        if !has_more
            || !is_keyword(keyword)
            || after.is_some_and(|c| !is_space(c) && !"(:\"".contains(c))
        {
            self.words(true, 0, |_| false);
            return self.note_end(Surrounding::Statement, start);
        }
        self.take(keyword.len(), PartKind::Keyword);
        match keyword.to_ascii_lowercase().as_str() {
            "for" => self.items(),
            "let" => {
                let name = self.variable_name();
                self.note_end(Surrounding::Statement, start);
                self.expression(start);
                self.declarations.push(Declaration { name, items: None });
            }
            "else" | "end" => _ = self.skip_spaces(),
            _ if after.is_some() => self.expression(start),
            _ => {}
        }
        self.note_end(Surrounding::Statement, start);
        self.at += usize::from(self.rest().starts_with(':'));
    }

    /// Reads what follows `for`.
    fn items(&mut self) {
        let name = self.variable_name();
        if self.skip_spaces() && self.next_name().eq_ignore_ascii_case("in") {
            self.take(2, PartKind::Keyword);
        }
        let start = self.at;
        // A colon within a word is plain, as in `type:fire`, but any colon ends a range.
        let is_range = self.rest().split(':').next().is_some_and(|head| head.contains(".."));
        self.words(false, 0, |rest| {
            rest.strip_prefix(':').is_some_and(|body| is_range || ends_word(body))
        });
        let items = Some(self.line[start..self.at].trim());
        self.declarations.push(Declaration { name, items });
    }

    fn variable_name(&mut self) -> &'a str {
        self.skip_spaces();
        let name = self.next_name();
        self.take(name.len(), PartKind::Value);
        self.skip_spaces();
        name
    }

    /// Reads up to the `:` before a body, in the statement that begins at `start`.
    fn expression(&mut self, start: usize) {
        let is_operator = |c| "()=<>!+-*/,:\"".contains(c);
        while self.skip_spaces() && !self.rest().starts_with(':') {
            let (rest, name) = (self.rest(), self.next_name());
            if EXPRESSION_WORDS.iter().any(|word| word.eq_ignore_ascii_case(name)) {
                self.take(name.len(), PartKind::Keyword);
            } else if rest.starts_with(is_operator) && !rest.starts_with('"') {
                self.at += 1;
            } else {
                self.word(PartKind::Word, 0, &mut |rest| rest.starts_with(is_operator));
            }
        }
        self.note_end(Surrounding::Expression, start);
    }

    /// Reads words up to where `ends` says so. It is asked once for each character outside a value.
    fn words(&mut self, is_command: bool, depth: usize, mut ends: impl FnMut(&str) -> bool) {
        let mut kind = if is_command { PartKind::FirstWord } else { PartKind::Word };
        while self.skip_spaces() && self.word(kind, depth, &mut ends) {
            kind = PartKind::Word;
        }
    }

    /// Reads one word, and says whether more may follow, as they may not once `ends` has held.
    fn word(&mut self, kind: PartKind, depth: usize, ends: &mut dyn FnMut(&str) -> bool) -> bool {
        let (mut length, mut may_quote) = (0, true);
        loop {
            let rest = &self.rest()[length..];
            let next = rest.chars().next().filter(|&c| !is_space(c));
            let is_value = starts_value(rest) || rest == "$";
            let is_nested = is_value || (may_quote && next == Some('"'));
            if let Some(letter) = next.filter(|_| !is_nested && !ends(rest)) {
                // A filter term may quote a value, as in `learns:"ice beam"`.
                (length, may_quote) = (length + letter.len_utf8(), matches!(letter, ':' | ','));
                continue;
            }
            self.take(std::mem::take(&mut length), kind);
            match (is_value, is_nested) {
                (true, _) => self.value(depth),
                (false, true) => self.quoted(),
                (false, false) => return next.is_none(),
            }
            may_quote = false;
        }
    }

    fn quoted(&mut self) {
        let rest = self.rest();
        let mut quotes = rest.match_indices('"').skip(1).map(|(at, _)| at);
        let closing = quotes.find(|&at| !rest[..at].ends_with('\\'));
        self.take(closing.map_or(rest.len(), |at| at + 1), PartKind::Quoted);
    }

    fn value(&mut self, depth: usize) {
        let (start, is_substitution) = (self.at, self.rest().starts_with("$("));
        if is_substitution {
            self.substitution(depth);
        }
        let path = self.rest().strip_prefix('$').filter(|_| !is_substitution);
        let skipped = usize::from(path.is_some());
        let path = path.unwrap_or(self.rest());
        let path = &path[..path.find(|c| !is_in_name(c) && c != '.').unwrap_or(path.len())];
        // Two dots are those of a range.
        let length = path.find("..").unwrap_or(path.len());
        if !is_substitution || path.starts_with('.') {
            self.take(skipped + length, PartKind::Value);
        }
        if !is_substitution && self.rest().is_empty() {
            self.open_variable = Some(start);
        }
    }

    fn substitution(&mut self, depth: usize) {
        let start = self.at;
        self.take(2, PartKind::Value);
        if depth == MAX_DEPTH {
            self.take(self.rest().len(), PartKind::Word);
        }
        // The command may have brackets of its own, as `(120 BP)` in a calc.
        let mut open = 0usize;
        self.words(true, depth + 1, |rest| {
            let closes = rest.starts_with(')') && open == 0;
            open += usize::from(rest.starts_with('('));
            open = open.saturating_sub(rest.starts_with(')').into());
            closes
        });
        self.note_end(Surrounding::Substitution, start + 2);
        if self.rest().starts_with(')') {
            self.take(1, PartKind::Value);
            self.substitutions.push(start..self.at);
        }
    }

    /// Skips a comment too. Says whether anything is left.
    fn skip_spaces(&mut self) -> bool {
        let rest = self.rest().trim_start_matches(is_space);
        self.at = self.line.len() - rest.len();
        let before = &self.line[..self.at];
        let starts_comment = |after| {
            before.trim_start_matches(is_space).is_empty()
                || (before.ends_with(is_space) && ends_word(after))
        };
        if rest.strip_prefix('#').is_some_and(starts_comment) {
            self.take(rest.len(), PartKind::Comment);
            self.note_end(Surrounding::Comment, self.at);
        }
        !self.rest().is_empty()
    }

    fn note_end(&mut self, surrounding: Surrounding, start: usize) {
        if self.rest().is_empty() {
            self.ending.get_or_insert((surrounding, start));
        }
    }

    fn take(&mut self, length: usize, kind: PartKind) {
        self.parts.extend((length > 0).then_some((self.at..self.at + length, kind)));
        self.at += length;
    }

    fn next_name(&self) -> &'a str {
        self.rest().split(|c| !is_in_name(c)).next().unwrap_or_default()
    }

    fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_space)
}
