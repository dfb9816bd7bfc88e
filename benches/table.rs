//! The collection's table against `hashbrown`, with the same hasher and the same keys.

use std::hash::Hash;
use std::hint::black_box;
use std::time::Instant;

use compact_str::{CompactString, format_compact};
use foldhash::fast::FixedState;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

const OPERATIONS: [&str; 4] = ["insert", "hit", "miss", "remove"];

/// One round: nanoseconds for each operation on each key, starting from an empty table.
macro_rules! round {
    ($map:ty, $keys:expr) => {{
        let Keys { inserted, shuffled, absent } = $keys;
        let mut map = <$map>::with_hasher(FixedState::with_seed(1));
        let owned = inserted.clone();
        let mut clock = Instant::now();
        let mut lap = |done: usize| {
            assert_eq!(black_box(done), inserted.len());
            std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64() * 1e9
                / done as f64
        };
        [
            lap(owned
                .into_iter()
                .zip(0u64..)
                .map(|(key, value)| map.insert(key, value))
                .filter(Option::is_none)
                .count()),
            lap(shuffled
                .iter()
                .filter_map(|key| map.get(key))
                .map(|value| black_box(*value))
                .fold(0, |count, _| count + 1)),
            lap(absent.iter().filter(|key| map.get(*key).is_none()).count()),
            lap(shuffled
                .iter()
                .filter_map(|key| map.remove(key))
                .map(black_box)
                .fold(0, |count, _| count + 1)),
        ]
    }};
}

struct Keys<K> {
    inserted: Vec<K>,
    /// The same keys in another order.
    shuffled: Vec<K>,
    absent: Vec<K>,
}

impl<K> Keys<K> {
    fn new(count: u64, key: fn(u64) -> K) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut order: Vec<u64> = (0..count).collect();
        order.sort_by_cached_key(|_| rng.next_u64());
        Self {
            inserted: (0..count).map(key).collect(),
            shuffled: order.into_iter().map(key).collect(),
            absent: (count..2 * count).map(key).collect(),
        }
    }
}

#[inline(never)]
fn ours<K: Hash + Eq + Clone>(keys: &Keys<K>) -> [f64; 4] {
    round!(pdx::store::FastMap<K, u64, FixedState>, keys)
}

#[inline(never)]
fn theirs<K: Hash + Eq + Clone>(keys: &Keys<K>) -> [f64; 4] {
    round!(hashbrown::HashMap<K, u64, FixedState>, keys)
}

fn compare<K: Hash + Eq + Clone>(label: &str, key: fn(u64) -> K) {
    for (count, rounds) in [(1000, 5001), (1_000_000, 15)] {
        let keys = Keys::new(count, key);
        // Taking turns, so that a busy moment on the machine falls on both.
        let times: Vec<[[f64; 4]; 2]> = (0..rounds).map(|_| [ours(&keys), theirs(&keys)]).collect();
        for (index, operation) in OPERATIONS.into_iter().enumerate() {
            let [ours, theirs] = [0, 1].map(|side| {
                let mut samples: Vec<f64> = times.iter().map(|round| round[side][index]).collect();
                samples.sort_by(f64::total_cmp);
                samples[rounds / 2]
            });
            println!(
                "{label:<6}{count:>9} {operation:<7}{ours:>8.1} ns{theirs:>8.1} ns{:>7.2}x",
                ours / theirs
            );
        }
    }
}

fn main() {
    println!(
        "{:<6}{:>9} {:<7}{:>11}{:>11}{:>8}  (target: at most 1.25x)",
        "keys", "count", "", "FastMap", "hashbrown", "ratio"
    );
    compare::<CompactString>("names", |number| format_compact!("Mon{number}"));
    compare::<u64>("u64", |number| number.wrapping_mul(0x9E37_79B9_7F4A_7C15));
}
