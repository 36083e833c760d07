//! What happens at a stall, and the thresholds for it.
//!
//! For the *facts*, [`decide`] goes through these stages, and ends at the first that decides:
//!
//! 1. The direct rules, a level at a time. The last level that was needed is the grade.
//! 2. A short search for two solutions, since no what-if can finish a puzzle that has them.
//! 3. What-ifs with basic rules in their chains.
//! 4. The search, to its end.
//! 5. Unless that found two solutions, what-ifs with all rules in their chains. If they finish, the
//!    search is forgotten: the method is the least logic that suffices.
//!
//! A *story* takes the easiest step at each stall, within what its [`Style`] allows.

use super::run::Run;
use super::settings::Search;
use crate::data::trace::{Grade, Level, Method};
use crate::logic::engine::{Budget, Depth, Engine, Recording, RulesToRun};
use crate::logic::model::Conflict;
use crate::logic::search::Searcher;

/// The short search of stage 2 may do this much work per undecided Channel, which is about what a
/// few sweeps of what-ifs cost. Nearly every ambiguous puzzle shows itself within it.
const SHORT_SEARCH_PER_CHANNEL: u64 = 2000;
/// Up to this many undecided Channels, no supposition is skipped when chains with all rules are
/// tried. Beyond it, one that follows from a survivor is, and a story tries them only as a last resort.
const THOROUGH_UP_TO: usize = 200;
/// Up to this many, a story compares all the steps on offer at each stall. That takes time with the
/// square of the board, so beyond it hard steps are taken as they are met.
const CAREFUL_UP_TO: usize = 600;
/// Up to this many, a step of level 2 is dropped if any later ones can stand in for it. Beyond it
/// only the next few are tried, as each trial may run through the whole board.
pub const PRUNES_WIDELY_UP_TO: usize = 2400;
/// Up to this many, the steps after a guess are planned. Beyond it there are too many guesses for
/// that, and steps of levels 1 and 2 are told as they are met.
pub const PLANS_AFTER_GUESS_UP_TO: usize = 100;
/// Once a puzzle is known to be ambiguous, or a guess has been made, what-ifs are tried only up to
/// this many: on a large board nearly all would be tried in vain, and after every guess.
const WHAT_IFS_WHEN_GUESSING_UP_TO: usize = 60;
/// From this many clues, every supposition is followed with all rules in search of a smaller step.
pub const SIZEABLE_STEP: usize = 7;
/// One sum over a region ends a chain if it spares this many links, and the step does not become sizeable.
pub const LINKS_WORTH_A_SUM: usize = 3;
/// A longer way to a contradiction gives way to a harder rule that shows one at once.
pub const SHORT_REFUTATION: usize = 4;
/// Wording and drawing a step take longer than finding it, so an interrupt ends that too, once this many
/// steps have their words.
pub const WORDED_AFTER_INTERRUPT: usize = 1000;

/// Where logic ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Solved,
    Refuted,
    Stalled,
}

/// The solutions that search is to find now, and whether a whole list is wanted in the end.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub now: usize,
    pub is_list: bool,
}

impl Wanted {
    pub const ONE: Self = Self { now: 1, is_list: false };
    pub const TWO: Self = Self { now: 2, is_list: false };
    /// Two for the verdict, and the rest as they are asked for.
    pub const STREAM: Self = Self { now: 2, is_list: true };
}

/// The facts of a position.
pub struct Decision {
    pub end: End,
    /// The highest level that was needed, or of use.
    pub level: Level,
    /// Whether what-ifs used up their budget, or an interrupt came.
    pub ran_out: bool,
    /// The search, if logic stalled and it has run.
    pub search: Option<Exploration>,
}

/// A search under way, and the solutions that it has given.
pub struct Exploration {
    pub searcher: Searcher,
    pub budget: Budget,
    pub solutions: Vec<Vec<u8>>,
}

/// What a story may use.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub direct_level: Level,
    /// What-ifs are tried only while at most this many Channels are undecided.
    pub what_ifs_up_to: usize,
    /// Hard steps are compared only while at most this many are.
    pub careful_up_to: usize,
}

