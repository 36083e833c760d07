//! How each step is told: in full or briefly, with the limit before it or alone, and which earlier
//! limits it names.

use std::collections::{HashMap, HashSet};

use super::words;
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Bound, Link, Role, Step};
use crate::render::replay::channels::distance;
use crate::render::replay::entries::{Entry, HARD, entries};
use crate::render::replay::knowledge::widest;
use crate::render::replay::places::subject;

/// Once shows what a technique says, and twice what changes from one use to the next.
const TIMES_SPELLED_OUT: usize = 2;
/// A step this many cells from the last has moved to another part of the board, and starts a new sweep.
const LEAP: u32 = 10;
/// Fewer short steps than this need no heading.
const SHORTEST_SWEEP: usize = 3;

pub struct Outline<'a> {
    pub entries: Vec<Entry<'a>>,
    /// The ids of the steps that are told briefly.
    brief: HashSet<u32>,
    /// By the id of the step that proves them.
    limits: HashMap<u32, Limits<'a>>,
}

struct Limits<'a> {
    bounds: Vec<&'a Bound>,
    /// The number of the step, or `None` for a player's marks.
    number: Option<usize>,
}

impl<'a> Outline<'a> {
    /// With `full`, no step is told briefly.
    pub fn new(puzzle: &Puzzle, steps: &'a [Step], full: bool) -> Self {
        let entries: Vec<Entry> = entries(steps).collect();
        let deduced = entries.iter().map(|entry| (entry.step, Some(entry.number)));
        let given = steps.iter().filter(|step| step.rule == "given").map(|step| (step, None));
        let mut limits = HashMap::new();
        for (step, number) in deduced.chain(given) {
            // Counting that fills a channel sets no limit that a reader must remember.
            let is_limit = |bound: &&Bound| bound.max < widest(puzzle) && (bound.min == 0 || step.level != 1);
            let bounds: Vec<&Bound> = step.concludes.iter().filter(is_limit).collect();
            if !bounds.is_empty() {
                limits.insert(step.id, Limits { bounds, number });
            }
        }
        let brief = if full { HashSet::new() } else { familiar_steps(steps) };
        Self { entries, brief, limits }
    }

    pub fn is_brief(&self, step: &Step) -> bool {
        self.brief.contains(&step.id)
    }

    pub fn wording(&self, step: &'a Step) -> &'a str {
        if self.is_brief(step) && !step.brief.is_empty() { &step.brief } else { &step.text }
    }

    /// The entry before `entry`, if that places nothing and proves a limit that forces its bridge.
    pub fn forcing_limit(&self, entry: Entry) -> Option<Entry<'a>> {
        let previous = *self.entries.get(entry.index.checked_sub(1)?)?;
        let places = |step: &Step| step.concludes.iter().any(|bound| bound.min > 0);
        let is_used = previous.steps().any(|step| entry.step.uses.contains(&step.id));
        let is_easy = (1..HARD).contains(&entry.step.level);
        (is_used && is_easy && places(entry.step) && !places(previous.step)).then_some(previous)
    }

    /// Whether `entry` is the limit that forces the next one's bridge.
    pub fn forces_next(&self, entry: Entry) -> bool {
        self.entries.get(entry.index + 1).is_some_and(|&next| self.forcing_limit(next).is_some())
    }

    /// Whether `entry` starts a new sweep, if it is told briefly.
    pub fn leaps(&self, entry: Entry) -> bool {
        let previous = entry.index.checked_sub(1).and_then(|index| self.entries.get(index));
        match (previous.and_then(|previous| subject(previous.step)), subject(entry.step)) {
            (Some(from), Some(to)) => distance(from, to) >= LEAP && self.forcing_limit(entry).is_none(),
            _ => false,
        }
    }

    /// The short steps at the start of `entries` that are told as one sweep.
    pub fn sweep<'e>(&self, entries: &'e [Entry<'a>]) -> &'e [Entry<'a>] {
        let mut length = 0;
        for &entry in entries {
            if !self.is_brief(entry.step) || (length > 0 && self.leaps(entry)) {
                break;
            }
            length += 1;
        }
        &entries[..length]
    }

    /// Names the steps behind the limits that `entry` relies on, unless they are told together.
    pub fn limits_behind(&self, entry: Entry) -> Option<String> {
        self.limits_sentence(entry.step, self.forcing_limit(entry).map(|limit| limit.step.id))
    }

    /// The same for a step that is read by itself, or in a chain.
    pub fn limits_behind_alone(&self, step: &Step) -> Option<String> {
        self.limits_sentence(step, None)
    }

    fn limits_sentence(&self, step: &Step, just_told: Option<u32>) -> Option<String> {
        // The steps of a what-if's chain each name their own.
        if !step.chain.is_empty() {
            return None;
        }
        let used = step.uses.iter().filter(|&&id| Some(id) != just_told).filter_map(|id| self.limits.get(id));
        let clauses: Vec<String> = used.map(Limits::clause).collect();
        (!clauses.is_empty()).then(|| format!("Recall that {}.", words::list(clauses)))
    }
}

impl Limits<'_> {
    fn clause(&self) -> String {
        let limits = words::list(self.bounds.iter().map(|bound| match (bound.link, bound.max) {
            (Link::Channel(channel), 0) => format!("{channel} is closed"),
            (Link::Channel(channel), most) => {
                format!("{channel} holds at most {}", words::number(most.into()))
            }
            (Link::Move([from, to]), _) => format!("{from}→{to} is ruled out"),
        }));
        match self.number {
            Some(number) => format!("{limits} (step {number})"),
            None => format!("{limits} (your mark)"),
        }
    }
}

/// The heading of a sweep that is long enough to have one.
pub fn sweep_heading(sweep: &[Entry]) -> Option<String> {
    let [first, .., last] = sweep else { return None };
    let course = match (subject(first.step), subject(last.step)) {
        (Some(from), Some(to)) if from != to => format!(" from {from} to {to}"),
        (Some(place), _) => format!(" around {place}"),
        (None, _) => String::new(),
    };
    (sweep.len() >= SHORTEST_SWEEP).then(|| format!("A sweep{course}"))
}

/// The ids of the easy steps whose technique has been spelled out already.
fn familiar_steps(steps: &[Step]) -> HashSet<u32> {
    let mut times_told: HashMap<&str, usize> = HashMap::new();
    let mut familiar = HashSet::new();
    for step in steps.iter().filter(|step| step.role != Role::Silent) {
        let times = times_told.entry(&step.rule).or_default();
        *times += 1;
        let is_easy = (1..HARD).contains(&step.level) && !step.contradiction && step.chain.is_empty();
        if is_easy && *times > TIMES_SPELLED_OUT {
            familiar.insert(step.id);
        }
    }
    familiar
}
