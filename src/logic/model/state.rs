//! The bounds on every Channel, and the trail of messages that led to them.
//!
//! [`State::apply`] is the only function that tightens a bound. The trail is also the queue: each
//! reader keeps a cursor into it. Undo cuts it back.

use std::sync::Arc;

use super::groups::{Groups, GroupsSnapshot};
use super::message::{Bounds, Change, Conflict, Message, Reason};
use super::network::Network;
use super::parts::{Channel, Intersection, Neighbour, Node};

const NO_CHANGE: u32 = u32::MAX;
/// The need of a Node without a clue: never met, and never mistaken for a real one.
const ANY_NEED: i32 = 1 << 24;

#[derive(Clone, Copy, Debug)]
struct Tally {
    need: i32,
    room: i32,
}

/// A point that the state can be taken back to.
#[derive(Clone, Copy, Debug)]
pub struct Snapshot {
    pub trail: usize,
    groups: GroupsSnapshot,
}

#[derive(Clone)]
pub struct State {
    pub network: Arc<Network>,
    bounds: Vec<Bounds>,
    tallies: Vec<Tally>,
    /// Per Channel, where on the trail it last changed.
    latest: Vec<u32>,
    trail: Vec<Change>,
    open_count: usize,
    groups: Groups,
    /// Counts every change and undo, so that equal values mean equal bounds.
    version: u64,
    /// The version at which the bounds were last found to be a solution.
    solved_at: Option<u64>,
}

impl State {
    pub fn new(network: Arc<Network>) -> Self {
        let most = network.laws.max_bridges;
        let channels = network.channel_count();
        let tally = |node| Tally {
            need: network.clue(node).unwrap_or(ANY_NEED),
            room: network.neighbours(node).len() as i32 * i32::from(most),
        };
        Self {
            bounds: vec![Bounds { min: 0, max: most }; channels],
            tallies: network.nodes().map(tally).collect(),
            latest: vec![NO_CHANGE; channels],
            trail: Vec::with_capacity(channels * usize::from(most)),
            open_count: channels,
            groups: Groups::new(&network),
            version: 0,
            solved_at: None,
            network,
        }
    }

