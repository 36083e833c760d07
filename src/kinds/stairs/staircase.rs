//! From a staircase to Nodes and Channels, and back.

use std::sync::Arc;

use petgraph::graph::{NodeIndex, UnGraph};

use super::sides::{position, way_in, way_out};
use crate::data::puzzle::{Stairs, Variant};
use crate::data::trace::{Answer, Direction, Link, Outcome, Part, Step};
use crate::kinds::board::{Board, Kind};
use crate::kinds::counting::Tag;
use crate::logic::engine::{self, Grounds, Shape};
use crate::logic::model::{Channel, Network, Node, NodeData, State};
use crate::wording::{Datum, Places};

pub struct Staircase {
    stairs: Stairs,
    network: Arc<Network>,
}

impl Staircase {
    pub fn new(stairs: &Stairs) -> Self {
        let steps = stairs.numbers().len();
        let mut graph = UnGraph::with_capacity(2 * steps, 2 * steps);
        for index in 0..2 * steps {
            let tag = Tag { borders: 0, way_in: Node::new(index) == way_in(index / 2) };
            graph.add_node(NodeData { clue: Some(1), tag: tag.bits(), reading_order: index as u32 });
        }
        for from in 0..steps {
            let [up, down] = stairs.landings(from as u32);
            for to in [up, down].into_iter().take(if up == down { 1 } else { 2 }) {
                graph.add_edge(
                    NodeIndex::new(way_out(from).index()),
                    NodeIndex::new(way_in(to as usize).index()),
                    (),
                );
            }
        }
        let mut network =
            Network::new(graph, Vec::new(), Variant { max_bridges: 1, loops: true, connected: true });
        network.ties = (0..steps).map(|position| [way_out(position), way_in(position)]).collect();
        Self { stairs: stairs.clone(), network: Arc::new(network) }
    }

    /// The names that [`Board::node_words`] and [`Board::channel_words`] give.
    pub fn places() -> Places {
        let number = |name: &'static str| (name.into(), Shape::Number);
        Places {
            node: vec![number("at"), number("number")],
            channel: vec![
                number("at"),
                ("from".into(), Shape::Node),
                ("to".into(), Shape::Node),
                number("up"),
                number("by"),
            ],
        }
    }

    fn positions(&self, channel: Channel) -> [u32; 2] {
        self.network.ends(channel).map(|node| position(node) as u32)
    }

    fn direction(&self, [from, to]: [u32; 2]) -> Direction {
        if self.stairs.landings(from)[0] == to { Direction::Up } else { Direction::Down }
    }

    /// The walk from position 0 along the moves made, until it returns or they end.
    fn route(&self, counts: &[u8]) -> Vec<u32> {
        let mut route = Vec::from_iter((!counts.is_empty()).then_some(0));
        while let Some(&at) = route.last().filter(|&&at| at != 0 || route.len() == 1) {
            let made = self.network.neighbours(way_out(at as usize)).iter().find(|to| counts[to.channel] > 0);
            let Some(made) = made.filter(|_| route.len() <= self.stairs.numbers().len()) else { break };
            route.push(position(made.node) as u32);
        }
        route
    }
}

fn positions_of(nodes: &[Node]) -> Vec<u32> {
    let mut positions: Vec<u32> = nodes.iter().map(|&node| position(node) as u32).collect();
    positions.sort_unstable();
    positions.dedup();
    positions
}

fn number(number: u64) -> Datum {
    i64::try_from(number).map_or_else(|_| Datum::Text(number.to_string()), Datum::Number)
}

impl Board for Staircase {
    fn kind(&self) -> Kind {
        Kind::Stairs
    }

    fn network(&self) -> &Arc<Network> {
        &self.network
    }

    fn distance(&self, a: Node, b: Node) -> u32 {
        let apart = position(a).abs_diff(position(b));
        apart.min(self.stairs.numbers().len() - apart) as u32
    }

    fn node_words(&self, _: &State, node: Node) -> Datum {
        let at = position(node);
        Datum::Record(vec![
            ("at".into(), number(at as u64)),
            ("number".into(), number(self.stairs.numbers()[at])),
        ])
    }

    fn channel_words(&self, state: &State, channel: Channel) -> Datum {
        let [from, to] = self.positions(channel);
        let is_up = self.direction([from, to]) == Direction::Up;
        let on_step = self.stairs.numbers()[from as usize];
        Datum::Record(vec![
            ("at".into(), Datum::Text(format!("{from}→{to}"))),
            ("from".into(), self.node_words(state, way_out(from as usize))),
            ("to".into(), self.node_words(state, way_out(to as usize))),
            ("up".into(), number(is_up.into())),
            ("by".into(), number(if is_up { on_step - 1 } else { on_step.saturating_add(1) })),
        ])
    }

    /// 1 is up, as for a move.
    fn direction_number(&self, direction: engine::Direction) -> i64 {
        (self.direction([direction.from, direction.to].map(|node| position(node) as u32)) == Direction::Up)
            .into()
    }

    fn link(&self, channel: Channel) -> Link {
        Link::Move(self.positions(channel))
    }

    fn node_part(&self, node: Node) -> Part {
        let at = position(node);
        if node == way_out(at) { Part::WayOut(at as u32) } else { Part::WayIn(at as u32) }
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
