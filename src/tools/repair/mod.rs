//! Finds the slip in a broken puzzle: narrows down where it can lie, then solves each changed
//! puzzle to prove it unique. `docs/repairing.md` gives the method.

mod ambiguous;
mod area;
mod index;
mod likelihood;
mod relaxed;
mod slips;
mod trials;
mod two_clues;
mod unsolvable;

use ambiguous::Ambiguity;
use index::Index;
use likelihood::Likelihood;
use trials::Trials;

use crate::data::error::Error;
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Change, Content, Hint, HintStatus, Repair, Repairs, Trace, VERSION, Verdict};
use crate::solver::{Goal, Solver};

/// How hard to look.
struct Effort {
    /// The islands that each stage may solve: a base, and some per island of the puzzle.
    work: u64,
    work_per_island: u64,
    /// The percentage of that which is left after a trial has used its whole budget, as the next may too.
    kept_after_undecided: u64,
    /// The most repairs to give of a single slip, and of two clues.
    single_slips: usize,
    two_clues: usize,
}

const THOROUGH: Effort = Effort {
    work: 3_000_000,
    work_per_island: 200,
    kept_after_undecided: 75,
    single_slips: usize::MAX,
    two_clues: 10,
};
/// A puzzle with this many solutions is hardly ever one or two slips away from a sound one, and every
/// trial on it ends in a search. It gets about a hundred trials a stage, whatever its size.
const MANY_SOLUTIONS: usize = 256;
const SLIGHT: Effort = Effort { work: 20_000, work_per_island: 100, ..THOROUGH };
/// Its long list of changes may take this many times as many, as most of those need no search.
const STAGES_FOR_A_LONG_LIST: u64 = 10;
/// On a large board, this takes about as long as an explanation.
const BRIEF: Effort =
    Effort { work: 50_000, work_per_island: 3, kept_after_undecided: 0, single_slips: 3, two_clues: 3 };

/// One puzzle under repair.
struct Repairer<'a> {
    index: &'a Index<'a>,
    likelihood: Likelihood<'a>,
    trials: Trials,
    effort: &'a Effort,
}

impl Solver {
    /// The verdict, and for a puzzle with no solution or several, the changes that leave exactly one.
    ///
    /// ```
    /// use hashiwise::{Solver, Verdict};
    ///
    /// let found = Solver::new().repair(&"4.4/.../4.3".parse()?)?;
    /// assert_eq!(found.verdict, Verdict::Unsolvable);
    /// assert_eq!(found.repairs[0].to_string(), "change the 3 at r3c3 to 4");
    /// # Ok::<(), hashiwise::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the puzzle is a staircase.
    pub fn repair(&self, puzzle: &Puzzle) -> Result<Repairs, Error> {
        let hashi =
            puzzle.hashi().ok_or_else(|| Error::new("repair is for Hashi, and this is a staircase"))?;
        let solver = self.with_clock_started().goal(Goal::Unique);
        let outcome = solver.solve(puzzle);
        let mut found = Repairs {
            version: VERSION,
            id: outcome.id.clone(),
            verdict: outcome.verdict,
            repairs: Vec::new(),
            complete: outcome.verdict == Verdict::Unique,
            larger: None,
        };
        let ambiguity = Ambiguity::of(&outcome);
        if outcome.verdict != Verdict::Unsolvable && ambiguity.is_none() {
            return Ok(found);
        }
        let index = Index::new(hashi);
        let mut repairer = Repairer::new(&solver, &index, &THOROUGH);
        let is_far_from_sound = ambiguity.is_some() && repairer.trials.has_solutions(hashi, MANY_SOLUTIONS);
        if is_far_from_sound {
            repairer.effort = &SLIGHT;
        }
        found.repairs = repairer.single_slips(ambiguity.as_ref())?;
        found.complete = !repairer.trials.has_gaps;
        if found.repairs.is_empty() {
            found.repairs = repairer.two_clues(ambiguity.as_ref());
        }
        if let Some(ambiguity) = ambiguity.filter(|_| found.repairs.is_empty()) {
            found.larger = repairer.many_clues(ambiguity, is_far_from_sound);
        }
        for repair in found.repairs.iter_mut().chain(&mut found.larger) {
            let (outcome, grade) = solver.facts(&repair.apply(hashi)?.into());
            repair.grade = grade;
            repair.out_of_budget = outcome.out_of_budget;
        }
        Ok(found)
    }
}

