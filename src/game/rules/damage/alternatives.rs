//! The abilities and genders that a calc leaves open.

use super::calc::Calc;
use super::fighter::Fighter;
use super::role::Role;
use crate::game::catalog::Ability;
use crate::game::pokemon::Gender;

impl Fighter {
    /// Its ability, or else each that its species can have. One that is made up has just `None`.
    pub(crate) fn possible_abilities(&self) -> Vec<Option<Ability>> {
        let of_species = self.species.filter(|_| self.ability.is_none());
        of_species.map_or_else(
            || vec![self.ability],
            |species| species.abilities().map(Ability::named).collect(),
        )
    }
}

fn is_rivalry(ability: Ability) -> bool {
    ability.name() == "Rivalry"
}

impl Calc {
    /// This calc with each pair of abilities that its Pokémon can have, where it names none, and
    /// for Rivalry with equal and with different genders, where it leaves them open. The
    /// attacker's ability changes slowest.
    ///
    /// ```
    /// use pdx::damage::Calc;
    ///
    /// let calc: Calc = "Azumarill Aqua Jet vs. Levitate Bronzong".parse()?;
    /// let most = |calc: &Calc| calc.damage().map(|damage| *damage.range().end());
    /// let each = calc.alternatives().iter().map(most).collect::<Result<Vec<_>, _>>()?;
    /// // Thick Fat, Huge Power and Sap Sipper.
    /// assert_eq!(each, [28, 54, 28]);
    /// # Ok::<(), pdx::damage::CalcError>(())
    /// ```
    pub fn alternatives(&self) -> Vec<Self> {
        if self.printed().is_some() {
            return vec![self.clone()];
        }
        let [own, other] = Role::BOTH.map(|role| self.entrant(role).possible_abilities());
        let mut all = Vec::with_capacity(own.len() * other.len());
        for attacker in own {
            for genders in self.possible_genders(attacker) {
                all.extend(other.iter().map(|&defender| {
                    let mut calc = self.clone();
                    (calc.attacker.ability, calc.defender.ability) = (attacker, defender);
                    [calc.attacker.gender, calc.defender.gender] = genders;
                    calc
                }));
            }
        }
        all
    }

    /// Whether it may have more [`alternatives`](Self::alternatives) than one.
    pub(crate) fn leaves_open(&self) -> bool {
        let is_open = |fighter: &Fighter| fighter.ability.is_none_or(is_rivalry);
        self.printed().is_none() && (is_open(&self.attacker) || is_open(&self.defender))
    }

    /// Whether the two may as well have the same gender as not.
    pub(super) fn is_gender_open(&self) -> bool {
        self.attacker.genders().len() * self.defender.genders().len() > 1
    }

    fn possible_genders(&self, ability: Option<Ability>) -> Vec<[Option<Gender>; 2]> {
        if !(ability.is_some_and(is_rivalry) && self.is_gender_open()) {
            return vec![[self.attacker.gender, self.defender.gender]];
        }
        let (own, other) = (self.attacker.genders(), self.defender.genders());
        // Only whether the two are equal counts, so it is enough for one of them to change.
        let pairs = own.iter().flat_map(|&own| other.iter().map(move |&other| [own, other]));
        pairs.take(2).map(|pair| pair.map(Some)).collect()
    }
}
