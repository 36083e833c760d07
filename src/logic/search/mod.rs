//! Search, for when logic stalls. Algorithm X goes first; if it thrashes, a search that learns from
//! its dead ends takes over. Both run on an engine and know no puzzle.

mod beliefs;
mod dancing_links;
mod encoding;
mod learning;
mod nogoods;
mod order;
mod referee;
mod searcher;

pub use searcher::{Handover, Searcher};
