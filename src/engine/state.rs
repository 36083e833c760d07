//! The bounds on every Channel, and the trail of messages that led to them.
//!
//! [`State::apply`] is the only function that changes a bound. The trail is also the queue: each
//! reader keeps a cursor into it. Undo cuts it back.

use super::groups::{Groups, GroupsMark};
use super::{Conflict, Message, Network, Reason, Spoke};

const NO_CHANGE: u32 = u32::MAX;
/// The need of a Node without a clue: never met, and never mistaken for a real one.
const ANY_NEED: i32 = 1 << 24;

/// The fewest and the most bridges that a Channel may still hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: u8,
    pub max: u8,
}

impl Bounds {
    /// The slots still undecided.
    pub fn free(self) -> i32 {
        i32::from(self.max - self.min)
    }

    pub fn is_open(self) -> bool {
        self.min < self.max
    }

    /// Whether it has no bridge yet, but may get one.
    pub fn is_vacant(self) -> bool {
        self.min == 0 && self.max > 0
    }

    pub fn holds(self, message: Message) -> bool {
        if message.is_place() { self.min >= message.bound() } else { self.max <= message.bound() }
    }

    /// These bounds, narrowed by `message`.
    pub fn with(self, message: Message) -> Self {
        if message.is_place() {
            Self { min: self.min.max(message.bound()), ..self }
        } else {
            Self { max: self.max.min(message.bound()), ..self }
        }
    }
}

/// One entry of the trail.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub message: Message,
    pub reason: Reason,
    pub was: Bounds,
    /// The same Channel's change before this one.
    earlier: u32,
}

impl Change {
    pub fn is_first_bridge(&self) -> bool {
        self.message.is_place() && self.was.min == 0
    }

    pub fn is_closure(&self) -> bool {
        self.message == Message::disable(self.message.edge(), 0)
    }

    /// Every statement that this change made true: a jump of two slots makes two.
    pub fn news(&self) -> impl Iterator<Item = Message> + use<> {
        let (edge, bound, places) = (self.message.edge(), self.message.bound(), self.message.is_place());
        let crossed = if places { self.was.min..bound } else { bound..self.was.max };
        crossed.map(move |k| if places { Message::place(edge, k + 1) } else { Message::disable(edge, k) })
    }
}

#[derive(Clone, Copy, Debug)]
struct Tally {
    need: i32,
    room: i32,
}

/// A point that the state can be taken back to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint {
    pub trail: usize,
    groups: GroupsMark,
}

pub struct State<'a> {
    pub net: &'a Network,
    bounds: Vec<Bounds>,
    tallies: Vec<Tally>,
    latest: Vec<u32>,
    trail: Vec<Change>,
    open_edges: usize,
    groups: Groups,
    /// Counts every change and undo, so that equal values mean equal bounds.
    version: u64,
}

impl<'a> State<'a> {
    pub fn new(net: &'a Network) -> Self {
        let most = net.laws.max_bridges;
        let tally = |node| Tally {
            need: net.node(node).clue.map_or(ANY_NEED, i32::from),
            room: net.spokes(node).len() as i32 * i32::from(most),
        };
        Self {
            net,
            bounds: vec![Bounds { min: 0, max: most }; net.edge_count()],
            tallies: (0..net.node_count()).map(tally).collect(),
            latest: vec![NO_CHANGE; net.edge_count()],
            trail: Vec::with_capacity(net.edge_count() * usize::from(most)),
            open_edges: net.edge_count(),
            groups: Groups::new(net),
            version: 0,
        }
    }

    /// Tightens a bound, and records why.
    #[inline]
    pub fn apply(&mut self, message: Message, reason: Reason) -> Result<(), Conflict> {
        let edge = message.edge();
        let was = self.bounds[edge];
        let now = was.with(message);
        if now == was {
            return Ok(());
        }
        if now.min > now.max {
            return Err(Conflict::Clash(message, reason));
        }
        self.rebound(edge, was, now);
        self.open_edges -= usize::from(!now.is_open());
        let earlier = std::mem::replace(&mut self.latest[edge], self.trail.len() as u32);
        self.trail.push(Change { message, reason, was, earlier });
        Ok(())
    }

