//! The solver against brute force, and the hints and the generator built on it.

mod boards;
mod brute_force;
mod budgets;
mod course;
mod game;
mod generator;
mod hints;
mod patterns;
mod repairs;
mod search;
mod soundness;
mod stairs;

use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}
