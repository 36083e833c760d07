//! One deduction: what it rests on, and what it concludes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::argument::Statement;
use super::level::Level;
use super::link::Link;
use super::mention::{Mentions, Span, spans};
use super::message::Message;
use crate::data::puzzle::Cell;

/// What a step proves about one link. A side that it says nothing about stays at its widest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Bound {
    /// The channel or move.
    #[serde(flatten)]
    pub link: Link,
    /// It holds at least this many bridges; for a move, 1 means that it is made.
    pub min: u8,
    /// It holds at most this many bridges; for a move, 0 means that it is ruled out.
    pub max: u8,
}

/// How prominent a step is for a reader.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Role {
    /// A step in its own right.
    #[default]
    Main,
    /// Bookkeeping that a later step needs, shown under the main step before it.
    Folded,
    /// Bookkeeping that a reader can do without.
    Silent,
}

/// Whether a rule proves a step's move, or the step assumes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StepKind {
    /// A rule proves it.
    Deduction,
    /// The player drew or marked it.
    Given,
    /// A what-if supposes it.
    Supposition,
    /// Search chose it.
    Guess,
}

/// One deduction. The clues of `islands`, the conclusions of `uses` and the laws force `concludes`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// Unique within a trace, chains included.
    pub id: u32,
    /// Its number in the text. Only main steps outside chains have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub label: Option<u32>,
    /// The rule's id; `guess`, `given` and `suppose` are assumptions.
    pub rule: String,
    /// The technique's name.
    #[serde(default)]
    pub name: String,
    /// The rule's level, 1 to 5; 0 for an assumption.
    #[serde(default)]
    pub level: u8,
    /// How prominent the step is.
    #[serde(default, skip_serializing_if = "is_default")]
    pub role: Role,
    /// The reason and the move, in words. For a what-if, what the failure of its chain shows.
    #[serde(default)]
    pub text: String,
    /// The same in few words, for a reader who has met the technique. Empty if `text` must serve.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub brief: String,
    /// Why the step holds: all that its words and its picture are made from. Older traces have none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub argument: Vec<Statement>,
    /// What the parts of `text` refer to. It is known only where the step was worded.
    #[serde(skip)]
    pub(crate) mentions: Mentions,
    /// For Hashi: the islands whose clues the argument needs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub islands: Option<Vec<Cell>>,
    /// For a staircase: the positions whose one way in and one way out the argument needs.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub positions: Option<Vec<u32>>,
    /// The group or region that the text speaks of, for pictures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub region: Vec<Cell>,
    /// The part of a staircase that the text speaks of, for pictures.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub part: Vec<u32>,
    /// The earlier steps whose conclusions the argument needs.
    #[serde(default)]
    pub uses: Vec<u32>,
    /// The bounds proved.
    #[serde(default)]
    pub concludes: Vec<Bound>,
    /// Whether the step finds the position impossible. It then concludes nothing.
    #[serde(default, skip_serializing_if = "is_default")]
    pub contradiction: bool,
    /// For a what-if: the supposition, the steps that the failure rests on, and the contradiction.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chain: Vec<Step>,
    /// The messages that it sent, where those were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub messages: Vec<Message>,
}

impl Step {
    /// What its `rule` says of it: three ids mark assumptions.
    pub fn kind(&self) -> StepKind {
        match self.rule.as_str() {
            "given" => StepKind::Given,
            "suppose" => StepKind::Supposition,
            "guess" => StepKind::Guess,
            _ => StepKind::Deduction,
        }
    }

    /// Whether it is of level 3 or more, and so one of the steps that unlock a puzzle.
    pub fn is_hard(&self) -> bool {
        Level::of(self.level).is_hard()
    }

    /// The islands that its words name by [letters](crate::letter), those of its chain included. Only hard
    /// steps have any, and the steps of a chain use those of their what-if.
    pub fn lettered(&self) -> Vec<Cell> {
        let mut islands = Vec::new();
        if self.is_hard() {
            let statements = std::iter::once(self).chain(&self.chain).flat_map(|step| &step.argument);
            for island in statements.flat_map(|statement| statement.named()) {
                if !islands.contains(&island) {
                    islands.push(island);
                }
            }
        }
        islands
    }

    /// Its `text` in pieces. Beside a board that shows the letters, their places are left out, but for
    /// the one that finds the spot. A step that was read from a file is one piece until it is
    /// [told again](crate::Solver::retell).
    pub fn text_spans(&self, is_beside_board: bool) -> Vec<Span<'_>> {
        spans(&self.text, &self.mentions.0, is_beside_board)
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
