//! The two messages that change a Channel's bounds, and the reasons that they must carry.

use std::fmt;

use super::parts::{Channel, Node};

/// `Place` raises a Channel's `min`; `Disable` lowers its `max`.
///
/// A message is also a statement, "this Channel holds at least, or fewer than, k bridges", so the
/// premises of a deduction and the nogoods of the search are lists of messages too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Message(
    /// From the top: the Channel, two bits for k − 1, and a bit that is set for "fewer than".
    u32,
);

impl Message {
    /// The distinct messages per Channel: two kinds at four thresholds.
    pub const PER_CHANNEL: usize = 8;

    /// `channel` holds at least `min` bridges, from 1 to 4.
    pub fn place(channel: Channel, min: u8) -> Self {
        debug_assert!((1..=4).contains(&min));
        Self((channel.index() as u32) << 3 | u32::from(min - 1) << 1)
    }

    /// `channel` holds at most `max` bridges, from 0 to 3.
    pub fn disable(channel: Channel, max: u8) -> Self {
        Self::place(channel, max + 1).opposite()
    }

    pub fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }

    pub fn channel(self) -> Channel {
        Channel::new((self.0 >> 3) as usize)
    }

    pub fn is_place(self) -> bool {
        self.0 & 1 == 0
    }

    /// The new `min` or `max`.
    pub fn bound(self) -> u8 {
        (self.0 >> 1 & 3) as u8 + u8::from(self.is_place())
    }

    /// Whether it says all that `other` says.
    pub fn implies(self, other: Self) -> bool {
        self.channel() == other.channel()
            && self.is_place() == other.is_place()
            && if self.is_place() { self >= other } else { self <= other }
    }

    /// A dense index, below `PER_CHANNEL` times the number of Channels.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.is_place() { "Place" } else { "Disable" };
        write!(f, "{kind}({}, {})", self.channel().index(), self.bound())
    }
}

/// The fewest and the most bridges that a Channel may still hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub min: u8,
    pub max: u8,
}

impl Bounds {
    pub fn exactly(count: u8) -> Self {
        Self { min: count, max: count }
    }

    /// The slots still undecided.
    pub fn free(self) -> i32 {
        i32::from(self.max - self.min)
    }

    pub fn is_open(self) -> bool {
        self.min < self.max
    }

    /// Whether it has no bridge yet, but may get one.
    pub fn is_vacant(self) -> bool {
        self.min == 0 && self.max > 0
    }

    pub fn holds(self, message: Message) -> bool {
        if message.is_place() { self.min >= message.bound() } else { self.max <= message.bound() }
    }

    /// These bounds, narrowed by `message`.
    pub fn with(self, message: Message) -> Self {
        if message.is_place() {
            Self { min: self.min.max(message.bound()), ..self }
        } else {
            Self { max: self.max.min(message.bound()), ..self }
        }
    }

    /// Every Place that would narrow these bounds of `channel`, the boldest first.
    pub fn places(self, channel: Channel) -> impl DoubleEndedIterator<Item = Message> + Clone {
        (self.min..self.max).rev().map(move |below| Message::place(channel, below + 1))
    }

    /// Every Disable that would, the boldest first.
    pub fn disables(self, channel: Channel) -> impl DoubleEndedIterator<Item = Message> + Clone {
        (self.min..self.max).map(move |max| Message::disable(channel, max))
    }
}

/// One entry of the trail: a message that narrowed a Channel, and why.
#[derive(Clone, Copy, Debug)]
pub struct Change {
    pub message: Message,
    pub reason: Reason,
    pub was: Bounds,
    /// Where on the trail the same Channel changed before.
    pub(super) earlier: u32,
}

impl Change {
    pub fn channel(&self) -> Channel {
        self.message.channel()
    }

    pub fn is_first_bridge(&self) -> bool {
        self.message.is_place() & (self.was.min == 0)
    }

    pub fn is_closure(&self) -> bool {
        self.message == Message::disable(self.channel(), 0)
    }

    /// Every statement that this change made true: a jump of two slots makes two.
    pub fn statements(&self) -> impl Iterator<Item = Message> + use<> {
        let channel = self.channel();
        let places = self.message.is_place();
        let bound = self.message.bound();
        let passed = if places { self.was.min..bound } else { bound..self.was.max };
        passed
            .map(move |k| if places { Message::place(channel, k + 1) } else { Message::disable(channel, k) })
    }
}

/// Why a bound changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// This Node's count.
    Count(Node),
    /// A bridge on this Channel, which crosses it.
    Crossing(Channel),
    /// A matcher's finding, by its index among those recorded. It means nothing while none are.
    Finding(u32),
    /// This step of the chain or the trace that is being put together.
    Step(u32),
    /// This nogood of the learning search.
    Nogood(u32),
    /// A player's move, a supposition, a guess, or a step whose grounds are kept elsewhere.
    Assumed,
    /// Its opposite was supposed, and failed.
    Refuted,
}

/// Why a position cannot be completed.
#[derive(Clone, Copy, Debug)]
pub enum Conflict {
    /// This Node has too many bridges, or too little room.
    Count(Node),
    /// A message whose opposite already holds.
    Clash(Message, Reason),
    /// A matcher's contradiction, or a nogood whose every part holds.
    Found(Reason),
}
