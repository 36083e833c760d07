//! Counting at full speed: a Channel tells its Intersections and its Nodes, and they answer with
//! further messages. The reasons are a Node or a Channel, spelled out only if someone asks.

use crate::logic::model::{Bounds, Channel, Conflict, Message, Network, Node, Reason, State};

/// What a Node's count adds to one of its Channels. `slack` is the Node's room less its need.
pub fn at_least(channel: Channel, bounds: Bounds, slack: i32) -> Option<Message> {
    (bounds.free() > slack).then(|| Message::place(channel, bounds.max - slack as u8))
}

/// What a Node's remaining `need` takes from one of its Channels.
pub fn at_most(channel: Channel, bounds: Bounds, need: i32) -> Option<Message> {
    (bounds.free() > need).then(|| Message::disable(channel, bounds.min + need as u8))
}

/// Delivers every message after `cursor`, and those that they cause. With no cursor yet, every
/// Node is asked first.
pub fn propagate(state: &mut State, cursor: &mut Option<usize>) -> Result<(), Conflict> {
    if *cursor == Some(state.trail().len()) {
        return Ok(());
    }
    // A handle of its own lets it hold on to lists of neighbours while the state changes.
    let network = &*state.network.clone();
    if cursor.is_none() {
        for node in network.nodes() {
            count(state, network, node)?;
        }
    }
    let cursor = cursor.get_or_insert(0);
    while let Some(&change) = state.trail().get(*cursor) {
        *cursor += 1;
        let channel = change.channel();
        let crossed = network.crossed(channel);
        if change.is_first_bridge() & !crossed.is_empty() {
            for &crossed in crossed {
                state.apply(Message::disable(crossed, 0), Reason::Crossing(channel))?;
            }
        }
        // A Node learns nothing from its own message.
        if let Reason::Count(sender) = change.reason {
            count(state, network, network.other_end(channel, sender))?;
        } else {
            network.ends(channel).into_iter().try_for_each(|end| count(state, network, end))?;
        }
    }
    Ok(())
}

/// Tells a Node's Channels what follows from its need and its room.
#[inline(always)]
fn count(state: &mut State, network: &Network, node: Node) -> Result<(), Conflict> {
    let Some(need) = state.need(node) else { return Ok(()) };
    let room = state.room(node);
    let slack = room - need;
    let most_free = need.min(slack);
    if most_free < 0 {
        return Err(Conflict::Count(node));
    }
    if most_free >= room.min(network.laws.max_bridges.into()) {
        return Ok(());
    }
    for channel in network.channels_at(node) {
        let bounds = state.bounds(channel);
        if bounds.free() > most_free {
            if let Some(message) = at_least(channel, bounds, slack) {
                state.apply(message, Reason::Count(node))?;
            }
            if let Some(message) = at_most(channel, bounds, need) {
                state.apply(message, Reason::Count(node))?;
            }
        }
    }
    Ok(())
}
