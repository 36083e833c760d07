//! Gathers a position on the channels of a board.

use std::collections::BTreeMap;

use crate::data::puzzle::{Bridge, Channel, Channels, Hashi, Mark, Position};

/// A position in the making.
#[derive(Default)]
pub(super) struct Tally {
    pub counts: BTreeMap<Channel, u8>,
    pub limits: BTreeMap<Channel, u8>,
}

impl Tally {
    pub fn play(&mut self, channel: Channel, count: u8) {
        let total = self.counts.entry(channel).or_default();
        *total = total.saturating_add(count);
    }

    pub fn mark(&mut self, channel: Channel, most: u8) {
        let limit = self.limits.entry(channel).or_insert(most);
        *limit = most.min(*limit);
    }
}

impl From<Tally> for Position {
    fn from(Tally { counts, limits }: Tally) -> Self {
        let played = counts.into_iter().filter(|&(_, count)| count > 0);
        let marks = limits.into_iter().map(|(channel, most)| Mark { channel, most });
        Self::new(played.map(|(channel, count)| Bridge { channel, count }).collect(), marks.collect())
    }
}

/// The same position in reading order, or why it is none of this board.
pub(super) fn checked(position: Position, hashi: &Hashi) -> Result<Position, String> {
    let channels = Channels::new(hashi);
    let mut tally = Tally::default();
    for Bridge { channel, count } in position.played {
        check(channel, &channels).map_err(|reason| format!("in `played`, {reason}"))?;
        tally.play(channel, count);
    }
    for Mark { channel, most } in position.marks {
        check(channel, &channels).map_err(|reason| format!("in `marks`, {reason}"))?;
        tally.mark(channel, most);
    }
    Ok(tally.into())
}

/// Why `channel` is not on the board, if it is not.
pub(super) fn check(channel: Channel, channels: &Channels) -> Result<(), String> {
    let Channel { from, to } = channel;
    match [from, to].into_iter().find(|&end| channels.hashi.index_of(end).is_none()) {
        Some(end) => Err(format!("there is no island at x {}, y {} ({end})", end.x, end.y)),
        None if channels.contains(channel) => Ok(()),
        None => Err(format!("no bridge can join {from} and {to}, which are not neighbours in a line")),
    }
}