    /// Tightens a bound, and records why. A message that holds already changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, message: Message, reason: Reason) -> Result<(), Conflict> {
        let channel = message.channel();
        let was = self.bounds[channel];
        let now = was.with(message);
        if now == was {
            return Ok(());
        }
        if now.min > now.max {
            return Err(Conflict::Clash(message, reason));
        }
        self.set_bounds(channel, was, now);
        self.open_count -= usize::from(!now.is_open());
        let earlier = std::mem::replace(&mut self.latest[channel], self.trail.len() as u32);
        self.trail.push(Change { message, reason, was, earlier });
        Ok(())
    }

    /// Applies each of `messages`, up to the first that clashes.
    pub fn apply_all(&mut self, messages: &[Message], reason: Reason) -> Result<(), Conflict> {
        messages.iter().try_for_each(|&message| self.apply(message, reason))
    }

    /// Assumes that `channel` holds exactly `count` bridges, which the laws must allow.
    pub fn fix(&mut self, channel: Channel, count: u8) -> Result<(), Conflict> {
        if count > 0 {
            self.apply(Message::place(channel, count), Reason::Assumed)?;
        }
        if count < self.network.laws.max_bridges {
            self.apply(Message::disable(channel, count), Reason::Assumed)?;
        }
        Ok(())
    }

    #[inline]
    fn set_bounds(&mut self, channel: Channel, from: Bounds, to: Bounds) {
        self.bounds[channel] = to;
        self.version += 1;
        for node in self.network.ends(channel) {
            let tally = &mut self.tallies[node];
            tally.need -= i32::from(to.min) - i32::from(from.min);
            tally.room += to.free() - from.free();
        }
    }

    pub fn snapshot(&mut self) -> Snapshot {
        self.update_groups();
        Snapshot { trail: self.trail.len(), groups: self.groups.snapshot() }
    }

    pub fn undo(&mut self, snapshot: Snapshot) {
        while self.trail.len() > snapshot.trail {
            let Some(change) = self.trail.pop() else { break };
            let channel = change.channel();
            let now = self.bounds[channel];
            self.open_count += usize::from(!now.is_open());
            self.set_bounds(channel, now, change.was);
            self.latest[channel] = change.earlier;
        }
        self.groups.undo(snapshot.groups);
    }

    /// Lets the groups read the messages that they have not seen. Counting needs no groups, so
    /// this waits until something does.
    pub fn update_groups(&mut self) {
        let tallies = &self.tallies;
        self.groups.read(&self.network, &self.trail, |node| tallies[node].room == 0);
    }

    pub fn groups(&self) -> &Groups {
        &self.groups
    }

    pub fn trail(&self) -> &[Change] {
        &self.trail
    }

    pub fn version(&self) -> u64 {
        self.version
    }

    /// The number of Channels still undecided.
    pub fn open_count(&self) -> usize {
        self.open_count
    }

    pub fn open_channels(&self) -> impl DoubleEndedIterator<Item = Channel> {
        self.network.channels().filter(|&channel| self.bounds[channel].is_open())
    }

    pub fn bounds(&self, channel: Channel) -> Bounds {
        self.bounds[channel]
    }

    pub fn holds(&self, message: Message) -> bool {
        self.bounds[message.channel()].holds(message)
    }

    /// Whether neither `message` nor its opposite holds yet.
    pub fn is_undecided(&self, message: Message) -> bool {
        !self.holds(message) && !self.holds(message.opposite())
    }

    /// The bridges placed on each Channel.
    pub fn placed(&self) -> Vec<u8> {
        self.bounds.iter().map(|bounds| bounds.min).collect()
    }

    /// The bridges that a Node still needs; `None` if it has no clue.
    pub fn need(&self, node: Node) -> Option<i32> {
        Some(self.tallies[node].need).filter(|&need| need < ANY_NEED / 2)
    }

    /// The undecided slots on a Node's Channels.
    pub fn room(&self, node: Node) -> i32 {
        self.tallies[node].room
    }

    /// The neighbours across Channels that are still undecided.
    pub fn open_neighbours(&self, node: Node) -> impl Iterator<Item = Neighbour> + Clone {
        let neighbours = self.network.neighbours(node).iter().copied();
        neighbours.filter(|neighbour| self.bounds[neighbour.channel].is_open())
    }

    /// The bounds on a Node's first four Channels, with 0 to 0 for those that it lacks.
    pub fn bounds_around(&self, node: Node) -> [Bounds; 4] {
        let neighbours = self.network.neighbours(node);
        std::array::from_fn(|side| {
            neighbours.get(side).map_or(Bounds::exactly(0), |to| self.bounds[to.channel])
        })
    }

    /// Where on the trail a statement that holds first came true; `None` if it held from the start.
    pub fn origin(&self, message: Message) -> Option<usize> {
        let mut at = self.latest[message.channel()] as usize;
        loop {
            let change = self.trail.get(at)?;
            if !change.was.holds(message) {
                return Some(at);
            }
            at = change.earlier as usize;
        }
    }

    /// A Channel's bounds when the trail was `length` long.
    pub fn bounds_before(&self, channel: Channel, length: usize) -> Bounds {
        let mut bounds = self.bounds[channel];
        let mut at = self.latest[channel] as usize;
        while let Some(change) = self.trail.get(at).filter(|_| at >= length) {
            bounds = change.was;
            at = change.earlier as usize;
        }
        bounds
    }

    /// Whether every Channel is decided and every law kept. It trusts no rule, since a user may
    /// have switched any of them off.
    pub fn is_solution(&mut self) -> bool {
        if self.open_count > 0 {
            return false;
        }
        if self.solved_at != Some(self.version) {
            self.update_groups();
            self.solved_at = self.keeps_every_law().then_some(self.version);
        }
        self.solved_at.is_some()
    }

    /// Whether the clues leave fewer bridges than it takes to join the groups. No rule sees that, and a
    /// search would have to try every way to place them.
    pub fn lacks_bridges_to_join(&mut self) -> bool {
        self.update_groups();
        let ends: Option<i64> = self.network.nodes().map(|node| self.need(node).map(i64::from)).sum();
        self.network.laws.connected && ends.is_some_and(|ends| ends / 2 + 1 < self.groups.count() as i64)
    }

    fn keeps_every_law(&self) -> bool {
        let network = &*self.network;
        let are_both_built = |&Intersection { channels: [a, b] }: &Intersection| {
            self.bounds[a].min.min(self.bounds[b].min) > 0
        };
        network.nodes().all(|node| self.need(node).is_none_or(|need| need == 0))
            && !network.intersections().iter().any(are_both_built)
            && (!network.laws.connected || self.groups.count() == 1)
            && (network.laws.loops || self.groups.closed_loop().is_none())
    }
}
