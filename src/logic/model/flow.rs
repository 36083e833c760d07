//! The clues as a flow, which shows where Nodes need more than their neighbours can give.
//!
//! The graph may have odd cycles, so each Node appears as two vertices, a *taker* and a *giver*,
//! and each Channel as an arc from either end's taker to the other's giver. A solution is a flow in
//! which every vertex carries its clue. One flow within the bounds is kept, and repaired as they
//! change. Which flow that is depends on history, so it never leaves this module and `shortage`.
//!
//! No Node may have more than four Channels.

use super::half_search::HalfSearch;
use super::message::Bounds;
use super::parts::Channel;
use super::state::State;
use super::vertex::{Arc, Vertex};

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
    /// The vertices that the latest supposition has left short.
    sinks: Vec<Vertex>,
    forward: HalfSearch,
    backward: HalfSearch,
    /// The arcs of a path, each as the vertex that it leaves and its side there.
    path: Vec<(Vertex, u8)>,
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
        // There may be too many to start every search from.
        self.sinks.clear();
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
                self.sinks.push(if more > 0 { taker } else { giver });
            }
        }
    }

    fn repair(&mut self, most_visits: usize) -> bool {
        if self.sources.is_empty() {
            return true;
        }
        let mut sources = std::mem::take(&mut self.sources);
        self.forward.seen.reset(self.vertices.len());
        for &source in &sources {
            // Where a search has failed, `seen` is kept: no later one can get through there either.
            while self.excess(source) > 0 && !self.forward.seen.contains(source.index()) {
                let meeting = self.search(source, most_visits);
                let is_given_up = meeting.is_none() && self.forward.reached > most_visits;
                let has_paid_off = meeting.is_some() && self.forward.reached > 2 * FEW_VISITS;
                self.given_up = if has_paid_off { 0 } else { self.given_up.wrapping_add(is_given_up.into()) };
                if meeting.is_some() || is_given_up {
                    self.forward.forget();
                }
                let Some(meeting) = meeting else { break };
                self.send_through(source, meeting);
            }
        }
        sources.retain(|&source| self.excess(source) > 0);
        sources.sort_unstable();
        sources.dedup();
        self.sources = sources;
        self.sources.is_empty()
    }

    /// Looks for a path to a vertex that has sent too much, and returns where its two halves meet.
    fn search(&mut self, source: Vertex, most: usize) -> Option<Vertex> {
        let Self { vertices, sinks, forward, backward, .. } = self;
        let is_sink = |vertex: Vertex| vertices[vertex.index()].excess < 0;
        let leads_here = |arc: Arc| vertices[arc.to.index()].arcs[usize::from(arc.back % 4)].room > 0;
        forward.start(vertices.len(), std::iter::once(source));
        backward.seen.reset(vertices.len());
        backward.start(vertices.len(), sinks.iter().copied().filter(|&sink| is_sink(sink)));
        let mut meeting = None;
        while let Some(vertex) = forward.next().filter(|_| meeting.is_none() && forward.reached <= most) {
            let is_goal = |to: Vertex| is_sink(to) | backward.seen.contains(to.index());
            meeting = forward.follow(&vertices[vertex.index()].arcs, |arc| arc.room > 0, is_goal);
            if let Some(vertex) = backward.next().filter(|_| meeting.is_none()) {
                let is_goal = |to: Vertex| forward.seen.contains(to.index());
                meeting = backward.follow(&vertices[vertex.index()].arcs, leads_here, is_goal);
            }
        }
        self.visits += (forward.followed + backward.followed) as u64;
        meeting
    }

    /// Sends as much as it can along the path that a search has just found.
    fn send_through(&mut self, source: Vertex, meeting: Vertex) {
        let Self { vertices, forward, backward, path, .. } = self;
        path.clear();
        path.extend(forward.way_back(meeting));
        let mut sink = meeting;
        for (vertex, side) in backward.way_back(meeting) {
            path.push((sink, vertices[vertex.index()].arcs[usize::from(side)].back));
            sink = vertex;
        }
        let rooms = path.iter().map(|&(from, side)| vertices[from.index()].arcs[usize::from(side)].room);
        let wanted = vertices[source.index()].excess.min(-vertices[sink.index()].excess);
        let amount = rooms.map(i32::from).fold(wanted, i32::min);
        vertices[source.index()].excess -= amount;
        vertices[sink.index()].excess += amount;
        for &(from, side) in path.iter() {
            let arc = &mut vertices[from.index()].arcs[usize::from(side)];
            arc.room -= amount as u8;
            let Arc { to, back, .. } = *arc;
            vertices[to.index()].arcs[usize::from(back)].room += amount as u8;
        }
    }
}
