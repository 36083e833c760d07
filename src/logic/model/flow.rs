//! The clues as a flow, which shows where Nodes need more than their neighbours can give.
//!
//! The graph may have odd cycles, so each Node appears as two vertices, a *taker* and a *giver*,
//! and each Channel as an arc from either end's taker to the other's giver. A solution is a flow in
//! which every vertex carries its clue. One flow within the bounds is kept, and repaired as they
//! change. Which flow that is depends on history, so it never leaves this module and the next.
//!
//! No Node may have more than four Channels.

use super::index_set::IndexSet;
use super::message::Bounds;
use super::parts::{Channel, Node};
use super::state::State;

/// A search gives up after this many vertices. Trying the small sets is then the quicker way.
const MOST_VISITS: usize = 600;
/// Once so many in a row have given up, as they do on a long ring, the rest of a round give up sooner.
const MOST_GIVEN_UP: u32 = 8;
const SEARCHES_PER_ROUND: u32 = 256;
const FEW_VISITS: usize = 24;
/// The excess of a Node without a clue, which takes up any amount.
const BOTTOMLESS: i32 = -(1 << 24);

/// Bounds that some Channels are supposed to have, in place of their own.
pub type Supposed<'a> = &'a [(Channel, Bounds)];

/// A Node in one of its two roles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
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

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// An arc as one of its vertices sees it. A side without a Channel leads back to that vertex, with no room.
#[derive(Clone, Copy)]
pub(super) struct Arc {
    pub to: Vertex,
    /// What could still be sent along it: for a giver, what it carries above its lower bound.
    pub room: u8,
    /// The side on which the other vertex has it.
    back: u8,
}

/// All that a search reads of a vertex, in one place.
#[derive(Clone, Copy)]
struct VertexData {
    arcs: [Arc; 4],
    /// What it has yet to send on; negative if it has sent too much.
    excess: i32,
}

#[derive(Clone, Copy)]
struct ChannelData {
    /// The bounds that the flow keeps to.
    bounds: Bounds,
    /// The side on which its first end has it.
    side: u8,
}

/// A vertex that a search has reached, from where in its list, and by which side of that one.
#[derive(Clone, Copy, Default)]
struct Visit {
    vertex: Vertex,
    from: u32,
    side: u8,
}

#[derive(Clone, Default)]
pub struct Flow {
    vertices: Vec<VertexData>,
    channels: Vec<ChannelData>,
    /// Every vertex that has an excess; between repairs, maybe others too.
    sources: Vec<Vertex>,
    /// The Channel of each change on the trail that has been read.
    read: Vec<Channel>,
    /// The Channels whose bounds here are not the state's, as they were supposed or have been undone.
    stale: Vec<Channel>,
    /// The version of the state at which the clues were last found to be beyond repair.
    stuck_at: Option<u64>,
    seen: IndexSet,
    visited: Vec<Visit>,
    /// The searches that have been given up since a long one last found a path.
    given_up: u32,
    pub visits: u64,
}

impl Flow {
    pub fn rewind(&mut self, length: usize) {
        self.stale.extend(self.read.drain(length.min(self.read.len())..));
    }

    /// Repairs the flow under the bounds as they are. False if some excess has nowhere to go.
    pub(super) fn balance(&mut self, state: &State) -> bool {
        if self.stuck_at == Some(state.version()) {
            return false;
        }
        if self.vertices.is_empty() {
            self.start(state);
        }
        while let Some(channel) = self.stale.pop() {
            self.set_bounds(state, channel, state.bounds(channel));
        }
        for change in &state.trail()[self.read.len()..] {
            self.set_bounds(state, change.channel(), state.bounds(change.channel()));
            self.read.push(change.channel());
        }
        let is_balanced = self.repair(usize::MAX);
        self.stuck_at = (!is_balanced).then_some(state.version());
        is_balanced
    }

    /// Moves a flow that has just been balanced within the `supposed` bounds, and repairs it with searches
    /// of bounded length. False if some excess is left.
    pub(super) fn suppose(&mut self, state: &State, supposed: Supposed) -> bool {
        for &(channel, bounds) in supposed {
            self.set_bounds(state, channel, bounds);
            self.stale.push(channel);
        }
        self.repair(if self.given_up % SEARCHES_PER_ROUND < MOST_GIVEN_UP { MOST_VISITS } else { FEW_VISITS })
    }

