//! What may come next in a line that is still being typed, read off the command table's usages.

use super::grammar::catching::CURVE_NAMES;
use super::{Scope, Spec, ball_named};
use crate::command::Words;
use crate::pokemon::Folded;
use crate::rules::catch::{Ball, Berry, Quality, Tier};

/// What a placeholder in a usage stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// Keywords, with `|` between them.
    Keywords(&'static str),
    Ball,
    /// A berry, curve or quality. These may come in any order.
    ThrowOption(&'static [&'static str]),
    Tier,
    Species,
    /// A name in the collection.
    Own,
    /// A defined species, a catalog entry or a name in the collection.
    Pokemon,
    Move,
    Type,
    MoveOrType,
    /// A Pokémon, a move or a type.
    Subject,
    /// A key of one of the four tables.
    Key,
    /// A name that is being made up.
    NewName,
    Filter(Scope),
    File,
    Command,
    /// A number or the like, which cannot be completed.
    Value,
}

impl Kind {
    fn of(placeholder: &'static str, command: &Spec) -> Option<Self> {
        Some(match placeholder {
            "BALL" => Self::Ball,
            "BERRY" => Self::ThrowOption(&Berry::NAMES),
            "CURVE" => Self::ThrowOption(&CURVE_NAMES),
            "QUALITY" => Self::ThrowOption(&Quality::NAMES),
            "TIER" => Self::Tier,
            "SPECIES" => Self::Species,
            "NAME" if command.name == "info" => Self::Subject,
            "NAME" if matches!(command.name, "add" | "define") => Self::NewName,
            "NAME" => Self::Own,
            "POKEMON" => Self::Pokemon,
            "MOVE" => Self::Move,
            "TYPE" => Self::Type,
            "MOVE_OR_TYPE" => Self::MoveOrType,
            "KEY" => Self::Key,
            "FILTER" if command.name == "find" => Self::Filter(Scope::Catalog),
            "FILTER" if command.name == "spawn" => Self::Filter(Scope::Wild),
            "FILTER" => Self::Filter(Scope::Collection),
            "FILE" => Self::File,
            "COMMAND" => Self::Command,
            "N" | "BCR" | "A/D/S" | "RECORD" | "TOTAL" | "HP" | "ATK" | "DEF" | "SPA" | "SPD"
            | "SPE" | "DETAILS" => Self::Value,
            keywords if !keywords.contains(|c: char| c.is_ascii_uppercase()) => {
                Self::Keywords(keywords)
            }
            _ => return None,
        })
    }

    /// All the words that fit, where the grammar fixes them.
    pub(crate) fn options(self) -> Option<Vec<&'static str>> {
        match self {
            Self::Keywords(keywords) => Some(keywords.split('|').collect()),
            Self::Ball => Some(Ball::NAMES.to_vec()),
            Self::ThrowOption(names) => Some(names.to_vec()),
            Self::Tier => Some(Tier::NAMES.to_vec()),
            _ => None,
        }
    }

    /// Whether it may take several words.
    pub(crate) fn is_name(self) -> bool {
        matches!(
            self,
            Self::Species
                | Self::Own
                | Self::Pokemon
                | Self::Move
                | Self::MoveOrType
                | Self::Subject
                | Self::Key
        )
    }

    fn is_option(self, word: &str) -> Option<bool> {
        self.options()
            .map(|options| options.iter().any(|option| Folded::new(option) == Folded::new(word)))
    }
}

/// An argument that may stand at some word of the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expected {
    pub(crate) kind: Kind,
    /// The index, among the arguments, of its first word.
    pub(crate) start: usize,
    /// The usage from this argument on.
    pub(crate) usage: String,
}

/// One placeholder of a usage.
struct Slot {
    written: &'static str,
    kind: Kind,
    repeats: bool,
    /// The slot after the brackets that open here.
    skip_to: Option<usize>,
}

