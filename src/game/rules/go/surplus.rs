//! Which Pokémon a player can do without. A transfer cannot be taken back, so any doubt keeps one.

use std::cmp::Reverse;

use super::growth::{LevelStep, cp_test};
use super::raid::meanings;
use super::{
    Keepsake, League, NamedKeepsakes, Prospect, best_rank_as_anything, picked_against_legendaries,
    placed_prospects,
};
use crate::game::catalog::{LeagueEntry, LeagueTable, MoveSource, Species};
use crate::game::pokemon::{Gender, Ivs, Level, Mark, Pokemon};

/// The sum of IVs that players call 96%.
const HIGH_IVS: u8 = 43;
const HIGH_LEVEL: Level = Level::whole(30);
const TOP_RANK: u16 = 100;
const TOP_PLACE: u16 = 200;

/// Why a Pokémon stays. Where several hold, the first counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Caught,
    Favorite,
    Shiny,
    Lucky,
    Shadow,
    Tagged,
    Dynamax,
    Gigantamax,
    Rare,
    NotInGo,
    Costume,
    Unsure,
    HighIvs,
    ZeroIvs,
    HighLevel,
    CostlyMoves,
    LeagueRank,
    BestOfName,
    BestOfGender,
    RaidPick,
    LeagueBest,
}

impl Reason {
    /// Each with its key in JSON and its words.
    pub(crate) const ALL: [(Self, &str, &str); 21] = [
        (Self::Caught, "caught", "caught here, and not in the game"),
        (Self::Favorite, "favorite", "a favorite"),
        (Self::Shiny, "shiny", "shiny"),
        (Self::Lucky, "lucky", "lucky"),
        (Self::Shadow, "shadow", "a shadow"),
        (Self::Tagged, "tagged", "it has a tag; `tidy tag:NAME` judges those"),
        (Self::Dynamax, "dynamax", "it can Dynamax; `tidy dynamax` judges those"),
        (Self::Gigantamax, "gigantamax", "it can Gigantamax; `tidy gigantamax` judges those"),
        (Self::Rare, "legendary", "legendary, mythical or an Ultra Beast"),
        (Self::NotInGo, "no_go_stats", "it has no GO stats"),
        (Self::Costume, "costume", "a costume, a Mega or an unknown form"),
        (Self::Unsure, "not_exact", "IVs, a level or a CP in doubt"),
        (Self::HighIvs, "high_ivs", "IVs of 43 out of 45 or more"),
        (Self::ZeroIvs, "zero_ivs", "IVs of 0/0/0"),
        (Self::HighLevel, "high_level", "level 30 or more"),
        (Self::CostlyMoves, "costly_moves", "a second charged move, or an elite or event move"),
        (
            Self::LeagueRank,
            "league_rank",
            "top 100 in Little, Great or Ultra League, evolved or not",
        ),
        (Self::BestOfName, "best_of_name", "the best of its name, by CP or by IVs"),
        (Self::BestOfGender, "best_of_gender", "the best of its name and gender"),
        (Self::RaidPick, "raid_pick", "one of your six against a legendary raid boss"),
        (Self::LeagueBest, "league_best", "your best IVs for one of a league's first 200 places"),
    ];
}

impl From<Keepsake> for Reason {
    fn from(keepsake: Keepsake) -> Self {
        match keepsake {
            Keepsake::Favorite => Self::Favorite,
            Keepsake::Tagged => Self::Tagged,
            Keepsake::Dynamax => Self::Dynamax,
            Keepsake::Gigantamax => Self::Gigantamax,
        }
    }
}

/// For each Pokémon of `names` in turn, why it stays, or `None` if it can go. `names` is the whole
/// collection, with each name's Pokémon best first.
///
/// `check` is called throughout, and its error ends the work.
pub(crate) fn reasons_to_keep<E>(
    names: &[Vec<&Pokemon>],
    named: &NamedKeepsakes,
    check: impl Fn() -> Result<(), E>,
) -> Result<Vec<Option<Reason>>, E> {
    let mut reasons = Vec::new();
    for namesakes in names {
        let leaders = leaders(namesakes);
        for (place, is_best) in best_of_their_genders(namesakes).into_iter().enumerate() {
            check()?;
            let reason = own_reason(namesakes[place], named)
                .or(leaders.contains(&place).then_some(Reason::BestOfName))
                .or(is_best.then_some(Reason::BestOfGender));
            reasons.push(reason);
        }
    }
    let (indices, real) = those(&names.concat(), is_real);
    let has_no_reason = |place: usize| reasons[indices[place]].is_none();
    for place in picked_against_legendaries(&real, has_no_reason, &check)? {
        reasons[indices[place]] = Some(Reason::RaidPick);
    }
    for table in LeagueTable::ALL {
        for place in best_for_top_places(&real, table, &check)? {
            reasons[indices[place]].get_or_insert(Reason::LeagueBest);
        }
    }
    Ok(reasons)
}

/// The indices of those that have the best IV rank of `all`, alone or tied, as one of the strongest
/// entries in `table`.
fn best_for_top_places<E>(
    all: &[&Pokemon],
    table: LeagueTable,
    check: impl Fn() -> Result<(), E>,
) -> Result<Vec<usize>, E> {
    let mut candidates = Vec::new();
    for (index, pokemon) in all.iter().enumerate() {
        check()?;
        let prospects = placed_prospects(pokemon, table, |entry| entry.place() <= TOP_PLACE);
        let key = |it: Prospect| (it.entry.map(LeagueEntry::place), it.standing.rank, index);
        candidates.extend(prospects.into_iter().flatten().map(key));
    }
    candidates.sort_unstable();
    let by_entry = candidates.chunk_by(|a, b| a.0 == b.0);
    let best = by_entry.flat_map(|rivals| rivals.iter().take_while(|it| it.1 == rivals[0].1));
    Ok(best.map(|&(.., index)| index).collect())
}

