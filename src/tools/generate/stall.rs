//! Where logic stalls on a draft, and the changes that would let it go on.

use petgraph::unionfind::UnionFind;

use super::dice::Dice;
use super::draft::{Draft, Recount};
use super::layout::{BlankBoard, Bounds};

/// One change per this many islands mends a stall without undoing too much.
const ISLANDS_PER_CHANGE: usize = 8;
/// The changes that are made at random, which keeps a stall from going round in circles.
const RANDOM_PERCENT: usize = 10;
/// The cheapest ways are taken first.
const COST_OF_RECOUNT: usize = 10;
const COST_AGAINST_MIX: usize = 30;
const COST_PER_USE: usize = 30;
const COST_IF_SPARED: usize = 200;
const NOISE: usize = 25;

/// Islands that undecided channels join.
pub struct Stall(pub Vec<usize>);

/// A way to let counting finish one island: all its undecided channels full, or all as empty as may be.
#[derive(Clone, Copy)]
struct Finishing {
    island: usize,
    is_full: bool,
    /// Whether it goes past the channels' bounds, which may rest on the very clue that it changes.
    is_drastic: bool,
}

impl Stall {
    /// Whether it is as small as a stall can be. Such a one nearly always has two solutions.
    pub fn is_one_ring(&self) -> bool {
        self.0.len() <= 4
    }
}

pub fn stalls(layout: &BlankBoard, bounds: &[Bounds]) -> Vec<Stall> {
    let mut groups = UnionFind::new(layout.islands());
    let mut islands = Vec::new();
    for channel in (0..layout.channels()).filter(|&channel| bounds[channel].is_open()) {
        let [a, b] = layout.ends(channel);
        groups.union(a, b);
        islands.extend([a, b]);
    }
    let mut islands: Vec<(usize, usize)> =
        islands.into_iter().map(|island| (groups.find_mut(island), island)).collect();
    islands.sort_unstable();
    islands.dedup();
    islands
        .chunk_by(|a, b| a.0 == b.0)
        .map(|group| Stall(group.iter().map(|member| member.1).collect()))
        .collect()
}

/// Changes some islands of every stall, and nothing elsewhere, so that all stalls of a large board
/// are mended side by side.
pub struct Mender<'a> {
    layout: &'a BlankBoard<'a>,
    /// Per island, how often each of its two ways has been taken. One may change nothing, as when the
    /// bridge that it takes off is needed.
    uses: Vec<[u8; 2]>,
    /// Per island, whether its bridges had better stay. It may be empty.
    spared: Vec<bool>,
}

impl<'a> Mender<'a> {
    pub fn new(layout: &'a BlankBoard<'a>) -> Self {
        Self { layout, uses: vec![[0; 2]; layout.islands()], spared: Vec::new() }
    }

    pub fn sparing(self, islands: &[bool]) -> Self {
        Self { spared: islands.to_vec(), ..self }
    }

    fn is_spared(&self, channel: usize) -> bool {
        self.layout.ends(channel).iter().any(|&island| self.spared.get(island) == Some(&true))
    }

    pub fn mend(
        &mut self,
        draft: &Draft<'a>,
        bounds: &[Bounds],
        stalls: &[Stall],
        dice: &mut Dice,
    ) -> Option<Draft<'a>> {
        let layout = self.layout;
        let (mut recounts, mut is_changed) = (Vec::new(), vec![false; layout.islands()]);
        for Stall(islands) in stalls {
            let is_drastic = islands.len() <= ISLANDS_PER_CHANGE;
            let ways = islands
                .iter()
                .flat_map(|&island| [true, false].map(|is_full| Finishing { island, is_full, is_drastic }));
            let mut ways: Vec<(usize, Finishing)> = ways
                .filter_map(|way| Some((self.cost(way, draft, bounds)? + dice.below(NOISE), way)))
                .collect();
            ways.sort_by_key(|&(cost, _)| cost);
            let mut ways = ways.into_iter().map(|(_, way)| way);
            for _ in 0..islands.len().div_ceil(ISLANDS_PER_CHANGE) {
                let before = recounts.len();
                match ways.find(|way| !is_changed[way.island]).filter(|_| !dice.chance(RANDOM_PERCENT)) {
                    Some(way) => {
                        let uses = &mut self.uses[way.island][usize::from(way.is_full)];
                        *uses = uses.saturating_add(1);
                        recounts.extend(self.recounts(way, draft, bounds));
                    }
                    None => {
                        let channels: Vec<usize> =
                            layout.channels_at(islands[dice.below(islands.len())]).collect();
                        let channel = channels[dice.below(channels.len())];
                        recounts.extend(
                            (draft.is_clear(channel) && !self.is_spared(channel))
                                .then(|| draft.any_recount(channel, dice)),
                        );
                    }
                }
                for island in recounts[before..].iter().flat_map(|recount| layout.ends(recount.0)) {
                    is_changed[island] = true;
                }
            }
        }
        let islands = stalls.iter().flat_map(|stall| &stall.0);
        let mut loose: Vec<usize> = islands.flat_map(|&island| layout.channels_at(island)).collect();
        loose.retain(|&channel| !self.is_spared(channel));
        dice.shuffle(&mut loose);
        draft.changed(&recounts, &loose, dice)
    }

    fn recounts(&self, way: Finishing, draft: &Draft, bounds: &[Bounds]) -> impl Iterator<Item = Recount> {
        let open = self.layout.channels_at(way.island).filter(|&channel| bounds[channel].is_open());
        let widest = Bounds { min: 0, max: self.layout.laws().max_bridges };
        let wanted = open.map(move |channel| {
            let Bounds { min, max } = if way.is_drastic { widest } else { bounds[channel] };
            (channel, if way.is_full { max } else { min })
        });
        wanted.filter(|&(channel, count)| count != draft.counts[channel])
    }

    /// `None` if the way would cross a bridge, or leave its island without any.
    fn cost(&self, way: Finishing, draft: &Draft, bounds: &[Bounds]) -> Option<usize> {
        let keeps_none =
            |channel: usize| bounds[channel].min == 0 || (way.is_drastic && bounds[channel].is_open());
        if !way.is_full && self.layout.channels_at(way.island).all(keeps_none) {
            return None;
        }
        let costs = self.recounts(way, draft, bounds).map(|recount| {
            draft.is_clear(recount.0).then(|| match () {
                () if self.is_spared(recount.0) => COST_IF_SPARED,
                () if draft.spoils_mix(recount) => COST_AGAINST_MIX,
                () => COST_OF_RECOUNT,
            })
        });
        let uses = usize::from(self.uses[way.island][usize::from(way.is_full)]);
        Some(costs.sum::<Option<usize>>()? + COST_PER_USE * uses)
    }
}
