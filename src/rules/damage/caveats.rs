//! What an answer must say that it has assumed.

use super::effect::{Does, Row};
use super::scene::{Role, Scene};
use super::stat::Stat;
use super::tables::conditions;
use crate::catalog::Item;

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

    fn advising(mut self, advice: Option<&str>) -> Self {
        self.text.extend(advice.into_iter().flat_map(|advice| ["; ", advice]));
        self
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
            let [used, ability, item] = self.own_rows(role);
            let any_move = if role == Role::Attacker { conditions::ANY_MOVE } else { &[] };
            let general =
                [Row::new(used.name, any_move), Row::new(item.name, conditions::ANY_ITEM)];
            let rows = [used, ability, item, conditions::TERA].into_iter().chain(general);
            let texts = self.active(role, rows, |does| match does {
                Does::Caveat(fact) => Some((fact, None)),
                Does::Advises(fact, advice) => Some((fact, Some(advice))),
                _ => None,
            });
            caveats.extend(texts.map(|(name, (fact, advice))| {
                Caveat::new([name, " ", fact].concat()).advising(advice)
            }));
            caveats.extend(self.added_stages(role).map(Caveat::new).chain(self.missing_item(role)));
        }
        caveats.extend(self.uneaten_berry().map(Caveat::new));
        caveats.dedup();
        caveats
    }

    /// The standard calculator prints a stage with Meteor Beam's or a Seed's in it, so a line that
    /// is copied from there would count that twice.
    fn added_stages(&self, role: Role) -> impl Iterator<Item = String> {
        let fighter = self.fighter(role);
        Stat::ALL.into_iter().filter_map(move |stat| {
            let [written, now] =
                [fighter.stages, self.side(role).stages].map(|it| it[stat as usize]);
            let (name, label) = (&fighter.name, stat.label());
            (written != 0 && now != written).then(|| {
                format!(
                    "{name} is at {now:+} {label}: the {written:+} written, and an automatic one"
                )
            })
        })
    }

    fn missing_item(&self, role: Role) -> Option<Caveat> {
        let fighter = self.fighter(role);
        let form = fighter.species.filter(|species| fighter.item.is_none() && species.is_form())?;
        let item =
            Item::all().find(|item| item.is_current() && item.forms().any(|it| it == form))?;
        let advice = format!("write {} for that", item.name());
        Some(Caveat::new(format!("{} holds nothing here", fighter.name)).advising(Some(&advice)))
    }

    fn uneaten_berry(&self) -> Option<String> {
        let (threshold, _) = self.item_threshold()?;
        let name = self.side(Role::Defender).item_row().name;
        (u32::from(self.calc.defender.hp?) <= threshold)
            .then(|| format!("{name} is taken to be uneaten, though the HP is low enough"))
    }
}
