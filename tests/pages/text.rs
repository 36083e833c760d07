//! How traces, hints and results are told in text.

use hashiwise::render::{Reveal, text};
use hashiwise::{Catalog, Method, Puzzle, Role, Trace};
use serde_json::{Value, json};

use crate::{edited, numbered, square_hint, trace, traces};

fn one_line(text: impl ToString) -> String {
    text.to_string().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn told(trace: &Trace) -> String {
    one_line(text::trace(trace, text::Options::default()))
}

fn told_with(trace: &Trace, set: impl FnOnce(&mut text::Options)) -> String {
    let mut options = text::Options::default();
    set(&mut options);
    text::trace(trace, options).to_string()
}

/// A square of 2s: a limit, the bridge that it forces, a step elsewhere, and a later use of the limit.
fn square(fields: Value) -> Trace {
    let bound = |channel: [u8; 4], min: u8, max: u8| json!([{"channel": channel, "min": min, "max": max}]);
    let steps = json!([
        {"id": 1, "rule": "pair", "name": "Pair", "level": 2, "text": "Not two.", "concludes": bound([0, 0, 2, 0], 0, 1)},
        {"id": 2, "rule": "rest", "name": "Rest", "level": 1, "text": "One down.", "uses": [1], "concludes": bound([0, 0, 0, 2], 1, 2)},
        {"id": 3, "rule": "sum", "name": "Sum", "level": 4, "text": "They need three.", "islands": [[0, 0], [2, 2]],
            "uses": [1], "concludes": bound([2, 0, 2, 2], 1, 2)},
    ]);
    let trace = json!({"version": 1, "verdict": "unknown", "method": "rules", "puzzle": {"grid": ["2.2", "...", "2.2"]},
        "bridges": [[0, 0, 0, 2, 1], [2, 0, 2, 2, 1]], "steps": steps});
    edited(&trace, fields)
}

#[test]
fn the_crux_comes_before_the_steps() {
    let told = told(&square(json!({"verdict": "unique"})));
    let crux = "One hard step unlocks this puzzle: 3. The rest is counting and isolation. Step 3: Sum, at r1c3-r3c3 1. Pair";
    assert!(told.contains(crux), "{told}");
}

#[test]
fn a_limit_is_told_with_its_bridge_and_named_when_it_is_used_later() {
    let told = told_with(&square(json!({})), |_| {});
    assert!(
        told.contains("1. Pair, and the bridge that it forces\n   Not two.\n2. Rest\n   One down.\n"),
        "{told}"
    );
    assert!(told.contains("3. Sum\n   Recall that r1c1-r1c3 holds at most one (step 1).\n"), "{told}");
}

#[test]
fn a_chain_recalls_a_limit_once() {
    let mut trace = square(json!({}));
    let link = |id: u32| {
        let mut step = trace.steps[2].clone();
        step.id = id;
        step
    };
    trace.steps[2].chain = vec![link(4), link(5), link(6)];
    let told = told(&trace);
    assert_eq!(told.matches("Recall that r1c1-r1c3 holds at most one").count(), 1, "{told}");
    assert!(told.contains("b. They need three."), "{told}");
}

#[test]
fn steps_go_by_their_labels() {
    let mut trace = square(json!({}));
    trace.steps.iter_mut().for_each(|step| step.label = Some(step.id + 6));
    let told = told(&trace);
    assert!(
        ["on the way: 9.", "7. Pair", "9. Sum", "(step 7)"].iter().all(|part| told.contains(part)),
        "{told}"
    );
    assert!(hashiwise::render::svg::step(&trace, 9).unwrap().contains("They need three."));
}

#[test]
fn a_board_shows_the_position_that_the_words_count_on() {
    let told = told_with(&square(json!({})), |options| options.boards = true);
    let board = "
   r1 [2]  ·   2
       │       ┆
   r2  │   ·   ┆
       │       ┆
   r3  2   ·  [2]
   Needs: r1c1 1; r3c3 2
   Move: r1c3-r3c3 1
";
    assert!(told.contains(board), "{told}");
    assert!(told.contains("   Marks: r1c1-r1c3 <=1\n   Move: r1c1-r3c1 1\n"), "{told}");
}

#[test]
fn a_technique_is_spelled_out_at_first_and_every_step_keeps_a_reason() {
    let mut shortened = 0;
    for mut trace in traces() {
        trace.steps.iter_mut().for_each(|step| step.brief = format!("in short {}.", step.id));
        let (short, full) = (told(&trace), one_line(told_with(&trace, |options| options.full = true)));
        let mut met = Vec::new();
        for (_, step) in numbered(&trace) {
            let is_brief = short.contains(&step.brief);
            assert!(is_brief != short.contains(&step.text), "{}", step.text);
            assert!(!is_brief || (met.contains(&step.rule) && step.level < 3), "{}", step.text);
            met.push(step.rule.clone());
            shortened += usize::from(is_brief);
        }
        let mut worth_telling = trace.steps.iter().filter(|step| step.role != Role::Silent);
        assert!(worth_telling.all(|step| full.contains(&step.text)) && !full.contains("in short"));
    }
    assert!(shortened > 10);
}

#[test]
fn the_verdict_says_when_direct_rules_suffice_too() {
    let mut trace = trace("what-if");
    assert!(!told(&trace).contains("suffice"));
    trace.least_method = Some(Method::Rules);
    assert!(told(&trace).contains("with a what-if, and no guessing. Direct rules suffice too"));
}

#[test]
fn a_stall_shows_the_open_channels_the_limits_and_the_needs() {
    let open = json!([[0, 0, 2, 0, 0, 1], [0, 2, 2, 2, 0, 1]]);
    let trace = square(json!({"open": open, "steps": []}));
    let left = "
r1  2┄┄┄┄┄┄┄2
    │       │
r2  │   ·   │
    │       │
r3  2┄┄┄┄┄┄┄2
Marks: r1c1-r3c1 <=1; r1c3-r3c3 <=1
Needs: r1c1 1; r1c3 1; r3c1 1;
       r3c3 1

Still open: 2 channels";
    let result = text::outcome(&trace.puzzle, &trace.outcome, text::Options::default()).to_string();
    assert!(result.contains(left), "{result}");
    assert!(told_with(&trace, |_| {}).contains(left));
}

#[test]
fn a_question_gets_its_answer_or_the_solutions_that_differ() {
    let mut settled = square(json!({"why": [0, 0, 0, 2], "verdict": "unique"}));
    settled.steps[1].concludes[0].max = 1;
    let answer = told(&settled);
    assert!(answer.contains("What does r1c1-r3c1 hold, and why?"));
    assert!(answer.ends_with("So r1c1-r3c1 holds one bridge."), "{answer}");

    settled.steps[1].role = Role::Silent;
    assert!(told(&settled).ends_with("So r1c1-r3c1 holds one bridge. One down."));

    let differing = edited::<Trace>(&trace("ambiguous"), json!({"why": [0, 0, 2, 0], "steps": []}));
    let ending = "Solutions differ on r1c1-r1c3. One has two bridges there, and another has one bridge.";
    assert!(told(&differing).ends_with(ending), "{}", told(&differing));
}

#[test]
fn a_printed_position_is_read_back_with_its_marks() {
    let puzzle: Puzzle = "2.2/.../2.2".parse().unwrap();
    let position = json!({"played": [[0, 0, 0, 2, 1]], "marks": [[0, 0, 2, 0, 1], [2, 0, 2, 2, 0]]});
    let position: hashiwise::Position = serde_json::from_value(position).unwrap();
    let printed = text::position(&puzzle, &position, text::Options::default()).to_string();
    let entry = hashiwise::Reader::new(printed.as_bytes(), "board").next().unwrap().unwrap();
    assert_eq!((entry.played, entry.marks), (position.played, position.marks), "{printed}");
}

#[test]
fn each_mistake_has_its_own_reason() {
    let (puzzle, hint) = square_hint();
    let told =
        |reveal| one_line(text::hint(&puzzle, &hint, reveal, &Catalog::builtin(), text::Options::default()));
    let reasons = "r1c1-r1c3 cannot hold two bridges Both are cut off. The mark on r3c1-r3c3 is wrong It is the way out. \
                   Take off one of the two bridges on r1c1-r1c3 and the mark on r3c1-r3c3.";
    assert!(told(Reveal::Move).contains(reasons), "{}", told(Reveal::Move));
    assert!(told(Reveal::Where).ends_with("Look around r1c1 and r3c1."));
}

#[test]
fn a_mistake_against_the_laws_or_a_mark_needs_no_steps() {
    let (puzzle, hint) = square_hint();
    let mistakes = json!([{"channel": [0, 0, 2, 0], "steps": []}, {"channel": [0, 2, 2, 2], "is_mark": true, "steps": []}]);
    let hint = edited(&hint, json!({"played": [[0, 0, 2, 0, 3], [0, 2, 2, 2, 1]], "mistakes": mistakes}));
    let told =
        one_line(text::hint(&puzzle, &hint, Reveal::Move, &Catalog::builtin(), text::Options::default()));
    assert!(told.contains("cannot hold three bridges Two islands share at most two bridges."), "{told}");
    assert!(told.contains("is wrong It has one bridge, and a mark that allows fewer."), "{told}");
}
