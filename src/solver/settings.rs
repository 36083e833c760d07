//! The [`Solver`] and its settings.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use crate::catalog::{Catalog, Rule};
use crate::data::trace::Level;
use crate::logic::engine::Interrupt;

const DEFAULT_BUDGET: u64 = 1_000_000_000;

/// How much logic comes before search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Logic {
    /// Levels 1 and 2.
    Basic,
    /// All direct rules: levels 1 to 4.
    Rules,
    /// Direct rules, then what-ifs.
    #[default]
    WhatIf,
    /// Level 1 alone. It is the least, and compares so.
    Counting,
}

impl Logic {
    fn level(self) -> Level {
        match self {
            Self::Counting => Level::Counting,
            Self::Basic => Level::Isolation,
            Self::Rules => Level::Regions,
            Self::WhatIf => Level::WhatIf,
        }
    }
}

impl Ord for Logic {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.level().cmp(&other.level())
    }
}

impl PartialOrd for Logic {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// What happens when logic stalls.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Search {
    /// Nothing: the verdict is `unknown`.
    Off,
    /// Algorithm X alone.
    AlgorithmX,
    /// Algorithm X, then a search that learns if that thrashes.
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

/// A switch that stops a solver from another thread. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A switch that has not been thrown.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends all the work, now and later, of the solvers that were given this switch.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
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
    pub(crate) catalog: Catalog,
    /// The highest level of rule allowed.
    pub(crate) level: Level,
    pub(crate) search: Search,
    pub(super) goal: Goal,
    pub(crate) budget: u64,
    timeout: Option<Duration>,
    /// When the timeout ends, if it has been started for several calls together.
    deadline: Option<Instant>,
    cancel: Option<Cancel>,
    pub(super) lists_messages: bool,
    pub(super) listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Solver {
    /// A solver with the built-in rules, all logic, and search that proves uniqueness.
    pub fn new() -> Self {
        Self {
            catalog: Catalog::builtin(),
            level: Logic::WhatIf.level(),
            search: Search::default(),
            goal: Goal::default(),
            budget: DEFAULT_BUDGET,
            timeout: None,
            deadline: None,
            cancel: None,
            lists_messages: false,
            listener: None,
        }
    }

    /// The rules that it may use, for either kind of puzzle.
    pub(crate) fn rules_in_force(&self) -> impl Iterator<Item = &Rule> {
        self.catalog.rules().filter(|rule| rule.enabled() && Level::of(rule.level()) <= self.level)
    }

    /// Uses these rules.
    pub fn rules(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
    }

    /// Uses this much logic before search.
    pub fn logic(self, logic: Logic) -> Self {
        Self { level: logic.level(), ..self }
    }

    /// Uses this search when logic stalls.
    pub fn search(self, search: Search) -> Self {
        Self { search, ..self }
    }

    /// Looks for this many solutions.
    pub fn goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Gives up on what-ifs, on search and on finding easier steps to tell after this much work each.
    /// A unit is one bound changed or one place looked at. Direct rules always run to their end.
    pub fn budget(self, budget: u64) -> Self {
        Self { budget, ..self }
    }

    /// Calls `listener` now and then during a long solve.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Ends each call after this long, with the verdict `unknown` and what is certain by then.
    /// Unlike a budget, it does not give the same result every time.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), deadline: None, ..self }
    }

    /// A copy whose timeout runs from now for all its calls together, and not afresh for each.
    pub fn with_clock_started(&self) -> Self {
        self.clone().until(self.interrupt().deadline)
    }

    /// Ends all its calls at this time, if there is one.
    pub(crate) fn until(self, deadline: Option<Instant>) -> Self {
        Self { deadline, ..self }
    }

    /// What ends a call that starts now.
    pub(crate) fn interrupt(&self) -> Interrupt {
        Interrupt {
            deadline: self
                .deadline
                .or_else(|| self.timeout.and_then(|timeout| Instant::now().checked_add(timeout))),
            flag: self.cancel.as_ref().map(|cancel| cancel.0.clone()),
        }
    }

    /// Ends its work in the same way once `cancel` is thrown.
    pub fn cancel_with(self, cancel: Cancel) -> Self {
        Self { cancel: Some(cancel), ..self }
    }

    /// Lists under each step the messages that it sent.
    pub fn messages(self, lists_messages: bool) -> Self {
        Self { lists_messages, ..self }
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
