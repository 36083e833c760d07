//! A solution in the making: bridges on a fixed set of islands, lawful after every change.

use petgraph::unionfind::UnionFind;

use super::dice::Dice;
use super::layout::BlankBoard;
use crate::data::error::Error;
use crate::data::puzzle::{Hashi, Island};

/// The times that groups which other bridges wall in may break out.
const MOST_BREAKOUTS: usize = 40;

/// The look of a solution.
#[derive(Clone, Copy)]
pub struct Mix {
    /// Of the channels with a bridge, those with more than one.
    pub double_percent: usize,
    /// The loops per 100 islands.
    pub loop_percent: usize,
}

/// A channel and the count that it should get.
pub type Recount = (usize, u8);

#[derive(Clone)]
pub struct Draft<'a> {
    layout: &'a BlankBoard<'a>,
    mix: Mix,
    /// The bridges on each channel.
    pub counts: Vec<u8>,
    /// Whether it has more double bridges, and more loops, than the mix asks for.
    has_many_doubles: bool,
    has_many_loops: bool,
}

/// Lays bridges one by one, and skips those that would cross.
struct Builder<'a> {
    layout: &'a BlankBoard<'a>,
    counts: Vec<u8>,
    groups: UnionFind<u32>,
    group_count: usize,
}

impl<'a> Draft<'a> {
    /// A draft of short bridges around the `kept` counts, or else one that goes on from those of `forest`.
    /// Either may be empty. `None` if the islands could not be joined.
    pub fn new(
        layout: &'a BlankBoard<'a>,
        kept: &[u8],
        forest: &[u8],
        mix: Mix,
        dice: &mut Dice,
    ) -> Option<Self> {
        let used =
            |counts: &[u8]| (0..counts.len()).filter(|&channel| counts[channel] > 0).collect::<Vec<_>>();
        let mut is_kept = vec![false; layout.islands()];
        used(kept)
            .into_iter()
            .flat_map(|channel| layout.ends(channel))
            .for_each(|island| is_kept[island] = true);
        let disturbs = |channel| layout.ends(channel).iter().any(|&island| is_kept[island]);
        let mut by_length: Vec<usize> = (0..layout.channels()).collect();
        dice.shuffle(&mut by_length);
        by_length
            .sort_by_cached_key(|&channel| (disturbs(channel), 10 * layout.length(channel) + dice.below(25)));
        let mut counts = spanning_tree(layout, used(kept), &by_length, dice)
            .or_else(|| spanning_tree(layout, [used(kept), used(forest)].concat(), &by_length, dice))?;
        let mut loops = if layout.laws().loops { layout.islands() * mix.loop_percent / 100 } else { 0 };
        // The shorter of the channels that are left, in any order.
        by_length.retain(|&channel| {
            counts[channel] == 0 && !disturbs(channel) && is_clear(layout, &counts, channel)
        });
        by_length.truncate(2 * loops + 1);
        dice.shuffle(&mut by_length);
        for channel in by_length {
            if loops > 0 && is_clear(layout, &counts, channel) {
                counts[channel] = 1;
                loops -= 1;
            }
        }
        for count in counts.iter_mut().filter(|count| **count > 0) {
            *count = some_bridges(layout, mix, dice);
        }
        for channel in used(kept) {
            if counts[channel] > 0 || (layout.laws().loops && is_clear(layout, &counts, channel)) {
                counts[channel] = kept[channel];
            }
        }
        Some(Self::of(layout, mix, counts))
    }

    fn of(layout: &'a BlankBoard<'a>, mix: Mix, counts: Vec<u8>) -> Self {
        let [used, doubles] = [1, 2].map(|least| counts.iter().filter(|&&count| count >= least).count());
        Self {
            layout,
            mix,
            counts,
            has_many_doubles: 100 * doubles > mix.double_percent * used,
            has_many_loops: 100 * (used + 1 - layout.islands()) > mix.loop_percent * layout.islands(),
        }
    }

    /// The puzzle that it solves.
    pub fn puzzle(&self) -> Result<Hashi, Error> {
        let blank = self.layout.blank;
        let clue = |island| self.layout.channels_at(island).map(|channel| self.counts[channel]).sum();
        let islands = blank
            .islands()
            .iter()
            .enumerate()
            .map(|(index, island)| Island::new(island.cell, Some(clue(index))));
        Hashi::new(blank.width(), blank.height(), islands.collect())?.with_variant(blank.variant())
    }

    pub fn is_clear(&self, channel: usize) -> bool {
        is_clear(self.layout, &self.counts, channel)
    }

    /// Whether a change would take the draft further from its mix.
    pub fn spoils_mix(&self, (channel, count): Recount) -> bool {
        let old = self.counts[channel];
        let doubles = (count > 1) != (old > 1) && (count > 1) == self.has_many_doubles;
        let loops =
            self.layout.laws().loops && (count > 0) != (old > 0) && (count > 0) == self.has_many_loops;
        doubles || loops
    }

