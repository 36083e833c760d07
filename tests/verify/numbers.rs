//! Every number of an argument is a claim, so `verify` must refuse a trace with any one of them changed.

use std::collections::{BTreeMap, BTreeSet};

use hashiwise::{
    Bridge, HintStatus, Link, Position, Puzzle, Solver, Stairs, Statement, Step, Trace, Validity, Verdict,
    verify,
};
use serde_json::{Value, json};

use crate::oracle::Dice;
use crate::real::planted_board;

/// The JSON pointers of the numbers in the arguments under `value`. A number in an array is part of a place.
fn claims(value: &Value, path: &str, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            for (key, value) in fields {
                let path = format!("{path}/{key}");
                if value.is_number() && path.contains("/argument/") {
                    found.push(path);
                } else {
                    claims(value, &path, found);
                }
            }
        }
        Value::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(index, item)| claims(item, &format!("{path}/{index}"), found));
        }
        _ => {}
    }
}

fn all_steps(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().flat_map(|step| std::iter::once(step).chain(&step.chain))
}

/// Changes numbers of `trace` one at a time, and returns the kinds of statement that they were in. Each
/// kind of number is changed a few times a trace, so that rare statements get their turn.
#[track_caller]
fn assert_refuses_changes(trace: &Trace, dice: &mut Dice) -> BTreeSet<String> {
    let found = verify(trace);
    assert!(found.validity != Validity::Invalid && found.step.is_none(), "{found}\n{}", json!(trace));
    for step in all_steps(&trace.steps) {
        let is_bare = matches!(step.argument[..], [] | [Statement::Move { .. }]) && step.chain.is_empty();
        assert!(!is_bare && !step.text.is_empty(), "step {} gives no reason: {}", step.id, json!(trace));
    }
    let mut value = json!(trace);
    let mut paths = Vec::new();
    claims(&value, "", &mut paths);
    let mut tried = BTreeSet::new();
    while !paths.is_empty() {
        let path = paths.swap_remove(dice.below(paths.len()));
        let (step, within) = path.split_once("/argument/").unwrap();
        let (statement, field) = within.split_once('/').unwrap();
        let says =
            value.pointer(&format!("{step}/argument/{statement}/says")).unwrap().as_str().unwrap().to_owned();
        if !tried.insert((says, field.to_owned())) {
            continue;
        }
        let truth = value.pointer(&path).unwrap().as_u64().unwrap();
        let changed = if truth > 0 && dice.below(2) == 0 { truth - 1 } else { truth + 1 };
        *value.pointer_mut(&path).unwrap() = json!(changed);
        let found = verify(&serde_json::from_value(value.clone()).unwrap());
        assert_eq!(found.validity, Validity::Invalid, "{path} from {truth} to {changed} in {value}");
        *value.pointer_mut(&path).unwrap() = json!(truth);
    }
    tried.into_iter().map(|(says, _)| says).collect()
}

/// The steps of a hint as a trace from the player's position.
fn as_trace(puzzle: &Puzzle, played: &[Bridge], steps: &[Step]) -> Trace {
    let verdict = if steps.last().unwrap().contradiction { "unsolvable" } else { "unknown" };
    let mut bridges = BTreeMap::new();
    for bound in steps.iter().flat_map(|step| &step.concludes).filter(|bound| bound.min > 0) {
        let Link::Channel(channel) = bound.link else { unreachable!() };
        bridges.insert(channel, Bridge::new(channel.from, channel.to, bound.min));
    }
    let bridges = Vec::from_iter(bridges.values().filter(|_| verdict == "unknown"));
    let trace = json!({
        "version": 1, "id": "", "verdict": verdict, "method": "what-if", "guesses": 0, "bridges": bridges,
        "puzzle": puzzle, "played": played, "steps": steps,
    });
    serde_json::from_value(trace).unwrap()
}

