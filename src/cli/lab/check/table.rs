//! Comparing one printed table with the reference's.

use super::results::{SlotResult, TableResult};
use super::{Difference, TableRules, layout};
use crate::store::FastMap;

const GROWTH_LOSES_KEYS: &str =
    "a key is lost when the table grows: each must be inserted again, with probing";

/// `follows_battle` allows for the empty entries that a look-up with `[]` leaves in C++.
pub(super) fn compare(
    expected: &TableResult,
    found: &TableResult,
    rules: TableRules,
    follows_battle: bool,
) -> Option<Difference> {
    let has_grown = found.capacity != rules.slots.get();
    let of_load = |cause| Some(Difference::between(cause, &expected.line, &found.line));
    let wanted: FastMap<&str, &SlotResult> =
        expected.slots.iter().map(|it| (&*it.key, it)).collect();
    let of_slot = |cause, slot: &SlotResult| {
        let right = wanted.get(&*slot.key).map_or(&expected.line, |right| &right.line);
        Some(Difference::between(cause, right, &slot.line))
    };

    let mut held = FastMap::new();
    for slot in &found.slots {
        if held.insert(&*slot.key, ()).is_some() {
            let cause = if has_grown {
                "a key is stored twice once the table has grown: each must be placed by the new \
                 capacity"
            } else {
                "a repeated key is stored twice: probing must stop at a slot with an equal key"
            };
            return of_slot(cause, slot);
        }
        match wanted.get(&*slot.key) {
            None if follows_battle && slot.values.is_empty() => {}
            None => return of_slot("the table holds a key that was never inserted", slot),
            Some(right) if right.values != slot.values => {
                return of_slot("a key has the wrong value, or its set is not in order", slot);
            }
            Some(_) => {}
        }
    }
    if let Some(lost) = expected.slots.iter().find(|slot| !held.contains_key(&*slot.key)) {
        let cause = match (has_grown, found.slots.len()) {
            (_, 0) => "the table's slots are missing, or not printed as [slot:key->value]",
            (true, _) => GROWTH_LOSES_KEYS,
            (false, _) => {
                "a key is lost: on a collision the other key must stay, and probing find a free \
                 slot"
            }
        };
        return Some(Difference::between(cause, &lost.line, &found.line));
    }
    if found.size != found.slots.len() {
        return of_load("the size is miscounted: it must go up for a new key, and only then");
    }
    let may_have_grown =
        expected.capacity != rules.slots.get() || found.slots.len() > expected.slots.len();
    if has_grown && !may_have_grown {
        return of_load(
            "the capacity is wrong: the table starts at another size, or grows before it is over \
             75% full",
        );
    }
    layout::misplaced(found, rules).and_then(|(cause, slot)| of_slot(cause, slot))
}
