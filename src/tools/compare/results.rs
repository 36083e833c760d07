//! What one run holds for one puzzle, in the same shape for every kind of run.

use super::identity::Identity;
use crate::data::trace::{Grade, Method, Verdict};
use crate::read::formats::Stored;

/// How closely two runs are compared. Each takes in those before it, as far as both runs hold them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Closeness {
    /// How many solutions there are.
    Verdict,
    /// The least logic that suffices.
    Method,
    /// The grade, from ratings, traces or outlines.
    Grade,
    /// The hard steps and what the easy ones place between them, from traces or outlines.
    Outline,
    /// Every step, but not its wording, from traces or compact forms.
    Steps,
    /// The wording of every step, from traces.
    Text,
}

#[derive(Clone, Debug)]
pub(super) struct Results {
    pub identity: Identity,
    /// `None` for a puzzle that the run lacks or could not read.
    pub verdict: Option<Verdict>,
    pub method: Option<Method>,
    /// Its steps take a what-if, and it does not say whether direct rules would do.
    pub may_need_less: bool,
    pub has_grades: bool,
    pub grade: Option<Grade>,
    pub outline: Option<String>,
    pub steps: Option<String>,
    pub text: Option<String>,
}

impl Results {
    /// Nothing is known of this puzzle, so it differs from a known one however closely one looks.
    pub fn none_for(identity: Identity) -> Self {
        Self {
            identity,
            verdict: None,
            method: None,
            may_need_less: false,
            has_grades: true,
            grade: None,
            outline: None,
            steps: None,
            text: None,
        }
    }

    /// Words take most of a trace's memory, and so are kept only if they are to be compared.
    pub fn of(stored: &Stored, keeps_text: bool) -> Self {
        let none = Self::none_for(Identity::of(stored));
        match stored {
            Stored::Unreadable(_) => none,
            Stored::Outcome(outcome) => Self {
                verdict: Some(outcome.verdict),
                method: Some(outcome.method),
                has_grades: false,
                ..none
            },
            Stored::Rating(rating) => Self {
                verdict: Some(rating.verdict),
                method: Some(rating.method),
                grade: rating.grade,
                ..none
            },
            Stored::Trace(trace) => Self {
                verdict: Some(trace.outcome.verdict),
                method: Some(trace.least_method.unwrap_or(trace.outcome.method)),
                grade: trace.grade,
                outline: Some(trace.outline()),
                steps: Some(trace.compact()),
                text: keeps_text.then(|| trace.wording()),
                ..none
            },
            Stored::Snapshot(snapshot) => Self {
                verdict: Some(snapshot.verdict),
                method: Some(match snapshot.grade {
                    Some(grade) if grade < Grade::Master => Method::Rules,
                    _ => snapshot.method,
                }),
                may_need_less: snapshot.method == Method::WhatIf && snapshot.grade.is_none(),
                has_grades: snapshot.is_outline(),
                grade: snapshot.grade,
                outline: snapshot.is_outline().then(|| snapshot.text.clone()),
                steps: snapshot.is_compact().then(|| snapshot.text.clone()),
                ..none
            },
        }
    }

    /// Whether it can be looked at this closely.
    pub fn holds(&self, closeness: Closeness) -> bool {
        match closeness {
            _ if self.verdict.is_none() => true,
            Closeness::Verdict | Closeness::Method => true,
            Closeness::Grade => self.has_grades,
            Closeness::Outline => self.outline.is_some(),
            Closeness::Steps => self.steps.is_some(),
            Closeness::Text => self.text.is_some(),
        }
    }
}
