//! Text to puzzle and back.

pub(crate) mod guard;