/// The facts of the engine's position, with the `wanted` solutions where logic stalls.
pub fn decide(run: &Run, engine: &mut Engine, wanted: Wanted) -> Decision {
    let mut decision = Decision { end: End::Stalled, level: Level::Counting, ran_out: false, search: None };
    let direct = direct_rules(engine, Level::Regions, &mut decision.level);
    // Only the direct steps are of use to a story, and chains would be costly to record.
    engine.recording = Recording::Off;
    if decision.note(engine, direct) {
        return decision;
    }
    if engine.rules.what_if.is_some() {
        what_ifs_or_search(run, engine, wanted, &mut decision);
    } else {
        decision.search = Exploration::new(run, engine, wanted);
    }
    if decision.end != End::Stalled {
        decision.search = None;
    }
    decision.search.iter_mut().for_each(|search| search.find(wanted.now));
    decision
}

/// The same with no search.
pub fn decide_by_logic(run: &Run, engine: &mut Engine) -> Decision {
    let solver = run.solver.clone().search(Search::Off);
    decide(&Run { solver: &solver, board: run.board, interrupt: run.interrupt.clone() }, engine, Wanted::ONE)
}

/// Stages 2 to 5.
fn what_ifs_or_search(run: &Run, engine: &mut Engine, wanted: Wanted, decision: &mut Decision) {
    decision.search = Exploration::new(run, engine, wanted);
    if let Some(search) = &mut decision.search {
        search
            .budget
            .set_limit(run.solver.budget.min(SHORT_SEARCH_PER_CHANNEL * engine.state.open_count() as u64));
        search.find(2);
        search.budget.set_limit(run.solver.budget);
    }
    let mut budget = run.budget();
    for depth in [Depth::Basic, Depth::Full] {
        if decision.is_ambiguous() {
            return;
        }
        engine.known_solution = decision.search.as_ref().and_then(|search| search.solutions.first().cloned());
        let before = engine.state.trail().len();
        let result = what_ifs(engine, depth, &mut budget);
        let has_progressed = engine.state.trail().len() > before;
        if has_progressed {
            decision.level = Level::WhatIf;
        }
        decision.ran_out = budget.is_spent();
        if decision.note(engine, result) {
            return;
        }
        if depth == Depth::Basic {
            if has_progressed
                && decision.search.as_ref().is_some_and(|search| !search.searcher.is_exhausted())
            {
                decision.search = Exploration::new(run, engine, wanted);
            }
            decision.search.iter_mut().for_each(|search| search.find(2));
        }
    }
}

/// Stage 1, up to level `highest`. `needed` becomes the last level that changed anything.
fn direct_rules(engine: &mut Engine, highest: Level, needed: &mut Level) -> Result<(), Conflict> {
    for level in Level::Counting.up_to(highest) {
        let before = engine.state.trail().len();
        let result = engine.settle(RulesToRun::everywhere(level));
        if result.is_err() || engine.state.trail().len() > before {
            *needed = level;
        }
        result?;
        if engine.state.is_solution() {
            break;
        }
    }
    Ok(())
}

/// From a stall of the direct rules, what-ifs up to this `depth` and the rules after them, until
/// nothing more follows.
pub fn what_ifs(engine: &mut Engine, depth: Depth, budget: &mut Budget) -> Result<(), Conflict> {
    engine.take_work();
    let mut settled_at = engine.state.trail().len();
    // A full run follows a basic one, whose last sweep found nothing.
    let mut is_swept = depth == Depth::Full;
    loop {
        while !is_swept && engine.sweep_what_ifs(Depth::Basic, budget)? {}
        is_swept = false;
        if engine.state.trail().len() == settled_at && depth == Depth::Full {
            let failing = engine.failing_suppositions(depth, !is_thorough(engine), budget);
            engine.deny(&failing, depth)?;
        }
        if engine.state.trail().len() == settled_at {
            return Ok(());
        }
        engine.settle(RulesToRun::everywhere(Level::Regions))?;
        settled_at = engine.state.trail().len();
    }
}

/// Whether so little is undecided that every supposition can be followed with all rules.
pub fn is_thorough(engine: &Engine) -> bool {
    engine.state.open_count() <= THOROUGH_UP_TO
}

