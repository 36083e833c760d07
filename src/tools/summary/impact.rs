//! What each rule and family is worth to a batch, and how far each further family gets.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::ablation::{Ablation, Effects, RatedPuzzle, Removal};
use super::names::Names;

/// What takes over from a rule is read from this many of the puzzles that use it. That needs their
/// whole stories, which cost ten times what a method and a grade do.
const SAMPLE: usize = 20;

/// What a batch loses without each rule and each family. [`Ablation`] has an example.
///
/// It serializes as the keys `impact` and `ladder` of a report.
#[derive(Clone, Debug)]
pub struct Impact {
    /// In the order of `Ablation::removals`.
    worths: Vec<Worth>,
    puzzles: u64,
    cut_short: u64,
    /// The puzzles by the first rung of the ladder that solves them.
    by_rung: BTreeMap<usize, u64>,
    kinds_met: BTreeSet<&'static str>,
}

/// What is lost without one rule or family.
#[derive(Clone, Debug)]
pub struct Worth {
    /// Its place in `Ablation::removals`.
    pub(crate) number: usize,
    removal: Arc<Removal>,
    used_by: u64,
    lost: Names,
    harder: Names,
    /// The first puzzles that use it.
    sample: Vec<Arc<RatedPuzzle>>,
    gains: BTreeMap<String, u64>,
}

/// How far logic gets with one family and all easier ones.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rung {
    /// The family that is added.
    pub family: String,
    /// The puzzles whose one solution is then found.
    pub solved: u64,
    /// Their share of all that could be read, from 0 to 1.
    pub share: f64,
}

impl Impact {
    /// An empty tally for the [`Effects`] that `ablation` finds.
    pub fn new(ablation: &Ablation) -> Self {
        let worths = ablation.removals.iter().enumerate().map(|(number, removal)| Worth {
            number,
            removal: Arc::clone(removal),
            sample: Vec::new(),
            used_by: 0,
            lost: Names::default(),
            harder: Names::default(),
            gains: BTreeMap::new(),
        });
        Self {
            worths: worths.collect(),
            puzzles: 0,
            cut_short: 0,
            by_rung: BTreeMap::new(),
            kinds_met: BTreeSet::new(),
        }
    }

    /// Counts the puzzle of this name.
    pub fn add(&mut self, id: &str, effects: &Effects) {
        let Some(rated) = &effects.rated else { return };
        self.puzzles += 1;
        self.cut_short += u64::from(effects.is_cut_short);
        self.kinds_met.insert(if rated.puzzle.hashi().is_some() { "hashi" } else { "stairs" });
        if let Some(rung) = effects.rung {
            *self.by_rung.entry(rung).or_default() += 1;
        }
        for effect in &effects.each {
            let Some(worth) = self.worths.get_mut(effect.removal) else { continue };
            worth.used_by += u64::from(effect.is_used);
            if effect.is_lost {
                worth.lost.push(id);
            }
            if effect.is_harder {
                worth.harder.push(id);
            }
            if effect.is_used && worth.sample.len() < SAMPLE {
                worth.sample.push(Arc::clone(rated));
            }
        }
    }

