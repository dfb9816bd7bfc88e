//! What the operators do with values.

use std::cmp::Ordering;

use super::error::{EvalError, EvalResult};
use crate::game::catalog::NameKey;
use crate::syntax::tree::{Operator, SourceLine};
use crate::syntax::{MAX_EXACT, Span, Value};
use crate::text::{Shown, quoted};

/// Two numbers with fractions are equal if they are this near, as a share of the larger or of 1.
/// Otherwise the rounding of binary fractions would make `0.1 + 0.2 == 0.3` false.
const NEAR_ENOUGH: f64 = 1e-12;

/// A value, and where it was written.
pub(super) struct Operand<'a> {
    pub(super) value: Value,
    pub(super) line: &'a SourceLine,
    pub(super) span: Span,
}

impl Operand<'_> {
    #[inline]
    pub(super) fn truth(&self) -> EvalResult<bool> {
        let Value::Truth(truth) = self.value else {
            let advice = "compare it with something, as in `> 0` or `!= null`";
            return Err(self.is_not("true or false").advising(advice));
        };
        Ok(truth)
    }

    #[inline]
    pub(super) fn number(&self) -> EvalResult<f64> {
        match self.value.as_number() {
            Some(number) => exact(number, self.span),
            None => Err(self.is_not("a number")),
        }
    }

    pub(super) fn whole_number(&self) -> EvalResult<i64> {
        match self.number()? {
            number if number.fract() == 0.0 => Ok(number as i64),
            _ => Err(self.is_not("a whole number")),
        }
    }

    #[cold]
    pub(super) fn is_not(&self, wanted: &str) -> EvalError {
        let message = match self.explained() {
            Some(explained) => format!("{explained}, which is not {wanted}"),
            None => format!("{} is not {wanted}", self.written()),
        };
        EvalError::new(self.span, message)
    }

    fn written(&self) -> Shown {
        Shown::new(self.line.at(self.span))
    }

    /// "`$n` is 3", unless the value is written out already.
    pub(super) fn explained(&self) -> Option<String> {
        let (written, value) = (self.line.at(self.span), describe(&self.value));
        (written != value && self.value.as_text() != Some(written))
            .then(|| format!("{} is {value}", self.written()))
    }

    /// Applies an operator. For `and` and `or`, this operand must have left the result open.
    #[inline]
    pub(super) fn apply(&self, operator: Operator, right: &Self) -> EvalResult<Value> {
        let order = |holds: fn(Ordering) -> bool| Ok(Value::Truth(holds(self.compare(right)?)));
        match operator {
            Operator::Less => order(Ordering::is_lt),
            Operator::LessOrEqual => order(Ordering::is_le),
            Operator::Greater => order(Ordering::is_gt),
            Operator::GreaterOrEqual => order(Ordering::is_ge),
            Operator::Equal | Operator::NotEqual => equal(&self.value, &right.value)
                .map(|is_equal| Value::Truth(is_equal == (operator == Operator::Equal)))
                .ok_or_else(|| self.cannot_compare(right)),
            Operator::And | Operator::Or => right.truth().map(Value::Truth),
            _ => calculate(self.number()?, operator, right.number()?, [self.span, right.span])
                .map(Value::Number),
        }
    }

    fn compare(&self, right: &Self) -> EvalResult<Ordering> {
        match (self.value.as_text(), right.value.as_text()) {
            (Some(left), Some(right)) => Ok(NameKey::new(left).cmp(&NameKey::new(right))),
            _ if self.value.as_number().and(right.value.as_number()).is_some() => {
                Ok(compare_numbers(self.number()?, right.number()?))
            }
            _ => Err(self.cannot_compare(right)),
        }
    }

    #[cold]
    fn cannot_compare(&self, right: &Self) -> EvalError {
        let message = match (self.value.kind(), right.value.kind()) {
            (left, right) if left == right => {
                format!("{left} has no order, so only `==` and `!=` compare it")
            }
            (left, right) => format!("cannot compare {left} with {right}"),
        };
        let sides = [self, right].into_iter().filter_map(Self::explained);
        sides.fold(EvalError::new(self.span.through(right.span), message), EvalError::advising)
    }
}

/// Adds, subtracts, multiplies or divides the numbers that are written at `spans`.
#[inline]
pub(super) fn calculate(
    left: f64,
    operator: Operator,
    right: f64,
    spans: [Span; 2],
) -> EvalResult<f64> {
    let result = match operator {
        Operator::Add => left + right,
        Operator::Subtract => left - right,
        Operator::Multiply => left * right,
        _ if right == 0.0 => return Err(EvalError::new(spans[1], "division by zero")),
        _ => left / right,
    };
    exact(result, spans[0].through(spans[1]))
}

#[inline]
fn exact(number: f64, span: Span) -> EvalResult<f64> {
    if number.abs() <= MAX_EXACT {
        return Ok(number);
    }
    let message = "this number is too large to reckon with: the limit is 9,007,199,254,740,991";
    Err(EvalError::new(span, message))
}

fn compare_numbers(left: f64, right: f64) -> Ordering {
    let is_near = || {
        let are_whole = left.fract() == 0.0 && right.fract() == 0.0;
        !are_whole && (left - right).abs() <= NEAR_ENOUGH * left.abs().max(right.abs()).max(1.0)
    };
    if left == right || is_near() { Ordering::Equal } else { left.total_cmp(&right) }
}

/// `None` if they are of kinds that cannot be compared. Anything can be compared with null.
fn equal(left: &Value, right: &Value) -> Option<bool> {
    let all_equal = |left: &[Value], right: &[Value]| {
        left.len() == right.len() && left.iter().zip(right).all(|(a, b)| equal(a, b) == Some(true))
    };
    Some(match (left, right) {
        (Value::Null, other) | (other, Value::Null) => matches!(other, Value::Null),
        (Value::Truth(left), Value::Truth(right)) => left == right,
        (Value::List(left), Value::List(right)) => all_equal(left, right),
        (Value::Object(_), Value::Object(_)) => match left.own().zip(right.own()) {
            Some((left, right)) => left == right,
            None => left.to_json() == right.to_json(),
        },
        _ => match left.as_number().zip(right.as_number()) {
            Some((one, _)) if one.abs() > MAX_EXACT => left.to_string() == right.to_string(),
            Some((left, right)) => compare_numbers(left, right).is_eq(),
            None => {
                let key = |it: &Value| it.as_text().or_else(|| it.name()).map(NameKey::new);
                key(left)? == key(right)?
            }
        },
    })
}

/// A value within a message: text in quotes, and a number with all its decimals.
pub(super) fn describe(value: &Value) -> String {
    const MOST_CHARACTERS: usize = 60;
    let whole = match (value, value.as_text()) {
        (Value::Number(number), _) => (number + 0.0).to_string(),
        (Value::List(items), _) if items.is_empty() => "an empty list".to_owned(),
        (Value::List(items), _) => {
            let first: Vec<String> = items.iter().take(MOST_CHARACTERS).map(describe).collect();
            format!("a list of {}: {}", items.len(), first.join(", "))
        }
        (_, Some(text)) => quoted(text),
        _ => value.to_string(),
    };
    let ellipsis = whole.chars().nth(MOST_CHARACTERS).map(|_| '…');
    whole.chars().take(MOST_CHARACTERS).chain(ellipsis).collect()
}
