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
    let crux = "One hard step unlocks this puzzle: 3. The rest is counting and isolation. Step 3: Sum, at r1c3 1. Pair";
    assert!(told.contains(crux), "{told}");
}

#[test]
fn a_limit_is_told_with_its_bridge() {
    let told = told_with(&square(json!({})), |_| {});
    assert!(
        told.contains("1. Pair, and the bridge that it forces\n   Not two.\n2. Rest\n   One down.\n"),
        "{told}"
    );
    assert!(told.contains("3. Sum\n   They need three.\n"), "{told}");
}

#[test]
fn a_what_if_gives_its_move_then_its_supposition_and_then_numbered_links() {
    let mut trace = square(json!({}));
    let link = |id: u32, text: &str| edited(&trace.steps[2], json!({"id": id, "text": text}));
    trace.steps[2].chain = vec![link(4, "Suppose not."), link(5, "Then this."), link(6, "Then that.")];
    let told = told(&trace);
    assert!(told.contains("3. Sum They need three. Suppose not. 1. Then this. 2. Then that."), "{told}");
}

/// A hard step at r3c3 of a wider board, whose way up has a limit and whose way down is closed.
fn lettered() -> Trace {
    let way = |to: [u8; 2], room: u8, marked: bool| json!({"from": [2, 2], "to": to, "room": room, "marked": marked});
    let ways = [way([2, 0], 1, true), way([6, 2], 1, false), way([2, 4], 0, true)];
    let argument = json!([
        {"says": "short", "island": [2, 2], "needs": 3, "ways": ways},
        {"says": "cut-off", "group": {"anchor": [6, 2], "size": 1, "islands": [[6, 2]]}},
    ]);
    let grid = ["..2.3....", ".........", "2.4...3.2", ".........", "..1.2....", ".........", "1.......1"];
    let step =
        json!({"id": 1, "rule": "sum", "name": "Sum", "level": 4, "text": "Too few.", "argument": argument});
    let position = json!({"played": [[0, 2, 2, 2, 1], [6, 2, 8, 2, 2], [4, 0, 4, 4, 1]], "marks": [[2, 0, 2, 2, 1], [2, 2, 2, 4, 0]]});
    edited(&square(position), json!({"puzzle": {"grid": grid}, "steps": [step], "bridges": []}))
}

#[test]
fn a_hard_step_stands_beside_a_small_board_with_its_letters_limits_and_group() {
    let beside = "
        c3   c5   c7     Too few.
   r1   2    3    ·        Brackets mark the group.
        ≤1   │             × marks a way that is closed.
   r3 ──4A   │   [3B]══    ≤ gives the most bridges that a way can hold.
        ×    │
   r5   1    2    ·
";
    let told = told_with(&lettered(), |_| {});
    assert!(told.contains(beside), "{told}");
    let narrow = told_with(&lettered(), |options| options.width = 40);
    assert!(narrow.contains("   r5   1    2    ·\n\n   Too few.\n"), "{narrow}");
}

#[test]
fn japanese_is_wrapped_by_columns_and_keeps_its_stops_off_the_start_of_a_line() {
    let sentence = "この島には橋があと一本必要ですが、架けられる方向は上だけです。";
    let mut trace = lettered();
    trace.steps[0].text = sentence.repeat(5);
    for width in 60..=80 {
        let told = told_with(&trace, |options| options.width = width);
        let is_wide = |symbol: &char| ('\u{3000}'..='\u{9fff}').contains(symbol);
        assert_eq!(told.chars().filter(is_wide).collect::<String>(), sentence.repeat(5));
        for line in told.lines().filter(|line| line.chars().any(|symbol| is_wide(&symbol))) {
            assert!(line.chars().count() + line.chars().filter(is_wide).count() <= width, "{line}");
            assert!(!matches!(line.chars().find(is_wide), Some('。' | '、')), "{line}");
        }
    }
}

#[test]
fn a_sweep_that_jumps_starts_anew() {
    let step = |(id, x): (u32, u32)| json!({"id": id, "rule": "rest", "level": 1, "text": "Down.", "concludes": [{"channel": [x, 0, x, 2], "min": 1, "max": 1}]});
    let steps: Vec<Value> = (1..).zip([0, 1, 2, 3, 4, 17, 18, 19]).map(step).collect();
    let grid = ["1".repeat(20), ".".repeat(20), "1".repeat(20)];
    let told = told(&square(json!({"puzzle": {"grid": grid}, "steps": steps})));
    let sweeps = "A sweep from the top left 3. Down. 4. Down. 5. Down. A sweep from the top right 6. Down.";
    assert!(told.contains(sweeps), "{told}");
}

#[test]
fn steps_go_by_their_labels() {
    let mut trace = square(json!({}));
    trace.steps.iter_mut().for_each(|step| step.label = Some(step.id + 6));
    let told = told(&trace);
    assert!(["on the way: 9.", "7. Pair", "9. Sum"].iter().all(|part| told.contains(part)), "{told}");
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

2 channels are still open";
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
fn a_printed_position_is_read_back_with_its_marks_and_laws_in_every_language() {
    let puzzle = json!({"grid": ["2.2", "...", "2.2"], "max_bridges": 3, "loops": false, "connected": false});
    let puzzle: Puzzle = serde_json::from_value(puzzle).unwrap();
    let position = json!({"played": [[0, 0, 0, 2, 1]], "marks": [[0, 0, 2, 0, 1], [2, 0, 2, 2, 0]]});
    let position: hashiwise::Position = serde_json::from_value(position).unwrap();
    let own = "{version: 1, language: xx, phrases: {board.marks: Notes, board.no-loops: trees}}";
    let catalog = Catalog::builtin().with_files(&[("words.yaml", own)]).unwrap();
    for language in catalog.languages() {
        let mut options = text::Options::default();
        options.words = catalog.in_language(language).unwrap().words();
        let printed = text::position(&puzzle, &position, options).to_string();
        let entry = hashiwise::Reader::new(printed.as_bytes(), "board").next().unwrap().unwrap();
        assert_eq!(entry.position(), position, "{printed}");
        assert_eq!(entry.puzzle.hashi(), puzzle.hashi(), "{printed}");
    }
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
