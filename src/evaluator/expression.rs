//! Working out the values in one line: its expressions, and the words of its commands.

use super::Evaluator;
use super::error::{EvalError, EvalResult};
use super::operators::{Operand, calculate};
use super::savepoint::Savepoint;
use crate::commands;
use crate::syntax::tree::{
    CommandWords, Expression, ExpressionKind, Operator, Reference, Root, SourceLine, Template,
};
use crate::syntax::{
    FilledLine, FilledWord, MAX_EXACT, Span, SyntaxError, TokenKind, Unknown, Value, Words,
};
use crate::text::Shown;

/// The run of one simple statement, or of one test of a block.
pub(super) struct LineRun<'a> {
    pub(super) evaluator: &'a mut Evaluator,
    pub(super) line: &'a SourceLine,
    /// Made at the first `$(...)`, whose changes must go back if the rest of the line fails.
    savepoint: Option<Box<Savepoint>>,
}

/// Which values may stand in a word.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Allowed {
    Any,
    /// A number, text, a truth, or an object that has a name.
    OneWord,
}

impl Evaluator {
    /// Does `work` with the values of `line`. If it fails, its commands' changes are taken back.
    #[inline]
    pub(super) fn on_line<T>(
        &mut self,
        line: &SourceLine,
        work: impl FnOnce(&mut LineRun<'_>) -> EvalResult<T>,
    ) -> EvalResult<T> {
        let mut run = LineRun { evaluator: self, line, savepoint: None };
        let result = work(&mut run);
        if let Some(savepoint) = run.savepoint {
            self.settle(*savepoint, result.as_ref().err().map(|failed| &failed.0.error))?;
        }
        result
    }
}

impl<'a> LineRun<'a> {
    #[inline]
    pub(super) fn operand(&mut self, expression: &Expression) -> EvalResult<Operand<'a>> {
        Ok(Operand { value: self.value(expression)?, line: self.line, span: expression.span })
    }

    pub(super) fn value(&mut self, expression: &Expression) -> EvalResult<Value> {
        match &expression.kind {
            ExpressionKind::Constant(value) => Ok(value.clone()),
            ExpressionKind::Word(word) => {
                if word.values.is_empty() {
                    self.evaluator.variables.check_bare_word(self.line, word.span)?;
                }
                self.word(word)
            }
            ExpressionKind::Not(test) => Ok(Value::Truth(!self.operand(test)?.truth()?)),
            ExpressionKind::Chain(first, others) if !is_arithmetic(others) => {
                let mut left = self.operand(first)?;
                for &(operator, ref next) in others {
                    let is_logical = matches!(operator, Operator::And | Operator::Or);
                    if is_logical && left.truth()? == (operator == Operator::Or) {
                        break;
                    }
                    left.value = left.apply(operator, &self.operand(next)?)?;
                    left.span = left.span.through(next.span);
                }
                Ok(left.value)
            }
            ExpressionKind::Negative(_) | ExpressionKind::Chain(..) => {
                self.number(expression).map(Value::Number)
            }
        }
    }

    /// The value of an expression that must be a number.
    fn number(&mut self, expression: &Expression) -> EvalResult<f64> {
        match &expression.kind {
            ExpressionKind::Negative(number) => Ok(-self.number(number)?),
            ExpressionKind::Chain(first, others) if is_arithmetic(others) => {
                let mut left = self.factor(first)?;
                for &(operator, ref next) in others {
                    left = calculate(left, operator, self.factor(next)?, [first.span, next.span])?;
                }
                Ok(left)
            }
            ExpressionKind::Chain(bracketed, others) if others.is_empty() => self.factor(bracketed),
            _ => self.operand(expression)?.number(),
        }
    }

    /// As [`number`](Self::number). A constant or a variable is read where it lies, which nearly
    /// halves the time of a loop of arithmetic.
    #[inline(always)]
    fn factor(&mut self, expression: &Expression) -> EvalResult<f64> {
        let at_hand = match &expression.kind {
            ExpressionKind::Constant(value) => Some(value),
            ExpressionKind::Word(word) => {
                word.variable().and_then(|name| self.evaluator.variables.get(self.line.at(name)))
            }
            _ => None,
        };
        match at_hand {
            Some(&Value::Number(number)) if number.abs() <= MAX_EXACT => Ok(number),
            _ => self.number(expression),
        }
    }