    /// The vertices that the last repair left with an excess, in order.
    pub(super) fn sources(&self) -> &[Vertex] {
        &self.sources
    }

    pub(super) fn excess(&self, vertex: Vertex) -> i32 {
        self.vertices[vertex.index()].excess
    }

    pub(super) fn arcs(&self, vertex: Vertex) -> [Arc; 4] {
        self.vertices[vertex.index()].arcs
    }

    /// The same arc as the other vertex sees it.
    pub(super) fn reversed(&self, arc: Arc) -> Arc {
        self.vertices[arc.to.index()].arcs[usize::from(arc.back)]
    }

    /// Starts from a greedy spread of each Node's need, which leaves little to repair.
    fn start(&mut self, state: &State) {
        let network = &*state.network;
        let alone = |index: usize| VertexData {
            arcs: [Arc { to: Vertex(index as u32), room: 0, back: 3 }; 4],
            excess: BOTTOMLESS,
        };
        self.vertices = (0..2 * network.node_count()).map(alone).collect();
        let mut left: Vec<i32> = network.nodes().map(|node| state.need(node).unwrap_or(0)).collect();
        let mut sides_taken = vec![0; network.node_count()];
        self.channels.reserve(network.channel_count());
        for channel in network.channels() {
            let [a, b] = network.ends(channel);
            let bounds = state.bounds(channel);
            let extra = bounds.free().min(left[a]).min(left[b]).max(0);
            self.channels.push(ChannelData { bounds, side: sides_taken[a] });
            for (end, far_end) in [(a, b), (b, a)] {
                for (is_giver, room) in [(false, bounds.free() - extra), (true, extra)] {
                    self.vertices[Vertex::new(end, is_giver).index()].arcs[usize::from(sides_taken[end])] =
                        Arc {
                            to: Vertex::new(far_end, !is_giver),
                            room: room as u8,
                            back: sides_taken[far_end],
                        };
                }
            }
            for end in [a, b] {
                left[end] -= extra;
                sides_taken[end] += 1;
            }
        }
        for node in network.nodes().filter(|&node| state.need(node).is_some()) {
            self.vertices[Vertex::new(node, false).index()].excess = left[node];
            self.vertices[Vertex::new(node, true).index()].excess = -left[node];
            self.sources.extend((left[node] != 0).then(|| Vertex::new(node, left[node] < 0)));
        }
        self.read = state.trail().iter().map(|change| change.channel()).collect();
    }

    /// Gives a Channel other bounds, and lets each of its arcs carry the nearest amount that they allow.
    fn set_bounds(&mut self, state: &State, channel: Channel, bounds: Bounds) {
        let ChannelData { bounds: old, side } = self.channels[channel];
        self.channels[channel].bounds = bounds;
        let first_end = state.network.ends(channel)[0];
        let Arc { to, back, .. } = self.arcs(Vertex::new(first_end, false))[usize::from(side)];
        let first = (Vertex::new(first_end, true), usize::from(side));
        let second = (to, usize::from(back));
        for ((giver, giver_side), (far_giver, taker_side)) in [(first, second), (second, first)] {
            let taker = far_giver.twin();
            let was = old.min + self.vertices[giver.index()].arcs[giver_side].room;
            let carried = was.max(bounds.min).min(bounds.max);
            self.vertices[giver.index()].arcs[giver_side].room = carried - bounds.min;
            self.vertices[taker.index()].arcs[taker_side].room = bounds.max - carried;
            let more = i32::from(carried) - i32::from(was);
            if more != 0 {
                self.vertices[taker.index()].excess -= more;
                self.vertices[giver.index()].excess += more;
                self.sources.push(if more > 0 { giver } else { taker });
            }
        }
    }

