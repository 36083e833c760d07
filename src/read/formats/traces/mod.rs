//! Stored traces and runs, in JSON or YAML.

mod cut;
mod runs;
mod trace;

pub use runs::{RunReader, Stored};
pub use trace::TraceReader;
