//! The solver: logic first, search only where that stalls.
//!
//! It answers two kinds of question. The *facts* of a puzzle, its verdict, method and grade, come
//! from `stall`, and depend on no order of steps. Its *story*, the steps that a reader is shown,
//! comes from `story`. A [`Game`] is a position that can be asked for either.

mod check;
mod deductions;
mod entries;
mod explain;
mod game;
mod hint;
mod mistakes;
mod narrate;
mod rate;
mod reasons;
mod retell;
mod run;
mod settings;
mod solve;
mod stall;
mod story;
#[cfg(test)]
mod tests;

pub use check::RuleFault;
pub use game::Game;
pub use settings::{Cancel, Goal, Logic, Progress, Search, Solver};
pub use solve::Solutions;
