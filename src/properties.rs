//! What the property tests within `src` share.

use proptest::test_runner::{Config, RngSeed};

/// Makes a property test try the same cases in every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
