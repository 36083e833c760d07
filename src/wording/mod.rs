//! Phrases and templates, and the sentences that are made of them. `docs/languages.md` describes the files.

mod datum;
mod phrasebook;
mod scope;
mod step;
mod template;
mod template_names;
mod words;
mod writer;

pub use datum::{Datum, Name};
pub use phrasebook::{ENGLISH, OwnWords, Phrasebook, WordsFile};
pub use scope::Scope;
pub use step::{Clues, Setting, Told, shaped_name, tell};
pub use template::Template;
pub use template_names::{Names, PatternNames, is_common_word};
pub use words::{Values, Words};
pub use writer::Writer;
