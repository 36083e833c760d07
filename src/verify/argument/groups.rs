//! The statements about what can be reached from an island.

use std::collections::BTreeSet;

use super::position::{Checked, Position, expect, require};
use crate::data::puzzle::{Cell, Channel, Layout};
use crate::data::trace::{Group, Way};

/// The nodes that can be reached from `start` over bridges, and over the links with room that `passes`
/// lets through to a node.
fn flood(
    position: &mut Position,
    start: usize,
    passes: impl Fn(usize, usize) -> bool,
) -> Checked<BTreeSet<usize>> {
    let board = position.board;
    let mut reached = BTreeSet::from([start]);
    let mut waiting = vec![start];
    while let Some(node) = waiting.pop() {
        position.spend(1)?;
        for &link in &board.links_at[node] {
            let far = board.far_end(link, node);
            if !reached.contains(&far)
                && (position.range(link).min > 0 || (passes(link, far) && position.room(link)? > 0))
            {
                reached.insert(far);
                waiting.push(far);
            }
        }
    }
    Ok(reached)
}

/// The group must have no way out but its dead ends, and `exit` if there is one.
pub(super) fn check_group(position: &mut Position, group: &Group, exit: Option<Way>) -> Checked {
    let anchor = group.anchor;
    let must_be_joined = matches!(position.board.layout, Layout::Hashi(hashi) if hashi.variant().connected);
    require(must_be_joined, || "this puzzle's islands need not be joined".to_owned())?;
    let exit_link = exit.map(|exit| position.check_way(exit)).transpose()?;
    let dead_ends =
        group.dead_ends.iter().map(|way| position.node(way.to)).collect::<Checked<BTreeSet<_>>>()?;
    let start = position.node(anchor)?;
    let members = flood(position, start, |link, far| Some(link) != exit_link && !dead_ends.contains(&far))?;
    expect(group.size, members.len() as i64, || format!("the islands around {anchor}"))?;
    let listed = group.islands.iter().map(|&cell| position.node(cell)).collect::<Checked<BTreeSet<_>>>()?;
    require(listed.is_empty() || listed == members, || {
        format!("it lists other islands than those around {anchor}")
    })?;
    for &way in group.closed.iter().chain(&group.dead_ends).chain(&exit) {
        position.check_way(way)?;
        let leaves =
            members.contains(&position.node(way.from)?) && !members.contains(&position.node(way.to)?);
        require(leaves, || format!("{} is no way out of the islands around {anchor}", way.channel()))?;
    }
    require(group.closed.iter().all(|way| way.room == 0), || {
        "a way out that it calls closed has room".to_owned()
    })?;
    let mut shut_in = members.len();
    for way in &group.dead_ends {
        position.check_need(way.to, 1)?;
    }
    for dead_end in dead_ends {
        shut_in += check_dead_end(position, dead_end)?;
    }
    require(exit.is_some() || shut_in < position.board.need.len(), || {
        format!("no island is apart from {anchor}")
    })
}

/// No other island of a dead end's group may have room to leave it. Returns the size of that group.
fn check_dead_end(position: &mut Position, dead_end: usize) -> Checked<usize> {
    let board = position.board;
    let joined = flood(position, dead_end, |_, _| false)?;
    for &node in joined.iter().filter(|&&node| node != dead_end) {
        for &link in board.links_at[node].iter().filter(|&&link| !joined.contains(&board.far_end(link, node)))
        {
            require(position.room(link)? == 0, || format!("a dead end leads on by {}", board.name(link)))?;
        }
    }
    Ok(joined.len())
}

pub(super) fn check_loop(position: &mut Position, islands: &[Cell], bridge: Way) -> Checked {
    let is_forbidden = matches!(position.board.layout, Layout::Hashi(hashi) if !hashi.variant().loops);
    require(is_forbidden, || "this puzzle allows loops".to_owned())?;
    position.check_way(bridge)?;
    let is_simple =
        islands.iter().collect::<BTreeSet<_>>().len() == islands.len() && !(1..=2).contains(&islands.len());
    require(is_simple, || "its islands form no loop".to_owned())?;
    let sides = islands.iter().zip(islands.iter().cycle().skip(1));
    for channel in sides.map(|(&from, &to)| Channel::new(from, to)).chain([bridge.channel()]) {
        let link = position.board.link(channel)?;
        require(position.range(link).min > 0, || format!("its loop has no bridge on {channel}"))?;
    }
    Ok(())
}
