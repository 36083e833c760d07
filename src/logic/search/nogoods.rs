//! Nogoods: sets of statements that cannot all hold. Each is watched at its first two.

use crate::logic::model::{Conflict, Message, Reason, State};

#[derive(Clone, Copy)]
struct Watch {
    nogood: u32,
    /// One of its statements; while that is false, the nogood need not be read.
    blocker: Message,
}

struct Nogood {
    parts: Vec<Message>,
    /// The number of decision levels that it spanned when learned; lower is more useful.
    levels: u32,
}

pub struct Nogoods {
    list: Vec<Nogood>,
    /// Per statement, the nogoods to look at when it comes true.
    watches: Vec<Vec<Watch>>,
    /// How much of the trail has been read.
    pub read: usize,
    pub work: u64,
}

impl Nogoods {
    pub fn new(state: &State) -> Self {
        let watches = vec![Vec::new(); state.network.channel_count() * Message::PER_CHANNEL];
        Self { list: Vec::new(), watches, read: state.trail().len(), work: 0 }
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn parts(&self, nogood: u32) -> &[Message] {
        &self.list[nogood as usize].parts
    }

    /// Adds a nogood whose first two parts are the last that came true, or do not hold.
    pub fn add(&mut self, parts: Vec<Message>, levels: u32) -> u32 {
        let nogood = self.list.len() as u32;
        if let [first, second, ..] = parts[..] {
            self.watches[first.index()].push(Watch { nogood, blocker: second });
            self.watches[second.index()].push(Watch { nogood, blocker: first });
        }
        self.list.push(Nogood { parts, levels });
        nogood
    }

    /// Drops the less useful half. Only for when no decision stands, as it renumbers the rest.
    pub fn forget_half(&mut self) {
        let mut list = std::mem::take(&mut self.list);
        list.reverse();
        list.sort_by_key(|nogood| nogood.levels);
        list.truncate((list.len() / 2).max(list.partition_point(|nogood| nogood.levels <= 2)));
        self.watches.iter_mut().for_each(Vec::clear);
        for Nogood { parts, levels } in list.into_iter().rev() {
            self.add(parts, levels);
        }
    }

    /// Reads the trail, and denies the last part of every nogood whose others all hold.
    pub fn propagate(&mut self, state: &mut State) -> Result<(), Conflict> {
        while let Some(&change) = state.trail().get(self.read) {
            self.read += 1;
            for statement in change.statements() {
                if !self.watches[statement.index()].is_empty() {
                    let mut watches = std::mem::take(&mut self.watches[statement.index()]);
                    let mut result = Ok(());
                    self.work += watches.len() as u64;
                    watches.retain_mut(|watch| {
                        result.is_err() || self.visit(state, statement, watch, &mut result)
                    });
                    self.watches[statement.index()] = watches;
                    result?;
                }
            }
        }
        Ok(())
    }

    /// Tells whether the watch stays on `statement`, which has come true.
    fn visit(
        &mut self,
        state: &mut State,
        statement: Message,
        watch: &mut Watch,
        result: &mut Result<(), Conflict>,
    ) -> bool {
        if state.holds(watch.blocker.opposite()) {
            return true;
        }
        let parts = &mut self.list[watch.nogood as usize].parts;
        if parts[0] == statement {
            parts.swap(0, 1);
        }
        watch.blocker = parts[0];
        if state.holds(parts[0].opposite()) {
            return true;
        }
        if let Some(undecided) = (2..parts.len()).find(|&part| !state.holds(parts[part])) {
            parts.swap(1, undecided);
            self.watches[parts[1].index()].push(*watch);
            return false;
        }
        *result = state.apply(parts[0].opposite(), Reason::Nogood(watch.nogood));
        true
    }
}
