//! From deductions to the steps of a trace: numbered, placed on the board and worded.
//!
//! The narrator plays the deductions through on a board of its own. That tells which step made
//! each premise true, and gives each argument the numbers of the position that its reader sees.

use std::collections::{BTreeMap, BTreeSet};

use super::run::Run;
use super::story::Story;
use crate::data::trace::{Bound, Link, Message, MessageKind, Part, Role, Step};
use crate::kinds::board::{Kind, Telling};
use crate::logic::engine::{Deduction, Point, Source};
use crate::logic::model::{self, Flood, Intersection, Reason, State};

/// A link of a chain describes a channel from an island that one of the next few links speaks of.
const LINKS_LOOKED_AHEAD: usize = 12;

pub struct Narrator<'a> {
    run: &'a Run<'a>,
    state: State,
    flood: Flood,
    next_id: u32,
    /// During an aside, the steps that stand for skipped entries, by their place on the trail.
    recalled: BTreeMap<usize, u32>,
    pub lists_messages: bool,
}

/// The steps that `story` shows, which include all that they cite.
pub fn narrate(run: &Run, story: &Story) -> Vec<Step> {
    let mut narrator = Narrator::new(run);
    let mut steps = Vec::new();
    // A reader sees the player's entries and the steps shown, and nothing else. An entry needs a step of
    // its own if it comes after a deduction, and so does an earlier one on its Channel.
    let is_given = |step: &&Deduction| step.source == Source::Given;
    let late = story.steps.iter().skip_while(is_given);
    let late: BTreeSet<_> = late.filter(is_given).map(|step| step.messages[0].channel()).collect();
    for (deduction, &is_shown) in story.steps.iter().zip(&story.is_shown) {
        if is_shown || (is_given(&deduction) && late.contains(&deduction.messages[0].channel())) {
            steps.push(narrator.take(deduction));
        } else if is_given(&deduction) {
            narrator.skip(deduction);
        }
    }
    assign_roles_and_labels(&mut steps, &[]);
    steps
}

/// Silences the bookkeeping that neither `steps` nor `others` cite, and numbers the main steps.
pub fn assign_roles_and_labels(steps: &mut [Step], others: &[Step]) {
    let mut cited: Vec<u32> = steps.iter().chain(others).flat_map(|step| &step.uses).copied().collect();
    cited.sort_unstable();
    let mut labels = 1..;
    for step in steps {
        match step.role {
            Role::Main => step.label = labels.next(),
            Role::Folded if cited.binary_search(&step.id).is_err() => step.role = Role::Silent,
            Role::Folded | Role::Silent => {}
        }
    }
}

impl<'a> Narrator<'a> {
    pub fn new(run: &'a Run<'a>) -> Self {
        Self {
            run,
            state: State::new(run.board.network().clone()),
            flood: Flood::default(),
            next_id: 1,
            recalled: BTreeMap::new(),
            lists_messages: run.solver.lists_messages,
        }
    }

    /// Words a deduction, and applies it.
    pub fn take(&mut self, deduction: &Deduction) -> Step {
        let step = self.consider(deduction);
        let _ = self.state.apply_all(&deduction.messages, Reason::Step(step.id));
        step
    }

    /// Applies a player's entry that gets no step.
    pub fn skip(&mut self, deduction: &Deduction) {
        let _ = self.state.apply_all(&deduction.messages, Reason::Assumed);
    }

