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
    insta::assert_snapshot!(chain("1.3/.../1.3")?, @r"
    1 little-left [r1c1]: r1c1-r1c3<=1 r1c1-r3c1<=1
    2 little-left [r3c1]: r3c1-r3c3<=1
    3 just-enough-room [r1c3]: r1c1-r1c3>=1 r1c3-r3c3=2 <- 1
    4 finished-island [r1c1]: r1c1-r3c1=0 <- 3
    5 only-neighbour [r3c1]: r3c1-r3c3>=1 <- 4
    unique by rules
    ");
    Ok(())
}