    /// Any other count for `channel`.
    pub fn any_recount(&self, channel: usize, dice: &mut Dice) -> Recount {
        let most = usize::from(self.layout.laws().max_bridges);
        (channel, ((usize::from(self.counts[channel]) + 1 + dice.below(most)) % (most + 1)) as u8)
    }

    /// After `recounts`, as far as the laws allow. The `loose` channels are the first to give way to
    /// them, and to join what falls apart. `None` if a recount pushed aside a bridge that was needed.
    pub fn changed(&self, recounts: &[Recount], loose: &[usize], dice: &mut Dice) -> Option<Self> {
        let layout = self.layout;
        let mut wanted = self.counts.clone();
        for &(channel, count) in recounts {
            wanted[channel] = count;
            if count > 0 {
                layout.crossings(channel).for_each(|crossed| wanted[crossed] = 0);
            }
        }
        let recounted = || recounts.iter().map(|&(channel, _)| channel);
        let mut is_firm = vec![true; layout.channels()];
        recounted().chain(loose.iter().copied()).for_each(|channel| is_firm[channel] = false);

        let mut builder = Builder::new(layout);
        let firm = (0..layout.channels()).filter(|&channel| is_firm[channel]);
        for channel in
            firm.chain(recounted()).chain(loose.iter().copied()).filter(|&channel| wanted[channel] > 0)
        {
            builder.lay(channel, wanted[channel], layout.laws().loops);
        }
        // A bridge just taken off comes back last, so no spare may cross it.
        let mut spares: Vec<usize> = loose
            .iter()
            .copied()
            .filter(|&channel| self.counts[channel] == 0 && self.is_clear(channel))
            .collect();
        spares.sort_by_cached_key(|&channel| layout.length(channel) + dice.below(3));
        for channel in spares.into_iter().chain(recounted()) {
            if builder.group_count > 1 && builder.joins_groups(channel) {
                builder.lay(channel, some_bridges(layout, self.mix, dice), false);
            }
        }
        (builder.group_count == 1).then(|| Self::of(layout, self.mix, builder.counts))
    }
}

impl<'a> Builder<'a> {
    fn new(layout: &'a BlankBoard<'a>) -> Self {
        let islands = layout.islands();
        Self {
            layout,
            counts: vec![0; layout.channels()],
            groups: UnionFind::new(islands),
            group_count: islands,
        }
    }

    fn groups_at(&mut self, channel: usize) -> [u32; 2] {
        self.layout.ends(channel).map(|island| self.groups.find_mut(island as u32))
    }

    fn joins_groups(&mut self, channel: usize) -> bool {
        let [a, b] = self.groups_at(channel);
        a != b
    }

    fn lay(&mut self, channel: usize, count: u8, may_loop: bool) {
        let [a, b] = self.groups_at(channel);
        if (a != b || may_loop) && is_clear(self.layout, &self.counts, channel) {
            self.counts[channel] = count;
            self.group_count -= usize::from(self.groups.union(a, b));
        }
    }
}

/// Single bridges that join all islands: on the `first` channels, and then on the others in their order.
fn spanning_tree(
    layout: &BlankBoard,
    mut first: Vec<usize>,
    others: &[usize],
    dice: &mut Dice,
) -> Option<Vec<u8>> {
    for _ in 0..MOST_BREAKOUTS {
        let mut builder = Builder::new(layout);
        first.iter().chain(others).for_each(|&channel| builder.lay(channel, 1, false));
        if builder.group_count == 1 {
            return Some(builder.counts);
        }
        // Next time one way out of each group comes before the bridges that are in its way.
        first = others.iter().copied().filter(|&channel| builder.joins_groups(channel)).collect();
        dice.shuffle(&mut first);
        let in_the_way =
            |channel| layout.crossings(channel).filter(|&crossed| builder.counts[crossed] > 0).count();
        first.sort_by_cached_key(|&channel| 10 * in_the_way(channel) + dice.below(13));
        first.retain(|&channel| {
            let [a, b] = builder.groups_at(channel);
            builder.groups.union(a, b)
        });
        first.extend(others.iter().filter(|&&channel| builder.counts[channel] > 0));
    }
    None
}

fn is_clear(layout: &BlankBoard, counts: &[u8], channel: usize) -> bool {
    layout.crossings(channel).all(|crossed| counts[crossed] == 0)
}

fn some_bridges(layout: &BlankBoard, mix: Mix, dice: &mut Dice) -> u8 {
    match layout.laws().max_bridges {
        most @ 2.. if dice.chance(mix.double_percent) => 2 + dice.below(usize::from(most) - 1) as u8,
        _ => 1,
    }
}
