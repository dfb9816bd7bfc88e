//! Which names fit what has been typed.

use rustyline::completion::Pair;

use crate::game::pokemon::Folded;
use crate::syntax::arguments::print;

pub(super) fn starting_with<S: AsRef<str>>(
    typed: &str,
    names: impl IntoIterator<Item = S>,
) -> Vec<Pair> {
    let is_quoted = typed.starts_with('"');
    let start = Folded::new(typed.trim_matches('"'));
    let pair = |name: &str| {
        let needs_quotes = is_quoted || name.split(' ').any(|word| print::word(word) != word);
        Pair {
            display: name.to_owned(),
            replacement: if needs_quotes { print::quoted(name) } else { name.to_owned() } + " ",
        }
    };
    names
        .into_iter()
        .filter(|name| Folded::new(name.as_ref()).as_bytes().starts_with(start.as_bytes()))
        .map(|name| pair(name.as_ref()))
        .collect()
}
