//! `count [FILTER] by FIELD`.

use std::cmp::Ordering;

use serde_json::{Value, json};

use super::selection::Matching;
use crate::answer::{Answer, Canvas, Cell, Column, Rows, Style, bar};
use crate::collection::attribute::{self, Chosen, Detail};
use crate::commands::context::{Context, RunResult, check_interrupt};
use crate::commands::{Command, Needs};
use crate::game::pokemon::{Folded, Pokemon};
use crate::store::FastMap;
use crate::syntax::arguments::filter::column;
use crate::syntax::combinators::fail;
use crate::syntax::{NameKind, Names, ParseResult, SyntaxError, Word, Words};
use crate::text::number;

/// The length of the longest bar, where the terminal is wide enough.
const BAR_WIDTH: usize = 30;

#[derive(Clone)]
pub(super) struct CountBy {
    matching: Matching,
    field: Chosen,
}

/// `None` if the words do not end in `by FIELD`, or if that is part of a name, as in `Stand By Me`.
#[inline]
pub(super) fn parse(input: Words<'_>, names: &mut Names<'_>) -> ParseResult<Option<CountBy>> {
    let mut last_two = (input.len().saturating_sub(2)..input.len()).map(|at| input.split_at(at));
    let Some((filter, ending)) =
        last_two.find(|(_, ending)| ending.get(0).is_some_and(|word| word.is("by")))
    else {
        return Ok(None);
    };
    let field = ending.get(1);
    // `count tag by` asks for the tag `by`.
    let is_detail_value = field.is_none()
        && filter.split_last().is_some_and(|(_, last)| {
            attribute::detail_named(last.raw()).is_some_and(Detail::takes_value)
        });
    let is_typed = !input.iter().any(Word::has_text_value);
    let is_like_a_title = !filter.is_empty()
        && ending.as_typed().starts_with("By")
        && field.is_none_or(|field| Chosen::named(&field.text()).is_none());
    if is_detail_value
        || is_typed && (is_like_a_title || names.knows(NameKind::Pokemon, &input.text())?)
    {
        return Ok(None);
    }
    let Some(field) = field else {
        return fail(input.end().span(), SyntaxError::Missing("a field, as in `count by type`"));
    };
    let field = column(&field.text(), field.span())?;
    Ok(Some(CountBy { matching: Matching::as_filter(filter, names)?, field }))
}

impl Command for CountBy {
    type Answer = Histogram;
    const NEEDS: Needs = Needs::ReadAll;

    fn run(self, context: &mut Context) -> RunResult<Histogram> {
        let Self { mut matching, field } = self;
        let entries = matching.entries(context)?;
        if let Some(name) = matching.name().filter(|_| entries.is_empty())
            && context.state.count(&name.key)? == 0
        {
            name.explain_none("count", context);
        }
        let (mut groups, mut places) = (Vec::new(), FastMap::new());
        for entry in &entries {
            check_interrupt()?;
            let mut values = values_of(field, &entry.pokemon);
            values.dedup_by_key(|value| key_of(field, value));
            for value in values {
                let key = key_of(field, &value);
                let place = *places.get_or_insert_with(key.clone(), || {
                    groups.push(ValueCount { value, key, count: 0 });
                    groups.len() - 1
                });
                groups[place].count += 1;
            }
        }
        groups.sort_by(ValueCount::order);
        Ok(Histogram { field, groups, counted: entries.len() })
    }
}

/// Each value under which `pokemon` counts. That is null alone if the field is empty or unknown.
fn values_of(field: Chosen, pokemon: &Pokemon) -> Vec<Value> {
    let values: Vec<Value> = match (field, field.cell(pokemon)) {
        (Chosen::Field(field), _) => field.value.map(|value| value(pokemon)).into_iter().collect(),
        (_, Cell::Types(types)) => types.iter().map(|kind| kind.name().into()).collect(),
        _ if field.name() == "Charged" => pokemon.charged_moves().map(Value::from).collect(),
        (_, Cell::Text(_, text)) if text.is_empty() => Vec::new(),
        (_, Cell::Text(_, text)) => {
            // A column of numbers also holds text, such as `15/14/13` or a range of levels.
            let number = text.parse().ok().filter(|_| field.column().is_number());
            vec![number.map_or_else(|| text.as_str().into(), number::to_json)]
        }
    };
    if values.is_empty() { vec![Value::Null] } else { values }
}

/// What is equal for the values of one group. Names and texts fold, and figures do not.
fn key_of(field: Chosen, value: &Value) -> String {
    let text = value.as_str().filter(|_| !field.column().is_number());
    match text.map(Folded::new).filter(|folded| !folded.as_str().is_empty()) {
        Some(folded) => Value::from(folded.as_str()).to_string(),
        None => value.to_string(),
    }
}

struct ValueCount {
    /// As the first Pokémon of the group spells it.
    value: Value,
    key: String,
    count: usize,
}

impl ValueCount {
    /// Numbers from the lowest, then other values from the most frequent, and null last.
    fn order(&self, other: &Self) -> Ordering {
        let number = |group: &Self| group.value.as_f64().unwrap_or(f64::INFINITY);
        (self.value.is_null().cmp(&other.value.is_null()))
            .then(number(self).total_cmp(&number(other)))
            .then(other.count.cmp(&self.count))
            .then_with(|| self.key.cmp(&other.key))
    }
}

pub(super) struct Histogram {
    field: Chosen,
    groups: Vec<ValueCount>,
    /// How many Pokémon there are, which is less than the groups' sum if any is in two.
    counted: usize,
}

impl Answer for Histogram {
    fn text(&self, canvas: &mut Canvas<'_>) {
        let counts = || self.groups.iter().map(|group| group.count);
        let tallest = counts().max().unwrap_or(1) as f64;
        let (width, wants_csv) = (BAR_WIDTH.min(canvas.width() / 3), canvas.wants_csv());
        let row = |group: &ValueCount| {
            let value = match &group.value {
                Value::Null => Cell::styled(Style::Aside, if wants_csv { "" } else { "(none)" }),
                Value::String(text) => Cell::plain(text),
                other => Cell::plain(other),
            };
            let bar = bar(group.count as f64 / tallest, width);
            vec![value, Cell::plain(group.count), Cell::styled(Style::Good, bar)]
        };
        let columns = [self.field.column(), Column::number("Count"), Column::drawing("")];
        if wants_csv || !self.groups.is_empty() {
            canvas.table(&columns, self.groups.iter().map(row));
        }
        let twice = counts().sum::<usize>() - self.counted;
        canvas.number(self.counted).text(" Pokémon");
        if twice > 0 {
            canvas.text(", ").number(twice).text(" of them in two groups");
        }
        canvas.text(".").end_line();
    }

    fn json(&self) -> Value {
        json!({ "count": self.counted })
    }

    fn rows(&self) -> Option<Rows<'_>> {
        let row = |group: &ValueCount| json!({ "value": group.value, "count": group.count });
        Some(Rows::new("groups", self.groups.iter().map(row)))
    }

    fn main_field(&self) -> Option<&'static str> {
        Some("groups")
    }
}
