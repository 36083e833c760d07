//! The neighbourhoods of a change that several matchers wake on.

use super::matcher::Context;
use super::sites::Sites;
use crate::logic::model::{Change, Channel, Node, State};

/// The undecided Channels at the ends of the one that changed.
pub fn nearby_channels(state: &State, change: Change, sites: &mut Sites<Channel>) {
    for node in state.network.ends(change.channel()) {
        sites.add_all(state.open_neighbours(node).map(|neighbour| neighbour.channel));
    }
}

/// The root of each group that a change touched, if it has at most `most_live` live members and no
/// earlier change of the same reading led there.
pub fn nearly_finished_groups(
    context: &mut Context,
    change: Change,
    most_live: usize,
) -> impl Iterator<Item = Node> + use<> {
    let groups = context.state.groups();
    let [first, second] = context.state.network.ends(change.channel());
    let are_joined = change.was.min > 0 || change.message.is_place();
    let mut check = |end: Node| {
        let root = groups.root(end);
        (groups.live_count(root) <= most_live && context.scratch.seen.insert(root.index())).then_some(root)
    };
    [check(first), if are_joined { None } else { check(second) }].into_iter().flatten()
}
