//! Pokémon GO's trainer battles. A line is read into a [`request`], whose sides are then found and
//! filled in to make a [`pairing`].

mod draw;
mod duel;
mod fight;
mod grid;
mod line;
mod pairing;
mod report;
mod request;
mod tournament;
mod wild;

pub(super) use fight::parse;
pub(super) use request::{PLACEHOLDERS, is_meant_as_side, is_versus};

use super::matchups::battle;
use super::spec::CommandGroup;

pub(super) static GROUP: CommandGroup =
    CommandGroup { title: "Battles", commands: &[&battle::SPEC, &duel::SPEC, &tournament::SPEC] };
