//! Grouping the abilities that a Pokémon may have by the figures that they give.
//!
//! Where a calc or a paste names no ability, every possible one is tried. An answer then reports
//! each different result once, under all the abilities that lead to it.

use crate::game::catalog::Ability;
use crate::game::rules::damage::Calc;

/// Abilities that give the same figures.
pub(super) struct AbilityGroup {
    /// As in `Thick Fat or Sap Sipper`.
    pub(super) names: String,
    /// Their indices in the list that was grouped.
    pub(super) members: Vec<usize>,
}

/// Groups a list of abilities, given by name. `agree` compares the figures at two of its indices.
pub(super) fn groups(
    names: impl Iterator<Item = String>,
    agree: impl Fn(usize, usize) -> bool,
) -> Vec<AbilityGroup> {
    let mut groups: Vec<AbilityGroup> = Vec::new();
    for (index, name) in names.enumerate() {
        match groups.iter_mut().find(|group| agree(group.members[0], index)) {
            Some(group) => {
                group.names.extend([" or ", &name]);
                group.members.push(index);
            }
            None => groups.push(AbilityGroup { names: name, members: vec![index] }),
        }
    }
    groups
}

/// One group of the attacker's abilities against one group of the defender's.
pub(super) struct AbilityCase {
    /// The attacker's group and the defender's, or `None` where a side's ability does not matter.
    pub(super) names: [Option<String>; 2],
    /// The indices of the alternatives that fall under this case.
    pub(super) members: Vec<usize>,
}

/// Sorts the [`alternatives`](Calc::alternatives) of `asked` into cases. `agree` compares the
/// figures of the alternatives at two indices.
pub(super) fn cases(
    asked: &Calc,
    alternatives: &[&Calc],
    agree: impl Fn(usize, usize) -> bool,
) -> Vec<AbilityCase> {
    // The alternatives are a grid: a row for each ability of the attacker, and a column for each
    // of the defender. Two abilities are grouped if their whole rows, or whole columns, agree.
    let label = |calc: &Calc| attacker_label(asked, calc);
    let rows: Vec<_> = alternatives.chunk_by(|one, other| label(one) == label(other)).collect();
    let at = |row: usize, column: usize| row * rows[0].len() + column;
    let attackers = groups(rows.iter().map(|row| label(row[0])), |one, other| {
        (0..rows[0].len()).all(|column| agree(at(one, column), at(other, column)))
    });
    let defenders = rows[0].iter().map(|calc| name_of(calc.defender.ability));
    let defenders = groups(defenders, |one, other| {
        (0..rows.len()).all(|row| agree(at(row, one), at(row, other)))
    });
    let case = |own: &AbilityGroup, foe: &AbilityGroup| AbilityCase {
        names: [
            (attackers.len() > 1).then(|| own.names.clone()),
            (defenders.len() > 1).then(|| foe.names.clone()),
        ],
        members: (own.members.iter())
            .flat_map(|&row| foe.members.iter().map(move |&column| at(row, column)))
            .collect(),
    };
    attackers.iter().flat_map(|own| defenders.iter().map(|foe| case(own, foe))).collect()
}

/// The attacker's ability in `calc`, with the genders if `calc` has chosen them for Rivalry.
fn attacker_label(asked: &Calc, calc: &Calc) -> String {
    let genders = |calc: &Calc| [calc.attacker.gender, calc.defender.gender];
    let ability = name_of(calc.attacker.ability);
    match genders(calc) {
        chosen if chosen == genders(asked) => ability,
        [own, other] if own == other => format!("{ability} and the same gender"),
        _ => format!("{ability} and the other gender"),
    }
}

/// The value that all of `values` have, if they have the same.
pub(super) fn agreed<T: PartialEq>(values: impl IntoIterator<Item = T>) -> Option<T> {
    let mut values = values.into_iter();
    values.next().filter(|first| values.all(|other| other == *first))
}

pub(super) fn name_of(ability: Option<Ability>) -> String {
    ability.map_or("no ability", Ability::name).to_owned()
}
