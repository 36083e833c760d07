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

const KINDS_OF_RUN: [[&str; 2]; 5] = [
    ["solve", "json"],
    ["report", "jsonl"],
    ["explain", "json"],
    ["explain", "outline"],
    ["explain", "compact"],
];

/// The run of a new folder with these files, whose puzzles have no ids.
fn run_of_folder([command, format]: [&str; 2], files: &[(&str, &[&str])], flags: &[&str]) -> String {
    let folder = tempfile::tempdir().unwrap();
    for (name, lines) in files {
        fs::write(folder.path().join(name), lines.join("\n")).unwrap();
    }
    run(&[&[command, folder.path().to_str().unwrap(), "--format", format], flags].concat()).out
}

#[test]
fn a_moved_folder_with_added_lines_and_reordered_files_is_no_change() {
    let turned_twins = ["2.3/.../..1", "3.1/.../2.."];
    let before: [(&str, &[&str]); 2] = [
        ("a.txt", &[RING, MASTER, UNSOLVABLE, turned_twins[0]]),
        ("b.txt", &[STAIRS, AMBIGUOUS, turned_twins[1]]),
    ];
    let after: [(&str, &[&str]); 2] = [
        ("a.txt", &["# Moved here", "", turned_twins[1], AMBIGUOUS, "", STAIRS]),
        ("z.txt", &["", UNSOLVABLE, turned_twins[0], MASTER, RING]),
    ];
    let traces = run_of_folder(KINDS_OF_RUN[2], &after, &[]);
    for kind in KINDS_OF_RUN {
        let [old, new] = [before, after].map(|files| run_of_folder(kind, &files, &[]));
        for (old, new) in [(&old, &new), (&old, &traces), (&traces, &old)] {
            assert_eq!(compare(old, new, &[]).exits(0).out, "7 puzzles: 7 the same\n", "{kind:?}");
        }
    }
}

#[test]
fn a_puzzle_put_in_the_place_of_another_is_added_and_the_other_lost() {
    for [command, format] in KINDS_OF_RUN {
        let [old, new] = [[RING, "1.1"], ["2.2", RING]]
            .map(|lines| run_with(&[command, "-", "--format", format], &lines.join("\n")).out);
        let found = differences(&old, &new, &[]);
        let found: Vec<_> = found.iter().map(|line| json!([line["id"], line["status"]])).collect();
        assert_eq!(found, [json!(["stdin:1", "added"]), json!(["stdin:2", "lost"])], "{format}");
    }
}

#[test]
fn a_changed_hard_step_is_found_from_outlines_and_compact_forms() {
    for (format, aspect) in [("outline", "outline"), ("compact", "steps")] {
        let kind = ["explain", format];
        let old = run_of_folder(kind, &[("a.txt", &[RING, MASTER])], &[]);
        let new = run_of_folder(kind, &[("b.txt", &[MASTER, RING])], &["--without", "options"]);
        let found = differences(&old, &new, &["--on", aspect]);
        assert_eq!((found.len(), &found[0]["status"]), (1, &json!("changed")), "{found:?}");
        assert!(
            found[0]["id"].as_str().unwrap().ends_with("b.txt:1") && found[0]["changes"][aspect].is_array()
        );
        compare(&old, &new, &["--on", "verdict"]).exits(0);
        compare(&old, &new, &["--on", "text"]).refuses("holds no text");
    }
}

#[test]
fn an_outline_is_read_as_an_editor_leaves_it() {
    let outline = run(&["explain", MASTER, "--format", "outline"]).exits(0).out;
    let trace = stored("explain", &[], &record("master", MASTER));
    let edited = format!("\u{feff}\n{}", outline.replace('\n', " \r\n"));
    for old in [&outline, edited.trim_end(), &outline.replace(' ', "\u{a0}")] {
        assert_eq!(compare(old, &trace, &["--on", "outline"]).exits(0).out, "1 puzzle: 1 the same\n");
    }
    let (cut_short, _) = outline.split_once("unique by").unwrap();
    compare(cut_short, &trace, &[]).refuses("cut short");
}

#[test]
fn a_changed_word_is_found_under_on_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("own.yaml"), "version: 1\nid: two-two\nname: Twin twos\n").unwrap();
    let old = stored("explain", &[], &record("ring", RING));
    let renamed = stored("explain", &["--rules", folder.path().to_str().unwrap()], &record("ring", RING));
    let reworded = old.replacen("\"text\":\"", "\"text\":\"Twin twos? ", 1);
    compare(&old, &old, &["--on", "text"]).exits(0);
    for new in [renamed, reworded] {
        compare(&old, &new, &[]).exits(0);
        let text = compare(&old, &new, &["--on", "text"]).exits(1).out;
        assert!(text.starts_with("ring: the words part at line 1\n") && text.contains("Twin twos"), "{text}");
    }
}
