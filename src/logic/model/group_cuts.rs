//! The cuts between groups, which tell in a few steps that closing some Channels cannot split the board.
//! Where the labels of no subset of those Channels XOR to 0, they wall nothing off.

use super::cuts::Cuts;
use super::parts::Channel;
use super::state::State;

/// More Channels than this are not worth the elimination.
const MOST_CHANNELS: usize = 24;
/// Labelling this many undecided Channels costs about as much as one flood fill.
const CHANNELS_PER_QUESTION: usize = 32;

#[derive(Clone, Default)]
pub struct GroupCuts {
    /// The state's version at the last question, and how many have been asked about it.
    asked: (u64, usize),
    cuts: Cuts,
}

/// Channels that are supposed to close, one after another.
pub struct Closing<'a> {
    labels: &'a [u64],
    basis: [u64; MOST_CHANNELS],
    count: usize,
    /// False only if the board stays in one piece.
    pub may_split: bool,
}

impl Closing<'_> {
    /// Adds a vacant Channel.
    #[inline]
    pub fn add(&mut self, channel: Channel) {
        let known = &self.basis[..self.count];
        let reduced = known.iter().fold(self.labels[channel], |label, &known| label.min(label ^ known));
        if reduced == 0 || self.count == MOST_CHANNELS {
            self.may_split = true;
        } else {
            self.basis[self.count] = reduced;
            self.count += 1;
        }
    }
}

impl GroupCuts {
    /// The cuts of this position, whose undecided Channels are the `open` ones.
    pub fn find(&mut self, state: &State, open: &[Channel]) -> &Cuts {
        self.cuts.between_groups(state, open.iter().copied());
        &self.cuts
    }

    /// False only if closing the `channels`, all of them vacant, leaves the board in one piece.
    pub fn may_split(&mut self, state: &State, channels: impl Iterator<Item = Channel>) -> bool {
        let Some(mut closing) = self.closing(state) else { return true };
        channels.for_each(|channel| closing.add(channel));
        closing.may_split
    }

    /// `None` while the answer would cost more than a flood fill.
    #[inline]
    pub fn closing(&mut self, state: &State) -> Option<Closing<'_>> {
        let is_ready = self.cuts.knows_groups(state) || self.label_if_due(state);
        is_ready.then(|| Closing {
            labels: self.cuts.labels(),
            basis: [0; MOST_CHANNELS],
            count: 0,
            may_split: !self.cuts.joins_all_groups(state),
        })
    }

    /// Labelling takes a pass over the board, so it waits until the questions about one position
    /// would have paid for that in flood fills.
    fn label_if_due(&mut self, state: &State) -> bool {
        let (version, questions) = self.asked;
        self.asked = (state.version(), if version == state.version() { questions + 1 } else { 1 });
        let work = state.open_count() + state.network.channel_count() / 8;
        let is_due = self.asked.1 * CHANNELS_PER_QUESTION >= work;
        if is_due {
            self.cuts.between_groups(state, state.open_channels());
        }
        is_due
    }
}
