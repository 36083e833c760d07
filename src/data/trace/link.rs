//! A channel or a move.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::puzzle::Channel;

/// What a bound is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Link {
    /// A channel of a Hashi board.
    Channel(Channel),
    /// A move on a staircase, from one position to another.
    Move([u32; 2]),
}

impl Link {
    pub(crate) fn channel(self) -> Option<Channel> {
        match self {
            Self::Channel(channel) => Some(channel),
            Self::Move(_) => None,
        }
    }
}

impl From<Channel> for Link {
    fn from(channel: Channel) -> Self {
        Self::Channel(channel)
    }
}
