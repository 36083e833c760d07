//! How hard a puzzle is, from the story that keeps to the least logic.
//! `docs/grading.md` gives the formula and the reasons for it.

use std::collections::BTreeMap;

use super::run::{Run, board_of};
use super::settings::Solver;
use super::solve::outcome;
use super::stall::{End, decide};
use super::story::{Agenda, Target, Teller};
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Grade, Outcome, Rating};
use crate::kinds::hashi::Orientation;
use crate::logic::engine::{Deduction, Detail, Recording};

/// The effort added where logic stalls.
const COST_OF_GUESSING: f64 = 300.0;

impl Solver {
    /// The verdict, method and grade that [`Self::rate`] gives, at a tenth of its cost.
    pub(crate) fn facts(&self, puzzle: &Puzzle) -> (Outcome, Option<Grade>) {
        let board = board_of(puzzle, Orientation::canonical);
        let run = Run::new(self, &*board);
        let mut engine = run.engine(&[]);
        engine.recording = Recording::Steps(Detail::Grounds);
        let decision = decide(&run, &mut engine, self.goal.wanted());
        (outcome(&run, puzzle, &engine.state, &decision), decision.grade())
    }

    /// The verdict, the grade, the score and the uses of each rule.
    #[must_use]
    pub fn rate(&self, puzzle: &Puzzle) -> Rating {
        let board = board_of(puzzle, Orientation::canonical);
        let run = Run::new(self, &*board);
        let mut engine = run.engine(&[]);
        engine.recording = Recording::Steps(Detail::Grounds);
        let decision = decide(&run, &mut engine, self.goal.wanted());
        let Outcome { version, id, verdict, method, guesses, search, out_of_budget, .. } =
            outcome(&run, puzzle, &engine.state, &decision);

        let mut teller = Teller::new(&run, &[], Detail::Grounds);
        if decision.is_ambiguous() && !decision.least_style().allows_what_ifs(&engine) {
            teller.direct_steps = Some(engine.recorded);
        }
        match decision.end {
            End::Solved => teller.tell_to_the_end(Target::AllBridges, decision.least_style()),
            End::Refuted => teller.refute(decision.least_style()),
            End::Stalled => teller.tell(Target::AllBridges, decision.least_style()),
        }
        let out_of_budget = out_of_budget || teller.ran_out();
        let story = if teller.is_refuted() { teller.needed(None) } else { teller.whole() };
        let steps: Vec<&Deduction> = story.shown().collect();

        let mut uses: BTreeMap<&str, u32> = BTreeMap::new();
        for rule in steps.iter().filter_map(|step| step.rule()) {
            *uses.entry(self.catalog.ranked(rule).id()).or_default() += 1;
        }
        let chains = steps.iter().map(|step| step.chain.len() as u32).filter(|&length| length > 0);
        Rating {
            version,
            id,
            verdict,
            method,
            guesses,
            search,
            out_of_budget,
            grade: decision.grade(),
            score: (score(&run, &steps, decision.end == End::Stalled) * 100.0).round() / 100.0,
            rules: uses.into_iter().map(|(id, count)| (id.to_owned(), count)).collect(),
            what_ifs: chains.clone().count() as u32,
            longest_chain: chains.max().unwrap_or(0),
        }
    }
}

/// A step that is the only one of its kind on the board counts half as much again.
fn effort(step: &Deduction) -> f64 {
    let plain = if step.level() > 2 { step.effort() } else { step.rule().map_or(0, |rule| rule.cost) };
    f64::from(plain) * (1.0 + 0.5 / f64::from(step.rivals.max(1)))
}

fn is_technique(step: &Deduction) -> bool {
    step.rule().is_some_and(|rule| rule.cost > 0)
}

fn score(run: &Run, steps: &[&Deduction], has_stalled: bool) -> f64 {
    let beyond_counting = steps.iter().filter(|step| is_technique(step) && step.level() > 1);
    let total: f64 = beyond_counting.clone().map(|step| effort(step)).sum();
    let saturating = |effort: f64, half: f64| 10.0 * effort / (effort + half);
    match beyond_counting.map(|step| step.level()).max() {
        _ if has_stalled => 20.0 + (total + COST_OF_GUESSING).sqrt(),
        Some(3..) => 20.0 + total.sqrt(),
        Some(_) => 10.0 + saturating(total, 100.0),
        None => saturating(mean_effort_of_counting(run), 4.0),
    }
}

/// A story takes a dearer count to spare the eye a leap. What a puzzle demands shows only when the
/// cheapest is taken each time.
fn mean_effort_of_counting(run: &Run) -> f64 {
    let mut engine = run.engine(&[]);
    let mut agenda = Agenda::new(&engine, engine.matchers_of(1..=1));
    agenda.minds_distance = false;
    let mut total = 0.0;
    let mut count = 0;
    while let Some(step) = agenda.next(&mut engine, run.board, &Default::default(), Detail::Conclusion) {
        if engine.apply(&step).is_err() || run.interrupt.is_due() {
            break;
        }
        if is_technique(&step) {
            total += effort(&step);
            count += 1;
        }
    }
    total / f64::from(count.max(1))
}
