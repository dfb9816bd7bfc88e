//! A Pokémon's rank in each league, to filter and sort by.

use super::entry::{Attribute, AttributeTerm};
use crate::game::pokemon::Pokemon;
use crate::game::rules::go::{League, best_prospect};

const MEANING: &str = "its best IV rank in that league";

pub(super) static LEAGUES_ATTRIBUTE: Attribute = Attribute {
    terms: &[
        AttributeTerm::number(League::Little.name(), MEANING, |it| rank(it, League::Little))
            .individual(),
        AttributeTerm::number(League::Great.name(), MEANING, |it| rank(it, League::Great))
            .individual(),
        AttributeTerm::number(League::Ultra.name(), MEANING, |it| rank(it, League::Ultra))
            .individual(),
        AttributeTerm::number(League::Master.name(), MEANING, |it| rank(it, League::Master))
            .individual(),
    ],
    ..Attribute::EMPTY
};

fn rank(pokemon: &Pokemon, league: League) -> Option<f64> {
    best_prospect(pokemon, league).ok().map(|prospect| prospect.standing.rank.into())
}