impl Trace {
    /// With up to three of the likeliest repairs, if the puzzle has no solution. The search is a short one.
    /// A solver's traces have them already, so this is for one that was stored without.
    #[must_use]
    pub fn with_repairs(mut self, solver: &Solver) -> Self {
        // From a player's position, the fault may be the player's.
        if self.outcome.verdict == Verdict::Unsolvable && self.played.is_empty() && self.marks.is_empty() {
            self.repairs = likeliest(solver, &self.puzzle);
        }
        self
    }
}

impl Hint {
    /// With up to three of the likeliest repairs, if `puzzle` has no solution. Their islands are then
    /// the ones to look at.
    #[must_use]
    pub fn with_repairs(mut self, solver: &Solver, puzzle: &Puzzle) -> Self {
        if self.status == HintStatus::Unsolvable {
            self.repairs = likeliest(solver, puzzle);
        }
        if !self.repairs.is_empty() {
            let changes = self.repairs.iter().flat_map(|repair| &repair.changes);
            self.look_at =
                changes.filter(|change| change.from != Content::Water).map(|change| change.cell).collect();
            self.look_at.sort_unstable();
            self.look_at.dedup();
        }
        self
    }
}

fn likeliest(solver: &Solver, unsolvable: &Puzzle) -> Vec<Repair> {
    let Some(index) = unsolvable.hashi().map(Index::new) else { return Vec::new() };
    let mut repairer = Repairer::new(solver, &index, &BRIEF);
    let repairs = repairer.single_slips(None).unwrap_or_default();
    if repairs.is_empty() && !repairer.trials.has_gaps { repairer.two_clues(None) } else { repairs }
}

impl<'a> Repairer<'a> {
    fn new(solver: &Solver, index: &'a Index<'a>, effort: &'a Effort) -> Self {
        Self {
            index,
            likelihood: Likelihood::new(index),
            trials: Trials::new(solver, effort.kept_after_undecided),
            effort,
        }
    }

    fn begin_stage(&mut self) {
        let islands = self.index.hashi.islands().len() as u64;
        self.trials.work_left = self.effort.work + self.effort.work_per_island * islands;
    }

    fn single_slips(&mut self, ambiguity: Option<&Ambiguity>) -> Result<Vec<Repair>, Error> {
        self.begin_stage();
        let candidates = match ambiguity {
            Some(ambiguity) => ambiguity.single_slips(self.index, &mut self.trials),
            None => {
                let mut candidates = unsolvable::single_slips(self.index, &mut self.trials)?;
                self.likelihood.sort(&mut candidates, Vec::as_slice);
                candidates
            }
        };
        Ok(self.confirm(candidates, self.effort.single_slips))
    }

    fn two_clues(&mut self, ambiguity: Option<&Ambiguity>) -> Vec<Repair> {
        if let Some(ambiguity) = ambiguity {
            let repairs = self.likeliest_pairs(ambiguity.recounts(self.index));
            if !repairs.is_empty() {
                return repairs;
            }
        }
        self.begin_stage();
        // More than are wanted, so that there are some to choose from.
        let hashi = self.index.hashi;
        let wanted = 3 * self.effort.two_clues;
        let candidates = match ambiguity {
            Some(ambiguity) => two_clues::near(hashi, &ambiguity.in_doubt(), wanted, &mut self.trials),
            None => two_clues::anywhere(hashi, wanted, &mut self.trials),
        };
        self.likeliest_pairs(candidates)
    }

    fn likeliest_pairs(&mut self, mut candidates: Vec<Vec<Change>>) -> Vec<Repair> {
        self.likelihood.sort(&mut candidates, Vec::as_slice);
        self.confirm(candidates, self.effort.two_clues)
    }

    fn many_clues(&mut self, ambiguity: Ambiguity, is_long: bool) -> Option<Repair> {
        self.begin_stage();
        if is_long {
            self.trials.work_left *= STAGES_FOR_A_LONG_LIST;
        }
        let changes = ambiguous::many_clues(self.index.hashi, ambiguity, is_long, &mut self.trials)?;
        self.confirm(vec![changes], 1).pop()
    }

    /// The first `wanted` candidates that are repairs, likeliest first.
    fn confirm(&mut self, candidates: Vec<Vec<Change>>, wanted: usize) -> Vec<Repair> {
        self.begin_stage();
        let confirmed =
            candidates.into_iter().filter(|changes| self.trials.confirms(self.index.hashi, changes));
        let mut repairs: Vec<Repair> = confirmed
            .take(wanted)
            .map(|changes| Repair { changes, grade: None, out_of_budget: false })
            .collect();
        self.likelihood.sort(&mut repairs, |repair| &repair.changes);
        repairs
    }
}
