//! What a team can take and deal by type, and how fast it is, with no foe in view.

use super::roster::{Roster, note_once};
use crate::catalog::Definitions;
use crate::pokemon::{Element, Type, Types};
use crate::rules::battle::Attack;
use crate::rules::damage::{CalcError, Fighter};

pub(super) struct Profile {
    /// One for each member; `None` where its item or its ability is not modelled.
    pub(super) figures: Vec<Option<Figures>>,
    /// The types that no move hits for more than x1.
    pub(super) gaps: Vec<Element>,
    /// A sentence for each member or move that the figures and the gaps do not count.
    pub(super) left_out: Vec<String>,
}

pub(super) struct Figures {
    /// With its item and its ability.
    pub(super) speed: u32,
    /// What it takes from each type, in the order of [`Element::ALL`].
    pub(super) multipliers: Vec<f64>,
}

impl Figures {
    fn of(fighter: &Fighter, chart: &Definitions) -> Result<Self, CalcError> {
        let taken = Element::ALL.into_iter().map(|kind| fighter.multiplier_from(kind, chart));
        // The games' x1.3 is 5325/4096, which nobody would know it by.
        let rounded = taken.map(|taken| taken.map(|it| (it * 1000.0).round() / 1000.0));
        Ok(Self { speed: fighter.speed()?, multipliers: rounded.collect::<Result<_, _>>()? })
    }
}

impl Profile {
    pub(super) fn of(roster: &Roster, chart: &Definitions) -> Self {
        let mut profile =
            Self { figures: Vec::new(), gaps: Element::ALL.into(), left_out: Vec::new() };
        for (label, member) in roster.labelled() {
            let figures = Figures::of(&member.fighter, chart);
            if let Err(error) = &figures {
                profile.left_out.push(format!("{label}, but for its stats: {error}."));
            }
            for &technique in member.moves.iter().filter(|it| it.is_attack() && figures.is_ok()) {
                match member.fighter.type_of(technique) {
                    Ok(Some(kind)) => {
                        let attack = Attack { kind: kind.into(), ..technique.known.into() };
                        let alone = |target| Types::from(Type::from(target));
                        profile.gaps.retain(|&it| attack.multiplier(&alone(it), chart) <= 1.0);
                    }
                    Ok(None) => {}
                    Err(error) => note_once(&mut profile.left_out, format!("{label}: {error}.")),
                }
            }
            profile.figures.push(figures.ok());
        }
        profile
    }

    /// Each member's place in the team and its speed, fastest first.
    pub(super) fn speed_order(&self) -> Vec<(usize, u32)> {
        let speed =
            |(index, figures): (_, &Option<Figures>)| Some((index, figures.as_ref()?.speed));
        let mut order: Vec<_> = self.figures.iter().enumerate().filter_map(speed).collect();
        order.sort_by_key(|&(_, speed)| std::cmp::Reverse(speed));
        order
    }

    /// What each member takes from `kind`.
    pub(super) fn taken_from(&self, kind: Element) -> impl Iterator<Item = Option<f64>> + Clone {
        self.figures.iter().map(move |figures| Some(figures.as_ref()?.multipliers[kind as usize]))
    }
}
