//! From islands to Nodes, Channels and Intersections, and back.

use petgraph::graph::{NodeIndex, UnGraph};

use crate::catalog::Datum;
use crate::engine::{Grounds, Network, Node};
use crate::family::{Family, Kind};
use crate::{Answer, Bridge, Cell, Channel, Error, Hashi, Link, Outcome, Step};

const NONE: u32 = u32::MAX;

/// Node `i` is island `i`. Channels come in the reading order of their first end, across before down.
pub struct Board<'a> {
    hashi: &'a Hashi,
    network: Network,
}

impl<'a> Board<'a> {
    pub fn new(hashi: &'a Hashi) -> Self {
        let islands = hashi.islands();
        let mut graph = UnGraph::with_capacity(islands.len(), 2 * islands.len());
        for island in islands {
            let Cell { x, y } = island.cell;
            let borders =
                u8::from(x == 0 || x + 1 == hashi.width()) + u8::from(y == 0 || y + 1 == hashi.height());
            graph.add_node(Node { clue: island.clue, borders });
        }
        let mut column = vec![NONE; hashi.width() as usize];
        let mut below = vec![NONE; islands.len()];
        for (index, island) in islands.iter().enumerate().rev() {
            below[index] = std::mem::replace(&mut column[island.cell.x as usize], index as u32);
        }
        // From here on a column holds the Channel that runs down it past the current row.
        column.fill(NONE);
        let mut intersections = Vec::with_capacity(islands.len().min(1024));
        let mut join = |a, b| graph.add_edge(NodeIndex::new(a), NodeIndex::new(b), ()).index() as u32;
        for (index, island) in islands.iter().enumerate() {
            let x = island.cell.x as usize;
            if let Some(right) = islands.get(index + 1).filter(|right| right.cell.y == island.cell.y) {
                let across = join(index, index + 1);
                let passed = column[x + 1..right.cell.x as usize].iter().filter(|&&down| down != NONE);
                intersections.extend(passed.map(|&down| [across, down]));
            }
            column[x] = if below[index] == NONE { NONE } else { join(index, below[index] as usize) };
        }
        Self { hashi, network: Network::new(graph, &intersections, hashi.variant(), false) }
    }

    pub fn cell(&self, node: usize) -> Cell {
        self.hashi.islands()[node].cell
    }

    pub fn channel(&self, edge: usize) -> Channel {
        let [from, to] = self.network.ends(edge).map(|node| self.cell(node));
        Channel { from, to }
    }

    pub fn bridges(&self, counts: &[u8]) -> Vec<Bridge> {
        let mut bridges = Vec::with_capacity(counts.iter().filter(|&&count| count > 0).count());
        let built = counts.iter().enumerate().filter(|&(_, &count)| count > 0);
        bridges.extend(built.map(|(edge, &count)| Bridge { channel: self.channel(edge), count }));
        bridges
    }

    /// The bridges on each Channel; rows for the same one add up.
    pub fn counts(&self, bridges: &[Bridge]) -> Result<Vec<u8>, Error> {
        let mut counts = vec![0u8; self.network.edge_count()];
        for &Bridge { channel, count } in bridges {
            let island = |cell| {
                let missing =
                    || Error::new(format!("the bridge {channel} cannot be played: {cell} is no island"));
                self.hashi.index_of(cell).ok_or_else(missing)
            };
            let edge =
                self.network.edge_between(island(channel.from)?, island(channel.to)?).ok_or_else(|| {
                    Error::new(format!(
                        "the bridge {channel} cannot be played: these islands do not see each other"
                    ))
                })?;
            counts[edge] = counts[edge].saturating_add(count);
        }
        Ok(counts)
    }

    fn cells(&self, nodes: &[usize]) -> Vec<Cell> {
        let mut cells: Vec<Cell> = nodes.iter().map(|&node| self.cell(node)).collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}

impl Family for Board<'_> {
    fn kind(&self) -> Kind {
        Kind::Hashi
    }

    fn network(&self) -> &Network {
        &self.network
    }

    fn node_words(&self, node: usize) -> Datum {
        let number = self.network.node(node).clue.map_or(0, i64::from);
        Datum::Record(vec![
            ("at", Datum::Text(self.cell(node).to_string())),
            ("number", Datum::Number(number)),
        ])
    }

    fn edge_words(&self, edge: usize) -> Datum {
        let [from, to] = self.network.ends(edge).map(|node| self.node_words(node));
        Datum::Record(vec![("at", Datum::Text(self.channel(edge).to_string())), ("from", from), ("to", to)])
    }

    fn link(&self, edge: usize) -> Link {
        Link::Channel(self.channel(edge))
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
}
