//! The algorithms on terms, compared with plain recursive definitions.

mod deep;
mod matching;
mod ordering;
mod selection;
mod table;
mod tree;
mod unification;

use proptest::test_runner::{Config, RngSeed};

fn config() -> Config {
    Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
