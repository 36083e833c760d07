//! What the parts of a step's words refer to, so that a page can light them without reading them.

use std::ops::Range;

use super::link::Link;
use crate::data::puzzle::Cell;

/// What a piece of a step's words refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Subject {
    /// An island, named by its letter or its place.
    Island(Cell),
    /// A channel, named by its direction, or a move of a staircase.
    Link(Link),
    /// A position of a staircase.
    Position(u32),
}

/// A piece of a step's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span<'a> {
    /// The words.
    pub text: &'a str,
    /// What they refer to, if that is a place.
    pub subject: Option<Subject>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mention {
    pub bytes: Range<usize>,
    /// `None` for the place of a lettered island, which a board makes needless.
    pub subject: Option<Subject>,
}

/// The mentions in a step's `text`, in order. They follow from the rest of the step, so
/// they play no part in comparing two.
#[derive(Clone, Debug, Default)]
pub struct Mentions(pub Vec<Mention>);

impl PartialEq for Mentions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The letter of a step's island number `index`. There is no "I", which would read as a word or as a 1.
pub fn letter(index: usize) -> String {
    in_letters(index, b"ABCDEFGHJKLMNOPQRSTUVWXYZ")
}

/// Counts through an `alphabet`, and goes on with "AA", "AB" and so on.
pub fn in_letters(index: usize, alphabet: &[u8]) -> String {
    let rounds = index / alphabet.len();
    let mut letters = if rounds == 0 { String::new() } else { in_letters(rounds - 1, alphabet) };
    letters.push(char::from(alphabet[index % alphabet.len()]));
    letters
}

pub fn spans<'a>(text: &'a str, mentions: &[Mention], is_beside_board: bool) -> Vec<Span<'a>> {
    let mut spans = Vec::new();
    let mut done = 0;
    for mention in mentions.iter().filter(|mention| mention.subject.is_some() || is_beside_board) {
        let (Some(before), Some(own)) =
            (text.get(done..mention.bytes.start), text.get(mention.bytes.clone()))
        else {
            return vec![Span { text, subject: None }];
        };
        spans.push(Span { text: before, subject: None });
        if mention.subject.is_some() {
            spans.push(Span { text: own, subject: mention.subject });
        }
        done = mention.bytes.end;
    }
    spans.push(Span { text: &text[done..], subject: None });
    spans.retain(|span| !span.text.is_empty());
    spans
}
