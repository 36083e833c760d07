//! Asking about a position: `deductions`, `--why`, `--messages`, marks, and lists that are cut short.

use serde_json::{Value, json};

use crate::{run, run_with};

const RING: &str = "2.2/.../2.2";

fn json_of(arguments: &[&str], code: i32) -> Value {
    serde_json::from_str(&run(&[arguments, &["--format", "json"]].concat()).exits(code).out).unwrap()
}

#[test]
fn deductions_lists_all_that_follows_and_takes_marks() {
    let rules = |found: Value| {
        Vec::from_iter(found["available"].as_array().unwrap().iter().map(|step| step["rule"].clone()))
    };
    assert_eq!(rules(json_of(&["deductions", RING, "--logic", "basic"], 0)), ["two-two"; 4]);
    assert_eq!(rules(json_of(&["deductions", RING, "--played", "r1c1-r1c3 x"], 0))[0], "only-neighbour");
    assert_eq!(rules(json_of(&["deductions", RING, "--played", "r1c1-r1c3 x; r1c1-r3c1 x"], 1)), ["too-few"]);
}

#[test]
fn hint_takes_a_stream_of_positions_and_names_a_wrong_mark() {
    let record = |marks: Value| json!({"grid": ["2.2", "...", "2.2"], "marks": marks});
    let records = format!("{}\n{}\n", record(json!([[0, 0, 2, 0, 1]])), record(json!([[0, 0, 2, 0, 0]])));
    let out = run_with(&["hint", "-", "--format", "json"], &records).exits(1).out;
    let hints: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((&hints[0]["status"], &hints[1]["unmark"]), (&json!("move"), &json!([[0, 0, 2, 0, 0]])));
}

#[test]
fn why_gives_a_shorter_trace_that_verifies() {
    let puzzle = "examples/puzzles/hard.txt";
    let whole = json_of(&["explain", puzzle], 0);
    let [x1, y1, x2, y2] = [0, 1, 2, 3].map(|index| whole["bridges"][0][index].as_u64().unwrap() + 1);
    let why = json_of(&["explain", puzzle, "--why", &format!("r{y1}c{x1}-r{y2}c{x2}")], 0);
    assert!(why["steps"].as_array().unwrap().len() < whole["steps"].as_array().unwrap().len());
    assert!(run_with(&["verify", "-"], &why.to_string()).exits(0).out.contains("fix the count"));
    run(&["explain", RING, "--why", "r1c1-r3c3"]).refuses("--why");
}

#[test]
fn messages_name_the_parts_that_they_pass() {
    let out = run(&["explain", "2.2", "--messages"]).exits(0).out;
    assert!(out.contains("Place(min 2): Node r1c1 -> Channel r1c1-r1c3 -> Node r1c1, Node r1c3"), "{out}");
}

#[test]
fn a_stall_shows_what_is_left_open() {
    let result = json_of(&["solve", RING, "--only", "counting", "--no-search"], 3);
    assert_eq!(result["open"][0], json!([0, 0, 2, 0, 0, 2]));
    run(&["solve", RING, "--without", "isolaton"]).refuses("the family isolation");
}

#[test]
fn a_timeout_ends_in_unknown_with_what_is_certain() {
    for command in ["solve", "explain"] {
        let result = json_of(&[command, RING, "--timeout", "0"], 3);
        assert_eq!((&result["verdict"], &result["out_of_budget"]), (&json!("unknown"), &json!(true)));
    }
}

#[test]
fn a_list_too_long_to_hold_is_written_as_it_is_found() {
    let fours = ["44444444"; 8].join("/");
    let result = json_of(&["solve", &fours, "--limit", "1700"], 0);
    let mut listed: Vec<String> =
        result["solutions"].as_array().unwrap().iter().map(Value::to_string).collect();
    listed.sort_unstable();
    listed.dedup();
    assert_eq!(
        (listed.len(), &result["complete"], &result["verdict"]),
        (1700, &json!(false), &json!("multiple"))
    );
    assert!(run(&["solve", &fours, "--limit", "1700"]).exits(0).out.contains("Solution 1700\n"));
}

#[test]
fn check_finds_a_misspelt_phrase_and_an_example_that_does_not_fire() {
    run(&["rules", "--check"]).exits(0);
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("words.yaml"), "version: 1\nphrases: {teh: die}\n").unwrap();
    std::fs::write(
        folder.path().join("wall.yaml"),
        "version: 1\nid: wall\nexample: {puzzle: {grid: ['1.1']}}\n",
    )
    .unwrap();
    let out = run(&["rules", "--check", "--rules", folder.path().to_str().unwrap()]).exits(1).out;
    assert!(out.contains("phrases.teh") && out.contains("wall never fires"), "{out}");
}
