//! What a kind of puzzle supplies to the shared engine, catalogue and trace: its graph, and the
//! way back from Nodes and Channels to its own places and answers.

use std::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::trace::{Answer, Assumption, Bound, Link, Outcome, Part, Statement, Step};
use crate::logic::engine::{Deduction, Grounds, Source};
use crate::logic::model::{Channel, Flood, Intersection, Message, Network, Node, State};
use crate::wording::{Clues, Datum, Name, PatternNames};

/// The kinds of puzzle that rules are written for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    /// Hashi.
    #[default]
    Hashi,
    /// Penrose staircases.
    Stairs,
}

/// Where a step is told.
pub struct Telling<'a> {
    /// In a chain: the length of the trail before the supposition.
    pub chain_start: Option<usize>,
    /// The Nodes that the next steps of a chain speak of.
    pub islands_to_come: &'a [Node],
    /// Whether the rule has words of its own, which count on the argument as the matcher found it.
    pub keeps_form: bool,
    pub flood: &'a mut Flood,
}

/// The values of a template. Of two with one name, the first counts.
pub type Fields = Vec<(Name, Datum)>;

/// The rule whose template is to be filled in.
#[derive(Clone, Copy, Default)]
pub struct Asker<'a> {
    pub matcher: &'a str,
    pub pattern: Option<&'a PatternNames>,
}

/// Why a player's entry or a guess is assumed.
pub fn assumption(step: &Deduction) -> Option<Assumption> {
    match step.source {
        Source::Rule(_) | Source::Suppose => None,
        Source::Given if step.messages.iter().all(|message| message.is_place()) => Some(Assumption::Played),
        Source::Given => Some(Assumption::Marked),
        Source::Guess { is_ambiguous: false, .. } => Some(Assumption::Search),
        Source::Guess { is_first: true, .. } => Some(Assumption::Ambiguity),
        Source::Guess { .. } => Some(Assumption::FurtherChoice),
    }
}

pub trait Board: Clues + Send + Sync {
    fn kind(&self) -> Kind;
    fn network(&self) -> &Arc<Network>;
    /// How far a reader's eye must travel between two Nodes.
    fn distance(&self, a: Node, b: Node) -> u32;
    /// The argument of a step, read from a position in which its conclusions do not hold yet. The
    /// position is left as it was.
    fn argue(&self, state: &mut State, step: &Deduction, telling: Telling) -> Vec<Statement>;
    /// What the template of a user's rule may say of a step, beyond its conclusions, and of a Channel.
    fn template_words(&self, state: &mut State, step: &Step, asker: Asker) -> Fields;
    fn channel_words(&self, state: &State, channel: Channel) -> Datum;
    fn link(&self, channel: Channel) -> Link;
    fn channel_of(&self, link: Link) -> Option<Channel>;
    /// The messages that set these bounds. A bound on no Channel of this board has none.
    fn messages(&self, bounds: &[Bound]) -> Vec<Message> {
        let widest = self.network().laws.max_bridges;
        let mut messages = Vec::new();
        for bound in bounds {
            let Some(channel) = self.channel_of(bound.link) else { continue };
            messages.extend((1..=widest).contains(&bound.min).then(|| Message::place(channel, bound.min)));
            messages.extend((bound.max < widest).then(|| Message::disable(channel, bound.max)));
        }
        messages
    }
    /// A Node, and an Intersection, as a message's route names them.
    fn node_part(&self, node: Node) -> Part;
    fn intersection_part(&self, _intersection: Intersection) -> Option<Part> {
        None
    }
    /// Writes the places that a step cites and means into it.
    fn cite(&self, grounds: &Grounds, step: &mut Step);
    /// The answer with `counts` on its Channels, or as much of it as those fix.
    fn answer(&self, counts: &[u8]) -> Answer;
    /// Writes the main answer into a result; no counts stand for no solution.
    fn publish(&self, counts: &[u8], outcome: &mut Outcome);
    /// Writes what is certain in a stalled position into a result, and what is left.
    fn publish_stall(&self, state: &State, outcome: &mut Outcome) {
        self.publish(&state.placed(), outcome);
    }
}
