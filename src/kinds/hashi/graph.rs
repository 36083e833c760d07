//! A board's graph, for users of the library.

use std::fmt::Write;

use petgraph::dot::{Config, Dot};
use petgraph::graph::{NodeIndex, UnGraph};

use super::board::HashiBoard;
use super::orientation::Orientation;
use crate::data::puzzle::{Cell, Channel, Hashi, Intersection, Island};
use crate::kinds::board::Board;

#[derive(Clone, Copy, Debug)]
enum Part {
    Node(Cell),
    Channel(Channel),
    Intersection(Cell),
}

impl Hashi {
    /// Every place where bridges may join two islands, in reading order.
    pub fn channels(&self) -> Vec<Channel> {
        let board = HashiBoard::new(self, Orientation::AS_GIVEN);
        board.network().channels().map(|channel| board.channel(channel)).collect()
    }

    /// Every place where two channels cross, in reading order.
    pub fn intersections(&self) -> Vec<Intersection> {
        let board = HashiBoard::new(self, Orientation::AS_GIVEN);
        let mut all: Vec<Intersection> =
            board.network().intersections().iter().map(|&met| board.intersection(met)).collect();
        all.sort_unstable();
        all
    }

    /// The islands as the nodes of a graph, in reading order, and the channels as its edges.
    ///
    /// ```
    /// let puzzle: hashiwise::Puzzle = "2.2/.../2.2".parse()?;
    /// let graph = puzzle.hashi().unwrap().graph();
    /// assert_eq!(hashiwise::petgraph::algo::connected_components(&graph), 1);
    /// assert_eq!((graph.node_count(), graph.edge_count()), (4, 4));
    /// # Ok::<(), hashiwise::Error>(())
    /// ```
    pub fn graph(&self) -> UnGraph<Island, Channel> {
        let board = HashiBoard::new(self, Orientation::AS_GIVEN);
        board.network().graph().map(
            |node, _| self.islands()[node.index()],
            |edge, ()| board.channel(crate::logic::model::Channel::new(edge.index())),
        )
    }

    /// The graph that messages travel, in Graphviz's language: each Channel is linked to its two
    /// Nodes and to its Intersections. `neato` draws every part where it lies on the board.
    pub fn to_dot(&self) -> String {
        let mut parts: UnGraph<Part, &str> = UnGraph::new_undirected();
        for island in self.islands() {
            parts.add_node(Part::Node(island.cell));
        }
        let channels = self.channels();
        for &channel in &channels {
            let middle = parts.add_node(Part::Channel(channel));
            for end in [channel.from, channel.to].into_iter().filter_map(|cell| self.index_of(cell)) {
                parts.add_edge(NodeIndex::new(end), middle, "");
            }
        }
        for intersection in self.intersections() {
            let crossing = parts.add_node(Part::Intersection(intersection.cell));
            for index in
                intersection.channels.iter().filter_map(|channel| channels.binary_search(channel).ok())
            {
                parts.add_edge(NodeIndex::new(self.islands().len() + index), crossing, "style=dashed");
            }
        }
        let config = [Config::NodeNoLabel, Config::EdgeNoLabel, Config::GraphContentOnly];
        let edge_attributes = |_, edge: petgraph::graph::EdgeReference<&str>| (*edge.weight()).to_owned();
        let node_attributes = |_, (_, &part): (NodeIndex, &Part)| self.dot_attributes(part);
        let mut dot = String::from("graph hashi {\n    layout = neato\n");
        let _ = writeln!(
            dot,
            "{:?}}}",
            Dot::with_attr_getters(&parts, &config, &edge_attributes, &node_attributes)
        );
        dot
    }

    fn dot_attributes(&self, part: Part) -> String {
        // Inches per half cell. Channels stand a little aside, to keep clear of the Intersections.
        const SCALE: f64 = 0.9;
        let place = |a: Cell, b: Cell, aside: f64| {
            let x = f64::from(a.x + b.x) * SCALE + if a.x == b.x { aside } else { 0.0 };
            let y = f64::from(2 * self.height() - a.y - b.y) * SCALE + if a.y == b.y { aside } else { 0.0 };
            format!("pos=\"{x:.2},{y:.2}!\"")
        };
        match part {
            Part::Node(cell) => {
                let clue = self.index_of(cell).and_then(|index| self.islands()[index].clue);
                let clue = clue.map_or("?".to_owned(), |clue| clue.to_string());
                format!("class=Node shape=circle label=\"{clue}\\n{cell}\" {}", place(cell, cell, 0.0))
            }
            Part::Channel(channel) => {
                format!(
                    "class=Channel shape=box fontsize=9 label=\"{channel}\" {}",
                    place(channel.from, channel.to, 0.75)
                )
            }
            Part::Intersection(cell) => {
                format!(
                    "class=Intersection shape=diamond fontsize=9 label=\"{cell}\" {}",
                    place(cell, cell, 0.0)
                )
            }
        }
    }
}
