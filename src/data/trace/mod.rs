//! What the solver returns, as data: results, traces, ratings and hints.

mod argument;
mod compact;
mod deductions;
mod hint;
mod level;
mod link;
mod mention;
mod message;
mod outcome;
mod outline;
mod rating;
mod repair;
mod step;

pub use argument::{Amount, Assumption, Group, Need, PartShape, Sending, Side, Statement, Way};
pub(crate) use compact::spaced;
pub use deductions::Deductions;
pub use hint::{Hint, HintStatus, Mistake};
pub(crate) use level::Level;
pub use link::Link;
pub(crate) use mention::Mention;
pub use mention::{Span, Subject, in_letters, letter};
pub use message::{Message, MessageKind, Part};
pub use outcome::{Answer, Direction, Method, OpenChannel, Outcome, SearchKind, Verdict};
pub use rating::{Grade, Rating};
pub use repair::{Change, Content, Repair, Repairs};
pub use step::{Bound, Role, Step, StepKind};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::puzzle::{Bridge, Channel, Mark, Puzzle};

/// The version of the result and trace formats.
pub(crate) const VERSION: u32 = 1;

/// A result with the reasoning that leads to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Trace {
    /// The verdict and the answer.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The hardest level needed, where logic reaches the one solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// The puzzle explained.
    pub puzzle: Puzzle,
    /// The player's bridges that the reasoning starts from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played: Vec<Bridge>,
    /// The player's marks that it starts from.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// The one channel that the steps are about, where they answer a question about it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub why: Option<Channel>,
    /// The least that suffices, where the steps take more because that is easier to read.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub least_method: Option<Method>,
    /// The ids of the hard steps, those of level 3 or more.
    #[serde(default)]
    pub crux: Vec<u32>,
    /// The deductions, in order. For an unsolvable puzzle, only those that the contradiction needs.
    pub steps: Vec<Step>,
    /// For a puzzle with no solution: its likeliest repairs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repairs: Vec<Repair>,
}
