//! Traces written out as JSON, so that no solver has a hand in them.

use hashiwise::{Trace, Validity, Verification, verify};
use serde_json::{Value, json};

pub type Channel = [u32; 4];

pub fn grid(rows: &str) -> Value {
    json!({"grid": rows.split('/').collect::<Vec<_>>()})
}

pub fn step(id: u32, islands: &[[u32; 2]], uses: &[u32], bounds: &[(Channel, u8, u8)]) -> Value {
    let concludes: Vec<_> =
        bounds.iter().map(|(at, min, max)| json!({"channel": at, "min": min, "max": max})).collect();
    json!({"id": id, "rule": "any", "islands": islands, "uses": uses, "concludes": concludes,
           "contradiction": bounds.is_empty()})
}

/// A staircase's step. A move is made (1) or ruled out (0).
pub fn stride(id: u32, positions: &[u32], uses: &[u32], moves: &[([u32; 2], u8)]) -> Value {
    let concludes: Vec<_> =
        moves.iter().map(|(at, made)| json!({"move": at, "min": made, "max": made})).collect();
    json!({"id": id, "rule": "any", "positions": positions, "uses": uses, "concludes": concludes,
           "contradiction": moves.is_empty()})
}

pub fn of_rule(rule: &str, mut step: Value) -> Value {
    step["rule"] = rule.into();
    step
}

/// A trace whose verdict rests on search, so that only its steps are on trial.
pub fn only_steps(puzzle: Value, steps: Vec<Value>) -> Value {
    json!({"version": 1, "verdict": "unsolvable", "method": "search", "puzzle": puzzle, "steps": steps})
}

pub fn check(trace: Value) -> Verification {
    verify(&serde_json::from_value::<Trace>(trace).expect("a well-formed trace"))
}

/// Whether all `steps` are sound. The check must reach a decision.
pub fn sound(puzzle: &Value, steps: &[Value]) -> bool {
    let found = check(only_steps(puzzle.clone(), steps.to_vec()));
    assert!(found.step.is_none() || found.validity == Validity::Invalid, "{found}");
    found.step.is_none()
}

/// The cells of all islands.
pub fn islands(puzzle: &Value) -> Vec<[u32; 2]> {
    let rows = (0..).zip(puzzle["grid"].as_array().expect("a grid"));
    let cells =
        rows.flat_map(|(y, row)| (0..).zip(row.as_str().unwrap().chars()).map(move |(x, c)| (x, y, c)));
    cells.filter(|&(_, _, symbol)| symbol != '.').map(|(x, y, _)| [x, y]).collect()
}
