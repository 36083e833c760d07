//! From bridges drawn cell by cell to bridges between islands.

use std::collections::BTreeMap;

use super::cells::Span;
use super::fault::{Fault, Parsed};
use crate::data::puzzle::{Bridge, Cell, Channel, Hashi, Mark, Position};

/// Finds the channels of a board.
pub(super) struct Channels<'h> {
    hashi: &'h Hashi,
    /// Each channel, by its direction, its row or column, and where it starts on that.
    by_start: BTreeMap<(bool, u32, u32), Channel>,
}

fn key(cell: Cell, across: bool) -> (bool, u32, u32) {
    if across { (true, cell.y, cell.x) } else { (false, cell.x, cell.y) }
}

/// A position in the making.
#[derive(Default)]
pub(super) struct Tally {
    pub counts: BTreeMap<Channel, u8>,
    pub limits: BTreeMap<Channel, u8>,
}

impl Tally {
    pub fn play(&mut self, channel: Channel, count: u8) {
        let total = self.counts.entry(channel).or_default();
        *total = total.saturating_add(count);
    }

    pub fn mark(&mut self, channel: Channel, most: u8) {
        let limit = self.limits.entry(channel).or_insert(most);
        *limit = most.min(*limit);
    }
}

impl From<Tally> for Position {
    fn from(Tally { counts, limits }: Tally) -> Self {
        let played = counts.into_iter().filter(|&(_, count)| count > 0);
        let marks = limits.into_iter().map(|(channel, most)| Mark { channel, most });
        Self::new(played.map(|(channel, count)| Bridge { channel, count }).collect(), marks.collect())
    }
}

/// A cell with a bridge drawn over it.
pub(super) struct Stroke<'t> {
    pub cell: Cell,
    pub span: Span,
    pub spot: &'t str,
}

impl<'h> Channels<'h> {
    pub fn of(hashi: &'h Hashi) -> Self {
        let channels =
            hashi.neighbours().map(|[a, b]| Channel::new(hashi.islands()[a].cell, hashi.islands()[b].cell));
        Self {
            hashi,
            by_start: channels.map(|channel| (key(channel.from, channel.is_horizontal()), channel)).collect(),
        }
    }

    /// The channel that leaves `cell`, an island or water, to the right or else downward.
    pub fn leaving(&self, cell: Cell, across: bool) -> Option<Channel> {
        let (_, &channel) = self.by_start.range(..=key(cell, across)).next_back()?;
        (channel.is_horizontal() == across && key(channel.to, across) > key(cell, across)).then_some(channel)
    }

    /// The same position in reading order, or why it is none of this board.
    pub fn checked(&self, position: Position) -> Result<Position, String> {
        let mut tally = Tally::default();
        for Bridge { channel, count } in position.played {
            self.check(channel).map_err(|reason| format!("in `played`, {reason}"))?;
            tally.play(channel, count);
        }
        for Mark { channel, most } in position.marks {
            self.check(channel).map_err(|reason| format!("in `marks`, {reason}"))?;
            tally.mark(channel, most);
        }
        Ok(tally.into())
    }

    /// The channel that a cross on the water at `cell` closes: the only one there without a bridge.
    pub fn crossed<'t>(&self, cell: Cell, spot: &'t str, tally: &Tally) -> Parsed<'t, Channel> {
        let channels = [true, false].into_iter().filter_map(|across| self.leaving(cell, across));
        match channels.filter(|channel| !tally.counts.contains_key(channel)).collect::<Vec<_>>()[..] {
            [channel] => Ok(channel),
            [a, b] => {
                [a, b].into_iter().find(|channel| tally.limits.get(channel) == Some(&0)).ok_or_else(|| {
                    Fault::new(spot, format!("`{spot}` may close {a} or {b}; put it on one of them alone"))
                })
            }
            _ => Err(Fault::new(spot, format!("`{spot}` marks no empty channel between two islands"))),
        }
    }

    /// Why `channel` is not on the board, if it is not.
    pub fn check(&self, channel: Channel) -> Result<(), String> {
        let Channel { from, to } = channel;
        if let Some(end) = [from, to].into_iter().find(|&end| self.hashi.index_of(end).is_none()) {
            return Err(format!("there is no island at x {}, y {} ({end})", end.x, end.y));
        }
        match self.leaving(from, channel.is_horizontal()) == Some(channel) {
            true => Ok(()),
            false => Err(format!("no bridge can join {from} and {to}, which are not neighbours in a line")),
        }
    }
}

/// The bridges that `strokes`, in reading order, draw. Each must be unbroken unless `gaps` are allowed;
/// where two cross, either may show.
pub(super) fn bridges<'t>(channels: &Channels, strokes: &[Stroke<'t>], gaps: bool) -> Parsed<'t, Tally> {
    let mut drawn: BTreeMap<Channel, (u8, &str, bool)> = BTreeMap::new();
    for &Stroke { cell, span, spot } in strokes {
        let crossing = span.across > 0 && span.down > 0;
        for (count, across) in [(span.across, true), (span.down, false)].into_iter().filter(|way| way.0 > 0) {
            let channel = channels.leaving(cell, across).ok_or_else(|| {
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
    let is_marked = |x, y| strokes.binary_search_by_key(&Cell { x, y }, |stroke| stroke.cell).is_ok();
    let whole = |(channel @ Channel { from, to }, (count, spot, _)): (Channel, (u8, &'t str, bool))| {
        let unbroken = || {
            (from.x + 1..to.x).all(|x| is_marked(x, from.y))
                && (from.y + 1..to.y).all(|y| is_marked(from.x, y))
        };
        match gaps || unbroken() {
            true => Ok((channel, count)),
            false => {
                Err(Fault::new(spot, format!("the bridge {channel} has a gap; expected it drawn in full")))
            }
        }
    };
    Ok(Tally { counts: drawn.into_iter().map(whole).collect::<Result<_, _>>()?, limits: BTreeMap::new() })
}
