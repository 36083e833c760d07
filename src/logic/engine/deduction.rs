//! A step as data. It names the bounds that it rests on, not the steps that made them, so it can be
//! taken in any position where those hold.

use std::collections::{BTreeMap, BTreeSet};

use super::effort;
use super::finding::{Detail, Finding, Grounds, LARGEST_SHOWN};
use super::point::Point;
use super::rule_set::RankedRule;
use super::sites::MatcherSite;
use crate::data::trace::Level;
use crate::logic::model::{Channel, Message, Node, State};

/// Where a deduction comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Rule(RankedRule),
    Given,
    Suppose,
    /// A choice of the search, with whether two solutions are known and whether it is the first.
    Guess {
        is_ambiguous: bool,
        is_first: bool,
    },
}

/// One step. With no messages, it is a contradiction.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub source: Source,
    pub messages: Vec<Message>,
    /// For a what-if, the premises are those that its chain takes from outside.
    pub grounds: Grounds,
    pub points: Vec<Point>,
    pub chain: Vec<Deduction>,
    pub found_at: Option<MatcherSite>,
    /// How many steps of its kind were on offer when it was taken.
    pub on_offer: u32,
}

impl Deduction {
    pub fn new(source: Source, messages: Vec<Message>) -> Self {
        Self {
            source,
            messages,
            grounds: Grounds::default(),
            points: Vec::new(),
            chain: Vec::new(),
            found_at: None,
            on_offer: 1,
        }
    }

    pub(super) fn from_finding(
        finding: &Finding,
        rule: RankedRule,
        found_at: MatcherSite,
        detail: Detail,
    ) -> Self {
        let mut deduction = Self::new(Source::Rule(rule), finding.messages.clone());
        deduction.found_at = Some(found_at);
        if detail >= Detail::Grounds {
            deduction.grounds.clone_from(&finding.grounds);
            deduction.grounds.clues.sort_unstable();
            deduction.grounds.clues.dedup();
            deduction.points.clone_from(&finding.points);
        }
        if deduction.grounds.region.len() > LARGEST_SHOWN {
            deduction.grounds.region = Vec::new();
        }
        deduction
    }

    /// This step and another of its rule, which does not rest on it, as one.
    pub fn join(mut self, other: Self) -> Self {
        self.messages.extend(other.messages);
        self.points.extend(other.points);
        self.grounds.clues.extend(other.grounds.clues);
        self.grounds.premises.extend(other.grounds.premises);
        self
    }

    pub fn rule(&self) -> Option<RankedRule> {
        if let Source::Rule(rule) = self.source { Some(rule) } else { None }
    }

    /// Its rule's level; 0 for an assumption.
    pub fn level(&self) -> Level {
        self.rule().map_or(Level::Assumed, |rule| rule.level)
    }

    pub fn is_contradiction(&self) -> bool {
        self.messages.is_empty()
    }

    /// The Nodes that it speaks of first.
    pub fn subjects(&self) -> impl Iterator<Item = Node> {
        let own = self.points.iter().filter_map(|point| match *point {
            Point::Count(node) | Point::CutOff(node) | Point::WayOut { inside: node, .. } => Some(node),
            Point::Fails { first, .. } => first,
            _ => None,
        });
        own.chain(self.grounds.clues.iter().copied())
    }

    pub fn is_minor(&self) -> bool {
        !self.is_contradiction() && self.rule().is_some_and(|rule| rule.is_minor)
    }

    /// Whether all that it rests on holds.
    pub fn is_ready(&self, state: &State) -> bool {
        self.grounds.premises.iter().all(|&premise| state.holds(premise))
    }

    /// Whether all that it concludes holds.
    pub fn is_done(&self, state: &State) -> bool {
        !self.is_contradiction() && self.messages.iter().all(|&message| state.holds(message))
    }

    pub fn proves(&self, message: Message) -> bool {
        self.messages.iter().any(|own| own.implies(message))
    }

    /// The number of clues that a reader must look at, those of its chain included.
    pub fn clue_count(&self) -> usize {
        if self.chain.is_empty() {
            return self.grounds.clues.len();
        }
        let clues: BTreeSet<&Node> = self.chain.iter().flat_map(|link| &link.grounds.clues).collect();
        clues.len()
    }

    /// What a reader must follow: its clues, its cases and sums, its region and its chain.
    pub fn reading_effort(&self) -> u32 {
        let links = self.chain.iter().map(|link| effort::of_link(link.level(), &link.grounds));
        effort::PER_CLUE * self.clue_count() as u32 + effort::of_argument(&self.grounds) + links.sum::<u32>()
    }

    /// The effort of spotting it, and of following it.
    pub fn effort(&self) -> u32 {
        self.rule().map_or(0, |rule| rule.cost).saturating_add(self.reading_effort())
    }
}

/// For each of `steps`, whether the last one rests on it, or it concludes one of the `goals`.
/// With goals, the last step is needed only if it does.
pub fn needed_for_last(steps: &[Deduction], goals: Option<&[Message]>) -> Vec<bool> {
    needed_beyond(steps, goals, |_| false)
}

/// The same, where a premise that `is_known` before the first step needs none of them.
pub(super) fn needed_beyond(
    steps: &[Deduction],
    goals: Option<&[Message]>,
    is_known: impl Fn(Message) -> bool,
) -> Vec<bool> {
    let mut concluded: BTreeMap<Channel, Vec<(usize, Message)>> = BTreeMap::new();
    for (index, step) in steps.iter().enumerate() {
        for &message in &step.messages {
            concluded.entry(message.channel()).or_default().push((index, message));
        }
    }
    let origin = |premise: &Message| {
        let earliest =
            concluded.get(&premise.channel())?.iter().find(|(_, message)| message.implies(*premise));
        earliest.map(|&(index, _)| index)
    };
    let mut is_needed = vec![false; steps.len()];
    match goals {
        Some(goals) => goals.iter().filter_map(origin).for_each(|index| is_needed[index] = true),
        None => is_needed.last_mut().into_iter().for_each(|last| *last = true),
    }
    for index in (0..steps.len()).rev() {
        if is_needed[index] {
            let causes = steps[index]
                .grounds
                .premises
                .iter()
                .filter(|&&premise| !is_known(premise))
                .filter_map(origin);
            causes.filter(|&cause| cause < index).for_each(|cause| is_needed[cause] = true);
        }
    }
    is_needed
}
