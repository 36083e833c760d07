use std::fs;

use serde_json::json;

use crate::*;

const RELEASED_TRACES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/verify/stored/version-1");

fn collection() -> String {
    [("ring", RING), ("medium", MEDIUM), ("master", MASTER), ("split", UNSOLVABLE), ("typo", "1%1")]
        .map(|(id, puzzle)| record(id, puzzle))
        .concat()
}

fn stored(command: &str, flags: &[&str], puzzles: &str) -> String {
    let format = if command == "report" { "jsonl" } else { "json" };
    run_with(&[&[command, "-", "--format", format], flags].concat(), puzzles).out
}

fn compare(old: &str, new: &str, flags: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, old).unwrap();
    run_with(&[&["compare", file.path().to_str().unwrap(), "-"], flags].concat(), new)
}

fn differences(old: &str, new: &str, flags: &[&str]) -> Vec<Value> {
    compare(old, new, &[flags, &["--format", "json"]].concat()).exits(1).json_lines()
}

#[test]
fn runs_of_any_kind_and_order_agree() {
    let runs = ["solve", "report", "explain"].map(|command| stored(command, &[], &collection()));
    for old in &runs {
        for new in &runs {
            let reversed: String = new.split_inclusive('\n').rev().collect();
            assert_eq!(compare(old, &reversed, &[]).exits(0).out, "5 puzzles: 5 the same\n");
        }
    }
    let yaml = run_with(&["explain", "-", "--format", "yaml"], &collection()).out;
    assert_eq!(compare(&yaml, &runs[2], &["--on", "steps", "--format", "json"]).exits(0).out, "");
}

#[test]
fn it_names_just_the_changed_puzzles_and_looks_as_closely_as_asked() {
    let old = stored("report", &[], &collection());
    let new = stored("report", &["--logic", "basic"], &collection());
    let changes = json!({"method": ["what-if", "search"], "grade": ["master", null]});
    assert_eq!(
        differences(&old, &new, &[]),
        [json!({"id": "master", "status": "changed", "changes": changes})]
    );
    assert_eq!(
        differences(&old, &new, &["--on", "method"])[0]["changes"],
        json!({"method": changes["method"]})
    );
    compare(&old, &new, &["--on", "verdict"]).exits(0);
    assert_eq!(
        compare(&old, &new, &[]).out,
        "master: method what-if → search, grade master → none\n\
         5 puzzles: 4 the same, 1 changed (1 in method, 1 in grade)\n"
    );
    compare(&old, &new, &["--id", "ring"]).exits(0);
    assert!(compare(&old, &new, &["--id", "rang"]).exits(2).err.contains("\"rang\""));
    compare(&old, &new, &["--on", "outline"]).refuses("the old run holds no outline");
}

#[test]
fn puzzles_that_come_go_or_break_are_named() {
    let old = [record("a", RING), record("twin", RING), record("twin", MEDIUM), record("b", RING)].concat();
    let new = [record("twin", RING), record("c", RING), record("b", "1%1")].concat();
    let [old, new] = [old, new].map(|puzzles| stored("report", &[], &puzzles));
    let found = differences(&old, &new, &["--on", "verdict"]);
    let line = |id, status, verdict| json!({"id": id, "status": status, "changes": {"verdict": verdict}});
    let (came, went) = (json!([null, "unique"]), json!(["unique", null]));
    assert_eq!(
        found,
        [
            line("c", "added", &came),
            line("b", "changed", &went),
            line("a", "lost", &went),
            line("twin", "lost", &went)
        ]
    );
}

#[test]
fn wording_and_easy_steps_count_only_as_far_as_asked() {
    let old = stored("explain", &[], &record("p", "2.3/.../..1"));
    let edited = |edit: &dyn Fn(&mut Value)| {
        let mut trace: Value = serde_json::from_str(&old).unwrap();
        let steps = trace["steps"].as_array_mut().unwrap();
        edit(steps.iter_mut().find(|step| step["role"].is_null()).unwrap());
        trace.to_string()
    };
    compare(&old, &edited(&|step| step["text"] = json!("Anders.")), &[]).exits(0);

    let renamed = edited(&|step| step["rule"] = json!("own\u{1b}rule"));
    compare(&old, &renamed, &["--on", "outline"]).exits(0);
    let text = compare(&old, &renamed, &[]).exits(1).out;
    let changed: Vec<_> =
        text.lines().filter(|line| line.starts_with("  - ") || line.starts_with("  + ")).collect();
    assert!(text.starts_with("p: the steps part at line "), "{text}");
    assert!(changed.len() == 2 && changed[1].contains("own\u{fffd}rule"), "{text}");

    let harder = edited(&|step| step["level"] = json!(3));
    let found = differences(&old, &harder, &["--on", "outline"]);
    assert_eq!(found[0]["changes"]["outline"][0], "easy steps");
}

#[test]
fn another_puzzle_under_the_same_id_is_said_to_be_so() {
    let [old, new] = ["2.2", "1.1"].map(|puzzle| stored("explain", &[], &record("p", puzzle)));
    assert!(compare(&old, &new, &[]).exits(1).out.starts_with("p: another puzzle has this id\n"));
    compare(&old, &new, &["--on", "grade"]).exits(0);
}

#[test]
fn it_reads_what_the_first_release_stored() {
    let [json, yaml] = ["jsonl", "yaml"].map(|ending| format!("{RELEASED_TRACES}.{ending}"));
    assert_eq!(run(&["compare", &json, &yaml]).exits(0).out, "7 puzzles: 7 the same\n");
    let rating = r#"{"version":1,"id":"ring","verdict":"unique","method":"rules","guesses":0,"grade":"medium","score":12.48,"rules":{"two-two":2},"what_ifs":0,"longest_chain":0}"#;
    compare(rating, &stored("report", &[], &record("ring", RING)), &[]).exits(0);
}

#[test]
fn a_bad_entry_costs_only_itself() {
    let old = stored("report", &[], &collection());
    let ran = compare(&old, &format!("{{\"id\": 1,,}}\n{old}"), &[]).exits(2);
    assert!(ran.err.contains("stdin: line 1"), "{}", ran.err);
    assert_eq!(ran.out, "5 puzzles: 5 the same\n");
}

#[test]
fn what_is_no_run_is_refused_with_advice() {
    let old = stored("report", &[], &collection());
    for format in ["text", "json", "csv"] {
        let wrong = run_with(&["report", "-", "--format", format], &collection()).out;
        compare(&old, &wrong, &[]).refuses("report --format jsonl");
    }
    compare("", &old, &[]).refuses("no result");
    compare(&old, &old.replace("\"version\":1", "\"version\":2"), &[]).exits(2);
    run(&["compare", "missing.jsonl", "-"]).refuses("no such file");
    run(&["compare", "-", "-"]).refuses("both runs");
}
