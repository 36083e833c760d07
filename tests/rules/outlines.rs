//! What an outline keeps of a trace, and what it is blind to.

use hashiwise::{Catalog, Generator, Grade, Trace};
use serde_json::{Value, json};

use crate::{explain, load};

fn trace(verdict: &str, steps: Value) -> Trace {
    let puzzle = json!({"grid": ["3.3", "...", "2.2"]});
    let trace =
        json!({"version": 1, "verdict": verdict, "method": "rules", "puzzle": puzzle, "steps": steps});
    serde_json::from_value(trace).unwrap()
}

fn step(rule: &str, level: u8, channel: [u32; 4], min: u8, max: u8) -> Value {
    json!({"id": 1, "rule": rule, "level": level, "concludes": [{"channel": channel, "min": min, "max": max}]})
}

const TOP: [u32; 4] = [0, 0, 2, 0];
const LEFT: [u32; 4] = [0, 0, 0, 2];
const BOTTOM: [u32; 4] = [0, 2, 2, 2];

#[test]
fn a_stretch_lists_the_bridges_that_it_adds_in_reading_order() {
    let steps = json!([
        step("a", 1, BOTTOM, 1, 2),
        step("b", 2, LEFT, 0, 1),
        step("a", 1, TOP, 1, 2),
        step("hard", 3, LEFT, 1, 2),
        step("b", 2, BOTTOM, 0, 1),
        step("harder", 4, LEFT, 0, 1),
        step("a", 1, TOP, 2, 2),
        step("a", 1, LEFT, 1, 1),
    ]);
    assert_eq!(
        trace("unique", steps).outline(),
        "easy steps\n  r1c1-r1c3+1\n  r3c1-r3c3+1\nhard: r1c1-r3c1>=1\nharder: r1c1-r3c1<=1\n\
         easy steps\n  r1c1-r1c3+1\nunique by rules\n"
    );
}

#[test]
fn a_refutation_pins_its_hard_steps_alone() {
    let end = json!({"id": 2, "rule": "too-few", "level": 1, "contradiction": true});
    let steps = json!([step("a", 1, TOP, 1, 2), step("hard", 3, LEFT, 1, 2), step("a", 1, TOP, 2, 2), end]);
    assert_eq!(
        trace("unsolvable", steps).outline(),
        "hard: r1c1-r3c1>=1\neasy steps: contradiction\nunsolvable by rules\n"
    );
}

#[test]
fn the_cost_of_an_easy_rule_changes_steps_but_no_outline() {
    let puzzles = [Grade::Easy, Grade::Medium, Grade::Hard].map(|grade| {
        let puzzle = Generator::new(9, 9).grade(grade).seed(3).puzzle(0).unwrap();
        serde_json::to_string(&puzzle).unwrap()
    });
    let mut reordered = 0;
    for (id, cost) in [("only-neighbour", 9), ("one-each-way", 1), ("takes-the-rest", 1)] {
        let changed = load(&[("cost.yaml", format!("{{version: 1, id: {id}, cost: {cost}}}"))]).unwrap();
        for puzzle in &puzzles {
            let (before, after) = (explain(&Catalog::builtin(), puzzle), explain(&changed, puzzle));
            assert_eq!(before.outline(), after.outline(), "{id} on {puzzle}");
            reordered += usize::from(before.compact() != after.compact());
        }
    }
    assert!(reordered > 0);
}
