//! The matchers for one Node's count and for crossings, which every kind of puzzle shares. They
//! find what the engine's counting loop finds, one named step at a time.

mod common;
mod count;
mod crossing;
mod limits;
mod overdrawn;

pub use common::Tag;
pub use count::Count;
pub use crossing::Crossing;
pub use limits::{Cap, Finished};
pub use overdrawn::Overdrawn;
