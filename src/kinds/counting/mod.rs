//! The matchers for one Node's count and for crossings, which every kind of puzzle shares. They
//! find what the engine's counting loop finds, one named step at a time.

mod count;
mod crossing;
mod limits;
mod offers;
mod overdrawn;

pub use count::Count;
pub use crossing::Crossing;
pub use limits::{Cap, Finished};
pub use offers::Tag;
pub use overdrawn::Overdrawn;
