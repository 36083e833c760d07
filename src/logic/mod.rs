//! The graph, the engine that runs rules on it, and the search. They know no puzzle and no words.

pub mod engine;
pub mod model;
pub mod search;
