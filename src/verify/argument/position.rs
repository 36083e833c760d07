//! The position that a reader sees at a step, on which an argument's suppositions are tried.

use crate::data::puzzle::Cell;
use crate::data::trace::{Amount, Sending, Step, Way};
use crate::verify::board::Board;
use crate::verify::state::Range;
use crate::verify::work::Work;

pub(super) enum Fault {
    False(String),
    OutOfWork,
}

pub(super) type Checked<T = ()> = Result<T, Fault>;

impl From<String> for Fault {
    fn from(why: String) -> Self {
        Self::False(why)
    }
}

pub(super) fn require(holds: bool, why: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(why().into()) }
}

/// Holds the number that an argument gives for `what` against the true one.
pub(super) fn expect(said: u32, truth: i64, what: impl FnOnce() -> String) -> Checked {
    require(i64::from(said) == truth, || format!("it gives {said} for {}, which is {truth}", what()))
}

pub(super) struct Position<'a> {
    pub board: &'a Board<'a>,
    ranges: Vec<Range>,
    /// Each link that changed, with its range before.
    trail: Vec<(usize, Range)>,
    work: Work,
}

impl<'a> Position<'a> {
    pub fn new(board: &'a Board<'a>, ranges: Vec<Range>) -> Self {
        Self { board, ranges, trail: Vec::new(), work: Work::new(board) }
    }

    pub fn allow(&mut self, items: usize) {
        self.work.allow(items);
    }

    pub fn spend(&mut self, amount: usize) -> Checked {
        self.work.spend(amount).map_err(|_| Fault::OutOfWork)
    }

    pub fn mark(&self) -> usize {
        self.trail.len()
    }

    pub fn undo(&mut self, mark: usize) {
        for (link, before) in self.trail.drain(mark..).rev() {
            self.ranges[link] = before;
        }
    }

    pub fn range(&self, link: usize) -> Range {
        self.ranges[link]
    }

    pub fn narrow(&mut self, link: usize, min: u8, max: u8) {
        let before = self.ranges[link];
        self.trail.push((link, before));
        self.ranges[link] = Range { min: before.min.max(min), max: before.max.min(max) };
    }

    pub fn conclude(&mut self, step: &Step) {
        for bound in &step.concludes {
            self.board.find(bound.link).into_iter().for_each(|link| self.narrow(link, bound.min, bound.max));
        }
    }

    pub fn has_concluded(&self, step: &Step) -> bool {
        step.concludes.iter().all(|bound| {
            let range = self.board.find(bound.link).map(|link| self.ranges[link]);
            range.is_some_and(|range| range.min >= bound.min && range.max <= bound.max)
        })
    }

    pub fn node(&self, cell: Cell) -> Checked<usize> {
        self.board.island(cell).ok_or_else(|| format!("{cell} is no island").into())
    }

    pub fn bridges_at(&self, node: usize) -> i64 {
        self.board.links_at[node].iter().map(|&link| i64::from(self.ranges[link].min)).sum()
    }

    pub fn need(&self, node: usize) -> Option<i64> {
        Some(i64::from(self.board.need[node]?) - self.bridges_at(node))
    }

    pub fn check_need(&self, island: Cell, needs: u32) -> Checked {
        let need = self.need(self.node(island)?).ok_or_else(|| format!("{island} has no clue"))?;
        expect(needs, need.max(0), || format!("what {island} needs"))
    }

    /// The room that the clues and the bridges leave on a link.
    fn visible_room(&mut self, link: usize) -> Checked<i64> {
        let bridges = self.ranges[link].min;
        let needs = self.board.ends[link].into_iter().filter_map(|end| self.need(end));
        let room = needs.fold(i64::from(self.board.most) - i64::from(bridges), i64::min);
        if room <= 0 || bridges > 0 {
            return Ok(room.max(0));
        }
        self.spend(self.board.crossing[link].len())?;
        Ok(if self.board.crossing[link].iter().any(|&other| self.ranges[other].min > 0) { 0 } else { room })
    }

    pub fn room(&mut self, link: usize) -> Checked<i64> {
        match self.ranges[link].max.saturating_sub(self.ranges[link].min) {
            0 => Ok(0),
            free => Ok(self.visible_room(link)?.min(free.into())),
        }
    }

    /// Checks a way's room, and returns its link.
    pub fn check_way(&mut self, way: Way) -> Checked<usize> {
        let channel = way.channel();
        let link = self.board.link(channel)?;
        let room = self.room(link)?;
        expect(way.room, room, || format!("the room on {channel}"))?;
        let is_marked = room < self.visible_room(link)?;
        require(way.marked == is_marked, || format!("it is wrong on whether {channel} is marked"))?;
        Ok(link)
    }

    /// Checks what a channel is said to have, and returns its link and the bound that is set on it.
    pub fn check_sending(&self, send: Sending) -> Checked<(usize, i64)> {
        let link = self.board.link(send.channel())?;
        expect(send.had, self.ranges[link].min.into(), || format!("the bridges on {}", send.channel()))?;
        Ok((link, i64::from(send.had) + i64::from(send.more)))
    }

    /// Takes a bound for true.
    pub fn send(&mut self, send: Sending) -> Checked {
        let (link, bound) = self.check_sending(send)?;
        let bound = u8::try_from(bound).ok().filter(|&bound| bound <= self.board.most);
        let bound = bound.ok_or_else(|| format!("{} cannot hold so many bridges", send.channel()))?;
        if send.amount == Amount::AtMost {
            self.narrow(link, 0, bound);
        } else {
            self.narrow(link, bound, self.board.most);
        }
        Ok(())
    }
}
