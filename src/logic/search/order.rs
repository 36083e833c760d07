//! Which Channel to decide next: the one most recently involved in a dead end.
//! A move-to-front list, with a cursor in front of which all Channels are decided.

use crate::logic::model::Channel;

const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct ListLinks {
    newer: u32,
    older: u32,
    stamp: u64,
}

pub struct DecisionOrder {
    entries: Vec<ListLinks>,
    newest: u32,
    cursor: u32,
    clock: u64,
}

impl DecisionOrder {
    /// Starts in the order of `first_to_last`.
    pub fn new(channels: usize, first_to_last: impl DoubleEndedIterator<Item = Channel>) -> Self {
        let entries = vec![ListLinks { newer: END, older: END, stamp: 0 }; channels];
        let mut order = Self { entries, newest: END, cursor: END, clock: 0 };
        first_to_last.rev().for_each(|channel| order.promote(channel));
        order
    }

    pub fn stamp(&self, channel: Channel) -> u64 {
        self.entries[channel].stamp
    }

    pub fn promote(&mut self, channel: Channel) {
        if self.newest != channel.index() as u32 {
            let ListLinks { newer, older, .. } = self.entries[channel];
            if let Some(entry) = self.entries.get_mut(newer as usize) {
                entry.older = older;
            }
            if let Some(entry) = self.entries.get_mut(older as usize) {
                entry.newer = newer;
            }
            if let Some(entry) = self.entries.get_mut(self.newest as usize) {
                entry.newer = channel.index() as u32;
            }
            self.clock += 1;
            self.entries[channel] = ListLinks { newer: END, older: self.newest, stamp: self.clock };
        }
        (self.newest, self.cursor) = (channel.index() as u32, channel.index() as u32);
    }

    /// Notes that `channel` is undecided again.
    pub fn reopen(&mut self, channel: Channel) {
        if self.entries.get(self.cursor as usize).is_none_or(|at| at.stamp < self.entries[channel].stamp) {
            self.cursor = channel.index() as u32;
        }
    }

    pub fn next(&mut self, is_open: impl Fn(Channel) -> bool) -> Option<Channel> {
        loop {
            let entry = self.entries.get(self.cursor as usize)?;
            let channel = Channel::new(self.cursor as usize);
            if is_open(channel) {
                return Some(channel);
            }
            self.cursor = entry.older;
        }
    }
}
