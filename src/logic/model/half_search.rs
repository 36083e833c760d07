//! One half of a search for a path in the flow: from a source along the arcs, or from sinks against
//! them. Two halves that meet visit far fewer vertices than one that goes the whole way.

use super::index_set::IndexSet;
use super::vertex::{Arc, Vertex};

/// A vertex that has been reached: from which place in the list, and by which side of the vertex there.
#[derive(Clone, Copy, Default)]
struct Visit {
    vertex: Vertex,
    from: u32,
    side: u8,
}

#[derive(Clone, Default)]
pub struct HalfSearch {
    pub seen: IndexSet,
    /// Breadth first. Only the first `reached` count, and the first `roots` were reached from nowhere.
    visits: Vec<Visit>,
    pub reached: usize,
    roots: usize,
    /// How many of them have had their arcs followed.
    pub followed: usize,
}

impl HalfSearch {
    /// Starts anew, but keeps away from what is `seen`.
    pub fn start(&mut self, vertex_count: usize, roots: impl Iterator<Item = Vertex>) {
        self.visits.resize(vertex_count + 1, Visit::default());
        self.reached = 0;
        for root in roots.filter(|root| self.seen.insert(root.index())) {
            self.visits[self.reached].vertex = root;
            self.reached += 1;
        }
        self.roots = self.reached;
        self.followed = 0;
    }

    /// The vertex whose arcs are to be followed now, if any is left.
    pub fn next(&self) -> Option<Vertex> {
        (self.followed < self.reached).then(|| self.visits[self.followed].vertex)
    }

    /// Follows those of that vertex's `arcs` that are open. Returns a vertex so reached that is a goal.
    #[inline]
    pub fn follow(
        &mut self,
        arcs: &[Arc; 4],
        is_open: impl Fn(Arc) -> bool,
        is_goal: impl Fn(Vertex) -> bool,
    ) -> Option<Vertex> {
        let mut goal = 0;
        // Every side is written down and only a new one counted, as branches could not be predicted.
        for (&arc, side) in arcs.iter().zip(0..) {
            let is_new = self.seen.insert_if(arc.to.index(), is_open(arc));
            self.visits[self.reached] = Visit { vertex: arc.to, from: self.followed as u32, side };
            goal = std::hint::select_unpredictable(is_new & is_goal(arc.to), self.reached, goal);
            self.reached += usize::from(is_new);
        }
        self.followed += 1;
        (goal > 0).then(|| self.visits[goal].vertex)
    }

    /// The arcs by which it has reached `vertex`, the last first: each as the vertex that it was followed
    /// from, and its side there.
    pub fn way_back(&self, vertex: Vertex) -> impl Iterator<Item = (Vertex, u8)> {
        let last = self.visits[..self.reached].iter().rposition(|visit| visit.vertex == vertex);
        let places = std::iter::successors(last, |&place| Some(self.visits[place].from as usize));
        places.take_while(|&place| place >= self.roots).map(|place| {
            let Visit { from, side, .. } = self.visits[place];
            (self.visits[from as usize].vertex, side)
        })
    }

    /// Takes what this search has reached out of `seen`.
    pub fn forget(&mut self) {
        self.visits[..self.reached].iter().for_each(|visit| self.seen.remove(visit.vertex.index()));
    }
}
