//! Judges a learner's move.

use serde::Serialize;

use super::cut::enter;
use super::drill::Drill;
use super::lesson::Lesson;
use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Channel, Mark, Position};
use crate::data::trace::{Deductions, HintStatus, Link, Step, Verdict};
use crate::solver::{Game, Logic, Search, Solver};

/// What a move is worth, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ruling {
    /// Right, by a technique of the lesson.
    ByLesson,
    /// Right, by another technique.
    ByAnother,
    /// It agrees with the solution, but no one step proves it yet.
    Unproven,
    /// It only marks what the board already shows, such as a channel that a bridge crosses.
    Evident,
    /// No solution agrees with it.
    Wrong,
}

/// How the steps of a judgement bear on the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Proof {
    /// The last step concludes the move.
    Step,
    /// The last step sets a limit, after which one island's count gives the move.
    StepAndCount,
    /// The steps lead from the opposite of the move to a contradiction.
    OppositeFails,
    /// The steps lead from the move to a contradiction.
    MoveFails,
}

/// The ruling on a move, and its reason.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Judgement {
    /// What the move is worth.
    pub ruling: Ruling,
    /// The id of the rule that proves a right move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// How the steps bear on the move, if there are any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub proof: Option<Proof>,
    /// The position that the steps start from.
    #[serde(flatten)]
    pub from: Position,
    /// The reason, after the position's own bridges, marks and bookkeeping.
    pub steps: Vec<Step>,
}

/// What one bridge or mark says about its channel.
#[derive(Clone, Copy)]
enum Claim {
    AtLeast(Bridge),
    AtMost(Mark),
}

impl Lesson {
    /// Judges the bridges and marks of `tried` that are new to a drill. Of several, a wrong one counts,
    /// and otherwise the best.
    ///
    /// # Errors
    /// If none is new, or one does not fit the puzzle.
    pub fn judge(&self, drill: &Drill, tried: &Position) -> Result<Judgement, Error> {
        let game = self.solver().game_at(&drill.puzzle, &drill.position)?;
        let bridges = tried.played.iter().copied().map(Claim::AtLeast);
        let mut judgements = Vec::new();
        for claim in bridges.chain(tried.marks.iter().copied().map(Claim::AtMost)) {
            let (min, max) = game.bounds(claim.channel())?;
            if !claim.follows_from(min, max) {
                judgements.push(self.judge_claim(drill, &game, claim)?);
            }
        }
        let rank = |judgement: &Judgement| (judgement.ruling != Ruling::Wrong, judgement.ruling);
        judgements
            .into_iter()
            .min_by_key(rank)
            .ok_or_else(|| Error::new("the move adds no bridge and no mark to the position"))
    }

    fn judge_claim(&self, drill: &Drill, game: &Game, claim: Claim) -> Result<Judgement, Error> {
        let own = game.deductions();
        if own.steps.iter().any(|step| claim.is_concluded_by(step)) {
            return Ok(Judgement::bare(Ruling::Evident, drill.position.clone()));
        }
        if let Some(judgement) = self.by_one_step(drill, own, claim)? {
            return Ok(judgement);
        }
        let every_rule = Solver::new().rules(self.catalog.clone()).logic(Logic::Rules);
        let found = every_rule.deductions(&drill.puzzle, &drill.position)?;
        if let Some(judgement) = self.by_one_step(drill, found, claim)? {
            return Ok(judgement);
        }
        let tried = claim.added_to(&drill.position);
        let hint = self.solver().hint(&drill.puzzle, &tried)?;
        if matches!(hint.status, HintStatus::Mistake | HintStatus::Unsolvable) {
            let steps = hint.mistakes.into_iter().next().map_or(hint.steps, |mistake| mistake.steps);
            let proof = (!steps.is_empty()).then_some(Proof::MoveFails);
            return Ok(Judgement { proof, steps, ..Judgement::bare(Ruling::Wrong, tried) });
        }
        let unproven = Judgement::bare(Ruling::Unproven, drill.position.clone());
        Ok(self.by_what_if(drill, claim)?.unwrap_or(unproven))
    }

