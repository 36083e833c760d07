//! Takes the steps of a story in the order in which they are told.

use std::collections::VecDeque;

use super::agenda::{Agenda, Places};
use super::choose::easier_what_if;
use super::plan::Planner;
use super::target::Target;
use crate::data::trace::Level;
use crate::logic::engine::{
    Budget, Checkpoint, Deduction, Depth, Detail, Engine, Recording, RulesToRun, Source, needed_for_last,
};
use crate::logic::model::{Channel, Message, Reason, State};
use crate::solver::run::Run;
use crate::solver::stall::{
    LINKS_WORTH_A_SUM, PLANS_AFTER_GUESS_UP_TO, SHORT_REFUTATION, SIZEABLE_STEP, Style,
};

/// Of the planned steps, this many are considered at a stall. The first can always be taken.
const PLANNED_IN_VIEW: usize = 48;
/// Steps between two checks of the clock.
const STEPS_PER_CHECK: usize = 256;

/// Steps in order, and which of them the reader is shown.
pub struct Story {
    pub steps: Vec<Deduction>,
    pub is_shown: Vec<bool>,
}

pub struct Teller<'a> {
    run: &'a Run<'a>,
    engine: Engine,
    /// The position that the story starts from, and the number of steps that made it.
    origin: Checkpoint,
    given: usize,
    steps: Vec<Deduction>,
    agenda: Agenda,
    last: Places,
    detail: Detail,
    /// See [`Planner::direct_steps`]. They serve only a story that takes no what-if.
    pub direct_steps: Option<Vec<Deduction>>,
    what_if_budget: Budget,
    polish_budget: Budget,
}

impl Story {
    pub fn shown(&self) -> impl DoubleEndedIterator<Item = &Deduction> + Clone {
        self.steps.iter().zip(&self.is_shown).filter_map(|(step, &is_shown)| is_shown.then_some(step))
    }
}

impl<'a> Teller<'a> {
    /// Starts after the `given` steps.
    pub fn new(run: &'a Run<'a>, given: &[Deduction], detail: Detail) -> Self {
        let mut engine = run.engine(given);
        Self {
            run,
            origin: engine.checkpoint(),
            given: given.len(),
            steps: given.to_vec(),
            agenda: Agenda::new(&engine, engine.matchers_of(Level::Counting..=Level::Counting)),
            last: Places::default(),
            detail: detail.max(Detail::Grounds),
            direct_steps: None,
            what_if_budget: run.budget(),
            polish_budget: run.budget(),
            engine,
        }
    }

    /// Takes note of a solution that fits the given steps, which spares suppositions that cannot fail.
    pub fn knowing(mut self, solution: Option<&Vec<u8>>) -> Self {
        self.engine.known_solution = solution.cloned();
        self
    }

    pub fn state(&self) -> &State {
        &self.engine.state
    }

    pub fn is_refuted(&self) -> bool {
        self.steps.last().is_some_and(Deduction::is_contradiction)
    }

    /// Whether what-ifs were given up, or an interrupt came.
    pub fn ran_out(&self) -> bool {
        self.what_if_budget.is_spent() || self.run.interrupt.is_due()
    }

    /// Whether the budget ended the hunt for easier steps, so that a larger one may give another story.
    pub fn is_unpolished(&self) -> bool {
        self.polish_budget.is_spent()
    }

    /// Goes on until the target is reached, the position is refuted or logic stalls.
    pub fn tell(&mut self, target: Target, style: Style) {
        let start = self.engine.state.trail().len();
        let Self { engine, what_if_budget, polish_budget, detail, .. } = self;
        let plan = Planner {
            engine,
            target,
            start,
            style,
            detail: *detail,
            direct_steps: self.direct_steps.take(),
            what_if_budget,
            polish_budget,
        }
        .plan();
        let mut plan = VecDeque::from(plan);
        // Looking at all the changes after each step would take time with the square of the board.
        let mut unread = start;
        while !self.is_over(target, unread) {
            unread = self.engine.state.trail().len();
            if let Some(step) = self.next_easy_step() {
                self.take(step);
                continue;
            }
            let before = self.steps.len();
            for step in self.next_unlocking(&mut plan) {
                self.take_bookkeeping();
                if !self.is_over(target, unread) {
                    self.take_afresh(&step, style);
                }
            }
            if self.steps.len() == before {
                return;
            }
        }
    }

