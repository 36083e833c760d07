//! The words for a step's conclusions, which every template has.

use crate::logic::engine::{Data, Name, Shape, Value, record};
use crate::logic::model::{Channel, Message, State};

record! {
    /// One conclusion, or several that read alike.
    pub struct Move {
        channel: Vec<Channel>,
        /// Whether the lower bound rises.
        places: bool,
        /// The new bound, and one less.
        count: u8,
        below: u8,
        /// The bridges before the step.
        had: u8,
        /// By how much the bound moves.
        moved: i32,
        still_open: bool,
    }
}

record! {
    struct Conclusions {
        moves: Vec<Move>,
        outcomes: Vec<Move>,
    }
}

impl Move {
    /// `message`, which has not been applied to `state` yet.
    pub fn new(state: &State, message: Message) -> Self {
        let was = state.bounds(message.channel());
        let now = was.with(message);
        Self {
            channel: vec![message.channel()],
            places: message.is_place(),
            count: message.bound(),
            below: message.bound().saturating_sub(1),
            had: was.min,
            moved: i32::from(now.min - was.min) + i32::from(was.max - now.max),
            still_open: now.is_open(),
        }
    }

    fn reads_like(&self, other: &Self) -> bool {
        let is_same_gain = !self.places || self.had == other.had;
        self.places == other.places
            && self.count == other.count
            && self.still_open == other.still_open
            && is_same_gain
    }
}

/// `moves`, `outcomes`, and the words of the first move.
pub fn move_words(state: &State, messages: &[Message]) -> Vec<(Name, Value)> {
    let moves: Vec<Move> = messages.iter().map(|&message| Move::new(state, message)).collect();
    let mut outcomes: Vec<Move> = Vec::new();
    for one in &moves {
        match outcomes.iter_mut().find(|outcome| outcome.reads_like(one)) {
            Some(outcome) => outcome.channel.extend(&one.channel),
            None => outcomes.push(one.clone()),
        }
    }
    let first = moves.first().cloned();
    (Conclusions { moves, outcomes }, first).into_value().into_fields()
}

pub fn move_words_shape() -> Vec<(Name, Shape)> {
    <(Conclusions, Move)>::shape().into_fields()
}
