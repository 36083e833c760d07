//! The graph of a puzzle, which never changes: Nodes, the Channels between them, and the
//! Intersections where two Channels cross.

use petgraph::graph::{EdgeIndex, NodeIndex, UnGraph};
use petgraph::visit::EdgeRef;

use crate::Variant;

/// A place that needs a number of bridges.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    /// `None` takes any number.
    pub clue: Option<u8>,
    /// How many sides of the board it lies on. Only the names of techniques depend on it.
    pub borders: u8,
}

/// One Channel as seen from a Node.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spoke {
    edge: u32,
    far: u32,
}

impl Spoke {
    pub fn edge(self) -> usize {
        self.edge as usize
    }

    pub fn far(self) -> usize {
        self.far as usize
    }
}

/// Rows of differing length in one allocation.
#[derive(Debug)]
pub struct Table<T> {
    starts: Vec<u32>,
    cells: Vec<T>,
}

impl<T: Copy + Default> Table<T> {
    /// Each item adds a cell to two rows. Cells keep the order of their items.
    pub fn new(rows: usize, items: impl Iterator<Item = [(usize, T); 2]> + Clone) -> Self {
        let mut starts = vec![0u32; rows + 2];
        items.clone().for_each(|pair| pair.iter().for_each(|&(row, _)| starts[row + 2] += 1));
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut cells = vec![T::default(); total as usize];
        for pair in items {
            for (row, cell) in pair {
                cells[starts[row + 1] as usize] = cell;
                starts[row + 1] += 1;
            }
        }
        Self { starts, cells }
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}

/// Nodes and Channels (edges) by index, with the laws that bridges on them obey.
#[derive(Debug)]
pub struct Network {
    graph: UnGraph<Node, ()>,
    /// The graph's adjacency laid flat, since the hot loops read little else.
    spokes: Table<Spoke>,
    crossings: Table<u32>,
    pub laws: Variant,
    /// Whether nodes `2i` and `2i + 1` are two sides of one place, and so in one group from the start.
    pub twinned: bool,
}

impl Network {
    pub fn new(graph: UnGraph<Node, ()>, intersections: &[[u32; 2]], laws: Variant, twinned: bool) -> Self {
        let spokes = graph.edge_references().map(|channel| {
            let (edge, a, b) =
                (channel.id().index() as u32, channel.source().index(), channel.target().index());
            [(a, Spoke { edge, far: b as u32 }), (b, Spoke { edge, far: a as u32 })]
        });
        let crossings = intersections.iter().map(|&[e, f]| [(e as usize, f), (f as usize, e)]);
        let mut crossings = Table::new(graph.edge_count(), crossings);
        for row in crossings.starts.windows(2).filter(|row| row[1] > row[0] + 1) {
            crossings.cells[row[0] as usize..row[1] as usize].sort_unstable();
        }
        Self { spokes: Table::new(graph.node_count(), spokes), crossings, graph, laws, twinned }
    }

    pub fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    pub fn edge_count(&self) -> usize {
        self.graph.edge_count()
    }

    pub fn node(&self, node: usize) -> Node {
        self.graph[NodeIndex::new(node)]
    }

    pub fn ends(&self, edge: usize) -> [usize; 2] {
        let channel = &self.graph.raw_edges()[edge];
        [channel.source().index(), channel.target().index()]
    }

    pub fn edge_between(&self, a: usize, b: usize) -> Option<usize> {
        self.graph.find_edge(NodeIndex::new(a), NodeIndex::new(b)).map(EdgeIndex::index)
    }

    pub fn spokes(&self, node: usize) -> &[Spoke] {
        self.spokes.row(node)
    }

    pub fn cross(&self, one: usize, other: usize) -> bool {
        self.crossings.row(one).binary_search(&(other as u32)).is_ok()
    }

    /// The Channels that `edge` meets at its Intersections.
    pub fn crossings(&self, edge: usize) -> impl ExactSizeIterator<Item = usize> + Clone {
        self.crossings.row(edge).iter().map(|&crossed| crossed as usize)
    }
}
