//! Reworks one draft until logic of the wanted level, and no less, solves it.

use super::dice::Dice;
use super::draft::Draft;
use super::layout::{BlankBoard, Bounds, Solving};
use super::order::Order;
use super::stall::{Mender, Stall, stalls};
use crate::data::error::Error;
use crate::data::puzzle::Hashi;
use crate::data::trace::{Answer, Grade, Verdict};
use crate::solver::{Logic, Solver};

/// The times that logic may be run on one draft.
const MOST_TRIALS: u64 = 1000;
/// A stall that outlasts so many rounds of mending cannot be mended without touching a patch.
const MOST_FRUITLESS_ROUNDS: u32 = 12;
/// Changes tried on a draft that fits already, to make more of it need its hardest level.
const POLISH: usize = 12;
/// A draft needs no polish once one channel in so many, or so many channels, need that level.
const HARD_ENOUGH_ONE_IN: usize = 4;
const HARD_ENOUGH: usize = 60;
/// The most islands that may need more than level 2, which keeps the dearer rules to part of a large board.
const MOST_HARD_ISLANDS: usize = 600;
/// With more stalled islands than this, a second solution is too likely to be worth a search.
const SEARCH_UP_TO: usize = 150;
const SEARCH_BUDGET_PER_ISLAND: u64 = 5_000;
/// What a trial costs beyond its islands.
const TRIAL_OVERHEAD: u64 = 20;
/// What the last check costs, in trials: with direct rules, and with what-ifs.
const TRIALS_PER_CHECK: [u64; 2] = [4, 30];

enum Trial {
    Stalls(Vec<Bounds>, Vec<Stall>),
    /// Logic finishes, and the level below the wanted one leaves this many channels undecided.
    Solved {
        hard_part: usize,
    },
}

pub struct Rework<'a> {
    pub order: &'a Order<'a>,
    pub layout: &'a BlankBoard<'a>,
    pub dice: &'a mut Dice,
    /// The times that logic has been run.
    pub trials: u64,
}

