//! The assumptions that an answer must state, because a calc has no way to specify them.

use super::effect::{Does, EffectRow};
use super::printed::Printed;
use super::role::Role;
use super::scene::Scene;
use super::tables::conditions;

/// A fact, which may be followed by advice on how to write a calc that does not need it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Caveat {
    text: String,
    fact_end: usize,
    pub(crate) bears_on_first_use: bool,
}

impl Caveat {
    pub(crate) fn new(fact: String) -> Self {
        Self { fact_end: fact.len(), text: fact, bears_on_first_use: true }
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
            let any_move = if role == Role::Attacker { conditions::ANY_MOVE } else { &[] };
            let general = [EffectRow::new(self.move_row.name, any_move), conditions::TERA];
            let rows = self.own_rows(role).into_iter().chain(general);
            let texts = self.active(role, rows, |does| match does {
                Does::Caveat(fact) => Some((fact, None, true)),
                Does::LaterCaveat(fact) => Some((fact, None, false)),
                Does::Advises(fact, advice) => Some((fact, Some(advice), true)),
                _ => None,
            });
            caveats.extend(texts.map(|(name, (fact, advice, bears_on_first_use))| {
                let caveat = Caveat::new([name, " ", fact].concat());
                Caveat { bears_on_first_use, ..caveat.advising(advice) }
            }));
        }
        caveats.dedup();
        caveats
    }
}

impl Printed {
    /// Where its reading falls short of what is printed.
    pub(super) fn caveats(&self) -> impl Iterator<Item = Caveat> {
        let missed = (!self.is_found).then(|| {
            format!(
                "No level or kind of battle gives the printed {}, and this is the nearest: the \
                 line leaves something out, or its calculator differs from the games",
                self.figures
            )
        });
        let unknown = self.between.iter().filter(|cause| conditions::printed(cause).is_none());
        let left_out = unknown.map(|cause| {
            format!(
                "The chance to KO does not count `{cause}`, which fits no rule or not the range"
            )
        });
        missed.into_iter().chain(left_out).map(Caveat::new)
    }
}
