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
            fill_up(state, network, node)?;
            hold_back(state, network, node)?;
        }
    }
    let cursor = cursor.get_or_insert(0);
    while let Some(&change) = state.trail().get(*cursor) {
        *cursor += 1;
        let channel = change.channel();
        if change.is_first_bridge() {
            for crossed in network.crossings(channel) {
                state.apply(Message::disable(crossed, 0), Reason::Crossing(channel))?;
            }
        }
        for node in network.ends(channel) {
            // A Node learns nothing from its own message.
            if change.reason == Reason::Count(node) {
                continue;
            }
            if change.message.is_place() {
                hold_back(state, network, node)?
            } else {
                fill_up(state, network, node)?
            }
        }
    }
    Ok(())
}

/// A Node has lost room, so its other Channels may have to take more.
#[inline(always)]
fn fill_up(state: &mut State, network: &Network, node: Node) -> Result<(), Conflict> {
    let Some(need) = state.need(node) else { return Ok(()) };
    let slack = state.room(node) - need;
    if slack < 0 {
        return Err(Conflict::Count(node));
    }
    if (need > 0) & (slack < i32::from(network.laws.max_bridges)) {
        tell_channels(state, network, node, |channel, bounds| at_least(channel, bounds, slack))?;
    }
    Ok(())
}

/// A Node has gained a bridge, so its Channels may have room for less.
#[inline(always)]
fn hold_back(state: &mut State, network: &Network, node: Node) -> Result<(), Conflict> {
    let Some(need) = state.need(node) else { return Ok(()) };
    if need < 0 {
        return Err(Conflict::Count(node));
    }
    if need < state.room(node).min(network.laws.max_bridges.into()) {
        tell_channels(state, network, node, |channel, bounds| at_most(channel, bounds, need))?;
    }
    Ok(())
}

#[inline(always)]
fn tell_channels(
    state: &mut State,
    network: &Network,
    node: Node,
    message_for: impl Fn(Channel, Bounds) -> Option<Message>,
) -> Result<(), Conflict> {
    for channel in network.channels_at(node) {
        if let Some(message) = message_for(channel, state.bounds(channel)) {
            state.apply(message, Reason::Count(node))?;
        }
    }
    Ok(())
}
