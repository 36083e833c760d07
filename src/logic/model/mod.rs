//! What is reasoned about: a graph of [`Node`]s, [`Channel`]s and [`Intersection`]s, the bounds on
//! its Channels, and the [`Message`]s that tighten them. It knows no rule and no kind of puzzle.
//!
//! The graph algorithms here work on the part that is still undecided. They keep their work space
//! between calls, but what they return depends on the position alone.

mod cuts;
mod flood;
mod flow;
mod group_cuts;
mod groups;
mod half_search;
mod index_set;
mod message;
mod network;
mod node_sums;
mod parts;
mod shortage;
mod spread;
mod state;
mod table;
mod vertex;

pub use cuts::Cuts;
pub use flood::Flood;
pub use group_cuts::GroupCuts;
pub use index_set::IndexSet;
pub use message::{Bounds, Change, Conflict, Message, Reason};
pub use network::Network;
pub use node_sums::NodeSums;
pub use parts::{Channel, Intersection, Neighbour, Node, NodeData};
pub use shortage::{Shortage, ShortageFinder};
pub use spread::{Spread, spreads};
pub use state::{Snapshot, State};
pub use table::Table;
pub use vertex::Vertex;
