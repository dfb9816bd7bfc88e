//! The stats that a calc turns on.

use super::calc::Calc;
use super::error::CalcError;
use super::events::Causes;
use super::scene::{Role, Scene};
use super::stat::Stat;
use crate::catalog::Definitions;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Stakes {
    /// The stat that the move strikes with.
    pub(crate) striking: Stat,
    /// Whether that is the defender's own, as for Foul Play.
    pub(crate) is_borrowed: bool,
    pub(crate) guarding: Stat,
    /// How often the move itself hits.
    pub(crate) hits: u8,
}

impl Scene<'_> {
    /// Call after `begin_use`, which settles the category.
    pub(super) fn stakes(&self) -> Stakes {
        let (role, striking) = self.striking_stat();
        let is_borrowed = role == Role::Defender;
        Stakes { striking, is_borrowed, guarding: self.guarding_stat(), hits: self.own_hits() }
    }
}

impl Calc {
    pub(crate) fn stakes(&self) -> Result<Stakes, CalcError> {
        self.check()?;
        let chart = Definitions::default();
        let mut scene = Scene::open(self, &chart, &mut Causes::default())?;
        scene.begin_use();
        Ok(scene.stakes())
    }

    /// Adds a stage to the stat at stake on each side, as a leading `+1` does.
    pub(crate) fn stage_stakes(&mut self, [attacker, defender]: [i8; 2]) -> Result<(), CalcError> {
        let stakes = self.stakes()?;
        let striker = if stakes.is_borrowed { &mut self.defender } else { &mut self.attacker };
        striker.stages[stakes.striking as usize] += attacker;
        self.defender.stages[stakes.guarding as usize] += defender;
        Ok(())
    }
}
