//! How hard a rule is. Files and traces give a level by its number.

use super::rating::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    /// No rule: the step assumes its move.
    Assumed,
    Counting,
    Isolation,
    Options,
    Regions,
    WhatIf,
}

impl Level {
    /// The levels of the direct rules, whose whole argument stands in one step.
    const DIRECT: [Self; 4] = [Self::Counting, Self::Isolation, Self::Options, Self::Regions];

    pub fn of(number: u8) -> Self {
        match number {
            0 => Self::Assumed,
            1..=4 => Self::DIRECT[usize::from(number) - 1],
            _ => Self::WhatIf,
        }
    }

    pub fn number(self) -> u8 {
        self as u8
    }

    /// The levels of direct rules from this one up to `highest`.
    pub fn up_to(self, highest: Self) -> impl Iterator<Item = Self> {
        Self::DIRECT.into_iter().filter(move |level| (self..=highest).contains(level))
    }

    /// Whether a step of this level is one of those that unlock a puzzle.
    pub fn is_hard(self) -> bool {
        self >= Self::Options
    }

    pub fn grade(self) -> Grade {
        Grade::of_level(self.number())
    }
}
