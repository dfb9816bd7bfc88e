//! Which stats affect a calc's result.

use super::calc::Calc;
use super::effect::Trait;
use super::error::CalcError;
use super::role::Role;
use super::scene::Scene;
use super::stat::Stat;
use crate::game::catalog::Definitions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stakes {
    /// The stat that the move strikes with.
    pub(crate) striking: Stat,
    /// Whether that is the defender's own, as for Foul Play.
    pub(crate) is_borrowed: bool,
    pub(crate) guarding: Stat,
    /// Whether other stats would make it strike with the other attack, as for Tera Blast.
    pub(super) may_strike_otherwise: bool,
    /// Whether the defender's stats have a say in that, as for Shell Side Arm.
    pub(super) may_be_guarded_otherwise: bool,
    /// How often the move itself hits.
    pub(crate) hits: u8,
}

impl Scene<'_> {
    /// Call after `begin_use`, which settles the category.
    pub(super) fn stakes(&self) -> Stakes {
        let (role, striking) = self.striking_stat();
        let [by_attack, by_defense] = [Trait::UsesHigherAttack, Trait::AimsAtWeakerSide]
            .map(|it| self.has(Role::Attacker, it));
        Stakes {
            striking,
            is_borrowed: role == Role::Defender,
            guarding: self.guarding_stat(),
            may_strike_otherwise: by_attack || by_defense,
            may_be_guarded_otherwise: by_defense,
            hits: self.own_hits(),
        }
    }
}

impl Calc {
    pub(crate) fn stakes(&self) -> Result<Stakes, CalcError> {
        self.check()?;
        self.stakes_unchecked()
    }

    /// The EVs may be too many in all.
    pub(super) fn stakes_unchecked(&self) -> Result<Stakes, CalcError> {
        let chart = Definitions::default();
        let (mut scene, _) = Scene::open(self, &chart)?;
        scene.begin_use();
        Ok(scene.stakes())
    }

    /// Adds a stage to the stat at stake on each side, as a leading `+1` does.
    pub(crate) fn stage_stakes(&mut self, stages: [Option<i8>; 2]) -> Result<(), CalcError> {
        let add = |written: &mut Option<i8>, stage: Option<i8>| {
            *written = stage.map(|stage| stage + written.unwrap_or(0)).or(*written);
        };
        let stakes = self.stakes()?;
        let striker = if stakes.is_borrowed { &mut self.defender } else { &mut self.attacker };
        // Where the stats pick the category, a stage or other EVs could make the move pass it by.
        let (attacks, defences): (&[_], &[_]) = if stakes.may_strike_otherwise {
            (&[Stat::Attack, Stat::SpAttack], &[Stat::Defense, Stat::SpDefense])
        } else {
            (&[stakes.striking], &[stakes.guarding])
        };
        attacks.iter().for_each(|&stat| add(&mut striker.stages[stat as usize], stages[0]));
        defences.iter().for_each(|&stat| add(&mut self.defender.stages[stat as usize], stages[1]));
        Ok(())
    }
}
