//! Pictures and pages. They are drawn from stored traces, so that new rules and wording change nothing here.

mod html;
mod readme;
mod svg;

use hashiwise::{Role, Step, Trace};

const HOSTILE: &str = "</script><b>\"&\u{7}";

fn traces() -> Vec<Trace> {
    include_str!("traces.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn trace(id: &str) -> Trace {
    traces().into_iter().find(|trace| trace.outcome.id == id).unwrap()
}

/// The main steps, each with its number.
fn numbered(trace: &Trace) -> impl Iterator<Item = (usize, &Step)> {
    (1..).zip(trace.steps.iter().filter(|step| step.role == Role::Main))
}
