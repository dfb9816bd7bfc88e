//! The figures of a fighter that do not depend on the move, such as its Speed.

use super::calc::Calc;
use super::effect::{FormulaTerm, ONE};
use super::error::CalcError;
use super::fighter::Fighter;
use super::role::Role::{Attacker, Defender};
use super::scene::{MoveType, Scene};
use super::technique::Technique;
use crate::game::catalog::{Category, Definitions};
use crate::game::pokemon::Element;

/// A move with no flag and no effect that any row asks for.
const PLAIN_MOVE: &str = "Water Gun";

impl Calc {
    /// The two, with a move that bears on neither.
    pub(crate) fn between(attacker: Fighter, defender: Fighter) -> Result<Self, CalcError> {
        Self::new(attacker, PLAIN_MOVE, defender)
    }

    /// The attacker's Speed and the defender's, when the move is about to be used.
    pub(crate) fn speeds(&self) -> Result<[u32; 2], CalcError> {
        let chart = Definitions::default();
        let (scene, _) = Scene::open(self, &chart)?;
        Ok([scene.speed(Attacker), scene.speed(Defender)])
    }
}

impl Fighter {
    /// The same with nothing that could bear on the other side.
    fn bare(&self) -> Self {
        Self { species: None, ability: None, item: None, status: None, ..self.clone() }
    }

    /// With its ability and its item, when it has come in on a clear field.
    pub(crate) fn speed(&self) -> Result<u32, CalcError> {
        Ok(Calc::between(self.clone(), self.bare())?.speeds()?[0])
    }

    /// The type of `technique` when this one uses it, if that is one of the chart's.
    pub(crate) fn type_of(&self, technique: Technique) -> Result<Option<Element>, CalcError> {
        let (calc, chart) =
            (Calc::of(self.clone(), technique, self.bare()), Definitions::default());
        let (mut scene, _) = Scene::open(&calc, &chart)?;
        scene.begin_use();
        Ok(scene.state.strike.kind.element())
    }

    /// What its types and its ability make of every move of one type, however hurt it is.
    pub(crate) fn multiplier_from(
        &self,
        element: Element,
        chart: &Definitions,
    ) -> Result<f64, CalcError> {
        let calc = Calc::between(self.bare(), Self { item: None, ..self.clone() })?;
        let calc = calc.as_written();
        let (mut scene, _) = Scene::open(&calc, chart)?;
        scene.side_mut(Defender).hp = 0;
        // A move that is neither physical nor special meets only what holds for both.
        scene.state.strike.category = Category::Status;
        scene.state.strike.kind = MoveType::Standard(element);
        scene.weigh_types();
        let strike = scene.state.strike;
        let mut multiplier = if strike.stopped_by.is_some() { 0.0 } else { strike.effectiveness };
        scene.for_each_factor(|factor| {
            if matches!(
                factor.term,
                FormulaTerm::Power | FormulaTerm::AttackStat | FormulaTerm::Final
            ) && factor.holder == Defender
            {
                multiplier *= f64::from(factor.value) / f64::from(ONE);
            }
        });
        Ok(multiplier)
    }
}
