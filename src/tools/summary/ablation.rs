//! Solves a puzzle again without each rule and each family, to see what it owes to them.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::catalog::{Family, Rule};
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Method, Rating, Verdict};
use crate::solver::{Search, Solver};

/// A solver, and its like without each rule and each family in turn. It can serve many threads.
///
/// ```
/// use hashiwise::{Ablation, Impact, Puzzle, Solver};
///
/// let puzzle = "2.2/.../2.2".parse::<Puzzle>()?.named("ring");
/// let solver = Solver::new();
/// let ablation = Ablation::new(&solver);
/// let mut impact = Impact::new(&ablation);
/// let rating = solver.rate(&puzzle);
/// impact.add(&rating.id, &ablation.effects(&puzzle, &rating));
/// impact.find_successors(1);
///
/// assert_eq!(Vec::from_iter(impact.get("isolation").unwrap().harder()), ["ring"]);
/// assert_eq!(impact.get("two-two").unwrap().taken_over_by()[0].0, "sealed-group");
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Ablation {
    solver: Solver,
    /// The families, easiest first, and then the rules.
    pub(super) removals: Vec<Arc<Removal>>,
    /// Per family, the solver that has only it and the easier ones, and no search.
    ladder: Vec<Solver>,
}

/// A rule or a family, and the solver that lacks it.
#[derive(Debug)]
pub(super) struct Removal {
    /// What `--without` calls it.
    pub name: String,
    pub level: u8,
    /// The kind of puzzle that a rule is for; `None` for a family.
    pub kind_of_puzzle: Option<String>,
    /// The ids of the rules that go.
    rules: Vec<String>,
    solver: Solver,
}

/// How one puzzle fares without each rule and family that it uses.
#[derive(Clone, Debug, Default)]
pub struct Effects {
    pub(super) rated: Option<Arc<RatedPuzzle>>,
    /// The first rung of the ladder, from 0, at which it is solved.
    pub(super) rung: Option<usize>,
    pub(super) each: Vec<Effect>,
    /// Whether the budget or the timeout left some effect unknown. Such a one counts as no loss.
    pub(super) is_cut_short: bool,
}

#[derive(Debug)]
pub(super) struct RatedPuzzle {
    pub puzzle: Puzzle,
    rating: Rating,
    /// Under a timeout, the share of it that is left for each search for successors.
    time_per_removal: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    /// Its place in `Ablation::removals`.
    pub removal: usize,
    pub is_used: bool,
    pub is_lost: bool,
    pub is_harder: bool,
}

const OWN_NAMES: &str = "the names are the catalogue's own";

impl Ablation {
    /// For the rules and families that `solver` may use. Bookkeeping is no technique, and always stays.
    pub fn new(solver: &Solver) -> Self {
        let techniques: Vec<&Rule> = solver.rules_in_force().filter(|rule| !rule.is_bookkeeping()).collect();
        let all_families = Family::ALL.map(Family::name);
        let is_in_force = |&(family, _): &(&str, u8)| techniques.iter().any(|rule| rule.family() == family);
        let (families, levels): (Vec<&str>, Vec<u8>) =
            all_families.into_iter().zip(1..).filter(is_in_force).unzip();

        let of_families =
            families.iter().zip(levels).map(|(family, level)| Removal::new(solver, family, level, None));
        // A name that a rule shares with a family stands for the family.
        let rules = techniques.iter().filter(|rule| !families.contains(&rule.id()));
        let of_rules = rules.map(|rule| Removal::new(solver, rule.id(), rule.level(), Some(rule.puzzle())));
        let rung = |count| {
            let catalog = solver.catalog.only(&families[..count]).expect(OWN_NAMES);
            solver.clone().rules(catalog).search(Search::Off)
        };
        Self {
            solver: solver.clone(),
            removals: of_families.chain(of_rules).map(Arc::new).collect(),
            ladder: (1..=families.len()).map(rung).collect(),
        }
    }

