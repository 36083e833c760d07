//! At a stall of levels 1 and 2, the step that is easiest to read, direct or not.

use std::collections::BTreeSet;

use crate::data::trace::Level;
use crate::logic::engine::{Budget, Deduction, Depth, Detail, Engine, RulesToRun};
use crate::logic::model::Message;
use crate::solver::stall::{SIZEABLE_STEP, Style, is_thorough};

/// Of the suppositions that basic rules refute, harder rules try to shorten this many chains.
const FINALISTS: usize = 4;
/// No chain is easier to follow than this, but for the rarest.
const EASIEST_CHAIN: u32 = 16;
/// A what-if replaces a direct step only if it is easier to follow by this much, as its reader must keep
/// a supposition in mind for longer.
const WHAT_IF_MARGIN: u32 = 12;

pub fn easiest_hard_step(
    engine: &mut Engine,
    style: Style,
    detail: Detail,
    budget: &mut Budget,
) -> Option<Deduction> {
    let direct = easiest_direct_step(engine, style.direct_level, detail);
    if !style.allows_what_ifs(engine) {
        return direct;
    }
    let Some(direct) = direct else { return easiest_what_if(engine, detail, budget) };
    let Some(to_beat) = effort_to_replace(&direct) else { return Some(direct) };
    let failing = engine.failing_suppositions(Depth::Basic, true, budget);
    let best = lightest(engine, &failing, Depth::Basic, to_beat, detail).unwrap_or(direct);
    Some(easier_if_sizeable(engine, best, detail, budget))
}

/// The effort that a what-if must stay under to replace `step`, if one can.
fn effort_to_replace(step: &Deduction) -> Option<u32> {
    let margin = if step.chain.is_empty() { WHAT_IF_MARGIN } else { 0 };
    let to_beat = step.reading_effort().saturating_sub(margin);
    (to_beat > EASIEST_CHAIN && !step.is_contradiction()).then_some(to_beat)
}

/// A what-if that proves `message`, if that is easier than `step`, which does too.
pub fn easier_what_if(
    engine: &mut Engine,
    step: &Deduction,
    message: Message,
    detail: Detail,
) -> Option<Deduction> {
    let what_if = engine.what_if(message.opposite(), Depth::Basic, effort_to_replace(step)?, detail)?;
    Some(Deduction { on_offer: step.on_offer, ..what_if })
}

fn easiest_direct_step(engine: &mut Engine, highest_level: Level, detail: Detail) -> Option<Deduction> {
    let mut best: Option<Deduction> = None;
    for matcher in engine.matchers_of(Level::Options..=highest_level) {
        if best.as_ref().is_some_and(|best| best.effort() <= engine.rules.matchers[matcher].least_cost) {
            continue;
        }
        let steps = engine.deductions_of(matcher, Detail::Grounds);
        let channels: BTreeSet<_> =
            steps.iter().flat_map(|step| &step.messages).map(|message| message.channel()).collect();
        let easiest = steps
            .into_iter()
            .min_by_key(preference)
            .map(|step| Deduction { on_offer: channels.len().max(1) as u32, ..step });
        best = best.into_iter().chain(easiest).min_by_key(preference);
    }
    let best = best?;
    if detail == Detail::Everything {
        engine.find_again(&best, &best.messages, false, detail)
    } else {
        Some(best)
    }
}

/// Of two steps that are equally hard, one that places a bridge is of more use.
fn preference(step: &Deduction) -> (u32, bool) {
    (step.effort(), !step.messages.iter().any(|message| message.is_place()))
}

/// At a stall of all direct rules, the what-if with the lightest chain.
fn easiest_what_if(engine: &mut Engine, detail: Detail, budget: &mut Budget) -> Option<Deduction> {
    let failing = engine.failing_suppositions(Depth::Basic, true, budget);
    if let Some(step) = lightest(engine, &failing, Depth::Basic, u32::MAX, detail) {
        return Some(easier_if_sizeable(engine, step, detail, budget));
    }
    // Nothing is left for the hard rules to find, but they must see that before they can follow a chain.
    let checkpoint = engine.checkpoint();
    let is_stalled = engine.settle(RulesToRun::everywhere(Level::Regions)).is_ok()
        && engine.state.trail().len() == checkpoint.trail();
    engine.undo(checkpoint);
    let skips_implied = !is_thorough(engine);
    let failing =
        if is_stalled { engine.failing_suppositions(Depth::Full, skips_implied, budget) } else { Vec::new() };
    lightest(engine, &failing, Depth::Full, u32::MAX, detail)
}

/// For a sizeable step, tries every supposition with all rules, in case one of them is easier to follow.
fn easier_if_sizeable(
    engine: &mut Engine,
    step: Deduction,
    detail: Detail,
    budget: &mut Budget,
) -> Deduction {
    if step.clue_count() < SIZEABLE_STEP || !is_thorough(engine) || !budget.spend(engine.take_work()) {
        return step;
    }
    let Some(to_beat) = effort_to_replace(&step) else { return step };
    let suppositions = engine.suppositions();
    let easier = lightest(engine, &suppositions, Depth::Full, to_beat, detail);
    easier.map_or(step, |easier| Deduction { on_offer: 1, ..easier })
}

/// Of the what-ifs that refute one of `suppositions` at this `depth`, the one with the lightest chain.
fn lightest(
    engine: &mut Engine,
    suppositions: &[Message],
    depth: Depth,
    to_beat: u32,
    detail: Detail,
) -> Option<Deduction> {
    let wanted = if depth == Depth::Basic { FINALISTS } else { 1 };
    let mut finalists: Vec<Deduction> = Vec::new();
    // The mildest supposition on a Channel proves the most, so it goes first and wins a tie.
    for &supposition in suppositions.iter().rev() {
        let to_beat = finalists.get(wanted - 1).map_or(to_beat, Deduction::reading_effort);
        if let Some(step) = engine.what_if(supposition, depth, to_beat, detail) {
            let place = finalists.partition_point(|other| other.reading_effort() <= step.reading_effort());
            finalists.insert(place, step);
            finalists.truncate(wanted);
        }
    }
    let mut best = finalists.first()?.clone();
    for finalist in finalists.iter().filter(|_| depth == Depth::Basic) {
        let shorter =
            engine.what_if(finalist.messages[0].opposite(), Depth::Full, best.reading_effort(), detail);
        best = shorter.filter(|shorter| shorter.reading_effort() < best.reading_effort()).unwrap_or(best);
    }
    Some(Deduction { on_offer: suppositions.len() as u32, ..best })
}
