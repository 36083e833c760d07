//! Answers as a count per link, and what makes one a solution.

use super::board::{Board, position};
use super::marks::Marks;
use super::state::Range;
use crate::data::puzzle::{Bridge, Hashi, Layout, Mark};
use crate::data::trace::Link;

/// Counts per link, from rows of bridges. Rows for one channel add up.
pub(super) fn of_bridges(board: &Board, bridges: &[Bridge]) -> Result<Vec<u8>, String> {
    tally(board, bridges.iter().map(|bridge| (Link::Channel(bridge.channel), bridge.count)))
}

/// By link: the bridges played as the least, and the marks as the most.
pub(super) fn of_position(board: &Board, played: &[u8], marks: &[Mark]) -> Result<Vec<Range>, String> {
    let mut position: Vec<Range> = played.iter().map(|&min| Range { min, max: board.most }).collect();
    for mark in marks {
        let range = &mut position[board.link(mark.channel)?];
        range.max = range.max.min(mark.most);
    }
    Ok(position)
}

/// Counts per link, from the positions walked.
pub(super) fn of_route(board: &Board, route: &[u32]) -> Result<Vec<u8>, String> {
    if let Some(start) = route.first().filter(|&&start| start != 0) {
        return Err(format!("it starts at position {start}, not 0"));
    }
    tally(board, route.windows(2).map(|pair| (Link::Move([pair[0], pair[1]]), 1)))
}

fn tally(board: &Board, rows: impl Iterator<Item = (Link, u8)>) -> Result<Vec<u8>, String> {
    let mut counts = vec![0_u8; board.ends.len()];
    for (link, count) in rows {
        let link = board.link(link)?;
        counts[link] = counts[link].saturating_add(count);
    }
    Ok(counts)
}

/// Says why `counts` is no solution that keeps to the player's `position`, if it is none.
pub(super) fn check(board: &Board, counts: &[u8], position: &[Range]) -> Result<(), String> {
    if let Some(link) = (0..counts.len()).find(|&link| position[link].max < board.most.min(counts[link])) {
        return Err(format!("it has more on {} than its mark allows", board.name(link)));
    }
    if let Some(link) = (0..counts.len()).find(|&link| counts[link] < position[link].min) {
        return Err(format!("it lacks a bridge that was played on {}", board.name(link)));
    }
    match board.layout {
        Layout::Hashi(hashi) => check_bridges(board, hashi, counts),
        Layout::Stairs(_) => check_moves(board, counts),
    }
}

/// The first node that has not what it needs, with its total and its need.
fn first_unmet(board: &Board, counts: &[u8]) -> Option<(usize, usize, u8)> {
    board.need.iter().enumerate().find_map(|(node, &need)| {
        let total = board.links_at[node].iter().map(|&link| usize::from(counts[link])).sum();
        need.filter(|&need| usize::from(need) != total).map(|need| (node, total, need))
    })
}

fn used(counts: &[u8]) -> impl Iterator<Item = usize> {
    (0..counts.len()).filter(|&link| counts[link] > 0)
}

fn check_bridges(board: &Board, hashi: &Hashi, counts: &[u8]) -> Result<(), String> {
    let cell = |island: usize| hashi.islands()[island].cell;
    let mut groups = Marks::new(board.need.len());
    for link in used(counts) {
        if counts[link] > board.most {
            return Err(format!("{} holds more bridges than the {} allowed", board.name(link), board.most));
        }
        if let Some(&other) = board.crossing[link].iter().find(|&&other| counts[other] > 0) {
            return Err(format!("{} crosses {}", board.name(link), board.name(other)));
        }
        if !groups.join(board.ends[link]) && !hashi.variant().loops {
            return Err(format!("{} closes a loop", board.name(link)));
        }
    }
    if let Some((island, total, clue)) = first_unmet(board, counts) {
        return Err(format!("the {clue} at {} gets {total}", cell(island)));
    }
    match (1..board.need.len()).find(|&island| groups.root(island) != groups.root(0)) {
        Some(apart) if hashi.variant().connected => {
            Err(format!("{} is not joined to {}", cell(apart), cell(0)))
        }
        _ => Ok(()),
    }
}

fn check_moves(board: &Board, counts: &[u8]) -> Result<(), String> {
    if let Some((node, total, _)) = first_unmet(board, counts) {
        let verb = ["leaves", "enters"][node % 2];
        let position = position(node);
        return Err(match total {
            0 => format!("it never {verb} position {position}"),
            _ => format!("it {verb} position {position} more than once"),
        });
    }
    let mut loops = Marks::new(board.need.len());
    let closing = used(counts).filter(|&link| !loops.join(board.ends[link].map(position))).count();
    if closing > 1 { Err(format!("its moves form {closing} loops")) } else { Ok(()) }
}

/// A channel that could take one more bridge and leave the solution `counts` a solution. Only one
/// between two islands without a clue can.
pub(super) fn room_for_more(board: &Board, counts: &[u8], position: &[Range]) -> Option<usize> {
    let Layout::Hashi(hashi) = board.layout else { return None };
    let mut groups = Marks::new(board.need.len());
    for link in used(counts) {
        groups.join(board.ends[link]);
    }
    (0..counts.len()).find(|&link| {
        let [a, b] = board.ends[link];
        board.need[a].or(board.need[b]).is_none()
            && counts[link] < position[link].max
            && board.crossing[link].iter().all(|&other| counts[other] == 0)
            && (hashi.variant().loops || counts[link] > 0 || groups.root(a) != groups.root(b))
    })
}
