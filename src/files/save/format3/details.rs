//! The column `details`: each detail's word, and its value if it has one, with spaces between.
//! A value that holds a space or a quote is a JSON string.

use serde_json::{Deserializer, Value};

use crate::collection::attribute::{self, Syntax};
use crate::game::pokemon::{Details, Text};

pub(super) fn write(details: &Details) -> String {
    if details.is_none() {
        return String::new();
    }
    let mut words: Vec<String> = Vec::new();
    for detail in attribute::details() {
        match detail.syntax {
            Syntax::Flag { get, .. } => words.extend(get(details).then(|| detail.word.to_owned())),
            Syntax::Choice { get, .. } => words.extend(get(details).map(str::to_owned)),
            Syntax::Value { write, .. } => {
                words.extend(write(details).map(|value| with_value(detail.word, &value)));
            }
            Syntax::Text { slots, .. } => {
                let texts = slots.iter().filter_map(|&slot| details.texts.get(slot));
                words.extend(texts.map(|text| with_value(detail.word, text)));
            }
        }
    }
    words.join(" ")
}

fn with_value(word: &str, value: &str) -> String {
    if value.contains(|c: char| c.is_whitespace() || c == '"') {
        format!("{word} {}", Value::from(value))
    } else {
        format!("{word} {value}")
    }
}

pub(super) fn read(mut text: &str) -> Option<Details> {
    let mut details = Details::NONE;
    while !text.trim_start().is_empty() {
        let word = next_word(&mut text)?;
        match attribute::detail_named(&word)?.syntax {
            Syntax::Choice { set, .. } => set(&word, &mut details),
            Syntax::Text { slots, .. } => {
                let &free = slots.iter().find(|&&slot| details.texts.get(slot).is_none())?;
                details.texts.set(free, Text::checked(&next_word(&mut text)?)?);
            }
            Syntax::Flag { set, .. } => set(&mut details),
            Syntax::Value { read, .. } => read(&next_word(&mut text)?, &mut details)?,
        }
    }
    Some(details)
}

fn next_word<'a>(text: &mut &'a str) -> Option<std::borrow::Cow<'a, str>> {
    let start = text.trim_start();
    let (word, length) = if start.starts_with('"') {
        let mut strings = Deserializer::from_str(start).into_iter::<String>();
        (strings.next()?.ok()?.into(), strings.byte_offset())
    } else {
        let word = start.split_whitespace().next()?;
        (word.into(), word.len())
    };
    *text = &start[length..];
    Some(word)
}
