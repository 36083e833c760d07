//! From the data of a finding to sentences. `docs/rules.md` describes the templates.

mod datum;
mod moves;
mod phrasebook;
mod scope;
mod template;
mod words;
mod writer;

pub use datum::Datum;
pub use moves::{Move, move_words, move_words_shape};
pub use phrasebook::{ENGLISH, OwnWords, Phrasebook, WordsFile};
pub use scope::{Places, Scope};
pub use template::Template;
pub use words::{Values, Words};
pub use writer::Writer;
