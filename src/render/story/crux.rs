//! The opening of an explanation: how many hard steps it has, which, and where.

use std::fmt;

use super::document::Document;
use super::words;
use crate::data::trace::{Link, Method, Step, Trace, Verdict};
use crate::render::options::Ink;
use crate::render::replay::entries::{Entry, HARD, entries, name};
use crate::render::replay::places::subject;

/// The hard steps that get a line each. The opening sentence gives the numbers of all.
const MOST_LISTED: usize = 12;
const MOST_AT_ONE_PLACE: usize = 5;

pub struct Crux<'a> {
    /// "Two hard steps unlock this puzzle: 14 and 22."
    pub headline: String,
    /// "The rest is counting and isolation." It may be empty.
    pub rest: String,
    pub hard_steps: Vec<Entry<'a>>,
}

impl<'a> Crux<'a> {
    /// `None` for a trace with no step to tell.
    pub fn of(trace: &'a Trace) -> Option<Self> {
        let (hard_steps, others): (Vec<Entry>, Vec<Entry>) =
            entries(&trace.steps).partition(|entry| entry.step.level >= HARD);
        if hard_steps.is_empty() && others.is_empty() {
            return None;
        }
        let rest = match (kinds_of(trace, &others), hard_steps.is_empty()) {
            (None, _) => String::new(),
            (Some(kinds), true) => format!("It is all {kinds}."),
            (Some(kinds), false) => format!("The rest is {kinds}."),
        };
        Some(Self { headline: headline(trace, &hard_steps), rest, hard_steps })
    }

    /// The hard steps that get a line each.
    pub fn listed(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.hard_steps.iter().take(MOST_LISTED)
    }

    pub fn tell(&self, document: &mut dyn Document) -> fmt::Result {
        document.paragraph(Ink::Strong, &self.headline, &self.rest)?;
        let rows: Vec<_> =
            self.listed().map(|entry| (format!("Step {}", entry.number), locate(entry.step))).collect();
        if rows.is_empty() { Ok(()) } else { document.fields(&rows) }
    }
}

/// The technique and its place: "Forced crossing, at r1c11-r6c11".
pub fn locate(step: &Step) -> String {
    let place = match step.concludes.first().map(|bound| bound.link) {
        Some(Link::Channel(channel)) => Some(channel.to_string()),
        Some(Link::Move([from, to])) => Some(format!("{from}→{to}")),
        // A contradiction over many islands, such as an odd total, lies at none of them.
        None if step.islands.as_ref().is_some_and(|islands| islands.len() > MOST_AT_ONE_PLACE) => None,
        None => subject(step).map(|island| island.to_string()),
    };
    match place {
        Some(place) => format!("{}, at {place}", name(step)),
        None => name(step).to_owned(),
    }
}

fn headline(trace: &Trace, hard_steps: &[Entry]) -> String {
    let outcome = &trace.outcome;
    let (singular, plural) = match outcome.verdict {
        _ if trace.why.is_some() || outcome.method == Method::Search => ("lies on the way", "lie on the way"),
        Verdict::Unique => ("unlocks this puzzle", "unlock this puzzle"),
        Verdict::Unsolvable => ("leads to the contradiction", "lead to the contradiction"),
        _ => ("lies on the way", "lie on the way"),
    };
    let numbers = words::list(hard_steps.iter().map(|entry| entry.number));
    match hard_steps.len() {
        0 => "There is no hard step.".to_owned(),
        1 => format!("One hard step {singular}: {numbers}."),
        total => format!("{} hard steps {plural}: {numbers}.", words::capitalised(&words::number(total))),
    }
}

/// What the steps that are not hard come to, if there are any.
fn kinds_of(trace: &Trace, entries: &[Entry]) -> Option<String> {
    let second_level = if trace.puzzle.hashi().is_some() { "isolation" } else { "avoiding loops" };
    let kinds = [(1, "counting"), (2, second_level)];
    let used = kinds.into_iter().filter(|&(level, _)| entries.iter().any(|entry| entry.step.level == level));
    let list = Some(words::list(used.map(|(_, kind)| kind))).filter(|list| !list.is_empty())?;
    let chooses = entries.iter().any(|entry| entry.step.rule == "guess");
    Some(if chooses { format!("{list}, with a choice where logic stops") } else { list })
}
