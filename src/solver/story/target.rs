//! Where a story is to end. A contradiction ends any.

use crate::logic::model::{Channel, Message, State};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Every bridge that logic can place.
    AllBridges,
    /// Every bound that it can tighten, so that what is left is just what is undecided.
    AllBounds,
    /// The count of one Channel.
    Channel(Channel),
    /// Any new bridge.
    Bridge,
    /// Nothing less than a contradiction.
    Contradiction,
}

impl Target {
    /// `start` is the length that the trail had when the story began.
    pub fn is_reached(self, state: &State, start: usize) -> bool {
        match self {
            Self::AllBridges | Self::AllBounds => state.open_count() == 0,
            Self::Contradiction => false,
            Self::Channel(channel) => !state.bounds(channel).is_open(),
            Self::Bridge => state.trail()[start..].iter().any(|change| change.message.is_place()),
        }
    }

    /// The bounds that the story must prove, of those that hold in `state`.
    pub fn goals(self, state: &State, start: usize) -> Vec<Message> {
        let messages = state.trail()[start..].iter().map(|change| change.message);
        // Where neither end has a clue, no count closes the Channel once the bridges are there.
        let lacks_clues = |channel| state.network.ends(channel).iter().all(|&end| state.need(end).is_none());
        match self {
            Self::AllBridges | Self::Contradiction => {
                messages.filter(|message| message.is_place() || lacks_clues(message.channel())).collect()
            }
            Self::AllBounds => messages.collect(),
            Self::Bridge => messages.filter(|message| message.is_place()).take(1).collect(),
            Self::Channel(channel) => {
                let bounds = state.bounds(channel);
                let least = (bounds.min > 0).then(|| Message::place(channel, bounds.min));
                let most = (bounds.max < state.network.laws.max_bridges)
                    .then(|| Message::disable(channel, bounds.max));
                least.into_iter().chain(most).collect()
            }
        }
    }
}
