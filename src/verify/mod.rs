//! Replays a trace. It reads puzzles and traces as data and shares no code with the solver.
//!
//! No technique is known here. A step holds when denying its conclusion leaves no way to satisfy
//! what it cites and the laws, which `prover` settles by a small search of its own.

mod argument;
mod board;
mod claims;
mod counting;
mod hashi_laws;
mod laws;
mod marks;
mod prover;
mod replay;
mod solution;
mod stairs_laws;
mod state;
mod why;
mod work;

use std::fmt;

use serde::Serialize;

use crate::data::trace::{Trace, VERSION};
use board::Board;
use claims::Claims;
use replay::Replay;

/// What [`verify`] makes of a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Validity {
    /// Every step follows from what it cites, and the steps prove the verdict.
    Valid,
    /// A step does not follow, or the result claims what the steps do not show.
    Invalid,
    /// No fault was found, but the verdict rests on search or a step took too much work to check.
    Unconfirmed,
}

/// The finding on one trace. It displays as one line, such as `invalid: step 4: ...`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Verification {
    /// Whether the trace holds.
    pub validity: Validity,
    /// The id of the step at fault, or of the first that could not be confirmed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub step: Option<u32>,
    /// What was confirmed, or else what is wrong or in doubt.
    pub reason: String,
}

/// Checks that each step of `trace` follows from what it cites alone, that its argument is true, and that the steps yield
/// the answer, the verdict and the method claimed.
///
/// Any sound step passes, whichever rule file made it. The work is bounded by the sizes of the
/// trace and its puzzle; a step that needs more is [`Validity::Unconfirmed`].
pub fn verify(trace: &Trace) -> Verification {
    check(trace).unwrap_or_else(|fault| fault)
}

fn check(trace: &Trace) -> Result<Verification, Verification> {
    if trace.outcome.version != VERSION {
        return Ok(Verification::unconfirmed(format!(
            "the trace is of version {}, and this release knows only version {VERSION}",
            trace.outcome.version
        )));
    }
    let board = Board::new(&trace.puzzle);
    let claims = Claims::read(&board, trace)?;
    let shown = Replay::new(&board, &claims.position, &claims.answer).run(&trace.steps)?;
    let finding = claims.judge(&shown)?;
    argument::check(&board, &claims.position, &trace.steps)?;
    Ok(shown.doubt.unwrap_or(finding))
}

impl Verification {
    /// Whether the whole trace is confirmed.
    pub fn is_valid(&self) -> bool {
        self.validity == Validity::Valid
    }

    fn valid(reason: impl Into<String>) -> Self {
        Self { validity: Validity::Valid, step: None, reason: reason.into() }
    }

    fn invalid(reason: impl Into<String>) -> Self {
        Self { validity: Validity::Invalid, step: None, reason: reason.into() }
    }

    fn unconfirmed(reason: impl Into<String>) -> Self {
        Self { validity: Validity::Unconfirmed, step: None, reason: reason.into() }
    }

    fn at(self, step: u32) -> Self {
        Self { step: Some(step), ..self }
    }
}

impl fmt::Display for Verification {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.validity)?;
        if let Some(step) = self.step {
            write!(f, "step {step}: ")?;
        }
        f.write_str(&self.reason)
    }
}