    /// The same where the facts say that logic gets to the end. Steps in another order can, rarely,
    /// hide one that was needed; the story then starts again in the order of the facts.
    pub fn tell_to_the_end(&mut self, target: Target, style: Style) {
        self.tell(target, style);
        if !self.is_refuted()
            && !target.is_reached(&self.engine.state, self.origin.trail())
            && !self.run.interrupt.is_due()
        {
            self.start_again();
            self.tell(target, Style { careful_up_to: 0, ..style });
        }
    }

    fn is_over(&self, target: Target, start: usize) -> bool {
        let is_interrupted = self.steps.len().is_multiple_of(STEPS_PER_CHECK) && self.run.interrupt.is_due();
        self.is_refuted() || target.is_reached(&self.engine.state, start) || is_interrupted
    }

    fn start_again(&mut self) {
        self.engine.undo(self.origin);
        self.steps.truncate(self.given);
        self.agenda = Agenda::new(&self.engine, self.engine.matchers_of(Level::Counting..=Level::Counting));
        self.last = Places::default();
    }

    fn next_easy_step(&mut self) -> Option<Deduction> {
        self.agenda.next(&mut self.engine, self.run.board, &self.last, self.detail).or_else(|| {
            self.agenda.survey_again(&self.engine);
            self.agenda.next(&mut self.engine, self.run.board, &self.last, self.detail)
        })
    }

    fn take(&mut self, step: Deduction) {
        let applied = self.engine.state.apply_all(&step.messages, Reason::Assumed);
        debug_assert!(applied.is_ok(), "{step:?} was found from these very bounds");
        if !step.is_minor() {
            self.last = Places::of(&self.engine.state.network, &step.messages, &step.grounds.clues);
        }
        self.steps.push(step);
    }

    fn take_bookkeeping(&mut self) {
        while !self.is_refuted()
            && let Some(step) = self.agenda.next_bookkeeping(&mut self.engine, self.detail)
        {
            self.take(step);
        }
    }

    /// At a stall of level 1, the planned steps behind the next bridge. Steps of level 2 are tried
    /// first, from the nearest; hard ones keep the plan's order.
    fn next_unlocking(&mut self, plan: &mut VecDeque<Deduction>) -> Vec<Deduction> {
        let board = self.run.board;
        let last = self.last;
        let counting = RulesToRun::nearby(Level::Counting);
        // This finds nothing, but spares each trial from reading the whole story again.
        let _ = self.engine.settle(counting);
        let stall = self.engine.checkpoint();
        let first = self.engine.recorded.len();
        drop_done(plan, &self.engine.state);
        let on_offer = plan
            .iter()
            .take(PLANNED_IN_VIEW)
            .filter(|step| step.level() == Level::Isolation && step.is_ready(&self.engine.state))
            .count();
        let result = self.engine.with_recording(Recording::Steps(Detail::Grounds), |engine| {
            while !Target::Bridge.is_reached(&engine.state, stall.trail()) {
                let state = &engine.state;
                let can_be_taken = |step: &&Deduction| !step.is_done(state) && step.is_ready(state);
                let distance =
                    |step: &Deduction| Places::of(&state.network, &step.messages, &[]).distance(&last, board);
                let preference = |step: &&Deduction| {
                    if step.level().is_hard() { u32::MAX } else { distance(step) + step.effort() / 4 }
                };
                let in_view = plan.iter().take(PLANNED_IN_VIEW).filter(can_be_taken).min_by_key(preference);
                let Some(step) = in_view.or_else(|| plan.iter().find(can_be_taken)) else { break };
                engine.apply(step)?;
                engine.settle(counting)?;
            }
            Ok(())
        });
        let bridge = Target::Bridge.goals(&self.engine.state, stall.trail());
        let needed = match result {
            Ok(()) if bridge.is_empty() => (first..self.engine.recorded.len()).collect(),
            _ if bridge.is_empty() => self.engine.findings_behind(Vec::new(), result.err(), stall.trail()),
            _ => self.engine.findings_behind(bridge, None, stall.trail()),
        };
        let mut steps: Vec<Deduction> =
            needed.into_iter().map(|index| self.engine.recorded[index].clone()).collect();
        self.engine.undo(stall);
        steps.retain(|step| step.level() > Level::Counting);
        steps
            .iter_mut()
            .filter(|step| step.level() == Level::Isolation)
            .for_each(|step| step.on_offer = on_offer.max(1) as u32);
        steps
    }

