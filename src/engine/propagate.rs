//! Counting at full speed: a Channel tells its Intersections and its Nodes, and they answer with
//! further messages. The reasons are a Node or a Channel, spelled out only if the search asks.

use super::{Bounds, Conflict, Message, Reason, State};

/// What a Node's count adds to one of its Channels. `slack` is the Node's room less its need.
pub fn at_least(edge: usize, bounds: Bounds, slack: i32) -> Option<Message> {
    (bounds.free() > slack).then(|| Message::place(edge, bounds.max - slack as u8))
}

/// What a Node's remaining `need` takes from one of its Channels.
pub fn at_most(edge: usize, bounds: Bounds, need: i32) -> Option<Message> {
    (bounds.free() > need).then(|| Message::disable(edge, bounds.min + need as u8))
}

/// Delivers every message after `cursor`, and those that they cause. With no cursor yet, every
/// Node is asked first.
pub fn propagate(state: &mut State, cursor: &mut Option<usize>) -> Result<(), Conflict> {
    let net = state.net;
    if cursor.is_none() {
        for node in 0..net.node_count() {
            share_out(state, node)?;
            hold_back(state, node)?;
        }
    }
    let cursor = cursor.get_or_insert(0);
    while let Some(&change) = state.trail().get(*cursor) {
        *cursor += 1;
        let edge = change.message.edge();
        if change.is_first_bridge() {
            for crossed in net.crossings(edge) {
                state.apply(Message::disable(crossed, 0), Reason::Crossing(edge as u32))?;
            }
        }
        // A Node learns nothing from its own message.
        let [a, b] = net.ends(edge);
        let (ends, told) = match change.reason {
            Reason::Count(sender) => ([a + b - sender as usize; 2], 1),
            _ => ([a, b], 2),
        };
        for &node in &ends[..told] {
            if change.message.is_place() { hold_back(state, node)? } else { share_out(state, node)? }
        }
    }
    Ok(())
}

/// A Node has lost room, so its other Channels may have to take more.
#[inline]
fn share_out(state: &mut State, node: usize) -> Result<(), Conflict> {
    let Some(need) = state.need(node) else { return Ok(()) };
    let slack = state.room(node) - need;
    if slack < 0 {
        return Err(Conflict::Count(node as u32));
    }
    if need > 0 && slack < i32::from(state.net.laws.max_bridges) {
        for spoke in state.net.spokes(node) {
            if let Some(message) = at_least(spoke.edge(), state.bounds(spoke.edge()), slack) {
                state.apply(message, Reason::Count(node as u32))?;
            }
        }
    }
    Ok(())
}

/// A Node has gained a bridge, so its Channels may have room for less.
#[inline]
fn hold_back(state: &mut State, node: usize) -> Result<(), Conflict> {
    let Some(need) = state.need(node) else { return Ok(()) };
    if need < 0 {
        return Err(Conflict::Count(node as u32));
    }
    if need < state.room(node).min(state.net.laws.max_bridges.into()) {
        for spoke in state.net.spokes(node) {
            if let Some(message) = at_most(spoke.edge(), state.bounds(spoke.edge()), need) {
                state.apply(message, Reason::Count(node as u32))?;
            }
        }
    }
    Ok(())
}

/// The premises from which `node`'s count gave `message` when the trail was `length` long.
pub fn count_premises(
    state: &State,
    node: usize,
    message: Message,
    length: usize,
    premises: &mut Vec<Message>,
) {
    let others =
        state.net.spokes(node).iter().map(|spoke| spoke.edge()).filter(|&edge| edge != message.edge());
    let others = others.map(|edge| (edge, state.bounds_before(edge, length)));
    let rest = i32::from(state.net.node(node).clue.unwrap_or(0)) - i32::from(message.bound());
    cite_sum(state, others, rest, message.is_place(), premises);
}

/// The premises of a [`Conflict::Count`].
pub fn overdrawn_premises(state: &State, node: usize, premises: &mut Vec<Message>) {
    let channels = state.net.spokes(node).iter().map(|spoke| (spoke.edge(), state.bounds(spoke.edge())));
    let clue = i32::from(state.net.node(node).clue.unwrap_or(0));
    let short = state.need(node).is_some_and(|need| need > 0);
    cite_sum(state, channels, if short { clue - 1 } else { clue + 1 }, short, premises);
}

/// Cites the weakest bounds by which `channels` hold at most `total`, or else at least `total`.
fn cite_sum(
    state: &State,
    channels: impl Iterator<Item = (usize, Bounds)> + Clone,
    total: i32,
    at_most: bool,
    premises: &mut Vec<Message>,
) {
    let most = state.net.laws.max_bridges;
    let sum: i32 = channels.clone().map(|(_, b)| i32::from(if at_most { b.max } else { b.min })).sum();
    let mut spare = (sum - total).unsigned_abs().min(255) as u8;
    for (edge, bounds) in channels {
        let strength = if at_most { most - bounds.max } else { bounds.min };
        let given_up = spare.min(strength);
        spare -= given_up;
        match strength - given_up {
            0 => {}
            kept if at_most => premises.push(Message::disable(edge, most - kept)),
            kept => premises.push(Message::place(edge, kept)),
        }
    }
}
