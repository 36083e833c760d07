//! Graph algorithms on the part of a network that is still undecided. They keep their work space
//! between calls and use no recursion.

mod cuts;
mod flood;
mod flow;
mod marks;

pub use cuts::Cuts;
pub use flood::Flood;
pub use flow::{Flow, Shortage};
pub use marks::Marks;
