//! Writing Pokémon and the rest of the state as words that read back the same.

use std::borrow::Cow;

use compact_str::ToCompactString;

use super::name_and_types::{
    MiddleWord, are_surely_types, capitals_end_name, middle_word_by_names,
};
use crate::game::catalog::{AnySpecies, Definition, DefinitionKind, Definitions, Numbers};
use crate::game::pokemon::{Pokemon, Type};
use crate::game::rules::catch::{Encounter, Rules};
use crate::syntax::RECORD_NUMBERS;
use crate::text::is_space;
pub(crate) use crate::text::quoted;

/// `text` as one word, in quotes if it needs them.
pub(crate) fn word(text: &str) -> Cow<'_, str> {
    if text.is_empty() || text == "#" || text.contains(needs_quotes) {
        quoted(text).into()
    } else {
        text.into()
    }
}

fn needs_quotes(letter: char) -> bool {
    letter == '"' || letter == '$' || letter == ';' || is_space(letter)
}

/// Whether `word` may stand unquoted before a record's numbers.
fn is_safe_in_record(word: &str) -> bool {
    !word.contains(needs_quotes)
        && !word.starts_with('#')
        && !word.bytes().all(|byte| byte.is_ascii_digit())
}

/// A name may hold numbers, unless they are enough to be taken for the record's seven.
fn is_safe_name(name: &str) -> bool {
    let mut numbers = 0;
    let is_safe = |word: &[u8]| {
        let is_number = word.iter().all(u8::is_ascii_digit);
        numbers += usize::from(is_number);
        !word.is_empty() && !word.starts_with(b"#") && numbers < RECORD_NUMBERS
    };
    !name.contains(|letter| letter != ' ' && needs_quotes(letter))
        && name.as_bytes().split(|&byte| byte == b' ').all(is_safe)
}

fn type_word(kind: &Type) -> Cow<'static, str> {
    kind.element()
        .map_or_else(|| made_up_type_word(kind).into(), |element| element.in_capitals().into())
}

fn made_up_type_word(kind: &Type) -> String {
    // Capitals can be longer than a name may be, or lose a distinction.
    let reads_back =
        |capitals: &String| capitals.parse::<Type>().is_ok_and(|read| read.name() == kind.name());
    let text = Some(kind.name().to_uppercase())
        .filter(reads_back)
        .unwrap_or_else(|| kind.name().to_owned());
    if is_safe_in_record(&text) { text } else { quoted(&text) }
}

/// What a piece of a record is, for whoever colours it.
pub(crate) enum Part<'a> {
    Name,
    Type(&'a Type),
    Plain,
}

/// A Pokémon, ready to be written as a record.
#[derive(Debug)]
pub(crate) struct Record {
    pub(crate) pokemon: Pokemon,
    quote_name: bool,
}

impl Record {
    /// A record that reads back while these definitions hold.
    #[inline]
    pub(crate) fn under(definitions: &Definitions, pokemon: Pokemon) -> Self {
        Self {
            quote_name: !reads_back(&pokemon, |word| definitions.type_named(word).is_some()),
            pokemon,
        }
    }

    /// A record that reads back whichever types are defined.
    pub(crate) fn portable(pokemon: Pokemon) -> Self {
        let safe = reads_back(&pokemon, |_| true) && reads_back(&pokemon, |_| false);
        Self { quote_name: !safe, pokemon }
    }

    /// The same record for the start of a line, where a name that begins with a command's word
    /// needs quotes.
    #[inline]
    pub(crate) fn starting_line(mut self, is_command: impl Fn(&str) -> bool) -> Self {
        let name = self.pokemon.name();
        self.quote_name |= is_command(name.split_once(' ').map_or(name, |(first, _)| first));
        self
    }

    pub(crate) fn write(&self, mut put: impl FnMut(Part<'_>, &str)) {
        let Pokemon { name, types, total, stats, details } = &self.pokemon;
        if self.quote_name {
            put(Part::Name, &quoted(name.as_str()))
        } else {
            put(Part::Name, name.as_str())
        }
        for kind in types.iter() {
            put(Part::Plain, " ");
            put(Part::Type(kind), &type_word(kind));
        }

        for number in std::iter::once(*total).chain(stats.to_array().map(u32::from)) {
            put(Part::Plain, " ");
            put(Part::Plain, itoa::Buffer::new().format(number));
        }
        if !details.is_none() {
            put(Part::Plain, &details.to_compact_string());
        }
    }
}

impl std::fmt::Display for Record {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut result = Ok(());
        self.write(|_, text| result = result.and_then(|()| f.write_str(text)));
        result
    }
}

/// Whether the record of `pokemon`, with its name unquoted, would be read as the same Pokémon.
fn reads_back(pokemon: &Pokemon, is_defined_type: impl Fn(&str) -> bool) -> bool {
    let name = pokemon.name();
    if !is_safe_name(name) {
        return false;
    }
    let first = || type_word(pokemon.types.first());
    // A name has quotes wherever its last word could pass for a type, whatever the capitals say.
    let is_type_too =
        |name: &str, middle: &str, last: &str| match middle_word_by_names(name, middle, last) {
            MiddleWord::TypeIfDefined => is_defined_type(middle),
            settled => settled == MiddleWord::Type,
        };
    match (pokemon.types.second(), name.rsplit_once(' ')) {
        (None, None) => true,
        (None, Some((short_name, middle))) => {
            !first().starts_with('"') && !is_type_too(short_name, middle, &first())
        }
        (Some(_), _) if pokemon.types.elements().is_some_and(|(a, b)| are_surely_types(a, b)) => {
            true
        }
        (Some(second), _) => {
            let (first, second) = (first(), type_word(second));
            !first.starts_with('"')
                && !second.starts_with('"')
                && !capitals_end_name(name, &first, &second)
                && is_type_too(name, &first, &second)
        }
    }
}

/// The `define` command that makes `definition`.
pub(crate) fn define(definition: &Definition) -> String {
    let plain = |text: &str| if is_safe_in_record(text) { text.to_owned() } else { quoted(text) };
    // With a second type, only quotes settle where the name ends.
    let settle = definition.kind == DefinitionKind::Species
        && (definition.types.len() > 1 || definition.name.as_str().contains(' '));
    let name =
        if settle { quoted(definition.name.as_str()) } else { plain(definition.name.as_str()) };
    let mut words: Vec<String> = definition.types.iter().map(|kind| plain(kind.name())).collect();
    match definition.numbers {
        Some(Numbers::Stats(total, stats)) => {
            words.push(total.to_string());
            words.extend(stats.to_array().map(|stat| stat.to_string()));
        }
        Some(Numbers::Rates(rates)) => {
            words.push(rates.catch().to_string());
            words.extend(rates.flee().map(|flee| format!("flee {flee}")));
        }
        None => {}
    }
    format!("define {} {name} {}", definition.kind.keyword(), words.join(" "))
}

/// The `spawn` command that opens `encounter`.
pub(crate) fn spawn(encounter: &Encounter) -> String {
    let rules = if encounter.rules == Rules::Classic { "classic " } else { "" };
    let name = match &encounter.species {
        AnySpecies::Catalog(species) => species.name().into(),
        AnySpecies::MadeUp(name) => quoted(name.as_str()),
    };
    let marks: String = encounter.mark_names().map(|mark| format!(" {mark}")).collect();
    format!("spawn {rules}{name} level {}{marks}", encounter.level)
}
