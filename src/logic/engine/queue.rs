//! What is kept between two looks of a matcher, so that it need not look everywhere each time.

use super::sites::Worklist;
use crate::logic::model::{Channel, State};

/// One matcher's progress along the trail.
#[derive(Clone, Default)]
pub struct MatcherQueue {
    pub waiting: Worklist,
    /// The trail's length when it last listed sites; `None` until its first survey.
    pub read: Option<usize>,
    /// The same for its last survey, unless that has been undone.
    pub surveyed: Option<usize>,
    /// The lengths at which it had looked at all its sites and found nothing.
    cleared_at: Vec<usize>,
}

impl MatcherQueue {
    pub fn note_cleared(&mut self, length: usize) {
        if self.cleared_at.last() != Some(&length) {
            self.cleared_at.push(length);
        }
    }

    /// Goes back to the last point up to `length` at which nothing was waiting.
    pub fn rewind(&mut self, length: usize) {
        while self.cleared_at.last().is_some_and(|&at| at > length) {
            self.cleared_at.pop();
        }
        self.waiting.clear();
        self.read = self.cleared_at.last().copied();
        self.surveyed = self.surveyed.filter(|&at| Some(at) <= self.read);
    }
}

/// The undecided Channels, as a list that shrinks with them.
#[derive(Clone, Default)]
pub struct OpenChannels {
    channels: Vec<Channel>,
    /// The trail's length when it was last brought up to date.
    listed_at: Option<usize>,
}

impl OpenChannels {
    pub fn current(&mut self, state: &State) -> &[Channel] {
        if self.listed_at.is_none() {
            self.channels.clear();
            self.channels.reserve(state.open_count());
            self.channels.extend(state.open_channels());
            self.listed_at = Some(state.trail().len());
        } else if self.channels.len() > state.open_count() {
            self.channels.retain(|&channel| state.bounds(channel).is_open());
            self.listed_at = Some(state.trail().len());
        }
        &self.channels
    }

    pub fn rewind(&mut self, length: usize) {
        self.listed_at = self.listed_at.filter(|&at| at <= length);
    }
}