    /// What `puzzle`, which the solver gave `rating`, loses without each rule and family. All the
    /// trials share one timeout.
    #[must_use]
    pub fn effects(&self, puzzle: &Puzzle, rating: &Rating) -> Effects {
        let deadline = self.solver.interrupt().deadline;
        let facts = |solver: &Solver| solver.clone().until(deadline).facts(puzzle);
        let used = self.rules_used(puzzle, rating, deadline);
        // Steps in the story's order can, rarely, get by on less than the grade. They then do not show
        // what the grade rests on.
        let hardest = used.iter().filter_map(|id| self.solver.catalog.get(id)).map(Rule::level).max();
        let is_in_doubt = rating.grade.is_some_and(|grade| hardest.unwrap_or(1) < grade.level());
        let is_used = |removal: &Removal| removal.rules.iter().any(|rule| used.contains(rule));
        let relevant =
            self.removals.iter().enumerate().filter(|(_, removal)| is_in_doubt || is_used(removal));
        let has_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
        let mut is_cut_short = rating.out_of_budget;
        let mut each = Vec::new();
        for (index, removal) in relevant {
            let mut effect =
                Effect { removal: index, is_used: is_used(removal), is_lost: false, is_harder: false };
            match has_time().then(|| facts(&removal.solver)).filter(|(outcome, _)| !outcome.out_of_budget) {
                Some((outcome, grade)) => {
                    effect.is_lost = outcome.method > rating.method || outcome.verdict == Verdict::Unknown;
                    effect.is_harder =
                        rating.grade.is_some_and(|before| grade.is_none_or(|after| after > before));
                }
                None => is_cut_short = true,
            }
            each.push(effect);
        }
        let is_solved_by = |solver: &Solver| has_time() && facts(solver).1.is_some();
        let rung = rating.grade.and_then(|_| self.ladder.iter().position(is_solved_by));
        is_cut_short |= !has_time();
        let time_left = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let time_per_removal = time_left.map(|time| time / each.len().max(1) as u32);
        let rated = RatedPuzzle { puzzle: puzzle.clone(), rating: rating.clone(), time_per_removal };
        Effects { rated: Some(Arc::new(rated)), rung, each, is_cut_short }
    }

    /// The rules of one way to the verdict. Without any other rule that way is still open, so nothing
    /// can rise. Nor can it where logic has stalled already.
    fn rules_used(&self, puzzle: &Puzzle, rating: &Rating, deadline: Option<Instant>) -> BTreeSet<String> {
        if rating.method == Method::Search || rating.verdict == Verdict::Unknown {
            return BTreeSet::new();
        }
        let mut used: BTreeSet<String> = rating.rules.keys().cloned().collect();
        if rating.method == Method::WhatIf {
            // A rating does not count the steps of chains.
            let steps = self.solver.clone().until(deadline).explain_from_the_start(puzzle).steps;
            let all = steps.iter().flat_map(|step| step.chain.iter().chain([step]));
            used.extend(all.map(|step| step.rule.clone()));
        }
        used
    }
}

impl Removal {
    fn new(solver: &Solver, name: &str, level: u8, kind_of_puzzle: Option<&str>) -> Self {
        let fewer = solver.catalog.without(&[name]).expect(OWN_NAMES);
        let gone = solver.rules_in_force().filter(|rule| !fewer.get(rule.id()).is_some_and(Rule::enabled));
        Self {
            name: name.to_owned(),
            level,
            kind_of_puzzle: kind_of_puzzle.map(str::to_owned),
            rules: gone.map(|rule| rule.id().to_owned()).collect(),
            solver: solver.clone().rules(fewer),
        }
    }

    /// The techniques that a puzzle uses more without it, each with its further steps, and its guesses.
    /// Easier techniques could not do its work, so a change in them is only one of order.
    pub fn successors(&self, before: &RatedPuzzle) -> Vec<(String, u64)> {
        let deadline = before.time_per_removal.and_then(|time| Instant::now().checked_add(time));
        if before.time_per_removal == Some(Duration::ZERO) {
            return Vec::new();
        }
        let after = self.solver.clone().until(deadline).rate(&before.puzzle);
        if after.out_of_budget {
            return Vec::new();
        }
        let could_succeed = |rule: &Rule| !rule.is_bookkeeping() && rule.level() >= self.level;
        let candidates =
            after.rules.into_iter().filter(|(id, _)| self.solver.catalog.get(id).is_some_and(could_succeed));
        let gains = candidates.map(|(id, uses)| {
            let more = uses.saturating_sub(before.rating.rules.get(&id).copied().unwrap_or(0));
            (id, u64::from(more))
        });
        gains.chain([("guess".to_owned(), after.guesses)]).filter(|&(_, more)| more > 0).collect()
    }
}

impl Effects {
    /// The places in `Ablation::removals` of what the puzzle is harder or lost without.
    pub(crate) fn needed(&self) -> impl Iterator<Item = usize> {
        self.each.iter().filter(|effect| effect.is_harder || effect.is_lost).map(|effect| effect.removal)
    }
}
