//! The words that a term may start with, for suggestions, completion and help.

use super::Scope;
use crate::collection::attribute::{self, AttributeTerm, Chosen};
use crate::game::catalog::{Class, GoMove, Move, Species};
use crate::game::pokemon::Folded;
use crate::syntax::combinators::ParseResult;
use crate::syntax::names::{NameKind, Names};
use crate::syntax::words::Word;

/// The keys that take a colon and values.
const LIST_KEYS: [&str; 11] = [
    "type", "weak", "resists", "name", "learns", "ability", "species", "family", "sort", "limit",
    "columns",
];

/// The whole terms, and the keys with values, that only the collection takes.
pub(super) const OWN_FLAGS: [&str; 1] = ["surplus"];
pub(super) const OWN_LISTS: [&str; 5] = ["move", "fast", "charged", "tag", "nickname"];

/// A word that people try for `surplus`. It is always refused: as a name it would quietly pick the
/// wrong Pokémon, or none.
pub(super) const NOT_SURPLUS: &str = "spare";

pub(super) const CLASSES: [(&str, Class); 4] = [
    ("legendary", Class::Legendary),
    ("mythical", Class::Mythical),
    ("ultrabeast", Class::UltraBeast),
    ("paradox", Class::Paradox),
];

/// Help for the terms that are no attribute's.
const HELP: [(&str, &str); 12] = [
    ("type:fire weak:ice resists:fire", "its types, and matchups"),
    ("name:char species:geodude", "part of the name; any form"),
    ("Machamp family:eevee", "as species:; all that share its candy"),
    ("learns:ice_beam ability:levitate", "from the catalog"),
    ("legendary mythical", "also ultrabeast and paradox"),
    ("missing held", "species of which you hold none, or some"),
    ("surplus forms", "what tidy lists; for find, forms too"),
    ("move:counter fast:lick", "GO moves that it has; also charged:"),
    ("tag:pvp nickname:rocky", "its tag; part of its nickname"),
    ("sort:-total,name limit:5", "order and cut; - is highest first"),
    ("columns:name,cp,great", "a table's columns: any field or detail"),
    ("speed>100 speed:101.. gen:1..3", "also <, <=, >=, = and !="),
];

/// How each term is written, and what it means.
pub(crate) fn help_lines() -> impl Iterator<Item = (&'static str, &'static str)> {
    HELP.into_iter().chain(attribute::terms().map(|term| (term.key, term.meaning)))
}

fn attribute_terms(scope: Scope) -> impl Iterator<Item = &'static AttributeTerm> + Clone {
    attribute::terms().filter(move |term| scope == Scope::Collection || !term.is_individual)
}

/// What `sort:` takes.
pub(super) fn sort_keys(scope: Scope) -> impl Iterator<Item = &'static str> {
    let measures = attribute_terms(scope).filter(|term| term.measure().is_some());
    measures.map(|term| term.key).chain(["name"])
}

/// How each term that `scope` allows begins, and whether that is all of it: `type:` and `speed`
/// go on, and `legendary` does not.
pub(crate) fn keys(scope: Scope) -> Vec<(String, bool)> {
    let of_attributes = |is_flag| {
        let terms = attribute_terms(scope).filter(move |term| term.measure().is_none() == is_flag);
        terms.map(|term| term.key)
    };
    let (own_flags, own_lists) = if scope == Scope::Collection {
        (&OWN_FLAGS[..], &OWN_LISTS[..])
    } else {
        Default::default()
    };
    let flags = (CLASSES.map(|(name, _)| name).into_iter().chain(of_attributes(true)))
        .chain(own_flags.iter().copied())
        .chain(["missing", "held"].into_iter().filter(|_| scope != Scope::Collection))
        .chain((scope == Scope::Catalog).then_some("forms"));
    (LIST_KEYS.iter().chain(own_lists).map(|key| (format!("{key}:"), false)))
        .chain(of_attributes(false).map(|key| (key.to_owned(), false)))
        .chain(flags.map(|key| (key.to_owned(), true)))
        .collect()
}

/// The values that may follow `key` and a colon, where they can be listed.
pub(crate) fn values_of(
    key: &str,
    scope: Scope,
    names: &mut Names<'_>,
) -> ParseResult<Vec<String>> {
    let mut all = |kind| names.all(kind).map(|all| all.into_iter().map(String::from).collect());
    Ok(match Folded::new(key).as_str() {
        "type" | "weak" | "resists" => all(NameKind::Type)?,
        "learns" => Move::all().map(|known| known.name().to_owned()).collect(),
        "ability" => Species::all().flat_map(Species::abilities).map(str::to_owned).collect(),
        "species" if scope == Scope::Collection => all(NameKind::Pokemon)?,
        "species" => all(NameKind::Species)?,
        "family" => Species::all().map(|species| species.name().to_owned()).collect(),
        "move" => go_moves(|_| true),
        "fast" => go_moves(|known| known.is_fast()),
        "charged" => go_moves(|known| !known.is_fast()),
        "columns" => Chosen::all().map(|chosen| chosen.name().to_lowercase()).collect(),
        "sort" => sort_keys(scope).map(str::to_owned).collect(),
        _ => Vec::new(),
    })
}

fn go_moves(keep: fn(&GoMove) -> bool) -> Vec<String> {
    GoMove::all().filter(keep).map(|known| known.name().to_owned()).collect()
}

/// Whether `word` is more likely a term than part of a name such as `Type: Null`.
pub(crate) fn looks_like_term(word: Word<'_>) -> bool {
    word.unquoted_pattern().is_some_and(|pattern| text_looks_like_term(&pattern))
}

/// Whether `text`, with or without `!` in front, is a word that a term starts with.
pub(crate) fn is_key(text: &str) -> bool {
    let typed = Folded::new(text.trim_start_matches('!'));
    let mut all = [Scope::Collection, Scope::Catalog].into_iter().flat_map(keys);
    all.any(|(key, _)| Folded::new(key.trim_end_matches(':')) == typed)
}

pub(crate) fn text_looks_like_term(text: &str) -> bool {
    let mut keys = attribute::terms()
        .map(|term| term.key)
        .chain(CLASSES.map(|(name, _)| name))
        .chain(OWN_FLAGS)
        .chain([NOT_SURPLUS]);
    text.trim_end_matches(':').contains([':', '<', '>', '=', '!'])
        || text.bytes().all(|byte| byte.is_ascii_alphabetic())
            && keys.any(|key| key.eq_ignore_ascii_case(text))
}
