//! From the engine's log to the steps of a trace: numbered, placed on the board and worded.

use super::Solver;
use crate::catalog::Datum;
use crate::engine::{Deduction, Source, Value, Words};
use crate::family::{Family, Kind};
use crate::{Bound, Role, Rule, Step};

impl Solver {
    pub(super) fn rule_of(&self, deduction: &Deduction) -> Option<&Rule> {
        if let Source::Rule(rank) = deduction.source { Some(self.catalog.ranked(rank)) } else { None }
    }

    /// The `chosen` steps of `log`, which include all that they cite.
    pub(super) fn narrate(&self, family: &dyn Family, log: &[Deduction], chosen: &[usize]) -> Vec<Step> {
        let (mut ids, mut is_cited, mut next_id) = (vec![0; log.len()], vec![false; log.len()], 1);
        chosen.iter().flat_map(|&index| log[index].causes(index)).for_each(|cause| is_cited[cause] = true);
        let mut steps = Vec::with_capacity(chosen.len());
        for &index in chosen {
            let (deduction, id) = (&log[index], next_id);
            ids[index] = id;
            next_id += 1 + deduction.chain.len() as u32;
            let id_of =
                |cited: usize| if cited < index { ids[cited] } else { id + 1 + (cited - index) as u32 };
            let mut step = self.step(family, deduction, id, deduction.causes(index).map(id_of).collect());
            for (link, id) in deduction.chain.iter().zip(id + 1..) {
                let link = self.step(family, link, id, link.uses.iter().copied().map(id_of).collect());
                // Every step of a chain bears on its end, bookkeeping included.
                step.chain.push(Step { role: Role::Main, ..link });
            }
            if step.role == Role::Folded && !is_cited[index] {
                step.role = Role::Silent;
            }
            steps.push(step);
        }
        steps
    }

    fn step(&self, family: &dyn Family, deduction: &Deduction, id: u32, mut uses: Vec<u32>) -> Step {
        uses.sort_unstable();
        uses.dedup();
        let words = record(family, &deduction.words);
        let (concludes, contradiction) = (conclusions(family, deduction), deduction.messages.is_empty());
        let mut step = Step { id, uses, concludes, contradiction, ..Step::default() };
        family.cite(&deduction.grounds, &mut step);
        let assumption = match deduction.source {
            Source::Rule(rank) => {
                let rule = self.catalog.ranked(rank);
                let (id, name, text) =
                    (rule.id().to_owned(), rule.name().to_owned(), self.catalog.say(rule, &words));
                let role = if contradiction { Role::Main } else { rule.role() };
                return Step { rule: id, name, level: rule.level(), role, text, ..step };
            }
            Source::Given => "given",
            Source::Guess => "guess",
            Source::Suppose => "suppose",
        };
        let prefix = if family.kind() == Kind::Stairs { "stairs-" } else { "" };
        Step {
            rule: assumption.to_owned(),
            name: self.catalog.say_phrase(&format!("{assumption}-name"), &words),
            text: self.catalog.say_phrase(&format!("{prefix}{assumption}"), &words),
            role: if deduction.source == Source::Given { Role::Silent } else { Role::Main },
            ..step
        }
    }
}

fn conclusions(family: &dyn Family, deduction: &Deduction) -> Vec<Bound> {
    let bound = |messages: &[crate::engine::Message]| {
        let side = |places| messages.iter().find(|message| message.is_place() == places).map(|m| m.bound());
        let most = family.network().laws.max_bridges;
        Bound {
            link: family.link(messages[0].edge()),
            min: side(true).unwrap_or(0),
            max: side(false).unwrap_or(most),
        }
    };
    deduction.messages.chunk_by(|a, b| a.edge() == b.edge()).map(bound).collect()
}

fn record(family: &dyn Family, words: &Words) -> Datum {
    Datum::Record(words.iter().map(|(name, value)| (*name, datum(family, value))).collect())
}

fn datum(family: &dyn Family, value: &Value) -> Datum {
    match value {
        Value::Number(number) => Datum::Number(*number),
        Value::Node(node) => family.node_words(*node),
        Value::Edge(edge) => family.edge_words(*edge),
        Value::List(items) => Datum::List(items.iter().map(|item| datum(family, item)).collect()),
        Value::Record(words) => record(family, words),
    }
}
