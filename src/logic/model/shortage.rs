//! Finds the fewest Nodes that need more than their neighbours can give.
//!
//! A set of the flow's vertices has a *spare*: what its arcs could still carry out of it, less the
//! excess inside. That number is the same for every flow. The flow only says where to look, since a
//! set that falls short must hold some excess; from there, every small enough set is tried. So the
//! answer depends on the position alone.

use super::flow::{Flow, Supposed};
use super::index_set::IndexSet;
use super::message::Message;
use super::parts::Node;
use super::state::State;
use super::vertex::Vertex;

/// More excess than this in one place leaves too many small sets to try.
const MOST_EXCESS: i32 = 6;
/// Ends a hunt among dozens of sources, which takes a bridge across dozens of Channels that one
/// large region cannot do without.
const MOST_TRIES: u32 = 50_000;

/// The `takers` need more bridges than the `givers` and their other Channels supply, or just as many.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Shortage {
    pub takers: Vec<Node>,
    pub givers: Vec<Node>,
}

impl Shortage {
    fn of(vertices: &[Vertex]) -> Self {
        let nodes = |giving| vertices.iter().filter(|v| v.is_giver() == giving).map(|v| v.node()).collect();
        Self { takers: nodes(false), givers: nodes(true) }
    }
}

#[derive(Clone, Default)]
pub struct ShortageFinder {
    pub flow: Flow,
    inside: IndexSet,
    outside: IndexSet,
    members: Vec<Vertex>,
    /// The vertices to put inside or outside, in order. Some are listed twice.
    undecided: Vec<Vertex>,
    /// The suppositions that are known to leave spare, for which version of the state and size of set.
    harmless: IndexSet,
    harmless_for: Option<(u64, usize)>,
}

impl ShortageFinder {
    /// Every connected part of the board that falls short as things are.
    pub fn short_parts(&mut self, state: &State) -> Vec<Shortage> {
        self.stuck_parts(state).iter().map(|part| Shortage::of(part)).collect()
    }

    /// In each of those parts, the smallest shortage of up to `most` Nodes.
    pub fn smallest_standing(&mut self, state: &State, most: usize) -> Vec<Shortage> {
        let mut shortages = Vec::new();
        for part in self.stuck_parts(state) {
            let sources = Vec::from_iter(part.iter().copied().filter(|&vertex| self.flow.excess(vertex) > 0));
            if sources.iter().map(|&source| self.flow.excess(source)).sum::<i32>() <= MOST_EXCESS {
                shortages.extend(self.smallest(state, &sources, None, most));
            } else if part.len() <= most {
                shortages.push(Shortage::of(&part));
            }
        }
        shortages
    }

    /// The smallest shortage of up to `most` Nodes that the `supposed` bounds would cause.
    pub fn smallest_supposing(&mut self, state: &State, supposed: Supposed, most: usize) -> Option<Shortage> {
        if self.suppose(state, supposed)? {
            return None;
        }
        let sources = self.flow.sources().to_vec();
        self.smallest(state, &sources, None, most)
    }

    /// Whether the `supposed` bounds are known to cause no shortage. It prepares for
    /// [`Self::smallest_tight`]. `None` if there is a shortage as things are.
    pub fn suppose(&mut self, state: &State, supposed: Supposed) -> Option<bool> {
        self.flow.balance(state).then(|| self.flow.suppose(state, supposed))
    }

    /// Whether a supposition is known to leave spare in every set of 2 to `most` Nodes that it draws on.
    pub fn is_harmless(&self, state: &State, supposition: Message, most: usize) -> bool {
        self.harmless_for.is_some_and(|(version, size)| version == state.version() && size >= most)
            && self.harmless.contains(supposition.index())
    }

    /// Finds that out for the supposition that has just been made, which spares the next matcher its search.
    pub fn note_if_harmless(&mut self, state: &State, supposition: Message, most: usize) {
        if self.harmless_for.replace((state.version(), most)) != Some((state.version(), most)) {
            self.harmless.reset(Message::PER_CHANNEL * state.network.channel_count());
        }
        let ends = state.network.ends(supposition.channel());
        let mut vertices = ends.into_iter().map(|end| Vertex::new(end, supposition.is_place()));
        if self.flow.sources().is_empty()
            && vertices.all(|vertex| !self.close(state, vertex, most) || self.undecided.len() == 1)
        {
            self.harmless.insert(supposition.index());
        }
    }

    /// The smallest set of up to `most` Nodes that holds `vertex`, and would have nothing to spare under the
    /// bounds that have just been `supposed`.
    pub fn smallest_tight(&mut self, state: &State, vertex: Vertex, most: usize) -> Option<Shortage> {
        if self.flow.sources().is_empty() {
            return self.close(state, vertex, most).then(|| {
                self.undecided.sort_unstable();
                Shortage::of(&self.undecided)
            });
        }
        let sources = self.flow.sources().to_vec();
        self.smallest(state, &sources, Some(vertex), most)
    }

