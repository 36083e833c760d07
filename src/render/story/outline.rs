//! How each step is told: in full or briefly, with the limit before it or alone, and in which sweep.

use std::collections::{HashMap, HashSet};

use crate::data::puzzle::Puzzle;
use crate::data::trace::{Role, Step};
use crate::render::replay::{Entry, entries, subject};

/// Once shows what a technique says, and twice what changes from one use to the next.
const TIMES_SPELLED_OUT: usize = 2;
/// A step this many cells from the last has moved to another part of the board, and starts a new sweep.
const LEAP: u32 = 8;
/// Fewer short steps than this need no heading.
const SHORTEST_SWEEP: usize = 3;

/// The heading of a sweep, by the third of the rows and then of the columns in which it starts.
const SWEEPS: [[&str; 3]; 3] = [
    ["sweep.top-left", "sweep.top", "sweep.top-right"],
    ["sweep.left", "sweep.middle", "sweep.right"],
    ["sweep.bottom-left", "sweep.bottom", "sweep.bottom-right"],
];

pub struct Outline<'a> {
    pub entries: Vec<Entry<'a>>,
    /// The ids of the steps that are told briefly.
    brief: HashSet<u32>,
}

impl<'a> Outline<'a> {
    /// With `full`, no step is told briefly.
    pub fn new(steps: &'a [Step], full: bool) -> Self {
        let brief = if full { HashSet::new() } else { familiar_steps(steps) };
        Self { entries: entries(steps).collect(), brief }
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
        let is_easy = entry.step.level > 0 && !entry.step.is_hard();
        (is_used && is_easy && places(entry.step) && !places(previous.step)).then_some(previous)
    }

    /// Whether `entry` is the limit that forces the next one's bridge.
    pub fn forces_next(&self, entry: Entry) -> bool {
        self.entries.get(entry.index + 1).is_some_and(|&next| self.forcing_limit(next).is_some())
    }

    /// Whether `entry` starts a new sweep, if it is told briefly.
    fn leaps(&self, entry: Entry) -> bool {
        let previous = entry.index.checked_sub(1).and_then(|index| self.entries.get(index));
        match (previous.and_then(|previous| subject(previous.step)), subject(entry.step)) {
            (Some(from), Some(to)) => from.distance(to) >= LEAP && self.forcing_limit(entry).is_none(),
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
}

/// The key of a sweep's heading, if it is long enough to have one.
pub fn sweep_heading(puzzle: &Puzzle, sweep: &[Entry]) -> Option<&'static str> {
    if sweep.len() < SHORTEST_SWEEP {
        return None;
    }
    let Some((hashi, start)) = puzzle.hashi().zip(subject(sweep[0].step)) else {
        return Some("sweep.anywhere");
    };
    let third = |at: u32, length: u32| (3 * u64::from(at) / u64::from(length.max(1))).min(2) as usize;
    Some(SWEEPS[third(start.y, hashi.height())][third(start.x, hashi.width())])
}

/// The ids of the easy steps whose technique has been spelled out already.
fn familiar_steps(steps: &[Step]) -> HashSet<u32> {
    let mut times_told: HashMap<&str, usize> = HashMap::new();
    let mut familiar = HashSet::new();
    for step in steps.iter().filter(|step| step.role != Role::Silent) {
        let times = times_told.entry(&step.rule).or_default();
        *times += 1;
        let is_easy = step.level > 0 && !step.is_hard() && !step.contradiction && step.chain.is_empty();
        if is_easy && *times > TIMES_SPELLED_OUT {
            familiar.insert(step.id);
        }
    }
    familiar
}