    /// People often keep a limit in their head and draw the bridge that it leads to, so that counts as one step too.
    fn by_one_step(
        &self,
        drill: &Drill,
        found: Deductions,
        claim: Claim,
    ) -> Result<Option<Judgement>, Error> {
        let mut proved =
            found.available.iter().find(|step| claim.is_concluded_by(step)).map(|step| (step, Proof::Step));
        let counting = self.solver().logic(Logic::Counting);
        let limits = found.available.iter().filter(|step| step.concludes.iter().all(|bound| bound.min == 0));
        for step in limits {
            if proved.is_some() {
                break;
            }
            let mut game = counting.game_at(&drill.puzzle, &drill.position)?;
            enter(&mut game, step)?;
            if game.deductions().available.iter().any(|count| claim.is_concluded_by(count)) {
                proved = Some((step, Proof::StepAndCount));
            }
        }
        Ok(proved.map(|(step, proof)| Judgement {
            ruling: if self.rules().contains(&step.rule) { Ruling::ByLesson } else { Ruling::ByAnother },
            rule: Some(step.rule.clone()),
            proof: Some(proof),
            from: drill.position.clone(),
            steps: found.steps.iter().chain([step]).cloned().collect(),
        }))
    }

    /// A list of deductions leaves out the what-ifs that others imply, so the learner's own is tried.
    fn by_what_if(&self, drill: &Drill, claim: Claim) -> Result<Option<Judgement>, Error> {
        let is_what_if = |id: &&String| self.catalog.get(id).is_some_and(|rule| rule.family() == "what-if");
        let Some(rule) = self.rules().iter().find(is_what_if) else { return Ok(None) };
        let opposite = claim.opposite().added_to(&drill.position);
        let direct_rules = self.solver().logic(Logic::Rules).search(Search::Off);
        let trace = direct_rules.explain_without_repairs(&drill.puzzle, &opposite)?;
        Ok((trace.outcome.verdict == Verdict::Unsolvable).then(|| Judgement {
            ruling: Ruling::ByLesson,
            rule: Some(rule.clone()),
            proof: Some(Proof::OppositeFails),
            from: opposite,
            steps: trace.steps,
        }))
    }
}

impl Judgement {
    fn bare(ruling: Ruling, from: Position) -> Self {
        Self { ruling, rule: None, proof: None, from, steps: Vec::new() }
    }
}

impl Claim {
    fn channel(self) -> Channel {
        match self {
            Self::AtLeast(Bridge { channel, .. }) | Self::AtMost(Mark { channel, .. }) => channel,
        }
    }

    fn follows_from(self, min: u8, max: u8) -> bool {
        match self {
            Self::AtLeast(bridge) => min >= bridge.count,
            Self::AtMost(mark) => max <= mark.most,
        }
    }

    fn is_concluded_by(self, step: &Step) -> bool {
        let link = Link::Channel(self.channel());
        step.concludes.iter().any(|bound| bound.link == link && self.follows_from(bound.min, bound.max))
    }

    /// Only for a claim that says something, so that the count stays in range.
    fn opposite(self) -> Self {
        match self {
            Self::AtLeast(Bridge { channel, count }) => Self::AtMost(Mark { channel, most: count - 1 }),
            Self::AtMost(Mark { channel, most }) => Self::AtLeast(Bridge { channel, count: most + 1 }),
        }
    }

    fn added_to(self, position: &Position) -> Position {
        let mut position = position.clone();
        match self {
            Self::AtLeast(bridge) => {
                position.played.retain(|old| old.channel != bridge.channel);
                position.played.push(bridge);
            }
            Self::AtMost(mark) => {
                position.marks.retain(|old| old.channel != mark.channel);
                position.marks.push(mark);
            }
        }
        position
    }
}
