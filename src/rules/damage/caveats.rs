//! What an answer must say that it has assumed, because no calc can say it.

use super::effect::{Does, Row};
use super::printed::{Figures, Printed};
use super::role::Role;
use super::scene::Scene;
use super::tables::conditions;

/// A fact, which may be followed by advice on how to write a calc that does not need it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caveat {
    text: String,
    fact_end: usize,
}

impl Caveat {
    pub(crate) fn new(fact: String) -> Self {
        Self { fact_end: fact.len(), text: fact }
    }

    pub(super) fn advising(mut self, advice: Option<&str>) -> Self {
        self.text.extend(advice.into_iter().flat_map(|advice| ["; ", advice]));
        self
    }

    pub(super) fn of_tie() -> Self {
        let fact = "The two are equally fast, so either ability may act first; the attacker's is \
                    taken to, and the defender's weather or terrain to stay";
        Self::new(fact.into())
    }

    pub(crate) fn fact(&self) -> &str {
        &self.text[..self.fact_end]
    }

    /// The fact and any advice.
    pub(crate) fn text(&self) -> &str {
        &self.text
    }
}

impl Scene<'_> {
    /// For the moment at which the first hit lands.
    pub(super) fn caveats(&self) -> Vec<Caveat> {
        let mut caveats = Vec::new();
        for role in Role::BOTH {
            let rows = self.own_rows(role).into_iter().chain([conditions::TERA]);
            let texts =
                self.active(role, rows.filter(|row| *row != Row::NONE), |does| match does {
                    Does::Caveat(fact) => Some((fact, None)),
                    Does::Advises(fact, advice) => Some((fact, Some(advice))),
                    _ => None,
                });
            caveats.extend(texts.map(|(name, (fact, advice))| {
                Caveat::new([name, " ", fact].concat()).advising(advice)
            }));
        }
        caveats.dedup();
        caveats
    }
}

impl Printed {
    /// Where an answer with these `figures` falls short of what is printed.
    pub(super) fn caveats(&self, figures: Figures) -> impl Iterator<Item = Caveat> {
        let missed = (figures != self.figures).then(|| {
            format!(
                "No level or kind of battle gives the printed {}, and this is the nearest: the \
                 line leaves something out, or its calculator differs from the games",
                self.figures
            )
        });
        let left_out = (!self.between.is_empty()).then(|| {
            format!("The chance to KO does not count the printed {}", self.between.join(" and "))
        });
        missed.into_iter().chain(left_out).map(Caveat::new)
    }
}
