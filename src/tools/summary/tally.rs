//! The tally of a batch: how many puzzles, and which, took how much logic.

use std::collections::BTreeMap;

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::names::Names;
use super::repeats::Repeats;
use crate::data::error::Error;
use crate::data::trace::{Grade, Method, Rating, VERSION, Verdict};

/// Where a puzzle stands in a [`Summary`]. A faulty puzzle is never counted as a hard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// Direct rules find its one solution.
    Rules,
    /// Logic finds its one solution, with at least one what-if.
    WhatIf,
    /// It took guessing, and no second solution was found.
    Search,
    /// It has two solutions or more.
    Multiple,
    /// It has no solution.
    Unsolvable,
    /// The budget ran out, or logic stalled and search was off.
    Unknown,
    /// It could not be read.
    Unreadable,
}

/// The tally of a batch of ratings. Only its lists of names and its [`Repeats`] grow with the batch.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    names: [Names; Standing::ALL.len()],
    /// Why each unreadable puzzle could not be read.
    errors: Names,
    grades: BTreeMap<Grade, u64>,
    rules: BTreeMap<String, Uses>,
    repeats: Repeats,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Uses {
    pub uses: u64,
    /// The puzzles that used the rule at all.
    pub puzzles: u64,
}

impl Standing {
    pub(crate) const ALL: [Self; 7] = [
        Self::Rules,
        Self::WhatIf,
        Self::Search,
        Self::Multiple,
        Self::Unsolvable,
        Self::Unknown,
        Self::Unreadable,
    ];

    /// The standing of a rated puzzle.
    pub fn of(rating: &Rating) -> Self {
        match (rating.verdict, rating.method) {
            (Verdict::Unique, Method::Rules) => Self::Rules,
            (Verdict::Unique, Method::WhatIf) => Self::WhatIf,
            (Verdict::Unique | Verdict::Solvable, _) => Self::Search,
            (Verdict::Multiple, _) => Self::Multiple,
            (Verdict::Unsolvable, _) => Self::Unsolvable,
            (Verdict::Unknown, _) => Self::Unknown,
        }
    }
}

impl Summary {
    /// Counts a puzzle.
    pub fn add(&mut self, rating: &Rating) {
        self.names[Standing::of(rating) as usize].push(&rating.id);
        self.repeats.add(&rating.id, &rating.fingerprint);
        if let Some(grade) = rating.grade {
            *self.grades.entry(grade).or_default() += 1;
        }
        for (rule, &uses) in &rating.rules {
            let total = match self.rules.get_mut(rule) {
                Some(total) => total,
                None => self.rules.entry(rule.clone()).or_default(),
            };
            total.uses += u64::from(uses);
            total.puzzles += 1;
        }
    }

    /// Counts a puzzle that could not be read.
    pub fn add_error(&mut self, error: &Error) {
        self.names[Standing::Unreadable as usize].push(error.puzzle_id().unwrap_or_default());
        self.errors.push(&error.to_string());
    }

    /// The number of puzzles, unreadable ones included.
    pub fn total(&self) -> u64 {
        self.names.iter().map(|names| names.count).sum()
    }

    /// The number of puzzles of one standing.
    pub fn count(&self, standing: Standing) -> u64 {
        self.names[standing as usize].count
    }

    /// The names of the puzzles of one standing, in the order that they were added.
    pub fn names(&self, standing: Standing) -> impl Iterator<Item = String> {
        self.names[standing as usize].iter()
    }

    /// The puzzles and ids that the batch holds more than once.
    pub fn repeats(&self) -> &Repeats {
        &self.repeats
    }

    /// The standings that a report lists, with their counts. The three ways of solving are always among them,
    /// since a 0 there is the news.
    pub(crate) fn standings_shown(&self) -> impl Iterator<Item = (Standing, u64)> {
        let counts = Standing::ALL.into_iter().map(|standing| (standing, self.count(standing)));
        counts.filter(|&(standing, count)| standing <= Standing::Search || count > 0)
    }

    pub(crate) fn errors(&self) -> impl Iterator<Item = String> {
        self.errors.iter()
    }

    pub(crate) fn graded(&self, grade: Grade) -> u64 {
        self.grades.get(&grade).copied().unwrap_or(0)
    }

    pub(crate) fn rules(&self) -> &BTreeMap<String, Uses> {
        &self.rules
    }
}

impl Serialize for Summary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let counts = Standing::ALL.map(|standing| (standing, self.count(standing)));
        let names = Standing::ALL.map(|standing| (standing, &self.names[standing as usize]));
        let grades = Grade::ALL.map(|grade| (grade, self.graded(grade)));
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("version", &VERSION)?;
        map.serialize_entry("puzzles", &self.total())?;
        map.serialize_entry("counts", &BTreeMap::from(counts))?;
        map.serialize_entry("grades", &BTreeMap::from(grades))?;
        map.serialize_entry("rules", &self.rules)?;
        map.serialize_entry("ids", &BTreeMap::from(names))?;
        map.serialize_entry("errors", &self.errors)?;
        map.serialize_entry("repeats", &self.repeats)?;
        map.end()
    }
}