    /// Fails unless `test` holds, and then shows the value of each side.
    pub(super) fn assert(&mut self, test: &Expression) -> EvalResult<()> {
        let mut sides = Vec::new();
        if self.holds(test, &mut sides)? {
            return Ok(());
        }
        let message = format!("assertion failed: {}", self.line.at(test.span));
        let sides = sides.iter().filter_map(Operand::explained);
        Err(sides.fold(EvalError::new(test.span, message), EvalError::advising))
    }

    /// Whether `test` holds. It notes the `sides` of the comparisons that decide that.
    fn holds(&mut self, test: &Expression, sides: &mut Vec<Operand<'a>>) -> EvalResult<bool> {
        match &test.kind {
            ExpressionKind::Not(inner) => return Ok(!self.holds(inner, sides)?),
            ExpressionKind::Chain(first, others) => match others[..] {
                [] => return self.holds(first, sides),
                [(operator @ (Operator::And | Operator::Or), _), ..] => {
                    let (start, decisive) = (sides.len(), operator == Operator::Or);
                    for part in [&**first].into_iter().chain(others.iter().map(|(_, it)| it)) {
                        let own_start = sides.len();
                        if self.holds(part, sides)? == decisive {
                            sides.drain(start..own_start);
                            return Ok(decisive);
                        }
                    }
                    return Ok(!decisive);
                }
                [(operator, ref second)] if !is_arithmetic(others) => {
                    let (left, right) = (self.operand(first)?, self.operand(second)?);
                    let value = left.apply(operator, &right)?;
                    sides.extend([left, right]);
                    return Operand { value, line: self.line, span: test.span }.truth();
                }
                _ => {}
            },
            _ => {}
        }
        sides.push_mut(self.operand(test)?).truth()
    }

    /// The value that a word stands for.
    #[inline]
    pub(super) fn word(&mut self, word: &Template) -> EvalResult<Value> {
        match &word.values[..] {
            [only] if only.span == word.span && only.fields.is_empty() => self.root(only),
            [] if word.kind == TokenKind::Quoted => {
                Ok(Value::text(&Words::new(&self.line.text, &[word.token()]).text()))
            }
            [only] if only.span == word.span => self.fill_after(word, only),
            _ => Ok(self.fill(word, Allowed::Any)?.to_value()),
        }
    }

    /// As [`word`](Self::word), for one value with fields. A list or an object is not written out
    /// on the way, so it may be of any size.
    fn fill_after(&mut self, word: &Template, only: &Reference) -> EvalResult<Value> {
        let Operand { value, span, .. } = self.reference(only)?;
        if span == word.span {
            return Ok(value);
        }
        let mut filled = FilledWord::default();
        filled.push_value(value);
        filled.push_written(&self.line.text[span.range().end..word.span.range().end]);
        filled.check_length(word.span)?;
        Ok(filled.to_value())
    }

    fn fill(&mut self, word: &Template, allowed: Allowed) -> EvalResult<FilledWord> {
        let (mut filled, mut done) = (FilledWord::default(), word.span.range().start);
        let mut references = word.values.iter().peekable();
        while let Some(reference) = references.next() {
            filled.push_written(&self.line.text[done..reference.span.range().start]);
            let mut operand = self.reference(reference)?;
            while let Some(field) = references.next_if(|next| names_field_of(&operand, next)) {
                let key = self.root(field)?.to_string();
                operand = with_fields(read_field(&operand, &key, field.span)?, field)?;
            }
            if allowed == Allowed::OneWord {
                check_is_one_word(&operand)?;
            }
            done = operand.span.range().end;
            filled.check_length(word.span)?;
            filled.push_value(operand.value);
        }
        filled.push_written(&self.line.text[done..word.span.range().end]);
        filled.check_length(word.span)?;
        Ok(filled)
    }

