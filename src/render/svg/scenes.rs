//! The films of a trace, an answer and a hint.

use std::collections::BTreeMap;

use super::director::Director;
use super::film::Film;
use super::frames::{Entry, link_name, main_entries, opening};
use super::mark::Tone;
use super::stage::Stage;
use crate::render::Reveal;
use crate::{Answer, Bridge, Hint, HintStatus, Link, Outcome, Step, Trace, Verdict};

/// The frames of a trace are: the start; each main step, a what-if after those of its chain; the result.
pub(crate) fn trace(stage: &dyn Stage, trace: &Trace) -> Film {
    let mut director = Director::new(stage);
    director.sketch();
    lay(&mut director, &trace.played, Tone::Settled);
    opening(&trace.steps).iter().for_each(|step| director.conclude(step, None));
    director.cut();
    for entry in main_entries(&trace.steps) {
        act(&mut director, entry, Director::cut);
        director.cut();
    }
    if matches!(trace.outcome.verdict, Verdict::Unsolvable | Verdict::Unknown) {
        if let Some(step) = trace.steps.last().filter(|step| step.contradiction) {
            director.blame(step);
        }
        return director.wrap();
    }
    answer(director, &trace.outcome)
}

/// One frame: the answer, and where a second one differs.
pub(crate) fn outcome(stage: &dyn Stage, outcome: &Outcome) -> Film {
    answer(Director::new(stage), outcome)
}

/// The position in frame 0, and the hint in frame 1.
pub(super) fn hint(stage: &dyn Stage, hint: &Hint, reveal: Reveal) -> Film {
    let mut director = Director::new(stage);
    lay(&mut director, &hint.played, Tone::Settled);
    director.cut();
    if reveal != Reveal::Move {
        director.argue(&Step { islands: Some(hint.look_at.clone()), ..Step::default() });
        return director.wrap();
    }
    if hint.status == HintStatus::Mistake {
        for bridge in &hint.remove {
            director.single_out(Link::Channel(bridge.channel), bridge.count, Tone::Wrong);
        }
        // What follows from a wrong bridge is no more real than what follows from a supposition.
        director.suppose();
    }
    opening(&hint.steps).iter().for_each(|step| director.conclude(step, None));
    for entry in main_entries(&hint.steps) {
        act(&mut director, entry, |_| {});
    }
    lay(&mut director, hint.next.as_slice(), Tone::New);
    if let (HintStatus::Choice, Some(bridge)) = (hint.status, hint.next) {
        director.tag(Link::Channel(bridge.channel), "?");
    }
    if hint.status == HintStatus::Solved { director.finale() } else { director.wrap() }
}

/// Acts out a main step with its bookkeeping. `pause` is called after each step of a chain.
fn act<'a>(director: &mut Director<'a>, entry: Entry<'a>, pause: fn(&mut Director<'a>)) {
    let chain: Vec<Entry> = main_entries(&entry.step.chain).collect();
    if let Some(last) = chain.last() {
        director.suppose();
        for (index, link) in chain.iter().enumerate() {
            director.argue(link.step);
            director.conclude(link.step, Some(&link_name(index)));
            link.after.iter().for_each(|step| director.conclude(step, None));
            pause(director);
        }
        director.stop_supposing();
        director.blame(last.step);
    } else {
        director.argue(entry.step);
    }
    director.conclude(entry.step, (entry.step.rule == "guess").then_some("?"));
    entry.after.iter().for_each(|step| director.conclude(step, None));
}

fn lay(director: &mut Director, bridges: &[Bridge], tone: Tone) {
    for bridge in bridges {
        director.raise(Link::Channel(bridge.channel), bridge.count, tone);
    }
}

fn answer(mut director: Director, outcome: &Outcome) -> Film {
    let first =
        counts(outcome.bridges.as_deref().unwrap_or_default(), outcome.route.as_deref().unwrap_or_default());
    let second = match &outcome.other {
        Some(Answer::Bridges(bridges)) => counts(bridges, &[]),
        Some(Answer::Route(route)) => counts(&[], route),
        None => first.clone(),
    };
    for (&link, &count) in &first {
        director.raise(link, count, Tone::Settled);
        director.single_out(link, count.saturating_sub(second.get(&link).copied().unwrap_or(0)), Tone::First);
    }
    for (link, count) in second {
        director.raise(link, count, Tone::Second);
    }
    director.finale()
}

fn counts(bridges: &[Bridge], route: &[u32]) -> BTreeMap<Link, u8> {
    let channels = bridges.iter().map(|bridge| (Link::Channel(bridge.channel), bridge.count));
    channels.chain(route.windows(2).map(|pair| (Link::Move([pair[0], pair[1]]), 1))).collect()
}
