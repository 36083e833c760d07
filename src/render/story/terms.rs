//! Grades and verdicts as values that a phrase can show.

use crate::catalog::Datum;
use crate::data::trace::{Grade, Verdict};

impl From<Grade> for Datum {
    fn from(grade: Grade) -> Self {
        let key = match grade {
            Grade::Easy => "grade.easy",
            Grade::Medium => "grade.medium",
            Grade::Hard => "grade.hard",
            Grade::Expert => "grade.expert",
            Grade::Master => "grade.master",
        };
        Self::phrase(key, [])
    }
}

impl From<Verdict> for Datum {
    fn from(verdict: Verdict) -> Self {
        let key = match verdict {
            Verdict::Unique => "verdict.unique",
            Verdict::Multiple => "verdict.multiple",
            Verdict::Unsolvable => "verdict.unsolvable",
            Verdict::Solvable => "verdict.solvable",
            Verdict::Unknown => "verdict.unknown",
        };
        Self::phrase(key, [])
    }
}
