//! How hard a puzzle is, from the story that keeps to the least logic.
//! `docs/grading.md` gives the formula and the reasons for it.

use std::collections::BTreeMap;

use super::run::{Run, board_of};
use super::settings::Solver;
use super::solve::{found, outcome};
use super::stall::{End, decide};
use super::story::{Agenda, Target, Teller};
use crate::data::puzzle::{Hashi, Layout, Puzzle};
use crate::data::trace::{Grade, Level, Outcome, Rating};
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

        let solutions = found(&engine.state, &decision);
        let mut teller = Teller::new(&run, &[], Detail::Grounds).knowing(solutions.first());
        if decision.is_ambiguous() && !decision.least_style().allows_what_ifs(&engine) {
            teller.direct_steps = Some(engine.recorded);
        }
        match decision.end {
            End::Solved => teller.tell_to_the_end(Target::AllBridges, decision.least_style()),
            End::Refuted => teller.refute(decision.least_style()),
            End::Stalled => teller.tell(Target::AllBridges, decision.least_style()),
        }
        let is_story_cut = teller.ran_out() || teller.is_unpolished();
        let story = if teller.is_refuted() { teller.needed(None) } else { teller.whole() };
        let steps: Vec<&Deduction> = story.shown().collect();

        let mut uses: BTreeMap<&str, u32> = BTreeMap::new();
        for rule in steps.iter().filter_map(|step| step.rule()) {
            *uses.entry(self.catalog.ranked(rule).id()).or_default() += 1;
        }
        let chains = steps.iter().map(|step| step.chain.len() as u32).filter(|&length| length > 0);
        let is_numbered = |step: &&&Deduction| is_technique(step) || step.is_contradiction();
        let numbered = steps.iter().filter(is_numbered);
        let score = score(&run, &steps, decision.end == End::Stalled);
        let islands = match &puzzle.layout {
            Layout::Hashi(hashi) => hashi.islands().len(),
            Layout::Stairs(stairs) => stairs.numbers().len(),
        };
        Rating {
            version,
            id,
            verdict,
            method,
            guesses,
            search,
            out_of_budget: out_of_budget || is_story_cut || run.interrupt.is_due(),
            grade: decision.grade(),
            score: hundredths(score.value),
            rules: uses.into_iter().map(|(id, count)| (id.to_owned(), count)).collect(),
            what_ifs: chains.clone().count() as u32,
            longest_chain: chains.max().unwrap_or(0),
            width: puzzle.hashi().map(Hashi::width),
            height: puzzle.hashi().map(Hashi::height),
            islands: islands as u32,
            steps: numbered.clone().count() as u32,
            hard_steps: numbered.filter(|step| step.level().is_hard()).count() as u32,
            effort: score
                .efforts
                .into_iter()
                .map(|(id, effort)| (id.to_owned(), hundredths(effort)))
                .collect(),
            fingerprint: puzzle.fingerprint(),
            extra: BTreeMap::new(),
        }
    }
}

struct Score<'a> {
    value: f64,
    /// The effort that it is made from, by rule.
    efforts: BTreeMap<&'a str, f64>,
}

fn hundredths(number: f64) -> f64 {
    (number * 100.0).round() / 100.0
}

/// A step that is the only one of its kind on the board counts half as much again.
fn effort(step: &Deduction) -> f64 {
    let plain = if step.level().is_hard() { step.effort() } else { step.rule().map_or(0, |rule| rule.cost) };
    f64::from(plain) * (1.0 + 0.5 / f64::from(step.on_offer.max(1)))
}

fn is_technique(step: &Deduction) -> bool {
    step.rule().is_some_and(|rule| rule.cost > 0)
}

fn add_effort<'a>(run: &Run<'a>, step: &Deduction, efforts: &mut BTreeMap<&'a str, f64>) {
    if let Some(rule) = step.rule() {
        *efforts.entry(run.solver.catalog.ranked(rule).id()).or_default() += effort(step);
    }
}

fn score<'a>(run: &Run<'a>, steps: &[&Deduction], has_stalled: bool) -> Score<'a> {
    let beyond_counting = steps.iter().filter(|step| is_technique(step) && step.level() > Level::Counting);
    let mut efforts = BTreeMap::new();
    beyond_counting.clone().for_each(|step| add_effort(run, step, &mut efforts));
    if has_stalled {
        efforts.insert("guess", COST_OF_GUESSING);
    }
    if efforts.is_empty() {
        efforts = mean_effort_of_counting(run);
    }
    let total = efforts.values().fold(0.0, |total: f64, effort| total + effort);
    let saturating = |half: f64| 10.0 * total / (total + half);
    let value = match beyond_counting.map(|step| step.level()).max() {
        _ if has_stalled => 20.0 + total.sqrt(),
        Some(level) if level.is_hard() => 20.0 + total.sqrt(),
        Some(_) => 10.0 + saturating(100.0),
        None => saturating(4.0),
    };
    Score { value, efforts }
}

/// Each rule's share of the mean effort of a step. A story takes a dearer count to spare the eye a leap,
/// so what a puzzle demands shows only when the cheapest is taken each time.
fn mean_effort_of_counting<'a>(run: &Run<'a>) -> BTreeMap<&'a str, f64> {
    let mut engine = run.engine(&[]);
    let mut agenda = Agenda::new(&engine, engine.matchers_of(Level::Counting..=Level::Counting));
    agenda.minds_distance = false;
    let mut efforts = BTreeMap::new();
    let mut count = 0;
    while let Some(step) = agenda.next(&mut engine, run.board, &Default::default(), Detail::Conclusion) {
        if engine.apply(&step).is_err() || run.interrupt.is_due() {
            break;
        }
        if is_technique(&step) {
            add_effort(run, &step, &mut efforts);
            count += 1;
        }
    }
    efforts.values_mut().for_each(|effort| *effort /= f64::from(count));
    efforts
}
