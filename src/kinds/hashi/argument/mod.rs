//! From a matcher's points to the statements of a step's argument.
//!
//! | File | Job |
//! |---|---|
//! | `scratch` | the position as a reader sees it, on which suppositions are tried |
//! | `proof` | finds the shortest run of counts from a supposition to something impossible |
//! | `effects` | the links between two statements: what a new bridge finishes and crosses |
//! | `statements` | reads each statement's numbers |
//! | `template_words` | what the templates of users' rule files may name |

mod effects;
mod proof;
mod scratch;
mod statements;
mod template_words;

pub use statements::argue;
pub use template_words::{node_words, template_words};
