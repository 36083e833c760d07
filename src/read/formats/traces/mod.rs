//! Stored traces and runs, in JSON or YAML.

mod cut;
mod runs;
mod snapshot;
mod trace;

pub use runs::{RunReader, Stored};
pub use snapshot::Snapshot;
pub(crate) use snapshot::placed;
pub use trace::TraceReader;
