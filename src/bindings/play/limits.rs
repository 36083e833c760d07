//! The sizes that the page's forms offer, and that its engine holds them to.

pub const MOST_SIDE: u32 = 100;
pub const MOST_GENERATED_SIDE: u32 = 40;
