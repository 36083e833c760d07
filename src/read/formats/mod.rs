//! Text to puzzle and back, a file per format.
//!
//! `source` decodes bytes, `split` cuts the text into one piece per puzzle and tells its format, and
//! that format's module parses the piece, on any thread. Every line of an input ends up in a puzzle,
//! is a comment (`comments`) or a plain title (`line`), or gets a note or an error (`split::vetting`).

mod board;
mod brackets;
mod cells;
mod comments;
mod doubt;
mod drawn;
mod entry;
mod fault;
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
mod tatham;
mod tatham_save;
mod traces;
mod write;

pub use entry::Entry;
pub use format::{BlankLines, Format};
pub use position::read_position;
pub use reader::{RawEntry, Reader};
pub(crate) use traces::placed;
pub use traces::{RunReader, Snapshot, Stored, TraceReader};
pub use write::write_puzzle;