    /// Words a story of its own, and leaves the position as it is. It may start with entries that were skipped.
    pub fn aside<'d>(&mut self, deductions: impl Iterator<Item = &'d Deduction>) -> Vec<Step> {
        let before = self.state.snapshot();
        self.next_id = 1;
        let mut steps = Vec::new();
        for deduction in deductions {
            let step = self.take(deduction);
            if deduction.source == Source::Given {
                self.recalled.extend(self.state.origin(deduction.messages[0]).map(|at| (at, step.id)));
            }
            steps.push(step);
        }
        self.state.undo(before);
        self.recalled.clear();
        assign_roles_and_labels(&mut steps, &[]);
        steps
    }

    /// Words a deduction, and leaves the position as it is.
    pub fn consider(&mut self, deduction: &Deduction) -> Step {
        let chain = &self.with_bookkeeping_joined(&deduction.chain);
        let mut step = self.argued(deduction, None, chain);
        if !chain.is_empty() {
            let before = self.state.snapshot();
            let start = self.state.trail().len();
            for (index, link) in chain.iter().enumerate() {
                let link_step = self.argued(link, Some(start), &chain[index + 1..]);
                let _ = self.state.apply_all(&link.messages, Reason::Step(link_step.id));
                step.chain.push(link_step);
            }
            self.state.undo(before);
        }
        self.run.solver.catalog.word(&mut step, self.run.board, &mut self.state);
        step
    }

    /// A chain in which what one step finishes is one link, right after it, and what it crosses is another.
    fn with_bookkeeping_joined(&self, chain: &[Deduction]) -> Vec<Deduction> {
        let rule_of = |link: &Deduction| link.rule().map(|rule| self.run.solver.catalog.ranked(rule));
        let may_be_joined = |link: &Deduction| {
            link.is_minor()
                && matches!(link.points[..], [Point::Limit(_) | Point::Crossing(_)])
                && rule_of(link).is_some_and(|rule| rule.kind() == Kind::Hashi && !rule.has_own_words())
        };
        let mut joined = Vec::new();
        for run in chain.chunk_by(|a, b| may_be_joined(a) && may_be_joined(b)) {
            let mut run = run.to_vec();
            run.sort_by_key(|link| (matches!(link.points[..], [Point::Crossing(_)]), link.rule()));
            let of_one_rule = run.chunk_by(|a, b| a.source == b.source);
            joined.extend(of_one_rule.filter_map(|links| links.iter().cloned().reduce(Deduction::join)));
        }
        joined
    }

    /// A deduction's rule, conclusions and places, without its words.
    pub fn outline(&self, deduction: &Deduction) -> Step {
        let rule = match deduction.source {
            Source::Rule(rule) => self.run.solver.catalog.ranked(rule).id(),
            Source::Given => "given",
            Source::Suppose => "suppose",
            Source::Guess { .. } => "guess",
        };
        let concludes = self.conclusions(&self.in_reading_order(deduction));
        let mut step = Step {
            rule: rule.to_owned(),
            concludes,
            contradiction: deduction.is_contradiction(),
            ..Step::default()
        };
        self.run.board.cite(&deduction.grounds, &mut step);
        step
    }

    fn in_reading_order(&self, deduction: &Deduction) -> Vec<model::Message> {
        let mut messages = deduction.messages.clone();
        messages.sort_by_key(|message| {
            (self.state.network.reading_order(message.channel()), !message.is_place())
        });
        messages
    }

    /// A deduction with its id, its citations and its argument, but no words yet.
    fn argued(&mut self, deduction: &Deduction, chain_start: Option<usize>, to_come: &[Deduction]) -> Step {
        let mut step = Step { id: self.next_id, uses: self.uses(deduction), ..self.outline(deduction) };
        self.next_id += 1;
        if self.lists_messages {
            let messages = self.in_reading_order(deduction);
            step.messages = messages.iter().map(|&message| self.route(deduction, message)).collect();
        }
        let rule = deduction.rule().map(|ranked| self.run.solver.catalog.ranked(ranked));
        step.level = rule.map_or(0, |rule| rule.level());
        step.role = match rule {
            _ if step.contradiction || chain_start.is_some() => Role::Main,
            Some(rule) => rule.role(),
            None if deduction.source == Source::Given => Role::Silent,
            None => Role::Main,
        };
        let to_come = to_come.iter().take(LINKS_LOOKED_AHEAD);
        let members_to_come = to_come.clone().flat_map(|link| link.grounds.region.iter().copied());
        let islands_to_come: Vec<_> = to_come.flat_map(Deduction::subjects).chain(members_to_come).collect();
        let telling = Telling {
            chain_start,
            islands_to_come: &islands_to_come,
            keeps_form: rule.is_some_and(|rule| rule.has_own_words()),
            flood: &mut self.flood,
        };
        step.argument = self.run.board.argue(&mut self.state, deduction, telling);
        step
    }

    /// The steps that made its premises true.
    fn uses(&self, deduction: &Deduction) -> Vec<u32> {
        let step_behind = |&premise| {
            let at = self.state.origin(premise)?;
            match self.state.trail()[at].reason {
                Reason::Step(id) => Some(id),
                _ => self.recalled.get(&at).copied(),
            }
        };
        let mut uses: Vec<u32> = deduction.grounds.premises.iter().filter_map(step_behind).collect();
        uses.sort_unstable();
        uses.dedup();
        uses
    }

    fn conclusions(&self, messages: &[model::Message]) -> Vec<Bound> {
        let widest = model::Bounds { min: 0, max: self.state.network.laws.max_bridges };
        let bound = |messages: &[model::Message]| {
            let bounds = messages.iter().fold(widest, |bounds, &message| bounds.with(message));
            Bound { link: self.run.board.link(messages[0].channel()), min: bounds.min, max: bounds.max }
        };
        messages.chunk_by(|a, b| a.channel() == b.channel()).map(bound).collect()
    }

    /// The way that one of a deduction's messages takes through the graph.
    fn route(&self, deduction: &Deduction, message: model::Message) -> Message {
        let board = self.run.board;
        let network = &self.state.network;
        let channel = message.channel();
        let meeting = |other| board.intersection_part(Intersection { channels: [channel, other] });
        let from = match deduction.grounds.premises[..] {
            [bridge] if bridge.is_place() && network.cross(bridge.channel(), channel) => {
                let sender = if let Link::Channel(sender) = board.link(bridge.channel()) {
                    Some(Part::Channel(sender))
                } else {
                    None
                };
                sender.into_iter().chain(meeting(bridge.channel())).collect()
            }
            _ => self.parts(deduction.grounds.clues.iter().copied()),
        };
        let mut to = self.parts(network.ends(channel));
        if message.is_place() && self.state.bounds(channel).min == 0 {
            to.extend(
                network.channels_in_reading_order(network.crossings(channel)).into_iter().filter_map(meeting),
            );
        }
        let kind = if message.is_place() { MessageKind::Place } else { MessageKind::Disable };
        Message { kind, link: board.link(channel), bound: message.bound(), from, to }
    }

    fn parts(&self, nodes: impl IntoIterator<Item = model::Node>) -> Vec<Part> {
        self.state
            .network
            .nodes_in_reading_order(nodes)
            .into_iter()
            .map(|node| self.run.board.node_part(node))
            .collect()
    }
}
