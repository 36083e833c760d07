//! The easiest way from a supposition to a contradiction.
//!
//! Each derived bound has a *derivation*: the clues and the links that it rests on. As in Dijkstra's
//! algorithm, the finding with the lightest derivation is always taken next.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::deduction::{Deduction, Source, needed_beyond};
use super::effort;
use super::finding::{Detail, Finding};
use super::reasoner::Engine;
use super::rule_set::RankedRule;
use super::sites::MatcherSite;
use super::what_if::Depth;
use crate::data::trace::Level;
use crate::logic::model::{Channel, Message, Node, Reason};

/// Up to this many links, a derivation is weighed exactly; beyond, by its heaviest part.
const MOST_LINKS_LISTED: usize = 48;

#[derive(Clone, Default)]
struct Derivation {
    weight: u32,
    /// The links before this one, by their index in the search.
    links: Vec<u32>,
    clues: Vec<Node>,
    /// Whether `links` and `clues` are complete, as they are up to [`MOST_LINKS_LISTED`].
    is_listed: bool,
}

/// The order in which findings are taken: the lightest, and of those a contradiction. Bookkeeping counts
/// as weighing nothing here. A reader sees at once that an island is finished, so a chain must not send
/// it a further bridge, and run on past its first impossibility.
type Key = (u32, bool);

/// One run from a supposition.
struct ChainSearch<'a> {
    /// Where on the trail the supposition stands.
    start: usize,
    /// Clues that the reader is looking at anyway.
    in_view: &'a [Node],
    links: Vec<Deduction>,
    derivations: Vec<Derivation>,
    waiting: BinaryHeap<Reverse<(Key, MatcherSite)>>,
    /// About the least that a hard link can weigh if it rests on a change that its matcher has not read.
    lightest_hard_link: u32,
}

impl Engine {
    /// The what-if that refutes `supposition` with the lightest chain, if that weighs less than `to_beat`.
    pub fn what_if(
        &mut self,
        supposition: Message,
        depth: Depth,
        to_beat: u32,
        detail: Detail,
    ) -> Option<Deduction> {
        let rule = self.rules.what_if?;
        let opening = Deduction::new(Source::Suppose, vec![supposition]);
        let chain = self.chain_from(opening, &[], depth, to_beat, detail)?;
        Some(self.what_if_step(rule, chain))
    }

    /// A what-if found in another position, with the links that it needs here, if its premises hold.
    pub fn retell_what_if(&mut self, step: &Deduction, detail: Detail) -> Option<Deduction> {
        let chain = self.retell(&step.chain, true, detail)?;
        chain.first().filter(|first| first.source == Source::Suppose)?;
        Some(Deduction { on_offer: step.on_offer, ..self.what_if_step(step.rule()?, chain) })
    }

    /// The what-if with the end of its chain replaced by one sum over a region, if that spares at
    /// least `spared` links and leaves it at most `most_clues`. The easiest kind of sum goes first.
    pub fn end_with_a_sum(
        &mut self,
        step: &Deduction,
        spared: usize,
        most_clues: usize,
        detail: Detail,
    ) -> Option<Deduction> {
        let rule = step.rule()?;
        let start = &step.chain[..step.chain.len().saturating_sub(spared + 1).min(MOST_LINKS_LISTED)];
        let mut sums = self.matchers_of(Level::Regions..=Level::Regions);
        sums.retain(|&sum| {
            self.rules.matchers[sum].in_chains && self.rules.matchers[sum].finds_contradictions()
        });
        let best = sums.into_iter().find_map(|sum| {
            let chains = self.chains_ended_by(sum, start, detail).into_iter();
            let what_ifs = chains.map(|chain| self.what_if_step(rule, chain));
            what_ifs.filter(|new| new.clue_count() <= most_clues).min_by_key(Deduction::reading_effort)
        })?;
        self.retell_what_if(&Deduction { on_offer: step.on_offer, ..best }, detail)
    }

    /// The chains that start with some of `links`, and end in a contradiction that `matcher` finds.
    fn chains_ended_by(
        &mut self,
        matcher: usize,
        links: &[Deduction],
        detail: Detail,
    ) -> Vec<Vec<Deduction>> {
        let checkpoint = self.checkpoint();
        let mut chains = Vec::new();
        for (last, link) in links.iter().enumerate() {
            if self.state.apply_all(&link.messages, Reason::Assumed).is_err() {
                break;
            }
            self.for_each_spot(matcher, Some(checkpoint.trail()), true, |engine, spot| {
                let ends = engine.deductions_at(spot, true, detail).into_iter();
                let chain = |end| only_needed([&links[..=last], &[end]].concat(), |_| false);
                chains.extend(ends.filter(Deduction::is_contradiction).map(chain));
            });
        }
        self.undo(checkpoint);
        chains.retain(|chain| chain[0].source == Source::Suppose);
        chains
    }

