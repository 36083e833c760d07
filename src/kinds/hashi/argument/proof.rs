//! Finds the counts that lead from a supposition to something impossible, or from each of two choices to
//! the conclusion. It uses only the islands that the step cites, and stops at the first impossibility.

use super::scratch::ScratchPosition;
use crate::kinds::hashi::matchers::path_between;
use crate::logic::model::{Channel, Flood, Message, Node, Reason};

/// A group of up to this many islands is shown even if the rest of the board is smaller still.
const SMALL_GROUP: usize = 12;

/// The islands whose counts are taken in turn, and where that ends.
pub struct Proof {
    pub counts: Vec<Node>,
    pub end: End,
}

pub enum End {
    Short(Node),
    CutOff {
        inside: Node,
        dead_ends: Vec<Node>,
    },
    Loop(Channel),
    /// The conclusion holds.
    Reached,
    /// Each way to fill the island has a proof of its own.
    Cases(Node, Vec<(Vec<Message>, Proof)>),
}

impl Proof {
    /// The number of things that a reader must follow.
    pub fn length(&self) -> usize {
        let end = match &self.end {
            End::Reached => 0,
            End::Cases(_, cases) => 1 + cases.iter().map(|(_, proof)| 1 + proof.length()).sum::<usize>(),
            _ => 1,
        };
        self.counts.len() + end
    }
}

pub struct Prover<'a, 's> {
    pub scratch: &'a mut ScratchPosition<'s>,
    pub flood: &'a mut Flood,
    /// The islands that may be counted, in the order of preference.
    pub cited: Vec<Node>,
    pub largest_region: usize,
    /// Whether to keep to the argument as the matcher found it, and not look for a simpler one.
    pub keeps_form: bool,
    pub heeds_dead_ends: bool,
}

impl Prover<'_, '_> {
    /// Shows that the position is impossible, with cases on `island` if need be.
    pub fn refute(&mut self, island: Option<Node>) -> Option<Proof> {
        let cited = self.cited.clone();
        let by_one_island = if self.keeps_form { self.refute_with(island.as_slice(), island) } else { None };
        by_one_island.or_else(|| self.refute_with(&cited, island)).or_else(|| {
            // A dead end takes more explaining than a count, so it is the last resort.
            self.heeds_dead_ends = true;
            self.refute_with(&cited, island)
        })
    }

    fn refute_with(&mut self, counted: &[Node], island: Option<Node>) -> Option<Proof> {
        self.by_counting(counted, None).or_else(|| self.by_cases(counted, island?, None))
    }

    /// The shortest proof of `goal` from an island that has just two places for its last bridge.
    pub fn either_way(&mut self, goal: Message) -> Option<Proof> {
        let cited = self.cited.clone();
        let mut islands = cited.clone();
        islands.retain(|&island| self.scratch.needs(island) == 1 && self.scratch.fillings(island).len() == 2);
        islands
            .into_iter()
            .filter_map(|island| self.by_cases(&cited, island, Some(goal)))
            .min_by_key(Proof::length)
    }

    fn by_cases(&mut self, counted: &[Node], island: Node, goal: Option<Message>) -> Option<Proof> {
        let mut cases = Vec::new();
        for filling in self.scratch.fillings(island) {
            let before = self.scratch.state.snapshot();
            let applied = self.scratch.state.apply_all(&filling, Reason::Assumed);
            let proof = applied.ok().and_then(|()| self.by_counting(counted, goal));
            self.scratch.state.undo(before);
            cases.push((filling, proof?));
        }
        Some(Proof { counts: Vec::new(), end: End::Cases(island, cases) })
    }

    /// Counts until the end is reached, and then drops each count that the others can do without.
    fn by_counting(&mut self, counted: &[Node], goal: Option<Message>) -> Option<Proof> {
        let mut proof = self.follow(goal, |scratch| {
            counted.iter().copied().find(|&island| !scratch.forced(island).is_empty())
        })?;
        for dropped in (0..proof.counts.len().saturating_sub(1)).rev() {
            let others = proof.counts.iter().enumerate().filter(|&(index, _)| index != dropped);
            let mut others = others.map(|(_, &island)| island).collect::<Vec<_>>().into_iter();
            let next = |scratch: &ScratchPosition| others.find(|&island| !scratch.forced(island).is_empty());
            proof = self.follow(goal, next).unwrap_or(proof);
        }
        Some(proof)
    }

    fn follow(
        &mut self,
        goal: Option<Message>,
        mut next: impl FnMut(&ScratchPosition) -> Option<Node>,
    ) -> Option<Proof> {
        let before = self.scratch.state.snapshot();
        let mut counts = Vec::new();
        let end = loop {
            let end = match goal {
                Some(goal) => self.scratch.state.holds(goal).then_some(End::Reached),
                None => self.impossibility(),
            };
            if end.is_some() {
                break end;
            }
            let Some(island) = next(self.scratch) else { break None };
            let forced = self.scratch.forced(island);
            let _ = self.scratch.state.apply_all(&forced, Reason::Assumed);
            counts.push(island);
        };
        self.scratch.state.undo(before);
        Some(Proof { counts, end: end? })
    }

