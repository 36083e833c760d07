//! From bridges and crosses drawn cell by cell to those between islands.

use std::collections::BTreeMap;

use super::cells::Span;
use super::fault::{Fault, Parsed};
use super::tally::Tally;
use crate::data::puzzle::{Cell, Channel, Channels, Position};

/// What is drawn over the water of a board, in reading order, with the text of each sign.
#[derive(Default)]
pub(super) struct Drawing<'t> {
    pub strokes: Vec<(Cell, Span, &'t str)>,
    /// Each cross, and whether it closes a channel across, if its place between two cells tells.
    pub crosses: Vec<(Cell, Option<bool>, &'t str)>,
    /// The position so far.
    pub tally: Tally,
}

/// The channel that leaves `cell`, an island or water, to the right or else downward.
pub(super) fn leaving(cell: Cell, across: bool, channels: &Channels) -> Option<Channel> {
    let line = if across { channels.row(cell.y) } else { channels.column(cell.x) };
    let (before, after) = line.split_at(line.partition_point(|island| island.cell <= cell));
    Some(Channel::new(before.last()?.cell, after.first()?.cell))
}

impl<'t> Drawing<'t> {
    /// Each bridge must be unbroken unless `gaps` are allowed; where two cross, either may show.
    pub fn position(mut self, channels: &Channels, gaps: bool) -> Parsed<'t, Position> {
        let is_drawn = |x, y| self.strokes.binary_search_by_key(&Cell { x, y }, |stroke| stroke.0).is_ok();
        for (channel @ Channel { from, to }, (count, spot, _)) in self.bridges(channels)? {
            let is_whole = || {
                (from.x + 1..to.x).all(|x| is_drawn(x, from.y))
                    && (from.y + 1..to.y).all(|y| is_drawn(from.x, y))
            };
            if !gaps && !is_whole() {
                let message = format!("the bridge {channel} has a gap; expected it drawn in full");
                return Err(Fault::new(spot, message));
            }
            self.tally.play(channel, count);
        }
        for &(cell, across, spot) in &self.crosses {
            let placed = across.and_then(|across| leaving(cell, across, channels));
            self.tally.mark(placed.map_or_else(|| self.crossed(cell, spot, channels), Ok)?, 0);
        }
        Ok(self.tally.into())
    }

    /// The count on each channel, the sign that shows it, and whether that is a crossing.
    fn bridges(&self, channels: &Channels) -> Parsed<'t, BTreeMap<Channel, (u8, &'t str, bool)>> {
        let mut drawn = BTreeMap::new();
        for &(cell, span, spot) in &self.strokes {
            let crossing = span.across > 0 && span.down > 0;
            let ways = [(span.across, true), (span.down, false)];
            for (count, across) in ways.into_iter().filter(|&(count, _)| count > 0) {
                let channel = leaving(cell, across, channels).ok_or_else(|| {
                    Fault::new(spot, format!("`{spot}` draws a bridge, but one that joins no two islands"))
                })?;
                // The sign for a crossing is weak evidence of the count: `+` serves for doubles too.
                let known = drawn.entry(channel).or_insert((count, spot, crossing));
                if known.2 {
                    *known = (count, spot, crossing);
                } else if known.0 != count && !crossing {
                    let message = format!("the bridge {channel} changes from `{}` to `{spot}`", known.1);
                    return Err(Fault::new(spot, message));
                }
            }
        }
        Ok(drawn)
    }

    /// The channel that a cross on the water at `cell` closes: the only one there without a bridge.
    fn crossed(&self, cell: Cell, spot: &'t str, channels: &Channels) -> Parsed<'t, Channel> {
        let here = [true, false].into_iter().filter_map(|across| leaving(cell, across, channels));
        let is_closed = |channel| self.tally.limits.get(&channel) == Some(&0);
        match here.filter(|channel| !self.tally.counts.contains_key(channel)).collect::<Vec<_>>()[..] {
            [channel] => Ok(channel),
            [channel, _] | [_, channel] if is_closed(channel) => Ok(channel),
            [a, b] => {
                Err(Fault::new(spot, format!("`{spot}` may close {a} or {b}; put it on one of them alone")))
            }
            _ => Err(Fault::new(spot, format!("`{spot}` marks no empty channel between two islands"))),
        }
    }
}
