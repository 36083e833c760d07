//! Every step that can be taken from one position.

use std::collections::BTreeSet;

use super::run::Run;
use super::stall::is_thorough;
use super::story::Agenda;
use crate::data::trace::Level;
use crate::logic::engine::{Deduction, Depth, Detail, Engine, RulesToRun};
use crate::logic::model::{Bounds, Message, Reason};

pub struct Available {
    /// What the position itself implies: finished islands, crossed channels and the like.
    pub bookkeeping: Vec<Deduction>,
    /// Easiest first. Each rests only on the position and its bookkeeping.
    pub steps: Vec<Deduction>,
    pub ran_out: bool,
}

/// An engine after the `givens` and their bookkeeping, and that bookkeeping. It ends early with a
/// contradiction if it meets one.
pub fn keep_books(run: &Run, givens: &[Deduction]) -> (Engine, Vec<Deduction>) {
    let mut engine = run.engine(givens);
    let mut agenda = Agenda::new(&engine, engine.matchers_of(Level::Counting..=Level::Counting));
    let mut steps: Vec<Deduction> = Vec::new();
    while !steps.last().is_some_and(Deduction::is_contradiction)
        && let Some(step) = agenda.next_bookkeeping(&mut engine, Detail::Everything)
    {
        let _ = engine.state.apply_all(&step.messages, Reason::Assumed);
        steps.push(step);
    }
    (engine, steps)
}

pub fn available(run: &Run, givens: &[Deduction]) -> Available {
    let (mut engine, mut bookkeeping) = keep_books(run, givens);
    if let Some(contradiction) = bookkeeping.pop_if(|last| last.is_contradiction()) {
        return Available { bookkeeping, steps: vec![contradiction], ran_out: false };
    }
    let mut budget = run.budget();
    let mut steps = direct_steps(&mut engine);
    if steps.is_empty()
        && engine.rules.what_if.is_some()
        && engine.settle(RulesToRun::everywhere(Level::Regions)).is_ok()
    {
        for depth in [Depth::Basic, Depth::Full] {
            if steps.is_empty() {
                let skips_implied = depth == Depth::Basic || !is_thorough(&engine);
                let failing = engine.failing_suppositions(depth, skips_implied, &mut budget);
                let within_budget = |supposition| {
                    budget
                        .spend(engine.take_work())
                        .then(|| engine.what_if(supposition, depth, u32::MAX, Detail::Everything))?
                };
                steps.extend(failing.into_iter().filter_map(within_budget));
            }
        }
    }
    let network = run.board.network();
    let place =
        |step: &Deduction| step.messages.iter().map(|message| network.reading_order(message.channel())).min();
    steps.sort_by_cached_key(|step| {
        (step.level(), step.rule().map(|rule| rule.cost), step.effort(), place(step))
    });
    Available { bookkeeping, steps, ran_out: budget.is_spent() || run.interrupt.is_due() }
}

/// Leaves out a step that shows nothing but what easier levels show, and one that is there twice.
fn direct_steps(engine: &mut Engine) -> Vec<Deduction> {
    let mut shown: Vec<Bounds> =
        engine.state.network.channels().map(|channel| engine.state.bounds(channel)).collect();
    let mut is_refuted = false;
    let mut seen = BTreeSet::new();
    let mut steps: Vec<Deduction> = Vec::new();
    for level in Level::Counting.up_to(Level::Regions) {
        let first = steps.len();
        for matcher in engine.matchers_of(level..=level) {
            for step in
                engine.deductions_of(matcher, Detail::Conclusion).chunk_by(|a, b| a.found_at == b.found_at)
            {
                let is_news = |step: &Deduction| match step.is_contradiction() {
                    true => !is_refuted,
                    false => step.messages.iter().any(|&message| !shown[message.channel()].holds(message)),
                };
                let Some(spot) =
                    step[0].found_at.filter(|_| step.iter().any(is_news) && !engine.interrupt.is_due())
                else {
                    continue;
                };
                for step in engine.deductions_at(spot, false, Detail::Everything).into_iter().filter(is_news)
                {
                    let mut messages: Vec<Message> = step.messages.clone();
                    messages.sort_unstable();
                    if seen.insert((messages, step.grounds.clues.clone())) {
                        steps.push(step);
                    }
                }
            }
        }
        for step in &steps[first..] {
            is_refuted |= step.is_contradiction();
            step.messages
                .iter()
                .for_each(|&message| shown[message.channel()] = shown[message.channel()].with(message));
        }
    }
    steps
}
