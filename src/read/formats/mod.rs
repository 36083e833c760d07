//! Text to puzzle and back, a file per format.
//!
//! `source` decodes bytes, and `split` cuts the text into one piece per puzzle. A document that says
//! what it is goes to its own parser. Of other text, `grid` and `islands` propose readings, and `choice`
//! picks one. Every line ends up in a puzzle, is a comment or a plain title, or gets a note or an error.

mod board;
mod brackets;
mod cells;
mod choice;
mod citation;
mod comments;
mod drawn;
mod entry;
mod extent;
mod fault;
mod flat;
mod format;
mod grid;
mod islands;
mod janko;
mod kind;
mod line;
mod moves;
mod picture;
mod position;
mod printed;
mod puzzlink;
mod pzprv3;
mod reader;
mod record;
mod source;
mod split;
mod stairs;
mod tally;
mod task;
mod tatham;
mod tatham_save;
mod traces;
mod write;

pub use entry::Entry;
pub use format::{BlankLines, Format};
pub use reader::{RawEntry, Reader};
pub(crate) use traces::placed;
pub use traces::{RunReader, Snapshot, Stored, TraceReader};
pub use write::write_puzzle;
