//! The statements that add up what several islands need.

use std::collections::{BTreeMap, BTreeSet};

use super::position::{Checked, Position, expect, require};
use crate::data::trace::{Need, Statement, Way};

/// Checks each need and their total, and returns the nodes.
fn check_needs(position: &Position, needs: &[Need], total: u32) -> Checked<BTreeSet<usize>> {
    let mut nodes = BTreeSet::new();
    for need in needs {
        position.check_need(need.island, need.needs)?;
        require(nodes.insert(position.node(need.island)?), || format!("it counts {} twice", need.island))?;
    }
    expect(total, needs.iter().map(|need| i64::from(need.needs)).sum(), || "a sum of needs".to_owned())?;
    Ok(nodes)
}

/// The room on each link from a node of `from` to one that is not of `except`, by that node and link.
fn room_leaving(
    position: &mut Position,
    from: &BTreeSet<usize>,
    except: &BTreeSet<usize>,
) -> Checked<BTreeMap<(usize, usize), i64>> {
    let board = position.board;
    let mut rooms = BTreeMap::new();
    for &node in from {
        for &link in board.links_at[node].iter().filter(|&&link| !except.contains(&board.far_end(link, node)))
        {
            rooms.insert((node, link), position.room(link)?);
        }
    }
    Ok(rooms)
}

/// `ways` must be among the `rooms`, each once, and have all the room that those have.
fn check_has_all_room(
    position: &mut Position,
    ways: &[Way],
    mut rooms: BTreeMap<(usize, usize), i64>,
) -> Checked {
    for &way in ways {
        let listed = rooms.remove(&(position.node(way.from)?, position.check_way(way)?));
        require(listed.is_some(), || format!("{} has no part in its sum", way.channel()))?;
    }
    match rooms.into_iter().find(|&(_, room)| room > 0) {
        Some(((_, link), _)) => Err(format!("its sum leaves out {}", position.board.name(link)).into()),
        None => Ok(()),
    }
}

pub(super) fn check_parity(
    position: &mut Position,
    islands: &[Need],
    total: u32,
    exit: Option<Way>,
) -> Checked {
    let members = check_needs(position, islands, total)?;
    let rooms = room_leaving(position, &members, &members)?;
    check_has_all_room(position, exit.as_slice(), rooms)?;
    require(exit.is_some() || total % 2 == 1, || format!("{total} is even"))
}

pub(super) fn check_odd_total(position: &mut Position, total: u32) -> Checked {
    position.spend(position.board.need.len())?;
    let clues: Option<i64> = position.board.need.iter().map(|clue| clue.map(i64::from)).sum();
    expect(total, clues.ok_or_else(|| "an island has no clue".to_owned())?, || {
        "the sum of the clues".to_owned()
    })?;
    require(total % 2 == 1, || format!("{total} is even"))
}

pub(super) fn check_shortage(position: &mut Position, statement: &Statement) -> Checked {
    let Statement::Shortage { takers, needed, givers, offered, inlets, carried } = statement else {
        return Ok(());
    };
    let takers = check_needs(position, takers, *needed)?;
    let givers = check_needs(position, givers, *offered)?;
    require(takers.is_disjoint(&givers), || "an island both takes and gives".to_owned())?;
    let rooms = room_leaving(position, &takers, &givers)?;
    check_has_all_room(position, inlets, rooms)?;
    expect(*carried, inlets.iter().map(|way| i64::from(way.room)).sum(), || {
        "the room on the inlets".to_owned()
    })?;
    let spare = i64::from(*offered) + i64::from(*carried) - i64::from(*needed);
    require(spare <= 0, || format!("its islands have {spare} to spare"))?;
    if spare == 0 {
        for (_, link) in room_leaving(position, &givers, &takers)?.into_keys() {
            position.narrow(link, 0, position.range(link).min);
        }
    }
    Ok(())
}
