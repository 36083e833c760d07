//! The reasoning core, which knows no puzzle: a count on each Channel, a need at each Node, and
//! matchers that tighten bounds by sending messages.
//!
//! There are two ways to run the rules. [`Engine::rush`] applies findings as it meets them and
//! records nothing. [`Engine::step`] takes the easiest finding on the board and logs it.

mod counting;
mod desk;
mod groups;
mod log;
pub mod matcher;
mod message;
mod meter;
mod network;
mod playbook;
pub mod propagate;
mod retell;
mod rush;
mod schedule;
mod spread;
mod state;
#[cfg(test)]
mod tests;
mod what_if;

pub use counting::COUNTING;
pub use log::{Deduction, Source, ancestors};
pub use matcher::{
    Detail, Finding, Grounds, LARGEST_SHOWN, Look, MOST_CLUES, Matcher, Scope, Value, Words, Worklist,
};
pub use message::{Conflict, Message, Reason};
pub use meter::Meter;
pub use network::{Network, Node, Spoke, Table};
pub use playbook::{Case, Condition, Play, Playbook};
pub use rush::Reach;
pub use schedule::Advance;
pub use spread::{Spread, spreads};
pub use state::{Bounds, Change, Checkpoint, State};
pub use what_if::{Depth, Spent};

use desk::{Bench, Desk};
use schedule::Agenda;

/// One puzzle being reasoned about.
pub struct Engine<'a> {
    pub state: State<'a>,
    /// The steps taken, when they are recorded.
    pub log: Vec<Deduction>,
    /// Whether a rush has applied a finding that another order of steps might not have met.
    pub was_lucky: bool,
    book: &'a Playbook,
    desks: Vec<Desk<'a>>,
    bench: Bench,
    agenda: Agenda,
    /// Whether `propagate` stands in for the counting matchers in a rush, and how far it has read.
    counts_itself: bool,
    counted: Option<usize>,
    /// The premises of each [`Reason::Finding`], with the trail's length then; for the search.
    kept_premises: Option<Vec<(usize, Vec<Message>)>>,
}

impl<'a> Engine<'a> {
    pub fn new(net: &'a Network, book: &'a Playbook) -> Self {
        let plays = book.plays.iter().filter(|play| (play.matcher.applies)(net.laws));
        let mut desks = Vec::with_capacity(book.plays.len());
        desks.extend(plays.map(Desk::new));
        Self {
            state: State::new(net),
            log: Vec::new(),
            was_lucky: false,
            book,
            desks,
            bench: Bench::default(),
            agenda: Agenda::default(),
            counts_itself: book.allows_counting,
            counted: None,
            kept_premises: None,
        }
    }

    /// An engine under other rules that starts where this one stands.
    pub fn fork<'b>(&self, book: &'b Playbook) -> Engine<'b>
    where
        'a: 'b,
    {
        let mut fork = Engine::new(self.state.net, book);
        for change in self.state.trail() {
            // These messages held together here, so they cannot clash there.
            let _ = fork.state.apply(change.message, change.reason);
        }
        fork
    }

    /// The work done so far: bounds changed and sites examined.
    pub fn work(&self) -> u64 {
        self.state.version()
            + self.bench.examined
            + self.bench.tools.flood.visits
            + self.bench.tools.flow.visits
    }

    /// Counts work done elsewhere as this engine's.
    pub fn charge(&mut self, work: u64) {
        self.bench.examined += work;
    }

    /// Marks a position in which no matcher has a site waiting.
    pub fn checkpoint(&mut self) -> Checkpoint {
        self.state.checkpoint()
    }

    pub fn undo(&mut self, checkpoint: Checkpoint) {
        self.state.undo(checkpoint);
        let length = checkpoint.trail;
        self.counted = self.counted.map(|counted| counted.min(length));
        self.desks.iter_mut().for_each(|desk| desk.rewind(length));
        self.bench.rewind(length);
        if let Some(kept) = &mut self.kept_premises {
            kept.truncate(kept.partition_point(|&(at, _)| at < length));
        }
    }
}
