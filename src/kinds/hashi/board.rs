//! From islands to Nodes, Channels and Intersections, and back.

use std::sync::Arc;

use petgraph::graph::{NodeIndex, UnGraph};

use super::orientation::Orientation;
use crate::data::error::Error;
use crate::data::puzzle::{self, Bridge, Cell, Hashi};
use crate::data::trace::{Answer, Link, OpenChannel, Outcome, Part, Statement, Step};
use crate::kinds::board::{Asker, Board, Fields, Kind, Telling};
use crate::kinds::counting::Tag;
use crate::logic::engine::{Deduction, Grounds};
use crate::logic::model::{Channel, Intersection, Network, Node, NodeData, State};
use crate::wording::{Clues, Datum};

/// Nodes are numbered in the reading order of the turned board, and Channels by their first end,
/// across before down. Cells are always those of the board as given.
pub struct HashiBoard {
    network: Arc<Network>,
    cells: Vec<Cell>,
    /// The Nodes in the reading order of their cells; empty if that is their own order.
    by_cell: Vec<Node>,
}

impl HashiBoard {
    pub fn new(hashi: &Hashi, orientation: Orientation) -> Self {
        let islands = hashi.islands();
        let turned =
            |(index, island): (usize, &puzzle::Island)| (orientation.turn(hashi, island.cell), index as u32);
        let mut order: Vec<(Cell, u32)> = islands.iter().enumerate().map(turned).collect();
        let mut by_cell = Vec::new();
        if orientation != Orientation::AS_GIVEN {
            order.sort_unstable();
            by_cell.resize(islands.len(), Node::default());
            order
                .iter()
                .enumerate()
                .for_each(|(node, &(_, index))| by_cell[index as usize] = Node::new(node));
        }
        let mut graph = UnGraph::with_capacity(islands.len(), 2 * islands.len());
        for &(_, reading_order) in &order {
            let island = islands[reading_order as usize];
            let Cell { x, y } = island.cell;
            let borders =
                u8::from(x == 0 || x + 1 == hashi.width()) + u8::from(y == 0 || y + 1 == hashi.height());
            graph.add_node(NodeData {
                clue: island.clue,
                tag: Tag { borders, way_in: false }.bits(),
                reading_order,
            });
        }
        let intersections = add_channels(&mut graph, &order, orientation.width(hashi));
        Self {
            network: Arc::new(Network::new(graph, intersections, hashi.variant())),
            cells: order.iter().map(|&(_, index)| islands[index as usize].cell).collect(),
            by_cell,
        }
    }

    pub fn cell(&self, node: Node) -> Cell {
        self.cells[node]
    }

    pub fn channel(&self, channel: Channel) -> puzzle::Channel {
        let [a, b] = self.network.ends(channel);
        puzzle::Channel::new(self.cell(a), self.cell(b))
    }

    pub fn intersection(&self, intersection: Intersection) -> puzzle::Intersection {
        puzzle::Intersection::of(intersection.channels.map(|channel| self.channel(channel)))
    }

    pub fn node_at(&self, cell: Cell) -> Option<Node> {
        if self.by_cell.is_empty() {
            return self.cells.binary_search(&cell).ok().map(Node::new);
        }
        self.by_cell
            .binary_search_by_key(&cell, |&node| self.cell(node))
            .ok()
            .map(|index| self.by_cell[index])
    }

    /// The Channel between two cells, or why there is none.
    pub fn channel_at(&self, place: puzzle::Channel) -> Result<Channel, String> {
        let island = |cell| self.node_at(cell).ok_or_else(|| format!("{cell} is no island"));
        let channel = self.network.channel_between(island(place.from)?, island(place.to)?);
        channel.ok_or_else(|| "these islands do not see each other".to_owned())
    }

    /// The bridges with `counts` on the Channels, in reading order.
    pub fn bridges(&self, counts: &[u8]) -> Vec<Bridge> {
        let mut bridges = Vec::with_capacity(counts.iter().filter(|&&count| count > 0).count());
        let built = self.network.channels().zip(counts).filter(|&(_, &count)| count > 0);
        bridges.extend(built.map(|(channel, &count)| Bridge { channel: self.channel(channel), count }));
        if !self.by_cell.is_empty() {
            bridges.sort_unstable_by_key(|bridge| bridge.channel);
        }
        bridges
    }

