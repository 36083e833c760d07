//! What the arguments about a region share. They rest on closed Channels, never on clues.

use crate::logic::engine::{Grounds, Sites, wake};
use crate::logic::model::{Change, Channel, Flood, State};

/// Nobody could check more Intersections than this at a glance, and looking at all that such a
/// Channel crosses would take quadratic time.
const MOST_CROSSINGS: usize = 48;

/// Cites the closing of the flooded region's ways out.
pub fn cite_border(state: &State, flood: &Flood, grounds: &mut Grounds) {
    grounds.region.extend(flood.region());
    for (_, exit) in flood.border(state).filter(|(_, exit)| state.bounds(exit.channel).max == 0) {
        grounds.cite_max(state, exit.channel);
    }
}

/// The flooded region's ways out that are not closed, in reading order.
pub fn exits(state: &State, flood: &Flood) -> Vec<Channel> {
    let border = flood.border(state).map(|(_, exit)| exit.channel);
    state.network.channels_in_reading_order(border.filter(|&exit| state.bounds(exit).max > 0))
}

pub fn is_long(state: &State, channel: Channel) -> bool {
    state.network.crossed(channel).len() > MOST_CROSSINGS
}

/// The vacant Channels that a bridge on `channel` would close.
pub fn vacant_crossings(state: &State, channel: Channel) -> impl Iterator<Item = Channel> + Clone {
    state.network.crossings(channel).filter(|&crossed| state.bounds(crossed).is_vacant())
}

/// The undecided Channels near a change, and the vacant ones that cross them.
pub fn wake_crossing_nearby(state: &State, change: Change, sites: &mut Sites<Channel>) {
    wake::nearby_channels(state, change, sites);
    for end in state.network.ends(change.channel()) {
        for to in state.open_neighbours(end).filter(|to| !is_long(state, to.channel)) {
            sites.add_all(vacant_crossings(state, to.channel));
        }
    }
}
