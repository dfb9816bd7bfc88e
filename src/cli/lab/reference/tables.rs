//! The lab's four tables, and what both kinds of file do with them.

use std::num::NonZeroUsize;

use super::kinds::{Effectiveness, LabTableKind, TypesOf};
use super::line::span_of;
use super::trace::Trace;
use crate::game::catalog::LAB_KEY_LIMIT;
use crate::game::rules::battle::{self, Side};
use crate::store::{InsertError, OrderedSet, Scheme, SlotTable};
use crate::syntax::{Located, SyntaxError, Unknown};

/// The most types that one type may be effective, or ineffective, against.
const MAX_TARGETS: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LabError {
    #[error(transparent)]
    Syntax(#[from] SyntaxError),
    #[error("this table is full: the limit is {},000 keys", LAB_KEY_LIMIT / 1000)]
    Full,
    #[error("{0}")]
    OverLimit(&'static str),
    #[error(transparent)]
    NoRoom(#[from] InsertError),
}

pub(super) type LabResult<T> = Result<T, Located<LabError>>;

type TypesByName = SlotTable<String, String>;
/// The types against which one type is effective, or ineffective.
type Targets = OrderedSet<String>;
type Matchups = SlotTable<String, Targets>;

/// What becomes of a key that comes again. The lab allows each of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Repeats {
    /// For a Pokémon or a move, which otherwise takes its last type.
    keeps_first_type: bool,
    targets: RepeatedTargets,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum RepeatedTargets {
    #[default]
    Merged,
    First,
    Last,
}

impl Repeats {
    /// The default comes first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        use RepeatedTargets::{First, Last, Merged};
        let with = |keeps_first_type| {
            [Merged, First, Last].map(|targets| Self { keeps_first_type, targets })
        };
        [false, true].into_iter().flat_map(with)
    }
}

/// Each method that can fail takes the `line` that its words are slices of, to point at one.
pub(super) struct Tables {
    types: [TypesByName; 2],
    targets: [Matchups; 2],
    /// For a type that is not in one of those.
    no_targets: Targets,
    trace: Option<Trace>,
    pub(super) repeats: Repeats,
    pub(super) is_last_battle_contested: bool,
}

/// One side of a battle.
pub(super) struct LabFighter<'a> {
    pub(super) name: &'a str,
    pub(super) kind: &'a str,
    pub(super) attack: &'a str,
    pub(super) attack_kind: &'a str,
    pub(super) strong_against: &'a Targets,
    pub(super) weak_against: &'a Targets,
}

impl Tables {
    pub(super) fn new(slots: NonZeroUsize, scheme: Scheme, is_traced: bool) -> Self {
        Self {
            types: [(); 2].map(|()| TypesByName::new(slots, scheme)),
            targets: [(); 2].map(|()| Matchups::new(slots, scheme)),
            no_targets: Targets::default(),
            trace: is_traced.then(Trace::default),
            repeats: Repeats::default(),
            is_last_battle_contested: false,
        }
    }

    pub(super) fn types(&self, table: TypesOf) -> &TypesByName {
        &self.types[table as usize]
    }

    pub(super) fn targets(&self, table: Effectiveness) -> &Matchups {
        &self.targets[table as usize]
    }

    /// What has been traced since the last call, if tracing is on.
    pub(super) fn take_trace(&mut self) -> Option<String> {
        self.trace.as_mut().map(Trace::take)
    }

    pub(super) fn set_type(
        &mut self,
        table: TypesOf,
        [name, kind]: [&str; 2],
        line: &str,
    ) -> LabResult<()> {
        let held = value_for(&mut self.types[table as usize], name, line, &mut self.trace)?;
        if held.is_empty() || !self.repeats.keeps_first_type {
            kind.clone_into(held);
        }
        Ok(())
    }

    pub(super) fn add_targets(
        &mut self,
        table: Effectiveness,
        attacker: &str,
        targets: &[&str],
        line: &str,
    ) -> LabResult<()> {
        let table = &mut self.targets[table as usize];
        match (table.get_mut(attacker), self.repeats.targets) {
            (Some(_), RepeatedTargets::First) => return Ok(()),
            (Some(held), RepeatedTargets::Last) => *held = Targets::default(),
            _ => {}
        }
        let held = table.get(attacker).unwrap_or(&self.no_targets);
        let new: OrderedSet<&str> =
            targets.iter().copied().filter(|&target| held.count(target) == 0).collect();
        if held.len() + new.len() > MAX_TARGETS {
            let error = LabError::OverLimit("a type has at most 1,000 targets");
            return Err(span_of(line, line).blame(error));
        }
        let held = value_for(table, attacker, line, &mut self.trace)?;
        for &target in new.iter() {
            held.insert(target.to_owned());
        }
        Ok(())
    }

    /// Looks up both sides, each given as a name and a move.
    pub(super) fn fighters<'a>(
        &'a mut self,
        [first, first_move, second, second_move]: [&'a str; 4],
        line: &str,
    ) -> LabResult<[LabFighter<'a>; 2]> {
        let Self {
            types: [pokemon, moves],
            targets: [effective, ineffective],
            no_targets,
            trace,
            is_last_battle_contested,
            ..
        } = self;
        let (pokemon, moves, effective, ineffective, none) =
            (&*pokemon, &*moves, &*effective, &*ineffective, &*no_targets);
        let fighter = |name, attack| -> LabResult<_> {
            let kind = type_of(pokemon, "Pokémon", name, line)?;
            let attack_kind = type_of(moves, "move", attack, line)?;
            let [strong_against, weak_against] =
                [effective, ineffective].map(|table| table.get(attack_kind).unwrap_or(none));
            Ok(LabFighter { name, kind, attack, attack_kind, strong_against, weak_against })
        };
        let fighters = [fighter(first, first_move)?, fighter(second, second_move)?];
        *is_last_battle_contested = [(0, 1), (1, 0)].into_iter().any(|(own, foe)| {
            let lists = [fighters[own].strong_against, fighters[own].weak_against];
            lists.iter().all(|list| list.count(fighters[foe].kind) > 0)
        });
        if let Some(trace) = trace {
            for side in &fighters {
                trace.look_up(LabTableKind::Types(TypesOf::Pokemon).title(), pokemon, side.name);
                trace.look_up(LabTableKind::Types(TypesOf::Moves).title(), moves, side.attack);
                trace.look_up(
                    LabTableKind::Targets(Effectiveness::Effective).title(),
                    effective,
                    side.attack_kind,
                );
                trace.look_up(
                    LabTableKind::Targets(Effectiveness::Ineffective).title(),
                    ineffective,
                    side.attack_kind,
                );
            }
        }
        Ok(fighters)
    }
}

impl LabFighter<'_> {
    pub(super) fn multiplier_on(&self, target: &Self) -> f64 {
        let [strong, weak] = [self.strong_against, self.weak_against]
            .map(|set| i32::from(set.count(target.kind) > 0));
        2f64.powi(strong - weak)
    }
}

