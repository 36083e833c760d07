//! The position that a trace has reached, replayed from its conclusions so that it can be drawn.

use std::collections::BTreeMap;
use std::fmt::Display;

use crate::render::text::Options;
use crate::render::text::board::{Board, Stroke};
use crate::render::text::stairs::Table;
use crate::{Bridge, Layout, Link, Puzzle, Role, Step};

#[derive(Clone)]
pub struct Position<'a> {
    puzzle: &'a Puzzle,
    known: BTreeMap<Link, Known>,
}

#[derive(Clone, Copy, Default)]
struct Known {
    min: u8,
    closed: bool,
    /// Closed by a deduction, where bookkeeping closes only what is plain to see.
    crossed_out: bool,
}

impl<'a> Position<'a> {
    pub fn new(puzzle: &'a Puzzle, played: &[Bridge]) -> Self {
        let known = |bridge: &Bridge| Known { min: bridge.count, ..Known::default() };
        Self { puzzle, known: played.iter().map(|b| (Link::Channel(b.channel), known(b))).collect() }
    }

    /// Takes in what `steps` conclude, and returns the links that gained a bridge, with their counts.
    pub fn apply(&mut self, steps: &[Step]) -> BTreeMap<Link, u8> {
        let mut raised = BTreeMap::new();
        for step in steps {
            for bound in &step.concludes {
                let known = self.known.entry(bound.link).or_default();
                if bound.min > known.min {
                    known.min = bound.min;
                    raised.insert(bound.link, bound.min);
                }
                known.closed |= bound.max == 0;
                known.crossed_out |= bound.max == 0 && step.role == Role::Main;
            }
        }
        raised
    }

    /// Shows the channels that `step` closes as crossed out, even if it is mere bookkeeping.
    pub fn cross_out(&mut self, step: &Step) {
        for bound in step.concludes.iter().filter(|bound| bound.max == 0) {
            self.known.entry(bound.link).or_default().crossed_out = true;
        }
    }

    /// The picture, with the islands of `focus` in brackets and the links in `fresh` picked out.
    pub fn draw(
        &self,
        focus: &[Step],
        fresh: &BTreeMap<Link, u8>,
        options: Options,
    ) -> Box<dyn Display + 'a> {
        match &self.puzzle.layout {
            Layout::Hashi(hashi) => {
                let mut board = Board::new(hashi, &[], options);
                for (link, known) in &self.known {
                    let Link::Channel(channel) = *link else { continue };
                    match known.min {
                        0 if known.crossed_out => board.draw(channel, Stroke::Closed),
                        0 => {}
                        count if fresh.contains_key(link) => board.draw(channel, Stroke::Fresh(count)),
                        count => board.draw(channel, Stroke::Bridges(count)),
                    }
                }
                for step in focus {
                    board.mark(step.islands.as_deref().unwrap_or_default());
                    board.mark(&step.region);
                }
                Box::new(board)
            }
            Layout::Stairs(stairs) => {
                let decided = self.known.iter().filter_map(|(link, known)| match *link {
                    Link::Move(ends) if known.min > 0 || known.closed => Some((ends, known.min > 0)),
                    _ => None,
                });
                Box::new(Table { stairs, moves: decided.collect(), options })
            }
        }
    }

    /// The picture, with nothing picked out.
    pub fn plain(&self, options: Options) -> Box<dyn Display + 'a> {
        self.draw(&[], &BTreeMap::new(), options)
    }
}
