//! What a team can take and deal by type, and how fast it is, with no foe in view.

use super::roster::{Roster, note_once};
use crate::commands::teams::abilities::{agreed, groups, name_of};
use crate::files::paste::Member;
use crate::game::catalog::{Ability, Definitions};
use crate::game::pokemon::{Element, Type, Types};
use crate::game::rules::battle::Attack;
use crate::game::rules::damage::{CalcError, Fighter};

pub(super) struct Profile {
    /// One for each member.
    pub(super) members: Vec<FiguresByAbility>,
    /// The types that no move is sure to hit for more than x1.
    pub(super) gaps: Vec<Element>,
    /// A sentence for each figure that depends on an ability that the paste leaves out.
    pub(super) open: Vec<String>,
    /// A sentence for each member or move that the figures and the gaps do not count.
    pub(super) left_out: Vec<String>,
}

/// A member's figures under each ability that it may have. There are none if its item or its
/// ability is not modelled.
#[derive(Default)]
pub(super) struct FiguresByAbility(pub(super) Vec<MemberFigures>);

pub(super) struct MemberFigures {
    pub(super) ability: Option<Ability>,
    /// With its item and its ability.
    pub(super) speed: u32,
    /// What it takes from each type, in the order of [`Element::ALL`].
    pub(super) multipliers: Vec<f64>,
    /// The types that one of its moves hits for more than x1.
    covers: Vec<Element>,
}

impl MemberFigures {
    /// A move that is not modelled covers nothing, and `leave_out` is told of it.
    fn of(
        member: &Member,
        ability: Option<Ability>,
        chart: &Definitions,
        leave_out: &mut impl FnMut(CalcError),
    ) -> Result<Self, CalcError> {
        let fighter = Fighter { ability, ..member.fighter.clone() };
        let speed = fighter.speed()?;
        let taken = Element::ALL.into_iter().map(|kind| fighter.multiplier_from(kind, chart));
        // The games store x1.3 as 5325/4096. Round it to the figure that players know.
        let rounded = taken.map(|taken| taken.map(|it| (it * 1000.0).round() / 1000.0));
        let mut covers = Vec::new();
        for &technique in member.moves.iter().filter(|it| it.is_attack()) {
            match fighter.type_of(technique) {
                Ok(Some(kind)) => {
                    let attack = Attack { kind: kind.into(), ..technique.known.into() };
                    let is_weak = |&target: &Element| {
                        attack.multiplier(&Types::from(Type::from(target)), chart) > 1.0
                    };
                    covers.extend(Element::ALL.into_iter().filter(is_weak));
                }
                Ok(None) => {}
                Err(error) => leave_out(error),
            }
        }
        Ok(Self { ability, speed, multipliers: rounded.collect::<Result<_, _>>()?, covers })
    }
}

impl FiguresByAbility {
    /// `None` unless every ability gives the same, as for [`taken_from`](Self::taken_from).
    pub(super) fn speed(&self) -> Option<u32> {
        agreed(self.0.iter().map(|figures| figures.speed))
    }

    pub(super) fn taken_from(&self, kind: Element) -> Option<f64> {
        agreed(self.0.iter().map(|figures| figures.multipliers[kind as usize]))
    }

    fn surely_covers(&self, kind: Element) -> bool {
        agreed(self.0.iter().map(|figures| figures.covers.contains(&kind))) == Some(true)
    }

    /// What `describe` says under each group of abilities, unless it says the same under all.
    fn difference(&self, describe: impl Fn(&MemberFigures) -> String) -> Option<String> {
        let said: Vec<String> = self.0.iter().map(describe).collect();
        let names = self.0.iter().map(|it| name_of(it.ability));
        let groups = groups(names, |one, other| said[one] == said[other]);
        let each = groups.iter().map(|it| format!("{} with {}", said[it.members[0]], it.names));
        (groups.len() > 1).then(|| each.collect::<Vec<_>>().join(", and "))
    }

    /// A sentence for each figure that depends on the ability, to follow the member's name.
    fn differences(&self, gaps: &[Element]) -> Vec<String> {
        let taken = Element::ALL.into_iter().filter_map(|kind| {
            let each = self.difference(|it| format!("x{}", it.multipliers[kind as usize]))?;
            Some(format!("is hit by {} for {each}", kind.name()))
        });
        let speed = self.difference(|it| it.speed.to_string());
        let filled = self.difference(|it| {
            let filled = gaps.iter().filter(|kind| it.covers.contains(kind));
            let names: Vec<&str> = filled.map(|kind| kind.name()).collect();
            if names.is_empty() { "none".into() } else { names.join(" / ") }
        });
        let speed = speed.map(|each| format!("has a Speed of {each}"));
        let filled = filled.map(|each| format!("fills these gaps: {each}"));
        taken.chain(speed).chain(filled).collect()
    }
}

impl Profile {
    pub(super) fn of(roster: &Roster, chart: &Definitions) -> Self {
        let (mut members, mut left_out) = (Vec::new(), Vec::new());
        for (label, member) in roster.labelled() {
            let mut leave_out = |error| note_once(&mut left_out, format!("{label}: {error}."));
            let abilities = member.fighter.possible_abilities().into_iter();
            let each =
                abilities.map(|ability| MemberFigures::of(member, ability, chart, &mut leave_out));
            let each: Result<_, _> = each.collect();
            members.push(each.map(FiguresByAbility).unwrap_or_else(|error| {
                left_out.push(format!("{label}, but for its stats: {error}."));
                FiguresByAbility::default()
            }));
        }
        let is_gap = |&kind: &Element| !members.iter().any(|member| member.surely_covers(kind));
        let gaps: Vec<Element> = Element::ALL.into_iter().filter(is_gap).collect();
        let mut open = Vec::new();
        for (label, member) in roster.labels.iter().zip(&members) {
            open.extend(member.differences(&gaps).iter().map(|text| format!("{label} {text}.")));
        }
        Self { members, gaps, open, left_out }
    }

    /// The place in the team and the Speed of each member whose Speed is settled, fastest first.
    pub(super) fn speed_order(&self) -> Vec<(usize, u32)> {
        let speed = |(index, member): (_, &FiguresByAbility)| Some((index, member.speed()?));
        let mut order: Vec<_> = self.members.iter().enumerate().filter_map(speed).collect();
        order.sort_by_key(|&(_, speed)| std::cmp::Reverse(speed));
        order
    }

    /// What each member takes from `kind`.
    pub(super) fn taken_from(&self, kind: Element) -> impl Iterator<Item = Option<f64>> + Clone {
        self.members.iter().map(move |member| member.taken_from(kind))
    }
}
