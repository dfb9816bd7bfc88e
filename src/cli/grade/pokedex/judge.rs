//! Judging a program's replies by our own [`Pokedex`].

use super::PokedexRequest::{self, Add, Count, Remove};
use crate::collection::pokedex::{Entry, Pokedex};
use crate::game::catalog::NameKey;
use crate::syntax::arguments::print::Record;

#[derive(Clone, Copy)]
pub(super) enum WrongReply {
    Missing,
    /// It has the form of no reply to its request, or comes after the last.
    NoReply,
    TooHigh,
    TooLow,
    /// It counts or gives a Pokémon that it has given before.
    NotTakenOut,
    /// After a removal, it lacks Pokémon that it has not given.
    TooManyTakenOut,
    /// A record, of a name that was not asked for.
    OfOtherName,
    Other,
}

/// Whether each count and removal is of a name that is held at the time.
pub(super) fn asks_only_for_held(requests: &[PokedexRequest]) -> bool {
    let mut pokedex = Pokedex::new();
    requests.iter().all(|request| match request {
        Add(pokemon) => {
            pokedex.add(pokemon);
            true
        }
        Count(name) => pokedex.count(name) > 0,
        Remove(name) => pokedex.remove(name).is_some(),
    })
}

/// What is wrong with the first wrong reply, what was expected, and what came.
pub(super) fn first_wrong_reply(
    requests: &[PokedexRequest],
    output: &str,
) -> Option<(WrongReply, String, String)> {
    let mut pokedex = Pokedex::new();
    let mut replies = output.lines().map(str::trim).filter(|line| !line.is_empty());
    let mut removed = Vec::new();
    for (index, request) in requests.iter().enumerate() {
        let reply = replies.next();
        let expected = expected_reply(&mut pokedex, request, reply.unwrap_or_default());
        let wrong = match reply {
            Some(reply) if is_same(reply, &expected) => {
                removed
                    .extend((matches!(request, Remove(_)) && expected != "null").then_some(reply));
                continue;
            }
            Some(reply) => slip_of_removal(&requests[..=index], &removed, &expected, reply)
                .unwrap_or_else(|| kind_of_slip(request, &expected, reply)),
            None => WrongReply::Missing,
        };
        let found = reply.unwrap_or("nothing").to_owned();
        return Some((wrong, format!("{expected}, to `{request}`"), found));
    }
    replies.next().map(|extra| (WrongReply::NoReply, "no more output".to_owned(), extra.to_owned()))
}

/// Does `request`. Of several with the best total, any may be removed, so it takes the one that
/// `reply` names.
fn expected_reply(pokedex: &mut Pokedex, request: &PokedexRequest, reply: &str) -> String {
    match request {
        Add(pokemon) => {
            pokedex.add(pokemon);
            "ok".to_owned()
        }
        Count(name) => pokedex.count(name).to_string(),
        Remove(name) => {
            let record = |entry: &Entry| Record::portable(entry.pokemon.clone()).to_string();
            let held = pokedex.entries_of(&NameKey::new(name));
            let Some(best) = held.first() else { return "null".to_owned() };
            let mut tied = held.iter().filter(|entry| entry.pokemon.total == best.pokemon.total);
            let taken = tied.find(|entry| is_same(&record(entry), reply)).unwrap_or(best);
            pokedex.remove_entry(taken);
            record(taken)
        }
    }
}

/// Whatever their case and spacing.
fn is_same(one: &str, other: &str) -> bool {
    let words = |text| str::split_whitespace(text).map(str::to_lowercase);
    words(one).eq(words(other))
}

/// The slip that the earlier removals explain, if the wrong `reply` is to the last of `requests`.
/// With a second name or a twin among them, a mixed bucket or a stored copy could look the same.
fn slip_of_removal(
    requests: &[PokedexRequest],
    removed: &[&str],
    expected: &str,
    reply: &str,
) -> Option<WrongReply> {
    let mut added = Pokedex::new();
    let has_twins = requests.iter().any(|it| matches!(it, Add(pokemon) if !added.add(pokemon)));
    if removed.is_empty() || has_twins || added.names().count() > 1 {
        None
    } else if reply.parse() == Ok(added.len()) || removed.iter().any(|it| is_same(it, reply)) {
        Some(WrongReply::NotTakenOut)
    } else {
        let is_empty = |reply: &str| reply == "0" || is_same(reply, "null");
        (is_empty(reply) && !is_empty(expected)).then_some(WrongReply::TooManyTakenOut)
    }
}

fn kind_of_slip(request: &PokedexRequest, expected: &str, reply: &str) -> WrongReply {
    let words: Vec<&str> = reply.split_whitespace().collect();
    let is_record = words.iter().filter(|word| word.parse::<u32>().is_ok()).count() >= 7;
    match (request, reply.parse::<i64>()) {
        _ if words[0].eq_ignore_ascii_case("error") => WrongReply::Other,
        (Count(_), Ok(count)) if expected.parse().is_ok_and(|right: i64| count > right) => {
            WrongReply::TooHigh
        }
        (Count(_), Ok(_)) => WrongReply::TooLow,
        (Remove(name), _) if is_record && !words[0].eq_ignore_ascii_case(name) => {
            WrongReply::OfOtherName
        }
        (Remove(_), _) if is_record || is_same(reply, "null") => WrongReply::Other,
        _ => WrongReply::NoReply,
    }
}
