//! Walks the steps: what each may cite, what it may assume, and whether it follows.

use std::collections::{HashMap, HashSet};

use super::Verification;
use super::board::{Board, entering, leaving};
use super::prover::{OutOfWork, Prover};
use super::state::{Fact, Range};
use crate::data::puzzle::Layout;
use crate::data::trace::{Bound, Step, StepKind};

/// What the steps outside chains come to.
#[derive(Default)]
pub(super) struct Shown {
    /// By link: the tightest bounds concluded.
    pub range: Vec<Range>,
    /// The number of steps, chains included.
    pub steps: usize,
    pub first_guess: Option<u32>,
    pub first_what_if: Option<u32>,
    /// The first contradiction that comes before any guess.
    pub refutation: Option<u32>,
    /// The first step that took too much work to check.
    pub doubt: Option<Verification>,
}

pub(super) struct Replay<'a> {
    board: &'a Board<'a>,
    /// By link: the player's bridges and marks.
    position: &'a [Range],
    prover: Prover<'a>,
    ids: HashSet<u32>,
    /// The conclusions of the steps that may be cited now.
    in_scope: HashMap<u32, Vec<Fact>>,
    shown: Shown,
}

/// A step's citations and conclusions, in the board's terms.
struct Parts {
    nodes: Vec<usize>,
    facts: Vec<Fact>,
}

fn fault<T>(step: &Step, reason: impl Into<String>) -> Result<T, Verification> {
    Err(Verification::invalid(reason).at(step.id))
}

impl<'a> Replay<'a> {
    pub fn new(board: &'a Board<'a>, position: &'a [Range], answer: &'a [u8]) -> Self {
        let range = vec![Range { min: 0, max: board.most }; board.ends.len()];
        let prover = Prover::new(board, answer);
        let shown = Shown { range, ..Shown::default() };
        Self { board, position, prover, ids: HashSet::new(), in_scope: HashMap::new(), shown }
    }

    pub fn run(mut self, steps: &[Step]) -> Result<Shown, Verification> {
        for step in steps {
            let parts = self.admit(step)?;
            if !step.chain.is_empty() {
                self.what_if(step, &parts)?;
            } else if step.kind() == StepKind::Guess || step.kind() == StepKind::Given {
                self.assumption(step, &parts)?;
            } else {
                self.deduction(step, &parts)?;
            }
            if step.contradiction && self.shown.first_guess.is_none() {
                self.shown.refutation.get_or_insert(step.id);
            }
            for fact in &parts.facts {
                let range = &mut self.shown.range[fact.link()];
                *range = fact.narrow(*range);
            }
            self.in_scope.insert(step.id, parts.facts);
        }
        Ok(self.shown)
    }

    /// Checks all that a step must keep to whatever its kind.
    fn admit(&mut self, step: &Step) -> Result<Parts, Verification> {
        if !self.ids.insert(step.id) {
            return fault(step, "its id is used twice");
        }
        if let Some(id) = step.uses.iter().find(|id| !self.in_scope.contains_key(id)) {
            return fault(step, format!("it cites step {id}, which is not an earlier step in its scope"));
        }
        let nodes = self.nodes(step).or_else(|reason| fault(step, reason))?;
        let mut facts = Vec::new();
        for &Bound { link, min, max } in &step.concludes {
            let link = self.board.link(link).or_else(|reason| fault(step, reason))?;
            let most = self.board.most;
            if min > max || max > most {
                let name = self.board.name(link);
                return fault(step, format!("{min} to {max} on {name} is no range within 0 to {most}"));
            }
            facts.extend(Range { min, max }.facts(link, most));
        }
        match (step.contradiction, facts.is_empty()) {
            (false, true) => return fault(step, "it concludes nothing"),
            (true, false) => return fault(step, "it is a contradiction, yet concludes a bound"),
            _ => {}
        }
        self.shown.steps += 1;
        let pictured = step.region.len() + step.part.len();
        self.prover.allow(1 + nodes.len() + step.uses.len() + facts.len() + pictured);
        Ok(Parts { nodes, facts })
    }

    fn nodes(&self, step: &Step) -> Result<Vec<usize>, String> {
        let islands = step.islands.iter().flatten().map(|&cell| self.board.island(cell).ok_or(cell));
        let islands: Result<Vec<_>, _> = islands.collect();
        let mut nodes = islands.map_err(|cell| format!("it cites {cell}, where there is no island"))?;
        for position in step.positions.iter().flatten().map(|&position| position as usize) {
            if !matches!(self.board.layout, Layout::Stairs(stairs) if position < stairs.numbers().len()) {
                return Err(format!("it cites position {position}, which this puzzle does not have"));
            }
            nodes.extend([leaving(position), entering(position)]);
        }
        Ok(nodes)
    }

