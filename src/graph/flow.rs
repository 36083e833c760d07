//! Finds shortages by flow: sets of Nodes that need more than their neighbours can give.
//!
//! The graph may have odd cycles, so each Node appears twice, as a taker and as a giver, and each
//! Channel as an arc from either end's taker to the other's giver. A solution is a flow in which
//! every vertex carries its clue. One such flow is kept, and repaired as bounds change. Where a
//! repair gets stuck, the vertices that it reached are a shortage.

use super::Marks;
use crate::engine::{Bounds, State};

/// A repair that has looked at this many vertices would not yield a region that anyone can check.
const MOST_VISITS: usize = 100;

/// The `takers` need more bridges than the `givers` and their other Channels supply.
/// It is only a lead: whoever uses it does the sum again.
#[derive(Clone, Debug, Default)]
pub struct Shortage {
    pub takers: Vec<usize>,
    pub givers: Vec<usize>,
}

/// Vertex `2n` is Node `n` as a taker, and `2n + 1` as a giver.
#[derive(Default)]
pub struct Flow {
    /// Per Channel, the flow out of its first end's taker and out of its second's.
    carried: Vec<[u8; 2]>,
    /// What a vertex has yet to send on; negative if it has sent too much.
    excess: Vec<i32>,
    unbalanced: Vec<usize>,
    read: usize,
    seen: Marks,
    /// The vertices reached, each with the place here that it was reached from and the Channel.
    reached: Vec<(u32, u32, u32)>,
    pub visits: u64,
}

impl Flow {
    pub fn rewind(&mut self, length: usize) {
        self.read = self.read.min(length);
    }

    /// The smallest shortage as things are.
    pub fn standing_shortage(&mut self, state: &State) -> Option<Shortage> {
        if self.excess.is_empty() {
            self.start(state);
        }
        for change in &state.trail()[self.read..] {
            self.clamp(state, change.message.edge(), state.bounds(change.message.edge()));
        }
        self.read = state.trail().len();
        self.repair(state, &[], usize::MAX)
    }

    /// The smallest shortage found if some Channels had the `supposed` bounds.
    pub fn shortage(&mut self, state: &State, supposed: &[(usize, Bounds)]) -> Option<Shortage> {
        if self.standing_shortage(state).is_some() {
            return None;
        }
        supposed.iter().for_each(|&(edge, bounds)| self.clamp(state, edge, bounds));
        self.repair(state, supposed, MOST_VISITS)
    }

    /// After `shortage` has found none: the smallest set, of at most `most` Nodes, in which
    /// `node` is a taker or else a giver, and that has nothing to spare.
    pub fn tight_set(
        &mut self,
        state: &State,
        supposed: &[(usize, Bounds)],
        (node, giving): (usize, bool),
        most: usize,
    ) -> Option<Shortage> {
        let is_closed = self.unbalanced.is_empty()
            && state.need(node).is_some()
            && self.reach(state, 2 * node + usize::from(giving), supposed, most).is_none()
            && self.reached.len() <= most;
        is_closed.then(|| self.stuck_set())
    }

    /// Starts from a greedy spread of each Node's need, which leaves little to repair.
    fn start(&mut self, state: &State) {
        let net = state.net;
        let mut left: Vec<i32> = (0..net.node_count()).map(|node| state.need(node).unwrap_or(0)).collect();
        self.carried = (0..net.edge_count())
            .map(|edge| {
                let ([a, b], bounds) = (net.ends(edge), state.bounds(edge));
                let extra = bounds.free().min(left[a]).min(left[b]).max(0);
                left[a] -= extra;
                left[b] -= extra;
                [bounds.min + extra as u8; 2]
            })
            .collect();
        self.excess = left.iter().flat_map(|&left| [left, -left]).collect();
        self.unbalanced = (0..self.excess.len()).filter(|&vertex| self.excess[vertex] != 0).collect();
        self.read = state.trail().len();
    }

    fn clamp(&mut self, state: &State, edge: usize, bounds: Bounds) {
        let ends = state.net.ends(edge);
        for way in 0..2 {
            let was = self.carried[edge][way];
            let now = was.clamp(bounds.min, bounds.max);
            if now != was {
                self.carried[edge][way] = now;
                let (taker, giver, more) =
                    (2 * ends[way], 2 * ends[1 - way] + 1, i32::from(now) - i32::from(was));
                self.excess[taker] -= more;
                self.excess[giver] += more;
                self.unbalanced.extend([taker, giver]);
            }
        }
    }

