//! The column `details`: each detail's word, and its value if it has one, with spaces between.
//! A value that holds a space or a quote is a JSON string.

use serde_json::{Deserializer, Value};

use crate::attribute::{self, Syntax};
use crate::pokemon::Details;

pub(in crate::save) fn write(details: &Details) -> String {
    let mut words: Vec<String> = Vec::new();
    for detail in attribute::details().iter().filter(|_| !details.is_none()) {
        match detail.syntax {
            Syntax::Flag { get, .. } => words.extend(get(details).then(|| detail.word.to_owned())),
            Syntax::Value { write, .. } => {
                let Some(value) = write(details) else { continue };
                let is_bare = !value.contains(|c: char| c.is_whitespace() || c == '"');
                let value = if is_bare { value } else { Value::from(value).to_string() };
                words.extend([detail.word.to_owned(), value]);
            }
        }
    }
    words.join(" ")
}

pub(super) fn read(mut text: &str) -> Option<Details> {
    let mut details = Details::NONE;
    while !text.trim_start().is_empty() {
        let word = next_word(&mut text)?;
        let mut known = attribute::details().iter();
        match known.find(|detail| detail.word.eq_ignore_ascii_case(&word))?.syntax {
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