/// Any one solution from the engine's position, by the quickest way that is allowed. `Err` if that
/// stays undecided.
pub fn any_solution(
    run: &Run,
    engine: &mut Engine,
    budget: &mut Budget,
) -> Result<Option<Vec<u8>>, Undecided> {
    if direct_rules(engine, Level::Regions, &mut Level::Counting).is_err()
        || engine.state.lacks_bridges_to_join()
    {
        return Ok(None);
    }
    budget.spend(engine.take_work());
    if engine.state.open_count() > 0
        && let Some(mut searcher) = run.searcher(&engine.state, false)
    {
        let solution = searcher.next_solution(budget);
        return if solution.is_some() || searcher.is_exhausted() { Ok(solution) } else { Err(Undecided) };
    }
    if engine.rules.what_if.is_some()
        && [Depth::Basic, Depth::Full].iter().any(|&depth| what_ifs(engine, depth, budget).is_err())
    {
        return Ok(None);
    }
    match engine.state.open_count() {
        0 => Ok(engine.state.is_solution().then(|| engine.state.placed())),
        _ => Err(Undecided),
    }
}

/// The budget ran out, or logic stalled with search off.
pub struct Undecided;

impl Exploration {
    fn new(run: &Run, engine: &Engine, wanted: Wanted) -> Option<Self> {
        Some(Self {
            searcher: run.searcher(&engine.state, wanted.is_list)?,
            budget: run.budget(),
            solutions: Vec::new(),
        })
    }

    fn find(&mut self, wanted: usize) {
        while self.solutions.len() < wanted
            && let Some(solution) = self.searcher.next_solution(&mut self.budget)
        {
            self.solutions.push(solution);
        }
    }

    /// False if the budget was spent before the first choice.
    pub fn has_begun(&self) -> bool {
        self.searcher.guesses > 0 || self.searcher.is_exhausted() || !self.solutions.is_empty()
    }
}

impl Decision {
    /// Takes note of where a stage has ended, and tells whether that is the end of all.
    fn note(&mut self, engine: &mut Engine, result: Result<(), Conflict>) -> bool {
        self.end = match result {
            Err(_) => End::Refuted,
            Ok(()) if engine.state.is_solution() => End::Solved,
            Ok(()) => End::Stalled,
        };
        let is_interrupted = self.end == End::Stalled && engine.interrupt.is_due();
        self.ran_out |= is_interrupted;
        self.end != End::Stalled || is_interrupted
    }

    pub fn is_ambiguous(&self) -> bool {
        self.search.as_ref().is_some_and(|search| search.solutions.len() > 1)
    }

    /// The most that logic took.
    pub fn method(&self) -> Method {
        if self.level == Level::WhatIf { Method::WhatIf } else { Method::Rules }
    }

    pub fn grade(&self) -> Option<Grade> {
        (self.end == End::Solved).then(|| self.level.grade())
    }

    /// For the story that keeps to the least logic.
    pub fn least_style(&self) -> Style {
        match self.end {
            _ if self.is_ambiguous() => Style::GUESSING,
            End::Solved | End::Refuted if self.level < Level::WhatIf => {
                Style { what_ifs_up_to: 0, ..self.easiest_style() }
            }
            _ => Style::ALL,
        }
    }

    /// For the story that is easiest to read. It may take a small what-if where direct rules
    /// suffice, but no direct rule above the grade.
    pub fn easiest_style(&self) -> Style {
        match self.end {
            _ if self.is_ambiguous() => Style::GUESSING,
            End::Solved | End::Refuted => {
                Style { direct_level: self.level.min(Level::Regions), ..Style::ALL }
            }
            End::Stalled => Style::ALL,
        }
    }
}

impl Style {
    pub const ALL: Self =
        Self { direct_level: Level::Regions, what_ifs_up_to: usize::MAX, careful_up_to: CAREFUL_UP_TO };
    pub const GUESSING: Self = Self {
        what_ifs_up_to: WHAT_IFS_WHEN_GUESSING_UP_TO,
        careful_up_to: WHAT_IFS_WHEN_GUESSING_UP_TO,
        ..Self::ALL
    };

    pub fn allows_what_ifs(self, engine: &Engine) -> bool {
        engine.rules.what_if.is_some() && engine.state.open_count() <= self.what_ifs_up_to
    }
}