    /// Takes a step that was found in another position, if its premises hold here, as its matcher
    /// sees it now. With other bridges on the board it may fit another rule, or have an easier proof.
    fn take_afresh(&mut self, step: &Deduction, style: Style) {
        while !step.is_done(&self.engine.state) && step.is_ready(&self.engine.state) && !self.is_refuted() {
            let wanted: Vec<Message> =
                step.messages.iter().copied().filter(|&message| !self.engine.state.holds(message)).collect();
            if wanted.iter().any(|message| self.engine.state.holds(message.opposite())) {
                return;
            }
            let fresh = if step.chain.is_empty() {
                self.fresh_direct_step(step, &wanted, style)
            } else {
                self.fresh_what_if(step)
            };
            if fresh.is_none() && self.is_outdated(&step.chain) {
                return;
            }
            self.take(fresh.unwrap_or_else(|| Deduction { messages: wanted, ..step.clone() }));
        }
    }

    /// Whether the steps since a chain was found have ruled out what one of its links concludes.
    fn is_outdated(&self, chain: &[Deduction]) -> bool {
        chain
            .iter()
            .flat_map(|link| &link.messages)
            .any(|message| self.engine.state.holds(message.opposite()))
    }

    fn fresh_direct_step(&mut self, step: &Deduction, wanted: &[Message], style: Style) -> Option<Deduction> {
        let Self { engine, detail, .. } = self;
        let first = &wanted[..wanted.len().min(1)];
        let fresh = engine
            .find_again(step, wanted, false, *detail)
            .or_else(|| engine.find_again(step, first, false, *detail));
        let fresh = fresh.or_else(|| easiest_proof(engine, step, first, *detail));
        match (wanted, &fresh) {
            _ if !style.allows_what_ifs(engine) || !step.level().is_hard() => fresh,
            (&[message], Some(direct)) => easier_what_if(engine, direct, message, *detail).or(fresh),
            (&[message, ..], None) => engine.what_if(message.opposite(), Depth::Full, u32::MAX, *detail),
            _ => fresh,
        }
    }

    fn fresh_what_if(&mut self, step: &Deduction) -> Option<Deduction> {
        let retold = self.engine.retell_what_if(step, self.detail);
        let to_beat = retold.as_ref().map_or(u32::MAX, Deduction::reading_effort);
        let supposition = step.messages[0].opposite();
        let mut shorter = self.engine.what_if(supposition, Depth::Basic, to_beat, self.detail);
        if retold.is_none() && shorter.is_none() && self.is_outdated(&step.chain) {
            shorter = self.engine.what_if(supposition, Depth::Full, u32::MAX, self.detail);
        }
        let best = shorter.map(|shorter| Deduction { on_offer: step.on_offer, ..shorter }).or(retold)?;
        let most_clues = best.clue_count().max(SIZEABLE_STEP - 1);
        self.engine.end_with_a_sum(&best, LINKS_WORTH_A_SUM, most_clues, self.detail).or(Some(best))
    }

    /// Makes the choices that lead to the first of the `solutions`, with logic after each. The first
    /// choice is one that the second solution, if any, makes otherwise.
    pub fn guess_towards(&mut self, solutions: &[Vec<u8>]) {
        let solution = &solutions[0];
        let network = self.engine.state.network.clone();
        // While much is undecided, every step of levels 1 and 2 is told as it is met, with no plan.
        let mut matchers = self.engine.matchers_of(Level::Counting..=Level::Isolation);
        matchers.retain(|&matcher| {
            self.engine.rules.matchers[matcher].level == Level::Counting
                || !self.engine.rules.matchers[matcher].finds_contradictions()
        });
        let mut unplanned = Agenda::new(&self.engine, matchers);

        let gain =
            |channel: Channel| (solution[channel] > 0).then(|| Message::place(channel, solution[channel]));
        let limit = |channel: Channel| {
            (solution[channel] < network.laws.max_bridges)
                .then(|| Message::disable(channel, solution[channel]))
        };
        let other = solutions.get(1).unwrap_or(solution);
        let more = network.channels().filter(|&channel| solution[channel] > other[channel]).find_map(gain);
        let differing = more.or_else(|| {
            network.channels().filter(|&channel| solution[channel] < other[channel]).find_map(limit)
        });
        let choices = differing
            .into_iter()
            .chain(network.channels().filter_map(gain))
            .chain(network.channels().filter_map(limit));
        let mut is_first = true;
        for choice in choices {
            if self.engine.state.holds(choice) {
                continue;
            }
            if self.run.interrupt.is_due() {
                return;
            }
            let source =
                Source::Guess { is_ambiguous: solutions.len() > 1, is_first: std::mem::take(&mut is_first) };
            self.take(Deduction::new(source, vec![choice]));
            if self.engine.state.open_count() <= PLANS_AFTER_GUESS_UP_TO {
                self.tell(Target::AllBridges, Style::GUESSING);
                continue;
            }
            while let Some(step) = unplanned.next(&mut self.engine, self.run.board, &self.last, self.detail) {
                self.take(step);
            }
        }
    }

