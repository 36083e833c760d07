//! The catalogue of rules: the files under `rules/`, and a user's changes to them. A file gives a
//! matcher's findings a name, a rank and words.

mod collection;
mod contents;
mod kinds;
mod rule;
mod rule_file;
mod sources;
mod step_words;
mod templates;
mod translation;

pub use crate::wording::Words;
#[allow(unused_imports)]
pub(crate) use crate::wording::{Datum, Values};
pub use collection::Catalog;
pub(crate) use kinds::search_rules;
pub use rule::Rule;
pub use rule_file::Example;
pub(crate) use rule_file::Family;
#[cfg(test)]
pub(crate) use rule_file::RuleFile;
