//! Moves as trainer battles have them, and the movesets of a species.

use std::borrow::Cow;

use crate::game::catalog::{GoMove, LeagueEntry, MoveSource, Species, TrainerFigures};
use crate::game::pokemon::{Element, Type, Types};

/// Moves that no moveset is given unasked: Hidden Power's type differs from Pokémon to Pokémon,
/// and only shadow and purified ones know the other two.
const NEVER_PICKED: [&str; 3] = [GoMove::HIDDEN_POWER, "Frustration", "Return"];

/// A fast or a charged move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TrainerMove {
    pub(crate) name: Cow<'static, str>,
    /// `None` for a Hidden Power of unknown type, which is neutral against everything.
    pub(crate) kind: Option<Type>,
    pub(crate) figures: TrainerFigures,
}

impl TrainerMove {
    /// `None` for a move that trainer battles do not have.
    pub(crate) fn of(known: GoMove) -> Option<Self> {
        let kind = (known.name() != GoMove::HIDDEN_POWER).then(|| known.element().into());
        Some(Self { name: known.name().into(), kind, figures: known.in_trainer_battles()? })
    }

    pub(crate) fn hidden_power(element: Element) -> Option<Self> {
        let name = format!("{} {}", GoMove::HIDDEN_POWER, element.capitalized()).into();
        Some(Self {
            name,
            kind: Some(element.into()),
            ..Self::of(GoMove::named(GoMove::HIDDEN_POWER)?)?
        })
    }

    /// The fast move of a Pokémon that has no movepool.
    pub(crate) fn generic_fast(kind: &Type) -> Self {
        Self::generic(kind, "Jab", TrainerFigures::plain(6, 7, 2))
    }

    /// A charged move of a Pokémon that has no movepool.
    pub(crate) fn generic_charged(kind: &Type) -> Self {
        Self::generic(kind, "Burst", TrainerFigures::plain(80, 50, 1))
    }

    fn generic(kind: &Type, noun: &str, figures: TrainerFigures) -> Self {
        let mut letters = kind.name().chars();
        let initial: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        let name = format!("{initial}{} {noun}", letters.as_str()).into();
        Self { name, kind: Some(kind.clone()), figures }
    }

    pub(super) fn has_type_among(&self, types: &Types) -> bool {
        types.iter().any(|own| Some(own) == self.kind.as_ref())
    }

    fn power_for(&self, types: &Types) -> f64 {
        f64::from(self.figures.power) * if self.has_type_among(types) { 1.2 } else { 1.0 }
    }
}

/// A fast move, and one or two charged moves.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Moveset {
    pub(crate) fast: TrainerMove,
    pub(crate) first: TrainerMove,
    pub(crate) second: Option<TrainerMove>,
}

impl Moveset {
    /// That of a Pokémon with no movepool: a fast move of its first type, and a charged move of
    /// each of its types.
    pub(crate) fn generic(types: &Types) -> Self {
        Self {
            fast: TrainerMove::generic_fast(types.first()),
            first: TrainerMove::generic_charged(types.first()),
            second: types.second().map(TrainerMove::generic_charged),
        }
    }

    /// The one with which `entry` has earned its place.
    pub(crate) fn of_entry(entry: LeagueEntry) -> Option<Self> {
        let mut moves = entry.moves().filter_map(TrainerMove::of);
        Some(Self { fast: moves.next()?, first: moves.next()?, second: moves.next() })
    }

    /// The fast moves and the charged moves from which a moveset of `species` is picked.
    pub(crate) fn pool_of(species: Species) -> (Vec<TrainerMove>, Vec<TrainerMove>) {
        Self::pool_from(species, |_| true)
    }

    /// As [`pool_of`](Self::pool_of), with only the moves whose source `counts`.
    pub(super) fn pool_from(
        species: Species,
        counts: fn(MoveSource) -> bool,
    ) -> (Vec<TrainerMove>, Vec<TrainerMove>) {
        let pool = species.go_moves().filter(|&(_, source)| counts(source)).map(|(known, _)| known);
        let of_kind = |is_fast| {
            let fits = |it: &GoMove| it.is_fast() == is_fast && !NEVER_PICKED.contains(&it.name());
            pool.clone().filter(fits).filter_map(TrainerMove::of).collect()
        };
        (of_kind(true), of_kind(false))
    }

    /// Every moveset of these moves, in their order. It has two charged moves if there are two.
    pub(crate) fn all_of(fast: &[TrainerMove], charged: &[TrainerMove]) -> Vec<Self> {
        let pairs: Vec<_> = match charged {
            [only] => vec![(only, None)],
            _ => (0..charged.len())
                .flat_map(|at| charged[at + 1..].iter().map(move |it| (&charged[at], Some(it))))
                .collect(),
        };
        let with_fast = |fast: &TrainerMove| {
            let moveset = |&(first, second): &(&TrainerMove, Option<&TrainerMove>)| Self {
                fast: fast.clone(),
                first: first.clone(),
                second: second.cloned(),
            };
            pairs.iter().map(moveset).collect::<Vec<_>>()
        };
        fast.iter().flat_map(with_fast).collect()
    }

    /// The first of `movesets` with the most power for each turn, on a Pokémon of these types.
    pub(crate) fn strongest(movesets: Vec<Self>, types: &Types) -> Option<Self> {
        let rated = movesets.into_iter().map(|moveset| (moveset.power_per_turn(types), moveset));
        rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }

    /// The fast move's power, and that which its energy buys from the charged moves on average.
    fn power_per_turn(&self, types: &Types) -> f64 {
        let per_energy = |it: &TrainerMove| it.power_for(types) / f64::from(it.figures.energy);
        let mean = self.charged().map(per_energy).sum::<f64>() / self.charged().count() as f64;
        let TrainerFigures { energy, turns, .. } = self.fast.figures;
        (self.fast.power_for(types) + f64::from(energy) * mean) / f64::from(turns)
    }

    pub(crate) fn charged(&self) -> impl Iterator<Item = &TrainerMove> {
        [&self.first].into_iter().chain(&self.second)
    }

    /// The fast move, and then the charged ones.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &TrainerMove> {
        [&self.fast].into_iter().chain(self.charged())
    }
}
