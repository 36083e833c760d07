//! Parity and shortage over the cited nodes: the arguments that backtracking takes forever to find.

use super::marks::Marks;
use super::state::State;
use super::work::{Stop, Work};

/// What is left to decide among the cited nodes, which are numbered by their slots.
struct Remainder {
    /// By node: the ends that it still needs.
    missing: Vec<usize>,
    /// By node: the most that links to uncited nodes can give it.
    outside: Vec<usize>,
    /// By node: its arcs. Arcs `2k` and `2k + 1` are the two directions of one link.
    arcs_from: Vec<Vec<usize>>,
    /// By arc: the node that it leads to.
    head: Vec<usize>,
    /// By arc: its link's slack.
    capacity: Vec<u8>,
}

/// Fails if the cited needs cannot all be met, for reasons of parity or of shortage.
pub(super) fn check(state: &State, work: &mut Work) -> Result<(), Stop> {
    if state.cited.len() < 2 {
        return Ok(());
    }
    let remainder = Remainder::of(state, work)?;
    remainder.check_parity()?;
    Flow::new(&remainder).check_supply(work)
}

impl Remainder {
    fn of(state: &State, work: &mut Work) -> Result<Self, Stop> {
        let nodes = state.cited.len();
        let mut remainder = Self {
            missing: Vec::with_capacity(nodes),
            outside: vec![0; nodes],
            arcs_from: vec![Vec::new(); nodes],
            head: Vec::new(),
            capacity: Vec::new(),
        };
        for (slot, &(node, _)) in state.cited.iter().enumerate() {
            work.spend(8 + state.board.links_at[node].len())?;
            remainder.missing.push(state.missing(slot).ok_or(Stop::Conflict)?.into());
            for link in state.unsettled_at(node) {
                let slack = state.range[link].slack();
                match state.slot.get(state.board.far_end(link, node)) {
                    None => remainder.outside[slot] += usize::from(slack),
                    Some(far) if far > slot => {
                        for (from, to) in [(slot, far), (far, slot)] {
                            remainder.arcs_from[from].push(remainder.head.len());
                            remainder.head.push(to);
                            remainder.capacity.push(slack);
                        }
                    }
                    Some(_) => {}
                }
            }
        }
        Ok(remainder)
    }

    /// A link has two ends, so a set with no unsettled link to the outside needs an even number.
    fn check_parity(&self) -> Result<(), Stop> {
        let nodes = self.missing.len();
        let mut sets = Marks::new(nodes);
        for ends in self.head.chunks_exact(2) {
            sets.join([ends[0], ends[1]]);
        }
        let mut totals = vec![(0, 0); nodes];
        for node in 0..nodes {
            let (missing, outside) = &mut totals[sets.root(node)];
            *missing += self.missing[node];
            *outside += self.outside[node];
        }
        let odd = totals.iter().any(|&(missing, outside)| outside == 0 && missing % 2 == 1);
        if odd { Err(Stop::Conflict) } else { Ok(()) }
    }
}

/// Each node asks its neighbours for what the outside cannot give it, and gives no more than it
/// needs itself. Any solution is such a flow, along both arcs of each link, odd cycles or not.
struct Flow<'a> {
    graph: &'a Remainder,
    /// By arc: what its tail has taken from its head.
    taken: Vec<u8>,
    /// By node: what it can still give.
    left: Vec<usize>,
    /// By node reached as an asker: the arc whose take it would hand back.
    askers: Marks,
    /// By node reached as a giver: the arc that asks it.
    givers: Marks,
}

impl<'a> Flow<'a> {
    fn new(graph: &'a Remainder) -> Self {
        let nodes = graph.missing.len();
        let askers = Marks::new(nodes);
        let givers = Marks::new(nodes);
        Self { graph, taken: vec![0; graph.head.len()], left: graph.missing.clone(), askers, givers }
    }

    fn check_supply(&mut self, work: &mut Work) -> Result<(), Stop> {
        let Remainder { missing, outside, .. } = self.graph;
        let mut wanting: Vec<usize> = (0..missing.len())
            .flat_map(|node| std::iter::repeat_n(node, missing[node].saturating_sub(outside[node])))
            .collect();
        // The searches of one round keep off each other's nodes, which makes a round linear.
        while !wanting.is_empty() {
            self.askers.clear();
            self.givers.clear();
            work.spend(wanting.len())?;
            for (turn, node) in std::mem::take(&mut wanting).into_iter().enumerate() {
                if !self.take_one(node, work)? {
                    if turn == 0 {
                        return Err(Stop::Conflict);
                    }
                    wanting.push(node);
                }
            }
        }
        Ok(())
    }

    /// Finds `start` one more end, moving others' takes aside if it must.
    fn take_one(&mut self, start: usize, work: &mut Work) -> Result<bool, Stop> {
        let graph = self.graph;
        if !self.askers.set_new(start, usize::MAX) {
            return Ok(false);
        }
        let mut queue = vec![start];
        let mut next = 0;
        while let Some(&asker) = queue.get(next) {
            next += 1;
            work.spend(1 + graph.arcs_from[asker].len())?;
            for &arc in &graph.arcs_from[asker] {
                let giver = graph.head[arc];
                if self.taken[arc] == graph.capacity[arc] || !self.givers.set_new(giver, arc) {
                    continue;
                }
                if self.left[giver] > 0 {
                    self.left[giver] -= 1;
                    self.shift(arc);
                    return Ok(true);
                }
                work.spend(graph.arcs_from[giver].len())?;
                for &back in &graph.arcs_from[giver] {
                    if self.taken[back ^ 1] > 0 && self.askers.set_new(graph.head[back], back ^ 1) {
                        queue.push(graph.head[back]);
                    }
                }
            }
        }
        Ok(false)
    }

    /// Moves one unit along the path that ends in `last`.
    fn shift(&mut self, last: usize) {
        let mut next = Some(last);
        while let Some(arc) = next {
            self.taken[arc] += 1;
            let handed_back = self.askers.get(self.graph.head[arc ^ 1]).filter(|&arc| arc != usize::MAX);
            next = handed_back.and_then(|arc| {
                self.taken[arc] -= 1;
                self.givers.get(self.graph.head[arc])
            });
        }
    }
}
