//! The clues as a flow, which shows where Nodes need more than their neighbours can give.
//!
//! The graph may have odd cycles, so each Node appears as two vertices, a *taker* and a *giver*,
//! and each Channel as an arc from either end's taker to the other's giver. A solution is a flow in
//! which every vertex carries its clue. One flow within the bounds is kept, and repaired as they
//! change. Which flow that is depends on history, so it never leaves this module and the next.

use std::hint::select_unpredictable;

use super::flow_ranges::FlowRanges;
use super::index_set::IndexSet;
use super::message::Bounds;
use super::parts::{Channel, Neighbour, Node};
use super::state::State;

/// A search gives up after this many vertices. Trying the small sets is then the quicker way.
const MOST_VISITS: usize = 600;
/// Once so many in a row have given up, as they do on a long ring, the rest of a round give up sooner.
const MOST_GIVEN_UP: u32 = 8;
const SEARCHES_PER_ROUND: u32 = 256;
const FEW_VISITS: usize = 24;

/// Bounds that some Channels are supposed to have, in place of their own.
pub type Supposed<'a> = &'a [(Channel, Bounds)];

/// A Node in one of its two roles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Vertex(u32);

impl Vertex {
    pub fn new(node: Node, is_giver: bool) -> Self {
        Self(2 * node.index() as u32 + u32::from(is_giver))
    }

    pub fn node(self) -> Node {
        Node::new(self.index() / 2)
    }

    pub fn is_giver(self) -> bool {
        self.0 % 2 == 1
    }

