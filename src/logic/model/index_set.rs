//! A set of indices that is emptied in constant time.

#[derive(Clone, Default)]
pub struct IndexSet {
    stamps: Vec<u32>,
    now: u32,
}

impl IndexSet {
    /// Empties the set, and makes room for indices below `size`.
    pub fn reset(&mut self, size: usize) {
        if self.stamps.len() < size || self.now == u32::MAX {
            (self.stamps, self.now) = (vec![0; size], 0);
        }
        self.now += 1;
    }

    /// Tells whether `index` is new to the set.
    pub fn insert(&mut self, index: usize) -> bool {
        std::mem::replace(&mut self.stamps[index], self.now) != self.now
    }

    /// Inserts `index` if it is `wanted`, and tells whether it did, with no branch to mispredict.
    pub fn insert_if(&mut self, index: usize, wanted: bool) -> bool {
        let stamp = &mut self.stamps[index];
        let is_added = wanted & (*stamp != self.now);
        *stamp = std::hint::select_unpredictable(is_added, self.now, *stamp);
        is_added
    }

    pub fn remove(&mut self, index: usize) {
        self.stamps[index] = 0;
    }

    pub fn contains(&self, index: usize) -> bool {
        self.stamps[index] == self.now
    }
}
