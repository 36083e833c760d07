//! The solver: logic first, search only where that stalls.

mod explain;
mod hint;
mod narrate;
mod rate;
mod solve;

use std::fmt;
use std::sync::Arc;

use crate::Catalog;
use crate::engine::{Engine, Meter};
use crate::family::Family;

const DEFAULT_BUDGET: u64 = 1_000_000_000;

/// How much logic comes before search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Logic {
    /// Levels 1 and 2.
    Basic,
    /// All direct rules: levels 1 to 4.
    Rules,
    /// Direct rules, then what-ifs.
    #[default]
    WhatIf,
}

/// What happens when logic stalls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Search {
    /// Nothing: the verdict is `unknown`.
    Off,
    /// Algorithm X alone.
    AlgorithmX,
    /// Algorithm X, then a search that learns if that keeps meeting dead ends.
    #[default]
    Adaptive,
}

/// How many solutions search looks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// One, with no proof that it is the only one.
    First,
    /// Two, to tell a unique solution from several.
    #[default]
    Unique,
    /// All, as a list.
    All {
        /// The most to list.
        limit: Option<usize>,
    },
}

/// How far a long solve has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The work done by the current stage, what-ifs or search.
    pub work: u64,
    /// The work at which that stage gives up.
    pub budget: u64,
}

/// Solves, explains and rates puzzles. One solver can serve many puzzles and threads.
///
/// ```
/// use hashiwise::{Logic, Method, Solver, Verdict};
///
/// let outcome = Solver::new().logic(Logic::Basic).solve(&"2.2/.../2.2".parse()?);
/// assert_eq!((outcome.verdict, outcome.method), (Verdict::Unique, Method::Rules));
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Solver {
    catalog: Catalog,
    /// The highest level of rule allowed.
    level: u8,
    search: Search,
    goal: Goal,
    budget: u64,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Solver {
    /// A solver with the built-in rules, all logic, and search that proves uniqueness.
    pub fn new() -> Self {
        let (catalog, search, goal) = Default::default();
        Self { catalog, level: 5, search, goal, budget: DEFAULT_BUDGET, listener: None }
    }

    /// Uses these rules.
    pub fn rules(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
    }

    /// Uses this much logic before search.
    pub fn logic(self, logic: Logic) -> Self {
        self.up_to_level(match logic {
            Logic::Basic => 2,
            Logic::Rules => 4,
            Logic::WhatIf => 5,
        })
    }

    pub(crate) fn up_to_level(self, level: u8) -> Self {
        Self { level, ..self }
    }

    /// Uses this search when logic stalls.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// Looks for this many solutions.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Gives up on what-ifs, and then on search, after this much work each. A unit is one bound
    /// changed or one place looked at. Direct rules always run to their end.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Calls `listener` now and then during a long solve.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    fn engine<'a>(&'a self, family: &'a dyn Family) -> Engine<'a> {
        Engine::new(family.network(), self.catalog.playbook(family.kind(), self.level))
    }

    /// Runs one stage with a budget of its own.
    fn metered<T>(&self, stage: impl FnOnce(&mut Meter) -> T) -> T {
        let tell =
            |work| self.listener.iter().for_each(|listener| listener(Progress { work, budget: self.budget }));
        stage(&mut Meter::new(self.budget, &tell))
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver.field("level", &self.level).field("search", &self.search).field("goal", &self.goal);
        solver.field("budget", &self.budget).finish_non_exhaustive()
    }
}
