//! One of the player's Pokémon, with all worked out that does not depend on the boss.

use super::assumption::Assumption;
use super::fighter::RaidFighter;
use super::form::RaidForm;
use super::moves;
use crate::game::catalog::{Evolution, GoMove, GoStats, GoWeather, Species, game_cp_multiplier};
use crate::game::pokemon::{Details, Ivs, Level, Mark, Pokemon};
use crate::game::rules::go::growth::{LevelStep, MIN_HP, futures, possible_levels};
use crate::store::FastMap;

/// The highest level that takes no XL candy.
const POTENTIAL_LEVEL: Level = Level::whole(40);

/// What a Pokémon is rated as.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Outlook {
    /// Evolved, powered up and with its best moves.
    pub(crate) potential: bool,
    /// Also Mega Evolved.
    pub(crate) megas: bool,
}

/// Why a Pokémon cannot be rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RatingError {
    NoStats,
    /// Its moves are not known, and its species has none to assume.
    NoMoves,
}

/// The indices of `pokemon` in groups that fight alike, so that one of each is enough to rate. The
/// groups, and the indices in each, are in the order of `pokemon`.
pub(super) fn alike(pokemon: &[&Pokemon]) -> Vec<Vec<usize>> {
    let (mut groups, mut places) = (Vec::new(), FastMap::new());
    for (index, &pokemon) in pokemon.iter().enumerate() {
        // All that `Attacker::new` reads of a Pokémon.
        let Details { level, ivs, cp, gender, .. } = pokemon.details;
        let mut charged = pokemon.charged_moves();
        let moves = [pokemon.fast_move(), charged.next(), charged.next()];
        let (species, is_shadow) = (Species::exactly_behind(pokemon), pokemon.is(Mark::Shadow));
        let likeness = (species, level, ivs, cp, gender, is_shadow, moves);
        let place = *places.get_or_insert_with(likeness, || {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[place].push(index);
    }
    groups
}

/// It takes up to a few kilobytes, so only one is held at a time.
pub(super) struct Attacker {
    pub(super) cp: Option<u16>,
    /// At least one, and each has a moveset.
    pub(super) forms: Vec<RaidForm>,
}

impl Attacker {
    pub(super) fn new(
        pokemon: &Pokemon,
        outlook: Outlook,
        weather: Option<GoWeather>,
    ) -> Result<Self, RatingError> {
        let species = Species::exactly_behind(pokemon).ok_or(RatingError::NoStats)?;
        let stats = species.go_stats().ok_or(RatingError::NoStats)?;
        let individual = Individual::new(pokemon, stats, outlook, weather);
        let mut forms = Vec::new();
        let ivs = pokemon.details.ivs.and_then(Ivs::values);
        let count = if outlook.potential { usize::MAX } else { 1 };
        for evolution in futures(species, pokemon.gender(), ivs).into_iter().take(count) {
            let (moves, assumed) = individual.moves_as(&evolution, species);
            // A shadow cannot Mega Evolve.
            let may_mega_evolve = outlook.megas && !species.is_mega() && !pokemon.is(Mark::Shadow);
            let megas = may_mega_evolve.then(|| evolution.into.go_megas()).into_iter().flatten();
            let shapes = std::iter::once(evolution.into).chain(megas);
            forms.extend(
                shapes.filter_map(|shape| individual.form(shape, evolution, &moves, &assumed)),
            );
        }
        if forms.is_empty() {
            Err(RatingError::NoMoves)
        } else {
            Ok(Self { cp: pokemon.cp(), forms })
        }
    }
}

/// What stays the same from form to form.
struct Individual<'a> {
    pokemon: &'a Pokemon,
    potential: bool,
    weather: Option<GoWeather>,
    level: Level,
    ivs: [f64; 3],
    assumed: Vec<Assumption>,
}

impl<'a> Individual<'a> {
    fn new(
        pokemon: &'a Pokemon,
        stats: GoStats,
        Outlook { potential, .. }: Outlook,
        weather: Option<GoWeather>,
    ) -> Self {
        let ivs = Ivs::estimate(pokemon.details.ivs);
        let of_ivs = assumption_of_ivs(pokemon);
        let (mut level, mut of_level) = likely_level(pokemon, |level, ivs| stats.cp(level, ivs));
        if potential && level < POTENTIAL_LEVEL {
            level = POTENTIAL_LEVEL;
            // A level that the cost starts from is still worth a word.
            of_level = of_level.filter(|it| !matches!(it, Assumption::Level(_)));
        }
        let assumed = of_level.into_iter().chain(of_ivs).collect();
        Self { pokemon, potential, weather, level, ivs, assumed }
    }

    /// The moves to choose from once it has gone from `now` to `evolution`, and all that is
    /// assumed.
    fn moves_as(&self, evolution: &Evolution, now: Species) -> (Vec<GoMove>, Vec<Assumption>) {
        let mut assumed = self.assumed.clone();
        if !self.potential {
            return (moves::held(self.pokemon, now, &mut assumed), assumed);
        }
        let needed = evolution.needs.filter(|_| self.pokemon.gender().is_none());
        assumed.extend(needed.map(Assumption::Gender));
        let is_unknown = self.pokemon.charged_moves().next().is_none();
        assumed.extend(
            (is_unknown && self.pokemon.is(Mark::Shadow)).then_some(Assumption::NoFrustration),
        );
        // Evolving draws new moves, and otherwise it keeps an elite one that it has.
        let mut moves = Vec::new();
        if evolution.into == now {
            moves = moves::held(self.pokemon, now, &mut Vec::new());
        }
        moves.extend(moves::ordinary(evolution.into));
        (moves, assumed)
    }

    /// `None` without GO stats or a moveset.
    fn form(
        &self,
        species: Species,
        evolution: Evolution,
        moves: &[GoMove],
        assumed: &[Assumption],
    ) -> Option<RaidForm> {
        let (stats, level) = (species.go_stats()?, self.level);
        let [attack, defense, stamina] =
            stats.with_ivs(self.ivs).map(|stat| stat * game_cp_multiplier(level));
        let is_shadow = self.pokemon.is(Mark::Shadow);
        let mut fighter = RaidFighter::new(species, [attack, defense], is_shadow, self.weather);
        fighter.hidden_power = moves::hidden_power_of(self.pokemon);
        let mut form = RaidForm {
            species,
            level,
            evolution,
            cp: self.pokemon.details.ivs.and_then(Ivs::values).map(|ivs| stats.cp(level, ivs)),
            assumed: assumed.to_vec(),
            fighter,
            hp: stamina.floor().max(MIN_HP.into()),
            fast: Vec::new(),
            charged: Vec::new(),
        };
        form.learn(moves.iter().copied());
        (!form.fast.is_empty() && !form.charged.is_empty()).then_some(form)
    }
}

/// What [`Ivs::estimate`] assumes of a Pokémon's IVs.
pub(crate) fn assumption_of_ivs(pokemon: &Pokemon) -> Option<Assumption> {
    match pokemon.details.ivs {
        Some(Ivs::Exact(_)) => None,
        Some(Ivs::Average { .. }) => Some(Assumption::EvenIvs),
        None => Some(Assumption::MiddlingIvs),
    }
}

/// The level to take a Pokémon at, given the CP that it would have at any level and IVs.
pub(crate) fn likely_level(
    pokemon: &Pokemon,
    cp_at: impl Fn(Level, [u8; 3]) -> u16,
) -> (Level, Option<Assumption>) {
    // With no level on record, one that comes from the CP counts as an assumption.
    let stated = pokemon.details.level.and_then(|_| possible_levels(pokemon));
    match (stated, pokemon.cp()) {
        (Some(range), _) => {
            (range.min(), range.max_if_unsure().map(|_| Assumption::LowestLevel(range.min())))
        }
        (None, Some(cp)) => {
            let ivs = Ivs::estimate(pokemon.details.ivs).map(|iv| iv.round() as u8);
            let levels = LevelStep::up_to(Level::MAX).iter().map(|step| step.level);
            let nearest = levels.min_by_key(|&level| cp_at(level, ivs).abs_diff(cp));
            let level = nearest.unwrap_or(Level::RAID);
            (level, Some(Assumption::LevelFromCp(level)))
        }
        (None, None) => (Level::RAID, Some(Assumption::Level(Level::RAID))),
    }
}
