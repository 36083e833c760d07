//! From a staircase to Nodes and Channels, and back.

use petgraph::graph::{NodeIndex, UnGraph};

use crate::catalog::Datum;
use crate::engine::{Grounds, Network, Node};
use crate::family::{Family, Kind};
use crate::{Answer, Direction, Link, Outcome, Stairs, Step, Variant};

pub struct Staircase<'a> {
    stairs: &'a Stairs,
    network: Network,
}

impl<'a> Staircase<'a> {
    pub fn new(stairs: &'a Stairs) -> Self {
        let steps = stairs.numbers().len();
        let mut graph = UnGraph::with_capacity(2 * steps, 2 * steps);
        for _ in 0..2 * steps {
            graph.add_node(Node { clue: Some(1), borders: 0 });
        }
        for from in 0..steps {
            let [up, down] = stairs.landings(from as u32);
            for to in [up, down].into_iter().take(if up == down { 1 } else { 2 }) {
                graph.add_edge(NodeIndex::new(2 * from), NodeIndex::new(2 * to as usize + 1), ());
            }
        }
        let laws = Variant { max_bridges: 1, loops: true, connected: true };
        Self { stairs, network: Network::new(graph, &[], laws, true) }
    }

    fn positions(&self, edge: usize) -> [u32; 2] {
        self.network.ends(edge).map(|node| node as u32 / 2)
    }

    fn direction(&self, [from, to]: [u32; 2]) -> Direction {
        if self.stairs.landings(from)[0] == to { Direction::Up } else { Direction::Down }
    }

    /// The walk from position 0 along the moves made, until it returns or they end.
    fn route(&self, counts: &[u8]) -> Vec<u32> {
        let mut route = Vec::from_iter((!counts.is_empty()).then_some(0));
        while let Some(&at) = route.last().filter(|&&at| at != 0 || route.len() == 1) {
            let made = self.network.spokes(2 * at as usize).iter().find(|spoke| counts[spoke.edge()] > 0);
            let Some(made) = made.filter(|_| route.len() <= self.stairs.numbers().len()) else { break };
            route.push(made.far() as u32 / 2);
        }
        route
    }
}

fn positions_of(nodes: &[usize]) -> Vec<u32> {
    let mut positions: Vec<u32> = nodes.iter().map(|&node| node as u32 / 2).collect();
    positions.sort_unstable();
    positions.dedup();
    positions
}

fn number(number: u64) -> Datum {
    i64::try_from(number).map_or_else(|_| Datum::Text(number.to_string()), Datum::Number)
}

impl Family for Staircase<'_> {
    fn kind(&self) -> Kind {
        Kind::Stairs
    }

    fn network(&self) -> &Network {
        &self.network
    }

    fn node_words(&self, node: usize) -> Datum {
        Datum::Record(vec![
            ("at", number(node as u64 / 2)),
            ("number", number(self.stairs.numbers()[node / 2])),
        ])
    }

    fn edge_words(&self, edge: usize) -> Datum {
        let positions @ [from, to] = self.positions(edge);
        let (up, on_step) =
            (self.direction(positions) == Direction::Up, self.stairs.numbers()[from as usize]);
        Datum::Record(vec![
            ("at", Datum::Text(format!("{from}→{to}"))),
            ("from", self.node_words(2 * from as usize)),
            ("to", self.node_words(2 * to as usize)),
            ("up", number(up.into())),
            ("by", number(if up { on_step - 1 } else { on_step.saturating_add(1) })),
        ])
    }

    fn link(&self, edge: usize) -> Link {
        Link::Move(self.positions(edge))
    }

    fn cite(&self, grounds: &Grounds, step: &mut Step) {
        step.positions = Some(positions_of(&grounds.clues));
        step.part = positions_of(&grounds.region);
    }

    fn answer(&self, counts: &[u8]) -> Answer {
        Answer::Route(self.route(counts))
    }

    fn publish(&self, counts: &[u8], outcome: &mut Outcome) {
        let route = self.route(counts);
        outcome.numbers = route.iter().map(|&position| self.stairs.numbers()[position as usize]).collect();
        outcome.directions = route.windows(2).map(|pair| self.direction([pair[0], pair[1]])).collect();
        outcome.route = Some(route);
    }
}
