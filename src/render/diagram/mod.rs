//! Drawings made of characters, for text and Markdown alike.

pub(super) mod board;
mod canvas;
pub(super) mod close_up;
pub(super) mod position;
mod stairs;