    fn reference(&mut self, reference: &Reference) -> EvalResult<Operand<'a>> {
        let value = self.root(reference)?;
        with_fields(Operand { value, line: self.line, span: reference.span }, reference)
    }

    #[inline]
    fn root(&mut self, reference: &Reference) -> EvalResult<Value> {
        match &reference.root {
            Root::Variable(name) => self.evaluator.variables.read(self.line, *name).cloned(),
            Root::Argument(digits) => {
                self.evaluator.variables.argument(self.line, *digits).cloned()
            }
            Root::Command(words) => self.substitute(words),
        }
    }

    /// The value of `$(words)`.
    pub(super) fn substitute(&mut self, words: &CommandWords) -> EvalResult<Value> {
        if self.savepoint.is_none() {
            self.savepoint = Some(self.evaluator.savepoint(self.line)?);
        }
        self.with_words(words, Evaluator::value_of_command)
    }

    /// Fills the values into `words`, and has `run` do the command. It is also given the command as
    /// a recording can hold it, if there is such a line.
    pub(super) fn with_words<T>(
        &mut self,
        words: &CommandWords,
        run: impl FnOnce(&mut Evaluator, Words<'_>, Option<&str>) -> EvalResult<T>,
    ) -> EvalResult<T> {
        let templates = match words {
            CommandWords::WithValues(templates) => templates,
            CommandWords::Plain(tokens) => {
                let words = Words::new(&self.line.text, tokens);
                return run(self.evaluator, words, Some(words.as_typed()));
            }
        };
        let command = templates.first().and_then(|first| commands::named(self.line.at(first.span)));
        let takes_any = command.is_some_and(|spec| spec.takes_any_value);
        let mut filled = FilledLine::default();
        for word in templates {
            if word.values.is_empty() {
                filled.push_plain(&self.line.text, word.token())?;
            } else {
                let allowed = if takes_any { Allowed::Any } else { Allowed::OneWord };
                filled.push_filled(self.fill(word, allowed)?, word.span)?;
            }
        }
        let as_line = self.evaluator.recorder.as_ref().and_then(|_| filled.as_plain_line());
        run(self.evaluator, filled.words(), as_line.as_deref()).map_err(|mut error| {
            error.0.span = error.0.span.map(|span| filled.origin_of(span));
            error
        })
    }
}

/// Reads the fields of `reference` from `root`, whose span ends where that of `reference` does. A
/// dot after text or a number is plain, so the result's span ends before any such.
fn with_fields<'a>(mut root: Operand<'a>, reference: &Reference) -> EvalResult<Operand<'a>> {
    for &field in &reference.fields {
        root.span = Span::new(root.span.range().start..field.range().start - 1);
        if matches!(root.value, Value::Number(_) | Value::Spelled(_)) {
            break;
        }
        root = read_field(&root, root.line.at(field), field)?;
    }
    Ok(root)
}

/// The field `key` of `owner`, which the line asks for at `span`.
fn read_field<'a>(owner: &Operand<'a>, key: &str, span: Span) -> EvalResult<Operand<'a>> {
    let value = owner.value.field(key).ok_or_else(|| no_such_field(owner, key, span))?;
    Ok(Operand { value, line: owner.line, span: owner.span.through(span) })
}

/// Whether `next` gives the field to read of `owner`, as `$n` does in `$list.$n`.
fn names_field_of(owner: &Operand<'_>, next: &Reference) -> bool {
    let between = &owner.line.text[owner.span.range().end..next.span.range().start];
    between == "." && !matches!(owner.value, Value::Number(_) | Value::Spelled(_))
}

/// Whether the operators of a chain, which are all of one precedence, take and give numbers.
fn is_arithmetic(chain: &[(Operator, Expression)]) -> bool {
    use Operator::{Add, Divide, Multiply, Subtract};
    matches!(chain, [(Add | Subtract | Multiply | Divide, _), ..])
}

/// Refuses a value that a command would misread: an empty list as no condition at all, or null as
/// the name of a file or a Pokémon.
fn check_is_one_word(operand: &Operand<'_>) -> EvalResult<()> {
    let advice = match &operand.value {
        Value::Null => "`if VALUE != null: ...` runs a command only if there is a value",
        Value::List(_) => "`for NAME in LIST` goes through its items, and `.0` is the first",
        Value::Object(_) if operand.value.name().is_none() => "`.FIELD` reads one of its fields",
        _ => return Ok(()),
    };
    let (written, kind) = (Shown::new(operand.line.at(operand.span)), operand.value.kind());
    let message = format!("{written} is {kind}, which cannot be a word of this command");
    Err(EvalError::new(operand.span, message).advising(advice))
}

#[cold]
fn no_such_field(owner: &Operand<'_>, key: &str, field: Span) -> EvalError {
    let (written, shown) = (Shown::new(owner.line.at(owner.span)), Shown::new(key));
    match &owner.value {
        Value::Object(_) => {
            let keys = owner.value.keys();
            let all = format!("the fields of {written} are {}", keys.join(", "));
            field.blame::<SyntaxError>(Unknown::among("field", key, keys).otherwise(all)).into()
        }
        Value::List(items) => {
            let message = format!("{written} is a list of {}, and has no {shown}", items.len());
            EvalError::new(field, message)
                .advising("`.count` is a list's length, and `.0` its first item")
        }
        other => EvalError::new(field, format!("{written} is {other}, and has no field {shown}")),
    }
}
