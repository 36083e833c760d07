//! The claims of a trace about one channel. Its steps show only that channel's count, so the prover
//! has to confirm the verdict by itself.

use super::Verification;
use super::claims::{Claims, fault, under};
use super::prover::{OutOfWork, Prover};
use super::replay::Shown;
use super::state::{Fact, Range};
use crate::data::puzzle::Channel;
use crate::data::trace::{Method, Verdict};

impl Claims<'_> {
    /// Returns the end of the finding's sentence, and whether all is confirmed.
    pub fn one_channel(&self, channel: Channel, shown: &Shown) -> Result<(&'static str, bool), Verification> {
        let outcome = &self.trace.outcome;
        let link = under("why", self.board.link(channel))?;
        if outcome.verdict == Verdict::Unknown {
            return self.only_what_is_certain(shown);
        }
        self.check_solution("`bridges`", &self.answer)?;
        let Range { min, max } = shown.range[link];
        if !(min..=max).contains(&self.answer[link]) {
            return fault(format!("`bridges` has another count on {channel} than the steps allow"));
        }
        let other = (outcome.verdict == Verdict::Multiple).then(|| self.other_solution()).transpose()?;
        let proved = if min == max && shown.first_guess.is_none() {
            ", and they fix the count of the channel asked about"
        } else if other.is_some_and(|other| other[link] != self.answer[link]) {
            ", and two solutions differ on the channel asked about"
        } else if outcome.method == Method::Search {
            return Ok((", but the count of the channel asked about rests on search", false));
        } else {
            return fault(format!("the steps do not fix the count of {channel}"));
        };
        if outcome.verdict == Verdict::Unique {
            let answer: Vec<Range> =
                self.answer.iter().map(|&count| Range { min: count, max: count }).collect();
            match self.holds_in_every_solution(&answer) {
                Ok(true) => {}
                Ok(false) => return fault("the verdict is unique, yet there is a second solution"),
                Err(OutOfWork) => {
                    return Ok((
                        " and fix the channel asked about, but that the solution is unique was not confirmed",
                        false,
                    ));
                }
            }
        } else if outcome.complete == Some(true) {
            return Ok((
                " and the solutions hold, but that `solutions` lists them all rests on search",
                false,
            ));
        }
        Ok((proved, true))
    }

    /// Under `unknown`, `bridges` and `open` claim to hold in every solution.
    fn only_what_is_certain(&self, shown: &Shown) -> Result<(&'static str, bool), Verification> {
        let mut claimed: Vec<Range> =
            self.answer.iter().map(|&min| Range { min, max: self.board.most }).collect();
        for open in &self.trace.outcome.open {
            let range = &mut claimed[under("open", self.board.link(open.channel))?];
            *range = Range { min: range.min.max(open.min), max: range.max.min(open.max) };
        }
        match self.holds_in_every_solution(&claimed) {
            Ok(true) => Ok((", and the trace claims no verdict", shown.first_guess.is_none())),
            Ok(false) => fault("`bridges` or `open` claims a bound that some solution breaks"),
            Err(OutOfWork) => Ok((", but that `bridges` and `open` are certain was not confirmed", false)),
        }
    }

    fn holds_in_every_solution(&self, claimed: &[Range]) -> Result<bool, OutOfWork> {
        let facts = |ranges: &[Range]| -> Vec<Fact> {
            ranges.iter().enumerate().flat_map(|(link, range)| range.facts(link, self.board.most)).collect()
        };
        let nodes: Vec<usize> = (0..self.board.need.len()).collect();
        let mut prover = Prover::new(self.board, &self.answer);
        prover.premise(&nodes, &[&facts(&self.position)])?;
        prover.forces_all(&facts(claimed))
    }
}
