//! A trace: the facts of a position, with the story that leads to them.

use super::narrate::{Narrator, assign_roles_and_labels, narrate};
use super::run::Run;
use super::solve::{found, outcome};
use super::stall::{Decision, End, Style, WORDED_AFTER_INTERRUPT, any_solution, decide};
use super::story::{Target, Teller};
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Grade, Method, Outcome, Step, Trace, Verdict};
use crate::logic::engine::{Deduction, Detail, Source};
use crate::logic::model::{Channel, Message, Reason, State};

/// The whole reasoning after the `given` steps.
pub fn explain(run: &Run, puzzle: &Puzzle, given: &[Deduction]) -> Trace {
    let mut engine = run.engine(given);
    let decision = decide(run, &mut engine, run.solver.goal.wanted());
    let mut outcome = outcome(run, puzzle, &engine.state, &decision);
    let style = decision.easiest_style();
    let solutions = found(&engine.state, &decision);
    let mut teller = Teller::new(run, given, Detail::Everything).knowing(solutions.first());
    match (decision.end, outcome.verdict) {
        (End::Refuted, _) => teller.refute(style),
        (End::Solved, _) => teller.tell_to_the_end(Target::AllBridges, style),
        (End::Stalled, Verdict::Unknown) => teller.tell(Target::AllBounds, style),
        (End::Stalled, _) => teller.tell(Target::AllBridges, style),
    }
    if decision.end == End::Stalled && outcome.verdict != Verdict::Unknown && !solutions.is_empty() {
        teller.guess_towards(&solutions);
    }
    let is_unfinished = match outcome.verdict {
        Verdict::Unknown => true,
        Verdict::Unsolvable => decision.end == End::Refuted && !teller.is_refuted(),
        _ => teller.state().open_count() > 0,
    };
    if teller.is_refuted() {
        outcome = refuted(run, puzzle, outcome);
        return trace(puzzle, outcome, None, narrate(run, &teller.needed(None)));
    }
    if is_unfinished {
        teller.take_back_guesses();
    }
    let told = teller.whole().steps;
    let steps = narrate_in_time(run, &told, given.len());
    if is_unfinished || steps.len() < told.len() {
        let shown = run.engine(&told[..steps.len()]);
        return trace(puzzle, as_far_as_told(run, puzzle, outcome, &shown.state), None, steps);
    }
    trace(puzzle, outcome, decision.grade(), steps)
}

/// The first of the `deductions` as steps: all of them, unless an interrupt comes. An undecided trace
/// holds no guess, so those that are cut short end before the first.
fn narrate_in_time(run: &Run, deductions: &[Deduction], given: usize) -> Vec<Step> {
    let mut narrator = Narrator::new(run);
    let is_in_time =
        |&(index, _): &(usize, _)| index < given + WORDED_AFTER_INTERRUPT || !run.interrupt.is_due();
    let in_time = deductions.iter().enumerate().take_while(is_in_time);
    let mut steps: Vec<Step> = in_time.map(|(_, deduction)| narrator.take(deduction)).collect();
    if steps.len() < deductions.len() {
        let first_guess = deductions.iter().position(|step| matches!(step.source, Source::Guess { .. }));
        steps.truncate(first_guess.unwrap_or(usize::MAX));
    }
    assign_roles_and_labels(&mut steps, &[]);
    steps
}

