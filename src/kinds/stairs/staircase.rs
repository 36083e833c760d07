//! From a staircase to Nodes and Channels, and back.

use std::sync::Arc;

use petgraph::graph::{NodeIndex, UnGraph};

use super::sides::{position, way_in, way_out};
use crate::data::puzzle::{Stairs, Variant};
use crate::data::trace::{Answer, Direction, Link, Outcome, Part, PartShape, Side, Statement, Step};
use crate::kinds::board::{Asker, Board, Fields, Kind, Telling};
use crate::kinds::counting::Tag;
use crate::kinds::template_words::{fields, move_words};
use crate::logic::engine::{Deduction, Grounds};
use crate::logic::model::{Channel, Neighbour, Network, Node, NodeData, State};
use crate::wording::{Clues, Datum};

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

    fn positions(&self, channel: Channel) -> [u32; 2] {
        self.network.ends(channel).map(|node| position(node) as u32)
    }

    fn direction(&self, [from, to]: [u32; 2]) -> Direction {
        if self.stairs.landings(from)[0] == to { Direction::Up } else { Direction::Down }
    }

    fn position_words(&self, at: u32) -> Datum {
        let number = self.stairs.numbers().get(at as usize).copied().unwrap_or(0);
        Datum::record(&[("at", at.into()), ("number", number.into())])
    }

    /// What a template may say of the moves into a position, or of those out of it.
    fn visit_words(&self, state: &State, step: &Step, node: Node) -> Fields {
        let messages = self.messages(&step.concludes);
        let neighbours = self.network.neighbours(node);
        let need = state.need(node).unwrap_or(0);
        let offer = |to: Neighbour| {
            fields([("neighbour", self.position_words(position(to.node) as u32)), ("free", 1.into())])
        };
        let moved = |to: &Neighbour| {
            let message = messages.iter().find(|message| message.channel() == to.channel)?;
            Some(Datum::Record([offer(*to), move_words(self, state, *message, &[to.channel])].concat()))
        };
        fields([
            ("island", self.position_words(position(node) as u32)),
            ("way_in", Tag::of(state, node).way_in.into()),
            ("clue", 1.into()),
            ("max_bridges", 1.into()),
            ("need", need.into()),
            ("placed", (1 - need).into()),
            ("neighbours", neighbours.len().into()),
            ("room", state.room(node).into()),
            ("open", state.room(node).into()),
            ("reachable", (state.room(node) + 1 - need).into()),
            ("offers", state.open_neighbours(node).map(offer).map(Datum::Record).collect()),
            ("moves", neighbours.iter().filter_map(moved).collect()),
        ])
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

impl Clues for Staircase {
    fn stride(&self, ends: [u32; 2]) -> (bool, u64) {
        let Some(&number) = self.stairs.numbers().get(ends[0] as usize) else { return (false, 0) };
        let is_up = self.direction(ends) == Direction::Up;
        (is_up, if is_up { number - 1 } else { number.saturating_add(1) })
    }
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

    fn argue(&self, state: &mut State, step: &Deduction, _: Telling) -> Vec<Statement> {
        super::argument::argue(state, step)
    }

    fn template_words(&self, state: &mut State, step: &Step, _: Asker) -> Fields {
        let count = self.stairs.numbers().len();
        match step.argument.last() {
            Some(&Statement::Visit { position: [at], side, .. }) if (at as usize) < count => self
                .visit_words(
                    state,
                    step,
                    if side == Side::In { way_in(at as usize) } else { way_out(at as usize) },
                ),
            Some(Statement::Part { positions, shape }) => fields([
                ("members", positions.iter().map(|&[at]| self.position_words(at)).collect()),
                ("size", positions.len().into()),
                ("outside", count.saturating_sub(positions.len()).into()),
                ("closed", (*shape == PartShape::Loop).into()),
                ("way_in", (*shape == PartShape::OneWayIn).into()),
            ]),
            _ => Vec::new(),
        }
    }

    fn channel_words(&self, _: &State, channel: Channel) -> Datum {
        let ends = self.positions(channel);
        let (is_up, length) = self.stride(ends);
        Datum::record(&[
            ("at", Link::Move(ends).into()),
            ("from", self.position_words(ends[0])),
            ("to", self.position_words(ends[1])),
            ("up", is_up.into()),
            ("by", length.into()),
        ])
    }

    fn channel_of(&self, link: Link) -> Option<Channel> {
        let Link::Move(ends) = link else { return None };
        let [from, to] = ends.map(|at| Some(at as usize).filter(|&at| at < self.stairs.numbers().len()));
        self.network.channel_between(way_out(from?), way_in(to?))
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
