//! A step's words as a page needs them: in pieces, each with the nodes that it refers to.

use serde::Serialize;

use crate::data::trace::{Link, Span, Step, Subject};

#[derive(Serialize)]
pub struct Piece {
    pub text: String,
    /// The names of an island or a position, or of the two ends of a link. Plain words have none.
    pub names: Vec<String>,
}

impl Piece {
    pub fn plain(text: String) -> Self {
        Self { text, names: Vec::new() }
    }
}

/// The words of `step`, as they stand beside a board that shows its letters.
pub fn pieces(step: &Step) -> Vec<Piece> {
    let piece = |Span { text, subject }| {
        let names = match subject {
            None => Vec::new(),
            Some(Subject::Island(island)) => vec![island.to_string()],
            Some(Subject::Position(position)) => vec![position.to_string()],
            Some(Subject::Link(Link::Channel(channel))) => {
                vec![channel.from.to_string(), channel.to.to_string()]
            }
            Some(Subject::Link(Link::Move([from, to]))) => vec![from.to_string(), to.to_string()],
        };
        Piece { text: String::from(text), names }
    };
    step.text_spans(true).into_iter().map(piece).collect()
}