    fn impossibility(&mut self) -> Option<End> {
        let is_short = |&island: &Node| self.scratch.spare(island).is_some_and(|spare| spare < 0);
        let short = self.cited.iter().copied().find(is_short).map(End::Short);
        self.closed_loop().or_else(|| self.cut_off(&[])).or(short).or_else(|| {
            let mut dead_ends = self.cited.clone();
            dead_ends.retain(|&island| self.heeds_dead_ends && self.is_dead_end(island));
            if dead_ends.is_empty() { None } else { self.cut_off(&dead_ends) }
        })
    }

    fn closed_loop(&self) -> Option<End> {
        let state = &*self.scratch.state;
        let changes = state.trail()[self.scratch.before_step..].iter().filter(|_| !state.network.laws.loops);
        let mut bridges = changes.filter(|change| change.is_first_bridge()).map(|change| change.channel());
        bridges
            .find(|&bridge| path_between(state, state.network.ends(bridge), Some(bridge)).is_some())
            .map(End::Loop)
    }

    /// Whether the island needs one bridge, and no other island of its group can take any.
    fn is_dead_end(&mut self, island: Node) -> bool {
        let scratch = &*self.scratch;
        if scratch.state.need(island) != Some(1) {
            return false;
        }
        self.flood.fill(scratch.state, island, usize::MAX, |channel| scratch.has_bridge(channel));
        self.flood.border(scratch.state).all(|(inside, to)| inside == island || scratch.room(to.channel) == 0)
    }

    fn cut_off(&mut self, dead_ends: &[Node]) -> Option<End> {
        let islands = self.scratch.state.network.node_count();
        if self.largest_region == 0 || !self.scratch.state.network.laws.connected {
            return None;
        }
        let mut most = self.largest_region.min(islands - 1);
        let mut found = None;
        for start in self.touched() {
            if dead_ends.contains(&start)
                || !fill_group(self.scratch, self.flood, start, None, dead_ends, most)
            {
                continue;
            }
            let size = self.flood.region().len();
            if !dead_ends.is_empty() && !self.leaves_something_out(dead_ends) {
                continue;
            }
            found = Some(End::CutOff { inside: start, dead_ends: dead_ends.to_vec() });
            if 2 * size <= islands || size <= SMALL_GROUP || self.keeps_form {
                break;
            }
            most = islands - size;
        }
        found
    }

    /// Whether the flooded region would still not be the whole board once it had joined its dead ends.
    fn leaves_something_out(&mut self, dead_ends: &[Node]) -> bool {
        let scratch = &*self.scratch;
        let mut size = self.flood.region().len();
        let outside: Vec<Node> = dead_ends.iter().copied().filter(|&end| !self.flood.contains(end)).collect();
        for end in outside {
            self.flood.fill(scratch.state, end, usize::MAX, |channel| scratch.has_bridge(channel));
            size += self.flood.region().len();
        }
        size < scratch.state.network.node_count()
    }

    /// The islands beside which this step has closed something: first the ends of its own Channels.
    fn touched(&self) -> Vec<Node> {
        let state = &*self.scratch.state;
        let network = &state.network;
        let changes = &state.trail()[self.scratch.before_step..];
        let own = changes.iter().flat_map(|change| network.ends(change.channel()));
        let finished = own.clone().filter(|&end| state.need(end) == Some(0));
        let crossed = changes.iter().filter(|change| change.is_first_bridge());
        let closed = finished
            .flat_map(|end| network.channels_at(end))
            .chain(crossed.flat_map(|change| network.crossings(change.channel())));
        let was_open = |&channel: &Channel| self.scratch.room_at(channel, self.scratch.before_step) > 0;
        let mut touched = Vec::new();
        for node in own.chain(closed.filter(was_open).flat_map(|channel| network.ends(channel))) {
            if !touched.contains(&node) {
                touched.push(node);
            }
        }
        touched
    }
}

/// Floods the islands that `start` can still be joined to, without `exit` and without a new bridge to a
/// dead end. False if there are more than `most`.
pub fn fill_group(
    scratch: &ScratchPosition,
    flood: &mut Flood,
    start: Node,
    exit: Option<Channel>,
    dead_ends: &[Node],
    most: usize,
) -> bool {
    flood.fill_by(scratch.state, start, most, |to| {
        let is_open =
            || Some(to.channel) != exit && !dead_ends.contains(&to.node) && scratch.room(to.channel) > 0;
        (scratch.has_bridge(to.channel) || is_open()).then_some(to.node)
    })
}
