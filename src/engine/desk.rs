//! A matcher's place at work: how far it has read the trail, and the sites that await its look.

use super::matcher::Tools;
use super::{Detail, Finding, Look, Play, Scope, State, Worklist};

/// What all desks share.
#[derive(Default)]
pub struct Bench {
    pub tools: Tools,
    pub finding: Finding,
    pub examined: u64,
    /// The Channels that were undecided when the trail was `open_at` long.
    open: Vec<u32>,
    open_at: Option<usize>,
}

impl Bench {
    /// The undecided Channels.
    pub fn open_edges(&mut self, state: &State) -> &[u32] {
        let is_open = |&edge: &u32| state.bounds(edge as usize).is_open();
        if self.open_at.is_none() {
            self.open.clear();
            self.open.reserve(state.open_edges());
            self.open.extend((0..state.net.edge_count() as u32).filter(is_open));
        } else if self.open.len() > state.open_edges() {
            self.open.retain(is_open);
        } else {
            return &self.open;
        }
        self.open_at = Some(state.trail().len());
        &self.open
    }

    pub fn rewind(&mut self, length: usize) {
        self.open_at = self.open_at.filter(|&at| at <= length);
        self.tools.flow.rewind(length);
    }
}

/// When a regional matcher surveys the whole open part, given that something has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surveys {
    Never,
    /// Once the changes since the last one pay for it, which keeps large boards near linear.
    Amortised,
    Always,
}

pub struct Desk<'a> {
    pub play: &'a Play,
    pub waiting: Worklist,
    /// The trail's length at its last reading, if any, and at its last survey.
    read: Option<usize>,
    surveyed: usize,
}

impl<'a> Desk<'a> {
    pub fn new(play: &'a Play) -> Self {
        Self { play, waiting: Worklist::default(), read: None, surveyed: 0 }
    }

    /// Whether a survey might find what reading the trail did not.
    pub fn is_behind(&self, state: &State) -> bool {
        matches!(self.play.matcher.scope, Scope::Regional | Scope::Fickle)
            && self.surveyed != state.trail().len()
    }

    /// Turns the messages that it has not read into sites to look at.
    pub fn catch_up(&mut self, state: &mut State, bench: &mut Bench, surveys: Surveys) {
        let (matcher, length) = (self.play.matcher, state.trail().len());
        let due = match surveys {
            Surveys::Never => false,
            Surveys::Amortised => length.saturating_sub(self.surveyed) * 4 >= state.open_edges(),
            Surveys::Always => true,
        };
        let unread = match self.read {
            Some(_) if due && self.is_behind(state) => None,
            Some(read) if read == length => return,
            Some(read) => Some(read),
            None => {
                self.waiting.reserve(state.net.node_count().max(state.net.edge_count()));
                None
            }
        };
        if matcher.scope != Scope::Counting {
            state.update_groups();
        }
        if unread.is_none() {
            bench.examined += bench.open_edges(state).len() as u64;
            self.surveyed = length;
        }
        let most_clues = self.play.most_clues;
        let mut look = Look { state, tools: &mut bench.tools, open: &bench.open, most_clues };
        match unread {
            None => (matcher.survey)(&mut look, &mut self.waiting),
            Some(read) => {
                look.tools.marks.reset(state.net.node_count());
                for &change in &state.trail()[read..] {
                    (matcher.wake)(&mut look, change, &mut self.waiting);
                }
            }
        }
        self.read = Some(length);
    }

    /// Whether there is a finding at `site`; if so, it lies on the bench.
    pub fn examine(&self, state: &mut State, bench: &mut Bench, site: usize, detail: Detail) -> bool {
        if self.play.matcher.scope != Scope::Counting {
            state.update_groups();
        }
        bench.examined += 1;
        bench.finding.reset(detail);
        let most_clues = self.play.most_clues;
        let mut look = Look { state, tools: &mut bench.tools, open: &bench.open, most_clues };
        (self.play.matcher.examine)(&mut look, site, &mut bench.finding)
    }

    /// Forgets what it read after the trail was `length` long.
    pub fn rewind(&mut self, length: usize) {
        self.waiting.clear();
        self.read = self.read.map(|read| read.min(length));
        if self.surveyed > length {
            self.surveyed = usize::MAX;
        }
    }
}
