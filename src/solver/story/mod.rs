//! The story: the steps that a reader is shown, planned before they are told.
//!
//! 1. `choose` drafts the hard steps: at each stall of levels 1 and 2, the easiest to read.
//! 2. `plan` drops those that the rest can do without, and then keeps just the steps of level 2
//!    that lead to a bridge.
//! 3. `teller` takes the steps of level 1 from an `agenda`, outwards from the last move. Whenever
//!    they stall, it tells the planned steps that unlock the next bridge.

mod agenda;
mod choose;
mod plan;
mod target;
mod teller;

pub use agenda::Agenda;
pub use target::Target;
pub use teller::{Story, Teller};
