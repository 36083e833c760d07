//! A short reason why a wrong bridge or mark cannot be added to the sound part of a position.
//!
//! A position may hold as many mistakes as it has bridges, so the work for one must not grow with the board.

use std::collections::{BTreeMap, BTreeSet};

use super::deductions::keep_books;
use super::entries::Entries;
use super::narrate::{Narrator, narrate};
use super::run::Run;
use super::stall::{End, decide_by_logic};
use super::story::{Story, Teller};
use crate::data::trace::Step;
use crate::logic::engine::{Deduction, Depth, Detail, Engine, Source};
use crate::logic::model::{Channel, Message};

/// A reason that does not lie near its mistake costs a pass over the whole board, so only this many
/// are looked for.
const MOST_FAR_REASONS: usize = 8;
/// A chain from a mistake is followed up to this weight, which is about a dozen islands.
const HEAVIEST_CHAIN: u32 = 60;

pub struct Reasons<'a> {
    run: &'a Run<'a>,
    /// The sound entries, of which there are `given`, and then their bookkeeping.
    known: Vec<Deduction>,
    given: usize,
    /// Per Channel, the indices of the known steps that bound it.
    steps_on: BTreeMap<Channel, Vec<usize>>,
    before_bookkeeping: Engine,
    after_bookkeeping: Engine,
    /// It has the sound entries on its board.
    narrator: Narrator<'a>,
    far_reasons: usize,
}

impl<'a> Reasons<'a> {
    pub fn new(run: &'a Run<'a>, sound: &Entries) -> Self {
        let mut known = sound.givens(run.board.network());
        let given = known.len();
        let mut narrator = Narrator::new(run);
        known.iter().for_each(|entry| narrator.skip(entry));
        let before_bookkeeping = run.engine(&known);
        let (after_bookkeeping, bookkeeping) = keep_books(run, &known);
        known.extend(bookkeeping);
        let mut steps_on: BTreeMap<Channel, Vec<usize>> = BTreeMap::new();
        for (index, step) in known.iter().enumerate() {
            for message in &step.messages {
                steps_on.entry(message.channel()).or_default().push(index);
            }
        }
        Self { run, known, given, steps_on, before_bookkeeping, after_bookkeeping, narrator, far_reasons: 0 }
    }

    /// The steps from `wrong` to a contradiction; none if no short way was found.
    pub fn against(&mut self, wrong: Message) -> Vec<Step> {
        let entry = Deduction::new(Source::Given, vec![wrong]);
        // One that the bookkeeping rules out is refuted at once without it.
        let engine = match self.after_bookkeeping.state.is_undecided(wrong) {
            true => &mut self.after_bookkeeping,
            false => &mut self.before_bookkeeping,
        };
        let ends = engine.state.network.ends(wrong.channel());
        if let Some(chain) =
            engine.chain_from(entry.clone(), &ends, Depth::Basic, HEAVIEST_CHAIN, Detail::Everything)
        {
            let cited = self.cited_by(&chain, wrong);
            return self.narrator.aside(cited.into_iter().map(|index| &self.known[index]).chain(&chain));
        }
        if self.far_reasons == MOST_FAR_REASONS {
            return Vec::new();
        }
        self.far_reasons += 1;
        let story = refutation(self.run, &[&self.known[..self.given], &[entry]].concat());
        story.map_or_else(Vec::new, |story| narrate(self.run, &story))
    }

    /// The known steps that `chain` rests on, and the entries that `wrong` adds to.
    fn cited_by(&self, chain: &[Deduction], wrong: Message) -> BTreeSet<usize> {
        let steps_on = |channel| self.steps_on.get(&channel).into_iter().flatten().copied();
        let mut cited: BTreeSet<usize> =
            steps_on(wrong.channel()).filter(|&index| index < self.given).collect();
        let mut premises: Vec<Message> =
            chain.iter().flat_map(|link| &link.grounds.premises).copied().collect();
        while let Some(premise) = premises.pop() {
            if let Some(index) = steps_on(premise.channel()).find(|&index| self.known[index].proves(premise))
                && cited.insert(index)
            {
                premises.extend(&self.known[index].grounds.premises);
            }
        }
        cited
    }
}

/// The story by which logic refutes the position after `givens`, if it does.
pub fn refutation(run: &Run, givens: &[Deduction]) -> Option<Story> {
    let decision = decide_by_logic(run, &mut run.engine(givens));
    if decision.end != End::Refuted {
        return None;
    }
    let mut teller = Teller::new(run, givens, Detail::Everything);
    teller.refute(decision.easiest_style());
    teller.is_refuted().then(|| teller.needed(None))
}
