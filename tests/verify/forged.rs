//! Sound traces with one thing changed, each with the complaint that it must draw.

use serde_json::{Value, json};

use crate::build::{Channel, check, grid, of_rule, only_steps, step, stride};

const TOP: Channel = [0, 0, 2, 0];
const LEFT: Channel = [0, 0, 0, 2];
const RIGHT: Channel = [2, 0, 2, 2];
const BOTTOM: Channel = [0, 2, 2, 2];

/// A ring of 2s, by a what-if and three direct steps.
pub fn ring() -> Value {
    let mut what_if = step(1, &[], &[], &[(TOP, 0, 1)]);
    what_if["chain"] = json!([
        of_rule("suppose", step(2, &[], &[], &[(TOP, 2, 2)])),
        step(3, &[[0, 0], [2, 0]], &[2], &[(LEFT, 0, 0), (RIGHT, 0, 0)]),
        step(4, &[], &[3], &[]),
    ]);
    json!({
        "version": 1, "verdict": "unique", "method": "what-if", "puzzle": grid("2.2/.../2.2"),
        "bridges": [[0, 0, 2, 0, 1], [0, 0, 0, 2, 1], [2, 0, 2, 2, 1], [0, 2, 2, 2, 1]],
        "steps": [
            what_if,
            step(5, &[[0, 0], [0, 2]], &[], &[(LEFT, 0, 1)]),
            step(6, &[[0, 0]], &[1, 5], &[(TOP, 1, 2), (LEFT, 1, 2)]),
            step(7, &[[2, 0], [0, 2]], &[1, 5], &[(RIGHT, 1, 2), (BOTTOM, 1, 2)]),
        ],
    })
}

/// A ring of 3s, which has two solutions.
pub fn ambiguous() -> Value {
    json!({
        "version": 1, "verdict": "multiple", "method": "search", "guesses": 1, "puzzle": grid("3.3/.../3.3"),
        "bridges": [[0, 0, 2, 0, 2], [0, 0, 0, 2, 1], [2, 0, 2, 2, 1], [0, 2, 2, 2, 2]],
        "other": [[0, 0, 2, 0, 1], [0, 0, 0, 2, 2], [2, 0, 2, 2, 2], [0, 2, 2, 2, 1]],
        "steps": [
            of_rule("guess", step(1, &[], &[], &[(TOP, 2, 2)])),
            step(2, &[[0, 0], [2, 0], [0, 2]], &[1], &[(LEFT, 1, 1), (RIGHT, 1, 1), (BOTTOM, 2, 2)]),
        ],
    })
}

/// From 0 both moves land on 1; 1 stays put or goes to 2; 2 goes to 0 or stays put.
pub fn staircase() -> Value {
    json!({
        "version": 1, "verdict": "unique", "method": "rules", "puzzle": {"stairs": [2, 2, 2]},
        "route": [0, 1, 2, 0], "numbers": [2, 2, 2, 2], "directions": ["up", "up", "up"],
        "steps": [
            stride(1, &[], &[], &[([0, 0], 0), ([1, 1], 0), ([2, 2], 0)]),
            stride(2, &[0], &[1], &[([0, 1], 1)]),
            stride(3, &[1, 2], &[1], &[([1, 2], 1), ([2, 0], 1)]),
        ],
    })
}

pub fn with(mut trace: Value, edits: &[(&str, Value)]) -> Value {
    for (pointer, value) in edits {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        match trace.pointer_mut(parent).unwrap() {
            Value::Array(items) => items[key.parse::<usize>().unwrap()] = value.clone(),
            object => object[key] = value.clone(),
        }
    }
    trace
}

#[track_caller]
fn finds(trace: Value, expected: &str) {
    assert_eq!(check(trace).to_string(), expected);
}

#[track_caller]
fn complains(trace: fn() -> Value, pointer: &str, value: Value, complaint: &str) {
    finds(with(trace(), &[(pointer, value)]), &format!("invalid: {complaint}"));
}

#[test]
fn the_originals_are_valid() {
    finds(ring(), "valid: all 7 steps are sound, and the answer is the only solution");
    finds(ambiguous(), "valid: all 2 steps are sound, and there are at least two solutions");
    finds(staircase(), "valid: all 3 steps are sound, and the answer is the only solution");
}

