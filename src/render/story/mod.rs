//! What a reader is told, said once for every format. A `Document` gives it its look.

pub(super) mod course;
pub(super) mod crux;
pub(super) mod deductions;
pub(super) mod document;
pub(super) mod excerpt;
pub(super) mod hint;
pub(super) mod outcome;
pub(super) mod outline;
pub(super) mod reason;
pub(super) mod repairs;
pub(super) mod repeats;
pub(super) mod rules;
pub(super) mod steps;
mod terms;
pub(super) mod trace;
pub(super) mod verdict;
pub(super) mod why;
