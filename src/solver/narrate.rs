//! From deductions to the steps of a trace: numbered, placed on the board and worded.
//!
//! The narrator plays the deductions through on a board of its own. That tells which step made
//! each premise true, and what each island still needed at the time.

use super::run::Run;
use super::story::Story;
use crate::data::trace::{Bound, Link, Message, MessageKind, Part, Role, Step};
use crate::kinds::board::Kind;
use crate::logic::engine::{Deduction, Name, Source, Value};
use crate::logic::model::{self, Intersection, Reason, State};
use crate::wording::{Datum, move_words};

pub struct Narrator<'a> {
    run: &'a Run<'a>,
    state: State,
    next_id: u32,
    pub lists_messages: bool,
}

/// The steps that `story` shows, which include all that they cite.
pub fn narrate(run: &Run, story: &Story) -> Vec<Step> {
    let mut narrator = Narrator::new(run);
    let mut steps = Vec::new();
    for (deduction, &is_shown) in story.steps.iter().zip(&story.is_shown) {
        if is_shown {
            steps.push(narrator.take(deduction));
        } else {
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
            next_id: 1,
            lists_messages: run.solver.lists_messages,
        }
    }

    /// Words a deduction, and applies it.
    pub fn take(&mut self, deduction: &Deduction) -> Step {
        let step = self.consider(deduction);
        let _ = self.state.apply_all(&deduction.messages, Reason::Step(step.id));
        step
    }

    /// Applies a deduction that nothing shown rests on.
    pub fn skip(&mut self, deduction: &Deduction) {
        let _ = self.state.apply_all(&deduction.messages, Reason::Assumed);
    }

    /// Words a deduction, and leaves the position as it is.
    pub fn consider(&mut self, deduction: &Deduction) -> Step {
        let mut step = self.worded(deduction);
        if !deduction.chain.is_empty() {
            let before = self.state.snapshot();
            // Every step of a chain bears on its end, bookkeeping included.
            step.chain =
                deduction.chain.iter().map(|link| Step { role: Role::Main, ..self.take(link) }).collect();
            self.state.undo(before);
        }
        step
    }

    /// A deduction's rule, conclusions and places, without its words.
    pub fn outline(&self, deduction: &Deduction) -> Step {
        let rule = deduction.rule().map_or("", |rule| self.run.solver.catalog.ranked(rule).id());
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

    fn worded(&mut self, deduction: &Deduction) -> Step {
        let board = self.run.board;
        let catalog = &self.run.solver.catalog;
        let messages = self.in_reading_order(deduction);
        let mut step = Step { id: self.next_id, uses: self.uses(deduction), ..self.outline(deduction) };
        self.next_id += 1;
        if self.lists_messages {
            step.messages = messages.iter().map(|&message| self.route(deduction, message)).collect();
        }
        let words = self.words(deduction, &messages);
        let (rule, phrase) = match deduction.source {
            Source::Rule(ranked) => {
                let rule = catalog.ranked(ranked);
                let (text, brief) = catalog.say(rule, &words);
                let role = if step.contradiction { Role::Main } else { rule.role() };
                return Step {
                    name: catalog.name_of(rule).to_owned(),
                    level: rule.level(),
                    role,
                    text,
                    brief,
                    ..step
                };
            }
            Source::Given if messages.iter().all(|message| message.is_place()) => ("given", "given"),
            Source::Given => ("given", "marked"),
            Source::Guess { .. } => ("guess", "guess"),
            Source::Suppose => ("suppose", "suppose"),
        };
        let prefix = if board.kind() == Kind::Stairs { "stairs-" } else { "" };
        Step {
            rule: rule.to_owned(),
            name: catalog.say_phrase(&format!("{phrase}-name"), &words),
            text: catalog.say_phrase(&format!("{prefix}{phrase}"), &words),
            role: if deduction.source == Source::Given { Role::Silent } else { Role::Main },
            ..step
        }
    }

    /// The steps that made its premises true.
    fn uses(&self, deduction: &Deduction) -> Vec<u32> {
        let step_behind = |&premise| match self.state.trail()[self.state.origin(premise)?].reason {
            Reason::Step(id) => Some(id),
            _ => None,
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

    /// Of two words with one name the first counts: details, then facts, then those of the moves.
    fn words(&self, deduction: &Deduction, messages: &[model::Message]) -> Datum {
        let mut words = Vec::with_capacity(32);
        if let Some(Value::Record(details)) = &deduction.details {
            words.extend(details.iter().map(|field| self.field(field)));
        }
        let number = |name: &'static str, number: i32| (Name::from(name), Datum::Number(number.into()));
        match deduction.source {
            Source::Rule(rule) => {
                let names = self.run.solver.catalog.ranked(rule).fact_names();
                words.extend(names.iter().zip(deduction.facts).map(|(name, fact)| number(name, fact)));
            }
            Source::Guess { is_ambiguous, is_first } => {
                words.extend([number("ambiguous", is_ambiguous.into()), number("first", is_first.into())]);
            }
            Source::Given | Source::Suppose => {}
        }
        words.extend(move_words(&self.state, messages).iter().map(|field| self.field(field)));
        Datum::Record(words)
    }

    fn field(&self, (name, value): &(Name, Value)) -> (Name, Datum) {
        (name.clone(), self.datum(value))
    }

    fn datum(&self, value: &Value) -> Datum {
        let board = self.run.board;
        match value {
            Value::Number(number) => Datum::Number(*number),
            Value::Node(node) => board.node_words(&self.state, *node),
            Value::Channel(channel) => board.channel_words(&self.state, *channel),
            Value::Direction(direction) => Datum::Number(board.direction_number(*direction)),
            Value::List(items) => Datum::List(items.iter().map(|item| self.datum(item)).collect()),
            Value::Record(fields) => Datum::Record(fields.iter().map(|field| self.field(field)).collect()),
        }
    }
}
