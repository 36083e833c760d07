//! What a batch comes to: its tally, what each rule is worth to it, and the rule set that made it.

mod ablation;
mod impact;
mod names;
mod provenance;
mod repeats;
mod tally;

pub use ablation::{Ablation, Effects};
pub use impact::{Impact, Rung, Worth};
pub use provenance::Provenance;
pub use repeats::Repeats;
pub use tally::{Standing, Summary};