/// Just the steps that fix one Channel's count, or that bound it as far as logic can.
pub fn why(run: &Run, puzzle: &Puzzle, given: &[Deduction], channel: Channel) -> Trace {
    let mut engine = run.engine(given);
    let decision = decide(run, &mut engine, run.solver.goal.wanted());
    let mut outcome = outcome(run, puzzle, &engine.state, &decision);
    if outcome.verdict == Verdict::Unsolvable {
        return explain(run, puzzle, given);
    }
    let differing = differing_solution(run, &engine.state, &decision, channel);
    let style = match differing {
        Some(_) => Style::GUESSING,
        None if decision.is_ambiguous() => Style::ALL,
        None => decision.easiest_style(),
    };
    if let Some(other) = differing {
        outcome.verdict = Verdict::Multiple;
        outcome.other = Some(run.board.answer(&other));
    }
    let target = Target::Channel(channel);
    let solutions = found(&engine.state, &decision);
    let mut teller = Teller::new(run, given, Detail::Everything).knowing(solutions.first());
    if decision.end == End::Solved {
        teller.tell_to_the_end(target, style)
    } else {
        teller.tell(target, style)
    }
    let is_fixed = |teller: &Teller| !teller.state().bounds(channel).is_open();
    if !is_fixed(&teller) && outcome.verdict == Verdict::Unique && outcome.method == Method::Search {
        teller.guess_towards(&solutions);
    }
    if !is_fixed(&teller) && outcome.verdict == Verdict::Unique {
        outcome = as_far_as_told(run, puzzle, outcome, teller.state());
    }
    let goals = target.goals(teller.state(), 0);
    teller.retell_needed(Some(&goals), style);
    let story = teller.needed(Some(&goals));
    if outcome.method != Method::Search {
        outcome.method = Method::Rules;
    }
    Trace { least_method: None, ..trace(puzzle, outcome, decision.grade(), narrate(run, &story)) }
}

/// A solution whose count on `channel` is not that of the first.
fn differing_solution(run: &Run, stall: &State, decision: &Decision, channel: Channel) -> Option<Vec<u8>> {
    let solutions = &decision.search.as_ref().filter(|_| decision.is_ambiguous())?.solutions;
    let count = solutions[0][channel];
    if solutions[1][channel] != count {
        return Some(solutions[1].clone());
    }
    let bounds = stall.bounds(channel);
    let more = (count < bounds.max).then(|| Message::place(channel, count + 1));
    let fewer = (count > bounds.min).then(|| Message::disable(channel, count - 1));
    let mut budget = run.budget();
    more.into_iter().chain(fewer).find_map(|message| {
        let mut engine = run.engine(&[]);
        engine.state = stall.clone();
        engine.state.apply(message, Reason::Assumed).ok()?;
        any_solution(run, &mut engine, &mut budget).ok()?
    })
}

/// The steps may find a contradiction that the facts had no budget for.
fn refuted(run: &Run, puzzle: &Puzzle, outcome: Outcome) -> Outcome {
    if outcome.verdict == Verdict::Unsolvable {
        return outcome;
    }
    let mut refuted = Outcome { verdict: Verdict::Unsolvable, ..Outcome::undecided(puzzle, Method::Rules) };
    run.board.publish(&[], &mut refuted);
    refuted
}

/// An undecided result that holds just what the steps have shown.
fn as_far_as_told(run: &Run, puzzle: &Puzzle, facts: Outcome, told: &State) -> Outcome {
    let mut outcome = match facts.verdict {
        Verdict::Unknown => facts,
        _ => Outcome { out_of_budget: true, ..Outcome::undecided(puzzle, Method::Rules) },
    };
    outcome.out_of_budget |= run.interrupt.is_due();
    run.board.publish_stall(told, &mut outcome);
    outcome
}

fn trace(puzzle: &Puzzle, mut outcome: Outcome, grade: Option<Grade>, steps: Vec<Step>) -> Trace {
    let mut least_method = None;
    if outcome.method == Method::Rules && steps.iter().any(|step| !step.chain.is_empty()) {
        least_method = (outcome.verdict != Verdict::Unknown).then_some(Method::Rules);
        outcome.method = Method::WhatIf;
    }
    Trace {
        outcome,
        grade,
        puzzle: puzzle.clone(),
        played: Vec::new(),
        marks: Vec::new(),
        why: None,
        least_method,
        crux: steps.iter().filter(|step| step.is_hard()).map(|step| step.id).collect(),
        repairs: Vec::new(),
        steps,
    }
}
