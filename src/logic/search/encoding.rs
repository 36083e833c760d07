//! What logic left open, as an exact cover with the engine as its referee.
//!
//! Each undecided Node is an item, with an option per way of spreading its need. Each free slot of
//! a Channel is an item: an option that adds k bridges covers the first k slots at the Channel's
//! first end, and the slots after k at its second, so the two ends must agree. An Intersection is a
//! secondary item, covered by the first end of a Channel that gets a bridge. Each assignment thus
//! has exactly one cover. Connectivity is the referee's business.

use super::dancing_links::ExactCover;
use crate::logic::model::{Bounds, Channel, Node, Spread, State, Table, spreads};

/// What the cover's options stand for.
pub struct Options {
    /// Per option, a Node and the bridges on its undecided Channels.
    pub spreads: Vec<(Node, Spread)>,
    /// Per Node, its item and its undecided Channels. Counting leaves no Node more than four.
    pub items: Vec<usize>,
    pub channels: Vec<[Option<Channel>; 4]>,
}

/// An undecided Channel as the options of one of its ends see it.
struct Side<'a> {
    bounds: Bounds,
    first_slot: usize,
    /// At the Channel's first end, the items of its Intersections; `None` at its second.
    intersections: Option<&'a [usize]>,
}

pub fn encode(state: &State) -> (ExactCover, Options) {
    let network = &state.network;
    let live = network.nodes().filter(|&node| state.room(node) > 0).count();
    let mut primary = live;
    let mut first_slot = vec![0; network.channel_count()];
    let mut crossing_pairs = Vec::new();
    for channel in state.open_channels() {
        first_slot[channel] = primary;
        primary += state.bounds(channel).free() as usize;
        let crossed = network
            .crossings(channel)
            .filter(|&crossed| crossed > channel && state.bounds(crossed).is_open());
        crossing_pairs.extend(crossed.map(|crossed| [channel, crossed]));
    }
    let met =
        crossing_pairs.iter().zip(primary..).map(|(pair, item)| pair.map(|channel| (channel.index(), item)));
    let intersections = Table::new(network.channel_count(), met);

    let mut cover = ExactCover::new(primary, crossing_pairs.len());
    cover.reserve(5 * live, 32 * live);
    let mut options = Options {
        spreads: Vec::with_capacity(5 * live),
        items: Vec::with_capacity(network.node_count()),
        channels: Vec::with_capacity(network.node_count()),
    };
    let mut node_item = 0;
    let mut sides = Vec::with_capacity(4);
    for node in network.nodes() {
        let mut open = state.open_neighbours(node);
        let channels = std::array::from_fn(|_| open.next().map(|to| to.channel));
        options.items.push(node_item);
        if state.room(node) > 0 {
            sides.clear();
            sides.extend(channels.iter().flatten().map(|&channel| Side {
                bounds: state.bounds(channel),
                first_slot: first_slot[channel],
                intersections: (network.ends(channel)[0] == node).then(|| intersections.row(channel.index())),
            }));
            let start = options.spreads.len();
            list_spreads(state, node, channels, &mut options.spreads);
            for (_, spread) in &options.spreads[start..] {
                cover.add_item(node_item);
                sides.iter().zip(spread).for_each(|(side, &count)| side.cover(count, &mut cover));
                cover.end_option();
            }
            node_item += 1;
        }
        options.channels.push(channels);
    }
    (cover, options)
}

fn list_spreads(state: &State, node: Node, channels: [Option<Channel>; 4], list: &mut Vec<(Node, Spread)>) {
    let known = channels.map(|channel| channel.map_or(Bounds::exactly(0), |channel| state.bounds(channel)));
    let total =
        state.need(node).map(|need| need + known.iter().map(|bounds| i32::from(bounds.min)).sum::<i32>());
    let start = list.len();
    spreads(&known, total, |spread| list.push((node, spread)));
    // Spreading bridges thin joins more groups, so it is tried first.
    list[start..].sort_by_key(|(_, spread)| spread.iter().filter(|&&count| count == 0).count());
}

impl Side<'_> {
    /// Adds the items that an option covers when it puts `count` bridges here.
    #[inline]
    fn cover(&self, count: u8, cover: &mut ExactCover) {
        let filled = self.first_slot + usize::from(count - self.bounds.min);
        match self.intersections {
            None => {
                (filled..self.first_slot + self.bounds.free() as usize).for_each(|item| cover.add_item(item))
            }
            Some(intersections) if filled > self.first_slot => {
                (self.first_slot..filled).for_each(|item| cover.add_item(item));
                intersections.iter().for_each(|&item| cover.add_item(item));
            }
            Some(_) => {}
        }
    }
}
