//! `ohko`.

use super::training::TrainingSearch;
use crate::commands::Spec;
use crate::game::rules::damage::Goal;

pub(super) static SPEC: Spec = Spec {
    name: "ohko",
    forms: &["CALC"],
    summary: "the fewest EVs that are sure to KO",
    about: "The fewest EVs in the attacking stat with which the lowest roll makes the defender \
            faint. They replace any that the calc gives that stat, or both attacks if the move \
            picks one. Write `0+ Atk` for a nature that raises it. `help calc` \
            shows how to write one.",
    example: &["ohko 0+ Atk Life Orb Garchomp Stone Edge vs. Moxie Gyarados"],
    is_slow: true,
    parse: |input, names| TrainingSearch::parse(Goal::Ohko, input, names),
    ..Spec::BLANK
};