    fn what_if_step(&self, rule: RankedRule, chain: Vec<Deduction>) -> Deduction {
        let mut step = Deduction::new(Source::Rule(rule), vec![chain[0].messages[0].opposite()]);
        let premises = chain.iter().flat_map(|link| &link.grounds.premises);
        step.grounds.premises.extend(premises.filter(|&&premise| self.state.holds(premise)));
        step.chain = chain;
        step
    }

    /// The steps from `opening`, an assumption of one undecided bound, to a contradiction.
    pub fn chain_from(
        &mut self,
        opening: Deduction,
        in_view: &[Node],
        depth: Depth,
        to_beat: u32,
        detail: Detail,
    ) -> Option<Vec<Deduction>> {
        let source = opening.source;
        let checkpoint = self.checkpoint();
        let start = checkpoint.trail();
        let mut search = ChainSearch {
            start,
            in_view,
            links: Vec::new(),
            derivations: Vec::new(),
            waiting: BinaryHeap::new(),
            lightest_hard_link: u32::MAX,
        };
        search.take(self, opening, Derivation { is_listed: true, ..Derivation::default() });
        let is_refuted = search.run(self, depth, to_beat, detail);
        self.undo(checkpoint);
        let chain = only_needed(Some(search.links).filter(|_| is_refuted)?, |_| false);
        let retold = self.retell(&chain, true, detail);
        retold.into_iter().chain([chain]).find(|chain| chain[0].source == source)
    }

    /// Takes `steps`, which end in a contradiction, again on their own, and then takes them back.
    /// Once other steps are cut, one may fit another rule, or rest on less.
    fn retell(&mut self, steps: &[Deduction], in_chain: bool, detail: Detail) -> Option<Vec<Deduction>> {
        let checkpoint = self.checkpoint();
        let mut retold = Vec::with_capacity(steps.len());
        let mut is_sound = true;
        for step in steps {
            if step.is_done(&self.state) {
                continue;
            }
            let wanted: Vec<Message> =
                step.messages.iter().copied().filter(|&message| !self.state.holds(message)).collect();
            let found = self.find_again(step, &wanted, in_chain, detail);
            let step = found.unwrap_or_else(|| Deduction { messages: wanted, ..step.clone() });
            is_sound =
                step.is_ready(&self.state) && self.state.apply_all(&step.messages, Reason::Assumed).is_ok();
            retold.push(step);
            if !is_sound {
                break;
            }
        }
        self.undo(checkpoint);
        is_sound.then(|| only_needed(retold, |premise| self.state.holds(premise)))
    }
}

/// The steps that the last one rests on, with only as much bookkeeping as a later one needs.
fn only_needed(steps: Vec<Deduction>, is_known: impl Fn(Message) -> bool) -> Vec<Deduction> {
    let is_needed = needed_beyond(&steps, None, is_known);
    let mut kept = Vec::new();
    let mut premises: BTreeMap<Channel, Vec<Message>> = BTreeMap::new();
    for (mut step, _) in steps.into_iter().zip(is_needed).rev().filter(|&(_, is_needed)| is_needed) {
        let is_bookkeeping = step.is_minor();
        step.messages.retain(|message| {
            !is_bookkeeping
                || premises
                    .get(&message.channel())
                    .is_some_and(|own| own.iter().any(|&premise| message.implies(premise)))
        });
        for &premise in &step.grounds.premises {
            premises.entry(premise.channel()).or_default().push(premise);
        }
        kept.push(step);
    }
    kept.reverse();
    kept
}

