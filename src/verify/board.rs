//! Either puzzle as nodes that each need so many ends of links.
//!
//! In Hashi a node is an island and a link a channel. On a staircase, position `p` is two nodes that
//! each need one move: `2p` for leaving it and `2p + 1` for entering it.

use std::collections::BTreeMap;

use crate::data::puzzle::{Cell, Channel, Hashi, Layout, Puzzle, Stairs};
use crate::data::trace::Link;

pub(super) struct Board<'a> {
    pub layout: &'a Layout,
    /// The most that a link holds.
    pub most: u8,
    /// By node: its clue, if it has one.
    pub need: Vec<Option<u8>>,
    /// By node: its links.
    pub links_at: Vec<Vec<usize>>,
    /// By link: its two nodes.
    pub ends: Vec<[usize; 2]>,
    /// By link: the links that it crosses.
    pub crossing: Vec<Vec<usize>>,
}

impl<'a> Board<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (most, need) = match &puzzle.layout {
            Layout::Hashi(hashi) => {
                (hashi.variant().max_bridges, hashi.islands().iter().map(|island| island.clue).collect())
            }
            Layout::Stairs(stairs) => (1, vec![Some(1); 2 * stairs.numbers().len()]),
        };
        let links_at = vec![Vec::new(); need.len()];
        let mut board = Self { layout: &puzzle.layout, most, need, links_at, ends: vec![], crossing: vec![] };
        match &puzzle.layout {
            Layout::Hashi(hashi) => board.add_channels(hashi),
            Layout::Stairs(stairs) => board.add_moves(stairs),
        }
        board
    }

    fn add_link(&mut self, ends: [usize; 2]) -> usize {
        let link = self.ends.len();
        self.ends.push(ends);
        self.crossing.push(Vec::new());
        ends.into_iter().for_each(|node| self.links_at[node].push(link));
        link
    }

    fn add_channels(&mut self, hashi: &Hashi) {
        let islands = hashi.islands();
        let mut nearest = BTreeMap::new();
        let mut below = vec![None; islands.len()];
        for (node, island) in islands.iter().enumerate().rev() {
            below[node] = nearest.insert(island.cell.x, node);
        }
        // Going down the rows: by column, the vertical channel that passes this row.
        let mut passing = BTreeMap::new();
        for (node, island) in islands.iter().enumerate() {
            if let Some(right) = islands.get(node + 1).filter(|next| next.cell.y == island.cell.y) {
                let across = self.add_link([node, node + 1]);
                for (_, &down) in passing.range(island.cell.x + 1..right.cell.x) {
                    self.crossing[across].push(down);
                    self.crossing[down].push(across);
                }
            }
            match below[node] {
                Some(lower) => passing.insert(island.cell.x, self.add_link([node, lower])),
                None => passing.remove(&island.cell.x),
            };
        }
    }

    fn add_moves(&mut self, stairs: &Stairs) {
        for from in 0..stairs.numbers().len() {
            let [up, down] = up_and_down(stairs, from);
            self.add_link([leaving(from), entering(up)]);
            if down != up {
                self.add_link([leaving(from), entering(down)]);
            }
        }
    }

    /// The number of nodes and links.
    pub fn size(&self) -> usize {
        self.need.len() + self.ends.len()
    }

    /// The end of `link` that is not `node`.
    pub fn far_end(&self, link: usize, node: usize) -> usize {
        let [a, b] = self.ends[link];
        if a == node { b } else { a }
    }

    /// The link that a trace names, if this puzzle has it.
    pub fn find(&self, link: Link) -> Option<usize> {
        let ends = match (link, self.layout) {
            (Link::Channel(Channel { from, to }), Layout::Hashi(hashi)) => {
                [hashi.index_of(from.min(to))?, hashi.index_of(from.max(to))?]
            }
            (Link::Move([from, to]), Layout::Stairs(_)) => [leaving(from as usize), entering(to as usize)],
            _ => return None,
        };
        self.links_at.get(ends[0])?.iter().copied().find(|&link| self.ends[link] == ends)
    }

    /// The same, or else why not.
    pub fn link(&self, link: impl Into<Link>) -> Result<usize, String> {
        let link = link.into();
        self.find(link).ok_or_else(|| match link {
            Link::Channel(channel) => format!("{channel} is no channel of this puzzle"),
            Link::Move([from, to]) => format!("{from}→{to} is no move of this puzzle"),
        })
    }

    /// The node of the island in a cell.
    pub fn island(&self, cell: Cell) -> Option<usize> {
        if let Layout::Hashi(hashi) = self.layout { hashi.index_of(cell) } else { None }
    }

    /// `r1c1-r1c3`, or `3→5`.
    pub fn name(&self, link: usize) -> String {
        let [a, b] = self.ends[link];
        match self.layout {
            Layout::Hashi(hashi) => {
                Channel::new(hashi.islands()[a].cell, hashi.islands()[b].cell).to_string()
            }
            Layout::Stairs(_) => format!("{}→{}", position(a), position(b)),
        }
    }
}

/// Where the two moves from a position land.
pub(super) fn up_and_down(stairs: &Stairs, from: usize) -> [usize; 2] {
    let number = i128::from(stairs.numbers()[from]);
    let count = stairs.numbers().len() as i128;
    [number - 1, -(number + 1)].map(|rise| (from as i128 + rise).rem_euclid(count) as usize)
}

pub(super) fn leaving(position: usize) -> usize {
    position.saturating_mul(2)
}

pub(super) fn entering(position: usize) -> usize {
    leaving(position) | 1
}

pub(super) fn position(node: usize) -> usize {
    node / 2
}
