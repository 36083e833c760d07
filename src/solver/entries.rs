//! A player's bridges and marks, per Channel.

use crate::data::error::Error;
use crate::data::puzzle::{Mark, Position};
use crate::kinds::board::Board;
use crate::kinds::hashi::HashiBoard;
use crate::logic::engine::{Deduction, Source};
use crate::logic::model::{Bounds, Channel, Message, Network, State};

/// Per Channel, the bridges as its `min` and the mark as its `max`. A player's may break the laws.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entries {
    pub bounds: Vec<Bounds>,
    /// The most bridges that the laws allow on a Channel.
    pub most: u8,
}

impl Entries {
    /// The position after `steps`.
    pub fn after<'a>(network: &Network, steps: impl IntoIterator<Item = &'a Deduction>) -> Self {
        let most = network.laws.max_bridges;
        let mut entries = Self { bounds: vec![Bounds { min: 0, max: most }; network.channel_count()], most };
        steps.into_iter().flat_map(|step| &step.messages).for_each(|&message| entries.tighten(message));
        entries
    }

    /// Rows of bridges for one channel add up, and of its marks the lowest counts.
    pub fn read(board: &HashiBoard, position: &Position) -> Result<Self, Error> {
        let mut entries = Self::after(board.network(), []);
        for (bounds, count) in entries.bounds.iter_mut().zip(board.counts(&position.played)?) {
            bounds.min = count;
        }
        for &Mark { channel: place, most } in &position.marks {
            let channel = board
                .channel_at(place)
                .map_err(|why| Error::new(format!("{place} cannot be marked: {why}")))?;
            entries.bounds[channel].max = entries.bounds[channel].max.min(most);
        }
        Ok(entries)
    }

    pub fn tighten(&mut self, message: Message) {
        self.bounds[message.channel()] = self.bounds[message.channel()].with(message);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Channel, Bounds)> {
        self.bounds.iter().enumerate().map(|(index, &bounds)| (Channel::new(index), bounds))
    }

    pub fn position(&self, board: &HashiBoard) -> Position {
        let counts: Vec<u8> = self.bounds.iter().map(|bounds| bounds.min).collect();
        let marked = self.iter().filter(|(_, bounds)| bounds.max < self.most);
        let mut marks: Vec<Mark> = marked
            .map(|(channel, bounds)| Mark { channel: board.channel(channel), most: bounds.max })
            .collect();
        marks.sort_unstable();
        Position::new(board.bridges(&counts), marks)
    }

    /// Whether the bridges keep to the marks and, laid on the `empty` board, solve it.
    pub fn is_solution(&self, empty: &mut State) -> bool {
        self.iter()
            .all(|(channel, bounds)| bounds.min <= bounds.max && empty.fix(channel, bounds.min).is_ok())
            && empty.is_solution()
    }

    /// A Channel with more bridges than the laws or its own mark allow.
    pub fn overfull(&self) -> Option<(Channel, Bounds)> {
        self.iter().find(|(_, bounds)| bounds.min > bounds.max)
    }

    /// A step per bridged Channel and then one per mark, in reading order. No Channel may be overfull.
    pub fn givens(&self, network: &Network) -> Vec<Deduction> {
        let bridges = self
            .iter()
            .filter(|(_, bounds)| bounds.min > 0)
            .map(|(channel, bounds)| Message::place(channel, bounds.min));
        let marks = self
            .iter()
            .filter(|(_, bounds)| bounds.max < self.most)
            .map(|(channel, bounds)| Message::disable(channel, bounds.max));
        let mut messages: Vec<Message> = bridges.chain(marks).collect();
        messages.sort_by_key(|message| (!message.is_place(), network.reading_order(message.channel())));
        messages.into_iter().map(|message| Deduction::new(Source::Given, vec![message])).collect()
    }
}
