//! Text to puzzle and back, a file per format.
//!
//! Reading has three stages. `source` decodes bytes, `split` cuts the text into one piece per puzzle
//! and tells its format, and that format's module parses the piece. Only the last stage costs much,
//! and it can run on any thread.

mod cells;
mod coordinates;
mod drawn;
mod fault;
mod format;
mod grid;
mod janko;
mod moves;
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

pub use format::{BlankLines, Format};
pub use position::read_position;
pub use reader::{Entry, RawEntry, Reader};
pub use traces::{RunReader, Stored, TraceReader};
pub use write::write_puzzle;