    /// Assumes that a Channel holds exactly `count` bridges, which the laws must allow.
    pub fn fix(&mut self, edge: usize, count: u8) -> Result<(), Conflict> {
        let place = (count > 0).then(|| Message::place(edge, count));
        let disable = (count < self.net.laws.max_bridges).then(|| Message::disable(edge, count));
        place.into_iter().chain(disable).try_for_each(|message| self.apply(message, Reason::Assumed))
    }

    #[inline]
    fn rebound(&mut self, edge: usize, from: Bounds, to: Bounds) {
        self.bounds[edge] = to;
        self.version += 1;
        for node in self.net.ends(edge) {
            let tally = &mut self.tallies[node];
            tally.need -= i32::from(to.min) - i32::from(from.min);
            tally.room += to.free() - from.free();
        }
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        self.update_groups();
        Checkpoint { trail: self.trail.len(), groups: self.groups.mark() }
    }

    pub fn undo(&mut self, checkpoint: Checkpoint) {
        while self.trail.len() > checkpoint.trail {
            let Some(Change { message, was, earlier, .. }) = self.trail.pop() else { break };
            let edge = message.edge();
            let now = self.bounds[edge];
            self.open_edges += usize::from(!now.is_open());
            self.rebound(edge, now, was);
            self.latest[edge] = earlier;
        }
        self.groups.undo(checkpoint.groups);
    }

    /// Lets the groups read the messages that they have not seen. Counting needs no groups, so
    /// this waits until something does.
    pub fn update_groups(&mut self) {
        let tallies = &self.tallies;
        self.groups.read(self.net, &self.trail, |node| tallies[node].room == 0);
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

    pub fn open_edges(&self) -> usize {
        self.open_edges
    }

    pub fn bounds(&self, edge: usize) -> Bounds {
        self.bounds[edge]
    }

    pub fn holds(&self, message: Message) -> bool {
        self.bounds[message.edge()].holds(message)
    }

    /// The bridges placed on each Channel.
    pub fn placed(&self) -> Vec<u8> {
        self.bounds.iter().map(|bounds| bounds.min).collect()
    }

    /// The bridges that a Node still needs; `None` if it has no clue.
    pub fn need(&self, node: usize) -> Option<i32> {
        Some(self.tallies[node].need).filter(|&need| need < ANY_NEED / 2)
    }

    /// The undecided slots on a Node's Channels.
    pub fn room(&self, node: usize) -> i32 {
        self.tallies[node].room
    }

    pub fn open_spokes(&self, node: usize) -> impl Iterator<Item = Spoke> + Clone {
        self.net.spokes(node).iter().copied().filter(|spoke| self.bounds[spoke.edge()].is_open())
    }

    /// The bounds on a Node's first four Channels, with 0 to 0 for those that it lacks.
    pub fn spoke_bounds(&self, node: usize) -> [Bounds; 4] {
        let spokes = self.net.spokes(node);
        std::array::from_fn(|slot| {
            spokes.get(slot).map_or(Bounds { min: 0, max: 0 }, |s| self.bounds[s.edge()])
        })
    }

    /// Where on the trail a statement that holds first came true; `None` if it held from the start.
    pub fn origin(&self, message: Message) -> Option<usize> {
        let mut at = self.latest[message.edge()] as usize;
        loop {
            let change = self.trail.get(at)?;
            if !change.was.holds(message) {
                return Some(at);
            }
            at = change.earlier as usize;
        }
    }

    /// A Channel's bounds when the trail was `length` long.
    pub fn bounds_before(&self, edge: usize, length: usize) -> Bounds {
        let (mut bounds, mut at) = (self.bounds[edge], self.latest[edge] as usize);
        while let Some(change) = self.trail.get(at).filter(|_| at >= length) {
            (bounds, at) = (change.was, change.earlier as usize);
        }
        bounds
    }

    /// Whether every Channel is decided and every law kept. It trusts no rule, since a user may
    /// have switched any of them off.
    pub fn is_solution(&mut self) -> bool {
        if self.open_edges > 0 {
            return false;
        }
        self.update_groups();
        let (net, built) = (self.net, |edge: usize| self.bounds[edge].min > 0);
        (0..net.node_count()).all(|node| self.need(node).is_none_or(|need| need == 0))
            && (0..net.edge_count()).all(|edge| !built(edge) || !net.crossings(edge).any(built))
            && (!net.laws.connected || self.groups.count() == 1)
            && (net.laws.loops || self.groups.loop_edge().is_none())
    }
}
