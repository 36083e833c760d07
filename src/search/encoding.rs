//! What logic left open, as an exact cover with the engine as its referee.
//!
//! Each undecided Node is an item, with an option per way of spreading its need. Each free slot of
//! a Channel is an item: an option that adds k bridges covers the first k slots at the Channel's
//! first end, and the slots after k at its second, so the two ends must agree. An Intersection is a
//! secondary item, covered by the first end of a Channel that gets a bridge. Each assignment thus
//! has exactly one cover. Connectivity is the referee's business.

use super::dancing_links::{ExactCover, Referee};
use crate::engine::{Bounds, Checkpoint, Engine, Meter, Reach, Spoke, Spread, State, Table, spreads};

/// The options of the cover, and those of each Node as a range.
pub struct Options {
    spreads: Vec<(u32, Spread)>,
    first: Vec<u32>,
    /// Each Node's undecided Channels. Counting leaves no Node more than four.
    channels: Vec<[Option<Spoke>; 4]>,
}

pub fn encode(state: &State) -> (ExactCover, Options) {
    let net = state.net;
    let live = (0..net.node_count()).filter(|&node| state.room(node) > 0).count();
    let (mut primary, mut first_slot, mut intersections) = (live, vec![0; net.edge_count()], Vec::new());
    for (edge, first) in first_slot.iter_mut().enumerate() {
        *first = primary;
        primary += state.bounds(edge).free() as usize;
        for crossed in net.crossings(edge).filter(|&crossed| crossed > edge) {
            if state.bounds(edge).is_open() && state.bounds(crossed).is_open() {
                intersections.push([edge, crossed]);
            }
        }
    }
    let met = intersections.iter().zip(primary..).map(|(pair, item)| pair.map(|edge| (edge, item)));
    let meetings = Table::new(net.edge_count(), met);
    let mut cover = ExactCover::new(primary, intersections.len());
    cover.reserve(5 * live, 32 * live);
    let mut options = Options {
        spreads: Vec::with_capacity(5 * live),
        first: vec![0],
        channels: Vec::with_capacity(net.node_count()),
    };
    let mut node_item = 0;
    for node in 0..net.node_count() {
        let (mut channels, mut known) = ([None; 4], [Bounds { min: 0, max: 0 }; 4]);
        // Per Channel: its first slot, and at its first end the Intersections on it.
        let mut sides = [(0, None); 4];
        for (slot, spoke) in state.open_spokes(node).take(4).enumerate() {
            let edge = spoke.edge();
            (channels[slot], known[slot]) = (Some(spoke), state.bounds(edge));
            sides[slot] = (first_slot[edge], (net.ends(edge)[0] == node).then(|| meetings.row(edge)));
        }
        let total = state.need(node).map(|need| need + known.iter().map(|b| i32::from(b.min)).sum::<i32>());
        let start = options.spreads.len();
        if state.room(node) > 0 {
            spreads(&known, total, |spread| options.spreads.push((node as u32, spread)));
            // Spreading bridges thin joins more groups, so it is tried first.
            options.spreads[start..]
                .sort_by_key(|(_, spread)| spread.map(|count| u8::from(count == 0)).iter().sum::<u8>());
        }
        for (_, spread) in &options.spreads[start..] {
            cover.add_item(node_item);
            for ((&(first, crossed), bounds), count) in sides.iter().zip(known).zip(spread) {
                let (filled, last) =
                    (first + usize::from(count - bounds.min), first + bounds.free() as usize);
                let slots = if crossed.is_some() { first..filled } else { filled..last };
                slots.for_each(|item| cover.add_item(item));
                if let Some(crossed) = crossed.filter(|_| filled > first) {
                    crossed.iter().for_each(|&item| cover.add_item(item));
                }
            }
            cover.end_option();
        }
        node_item += usize::from(state.room(node) > 0);
        options.first.push(options.spreads.len() as u32);
        options.channels.push(channels);
    }
    (cover, options)
}

/// Runs counting and the guards after each choice, and rules out the options that they exclude.
pub struct Propagation<'a, 'e, 'm> {
    pub engine: &'a mut Engine<'e>,
    pub meter: &'a mut Meter<'m>,
    pub options: Options,
    pub patience: u64,
    pub checkpoints: Vec<Checkpoint>,
    /// The cover's own work so far.
    pub work: u64,
}

impl Referee for Propagation<'_, '_, '_> {
    fn choose(&mut self, option: usize, ruled_out: &mut Vec<u32>) -> bool {
        let start = self.engine.checkpoint();
        self.checkpoints.push(start);
        let ((node, spread), state) = (self.options.spreads[option], &mut self.engine.state);
        let mut counts = self.options.channels[node as usize].iter().flatten().zip(spread);
        let fixed = counts.try_for_each(|(spoke, count)| state.fix(spoke.edge(), count));
        if fixed.and_then(|()| self.engine.rush(Reach::GUARDS)).is_err() {
            return false;
        }
        let state = &self.engine.state;
        for message in state.trail()[start.trail..].iter().map(|change| change.message) {
            for node in state.net.ends(message.edge()) {
                let mut channels = self.options.channels[node].iter().flatten();
                let Some(slot) = channels.position(|spoke| spoke.edge() == message.edge()) else { continue };
                let breaks = |&option: &u32| {
                    let count = self.options.spreads[option as usize].1[slot];
                    !Bounds { min: count, max: count }.holds(message)
                };
                ruled_out.extend((self.options.first[node]..self.options.first[node + 1]).filter(breaks));
            }
        }
        true
    }

    fn retract(&mut self) {
        if let Some(checkpoint) = self.checkpoints.pop() {
            self.engine.undo(checkpoint);
        }
    }

    fn allows(&mut self, work: u64, dead_ends: u64) -> bool {
        self.work = work;
        dead_ends < self.patience && self.meter.allows(self.engine.work() + work)
    }
}
