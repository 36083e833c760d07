//! The result of solving one puzzle.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::link::Link;
use crate::data::puzzle::{Bridge, Channel, Puzzle};

/// How many solutions a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// Exactly one.
    Unique,
    /// Two or more.
    Multiple,
    /// None.
    Unsolvable,
    /// At least one; search stopped there.
    Solvable,
    /// Undecided: the budget ran out, or logic stalled and search was off.
    Unknown,
}

/// The most that it took to reach a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[derive(strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Method {
    /// Direct rules alone.
    Rules,
    /// At least one supposition, followed to a contradiction.
    WhatIf,
    /// Guessing.
    Search,
}

/// The search that ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SearchKind {
    /// Algorithm X alone.
    AlgorithmX,
    /// Algorithm X kept meeting dead ends and handed over to a search that learns from them.
    Learning,
}

/// Which way a move on a staircase goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Direction {
    /// Up N − 1 steps. A move that both ways make counts as up.
    Up,
    /// Down N + 1 steps.
    Down,
}

/// One solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Answer {
    /// The bridges of a Hashi puzzle.
    Bridges(Vec<Bridge>),
    /// The positions of a staircase in the order walked, from 0 back to 0.
    Route(Vec<u32>),
}

/// A channel that is still undecided: `[x1, y1, x2, y2, min, max]` in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "(u32, u32, u32, u32, u8, u8)", into = "(u32, u32, u32, u32, u8, u8)")]
#[non_exhaustive]
pub struct OpenChannel {
    /// Where it lies.
    pub channel: Channel,
    /// The bridges that it certainly holds.
    pub min: u8,
    /// The most that it may hold.
    pub max: u8,
}

/// The verdict on a puzzle, its answer, and whether it took guessing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Outcome {
    /// The version of this format.
    pub version: u32,
    /// The puzzle's name; empty if it has none.
    #[serde(default)]
    pub id: String,
    /// How many solutions there are.
    pub verdict: Verdict,
    /// The most that it took.
    pub method: Method,
    /// The choices that search made, those that it took back included.
    #[serde(default)]
    pub guesses: u64,
    /// The search that ran, if any did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub search: Option<SearchKind>,
    /// True if what-ifs or search ran out of budget, so that a larger one may change the result.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub out_of_budget: bool,
    /// For Hashi: the answer, or under `unknown` what is certain. Empty if there is no solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bridges: Option<Vec<Bridge>>,
    /// For Hashi under `unknown`: the channels still undecided.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<OpenChannel>,
    /// For a staircase: the route, or under `unknown` its certain start. Empty if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub route: Option<Vec<u32>>,
    /// The number on each position of `route`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub numbers: Vec<u64>,
    /// The way that each move of `route` goes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub directions: Vec<Direction>,
    /// Under `multiple`, a second solution.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub other: Option<Answer>,
    /// The solutions found, where a list was asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<Answer>>,
    /// With `solutions`: true if they are all, false if the limit or the budget ended the list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub complete: Option<bool>,
}

impl Answer {
    /// How many bridges lie on each channel that has any, or 1 for each move made.
    pub(crate) fn counts(&self) -> BTreeMap<Link, u8> {
        match self {
            Self::Bridges(bridges) => bridges.iter().map(|row| (row.channel.into(), row.count)).collect(),
            Self::Route(route) => route.windows(2).map(|pair| (Link::Move([pair[0], pair[1]]), 1)).collect(),
        }
    }
}

impl Outcome {
    /// Its `bridges` or its `route`, whichever a puzzle of this kind has.
    pub(crate) fn answer(&self, puzzle: &Puzzle) -> Answer {
        match puzzle.hashi() {
            Some(_) => Answer::Bridges(self.bridges.clone().unwrap_or_default()),
            None => Answer::Route(self.route.clone().unwrap_or_default()),
        }
    }

    pub(crate) fn undecided(puzzle: &Puzzle, method: Method) -> Self {
        Self {
            version: super::VERSION,
            id: puzzle.id.clone().unwrap_or_default(),
            verdict: Verdict::Unknown,
            method,
            guesses: 0,
            search: None,
            out_of_budget: false,
            bridges: None,
            open: Vec::new(),
            route: None,
            numbers: Vec::new(),
            directions: Vec::new(),
            other: None,
            solutions: None,
            complete: None,
        }
    }
}

impl From<(u32, u32, u32, u32, u8, u8)> for OpenChannel {
    fn from((x1, y1, x2, y2, min, max): (u32, u32, u32, u32, u8, u8)) -> Self {
        Self { channel: [x1, y1, x2, y2].into(), min, max }
    }
}

impl From<OpenChannel> for (u32, u32, u32, u32, u8, u8) {
    fn from(OpenChannel { channel: Channel { from, to }, min, max }: OpenChannel) -> Self {
        (from.x, from.y, to.x, to.y, min, max)
    }
}
