//! What may come next in a line that is still being typed, read off the commands' usages.

use super::spec::{Argument, Spec};
use crate::collection::attribute::{Detail, detail_named};
use crate::game::pokemon::Folded;
use crate::game::rules::catch::{Ball, Berry, Quality};
use crate::syntax::arguments::details::is_detail;
use crate::syntax::arguments::throw::CURVE_NAMES;
use crate::syntax::{NameKind, Resolver, Scope, Word, Words};
use crate::text::has_value;

/// The placeholders that mean the same in any command that does not say otherwise. One that is not
/// listed anywhere is [`Argument::Free`].
const SHARED: [(&str, Argument); 14] = [
    ("SIDE", Argument::Side),
    ("BALL", Argument::OneOf(&Ball::NAMES)),
    ("BERRY", Argument::InAnyOrder(&Berry::NAMES)),
    ("CURVE", Argument::InAnyOrder(&CURVE_NAMES)),
    ("QUALITY", Argument::InAnyOrder(&Quality::NAMES)),
    ("SPECIES", Argument::Name(NameKind::Pokemon)),
    ("NAME", Argument::Name(NameKind::Own)),
    ("POKEMON", Argument::Name(NameKind::Pokemon)),
    ("MOVE", Argument::Name(NameKind::Move)),
    ("TYPE", Argument::Name(NameKind::Type)),
    ("MOVE_OR_TYPE", Argument::Name(NameKind::MoveOrType)),
    ("FILTER", Argument::Filter(Scope::Collection)),
    ("FILE", Argument::File),
    ("CALC", Argument::Calc),
];

impl Argument {
    fn of(placeholder: &'static str, command: &Spec) -> Self {
        match command.placeholders.iter().chain(&SHARED).find(|(name, _)| *name == placeholder) {
            Some(&(_, argument)) => argument,
            None if placeholder.contains(|c: char| c.is_ascii_uppercase()) => Self::Free,
            None => Self::Keywords(placeholder),
        }
    }

    /// All the words that fit, where the grammar fixes them.
    pub(crate) fn options(self) -> Option<Vec<&'static str>> {
        match self {
            Self::Keywords(keywords) => Some(keywords.split('|').collect()),
            Self::OneOf(names) | Self::InAnyOrder(names) => Some(names.to_vec()),
            _ => None,
        }
    }

    pub(crate) fn may_take_several_words(self) -> bool {
        matches!(self, Self::Name(kind) if kind != NameKind::Type) || self == Self::Side
    }

    fn has_option(self, word: &str) -> bool {
        // Folding leaves nothing of a sign such as `:`.
        let is_word = word.contains(char::is_alphanumeric);
        let fits = |option| option == word || (is_word && Folded::new(option) == Folded::new(word));
        self.options().into_iter().flatten().any(fits)
    }
}

impl Spec {
    pub(crate) fn takes_file(&self) -> bool {
        self.takes(Argument::File)
    }

    /// Whether any of its arguments is of this kind.
    pub(crate) fn takes(&self, kind: Argument) -> bool {
        self.forms.iter().flat_map(|form| slots(form, self)).any(|slot| slot.kind == kind)
    }
}

/// An argument that may stand at some word of the line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Expected {
    pub(crate) kind: Argument,
    /// The index of the usage that it is in.
    pub(crate) form: usize,
    /// The index, among the arguments, of its first word.
    pub(crate) start: usize,
    /// The usage from this argument on.
    pub(crate) usage: String,
}

/// One placeholder of a usage.
struct Placeholder {
    written: &'static str,
    kind: Argument,
    repeats: bool,
    /// The slot after the brackets that open here.
    skip_to: Option<usize>,
}

fn slots(form: &'static str, command: &Spec) -> Vec<Placeholder> {
    let mut slots: Vec<Placeholder> = Vec::new();
    let mut open = Vec::new();
    for (index, written) in form.split_whitespace().enumerate() {
        let placeholder = written.trim_matches(['[', ']', '.']);
        let kind = Argument::of(placeholder, command);
        let repeats = written.contains("...") || matches!(kind, Argument::Filter(_));
        slots.push(Placeholder { written, kind, repeats, skip_to: None });
        open.extend(written.starts_with('[').then_some(index));
        for opened in written.matches(']').filter_map(|_| open.pop()) {
            slots[opened].skip_to = Some(index + 1);
        }
    }
    slots
}