#[test]
fn a_changed_number_is_refused_in_the_example_of_every_rule() {
    let solver = Solver::new();
    let mut dice = Dice::new(1);
    let mut kinds = BTreeSet::new();
    for rule in hashiwise::Catalog::builtin().rules() {
        kinds.extend(assert_refuses_changes(&solver.demonstrate(rule.id()).unwrap().0, &mut dice));
    }
    // No example is told by cases. Many steps on offer at the start of this board are, and the other has a split.
    let board = "3.3.2.2./.......1/.1.3..3./3.3...../...4.2.3/.2..1.2./1.2...../.3.4.4.4".parse().unwrap();
    let found = solver.deductions(&board, Position::default()).unwrap();
    for step in found.available.iter().filter(|step| step.level == 3) {
        let steps = [&found.steps[..], std::slice::from_ref(step)].concat();
        kinds.extend(assert_refuses_changes(&as_trace(&board, &[], &steps), &mut dice));
    }
    assert!(kinds.contains("case"));
    let trace = solver
        .explain(&".2..3..3/2.2..2../.......3/.1.1.2../3.2.4..4/.....1../.2..3.../3.4..5.4".parse().unwrap());
    assert!(trace.steps.iter().any(|step| matches!(step.argument.get(1), Some(Statement::Choice { .. }))));
    assert_refuses_changes(&trace, &mut dice);
    let with_numbers = "case choice clash count crosses cut-off excess loop move needs odd-total parity short \
                        shortage suppose visit way-out";
    assert_eq!(Vec::from_iter(kinds).join(" "), with_numbers);
}

#[test]
fn a_changed_number_is_refused_in_explanations_answers_and_hints_of_any_variant() {
    let solver = Solver::new();
    let mut dice = Dice::new(2);
    let mut hints = [0, 0];
    for _ in 0..80 {
        let (puzzle, mut bridges) = planted_board(&mut dice);
        let trace = solver.explain(&puzzle);
        assert_refuses_changes(&trace, &mut dice);
        if trace.outcome.verdict == Verdict::Unsolvable || bridges.is_empty() {
            continue;
        }
        let asked = bridges[dice.below(bridges.len())].channel;
        bridges.truncate(dice.below(bridges.len()));
        let game = solver.game(&puzzle).unwrap();
        assert_refuses_changes(&game.why(asked).unwrap(), &mut dice);
        if !bridges.iter().any(|bridge| bridge.channel == asked) && dice.below(4) > 0 {
            bridges.push(Bridge::new(asked.from, asked.to, puzzle.hashi().unwrap().variant().max_bridges));
        }
        let hint = solver.hint(&puzzle, &bridges).unwrap();
        if !hint.steps.is_empty() && hint.mistakes.len() < 2 {
            hints[usize::from(hint.status == HintStatus::Mistake)] += 1;
            assert_refuses_changes(&as_trace(&puzzle, &hint.played, &hint.steps), &mut dice);
        }
    }
    assert!(hints.iter().all(|&count| count >= 4), "{hints:?}");
}

#[test]
fn a_changed_number_is_refused_on_staircases() {
    let mut dice = Dice::new(3);
    for _ in 0..60 {
        let numbers = (0..3 + dice.below(10)).map(|_| 1 + dice.below(9) as u64).collect();
        assert_refuses_changes(&Solver::new().explain(&Stairs::new(numbers).unwrap().into()), &mut dice);
    }
}

#[test]
fn boards_whose_sentences_were_once_false_read_true() {
    let boards = [
        "2..2/..../2.../.2.3/?.../.2../1.../.3.2",
        ".32.1..../.4.2.22../24343.5.2/.2..2..32/.22...232/........3/....4..1./1....21../12.444..4",
        "...22?/1.2.22/.1..23/.2333?",
    ];
    for board in boards {
        let trace = Solver::new().explain(&board.parse().unwrap());
        assert_refuses_changes(&trace, &mut Dice::new(4));
        assert!(all_steps(&trace.steps).all(|step| !step.text.contains("one islands")));
    }
}

#[test]
fn a_trace_is_told_again_from_its_arguments_alone() {
    let solver = Solver::new();
    let mut dice = Dice::new(5);
    for _ in 0..100 {
        let trace = solver.explain(&planted_board(&mut dice).0);
        let mut emptied = trace.clone();
        for step in &mut emptied.steps {
            step.chain.iter_mut().for_each(|link| link.text.clear());
            step.text.clear();
            step.brief.clear();
        }
        assert_eq!(solver.retell(&emptied), trace);
    }
}
