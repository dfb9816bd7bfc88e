//! A move's power before any multiplier, and the damage of the moves that have none.

use super::effect::{Amount, Basis, Does, FormulaTerm, ONE, Trait};
use super::error::CalcError;
use super::role::Role::{self, Attacker, Defender};
use super::scene::Scene;

/// The value for the first threshold that `measure` reaches, or else `otherwise`.
fn by_steps<const N: usize>(measure: u32, steps: [(u32, u32); N], otherwise: u32) -> u32 {
    steps.into_iter().find(|&(least, _)| measure >= least).map_or(otherwise, |(_, value)| value)
}

/// The entry for `count`, or else the last.
pub(super) fn capped_entry(list: &[u32], count: u8) -> u32 {
    list[usize::from(count).min(list.len() - 1)]
}

impl Scene<'_> {
    fn basis(&self) -> Option<Basis> {
        let mut bases = self.active(Attacker, [self.move_row], |does| match does {
            Does::Power(basis) => Some(basis),
            _ => None,
        });
        bases.next().map(|(_, basis)| basis)
    }

    /// What a written power makes of this hit: its power before any multiplier, and the move's own
    /// multiplier.
    pub(super) fn written_power(&self) -> Option<(u32, u32)> {
        let holds = self.state.earlier_uses == 0 || !self.has(Attacker, Trait::Changeable);
        let written = self.calc.power.filter(|_| holds)?;
        let listed = self.calc.technique.known.power().map_or(0, u32::from);
        let own_factor = self.move_row.effects.iter().find_map(|effect| match effect.does {
            Does::Deals(FormulaTerm::Power, factor) if written.is_about(listed * factor) => {
                Some(factor)
            }
            _ => None,
        });
        let (power, strike) = (written.rounded_down(), &self.state.strike);
        Some(match (own_factor, self.basis()) {
            (Some(factor), _) => (listed, factor),
            (_, Some(Basis::ByHit)) => {
                let shares: u32 = (1..=u32::from(strike.hits)).sum();
                ((power * (u32::from(strike.hit) + 1) / shares).max(1), ONE)
            }
            // Tera's floor comes after all multipliers, and the calculator prints it as the power.
            // But a stage that is printed suggests others, which may make up Stored Power's.
            (_, basis)
                if power == self.least_power()
                    && listed < power
                    && (basis != Some(Basis::ByUserStages) || self.own_power() == listed) =>
            {
                (listed, ONE)
            }
            _ => (power, ONE),
        })
    }

    pub(super) fn base_power(&self) -> u32 {
        self.written_power().map_or_else(|| self.own_power(), |(power, _)| power)
    }

    fn own_power(&self) -> u32 {
        let listed = self.calc.technique.known.power().map_or(0, u32::from);
        let (user, target) = (self.side(Attacker), self.side(Defender));
        let raised = |role| self.side(role).stages.iter().map(|&it| it.max(0) as u32).sum::<u32>();
        let Some(basis) = self.basis() else { return listed };
        match basis {
            Basis::Exactly(power) => power,
            Basis::Doubled => 2 * listed,
            Basis::ByHit => listed * (u32::from(self.state.strike.hit) + 1),
            Basis::ByUse(powers) => capped_entry(powers, self.state.earlier_uses),
            Basis::ByAllies => listed * (u32::from(self.calc.attacker.allies_fainted) + 1),
            Basis::ByUserHp => (listed * user.hp / user.full_hp()).max(1),
            Basis::ByUserWounds => {
                let steps = [(33, 20), (17, 40), (10, 80), (5, 100), (2, 150)];
                by_steps(48 * user.hp / user.full_hp(), steps, 200)
            }
            Basis::ByTargetHp(most) => {
                let hundredfold = most * 100 * (target.hp * ONE / target.full_hp());
                ((hundredfold + ONE / 2 - 1) / ONE / 100).max(1)
            }
            Basis::ByUserStages => listed * (1 + raised(Attacker)),
            Basis::ByTargetStages => (60 + 20 * raised(Defender)).min(200),
            Basis::ByTargetWeight => {
                let steps = [(2000, 120), (1000, 100), (500, 80), (250, 60), (100, 40)];
                by_steps(self.weight(Defender), steps, 20)
            }
            Basis::ByWeightRatio => {
                let ratio = self.weight(Attacker) / self.weight(Defender);
                by_steps(ratio, [(5, 120), (4, 100), (3, 80), (2, 60)], 40)
            }
            Basis::ByFasterUser => {
                let ratio = self.speed(Attacker).checked_div(self.speed(Defender)).unwrap_or(0);
                by_steps(ratio, [(4, 150), (3, 120), (2, 80), (1, 60)], 40)
            }
            Basis::BySlowerUser => {
                let ratio = (25 * self.speed(Defender)).checked_div(self.speed(Attacker));
                (ratio.unwrap_or(0) + 1).min(150)
            }
            Basis::ByItem => user.item.map_or(0, |(item, _)| item.fling_power().into()),
        }
    }

    /// In tenths of a kilogram, and at least 1.
    fn weight(&self, role: Role) -> u32 {
        let factors = self.active(role, self.own_rows(role), |does| match does {
            Does::Weight(factor) => Some(factor),
            _ => None,
        });
        let own = self.side(role).species.map_or(0, |species| species.weight().into());
        factors.fold(own, |weight, (_, factor)| weight * factor / ONE).max(1)
    }

    /// Fails if the move has no use for a power that is written, or needs the weight of a Pokémon
    /// that is made up, and so has none.
    pub(super) fn check_power(&self) -> Result<(), CalcError> {
        let used = self.move_row.name;
        if self.calc.power.is_some() && self.fixed_damage().is_some() {
            return Err(CalcError::new(format!("{used} does a fixed damage, and takes no power")));
        }
        let weighed: &[Role] = match self.basis().filter(|_| self.calc.power.is_none()) {
            Some(Basis::ByTargetWeight) => &[Defender],
            Some(Basis::ByWeightRatio) => &Role::BOTH,
            _ => &[],
        };
        weighed.iter().find(|&&role| self.side(role).species.is_none()).map_or(Ok(()), |&role| {
            let name = &self.fighter(role).name;
            Err(CalcError::new(format!("{used} needs a weight, and the made-up {name} has none")))
        })
    }

    pub(super) fn fixed_damage(&self) -> Option<u32> {
        let (user, target) = (self.side(Attacker), self.side(Defender));
        let mut amounts = self.active(Attacker, [self.move_row], |does| match does {
            Does::Fixed(amount) => Some(amount),
            _ => None,
        });
        amounts.next().map(|(_, amount)| match amount {
            Amount::Points(points) => points,
            Amount::UserLevel => user.level.into(),
            Amount::UserHp => user.hp,
            Amount::HalfOfTarget => (target.hp / 2).max(1),
            Amount::DownToUser => target.hp.saturating_sub(user.hp),
        })
    }
}
