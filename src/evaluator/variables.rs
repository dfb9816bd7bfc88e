//! The variables and arguments of one script, or of the lines outside any.

use compact_str::CompactString;

use super::error::{EvalError, EvalResult};
use crate::commands;
use crate::store::FastMap;
use crate::syntax::tree::SourceLine;
use crate::syntax::{Span, SyntaxError, Unknown, Value};
use crate::text::Shown;

#[derive(Default)]
pub(crate) struct Variables {
    named: FastMap<CompactString, Value>,
    /// `$1` and on.
    arguments: Vec<Value>,
    /// Whether the script has read any of those.
    has_read_arguments: bool,
}

impl Variables {
    pub(super) fn with_arguments(arguments: Vec<Value>) -> Self {
        Self { arguments, ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn get(&self, name: &str) -> Option<&Value> {
        self.named.get(name)
    }

    #[inline]
    pub(crate) fn set(&mut self, name: &str, value: Value) {
        match self.named.get_mut(name) {
            Some(old) => *old = value,
            None => _ = self.named.insert(name.into(), value),
        }
    }

    /// In the order of the alphabet.
    pub(crate) fn names(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self.named.iter().map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names
    }

    /// The arguments, if the script has read none of them.
    pub(super) fn ignored_arguments(&self) -> &[Value] {
        if self.has_read_arguments { &[] } else { &self.arguments }
    }

    /// The variable whose name is at `name`, after a `$`.
    #[inline]
    pub(super) fn read(&self, line: &SourceLine, name: Span) -> EvalResult<&Value> {
        self.get(line.at(name)).ok_or_else(|| self.unknown(line, name))
    }

    #[cold]
    fn unknown(&self, line: &SourceLine, name: Span) -> EvalError {
        let written = name.with_byte_before();
        let names = self.names().into_iter().map(|name| format!("${name}"));
        let advice =
            format!("`let {} = VALUE` makes it; within quotes, `$` is plain", line.at(name));
        written
            .blame::<SyntaxError>(
                Unknown::among("variable", line.at(written), names).otherwise(advice),
            )
            .into()
    }

    /// The argument whose number is at `digits`, after a `$`.
    pub(super) fn argument(&mut self, line: &SourceLine, digits: Span) -> EvalResult<&Value> {
        self.has_read_arguments = true;
        let index = line.at(digits).parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        index.and_then(|index| self.arguments.get(index)).ok_or_else(|| {
            let written = digits.with_byte_before();
            let given = match self.arguments.len() {
                0 => "no words were".to_owned(),
                1 => "only 1 word was".to_owned(),
                count => format!("only {count} words were"),
            };
            let message = format!("there is no {}: {given} given", Shown::new(line.at(written)));
            EvalError::new(written, message).advising(
                "`$1` is the first word after the file in `pdx FILE.pdx WORD...` or `source FILE \
                 WORD...`; within quotes, `$` is plain",
            )
        })
    }

    /// Refuses a bare word that is more likely meant as a command or a variable than as text.
    pub(super) fn check_bare_word(&self, line: &SourceLine, span: Span) -> EvalResult<()> {
        let word = line.at(span);
        let (kind, value) = match self.get(word) {
            Some(_) => ("variable", format!("${word}")),
            None if commands::is_keyword(word) => ("command", format!("$({word})")),
            None => return Ok(()),
        };
        let message =
            format!("{} is the name of a {kind}, and here it would be text", Shown::new(word));
        Err(EvalError::new(span, message)
            .advising(format!("write `{value}` for its value, or `\"{word}\"` for the text"))
            .advising("`$NAME` reads a variable, and `$(COMMAND)` runs a command"))
    }
}