    fn repair(&mut self, most_visits: usize) -> bool {
        if self.sources.is_empty() {
            return true;
        }
        let mut sources = std::mem::take(&mut self.sources);
        self.seen.reset(self.vertices.len());
        for &source in &sources {
            // Where a search has failed, `seen` is kept: no later one can get through there either.
            while self.excess(source) > 0 && !self.seen.contains(source.index()) {
                let (reached, sink) = self.search(source, most_visits);
                let is_given_up = sink.is_none() && reached > most_visits;
                let has_paid_off = sink.is_some() && reached > 2 * FEW_VISITS;
                self.given_up = if has_paid_off { 0 } else { self.given_up.wrapping_add(is_given_up.into()) };
                if sink.is_some() || is_given_up {
                    self.visited[..reached].iter().for_each(|visit| self.seen.remove(visit.vertex.index()));
                }
                let Some(sink) = sink else { break };
                self.send_to(sink);
            }
        }
        sources.retain(|&source| self.excess(source) > 0);
        sources.sort_unstable();
        sources.dedup();
        self.sources = sources;
        self.sources.is_empty()
    }

    /// Looks for the nearest vertex that has sent too much. Returns how many vertices it has listed in
    /// `visited`, and that one's place among them.
    fn search(&mut self, source: Vertex, most: usize) -> (usize, Option<usize>) {
        let Self { vertices, seen, visited, .. } = self;
        visited.resize(vertices.len() + 1, Visit::default());
        seen.insert(source.index());
        visited[0].vertex = source;
        let mut reached = 1;
        let mut at = 0;
        let mut sink = 0;
        while sink == 0 && at < reached && reached <= most {
            // Every side is written down and only a new one counted, as branches could not be predicted.
            for (arc, side) in vertices[visited[at].vertex.index()].arcs.iter().zip(0..) {
                let is_new = seen.insert_if(arc.to.index(), arc.room > 0);
                visited[reached] = Visit { vertex: arc.to, from: at as u32, side };
                let is_sink = is_new & (vertices[arc.to.index()].excess < 0);
                sink = std::hint::select_unpredictable(is_sink, reached, sink);
                reached += usize::from(is_new);
            }
            at += 1;
        }
        self.visits += at as u64;
        (reached, (sink > 0).then_some(sink))
    }

    /// Sends excess from the first vertex visited to the one at place `sink`. Excess mostly comes in
    /// twins, so the same path, backwards and in the other roles, often spares a second search.
    fn send_to(&mut self, sink: usize) {
        let Self { vertices, visited, .. } = self;
        let earlier = |visit: &&Visit| (visit.from > 0).then(|| &visited[visit.from as usize]);
        let visits = std::iter::successors(Some(&visited[sink]), earlier);
        let path = visits.map(|visit| (visited[visit.from as usize].vertex, usize::from(visit.side)));
        let [source, sink] = [visited[0].vertex, visited[sink].vertex];
        send(vertices, path.clone(), source, sink, Direction::Along);
        let twin_path = path.map(|(vertex, side)| (vertex.twin(), side));
        send(vertices, twin_path, sink.twin(), source.twin(), Direction::Against);
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Direction {
    Along,
    Against,
}

/// Sends as much from `source` to `sink` as they and the path allow. That lists vertices with a side of each.
fn send(
    vertices: &mut [VertexData],
    path: impl Iterator<Item = (Vertex, usize)> + Clone,
    source: Vertex,
    sink: Vertex,
    direction: Direction,
) {
    let ends = |vertices: &[VertexData], (vertex, side): (Vertex, usize)| {
        let Arc { to, back, .. } = vertices[vertex.index()].arcs[side];
        let [near, far] = [(vertex.index(), side), (to.index(), usize::from(back))];
        if direction == Direction::Along { [near, far] } else { [far, near] }
    };
    let wanted = vertices[source.index()].excess.min(-vertices[sink.index()].excess).clamp(0, 4) as u8;
    let amount = path.clone().fold(wanted, |amount, step| {
        let [(from, side), _] = ends(vertices, step);
        amount.min(vertices[from].arcs[side].room)
    });
    if amount == 0 {
        return;
    }
    vertices[source.index()].excess -= i32::from(amount);
    vertices[sink.index()].excess += i32::from(amount);
    for step in path {
        let [(from, side), (to, back)] = ends(vertices, step);
        vertices[from].arcs[side].room -= amount;
        vertices[to].arcs[back].room += amount;
    }
}
