//! Pattern rules: techniques that a rule file states in full, and that are proven before they run.
//!
//! | File | Job |
//! |---|---|
//! | `file` | the form of a `pattern` in a rule file |
//! | `pattern` | the same, checked, with numbers for names |
//! | `proof` | goes through its cases under one set of laws |
//! | `refusal` | decides whether it may load, and words a counter-example |
//! | `placement` | finds where it lies on a board |
//! | `matcher` | turns placements into findings |
//! | `mismatch` | says why it does not match an example |

mod file;
mod matcher;
mod mismatch;
mod pattern;
mod placement;
mod proof;
mod refusal;

pub use file::PatternFile;
pub use matcher::PatternMatcher;
pub use mismatch::why_no_match;