fn slots(form: &'static str, command: &Spec) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    let mut open = Vec::new();
    for (index, written) in form.split_whitespace().enumerate() {
        let placeholder = written.trim_matches(['[', ']', '.']);
        let kind =
            Kind::of(placeholder, command).expect("a test checks every placeholder in the table");
        let repeats = written.contains("...") || matches!(kind, Kind::Filter(_));
        slots.push(Slot { written, kind, repeats, skip_to: None });
        open.extend(written.starts_with('[').then_some(index));
        for opened in written.matches(']').filter_map(|_| open.pop()) {
            slots[opened].skip_to = Some(index + 1);
        }
    }
    slots
}

/// The usage from the first of `slots` on, without the closing brackets of groups that are begun.
fn usage(slots: &[Slot]) -> String {
    let mut depth = 0;
    let mut balanced = |c: &char| {
        let keep = *c != ']' || depth > 0;
        depth += i32::from(*c == '[') - i32::from(*c == ']' && keep);
        keep
    };
    slots
        .iter()
        .map(|slot| slot.written)
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .filter(&mut balanced)
        .collect()
}

/// Every argument that a reading of `arguments` reaches, in the order of the table.
///
/// `knows` says whether a text is a name of some kind.
pub(crate) fn expected(
    command: &Spec,
    arguments: Words<'_>,
    knows: &dyn Fn(Kind, &str) -> bool,
) -> Vec<Expected> {
    let mut found = Vec::new();
    for form in command.forms {
        let mut walk = Walk { slots: slots(form, command), arguments, knows, reached: Vec::new() };
        walk.visit(0, 0);
        walk.reached.sort_unstable();
        let describe = |&(index, start): &(usize, usize)| Expected {
            kind: walk.slots[index].kind,
            start,
            usage: usage(&walk.slots[index..]),
        };
        found.extend(
            walk.reached
                .iter()
                .filter(|&&(index, start)| !walk.is_given(index, start))
                .map(describe),
        );
    }
    found
}

struct Walk<'a> {
    slots: Vec<Slot>,
    arguments: Words<'a>,
    knows: &'a dyn Fn(Kind, &str) -> bool,
    /// Pairs of a slot and the word at which it starts.
    reached: Vec<(usize, usize)>,
}

impl Walk<'_> {
    fn visit(&mut self, index: usize, start: usize) {
        let Some(&Slot { kind, repeats, skip_to, .. }) = self.slots.get(index) else { return };
        if self.reached.contains(&(index, start)) {
            return;
        }
        self.reached.push((index, start));
        if let Some(after) = skip_to {
            self.visit(after, start);
        }
        for (words, _) in self.arguments.split_at(start).1.prefixes() {
            if !self.fits(kind, words) {
                continue;
            }
            let first_option =
                self.slots.iter().position(|slot| matches!(slot.kind, Kind::ThrowOption(_)));
            let again = if matches!(kind, Kind::ThrowOption(_)) {
                first_option
            } else {
                repeats.then_some(index)
            };
            for next in again.into_iter().chain([index + 1]) {
                self.visit(next, start + words.len());
            }
        }
    }

    fn fits(&self, kind: Kind, words: Words<'_>) -> bool {
        let text = words.text();
        match kind {
            Kind::Filter(_) | Kind::File | Kind::Command | Kind::Value | Kind::NewName => {
                words.len() == 1
            }
            _ => kind
                .is_option(&text)
                .map_or_else(|| (self.knows)(kind, &text), |fits| fits && words.len() == 1),
        }
    }

    /// Whether the slot is an option of a throw that the words after the ball already give.
    fn is_given(&self, index: usize, start: usize) -> bool {
        let kind = self.slots[index].kind;
        let mut after_ball = self
            .arguments
            .split_at(start)
            .0
            .iter()
            .skip_while(|word| ball_named(word.raw()).is_none())
            .skip(1);
        matches!(kind, Kind::ThrowOption(_))
            && after_ball.any(|word| kind.is_option(word.raw()) == Some(true))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::table::COMMANDS;

    #[test]
    fn every_usage_reads_back_from_its_placeholders() {
        for command in COMMANDS {
            for form in command.forms {
                assert_eq!(usage(&slots(form, command)), *form);
            }
        }
    }
}