    fn repair(
        &mut self,
        state: &State,
        supposed: &[(usize, Bounds)],
        most_visits: usize,
    ) -> Option<Shortage> {
        let mut smallest: Option<Shortage> = None;
        let mut unbalanced = std::mem::take(&mut self.unbalanced);
        for &source in unbalanced.iter().filter(|&&vertex| state.need(vertex / 2).is_some()) {
            while self.excess[source] > 0 {
                if let Some(sink) = self.reach(state, source, supposed, most_visits) {
                    self.send(source, sink);
                    continue;
                }
                if let Some(&(far, ..)) = self.reached.last().filter(|_| self.reached.len() > most_visits) {
                    // This unit gets away, but it may use up a region's spare and so trap the next.
                    self.send(source, far as usize);
                    self.unbalanced.push(far as usize);
                    continue;
                }
                let found = self.stuck_set();
                let size = |shortage: &Shortage| shortage.takers.len() + shortage.givers.len();
                smallest = smallest.filter(|smallest| size(smallest) <= size(&found)).or(Some(found));
                break;
            }
            if smallest.is_some() && supposed.is_empty() {
                break;
            }
        }
        unbalanced.append(&mut self.unbalanced);
        unbalanced.retain(|&vertex| self.excess[vertex] > 0 && state.need(vertex / 2).is_some());
        unbalanced.sort_unstable();
        unbalanced.dedup();
        self.unbalanced = unbalanced;
        smallest
    }

    /// Searches from `source` for the nearest vertex that can take a unit from it.
    fn reach(
        &mut self,
        state: &State,
        source: usize,
        supposed: &[(usize, Bounds)],
        most_visits: usize,
    ) -> Option<usize> {
        self.seen.reset(self.excess.len());
        self.seen.insert(source);
        self.reached.clear();
        self.reached.push((source as u32, 0, 0));
        let mut at = 0;
        while at < self.reached.len() && self.reached.len() <= most_visits {
            let vertex = self.reached[at].0 as usize;
            let (node, giving) = (vertex / 2, vertex % 2 == 1);
            self.visits += 1;
            for spoke in state.net.spokes(node) {
                let (edge, next) = (spoke.edge(), 2 * spoke.far() + usize::from(!giving));
                let (bounds, carried) =
                    (state.bounds(edge), self.carried[edge][usize::from((node > spoke.far()) != giving)]);
                let has_room =
                    |bounds: Bounds| if giving { carried > bounds.min } else { carried < bounds.max };
                // One branch for both, as neither can be predicted.
                if has_room(bounds) & !self.seen.contains(next)
                    && supposed.iter().all(|&(other, bounds)| other != edge || has_room(bounds))
                {
                    self.seen.insert(next);
                    self.reached.push((next as u32, at as u32, edge as u32));
                    if self.excess[next] < 0 || state.need(spoke.far()).is_none() {
                        return Some(next);
                    }
                }
            }
            at += 1;
        }
        None
    }

    fn send(&mut self, source: usize, sink: usize) {
        self.excess[source] -= 1;
        self.excess[sink] += 1;
        let mut at = self.reached.len() - 1;
        while at > 0 {
            let (to, from, edge) = self.reached[at];
            at = from as usize;
            let from = self.reached[at].0;
            let giving = from % 2 == 1;
            let carried = &mut self.carried[edge as usize][usize::from((from / 2 > to / 2) != giving)];
            *carried = if giving { *carried - 1 } else { *carried + 1 };
        }
    }

    /// A Node reached in both of its roles cancels out of the sum.
    fn stuck_set(&self) -> Shortage {
        let mut shortage = Shortage::default();
        for &(vertex, ..) in self.reached.iter().filter(|reached| !self.seen.contains(reached.0 as usize ^ 1))
        {
            let side = if vertex % 2 == 0 { &mut shortage.takers } else { &mut shortage.givers };
            side.push(vertex as usize / 2);
        }
        shortage
    }
}
