//! Pictures and pages. They are drawn from stored traces, so that new rules and wording change nothing here.

mod arguments;
mod html;
mod readme;
mod svg;
mod text;

use hashiwise::{Hint, Puzzle, Role, Step, Trace};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

const HOSTILE: &str = "</script><b>\"&\u{7}";

fn traces() -> Vec<Trace> {
    include_str!("traces.jsonl").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn trace(id: &str) -> Trace {
    traces().into_iter().find(|trace| trace.outcome.id == id).unwrap()
}

/// `value` with `fields` in place of its own.
fn edited<T: DeserializeOwned>(value: &impl Serialize, fields: Value) -> T {
    let mut value = serde_json::to_value(value).unwrap();
    value.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    serde_json::from_value(value).unwrap()
}

/// A square of 2s with a wrong bridge, a wrong mark and a sound one.
fn square_hint() -> (Puzzle, Hint) {
    let reason = |text: &str, island: [u8; 2]| json!([{"id": 1, "rule": "fails", "text": text, "islands": [island], "contradiction": true}]);
    let hint = json!({"version": 1, "id": "", "status": "mistake", "played": [[0, 0, 2, 0, 2]],
        "marks": [[0, 0, 0, 2, 1], [0, 2, 2, 2, 0]], "remove": [[0, 0, 2, 0, 1]], "unmark": [[0, 2, 2, 2, 0]],
        "mistakes": [{"channel": [0, 0, 2, 0], "steps": reason("Both are cut off.", [0, 0])},
            {"channel": [0, 2, 2, 2], "is_mark": true, "steps": reason("It is the way out.", [2, 2])}]});
    ("2.2/.../2.2".parse().unwrap(), serde_json::from_value(hint).unwrap())
}

/// The main steps, each with its number.
fn numbered(trace: &Trace) -> impl Iterator<Item = (usize, &Step)> {
    (1..).zip(trace.steps.iter().filter(|step| step.role == Role::Main))
}
