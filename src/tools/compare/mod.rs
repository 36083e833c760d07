//! Two runs over the same puzzles, matched by id: which puzzles differ, and how.

mod difference;
mod parting;

use std::collections::{HashMap, VecDeque};

use difference::Findings;
pub use difference::{Closeness, Difference, Presence};
pub use parting::Parting;

use crate::data::error::Error;
use crate::read::formats::Stored;

/// An old run, against which the puzzles of a new one are held as they come.
///
/// Puzzles are matched by id, in any order. Several with one id are matched in their order.
///
/// ```
/// use hashiwise::{Baseline, Closeness, Logic, Method, Puzzle, Solver};
///
/// let puzzle = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3".parse::<Puzzle>()?.named("a");
/// let mut baseline = Baseline::new().on(Closeness::Method);
/// baseline.add(&Solver::new().rate(&puzzle).into());
///
/// let rating = Solver::new().logic(Logic::Basic).rate(&puzzle);
/// let difference = baseline.compare(&rating.into())?.expect("it now takes guessing");
/// assert_eq!(difference.method, Some([Some(Method::WhatIf), Some(Method::Search)]));
/// assert_eq!(baseline.lost().count(), 0);
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    closeness: Option<Closeness>,
    /// In the old run's order; `None` once matched.
    old: Vec<Option<Findings>>,
    /// Per id, the places in `old` that are not yet matched.
    unmatched: HashMap<String, VecDeque<usize>>,
}

impl Baseline {
    /// An empty run, which looks at each puzzle as closely as both runs allow.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks just this closely.
    #[must_use]
    pub fn on(self, closeness: Closeness) -> Self {
        Self { closeness: Some(closeness), ..self }
    }

    /// Adds a puzzle of the old run.
    pub fn add(&mut self, old: &Stored) {
        self.unmatched.entry(old.id().to_owned()).or_default().push_back(self.old.len());
        self.old.push(Some(Findings::of(old)));
    }

    /// How a puzzle of the new run differs from the old one of its id, if it does.
    ///
    /// # Errors
    /// If either holds too little to be looked at as closely as [`Baseline::on`] asks.
    pub fn compare(&mut self, new: &Stored) -> Result<Option<Difference>, Error> {
        let new = Findings::of(new);
        let place = self.unmatched.get_mut(&new.id).and_then(VecDeque::pop_front);
        let Some(old) = place.and_then(|place| self.old[place].take()) else {
            return Ok(Some(Difference::added(&new, self.closeness)));
        };
        let possible = old.closest.min(new.closest);
        let closeness = self.closeness.unwrap_or(possible);
        if closeness > possible {
            let run = if old.closest < closeness { "old" } else { "new" };
            let command = match closeness {
                Closeness::Grade => "report --format jsonl",
                _ => "explain --format json",
            };
            let id = &new.id;
            return Err(Error::new(format!(
                "the {run} run holds no {closeness} for {id:?}; store the output of `{command}`"
            )));
        }
        Ok(Difference::between(&old, &new, closeness))
    }

    /// The puzzles of the old run that nothing has been compared with, in its order.
    pub fn lost(self) -> impl Iterator<Item = Difference> {
        self.old.into_iter().flatten().map(move |old| Difference::lost(&old, self.closeness))
    }
}
