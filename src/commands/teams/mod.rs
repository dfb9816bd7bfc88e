//! Damage in Scarlet and Violet, for one pair and for whole teams.

mod abilities;
mod by_ability;
mod damage;
mod ohko;
mod question;
mod report;
mod survive;
mod team;
mod training;

use super::spec::Group;

pub(super) static GROUP: Group = Group {
    title: "Damage and teams",
    commands: &[&damage::SPEC, &survive::SPEC, &ohko::SPEC, &team::SPEC],
};
