//! Drawings made of characters, for text and Markdown alike.

pub(super) mod board;
pub(super) mod position;
mod stairs;
