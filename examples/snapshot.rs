//! Snapshot-tests a chain of deduction with insta.
//!
//! `cargo run --example snapshot` prints the chain, and `cargo test --example snapshot` checks it.

use hashiwise::{Error, Solver};

fn chain(puzzle: &str) -> Result<String, Error> {
    Ok(Solver::new().explain(&puzzle.parse()?).compact())
}

fn main() -> Result<(), Error> {
    print!("{}", chain("1.3/.../1.3")?);
    Ok(())
}

#[test]
fn two_ones_stay_apart() -> Result<(), Error> {
    insta::assert_snapshot!(chain("1.3/.../1.3")?, @"");
    Ok(())
}