    /// In a balanced flow, the smallest set around `start` with nothing to spare is all that it can send to.
    /// Lists that in `undecided`, or tells that there is no such set of up to `most` Nodes.
    fn close(&mut self, state: &State, start: Vertex, most: usize) -> bool {
        self.inside.reset(2 * state.network.node_count());
        self.inside.insert(start.index());
        self.undecided.clear();
        self.undecided.push(start);
        let mut at = 0;
        while let Some(&vertex) = self.undecided.get(at) {
            at += 1;
            self.flow.visits += 1;
            for arc in self.flow.arcs(vertex) {
                if self.inside.insert_if(arc.to.index(), arc.room > 0) {
                    self.undecided.push(arc.to);
                    if self.undecided.len() > most
                        || self.inside.contains(arc.to.twin().index())
                        || state.need(arc.to.node()).is_none()
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// All that the excess can reach once no more of it can be sent on, which is the same for every
    /// flow, in its connected parts.
    fn stuck_parts(&mut self, state: &State) -> Vec<Vec<Vertex>> {
        if self.flow.balance(state) {
            return Vec::new();
        }
        let vertices = 2 * state.network.node_count();
        let mut stuck = self.flow.sources().to_vec();
        self.inside.reset(vertices);
        stuck.iter().for_each(|source| _ = self.inside.insert(source.index()));
        let mut at = 0;
        while let Some(&vertex) = stuck.get(at) {
            at += 1;
            for arc in self.flow.arcs(vertex) {
                if self.inside.insert_if(arc.to.index(), arc.room > 0) {
                    stuck.push(arc.to);
                }
            }
        }
        self.flow.visits += stuck.len() as u64;
        stuck.sort_unstable();
        self.outside.reset(vertices);
        let mut parts = Vec::new();
        for start in stuck {
            let mut part = Vec::from_iter(self.outside.insert(start.index()).then_some(start));
            let mut at = 0;
            while let Some(&vertex) = part.get(at) {
                at += 1;
                let next =
                    state.open_neighbours(vertex.node()).map(|to| Vertex::new(to.node, !vertex.is_giver()));
                part.extend(
                    next.filter(|next| {
                        self.inside.contains(next.index()) && self.outside.insert(next.index())
                    }),
                );
            }
            part.sort_unstable();
            parts.extend((!part.is_empty()).then_some(part));
        }
        parts
    }

    /// The smallest set that falls short or, if it must hold a `required` vertex, has no spare.
    fn smallest(
        &mut self,
        state: &State,
        sources: &[Vertex],
        required: Option<Vertex>,
        most: usize,
    ) -> Option<Shortage> {
        self.inside.reset(2 * state.network.node_count());
        self.outside.reset(2 * state.network.node_count());
        self.undecided.clear();
        self.undecided.extend(required.iter().chain(sources));
        let hope = sources.iter().map(|&source| self.flow.excess(source)).sum::<i32>();
        let most_spare = if required.is_some() { 0 } else { -1 };
        let mut hunt =
            Hunt { finder: self, state, sources, required, most_spare, most, best: None, tries: 0 };
        hunt.decide(0, -hope);
        let Hunt { best, tries, .. } = hunt;
        self.flow.visits += u64::from(tries);
        best.map(|best| Shortage::of(&best))
    }
}

/// One hunt for a smallest set, by branch and bound.
struct Hunt<'a> {
    finder: &'a mut ShortageFinder,
    state: &'a State,
    sources: &'a [Vertex],
    required: Option<Vertex>,
    most_spare: i32,
    /// The most members that are still of interest.
    most: usize,
    best: Option<Vec<Vertex>>,
    tries: u32,
}

impl Hunt<'_> {
    /// Tries the undecided vertices from `next` on, outside and inside. `spare` is the least that
    /// the set can still come to. The depth is bounded by the size of a set and its border.
    fn decide(&mut self, mut next: usize, spare: i32) {
        self.tries += 1;
        let finder = &*self.finder;
        let is_decided = |v: &Vertex| finder.inside.contains(v.index()) || finder.outside.contains(v.index());
        while finder.undecided.get(next).is_some_and(is_decided) {
            next += 1;
        }
        let Some(&vertex) = finder.undecided.get(next) else { return self.keep_if_best() };
        if self.tries > MOST_TRIES {
            return;
        }
        let spare_without = spare + self.cost_of_leaving_out(vertex);
        if spare_without <= self.most_spare && Some(vertex) != self.required {
            self.finder.outside.insert(vertex.index());
            self.decide(next + 1, spare_without);
            self.finder.outside.remove(vertex.index());
        }
        // A Node in both roles would cancel out of the sum.
        let may_join = self.finder.members.len() < self.most
            && self.state.need(vertex.node()).is_some()
            && !self.finder.inside.contains(vertex.twin().index());
        if may_join {
            self.decide_with(vertex, next + 1, spare);
        }
    }

    fn decide_with(&mut self, vertex: Vertex, next: usize, mut spare: i32) {
        let finder = &mut *self.finder;
        let listed = finder.undecided.len();
        spare -= finder.flow.excess(vertex).min(0);
        for arc in finder.flow.arcs(vertex) {
            if finder.outside.contains(arc.to.index()) {
                spare += i32::from(arc.room);
            } else if arc.room > 0 {
                finder.undecided.push(arc.to);
            }
        }
        if spare <= self.most_spare {
            finder.inside.insert(vertex.index());
            finder.members.push(vertex);
            self.decide(next, spare);
            self.finder.members.pop();
            self.finder.inside.remove(vertex.index());
        }
        self.finder.undecided.truncate(listed);
    }

    /// The room on the arcs from the set to `vertex`, and the excess that the set would miss.
    fn cost_of_leaving_out(&self, vertex: Vertex) -> i32 {
        let finder = &*self.finder;
        let mut cost = if self.sources.contains(&vertex) { finder.flow.excess(vertex) } else { 0 };
        for arc in finder.flow.arcs(vertex) {
            cost +=
                i32::from(finder.inside.contains(arc.to.index())) * i32::from(finder.flow.reversed(arc).room);
        }
        cost
    }

    /// Among sets of one size the order of their Nodes decides, never the order of finding them.
    fn keep_if_best(&mut self) {
        let mut set = self.finder.members.clone();
        set.sort_unstable();
        if self.best.as_ref().is_none_or(|best| (set.len(), &set) < (best.len(), best)) {
            self.most = set.len();
            self.best = Some(set);
        }
    }
}
