//! The commands on damage in Scarlet and Violet: `damage`, `ohko` and `survive` for one attack, and
//! `team` for Showdown pastes. The arithmetic is in `game::rules::damage`; these word its results.

mod abilities;
mod by_ability;
mod damage;
mod ohko;
mod question;
mod report;
mod survive;
mod team;
mod training;

use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup = CommandGroup {
    title: "Damage and teams",
    commands: &[&damage::SPEC, &survive::SPEC, &ohko::SPEC, &team::SPEC],
};
