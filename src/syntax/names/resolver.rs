//! Where a name ends, and the error when no name fits.
//!
//! A name may have several words and needs no quotes, so `spawn Calyrex Shadow level 5` could start
//! with a name of one to four words. A parser tells the [`Resolver`] what may follow the name and
//! which kind of name it wants, and the resolver tries each length.

use nom::Err;

use super::known::{KnownSpecies, MarkedSpecies};
use super::{NameKind, Names};
use crate::game::catalog::Species;
use crate::syntax::combinators::{ParseError, ParseResult, Parsed, fail, remainder};
use crate::syntax::error::SyntaxError;
use crate::syntax::span::Span;
use crate::syntax::suggest::Unknown;
use crate::syntax::words::Words;
use crate::text::Shown;

/// A search for the name at the start of some words.
#[derive(Clone, Copy)]
pub(crate) struct Resolver<'w> {
    words: Words<'w>,
    is_longest_first: bool,
    max_words: usize,
    may_follow: fn(Words<'_>) -> bool,
}

impl<'w> Resolver<'w> {
    /// Prefers the longest name, so that `Calyrex Shadow` is a form and not a shadow Calyrex.
    pub(crate) fn longest(words: Words<'w>) -> Self {
        Self { words, is_longest_first: true, max_words: Words::MAX_IN_NAME, may_follow: |_| true }
    }

    /// Prefers the shortest name, so that `Darmanitan Zen Headbutt` leaves a whole move.
    pub(crate) fn shortest(words: Words<'w>) -> Self {
        Self { is_longest_first: false, ..Self::longest(words) }
    }

    /// Tries the first few words, which is as many as a misspelt name is taken to have.
    pub(crate) fn guessing(words: Words<'w>) -> Self {
        Self::shortest(words).at_most(3)
    }

    pub(crate) fn at_most(self, max_words: usize) -> Self {
        Self { max_words, ..self }
    }

    /// Lets a name end only where `may_follow` accepts the words after it.
    pub(crate) fn before(self, may_follow: fn(Words<'_>) -> bool) -> Self {
        Self { may_follow, ..self }
    }

    /// Each way to split the words into a name and the rest, the preferred one first.
    fn splits(self) -> impl Iterator<Item = (Words<'w>, Words<'w>)> {
        let most = self.words.len().min(self.max_words);
        let length = move |index| if self.is_longest_first { most - index } else { index + 1 };
        (0..most).map(move |index| self.words.split_at(length(index)))
    }

    /// Every name that `look_up` knows, as the words after the name and its meaning.
    pub(crate) fn all<T>(
        self,
        look_up: impl Fn(Words<'w>) -> Option<T>,
    ) -> impl Iterator<Item = (Words<'w>, T)> {
        let known = self.splits().filter_map(move |(name, rest)| Some((rest, look_up(name)?)));
        known.filter(move |&(rest, _)| (self.may_follow)(rest))
    }

    /// The preferred name that `look_up` knows, as the words after the name and its meaning.
    pub(crate) fn find<T>(self, look_up: impl Fn(&str) -> Option<T>) -> Option<(Words<'w>, T)> {
        self.all(|name| look_up(&name.text())).next()
    }

    /// The first result that `read` gives for a name and the words after it. `read` may ask for the
    /// user's names or parse the rest, and returns `None` to have the next length tried.
    pub(crate) fn try_each<T>(
        self,
        mut read: impl FnMut(Words<'w>, Words<'w>) -> ParseResult<Option<T>>,
    ) -> ParseResult<Option<T>> {
        let mut splits = self.splits().filter(|&(_, rest)| (self.may_follow)(rest));
        splits.find_map(|(name, rest)| read(name, rest).transpose()).transpose()
    }

    /// The first species for which `read_rest` can parse the words after its name. `None` if the
    /// words start with no species. If `read_rest` fails for all, the error is that of the longest
    /// name, which came the furthest.
    ///
    /// The catalog's names are tried first, since they need no state. Then come the user's made-up
    /// names, always the longest first, and last either kind with marks in front: `Shadow Mewtwo`.
    pub(crate) fn species<T>(
        self,
        names: &mut Names<'_>,
        mut read_rest: impl FnMut(MarkedSpecies, Words<'w>) -> Parsed<'w, T>,
    ) -> ParseResult<Option<(Words<'w>, T)>> {
        let mut furthest: Option<(usize, Err<ParseError>)> = None;
        let mut attempt = |species, rest: Words<'w>| match read_rest(species, rest) {
            Ok(read) => Some(read),
            Err(error) => {
                if furthest.as_ref().is_none_or(|&(words_left, _)| rest.len() < words_left) {
                    furthest = Some((rest.len(), error));
                }
                None
            }
        };
        let mut read = self
            .all(|name| Species::find(&name.text()))
            .find_map(|(rest, species)| attempt(KnownSpecies::Catalog(species).into(), rest));
        if read.is_none() {
            read = Self { is_longest_first: true, ..self }.try_each(|name, rest| {
                let made_up = names.made_up(&name.text())?.map(KnownSpecies::MadeUp);
                Ok(made_up.and_then(|species| attempt(species.into(), rest)))
            })?;
        }
        if read.is_none() {
            read = self.try_each(|name, rest| {
                Ok(names.marked(&name.text())?.and_then(|species| attempt(species, rest)))
            })?;
        }
        furthest.filter(|_| read.is_none()).map_or(Ok(read), |(_, error)| Err(error))
    }

    /// Of the errors that `guess` gives for each length, the one nearest to a known name.
    pub(crate) fn nearest<G: IntoIterator<Item = Unknown>>(
        self,
        guess: impl Fn(&str) -> G,
    ) -> Option<(Span, Unknown)> {
        self.splits()
            .flat_map(|(name, _)| guess(&name.text()).into_iter().map(move |it| (name.span(), it)))
            .min_by_key(|(_, unknown)| unknown.distance())
    }
}

/// Fails because all of `words` were meant to be a species.
pub(crate) fn unknown_species<T>(words: Words<'_>) -> ParseResult<T> {
    remainder("a species")(words)?;
    fail(words.span(), Unknown::species(&words.text()))
}

impl Names<'_> {
    /// Fails because `words` were meant to be one name for each of `parts`, and are not. A part is
    /// a kind of name, and what to call it after "unknown" and after "missing". The error blames
    /// the words at which the furthest reading stops.
    pub(crate) fn unknown_among<T>(
        &mut self,
        parts: &[(NameKind, &'static str, &'static str)],
        words: Words<'_>,
    ) -> ParseResult<T> {
        let mut rests = vec![words];
        for &(kind, what, missing) in parts {
            let mut further = Vec::new();
            for (name, rest) in rests.iter().flat_map(|&rest| Resolver::shortest(rest).splits()) {
                further.extend(self.knows(kind, &name.text())?.then_some(rest));
            }
            if further.is_empty() {
                let known = self.all(kind)?;
                let guess = |name: &str| [kind.unknown(what, name, &known)];
                return match Resolver::guessing(rests[0]).nearest(guess) {
                    Some((span, unknown)) => fail(span, unknown),
                    None => fail(rests[0].span(), SyntaxError::Missing(missing)),
                };
            }
            further.sort_by_key(|rest| rest.len());
            further.dedup_by_key(|rest| rest.len());
            rests = further;
        }
        fail(rests[0].span(), SyntaxError::Unexpected(Shown::new(&rests[0].text())))
    }
}
