//! How one puzzle fares differently in two runs.

use std::fmt;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};

use super::parting::Parting;
use crate::data::puzzle::Layout;
use crate::data::trace::{Grade, Method, Verdict};
use crate::read::formats::Stored;

/// How closely two runs are compared. Each takes in those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Closeness {
    /// The verdict.
    Verdict,
    /// The least logic that suffices.
    Method,
    /// The grade, which takes ratings or traces.
    Grade,
    /// The puzzle and its [outline](crate::Trace::outline), which takes traces.
    Outline,
    /// Every [step](crate::Trace::compact), though not its wording.
    Steps,
}

/// Which runs hold a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// Both do.
    Changed,
    /// Only the new one does.
    Added,
    /// Only the old one does.
    Lost,
}

/// What differs for one puzzle. A pair is the old value and the new, and is `None` if they agree.
///
/// Within a pair, `None` is a run that lacks the puzzle, could not read it, or gives it no grade.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The puzzle's name.
    pub id: String,
    /// Which runs hold it.
    pub presence: Presence,
    /// The verdicts.
    pub verdict: Option<[Option<Verdict>; 2]>,
    /// The least logic that suffices, whatever the steps of a trace take.
    pub method: Option<[Option<Method>; 2]>,
    /// The grades.
    pub grade: Option<[Option<Grade>; 2]>,
    /// Whether the id names another puzzle than it did. Its chains are then not compared.
    pub is_other_puzzle: bool,
    /// Where the outlines part.
    pub outline: Option<Parting>,
    /// Where the steps part.
    pub steps: Option<Parting>,
}

/// What a comparison needs of one puzzle in one run.
#[derive(Clone, Debug)]
pub(super) struct Findings {
    pub id: String,
    /// How closely it can be looked at.
    pub closest: Closeness,
    verdict: Option<Verdict>,
    method: Option<Method>,
    grade: Option<Grade>,
    reasoning: Option<Reasoning>,
}

#[derive(Clone, Debug)]
struct Reasoning {
    layout: Layout,
    outline: String,
    steps: String,
}

impl Findings {
    /// A puzzle of which nothing is known, which differs from a known one however closely one looks.
    fn nothing(id: &str) -> Self {
        let closest = Closeness::Steps;
        Self { id: id.to_owned(), closest, verdict: None, method: None, grade: None, reasoning: None }
    }

    pub fn of(stored: &Stored) -> Self {
        let known = |closest, verdict, method, grade| Self {
            closest,
            verdict: Some(verdict),
            method: Some(method),
            grade,
            ..Self::nothing(stored.id())
        };
        match stored {
            Stored::Unreadable(id) => Self::nothing(id),
            Stored::Outcome(outcome) => known(Closeness::Method, outcome.verdict, outcome.method, None),
            Stored::Rating(rating) => known(Closeness::Grade, rating.verdict, rating.method, rating.grade),
            Stored::Trace(trace) => {
                let method = trace.least_method.unwrap_or(trace.outcome.method);
                let layout = trace.puzzle.layout.clone();
                Self {
                    reasoning: Some(Reasoning { layout, outline: trace.outline(), steps: trace.compact() }),
                    ..known(Closeness::Steps, trace.outcome.verdict, method, trace.grade)
                }
            }
        }
    }
}

fn changed<T: PartialEq>(old: T, new: T) -> Option<[T; 2]> {
    (old != new).then_some([old, new])
}

impl Difference {
    pub(super) fn added(new: &Findings, closeness: Option<Closeness>) -> Self {
        Self::of(Presence::Added, &Findings::nothing(&new.id), new, closeness.unwrap_or(new.closest))
    }

    pub(super) fn lost(old: &Findings, closeness: Option<Closeness>) -> Self {
        Self::of(Presence::Lost, old, &Findings::nothing(&old.id), closeness.unwrap_or(old.closest))
    }

    pub(super) fn between(old: &Findings, new: &Findings, closeness: Closeness) -> Option<Self> {
        Some(Self::of(Presence::Changed, old, new, closeness)).filter(|it| it.aspects().next().is_some())
    }

    fn of(presence: Presence, old: &Findings, new: &Findings, closeness: Closeness) -> Self {
        let chains = old.reasoning.as_ref().zip(new.reasoning.as_ref());
        let chains = chains.filter(|_| closeness >= Closeness::Outline);
        let is_other_puzzle = chains.is_some_and(|(old, new)| old.layout != new.layout);
        let chains = chains.filter(|_| !is_other_puzzle);
        Self {
            id: new.id.clone(),
            presence,
            verdict: changed(old.verdict, new.verdict),
            method: changed(old.method, new.method).filter(|_| closeness >= Closeness::Method),
            grade: changed(old.grade, new.grade).filter(|_| closeness >= Closeness::Grade),
            is_other_puzzle,
            outline: chains.and_then(|(old, new)| Parting::of(&old.outline, &new.outline)),
            steps: chains
                .filter(|_| closeness >= Closeness::Steps)
                .and_then(|(old, new)| Parting::of(&old.steps, &new.steps)),
        }
    }

    /// The respects in which the two runs differ, the coarsest first.
    pub fn aspects(&self) -> impl Iterator<Item = Closeness> + use<> {
        let all = [
            (Closeness::Verdict, self.verdict.is_some()),
            (Closeness::Method, self.method.is_some()),
            (Closeness::Grade, self.grade.is_some()),
            (Closeness::Outline, self.outline.is_some() || self.is_other_puzzle),
            (Closeness::Steps, self.steps.is_some()),
        ];
        all.into_iter().filter(|&(_, differs)| differs).map(|(aspect, _)| aspect)
    }

    /// Where the chains part, as closely as they were compared.
    pub fn parting(&self) -> Option<&Parting> {
        self.steps.as_ref().or(self.outline.as_ref())
    }
}

impl Serialize for Difference {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Changes<'a> {
            #[serde(skip_serializing_if = "Option::is_none")]
            verdict: Option<[Option<Verdict>; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            method: Option<[Option<Method>; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            grade: Option<[Option<Grade>; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            outline: Option<&'a [Option<String>; 2]>,
            #[serde(skip_serializing_if = "Option::is_none")]
            steps: Option<&'a [Option<String>; 2]>,
        }
        let changes = Changes {
            verdict: self.verdict,
            method: self.method,
            grade: self.grade,
            outline: self.outline.as_ref().map(|parting| &parting.lines),
            steps: self.steps.as_ref().map(|parting| &parting.lines),
        };
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("id", &self.id)?;
        map.serialize_entry("status", &self.presence)?;
        map.serialize_entry("changes", &changes)?;
        if self.is_other_puzzle {
            map.serialize_entry("other_puzzle", &true)?;
        }
        if let Some(parting) = self.parting() {
            map.serialize_entry("diff", &parting.diff)?;
        }
        map.end()
    }
}

impl fmt::Display for Closeness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Verdict => "verdict",
            Self::Method => "method",
            Self::Grade => "grade",
            Self::Outline => "outline",
            Self::Steps => "steps",
        })
    }
}