    fn assumption(&mut self, step: &Step, parts: &Parts) -> Result<(), Verification> {
        if step.contradiction {
            return fault(step, "an assumption cannot be a contradiction");
        }
        if step.kind() == StepKind::Guess {
            self.shown.first_guess.get_or_insert(step.id);
            return Ok(());
        }
        for &fact in &parts.facts {
            let source = match fact {
                Fact::AtLeast(link, count) if count > self.position[link].min => "`played` does",
                Fact::AtMost(link, count) if count < self.position[link].max => "`marks` do",
                _ => continue,
            };
            return fault(step, format!("{source} not say that {}", self.claim(fact)));
        }
        Ok(())
    }

    fn deduction(&mut self, step: &Step, parts: &Parts) -> Result<(), Verification> {
        if step.kind() == StepKind::Supposition {
            return fault(step, "a supposition stands only at the head of a chain");
        }
        let cited = match self.board.layout {
            Layout::Hashi(_) => "the clues and steps that it cites",
            Layout::Stairs(_) => "the positions and steps that it cites",
        };
        if step.contradiction {
            return match self.first_possible(step, &parts.nodes, [[]]) {
                Some(_) => fault(step, format!("there is no contradiction in {cited}")),
                None => Ok(()),
            };
        }
        match self.first_possible(step, &parts.nodes, parts.facts.iter().map(|fact| [fact.denied()])) {
            Some([denial]) => {
                fault(step, format!("it does not follow from {cited} that {}", self.claim(denial.denied())))
            }
            None => Ok(()),
        }
    }

    fn what_if(&mut self, step: &Step, parts: &Parts) -> Result<(), Verification> {
        if step.contradiction {
            return fault(step, "a what-if concludes a bound, and is never itself the contradiction");
        }
        let (head, rest) = match &step.chain[..] {
            [head, rest @ ..] if head.kind() == StepKind::Supposition && !head.contradiction => (head, rest),
            _ => return fault(step, "its chain does not start with a supposition"),
        };
        if !rest.last().is_some_and(|last| last.contradiction) {
            return fault(step, "its chain does not end in a contradiction");
        }
        if let Some(nested) = step.chain.iter().find(|link| !link.chain.is_empty()) {
            return fault(nested, "chains do not nest");
        }
        self.shown.first_what_if.get_or_insert(step.id);
        let supposed = self.admit(head)?.facts;
        self.in_scope.insert(head.id, supposed.clone());
        for link in rest {
            if link.kind() == StepKind::Guess || link.kind() == StepKind::Given {
                return fault(link, "a chain may assume nothing but its supposition");
            }
            let parts = self.admit(link)?;
            self.deduction(link, &parts)?;
            self.in_scope.insert(link.id, parts.facts);
        }
        for link in &step.chain {
            self.in_scope.remove(&link.id);
        }
        // Denying any conclusion must bring the whole supposition back.
        let escapes =
            parts.facts.iter().flat_map(|fact| supposed.iter().map(|s| [fact.denied(), s.denied()]));
        match self.first_possible(step, &[], escapes) {
            Some([denial, _]) => {
                let claim = self.claim(denial.denied());
                fault(step, format!("the failure of its supposition does not show that {claim}"))
            }
            None => Ok(()),
        }
    }

    /// The first of `cases` that the needs of `nodes`, the step's `uses` and the laws leave possible.
    /// Running out of work is noted as a doubt, and the replay goes on in case it meets a fault.
    fn first_possible<const N: usize>(
        &mut self,
        step: &Step,
        nodes: &[usize],
        cases: impl IntoIterator<Item = [Fact; N]>,
    ) -> Option<[Fact; N]> {
        let premises: Vec<&[Fact]> = step.uses.iter().map(|id| &self.in_scope[id][..]).collect();
        let found = self.prover.premise(nodes, &premises).and_then(|()| {
            for case in cases {
                if !self.prover.rules_out(&case)? {
                    return Ok(Some(case));
                }
            }
            Ok(None)
        });
        found.unwrap_or_else(|OutOfWork| {
            let reason = "could not confirm that it follows from what it cites: the limit on work ran out";
            self.shown.doubt.get_or_insert_with(|| Verification::unconfirmed(reason).at(step.id));
            None
        })
    }

    /// A fact as a clause.
    fn claim(&self, fact: Fact) -> String {
        let name = self.board.name(fact.link());
        match (self.board.layout, fact) {
            (Layout::Stairs(_), Fact::AtLeast(..)) => format!("the move {name} is made"),
            (Layout::Stairs(_), Fact::AtMost(..)) => format!("the move {name} is ruled out"),
            (_, Fact::AtLeast(_, 1)) => format!("{name} holds a bridge"),
            (_, Fact::AtLeast(_, count)) => format!("{name} holds at least {count} bridges"),
            (_, Fact::AtMost(_, 0)) => format!("{name} stays empty"),
            (_, Fact::AtMost(_, 1)) => format!("{name} holds at most one bridge"),
            (_, Fact::AtMost(_, count)) => format!("{name} holds at most {count} bridges"),
        }
    }
}