    /// The bridges on each Channel; rows for the same one add up.
    pub fn counts(&self, bridges: &[Bridge]) -> Result<Vec<u8>, Error> {
        let mut counts = vec![0u8; self.network.channel_count()];
        for &Bridge { channel: place, count } in bridges {
            let refuse = |why| Error::new(format!("the bridge {place} cannot be played: {why}"));
            let channel = self.channel_at(place).map_err(refuse)?;
            counts[channel] = counts[channel].saturating_add(count);
        }
        Ok(counts)
    }

    pub fn cells(&self, nodes: &[Node]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = nodes.iter().map(|&node| self.cell(node)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

/// Joins each island to the next in its row and in its column, and returns where those cross.
fn add_channels(graph: &mut UnGraph<NodeData, ()>, islands: &[(Cell, u32)], width: u32) -> Vec<Intersection> {
    let mut next_in_column: Vec<Option<u32>> = vec![None; width as usize];
    let mut below = vec![None; islands.len()];
    for (index, (cell, _)) in islands.iter().enumerate().rev() {
        below[index] = next_in_column[cell.x as usize].replace(index as u32);
    }
    // Per column, the Channel that runs down it past the current row.
    let mut passing: Vec<Option<Channel>> = vec![None; width as usize];
    let mut intersections = Vec::with_capacity(islands.len().min(1024));
    let mut join = |a, b| Channel::new(graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), ()).index());
    for (index, (cell, _)) in islands.iter().enumerate() {
        let x = cell.x as usize;
        if let Some((right, _)) = islands.get(index + 1).filter(|(right, _)| right.y == cell.y) {
            let across = join(index, index + 1);
            let passed = passing[x + 1..right.x as usize].iter().flatten();
            intersections.extend(passed.map(|&down| Intersection { channels: [across, down] }));
        }
        passing[x] = below[index].map(|below| join(index, below as usize));
    }
    intersections
}

impl Clues for HashiBoard {
    fn clue(&self, cell: Cell) -> Option<u32> {
        self.network.clue(self.node_at(cell)?).map(i32::unsigned_abs)
    }
}

impl Board for HashiBoard {
    fn kind(&self) -> Kind {
        Kind::Hashi
    }

    fn network(&self) -> &Arc<Network> {
        &self.network
    }

    fn distance(&self, a: Node, b: Node) -> u32 {
        self.cell(a).distance(self.cell(b))
    }

    fn argue(&self, state: &mut State, step: &Deduction, telling: Telling) -> Vec<Statement> {
        super::argument::argue(self, state, step, telling)
    }

    fn template_words(&self, state: &mut State, step: &Step, asker: Asker) -> Fields {
        super::argument::template_words(self, state, step, asker)
    }

    fn channel_words(&self, state: &State, channel: Channel) -> Datum {
        let place = self.channel(channel);
        Datum::record(&[
            ("at", place.into()),
            ("from", super::argument::node_words(self, state, place.from)),
            ("to", super::argument::node_words(self, state, place.to)),
            ("room_left", state.bounds(channel).free().into()),
        ])
    }

    fn channel_of(&self, link: Link) -> Option<Channel> {
        let Link::Channel(place) = link else { return None };
        self.channel_at(place).ok()
    }

    fn link(&self, channel: Channel) -> Link {
        Link::Channel(self.channel(channel))
    }

    fn node_part(&self, node: Node) -> Part {
        Part::Node(self.cell(node))
    }

    fn intersection_part(&self, intersection: Intersection) -> Option<Part> {
        Some(Part::Intersection(self.intersection(intersection).cell))
    }

    fn cite(&self, grounds: &Grounds, step: &mut Step) {
        step.islands = Some(self.cells(&grounds.clues));
        step.region = self.cells(&grounds.region);
    }

    fn answer(&self, counts: &[u8]) -> Answer {
        Answer::Bridges(self.bridges(counts))
    }

    fn publish(&self, counts: &[u8], outcome: &mut Outcome) {
        outcome.bridges = Some(self.bridges(counts));
    }

    fn publish_stall(&self, state: &State, outcome: &mut Outcome) {
        self.publish(&state.placed(), outcome);
        let describe = |channel| {
            let bounds = state.bounds(channel);
            OpenChannel { channel: self.channel(channel), min: bounds.min, max: bounds.max }
        };
        outcome.open = state.open_channels().map(describe).collect();
        outcome.open.sort_unstable_by_key(|open| open.channel);
    }
}
