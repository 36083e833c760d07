//! The opening of an explanation: how many hard steps it has, which, and where.

use std::fmt;

use super::document::Document;
use crate::catalog::{Datum, Words};
use crate::data::trace::{Link, Method, Step, StepKind, Trace, Verdict};
use crate::render::options::Ink;
use crate::render::replay::{Entry, cited_islands, entries, name, subject};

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
    pub fn of(trace: &'a Trace, words: Words) -> Option<Self> {
        let (hard_steps, others): (Vec<Entry>, Vec<Entry>) =
            entries(&trace.steps).partition(|entry| entry.step.is_hard());
        if hard_steps.is_empty() && others.is_empty() {
            return None;
        }
        let headline = headline(trace, &hard_steps, words);
        let rest = rest(trace, &others, !hard_steps.is_empty(), words);
        Some(Self { headline, rest, hard_steps })
    }

    /// The hard steps that get a line each.
    pub fn listed(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.hard_steps.iter().take(MOST_LISTED)
    }

    pub fn tell(&self, document: &mut dyn Document) -> fmt::Result {
        let words = document.words();
        document.paragraph(Ink::Strong, &self.headline, &self.rest)?;
        let row = |entry: &Entry| {
            (words.term("crux.step", &[("number", entry.number.into())]), locate(entry.step, words))
        };
        let rows: Vec<_> = self.listed().map(row).collect();
        if rows.is_empty() { Ok(()) } else { document.fields(&rows) }
    }
}

/// The technique and its place: "Forced crossing, at r1c11".
pub fn locate(step: &Step, words: Words) -> String {
    let place: Option<Datum> = match step.concludes.first().map(|bound| bound.link) {
        Some(link @ Link::Move(_)) => Some(link.into()),
        // A contradiction over many islands, such as an odd total, lies at none of them.
        None if cited_islands(step).len() > MOST_AT_ONE_PLACE => None,
        _ => subject(step).map(Datum::from),
    };
    match place {
        Some(place) => words.term("crux.place", &[("name", name(step).into()), ("at", place)]),
        None => name(step).to_owned(),
    }
}

fn headline(trace: &Trace, hard_steps: &[Entry], words: Words) -> String {
    let key = match trace.outcome.verdict {
        _ if hard_steps.is_empty() => "crux.none",
        _ if trace.why.is_some() || trace.outcome.method == Method::Search => "crux.on-the-way",
        Verdict::Unique => "crux.unlock",
        Verdict::Unsolvable => "crux.contradiction",
        _ => "crux.on-the-way",
    };
    let numbers = words.whole_list(hard_steps.iter().map(|entry| entry.number));
    words.say(key, &[("count", hard_steps.len().into()), ("steps", numbers)])
}

/// What the steps that are not hard come to.
fn rest(trace: &Trace, others: &[Entry], has_hard_steps: bool, words: Words) -> String {
    let second_level = if trace.puzzle.hashi().is_some() { "crux.isolation" } else { "crux.avoiding-loops" };
    let kinds: Vec<Datum> = [(1, "crux.counting"), (2, second_level)]
        .into_iter()
        .filter(|&(level, _)| others.iter().any(|entry| entry.step.level == level))
        .map(|(_, key)| Datum::phrase(key, []))
        .collect();
    if kinds.is_empty() {
        return String::new();
    }
    let key = if has_hard_steps { "crux.rest" } else { "crux.all" };
    let mut sentences = vec![words.say(key, &[("kinds", kinds.into())])];
    if others.iter().any(|entry| entry.step.kind() == StepKind::Guess) {
        sentences.push(words.say("crux.choice", &[]));
    }
    sentences.join(words.space())
}
