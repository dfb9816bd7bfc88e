//! The values of the language: what JSON has, and what the program remembers about some of them.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use serde_json::Value as Json;

use crate::collection::attribute;
use crate::game::pokemon::Pokemon;
use crate::text::number::{all_of, decimal};

/// Above this, a number can no longer hold every whole value.
pub(crate) const MAX_EXACT: f64 = 9_007_199_254_740_991.0;

/// Cloning one never copies its contents. The wide tag lets it move as two whole words.
#[derive(Clone, Debug)]
#[repr(u64)]
pub(crate) enum Value {
    Null,
    Truth(bool),
    Number(f64),
    /// Text, or a number that remembers how or where it was written.
    Spelled(Arc<Spelling>),
    List(Arc<Vec<Value>>),
    Object(Arc<Object>),
}

#[derive(Debug)]
pub(crate) struct Spelling {
    text: Box<str>,
    /// Set if the text is a number. Keeping both lets `week$1.csv` have the `0` of `07`.
    number: Option<f64>,
    /// Where a relative path in the text starts, if not in the running script's folder.
    folder: Option<Arc<Path>>,
}

#[derive(Debug)]
pub(crate) struct Object {
    /// One of the user's Pokémon, whose fields the object has too. They are made on demand, since
    /// they take over ten times the memory.
    own: Option<Pokemon>,
    fields: Vec<(String, Value)>,
}

impl Value {
    pub(crate) fn text(text: &str) -> Self {
        Self::spelled(text, None, None)
    }

    /// A number if `word` looks like one, and otherwise text.
    pub(crate) fn of_word(word: &str) -> Self {
        let (sign, digits) = word.strip_prefix('-').map_or((1.0, word), |digits| (-1.0, digits));
        Self::spelled(word, all_of(decimal, digits).map(|number| sign * number), None)
    }

    fn spelled(text: &str, number: Option<f64>, folder: Option<Arc<Path>>) -> Self {
        Self::Spelled(Arc::new(Spelling { text: text.into(), number, folder }))
    }

    /// The same value, which as a relative path starts in `folder` unless it has a folder already.
    pub(crate) fn in_folder(self, folder: &Arc<Path>) -> Self {
        match &self {
            Self::Number(_) | Self::Spelled(_) if self.folder().is_none() => {
                Self::spelled(&self.to_string(), self.as_number(), Some(folder.clone()))
            }
            _ => self,
        }
    }

    pub(crate) fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::List(Arc::new(items.into_iter().collect()))
    }

    pub(crate) fn object(own: Option<Pokemon>, fields: Vec<(String, Self)>) -> Self {
        Self::Object(Arc::new(Object { own, fields }))
    }

    #[inline]
    pub(crate) fn as_number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Spelled(spelling) => spelling.number,
            _ => None,
        }
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        match self {
            Self::Spelled(spelling) if spelling.number.is_none() => Some(&spelling.text),
            _ => None,
        }
    }

    pub(crate) fn folder(&self) -> Option<&Arc<Path>> {
        if let Self::Spelled(spelling) = self { spelling.folder.as_ref() } else { None }
    }

    /// The user's own Pokémon that this stands for.
    pub(crate) fn own(&self) -> Option<&Pokemon> {
        if let Self::Object(object) = self { object.own.as_ref() } else { None }
    }

    /// The name of a Pokémon, or of any other object that has one.
    pub(crate) fn name(&self) -> Option<&str> {
        let Self::Object(object) = self else { return None };
        let field = || object.fields.iter().find(|(key, _)| key == "name")?.1.as_text();
        object.own.as_ref().map(Pokemon::name).or_else(field)
    }

    /// An object's field, or a list's `count` or item.
    pub(crate) fn field(&self, key: &str) -> Option<Self> {
        match self {
            Self::List(items) if key == "count" => Some(Self::Number(items.len() as f64)),
            Self::List(items) => items.get(key.parse::<usize>().ok()?).cloned(),
            Self::Object(object) => match object.fields.iter().find(|(known, _)| known == key) {
                Some((_, value)) => Some(value.clone()),
                None => attribute::to_json(object.own.as_ref()?).get(key).map(Self::from),
            },
            _ => None,
        }
    }

    /// What may follow it after a dot, other than the number of an item.
    pub(crate) fn keys(&self) -> Vec<String> {
        match self {
            Self::List(_) => vec!["count".to_owned()],
            Self::Object(_) => {
                self.to_json().as_object().into_iter().flat_map(|it| it.keys()).cloned().collect()
            }
            _ => Vec::new(),
        }
    }

    /// As in "`$x` is a number".
    pub(crate) fn kind(&self) -> &'static str {
        match self {
            Self::Null => "null",
            Self::Truth(_) => "true or false",
            _ if self.as_number().is_some() => "a number",
            Self::Number(_) | Self::Spelled(_) => "text",
            Self::List(_) => "a list",
            Self::Object(object) if object.own.is_some() => "a Pokémon",
            Self::Object(_) => "an object",
        }
    }

    pub(crate) fn to_json(&self) -> Json {
        match self {
            Self::Null => Json::Null,
            Self::Truth(truth) => (*truth).into(),
            &Self::Number(number) => json_number(number),
            Self::Spelled(spelling) => match (spelling.number, spelling.text.parse::<u64>()) {
                (None, _) => (*spelling.text).into(),
                (Some(_), Ok(whole)) => whole.into(),
                (Some(number), Err(_)) => json_number(number),
            },
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Object(object) => {
                let own =
                    object.own.as_ref().map_or_else(|| serde_json::json!({}), attribute::to_json);
                let fields = object.fields.iter().map(|(key, value)| (key, value.to_json()));
                crate::answer::merged(own, fields.collect())
            }
        }
    }
}

fn json_number(number: f64) -> Json {
    if number.abs() <= MAX_EXACT { crate::text::number::to_json(number) } else { number.into() }
}

impl From<&Json> for Value {
    fn from(json: &Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(truth) => Self::Truth(*truth),
            Json::Number(number) => match number.as_f64() {
                Some(exact) if exact.abs() <= MAX_EXACT || number.is_f64() => Self::Number(exact),
                // Such as a seed or a hash, whose digits must all reach a command.
                _ => Self::of_word(&number.to_string()),
            },
            Json::String(text) => Self::text(text),
            Json::Array(items) => Self::list(items.iter().map(Self::from)),
            Json::Object(fields) => Self::object(
                None,
                fields.iter().map(|(key, it)| (key.clone(), it.into())).collect(),
            ),
        }
    }
}

/// As it stands in a command: a number with at most six decimals, and a Pokémon as its name.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Truth(truth) => write!(f, "{truth}"),
            &Self::Number(number) if number.fract() == 0.0 && number.abs() <= MAX_EXACT => {
                write!(f, "{}", number as i64)
            }
            Self::Number(number) => {
                let digits = format!("{number:.6}");
                let digits = digits.trim_end_matches('0').trim_end_matches('.');
                f.write_str(if digits == "-0" { "0" } else { digits })
            }
            Self::Spelled(spelling) => f.write_str(&spelling.text),
            Self::List(items) => items.iter().enumerate().try_for_each(|(index, item)| {
                write!(f, "{}{item}", if index == 0 { "" } else { ", " })
            }),
            Self::Object(_) => match self.name() {
                Some(name) => f.write_str(name),
                None => write!(f, "{}", self.to_json()),
            },
        }
    }
}
