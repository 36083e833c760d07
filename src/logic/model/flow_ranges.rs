//! How far the balanced flows of one position have gone on each Channel, with both of its arcs.
//!
//! One repair moves many Channels, and so answers many suppositions that are yet to come.

use super::index_set::IndexSet;
use super::message::Bounds;
use super::parts::Channel;
use super::state::State;

#[derive(Clone, Default)]
pub struct FlowRanges {
    /// The version of the state that it holds for.
    version: Option<u64>,
    known: IndexSet,
    /// Per known Channel, the lowest upper bound and the highest lower bound that a flow has kept.
    reached: Vec<(u8, u8)>,
}

impl FlowRanges {
    /// Notes what a balanced flow of `state` carries on the arcs of `channel`.
    pub fn note(&mut self, state: &State, channel: Channel, [a, b]: [u8; 2]) {
        if self.version != Some(state.version()) {
            self.version = Some(state.version());
            self.known.reset(state.network.channel_count());
            self.reached.resize(state.network.channel_count(), (0, 0));
        }
        let is_new = self.known.insert(channel.index());
        let (lowest, highest) = if is_new { (u8::MAX, 0) } else { self.reached[channel] };
        self.reached[channel] = (lowest.min(a.max(b)), highest.max(a.min(b)));
    }

    /// Whether anything has been noted of `channel` in this position.
    pub fn knows(&self, state: &State, channel: Channel) -> bool {
        self.version == Some(state.version()) && self.known.contains(channel.index())
    }

    /// Whether some balanced flow of `state` is known to keep `channel` within `bounds`.
    pub fn allows(&self, state: &State, channel: Channel, bounds: Bounds) -> bool {
        if !self.knows(state, channel) {
            return false;
        }
        let (lowest, highest) = self.reached[channel];
        lowest <= bounds.max && highest >= bounds.min
    }
}