    /// The same Node in its other role.
    pub fn twin(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The vertex that its arc to a neighbour leads to.
    pub fn across(self, neighbour: Neighbour) -> Self {
        Self::new(neighbour.node, !self.is_giver())
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A vertex that a search has reached, from where in its list, and across which Channel.
#[derive(Clone, Copy)]
struct Visit {
    vertex: Vertex,
    from: u32,
    channel: Channel,
}

#[derive(Clone, Default)]
pub struct Flow {
    /// Per Channel, the flow out of its lower Node's taker and out of its higher Node's.
    carried: Vec<[u8; 2]>,
    /// What a vertex has yet to send on; negative if it has sent too much.
    excess: Vec<i32>,
    /// Every vertex of a Node with a clue that has an excess; between repairs, maybe others too.
    sources: Vec<Vertex>,
    /// How much of the trail has been read.
    read: usize,
    /// The version of the state at which the clues were last found to be beyond repair.
    stuck_at: Option<u64>,
    /// The version at which they were last balanced.
    balanced_at: Option<u64>,
    seen: IndexSet,
    visited: Vec<Visit>,
    path: Vec<(Vertex, Neighbour)>,
    /// The Channels on the paths of the last repair.
    moved: Vec<Channel>,
    flow_ranges: FlowRanges,
    /// The searches that have been given up since a long one last found a path.
    given_up: u32,
    pub visits: u64,
}

impl Flow {
    pub fn rewind(&mut self, length: usize) {
        self.read = self.read.min(length);
    }

    /// Repairs the flow under the bounds as they are. False if some excess has nowhere to go.
    pub(super) fn balance(&mut self, state: &State) -> bool {
        if self.stuck_at == Some(state.version()) {
            return false;
        }
        if self.excess.is_empty() {
            self.start(state);
        }
        for change in &state.trail()[self.read..] {
            self.clamp(state, change.channel(), state.bounds(change.channel()));
        }
        self.read = state.trail().len();
        let is_balanced = self.repair(state, &[], usize::MAX);
        self.balanced_at = is_balanced.then_some(state.version());
        self.stuck_at = (!is_balanced).then_some(state.version());
        is_balanced
    }

    /// Moves a balanced flow within the `supposed` bounds, and repairs it with searches of bounded length.
    /// False if some excess is left.
    pub(super) fn suppose(&mut self, state: &State, supposed: Supposed) -> bool {
        let most_visits =
            if self.given_up % SEARCHES_PER_ROUND < MOST_GIVEN_UP { MOST_VISITS } else { FEW_VISITS };
        supposed.iter().for_each(|&(channel, bounds)| self.clamp(state, channel, bounds));
        self.repair(state, supposed, most_visits)
    }

    /// Whether some balanced flow lies within the `supposed` bounds, which are tighter than the state's.
    /// Only if none is known yet does it [`suppose`](Self::suppose) them.
    pub(super) fn can_fit(&mut self, state: &State, supposed: Supposed) -> bool {
        if let &[(channel, bounds)] = supposed
            && self.flow_ranges.allows(state, channel, bounds)
        {
            return true;
        }
        let fits = self.suppose(state, supposed);
        if fits {
            for &channel in &self.moved {
                self.flow_ranges.note(state, channel, self.carried[channel]);
            }
        }
        fits
    }

    /// The vertices that the last repair left with an excess, in order.
    pub(super) fn sources(&self) -> &[Vertex] {
        &self.sources
    }

    pub(super) fn excess(&self, vertex: Vertex) -> i32 {
        self.excess[vertex.index()]
    }

    /// What `vertex` could still send to a neighbour.
    #[inline]
    pub(super) fn room(&self, state: &State, supposed: Supposed, vertex: Vertex, to: Neighbour) -> i32 {
        let changed = supposed.iter().find(|(channel, _)| *channel == to.channel);
        let bounds = changed.map_or_else(|| state.bounds(to.channel), |&(_, bounds)| bounds);
        let carried = self.carried[to.channel][arc(vertex, to.node)];
        i32::from(select_unpredictable(vertex.is_giver(), carried - bounds.min, bounds.max - carried))
    }

    /// Starts from a greedy spread of each Node's need, which leaves little to repair.
    fn start(&mut self, state: &State) {
        let network = &*state.network;
        let mut left: Vec<i32> = network.nodes().map(|node| state.need(node).unwrap_or(0)).collect();
        self.carried.reserve(network.channel_count());
        for channel in network.channels() {
            let [a, b] = network.ends(channel);
            let bounds = state.bounds(channel);
            let extra = bounds.free().min(left[a]).min(left[b]).max(0);
            left[a] -= extra;
            left[b] -= extra;
            self.carried.push([bounds.min + extra as u8; 2]);
        }
        self.excess = left.iter().flat_map(|&left| [left, -left]).collect();
        let vertices = (0..self.excess.len() as u32).map(Vertex);
        self.sources = vertices.filter(|&vertex| self.excess(vertex) > 0).collect();
        self.read = state.trail().len();
    }

    fn clamp(&mut self, state: &State, channel: Channel, bounds: Bounds) {
        self.note_before_change(state, channel);
        let [a, b] = state.network.ends(channel);
        for (from, to) in [(a, b), (b, a)] {
            let taker = Vertex::new(from, false);
            let giver = Vertex::new(to, true);
            let carried = &mut self.carried[channel][arc(taker, to)];
            let more = i32::from((*carried).clamp(bounds.min, bounds.max)) - i32::from(*carried);
            if more != 0 {
                *carried = (*carried).clamp(bounds.min, bounds.max);
                self.excess[taker.index()] -= more;
                self.excess[giver.index()] += more;
                self.sources.push(if more > 0 { giver } else { taker });
            }
        }
    }

    /// A Channel that has not changed since the flow was balanced still carries what that flow did.
    fn note_before_change(&mut self, state: &State, channel: Channel) {
        if self.balanced_at == Some(state.version()) && !self.flow_ranges.knows(state, channel) {
            self.flow_ranges.note(state, channel, self.carried[channel]);
        }
    }

    fn repair(&mut self, state: &State, supposed: Supposed, most_visits: usize) -> bool {
        self.moved.clear();
        if self.sources.is_empty() {
            return true;
        }
        let mut sources = std::mem::take(&mut self.sources);
        sources.retain(|source| state.need(source.node()).is_some());
        self.seen.reset(self.excess.len());
        for &source in &sources {
            // Where a search has failed, `seen` is kept: no later one can get through there either.
            while self.excess(source) > 0 && !self.seen.contains(source.index()) {
                let is_sent = self.send_to_nearest_sink(state, supposed, source, most_visits);
                let is_given_up = !is_sent && self.visited.len() > most_visits;
                let has_paid_off = is_sent && self.visited.len() > 2 * FEW_VISITS;
                self.given_up = if has_paid_off { 0 } else { self.given_up.wrapping_add(is_given_up.into()) };
                if is_sent || is_given_up {
                    self.visited.iter().for_each(|visit| self.seen.remove(visit.vertex.index()));
                }
                if !is_sent {
                    break;
                }
            }
        }
        sources.retain(|&source| self.excess(source) > 0);
        sources.sort_unstable();
        sources.dedup();
        self.sources = sources;
        self.sources.is_empty()
    }

    fn send_to_nearest_sink(
        &mut self,
        state: &State,
        supposed: Supposed,
        source: Vertex,
        most: usize,
    ) -> bool {
        self.seen.insert(source.index());
        self.visited.clear();
        self.visited.push(Visit { vertex: source, from: 0, channel: Channel::default() });
        let mut at = 0;
        while at < self.visited.len() && self.visited.len() <= most {
            let vertex = self.visited[at].vertex;
            self.visits += 1;
            for &to in state.network.neighbours(vertex.node()) {
                let next = vertex.across(to);
                let is_new = self.seen.insert_if(next.index(), self.room(state, supposed, vertex, to) > 0);
                // Pushed and taken off again, as a branch on `is_new` could not be predicted.
                let length = self.visited.len();
                self.visited.push(Visit { vertex: next, from: at as u32, channel: to.channel });
                self.visited.truncate(length + usize::from(is_new));
                if is_new & ((self.excess(next) < 0) | state.need(to.node).is_none()) {
                    self.send_along_last_path(state, supposed);
                    return true;
                }
            }
            at += 1;
        }
        false
    }

    /// Sends one unit from the first vertex visited to the last. Excess mostly comes in twins, so the
    /// same path, backwards and in the other roles, often spares a second search.
    fn send_along_last_path(&mut self, state: &State, supposed: Supposed) {
        let mut path = std::mem::take(&mut self.path);
        path.clear();
        let mut visit = self.visited[self.visited.len() - 1];
        let source = self.visited[0].vertex;
        let sink = visit.vertex;
        while visit.vertex != source {
            let before = self.visited[visit.from as usize];
            path.push((before.vertex, Neighbour { channel: visit.channel, node: visit.vertex.node() }));
            self.note_before_change(state, visit.channel);
            visit = before;
        }
        self.send(source, sink, &path);
        self.moved.extend(path.iter().map(|(_, to)| to.channel));
        for (from, to) in &mut path {
            (*from, *to) = (from.across(*to).twin(), Neighbour { channel: to.channel, node: from.node() });
        }
        let is_needed = self.excess(sink.twin()) > 0 && self.excess(source.twin()) < 0;
        if is_needed && path.iter().all(|&(from, to)| self.room(state, supposed, from, to) > 0) {
            self.send(sink.twin(), source.twin(), &path);
        }
        self.path = path;
    }

    fn send(&mut self, source: Vertex, sink: Vertex, arcs: &[(Vertex, Neighbour)]) {
        self.excess[source.index()] -= 1;
        self.excess[sink.index()] += 1;
        for &(from, to) in arcs {
            let carried = &mut self.carried[to.channel][arc(from, to.node)];
            *carried = if from.is_giver() { *carried - 1 } else { *carried + 1 };
        }
    }
}

/// Which of a Channel's two arcs joins `vertex` to the Node `to`.
fn arc(vertex: Vertex, to: Node) -> usize {
    usize::from((vertex.node() > to) != vertex.is_giver())
}