/// `None` for a tie.
pub(super) fn winner<'a>([first, second]: &[LabFighter<'a>; 2]) -> Option<&'a str> {
    let side = battle::winner(first.multiplier_on(second), second.multiplier_on(first))?;
    Some(if side == Side::First { first.name } else { second.name })
}

fn type_of<'t>(
    table: &'t TypesByName,
    what: &'static str,
    key: &str,
    line: &str,
) -> LabResult<&'t str> {
    table.get(key).map(String::as_str).ok_or_else(|| {
        let unknown = Unknown::among(what, key, table.iter().map(|(_, key, _)| key));
        span_of(line, key).blame(SyntaxError::from(unknown))
    })
}

/// The value for `key`, which is added if the table has room for it.
fn value_for<'t, V: Default>(
    table: &'t mut SlotTable<String, V>,
    key: &str,
    line: &str,
    trace: &mut Option<Trace>,
) -> LabResult<&'t mut V> {
    let is_new = table.get(key).is_none();
    if is_new && table.len() >= LAB_KEY_LIMIT {
        return Err(span_of(line, key).blame(LabError::Full));
    }
    // A growth moves the keys that the probes met, so they are drawn first.
    let probing = trace.as_ref().map(|_| super::trace::probing(table, key));
    let insertion = is_new
        .then(|| table.insert(key.to_owned(), V::default()))
        .transpose()
        .map_err(|no_room| span_of(line, key).blame(no_room))?;
    if let Some((trace, probing)) = trace.as_mut().zip(probing) {
        let growths = insertion.map(|insertion| insertion.growths).unwrap_or_default();
        trace.insert(probing, &growths, table, key);
    }
    Ok(table.get_mut(key).expect("the key was there or has just been added"))
}