    /// Works out [`Worth::taken_over_by`] from the puzzles added so far, on this many threads.
    pub fn find_successors(&mut self, threads: usize) {
        let cases: Vec<(&Worth, &RatedPuzzle)> = self
            .worths
            .iter()
            .flat_map(|worth| worth.sample.iter().map(move |rated| (worth, &**rated)))
            .collect();
        let successors =
            |&(worth, rated): &(&Worth, &RatedPuzzle)| (worth.number, worth.removal.successors(rated));
        let found: Vec<_> = match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) if threads > 1 => pool.install(|| cases.par_iter().map(successors).collect()),
            _ => cases.iter().map(successors).collect(),
        };
        self.worths.iter_mut().for_each(|worth| worth.gains.clear());
        for (number, gains) in found {
            for (rule, more) in gains {
                *self.worths[number].gains.entry(rule).or_default() += more;
            }
        }
    }

    /// The puzzles for which the budget or the timeout ended some trial. What they lose is undercounted.
    pub fn cut_short(&self) -> u64 {
        self.cut_short
    }

    /// The families, easiest first.
    pub fn families(&self) -> impl Iterator<Item = &Worth> {
        self.worths.iter().filter(|worth| worth.is_family())
    }

    /// The rules for the kinds of puzzle met, the most missed first.
    pub fn rules(&self) -> impl Iterator<Item = &Worth> {
        let is_met = |worth: &&Worth| {
            worth.removal.kind_of_puzzle.as_deref().is_some_and(|kind| self.kinds_met.contains(kind))
        };
        let mut rules: Vec<_> = self.worths.iter().filter(is_met).collect();
        rules.sort_by_key(|worth| Reverse((worth.lost.count, worth.harder.count, worth.used_by)));
        rules.into_iter()
    }

    /// The rule or family of this name.
    pub fn get(&self, name: &str) -> Option<&Worth> {
        self.worths.iter().find(|worth| worth.name() == name)
    }

    /// The share solved as the families are added, easiest first.
    pub fn ladder(&self) -> Vec<Rung> {
        let rung = |(index, family): (usize, &Worth)| {
            let solved = self.by_rung.range(..=index).map(|(_, puzzles)| puzzles).sum();
            let share = (solved as f64 / self.puzzles.max(1) as f64 * 1e4).round() / 1e4;
            Rung { family: family.name().to_owned(), solved, share }
        };
        self.families().enumerate().map(rung).collect()
    }
}

impl Worth {
    /// The rule's id or the family's name.
    pub fn name(&self) -> &str {
        &self.removal.name
    }

    /// Its level, from 1 to 5.
    pub fn level(&self) -> u8 {
        self.removal.level
    }

    /// How many puzzles that logic settles use it, be it in a chain.
    pub fn used_by(&self) -> u64 {
        self.used_by
    }

    /// The puzzles whose method rises without it, or that are then left undecided.
    pub fn lost(&self) -> impl Iterator<Item = String> {
        self.lost.iter()
    }

    /// The puzzles whose grade rises without it, or that then have none.
    pub fn harder(&self) -> impl Iterator<Item = String> {
        self.harder.iter()
    }

    /// The rules that are used more without it, and by how many steps, the most first; `guess` stands
    /// for search. It counts over the first 20 puzzles that use it, once [`Impact::find_successors`] has run.
    pub fn taken_over_by(&self) -> Vec<(&str, u64)> {
        let mut gains: Vec<_> = self.gains.iter().map(|(rule, &more)| (rule.as_str(), more)).collect();
        gains.sort_by_key(|&(_, more)| Reverse(more));
        gains
    }

    fn is_family(&self) -> bool {
        self.removal.kind_of_puzzle.is_none()
    }

    /// Whether any puzzle uses it or misses it.
    pub(crate) fn matters(&self) -> bool {
        self.used_by > 0 || self.counts() != (0, 0)
    }

    /// How many are lost, and how many harder.
    pub(crate) fn counts(&self) -> (u64, u64) {
        (self.lost.count, self.harder.count)
    }
}

impl Serialize for Impact {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let by_name: BTreeMap<_, _> = self.families().chain(self.rules()).map(|it| (it.name(), it)).collect();
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("impact", &by_name)?;
        map.serialize_entry("ladder", &self.ladder())?;
        if self.cut_short > 0 {
            map.serialize_entry("impact_cut_short", &self.cut_short)?;
        }
        map.end()
    }
}

impl Serialize for Worth {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("kind", if self.is_family() { "family" } else { "rule" })?;
        map.serialize_entry("level", &self.level())?;
        map.serialize_entry("used_by", &self.used_by)?;
        map.serialize_entry("lost", &self.lost)?;
        map.serialize_entry("harder", &self.harder)?;
        map.serialize_entry("taken_over_by", &self.gains)?;
        map.end()
    }
}
