//! The kinds of puzzle: each one's board and matchers, and the counting that they share.

pub mod board;
pub mod counting;
mod fingerprint;
pub mod hashi;
pub mod stairs;
pub mod template_words;