impl<'a> Rework<'a> {
    /// The solution of a puzzle to order, or `None` if this draft gets nowhere.
    pub fn run(&mut self, draft: Draft<'a>) -> Result<Option<Draft<'a>>, Error> {
        let Some((mut draft, mut hard_part)) = self.mend(draft, true)? else { return Ok(None) };
        let enough = HARD_ENOUGH.min(self.layout.channels() / HARD_ENOUGH_ONE_IN);
        for _ in 0..POLISH {
            if hard_part < enough
                && let Some(harder) = self.vary(&draft, hard_part)?
            {
                (draft, hard_part) = harder;
            }
        }
        // A rule of the puzzle's own level shows in its hard part, so only a change there can bring it.
        let is_in_hard_part = self.order.grade > Grade::Medium
            && self.order.needs.is_none_or(|need| need.least == self.order.grade);
        let mut is_new = true;
        while is_new || self.has_trials_left() {
            if std::mem::take(&mut is_new) && self.meets_order(&draft)? {
                return Ok(Some(draft));
            }
            if let Some((varied, part)) = self.vary(&draft, hard_part.min(enough).div_ceil(2).max(1))? {
                is_new = (part != hard_part || !is_in_hard_part) && self.has_trials_left();
                (draft, hard_part) = (varied, part);
            }
        }
        Ok(None)
    }

    /// The same for a draft whose hard part is there already, in the islands to `spare`.
    pub fn run_around(&mut self, mut draft: Draft<'a>, spare: &[bool]) -> Result<Option<Draft<'a>>, Error> {
        let mut mender = Mender::new(self.layout).sparing(spare);
        let mut level = 2;
        let mut fewest = usize::MAX;
        let mut fruitless = 0;
        while self.has_trials_left() && fruitless < MOST_FRUITLESS_ROUNDS {
            let bounds = self.deduce(&draft.puzzle()?, level);
            let mut stalls = stalls(self.layout, &bounds);
            stalls.iter_mut().for_each(|stall| stall.0.retain(|&island| !spare[island]));
            stalls.retain(|stall| !stall.0.is_empty());
            let stalled = stalled_islands(&stalls);
            fruitless = if stalled < fewest { 0 } else { fruitless + 1 };
            fewest = fewest.min(stalled);
            if stalled == 0 {
                break;
            } else if level == 2 && stalled <= MOST_HARD_ISLANDS / 2 {
                level = 3;
            } else {
                draft = mender.mend(&draft, &bounds, &stalls, self.dice).unwrap_or(draft);
            }
        }
        let Some((draft, _)) = self.mend(draft, false)? else { return Ok(None) };
        Ok(self.meets_order(&draft)?.then_some(draft))
    }

    /// The islands solved so far.
    pub fn work(&self) -> u64 {
        self.trials * (self.layout.islands() as u64 + TRIAL_OVERHEAD)
    }

    fn meets_order(&mut self, draft: &Draft) -> Result<bool, Error> {
        self.trials += TRIALS_PER_CHECK[usize::from(self.order.grade == Grade::Master)];
        Ok(self.order.is_met_by(&draft.puzzle()?.into()))
    }

    fn has_trials_left(&self) -> bool {
        self.trials < MOST_TRIALS.min(30 * self.layout.islands() as u64)
            && self.order.limits.allow(self.work())
    }

    /// Mends the draft, and if it `may_shake` does so again until some part needs the wanted level.
    fn mend(&mut self, mut draft: Draft<'a>, may_shake: bool) -> Result<Option<(Draft<'a>, usize)>, Error> {
        let mut mender = Mender::new(self.layout);
        while self.has_trials_left() {
            let changed = match self.try_out(&draft.puzzle()?)? {
                Trial::Stalls(bounds, stalls) => mender.mend(&draft, &bounds, &stalls, self.dice),
                Trial::Solved { hard_part: 0 } if !may_shake => break,
                Trial::Solved { hard_part: 0 } => {
                    self.shaken(&draft, self.layout.channels().div_ceil(15).min(100))
                }
                Trial::Solved { hard_part } => return Ok(Some((draft, hard_part))),
            };
            draft = changed.unwrap_or(draft);
        }
        Ok(None)
    }

    /// The draft with one change, if that leaves it sound and a hard part of at least `least`.
    fn vary(&mut self, draft: &Draft<'a>, least: usize) -> Result<Option<(Draft<'a>, usize)>, Error> {
        self.trials += 1;
        let Some(changed) = self.shaken(draft, 1).filter(|changed| changed.counts != draft.counts) else {
            return Ok(None);
        };
        Ok(match self.try_out(&changed.puzzle()?)? {
            Trial::Solved { hard_part } if hard_part >= least => Some((changed, hard_part)),
            _ => None,
        })
    }

    /// The draft with so many changes at random places, most of which keep to its mix.
    fn shaken(&mut self, draft: &Draft<'a>, changes: usize) -> Option<Draft<'a>> {
        let layout = self.layout;
        let mut recounts = Vec::new();
        for _ in 0..20 * changes {
            let recount = draft.any_recount(self.dice.below(layout.channels()), self.dice);
            // Many bridges pushed aside at once would hardly ever all be spared.
            let is_possible = draft.is_clear(recount.0) || (recounts.is_empty() && self.dice.chance(30));
            if is_possible && (!draft.spoils_mix(recount) || self.dice.chance(30)) {
                recounts.push(recount);
            }
            if recounts.len() == changes {
                break;
            }
        }
        let mut loose: Vec<usize> = recounts.iter().map(|recount| recount.0).collect();
        for _ in 0..3 {
            let islands = loose.iter().flat_map(|&channel| layout.ends(channel));
            loose = islands.flat_map(|island| layout.channels_at(island)).collect();
            loose.sort_unstable();
            loose.dedup();
        }
        self.dice.shuffle(&mut loose);
        draft.changed(&recounts, &loose, self.dice)
    }

    /// Runs one level after another, and stops as soon as the next could not finish.
    fn try_out(&mut self, puzzle: &Hashi) -> Result<Trial, Error> {
        let wanted = self.order.grade.level();
        let mut open_below = self.layout.channels();
        let highest = wanted.min(Grade::Expert.level());
        let mut solving = Solving::new(puzzle, self.order.catalog, highest);
        for level in wanted.min(2)..=highest {
            self.trials += 1;
            let bounds = solving.stall_of(level);
            let mut stalls = stalls(self.layout, &bounds);
            let stalled = stalled_islands(&stalls);
            if stalled == 0 {
                let hard_part = match (level, self.order.beyond) {
                    _ if level < wanted => 0,
                    (_, Some(easier)) => open_channels(&self.layout.deduce(puzzle, easier, level)),
                    (2, None) => open_channels(&self.deduce(puzzle, 1)),
                    _ => open_below,
                };
                return Ok(Trial::Solved { hard_part });
            }
            let is_hopeless = match level {
                _ if level == wanted || stalls.iter().all(Stall::is_one_ring) => true,
                2 => stalled > MOST_HARD_ISLANDS,
                3 => stalled > SEARCH_UP_TO || self.keep_ambiguous(puzzle, &mut stalls)?,
                _ => false,
            };
            if is_hopeless {
                return Ok(Trial::Stalls(bounds, stalls));
            }
            open_below = open_channels(&bounds);
        }
        // It has one solution, which what-ifs can mostly reach.
        Ok(Trial::Solved { hard_part: open_below })
    }

    /// Whether the puzzle may have a second solution. If search finds one, only the stalls in which it
    /// differs are kept, as the others may be just what harder logic is for.
    fn keep_ambiguous(&mut self, puzzle: &Hashi, stalls: &mut Vec<Stall>) -> Result<bool, Error> {
        self.trials += 1;
        let budget = SEARCH_BUDGET_PER_ISLAND * self.layout.islands() as u64;
        let outcome = Solver::new().logic(Logic::Basic).budget(budget).solve(&puzzle.clone().into());
        if let (Some(first), Some(Answer::Bridges(second))) = (&outcome.bridges, &outcome.other) {
            let first = self.layout.counts(first)?;
            let second = self.layout.counts(second)?;
            let differs = |&island: &usize| {
                self.layout.channels_at(island).any(|channel| first[channel] != second[channel])
            };
            stalls.retain(|stall| stall.is_one_ring() || stall.0.iter().any(differs));
        }
        Ok(outcome.verdict != Verdict::Unique)
    }

    fn deduce(&mut self, puzzle: &Hashi, level: u8) -> Vec<Bounds> {
        self.trials += 1;
        self.layout.deduce(puzzle, self.order.catalog, level)
    }
}

fn stalled_islands(stalls: &[Stall]) -> usize {
    stalls.iter().map(|stall| stall.0.len()).sum()
}

fn open_channels(bounds: &[Bounds]) -> usize {
    bounds.iter().filter(|bounds| bounds.is_open()).count()
}