#[test]
fn a_step_must_follow_from_what_it_cites() {
    let lacks = "it does not follow from the clues and steps that it cites that";
    complains(ring, "/steps/2/islands", json!([]), &format!("step 6: {lacks} r1c1-r1c3 holds a bridge"));
    complains(ring, "/steps/2/uses", json!([1]), &format!("step 6: {lacks} r1c1-r1c3 holds a bridge"));
    complains(ring, "/steps/1/concludes/0/max", json!(0), &format!("step 5: {lacks} r1c1-r3c1 stays empty"));
    complains(
        ring,
        "/steps/2/concludes/0/min",
        json!(2),
        &format!("step 6: {lacks} r1c1-r1c3 holds at least 2 bridges"),
    );
    let no_conflict = "step 4: there is no contradiction in the clues and steps that it cites";
    complains(ring, "/steps/0/chain/2/uses", json!([2]), no_conflict);
    complains(ring, "/puzzle/connected", json!(false), no_conflict);
}

#[test]
fn a_step_must_be_well_formed() {
    complains(ring, "/steps/1/id", json!(3), "step 3: its id is used twice");
    complains(ring, "/steps/1/islands/0", json!([1, 0]), "step 5: it cites r1c2, where there is no island");
    complains(
        ring,
        "/steps/1/positions",
        json!([0]),
        "step 5: it cites position 0, which this puzzle does not have",
    );
    complains(ring, "/steps/1/concludes", json!([]), "step 5: it concludes nothing");
    complains(ring, "/steps/1/concludes/0/max", json!(2), "step 5: it concludes nothing");
    complains(
        ring,
        "/steps/1/concludes/0/max",
        json!(3),
        "step 5: 0 to 3 on r1c1-r3c1 is no range within 0 to 2",
    );
    complains(
        ring,
        "/steps/1/concludes/0/min",
        json!(2),
        "step 5: 2 to 1 on r1c1-r3c1 is no range within 0 to 2",
    );
    complains(
        ring,
        "/steps/1/concludes/0/channel",
        json!([0, 0, 2, 2]),
        "step 5: r1c1-r3c3 is no channel of this puzzle",
    );
    complains(
        ring,
        "/steps/1/contradiction",
        json!(true),
        "step 5: it is a contradiction, yet concludes a bound",
    );
}

#[test]
fn a_step_cites_only_earlier_steps_in_its_scope() {
    for cited in [2, 3, 5, 6, 99] {
        let complaint = format!("step 5: it cites step {cited}, which is not an earlier step in its scope");
        complains(ring, "/steps/1/uses", json!([cited]), &complaint);
    }
    complains(
        ring,
        "/steps/0/chain/1/uses",
        json!([1]),
        "step 3: it cites step 1, which is not an earlier step in its scope",
    );
}

#[test]
fn a_what_if_keeps_its_shape() {
    complains(
        ring,
        "/steps/0/chain/0/rule",
        json!("any"),
        "step 1: its chain does not start with a supposition",
    );
    complains(
        ring,
        "/steps/0/chain/2/contradiction",
        json!(false),
        "step 1: its chain does not end in a contradiction",
    );
    complains(
        ring,
        "/steps/0/chain/1/chain",
        ring()["steps"][0]["chain"].clone(),
        "step 3: chains do not nest",
    );
    for rule in ["guess", "given"] {
        complains(
            ring,
            "/steps/0/chain/1/rule",
            json!(rule),
            "step 3: a chain may assume nothing but its supposition",
        );
    }
    complains(
        ring,
        "/steps/0/chain/1/rule",
        json!("suppose"),
        "step 3: a supposition stands only at the head of a chain",
    );
    complains(
        ring,
        "/steps/1/rule",
        json!("suppose"),
        "step 5: a supposition stands only at the head of a chain",
    );
    let edits = [("/steps/0/contradiction", json!(true)), ("/steps/0/concludes", json!([]))];
    finds(
        with(ring(), &edits),
        "invalid: step 1: a what-if concludes a bound, and is never itself the contradiction",
    );
}

#[test]
fn a_what_if_shows_only_the_opposite_of_its_supposition() {
    let shows = "step 1: the failure of its supposition does not show that";
    complains(ring, "/steps/0/concludes/0/max", json!(0), &format!("{shows} r1c1-r1c3 stays empty"));
    let both = step(0, &[], &[], &[(TOP, 2, 2), (BOTTOM, 2, 2)])["concludes"].clone();
    complains(
        ring,
        "/steps/0/chain/0/concludes",
        both,
        &format!("{shows} r1c1-r1c3 holds at most one bridge"),
    );
}

#[test]
fn the_method_covers_the_steps() {
    complains(ring, "/method", json!("rules"), "step 1: it is a what-if, yet the method is rules");
    complains(ring, "/steps/1/rule", json!("guess"), "step 5: it is a guess, yet the method is what-if");
    complains(ring, "/guesses", json!(2), "`guesses` is 2, yet the method is what-if");
    complains(
        ambiguous,
        "/steps/0",
        of_rule("guess", step(1, &[], &[], &[])),
        "step 1: an assumption cannot be a contradiction",
    );
}

