//! How hard a puzzle is.

use std::collections::BTreeMap;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Method, SearchKind, Verdict};
use crate::data::error::Error;

/// The hardest level of technique that a puzzle needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Grade {
    /// Level 1: one island's count.
    Easy = 1,
    /// Level 2: one channel and connectivity.
    Medium,
    /// Level 3: one island's options.
    Hard,
    /// Level 4: counting over a region.
    Expert,
    /// Level 5: a what-if.
    Master,
}

/// A result without its answers, with the measures of difficulty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rating {
    /// The version of this format.
    pub version: u32,
    /// The puzzle's name; empty if it has none.
    pub id: String,
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The least logic that suffices.
    pub method: Method,
    /// The choices that search made.
    pub guesses: u64,
    /// The search that ran, if any did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub search: Option<SearchKind>,
    /// True if the budget, a timeout or a cancellation cut the work short.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_budget: bool,
    /// The hardest level needed, where logic reaches the one solution.
    pub grade: Option<Grade>,
    /// An estimate of a person's effort; higher is harder.
    pub score: f64,
    /// Uses per rule id, outside the chains of what-ifs.
    pub rules: BTreeMap<String, u32>,
    /// The number of what-ifs.
    pub what_ifs: u32,
    /// The steps in the longest chain of a what-if, or 0.
    pub longest_chain: u32,
    /// The columns of the grid; a staircase has none.
    #[serde(default)]
    pub width: Option<u32>,
    /// The rows of the grid.
    #[serde(default)]
    pub height: Option<u32>,
    /// The number of islands, or of a staircase's positions.
    #[serde(default)]
    pub islands: u32,
    /// The steps that a reader would be shown, without bookkeeping and the chains of what-ifs.
    #[serde(default)]
    pub steps: u32,
    /// Those of the steps that are of level 3 or more.
    #[serde(default)]
    pub hard_steps: u32,
    /// What each rule adds to the effort that the score is made from. A stall stands under `guess`.
    #[serde(default)]
    pub effort: BTreeMap<String, f64>,
    /// Equal for two puzzles just when one is the other turned or mirrored. Older ratings have none.
    #[serde(default)]
    pub fingerprint: String,
    /// The keys of the puzzle's record that mean nothing to hashiwise, such as a publisher's grade.
    #[serde(default)]
    pub extra: BTreeMap<String, Value>,
}

impl Rating {
    /// The same rating with a record's own keys, as [`Entry::extra`](crate::Entry::extra) gives them.
    #[must_use]
    pub fn with_extra(self, extra: BTreeMap<String, Value>) -> Self {
        Self { extra, ..self }
    }
}

impl Grade {
    pub(crate) const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// Its level, from 1 to 5.
    pub fn level(self) -> u8 {
        self as u8
    }

    pub(crate) fn of_level(level: u8) -> Self {
        Self::ALL[usize::from(level.clamp(1, 5)) - 1]
    }
}

impl FromStr for Grade {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::ALL.into_iter().find(|grade| grade.to_string().eq_ignore_ascii_case(text)).ok_or_else(|| {
            Error::new(format!("{text:?} is no grade; expected easy, medium, hard, expert or master"))
        })
    }
}
