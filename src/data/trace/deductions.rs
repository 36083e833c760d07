//! All that can be deduced from one position.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::step::Step;
use crate::data::puzzle::{Bridge, Mark, Puzzle};

/// A position, and every step that can be taken from it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Deductions {
    /// The version of this format.
    pub version: u32,
    /// The puzzle's name; empty if it has none.
    pub id: String,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The player's bridges, a row per channel.
    pub played: Vec<Bridge>,
    /// The player's marks, a row per channel.
    pub marks: Vec<Mark>,
    /// Those bridges and marks as steps, and their bookkeeping.
    pub steps: Vec<Step>,
    /// Every direct deduction, easiest first; where there is none, the what-ifs. Each cites only `steps`.
    pub available: Vec<Step>,
    /// True if the budget, a timeout or a cancellation ended the list early.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_budget: bool,
}
