//! The graph of a puzzle, which never changes.

use petgraph::graph::{NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;

use super::parts::{Channel, Intersection, Neighbour, Node, NodeData};
use super::table::Table;
use crate::data::puzzle::Variant;

/// Nodes, Channels and Intersections, with the laws that bridges on them obey.
#[derive(Debug)]
pub struct Network {
    graph: UnGraph<NodeData, ()>,
    /// The graph's adjacency laid flat, since the hot loops read little else.
    neighbours: Table<Neighbour>,
    crossings: Table<Channel>,
    intersections: Vec<Intersection>,
    /// Pairs of Nodes that are in one group from the start, with no bridge between them.
    pub ties: Vec<[Node; 2]>,
    pub laws: Variant,
}

impl Network {
    pub fn new(graph: UnGraph<NodeData, ()>, intersections: Vec<Intersection>, laws: Variant) -> Self {
        let sightlines = graph.edge_references().map(|edge| {
            let channel = Channel::new(edge.id().index());
            let [a, b] = [edge.source().index(), edge.target().index()];
            [(a, Neighbour { channel, node: Node::new(b) }), (b, Neighbour { channel, node: Node::new(a) })]
        });
        let neighbours = Table::new(graph.node_count(), sightlines);
        let crossed =
            intersections.iter().map(|&Intersection { channels: [a, b] }| [(a.index(), b), (b.index(), a)]);
        let mut crossings = Table::new(graph.edge_count(), crossed);
        crossings.sort_rows();
        Self { graph, neighbours, crossings, intersections, ties: Vec::new(), laws }
    }

    pub fn graph(&self) -> &UnGraph<NodeData, ()> {
        &self.graph
    }

    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    pub fn channel_count(&self) -> usize {
        self.graph.edge_count()
    }

    pub fn nodes(&self) -> impl ExactSizeIterator<Item = Node> + Clone + use<> {
        (0..self.node_count()).map(Node::new)
    }

    pub fn channels(&self) -> impl DoubleEndedIterator<Item = Channel> + Clone + use<> {
        (0..self.channel_count()).map(Channel::new)
    }

    pub fn intersections(&self) -> &[Intersection] {
        &self.intersections
    }

    pub fn node(&self, node: Node) -> NodeData {
        self.graph[NodeIndex::new(node.index())]
    }

    pub fn clue(&self, node: Node) -> Option<i32> {
        self.node(node).clue.map(i32::from)
    }

    pub fn ends(&self, channel: Channel) -> [Node; 2] {
        let edge = &self.graph.raw_edges()[channel.index()];
        [Node::new(edge.source().index()), Node::new(edge.target().index())]
    }

    /// The end of `channel` that is not `node`.
    pub fn other_end(&self, channel: Channel, node: Node) -> Node {
        let [a, b] = self.ends(channel);
        if a == node { b } else { a }
    }

    pub fn channel_between(&self, a: Node, b: Node) -> Option<Channel> {
        let edge = self.graph.find_edge(NodeIndex::new(a.index()), NodeIndex::new(b.index()));
        edge.map(|edge| Channel::new(edge.index()))
    }

    pub fn neighbours(&self, node: Node) -> &[Neighbour] {
        self.neighbours.row(node.index())
    }

    pub fn channels_at(&self, node: Node) -> impl Iterator<Item = Channel> + Clone {
        self.neighbours(node).iter().map(|neighbour| neighbour.channel)
    }

    pub fn cross(&self, one: Channel, other: Channel) -> bool {
        self.crossings.row(one.index()).binary_search(&other).is_ok()
    }

    /// The Channels that `channel` meets at its Intersections.
    pub fn crossed(&self, channel: Channel) -> &[Channel] {
        self.crossings.row(channel.index())
    }

    /// The same, one by one.
    pub fn crossings(&self, channel: Channel) -> impl ExactSizeIterator<Item = Channel> + Clone {
        self.crossed(channel).iter().copied()
    }

    pub fn nodes_in_reading_order(&self, nodes: impl IntoIterator<Item = Node>) -> Vec<Node> {
        let mut nodes = Vec::from_iter(nodes);
        nodes.sort_unstable_by_key(|&node| self.node(node).reading_order);
        nodes.dedup();
        nodes
    }

    pub fn channels_in_reading_order(&self, channels: impl IntoIterator<Item = Channel>) -> Vec<Channel> {
        let mut channels = Vec::from_iter(channels);
        channels.sort_by_key(|&channel| self.reading_order(channel));
        channels.dedup();
        channels
    }

    /// A key that sorts Channels as a reader expects them.
    pub fn reading_order(&self, channel: Channel) -> [u32; 2] {
        let [a, b] = self.ends(channel).map(|end| self.node(end).reading_order);
        [a.min(b), a.max(b)]
    }
}
