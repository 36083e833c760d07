//! Keeps the README's picture current.

use std::{env, fs};

use hashiwise::render::svg;
use hashiwise::{Puzzle, Solver};

use crate::numbered;

const PUZZLE: &str =
    "3.4....4...2/...2..1.2.../............/...3.3..4..3/1.........../...1....1.../1.3..3.3...4";

#[test]
fn the_picture_in_the_docs_is_what_the_solver_draws() {
    let trace = Solver::new().explain(&PUZZLE.parse::<Puzzle>().unwrap().named("A Hashi puzzle"));
    let (hardest, _) = numbered(&trace).min_by_key(|(_, step)| u8::MAX - step.level).unwrap();
    let drawn = svg::step(&trace, hardest).unwrap();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/step.svg");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(path, &drawn).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap();
    assert!(
        stored.lines().eq(drawn.lines()),
        "docs/step.svg is stale; run UPDATE_DOCS=1 cargo test --test pages"
    );
}