    /// Goes back to before the first guess, if there is one.
    pub fn take_back_guesses(&mut self) {
        if let Some(first) = self.steps.iter().position(|step| matches!(step.source, Source::Guess { .. })) {
            self.steps.truncate(first);
            self.engine = self.run.engine(&self.steps);
        }
    }

    /// Refutes the position, which logic can do in this `style`, by the shortest story.
    pub fn refute(&mut self, style: Style) {
        if self.is_refuted() {
            return;
        }
        let at_once = self.contradiction_at_once();
        if at_once.is_none() {
            self.tell_to_the_end(Target::Contradiction, style);
        } else if style.direct_level <= Level::Isolation {
            self.tell(Target::Contradiction, style);
        }
        if self.is_refuted() {
            self.retell_needed(None, style);
        }
        let length =
            needed_for_last(&self.steps, None)[self.given..].iter().filter(|&&is_needed| is_needed).count();
        if let Some(step) = at_once.filter(|step| {
            !self.is_refuted() || (length > SHORT_REFUTATION && step.level() > Level::Counting)
        }) {
            self.start_again();
            self.take(step);
        }
    }

    /// The easiest contradiction on the board as it stands, however hard its rule.
    fn contradiction_at_once(&mut self) -> Option<Deduction> {
        let mut matchers = self.engine.matchers_of(Level::Counting..=Level::Regions);
        matchers.retain(|&matcher| self.engine.rules.matchers[matcher].finds_contradictions());
        matchers.into_iter().find_map(|matcher| {
            let mut found = self.engine.deductions_of(matcher, Detail::Conclusion);
            found.retain(Deduction::is_contradiction);
            self.engine.find_again(found.first()?, &[], false, self.detail)
        })
    }

    /// Starts again, and takes only the steps that the `goals`, or else the last step, rest on.
    pub fn retell_needed(&mut self, goals: Option<&[Message]>, style: Style) {
        let is_needed = needed_for_last(&self.steps, goals);
        let told = self.steps.split_off(self.given);
        self.start_again();
        for (step, _) in told.iter().zip(&is_needed[self.given..]).filter(|&(_, &is_needed)| is_needed) {
            self.take_bookkeeping();
            self.take_afresh(step, style);
        }
    }

    /// The story with all its steps shown.
    pub fn whole(self) -> Story {
        Story { is_shown: vec![true; self.steps.len()], steps: self.steps }
    }

    /// The story with only those steps shown that the `goals`, or else the last step, rest on.
    pub fn needed(self, goals: Option<&[Message]>) -> Story {
        Story { is_shown: needed_for_last(&self.steps, goals), steps: self.steps }
    }
}

fn drop_done(plan: &mut VecDeque<Deduction>, state: &State) {
    let mut index = 0;
    while index < plan.len().min(PLANNED_IN_VIEW) {
        if plan[index].is_done(state) {
            plan.remove(index);
        } else {
            index += 1;
        }
    }
}

/// The easiest step anywhere, no harder in level than `step`, that proves the `wanted` messages.
fn easiest_proof(
    engine: &mut Engine,
    step: &Deduction,
    wanted: &[Message],
    detail: Detail,
) -> Option<Deduction> {
    let mut proofs = Vec::new();
    for matcher in engine.matchers_of(Level::Counting..=step.level()) {
        let all = engine.deductions_of(matcher, Detail::Grounds).into_iter();
        proofs.extend(all.filter(|proof| {
            proof.is_contradiction() == wanted.is_empty()
                && wanted.iter().all(|&message| proof.proves(message))
        }));
    }
    let easiest = proofs.into_iter().min_by_key(Deduction::effort)?;
    engine.find_again(&Deduction { on_offer: step.on_offer, ..easiest }, wanted, false, detail)
}
