//! Advice on a player's position.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Step;
use super::repair::Repair;
use crate::data::puzzle::{Bridge, Cell, Channel, Mark};

/// What a position calls for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintStatus {
    /// Logic forces a new bridge.
    Move,
    /// The position cannot be completed.
    Mistake,
    /// No forced move was found; the move given can be completed. Unless the hint is `out_of_budget`,
    /// logic forces none.
    Choice,
    /// The position is a solution.
    Solved,
    /// The puzzle itself has no solution.
    Unsolvable,
    /// The budget ran out, or logic stalled and search was off.
    Unknown,
}

/// Why one wrong bridge or mark cannot stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// Where it lies.
    pub channel: Channel,
    /// True for a mark, false for a bridge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_mark: bool,
    /// The steps from it, and from the sound part of the position, to a contradiction. Empty if
    /// only search can show one.
    pub steps: Vec<Step>,
}

/// The next move from a player's position, or what is wrong with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Hint {
    /// The version of this format.
    pub version: u32,
    /// The puzzle's name; empty if it has none.
    pub id: String,
    /// What the position calls for.
    pub status: HintStatus,
    /// True if the position could not be checked, so that it may hold a mistake. A move is then forced
    /// only if it holds none.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unchecked: bool,
    /// True if the budget or a timeout ended the hunt for a forced move or for the mistake.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_budget: bool,
    /// The player's bridges, a row per channel.
    pub played: Vec<Bridge>,
    /// The player's marks, a row per channel.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// The islands to look at, which gives away neither the technique nor the move.
    #[serde(default)]
    pub look_at: Vec<Cell>,
    /// The id of the hardest rule on the way to the move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// The channel holds at least this many bridges, which is more than was played.
    #[serde(default, rename = "move", skip_serializing_if = "Option::is_none")]
    pub next: Option<Bridge>,
    /// The bridges to take off, so that the rest can be completed. This and `unmark` are both empty if
    /// it is not known where the mistake lies.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remove: Vec<Bridge>,
    /// The marks to take off, likewise.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmark: Vec<Mark>,
    /// Where it is not known which bridge or mark is wrong: the channels that may be to blame.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<Channel>,
    /// Why each row of `remove`, and then of `unmark`, is wrong.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mistakes: Vec<Mistake>,
    /// Just the steps that lead to the move, or to the contradiction where logic can show one.
    #[serde(default)]
    pub steps: Vec<Step>,
    /// For a puzzle with no solution: its likeliest repairs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repairs: Vec<Repair>,
}