/// Whether it is in the game as it is here. No other may be kept in place of one that is.
fn is_real(pokemon: &Pokemon) -> bool {
    !pokemon.is(Mark::Caught) && !is_misread(pokemon)
}

/// Whether it is a scan whose CP does not fit its level and exact IVs. A best buddy's does not
/// either, and that is worth keeping too.
fn is_misread(pokemon: &Pokemon) -> bool {
    let (Some(level), Some(fits_cp)) = (pokemon.details.level, cp_test(pokemon)) else {
        return false;
    };
    let mut steps = LevelStep::up_to(level.max()).iter().filter(|step| step.level >= level.min());
    pokemon.is(Mark::Scanned) && !steps.any(|step| fits_cp(step.level))
}

/// For each of `namesakes`, whether it is the best of its gender. A shadow cannot Mega Evolve, so
/// it stands in for no other.
fn best_of_their_genders(namesakes: &[&Pokemon]) -> Vec<bool> {
    let mut is_best = vec![false; namesakes.len()];
    for gender in [None, Some(Gender::Male), Some(Gender::Female)] {
        let (indices, alike) =
            those(namesakes, |it| it.gender() == gender && !it.is(Mark::Shadow) && is_real(it));
        for place in leaders(&alike).into_iter().chain((!alike.is_empty()).then_some(0)) {
            is_best[indices[place]] = true;
        }
    }
    is_best
}

/// Those of `all` that fit, and their indices.
fn those<'a>(
    all: &[&'a Pokemon],
    fits: impl Fn(&Pokemon) -> bool,
) -> (Vec<usize>, Vec<&'a Pokemon>) {
    all.iter().copied().enumerate().filter(|(_, it)| fits(it)).unzip()
}

/// A reason that holds whatever else is in the collection.
fn own_reason(pokemon: &Pokemon, named: &NamedKeepsakes) -> Option<Reason> {
    const MARKS: [(Mark, Reason); 5] = [
        (Mark::Caught, Reason::Caught),
        (Mark::Favorite, Reason::Favorite),
        (Mark::Shiny, Reason::Shiny),
        (Mark::Lucky, Reason::Lucky),
        (Mark::Shadow, Reason::Shadow),
    ];
    if let Some((_, reason)) = MARKS.into_iter().find(|&(mark, _)| pokemon.is(mark)) {
        return Some(reason);
    }
    if let Some(keepsake) = Keepsake::of(pokemon, named) {
        return Some(keepsake.into());
    }
    let Some(species) = Species::exactly_behind(pokemon).filter(|it| it.go_stats().is_some())
    else {
        return Some(Reason::NotInGo);
    };
    if species.is_rare() {
        return Some(Reason::Rare);
    }
    // Exports seldom say which look it has, so each may be the only one of its kind.
    let is_unknown_form = Species::named(pokemon.name()).is_none() || species.has_looks();
    let differs_in_looks_alone = species.is_form() && species.base().agrees_with(pokemon);
    if is_unknown_form || differs_in_looks_alone || species.is_mega() {
        return Some(Reason::Costume);
    }
    let (Some(Ivs::Exact(ivs)), Some(level), Some(_)) =
        (pokemon.details.ivs, pokemon.details.level, pokemon.cp())
    else {
        return Some(Reason::Unsure);
    };
    if is_misread(pokemon) {
        return Some(Reason::Unsure);
    }
    let is_top = |league| best_rank_as_anything(pokemon, league).is_some_and(|it| it <= TOP_RANK);
    match ivs.iter().sum::<u8>() {
        HIGH_IVS.. => Some(Reason::HighIvs),
        0 => Some(Reason::ZeroIvs),
        _ if level.max() >= HIGH_LEVEL => Some(Reason::HighLevel),
        _ if has_costly_moves(pokemon, species) => Some(Reason::CostlyMoves),
        _ => [League::Little, League::Great, League::Ultra]
            .into_iter()
            .any(is_top)
            .then_some(Reason::LeagueRank),
    }
}

/// Whether it has moves that a namesake would not get by an ordinary TM.
fn has_costly_moves(pokemon: &Pokemon, species: Species) -> bool {
    let texts = pokemon.fast_move().into_iter().chain(pokemon.charged_moves());
    let held: Vec<_> = texts.flat_map(|text| meanings(text, species)).collect();
    let is_costly = |(known, source)| {
        matches!(source, MoveSource::Elite | MoveSource::Event) && held.contains(&known)
    };
    pokemon.charged_moves().count() > 1 || species.go_moves().any(is_costly)
}

/// The places in `namesakes`, which come best first, of the one with the highest CP and the one
/// with the best IVs. Each measure breaks the other's ties, and of equals the earlier counts. A
/// leader whose CP or IVs are unknown is left out.
fn leaders(namesakes: &[&Pokemon]) -> Vec<usize> {
    let cp = |place: usize| namesakes[place].cp();
    let ivs = |place: usize| namesakes[place].details.ivs.map(Ivs::per_mille);
    let by_cp = (0..namesakes.len()).min_by_key(|&place| Reverse((cp(place), ivs(place))));
    let by_ivs = (0..namesakes.len()).min_by_key(|&place| Reverse((ivs(place), cp(place))));
    let is_known = |&place: &usize| cp(place).is_some() && ivs(place).is_some();
    by_cp.into_iter().chain(by_ivs).filter(is_known).collect()
}