#[test]
fn the_answer_is_a_solution_that_the_steps_place() {
    complains(ring, "/bridges/3/4", json!(2), "`bridges` is no solution: the 2 at r3c1 gets 3");
    complains(
        ring,
        "/bridges/0/4",
        json!(3),
        "`bridges` is no solution: r1c1-r1c3 holds more bridges than the 2 allowed",
    );
    complains(ring, "/bridges/0/2", json!(1), "`bridges`: r1c1-r1c2 is no channel of this puzzle");
    complains(ring, "/puzzle/loops", json!(false), "`bridges` is no solution: r3c1-r3c3 closes a loop");
    let apart = json!([[0, 0, 2, 0, 2], [0, 2, 2, 2, 2]]);
    complains(ring, "/bridges", apart, "`bridges` is no solution: r3c1 is not joined to r1c1");
    let short = step(7, &[[2, 0]], &[1], &[(RIGHT, 1, 2)]);
    complains(ring, "/steps/3", short, "`bridges` has 1 on r3c1-r3c3, where the steps place 0");
    let cross = json!({"version": 1, "verdict": "solvable", "method": "search", "steps": [],
        "puzzle": {"grid": [".1.", "1.1", ".1."], "connected": false}, "bridges": [[1, 0, 1, 2, 1], [0, 1, 2, 1, 1]]});
    finds(cross, "invalid: `bridges` is no solution: r1c2-r3c2 crosses r2c1-r2c3");
    let guess = of_rule("guess", step(1, &[], &[], &[(TOP, 2, 2), (BOTTOM, 0, 1)]));
    complains(ambiguous, "/steps/0", guess, "`bridges` has more on r3c1-r3c3 than the steps allow");
}

#[test]
fn the_verdict_fits_the_steps() {
    complains(
        ring,
        "/verdict",
        json!("multiple"),
        "the verdict is multiple, yet there is no `other` solution",
    );
    complains(
        ring,
        "/verdict",
        json!("unsolvable"),
        "the verdict is unsolvable, yet `bridges` holds an answer",
    );
    complains(
        ambiguous,
        "/verdict",
        json!("unique"),
        "there is an `other` solution, yet the verdict is unique",
    );
    complains(
        ambiguous,
        "/other",
        ambiguous()["bridges"].clone(),
        "`other` is the same solution as `bridges`",
    );
    complains(ambiguous, "/other/0/4", json!(2), "`other` is no solution: the 3 at r1c1 gets 4");
    let unsolvable = with(ring(), &[("/verdict", json!("unsolvable")), ("/bridges", json!([]))]);
    finds(
        unsolvable.clone(),
        "invalid: the verdict is unsolvable by logic, yet the steps end in no contradiction",
    );
    finds(
        with(unsolvable, &[("/method", json!("search"))]),
        "invalid: the verdict is unsolvable, yet the steps reach a solution",
    );
    let unknown = [("/verdict", json!("unknown")), ("/other", Value::Null)];
    finds(
        with(ambiguous(), &unknown),
        "invalid: step 1: it is a guess, and an undecided trace holds only what is certain",
    );
    finds(with(ring(), &unknown), "valid: all 7 steps are sound, and the trace claims no verdict");
    let timid = with(with(ring(), &unknown), &[("/bridges", json!([]))]);
    finds(timid, "invalid: `bridges` has 0 on r1c1-r1c3, where the steps place 1");
}

#[test]
fn islands_without_a_clue_must_leave_no_room() {
    let pair = json!({"version": 1, "verdict": "unique", "method": "rules", "puzzle": grid("?.?"),
        "bridges": [[0, 0, 2, 0, 1]], "steps": [step(1, &[], &[], &[(TOP, 1, 2)])]});
    finds(
        pair.clone(),
        "invalid: the verdict is unique, yet one more bridge on r1c1-r1c3 is a second solution",
    );
    let single = [("/puzzle/max_bridges", json!(1)), ("/steps/0/concludes/0/max", json!(1))];
    finds(with(pair, &single), "valid: the one step is sound, and the answer is the only solution");
}

#[test]
fn what_rests_on_search_is_not_confirmed() {
    let unique = with(ambiguous(), &[("/verdict", json!("unique")), ("/other", Value::Null)]);
    finds(
        unique.clone(),
        "unconfirmed: all 2 steps are sound and the answer is a solution, but that it is the only one rests on search",
    );
    finds(
        with(unique, &[("/verdict", json!("solvable"))]),
        "valid: all 2 steps are sound, and the answer is a solution",
    );
    let searched = "but that there is no solution rests on search, which a trace does not record";
    finds(only_steps(grid("2.2/.../2.2"), vec![]), &format!("unconfirmed: there are no steps, {searched}"));
    // A contradiction after a guess refutes only the guess.
    let steps =
        vec![of_rule("guess", step(1, &[], &[], &[(TOP, 2, 2)])), step(2, &[[0, 0], [2, 0]], &[1], &[])];
    finds(only_steps(grid("2.2/.../2.2"), steps), &format!("unconfirmed: all 2 steps are sound, {searched}"));
    finds(
        only_steps(grid("1.2"), vec![step(1, &[[0, 0], [2, 0]], &[], &[])]),
        "valid: the one step is sound, and there is no solution",
    );
    finds(
        with(ring(), &[("/version", json!(2))]),
        "unconfirmed: the trace is of version 2, and this release knows only version 1",
    );
}

