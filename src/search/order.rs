//! Which Channel to decide next: the one most recently involved in a dead end.
//! A move-to-front list, with a cursor in front of which all Channels are decided.

const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry {
    newer: u32,
    older: u32,
    stamp: u64,
}

pub struct Order {
    entries: Vec<Entry>,
    newest: u32,
    cursor: u32,
    clock: u64,
}

impl Order {
    /// Starts in the order of `first_to_last`.
    pub fn new(edges: usize, first_to_last: impl DoubleEndedIterator<Item = usize>) -> Self {
        let entries = vec![Entry { newer: END, older: END, stamp: 0 }; edges];
        let mut order = Self { entries, newest: END, cursor: END, clock: 0 };
        first_to_last.rev().for_each(|edge| order.promote(edge));
        order
    }

    pub fn stamp(&self, edge: usize) -> u64 {
        self.entries[edge].stamp
    }

    pub fn promote(&mut self, edge: usize) {
        if self.newest != edge as u32 {
            let Entry { newer, older, .. } = self.entries[edge];
            if let Some(entry) = self.entries.get_mut(newer as usize) {
                entry.older = older;
            }
            if let Some(entry) = self.entries.get_mut(older as usize) {
                entry.newer = newer;
            }
            if let Some(entry) = self.entries.get_mut(self.newest as usize) {
                entry.newer = edge as u32;
            }
            self.clock += 1;
            self.entries[edge] = Entry { newer: END, older: self.newest, stamp: self.clock };
        }
        (self.newest, self.cursor) = (edge as u32, edge as u32);
    }

    /// Notes that `edge` is undecided again.
    pub fn reopen(&mut self, edge: usize) {
        if self.entries.get(self.cursor as usize).is_none_or(|at| at.stamp < self.entries[edge].stamp) {
            self.cursor = edge as u32;
        }
    }

    pub fn next(&mut self, is_open: impl Fn(usize) -> bool) -> Option<usize> {
        loop {
            let entry = self.entries.get(self.cursor as usize)?;
            if is_open(self.cursor as usize) {
                return Some(self.cursor as usize);
            }
            self.cursor = entry.older;
        }
    }
}