/// The usage from the first of `slots` on, without the closing brackets of groups that are begun.
fn usage(slots: &[Placeholder]) -> String {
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

/// Every argument that a reading of `arguments` reaches, in the order of the usages.
///
/// `knows` says whether a text is a name of some kind.
pub(crate) fn expected(
    command: &Spec,
    arguments: Words<'_>,
    knows: &dyn Fn(NameKind, &str) -> bool,
) -> Vec<Expected> {
    let mut found = Vec::new();
    for (form, written) in command.forms.iter().enumerate() {
        let mut walk =
            Walk { slots: slots(written, command), arguments, knows, reached: Vec::new() };
        walk.visit(0, 0);
        walk.reached.sort_unstable();
        let describe = |&(index, start): &(usize, usize)| Expected {
            kind: walk.slots[index].kind,
            form,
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
    slots: Vec<Placeholder>,
    arguments: Words<'a>,
    knows: &'a dyn Fn(NameKind, &str) -> bool,
    /// Pairs of a slot and the word at which it starts.
    reached: Vec<(usize, usize)>,
}

impl Walk<'_> {
    fn visit(&mut self, index: usize, start: usize) {
        let Some(&Placeholder { kind, repeats, skip_to, .. }) = self.slots.get(index) else {
            return;
        };
        if self.reached.contains(&(index, start)) {
            return;
        }
        self.reached.push((index, start));
        if let Some(after) = skip_to {
            self.visit(after, start);
        }
        let fits = |words: Words<'_>| self.fits(kind, words).then_some(words.len());
        let lengths: Vec<_> = Resolver::shortest(self.arguments.skip(start)).all(fits).collect();
        for (_, length) in lengths {
            let first_option =
                self.slots.iter().position(|slot| matches!(slot.kind, Argument::InAnyOrder(_)));
            let again = if matches!(kind, Argument::InAnyOrder(_)) {
                first_option
            } else {
                repeats.then_some(index)
            };
            for next in again.into_iter().chain([index + 1]) {
                self.visit(next, start + length);
            }
        }
    }

    fn fits(&self, argument: Argument, words: Words<'_>) -> bool {
        let is_value = |word: Word<'_>| !word.is_quoted() && has_value(word.raw());
        match argument {
            // A value may be any one argument, but is never read as a keyword.
            _ if words.iter().any(is_value) => {
                words.len() == 1 && !matches!(argument, Argument::Keywords(_))
            }
            Argument::Name(kind) => (self.knows)(kind, &words.text()),
            Argument::Side => self.is_side(words),
            _ if words.len() > 1 => false,
            // What follows a keyword of the usage is that keyword's value, and no term.
            Argument::Filter(_) => !self.slots.iter().any(|slot| {
                matches!(slot.kind, Argument::Keywords(_)) && slot.kind.has_option(&words.text())
            }),
            _ => argument.options().is_none() || argument.has_option(&words.text()),
        }
    }

    /// Whether `words` may be all of one side of a trainer battle.
    fn is_side(&self, words: Words<'_>) -> bool {
        let is_option = |word: Word<'_>| self.slots.iter().any(|it| it.kind.has_option(word.raw()));
        let lacks_value = |word: Word<'_>| {
            word.is("my") || detail_named(word.raw()).is_some_and(Detail::takes_value)
        };
        if words.iter().any(is_option) || words.iter().last().is_some_and(lacks_value) {
            return false;
        }
        let (name, _) =
            words.split_before(|word| is_detail(word) && word.span() != words.first(1).span());
        words.get(0).is_some_and(|first| first.is("my"))
            || (self.knows)(NameKind::Pokemon, &name.text())
                && words.skip(name.len()).get(1).is_none_or(|next| {
                    is_detail(next) || words.get(name.len()).is_some_and(lacks_value)
                })
    }

    /// Whether the slot is one of those in any order, and the words before `start` already give it.
    fn is_given(&self, index: usize, start: usize) -> bool {
        let is_unordered = |index: usize| matches!(self.slots[index].kind, Argument::InAnyOrder(_));
        let starts = self.reached.iter().filter(|&&(index, _)| is_unordered(index));
        let first = starts.map(|&(_, start)| start).min().unwrap_or(start);
        let mut given = self.arguments.first(start).skip(first).iter();
        is_unordered(index) && given.any(|word| self.slots[index].kind.has_option(word.raw()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usage_reads_back_from_its_placeholders() {
        for command in crate::commands::all() {
            for form in command.forms {
                assert_eq!(usage(&slots(form, command)), *form);
            }
        }
    }
}
