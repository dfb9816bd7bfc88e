//! Each store against a standard collection, and the lab's own figures.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};
use std::num::NonZeroUsize;
use std::rc::Rc;

use foldhash::fast::FixedState;
use pdx::store::{FastMap, LabTable, OrderedSet, lab_hash};
use proptest::prelude::*;

use crate::support::seeded;

#[derive(Clone, Copy, Debug)]
enum Operation {
    Insert(u8),
    GetOrInsert(u8),
    Remove,
    Clear,
}

fn operations(keys: u16) -> impl Strategy<Value = Vec<(u16, Operation)>> {
    let operation = prop_oneof![
        400 => any::<u8>().prop_map(Operation::Insert),
        200 => any::<u8>().prop_map(Operation::GetOrInsert),
        400 => Just(Operation::Remove),
        1 => Just(Operation::Clear),
    ];
    prop::collection::vec((0..keys, operation), 0..800)
}

/// Gives all keys one of four hashes, so that groups overflow and leave tombstones.
#[derive(Default)]
struct Colliding(u64);

impl Hasher for Colliding {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from(bytes[0] % 4) * 5;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

fn check_fast_map(hasher: impl BuildHasher, operations: &[(u16, Operation)]) {
    let (mut map, mut model) = (FastMap::with_hasher(hasher), HashMap::new());
    for &(key, operation) in operations {
        match operation {
            Operation::Insert(value) => {
                assert_eq!(map.insert(key, value), model.insert(key, value))
            }
            Operation::GetOrInsert(value) => {
                assert_eq!(map.get_or_insert_with(key, || value), model.entry(key).or_insert(value))
            }
            Operation::Remove => assert_eq!(map.remove(&key), model.remove(&key)),
            Operation::Clear => (map.clear(), model.clear()).0,
        }
        assert_eq!((map.len(), map.get(&(key / 2))), (model.len(), model.get(&(key / 2))));
    }
    assert_eq!(map.iter().collect::<HashMap<_, _>>(), model.iter().collect());
    assert!(model.iter().all(|(key, value)| map.get(key) == Some(value)));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_fast_map_agrees_with_a_hash_map(operations in operations(400)) {
        check_fast_map(FixedState::with_seed(1), &operations);
        check_fast_map(BuildHasherDefault::<Colliding>::default(), &operations);
    }

    #[test]
    fn the_lab_table_agrees_with_a_tree_map(operations in operations(120), slots in 1..40usize) {
        let mut table = LabTable::with_capacity(NonZeroUsize::new(slots).unwrap());
        let mut model = BTreeMap::new();
        for (number, operation) in operations {
            let key = number.to_string();
            match operation {
                Operation::Insert(value) => {
                    prop_assert_eq!(table.insert(key.clone(), value), model.insert(key, value));
                }
                Operation::GetOrInsert(value) => prop_assert_eq!(
                    table.get_or_insert_with(key.clone(), || value),
                    model.entry(key).or_insert(value)
                ),
                Operation::Remove => prop_assert_eq!(table.remove(&key), model.remove(&key)),
                Operation::Clear => (table.clear(), model.clear()).0,
            }
            let other = (number / 2).to_string();
            prop_assert_eq!((table.len(), table.get(&other)), (model.len(), model.get(&other)));
            prop_assert!(table.len() * 4 <= table.capacity() * 3);
        }
        let entries: BTreeMap<_, _> = table.iter().map(|(_, key, value)| (key, value)).collect();
        prop_assert_eq!(entries, model.iter().collect());
    }

    #[test]
    fn the_ordered_set_agrees_with_a_tree_set(operations in operations(100)) {
        let (mut set, mut model) = (OrderedSet::new(), BTreeSet::new());
        for (item, operation) in operations {
            match operation {
                Operation::Insert(_) => prop_assert_eq!(set.insert(item), model.insert(item)),
                Operation::GetOrInsert(other) => {
                    set.extend([item, other.into()]);
                    model.extend([item, other.into()]);
                }
                Operation::Remove => prop_assert_eq!(set.remove(&item), model.remove(&item)),
                Operation::Clear => (set.clear(), model.clear()).0,
            }
            prop_assert_eq!(set.len(), model.len());
            prop_assert_eq!(set.count(&(item / 2)) == 1, model.contains(&(item / 2)));
        }
        prop_assert!(set.iter().eq(&model));
    }
}

#[test]
fn a_sliding_window_of_keys_is_always_found() {
    // Steady churn uses up the empty slots, so the table must rebuild without growing.
    let mut map = FastMap::with_hasher(BuildHasherDefault::<Colliding>::default());
    for key in 0..20_000u16 {
        map.insert(key, key);
        assert_eq!(key.checked_sub(90).and_then(|old| map.remove(&old)), key.checked_sub(90));
    }
    assert_eq!(map.len(), 90);
}

#[test]
fn the_fast_map_drops_each_value_once() {
    let value = Rc::new(());
    let mut map: FastMap<_, _> = (0..1000).map(|key| (key, value.clone())).collect();
    for key in 0..300 {
        map.remove(&key);
        map.insert(key + 300, value.clone());
    }
    assert_eq!(Rc::strong_count(&value), 1 + 700);
    drop(map);
    assert_eq!(Rc::strong_count(&value), 1);
}

#[test]
fn the_lab_hash_gives_the_figures_of_the_course() {
    assert_eq!(["Charmander", "flamethrower", "fire"].map(lab_hash), [2_334_981, 27_415_128, 4142]);
}

#[test]
fn seventeen_keys_with_one_hash_all_go_in() {
    let keys: Vec<String> =
        (0..17).map(|number| (0..5).map(|bit| ["ad", "ba"][number >> bit & 1]).collect()).collect();
    assert!(keys.iter().all(|key| lab_hash(key) == lab_hash(&keys[0])));
    let mut table = LabTable::new();
    for (count, key) in keys.iter().enumerate() {
        // The probes reach only sixteen of 31 slots.
        assert_eq!((table.len(), table.capacity()), (count, 31));
        table.insert(key, count);
    }
    assert_eq!(table.capacity(), 62);
    assert!(keys.iter().enumerate().all(|(count, key)| table.get(key) == Some(&count)));
}