#[test]
fn a_list_of_solutions_is_checked() {
    let (first, second) = (ambiguous()["bridges"].clone(), ambiguous()["other"].clone());
    complains(
        ambiguous,
        "/solutions",
        json!([first, first]),
        "entry 2 of `solutions` repeats an earlier one",
    );
    complains(
        ambiguous,
        "/solutions",
        json!([[]]),
        "entry 1 of `solutions` is no solution: the 3 at r1c1 gets 0",
    );
    let listed = with(ambiguous(), &[("/solutions", json!([first, second])), ("/complete", json!(true))]);
    finds(
        listed.clone(),
        "unconfirmed: all 2 steps are sound and the solutions hold, but that `solutions` lists them all rests on search",
    );
    let unique = with(listed, &[("/verdict", json!("unique")), ("/other", Value::Null)]);
    finds(unique, "invalid: entry 2 of `solutions` refutes the verdict, unique");
}

#[test]
fn a_position_gives_only_what_was_played() {
    fn position() -> Value {
        let given =
            [("/steps/0/rule", json!("given")), ("/played", json!([[0, 0, 2, 0, 1], [2, 0, 0, 0, 1]]))];
        let logic = [("/verdict", json!("unique")), ("/method", json!("rules")), ("/guesses", json!(0))];
        with(with(with(ambiguous(), &given), &logic), &[("/other", Value::Null)])
    }
    finds(
        position(),
        "valid: from the bridges played, all 2 steps are sound, and the answer is the only solution",
    );
    complains(
        position,
        "/played/1/4",
        json!(0),
        "step 1: `played` does not say that r1c1-r1c3 holds at least 2 bridges",
    );
    let capped = of_rule("given", step(1, &[], &[], &[(TOP, 1, 1)]));
    complains(
        position,
        "/steps/0",
        capped,
        "step 1: `marks` do not say that r1c1-r1c3 holds at most one bridge",
    );
    complains(position, "/played/1/0", json!(1), "`played`: r1c1-r1c2 is no channel of this puzzle");
    complains(
        ambiguous,
        "/played",
        json!([[0, 0, 2, 0, 2]]),
        "`other` is no solution: it lacks a bridge that was played on r1c1-r1c3",
    );
}

#[test]
fn a_staircase_is_held_to_the_same_standard() {
    let lacks = "it does not follow from the positions and steps that it cites that the move";
    complains(
        staircase,
        "/steps/1",
        stride(2, &[0], &[1], &[([0, 1], 0)]),
        &format!("step 2: {lacks} 0→1 is ruled out"),
    );
    complains(
        staircase,
        "/steps/1",
        stride(2, &[0], &[1], &[([0, 0], 1)]),
        &format!("step 2: {lacks} 0→0 is made"),
    );
    complains(staircase, "/steps/1/concludes/0/move", json!([0, 2]), "step 2: 0→2 is no move of this puzzle");
    complains(
        staircase,
        "/steps/1/positions",
        json!([3]),
        "step 2: it cites position 3, which this puzzle does not have",
    );
    complains(
        staircase,
        "/steps/1/islands",
        json!([[0, 0]]),
        "step 2: it cites r1c1, where there is no island",
    );
    complains(staircase, "/route", json!([1, 2, 0, 1]), "`route`: it starts at position 1, not 0");
    complains(staircase, "/route/1", json!(u32::MAX), "`route`: 0→4294967295 is no move of this puzzle");
    complains(staircase, "/numbers/1", json!(1), "`numbers` are not those on `route`");
    complains(staircase, "/directions/1", json!("down"), "`directions` are not those of `route`");
    let walk =
        |route| with(staircase(), &[("/route", route), ("/numbers", json!([])), ("/directions", json!([]))]);
    finds(walk(json!([0, 1, 2])), "invalid: `route` is no solution: it never enters position 0");
    finds(
        walk(json!([0, 1, 1, 2, 0])),
        "invalid: `route` is no solution: it leaves position 1 more than once",
    );
    let start = with(walk(json!([0, 1])), &[("/verdict", json!("unknown"))]);
    finds(start, "valid: all 3 steps are sound, and the trace claims no verdict");
}