impl ChainSearch<'_> {
    /// Tells whether it met a contradiction.
    fn run(&mut self, engine: &mut Engine, depth: Depth, to_beat: u32, detail: Detail) -> bool {
        let mut matchers = engine.matchers_of(Level::Counting..=depth.level());
        matchers.retain(|&matcher| engine.rules.matchers[matcher].in_chains);
        let (easy, hard) =
            matchers.split_at(matchers.partition_point(|&at| !engine.rules.matchers[at].level.is_hard()));
        let mut easy_read = self.start;
        let mut hard_read = self.start;
        let mut links_at_last_pass = 1;
        loop {
            self.catch_up(engine, easy, &mut easy_read);
            // Hard matchers are slow, so they wait until a finding of theirs could be the lightest.
            let next_weight = self.waiting.peek().map_or(u32::MAX, |Reverse(((weight, _), _))| *weight);
            if !hard.is_empty() && self.lightest_hard_link <= next_weight {
                if self.lightest_hard_link >= to_beat && hard_read < engine.state.trail().len() {
                    return false;
                }
                self.catch_up(engine, hard, &mut hard_read);
                self.lightest_hard_link = u32::MAX;
            }
            let Some(Reverse((key, spot))) = self.waiting.pop() else {
                // `settle` looks at each site later than this does, and may see more there.
                if std::mem::replace(&mut links_at_last_pass, self.links.len()) == self.links.len()
                    || engine.interrupt.is_due()
                {
                    return false;
                }
                easy_read = self.start;
                hard_read = self.start;
                self.lightest_hard_link = 0;
                continue;
            };
            let Some((now, derivation, index)) = self.lightest_at(engine, spot, detail) else { continue };
            if now > key {
                self.waiting.push(Reverse((now, spot)));
                continue;
            }
            if now.0 >= to_beat {
                return false;
            }
            let Some((rule, finding)) = engine.named_findings(spot, true).nth(index) else { continue };
            let link = Deduction::from_finding(finding, rule, spot, detail);
            let is_contradiction = link.is_contradiction();
            self.take(engine, link, derivation);
            if is_contradiction {
                return true;
            }
            self.enqueue(engine, spot);
        }
    }

    /// Enqueues what these matchers find near the changes from `read` on.
    fn catch_up(&mut self, engine: &mut Engine, matchers: &[usize], read: &mut usize) {
        let since = std::mem::replace(read, engine.state.trail().len());
        for &matcher in matchers.iter().filter(|_| since < *read) {
            engine.for_each_spot(matcher, Some(since), true, |engine, spot| self.enqueue(engine, spot));
        }
    }

    fn take(&mut self, engine: &mut Engine, link: Deduction, derivation: Derivation) {
        self.lightest_hard_link = self.lightest_hard_link.min(derivation.weight + effort::LEAST_OF_HARD_LINK);
        let applied = engine.state.apply_all(&link.messages, Reason::Step(self.links.len() as u32));
        debug_assert!(applied.is_ok(), "{link:?} was found from these very bounds");
        self.links.push(link);
        self.derivations.push(derivation);
    }

    fn enqueue(&mut self, engine: &mut Engine, spot: MatcherSite) {
        if let Some((key, ..)) = self.lightest_at(engine, spot, Detail::Grounds) {
            self.waiting.push(Reverse((key, spot)));
        }
    }

    /// The lightest of the named findings at a spot, with its index among them.
    fn lightest_at(
        &self,
        engine: &mut Engine,
        spot: MatcherSite,
        detail: Detail,
    ) -> Option<(Key, Derivation, usize)> {
        if !engine.examine(spot, true, detail) {
            return None;
        }
        // Where Nodes are tied in pairs, as on a staircase, no picture shows that one is finished.
        let is_eager = engine.state.network.ties.is_empty();
        let weighed = engine.named_findings(spot, true).enumerate().map(|(index, (rule, finding))| {
            let derivation = self.derivation(engine, rule, finding);
            let concludes = !finding.messages.is_empty();
            let weight = if is_eager && rule.is_minor && concludes { 0 } else { derivation.weight };
            ((weight, concludes), derivation, index)
        });
        weighed.min_by_key(|&(key, ..)| key)
    }

    fn derivation(&self, engine: &Engine, rule: RankedRule, finding: &Finding) -> Derivation {
        let link_behind = |&premise: &Message| {
            let at = engine.state.origin(premise).filter(|&at| at >= self.start)?;
            if let Reason::Step(link) = engine.state.trail()[at].reason { Some(link) } else { None }
        };
        let own_weight = effort::of_link(rule.level, &finding.grounds);
        let mut derivation = Derivation { is_listed: true, ..Derivation::default() };
        derivation.clues.extend(finding.grounds.clues.iter().filter(|clue| !self.in_view.contains(clue)));
        let mut heaviest = 0;
        for link in finding.grounds.premises.iter().filter_map(link_behind) {
            let cause = &self.derivations[link as usize];
            heaviest = heaviest.max(cause.weight);
            derivation.is_listed &= cause.is_listed;
            derivation.links.extend(cause.links.iter().chain([&link]));
            derivation.clues.extend(&cause.clues);
        }
        derivation.links.sort_unstable();
        derivation.links.dedup();
        if !derivation.is_listed || derivation.links.len() > MOST_LINKS_LISTED {
            return Derivation { weight: heaviest + own_weight + effort::PER_CLUE, ..Derivation::default() };
        }
        derivation.clues.sort_unstable();
        derivation.clues.dedup();
        let links = derivation
            .links
            .iter()
            .map(|&link| &self.links[link as usize])
            .map(|link| effort::of_link(link.level(), &link.grounds));
        derivation.weight =
            own_weight + links.sum::<u32>() + effort::PER_CLUE * derivation.clues.len() as u32;
        derivation
    }
}
