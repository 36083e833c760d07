//! Scratch structures whose cost does not depend on the size of the board.

/// A number for some of the nodes, all forgotten in constant time.
pub(super) struct Marks {
    entries: Vec<(u64, usize)>,
    era: u64,
}

impl Marks {
    pub fn new(nodes: usize) -> Self {
        Self { entries: vec![(0, 0); nodes], era: 1 }
    }

    pub fn clear(&mut self) {
        self.era += 1;
    }

    pub fn get(&self, node: usize) -> Option<usize> {
        let (era, value) = self.entries[node];
        (era == self.era).then_some(value)
    }

    pub fn set(&mut self, node: usize, value: usize) {
        self.entries[node] = (self.era, value);
    }

    /// Marks `node` unless it has a mark, and says whether it did.
    pub fn set_new(&mut self, node: usize, value: usize) -> bool {
        let new = self.get(node).is_none();
        if new {
            self.set(node, value);
        }
        new
    }

    /// With the marks as a union-find's parents: the root of `node`'s set.
    pub fn root(&mut self, mut node: usize) -> usize {
        while let Some(parent) = self.get(node) {
            let next = self.get(parent).unwrap_or(parent);
            self.set(node, next);
            node = next;
        }
        node
    }

    /// With the marks as a union-find's parents: joins two sets, and says whether they were apart.
    pub fn join(&mut self, [a, b]: [usize; 2]) -> bool {
        let a = self.root(a);
        let b = self.root(b);
        if a != b {
            self.set(a.max(b), a.min(b));
        }
        a != b
    }
}
