//! The steps taken, as data. A step cites only steps before it, so no walk needs recursion.

use super::matcher::{move_words, outcomes};
use super::{Detail, Engine, Grounds, LARGEST_SHOWN, Message, Reason, Value, Words};

/// Where a deduction comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// This rule of the catalogue.
    Rule(u32),
    Given,
    Guess,
    Suppose,
}

/// One step. With no messages, it is a contradiction.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub source: Source,
    pub messages: Vec<Message>,
    pub grounds: Grounds,
    /// The log's steps that made its premises true. In a chain, the indices from the what-if's own
    /// upwards stand for the chain's steps.
    pub uses: Vec<usize>,
    pub words: Words,
    pub chain: Vec<Deduction>,
    /// How many findings of its kind were open when it was taken.
    pub rivals: u32,
    /// The desk and the site of its finding, and what the islands that it cites needed then.
    pub(super) found_at: Option<(u32, u32, i32)>,
}

impl Deduction {
    pub fn new(source: Source, messages: Vec<Message>) -> Self {
        let (grounds, uses, words, chain) = Default::default();
        Self { source, messages, grounds, uses, words, chain, rivals: 1, found_at: None }
    }

    /// The steps before `own`, its index, that it or its chain cites.
    pub fn causes(&self, own: usize) -> impl Iterator<Item = usize> {
        let cited = self.uses.iter().chain(self.chain.iter().flat_map(|link| &link.uses));
        cited.copied().filter(move |&step| step < own)
    }
}

/// The steps from `first` on that step `last` rests on, itself included, in order.
pub fn ancestors(log: &[Deduction], first: usize, last: usize) -> Vec<usize> {
    let mut needed = vec![false; last + 1 - first];
    needed[last - first] = true;
    for index in (first..=last).rev() {
        if needed[index - first] {
            log[index].causes(index).filter(|&cause| cause >= first).for_each(|c| needed[c - first] = true);
        }
    }
    (first..=last).filter(|index| needed[index - first]).collect()
}

impl Engine<'_> {
    /// The steps that made the premises of the finding on the bench true.
    pub(super) fn uses(&self) -> Vec<usize> {
        let step = |&premise| match self.state.trail()[self.state.origin(premise)?].reason {
            Reason::Step(step) => Some(step as usize),
            _ => None,
        };
        let mut uses: Vec<usize> = self.bench.finding.grounds.premises.iter().filter_map(step).collect();
        uses.sort_unstable();
        uses.dedup();
        uses
    }

    pub(super) fn need_of(&self, step: &Deduction) -> i32 {
        step.grounds.clues.iter().filter_map(|&node| self.state.need(node)).sum()
    }

    /// The finding on the bench, which a desk made at a site, as a step of `rule`.
    pub(super) fn deduction(&mut self, desk: usize, site: usize, rule: u32, detail: Detail) -> Deduction {
        let mut deduction = Deduction::new(Source::Rule(rule), self.bench.finding.messages.clone());
        if detail >= Detail::Reasons {
            deduction.uses = self.uses();
            deduction.grounds.clues.clone_from(&self.bench.finding.grounds.clues);
            deduction.found_at = Some((desk as u32, site as u32, self.need_of(&deduction)));
        }
        if detail == Detail::Words {
            let finding = &mut self.bench.finding;
            let facts = self.desks[desk].play.matcher.facts.iter().zip(finding.facts);
            deduction.words = std::mem::take(&mut finding.words);
            deduction.words.extend(facts.map(|(&name, fact)| (name, Value::number(fact))));
            if finding.grounds.region.len() <= LARGEST_SHOWN {
                deduction.grounds.region.clone_from(&finding.grounds.region);
            }
        }
        deduction
    }

    /// Logs a step and sends its messages, which must fit the bounds.
    pub fn record(&mut self, mut deduction: Deduction, detail: Detail) {
        if detail == Detail::Words {
            // A matcher's own words come first, and so win over these.
            let moves = deduction.messages.iter().map(|&message| move_words(&self.state, message));
            deduction.words.push(("moves", Value::records(moves.clone())));
            deduction.words.push(("outcomes", outcomes(&self.state, &deduction.messages)));
            deduction.words.extend(moves.take(1).flatten());
        }
        let reason = Reason::Step(self.log.len() as u32);
        for &message in &deduction.messages {
            let applied = self.state.apply(message, reason);
            debug_assert!(applied.is_ok(), "{message:?} was found from these very bounds");
        }
        self.log.push(deduction);
    }
}
