//! `survive`.

use super::training::TrainingSearch;
use crate::commands::Spec;
use crate::game::rules::damage::Goal;

pub(super) static SPEC: Spec = Spec {
    name: "survive",
    forms: &["CALC"],
    summary: "the fewest EVs that survive a hit",
    about: "The fewest EVs in HP and the defence at stake with which the defender survives the \
            highest roll. They replace any that the calc gives those two stats. `help calc` shows \
            how to write one.",
    example: &["survive 252+ Atk Garchomp Stone Edge vs. Moxie Gyarados"],
    is_slow: true,
    parse: |input, names| TrainingSearch::parse(Goal::Survive, input, names),
    ..Spec::BLANK
};
