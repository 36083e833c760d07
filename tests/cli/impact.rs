use std::fs;

use serde_json::json;

use crate::*;

const METHODS: [&str; 3] = ["rules", "what-if", "search"];
const GRADES: [&str; 5] = ["easy", "medium", "hard", "expert", "master"];

/// A puzzle of each grade, a staircase, and some that are not sound.
fn collection() -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzles");
    let others = [("master", MASTER), ("either", AMBIGUOUS), ("split", UNSOLVABLE)];
    run(&["convert", folder, "--to", "jsonl"]).exits(0).out + &others.map(|(id, it)| record(id, it)).concat()
}

fn report(puzzles: &str, flags: &[&str]) -> Ran {
    run_with(&[&["report", "-"], flags].concat(), puzzles).exits(0)
}

/// The ids whose `key` comes later in `order` than it did. What is not in `order` comes last.
fn risen(before: &[Value], after: &[Value], key: &str, order: &[&str]) -> Value {
    let rank = |rating: &Value| order.iter().position(|&value| rating[key] == value).unwrap_or(order.len());
    let pairs = before.iter().zip(after).filter(|(before, after)| rank(after) > rank(before));
    pairs.map(|(before, _)| before["id"].clone()).collect()
}

#[test]
fn each_list_is_what_a_whole_run_without_that_rule_gives() {
    let puzzles = collection();
    let before = report(&puzzles, &["-f", "jsonl"]).json_lines();
    let summary = report(&puzzles, &["--impact", "-f", "json"]).json();
    let impact = summary["impact"].as_object().unwrap();
    for (name, worth) in impact {
        let after = report(&puzzles, &["--without", name, "-f", "jsonl"]).json_lines();
        assert_eq!(worth["lost"], risen(&before, &after, "method", &METHODS), "{name}");
        assert_eq!(worth["harder"], risen(&before, &after, "grade", &GRADES), "{name}");
    }
    assert!(impact["what-if"]["lost"].as_array().unwrap().contains(&json!("master")));
    assert_eq!(
        (&impact["isolation"]["kind"], &impact["one-one"]["kind"]),
        (&json!("family"), &json!("rule"))
    );
}

#[test]
fn a_general_rule_takes_over_from_its_special_case() {
    let summary = report(&record("ring", RING), &["--impact", "-f", "json"]).json();
    let worth = &summary["impact"]["two-two"];
    assert_eq!((&worth["used_by"], &worth["harder"]), (&json!(1), &json!([])));
    assert!(worth["taken_over_by"]["sealed-group"].as_u64() > Some(0), "{worth}");
    assert!(summary["impact"].get("stairs-early-loop").is_none(), "the batch has no staircase");
}

#[test]
fn without_search_a_puzzle_left_undecided_is_lost() {
    let summary = report(&record("master", MASTER), &["--impact", "--no-search", "-f", "json"]).json();
    assert_eq!(summary["impact"]["what-if"]["lost"], json!(["master"]));
}

#[test]
fn each_rung_of_the_ladder_is_what_those_families_alone_solve() {
    let puzzles = collection();
    let summary = report(&puzzles, &["--impact", "-f", "json"]).json();
    let mut families = Vec::new();
    for rung in summary["ladder"].as_array().unwrap() {
        families.push(rung["family"].as_str().unwrap());
        let ratings =
            report(&puzzles, &["--only", &families.join(","), "--no-search", "-f", "jsonl"]).json_lines();
        let solved = ratings.iter().filter(|rating| rating["verdict"] == "unique").count();
        assert_eq!(rung["solved"], solved, "{families:?}");
    }
    assert_eq!(families, ["counting", "isolation", "options", "regions", "what-if"]);
}

#[test]
fn the_text_has_the_ladder_and_a_table_each_of_families_and_rules() {
    let puzzles = record("pair", "2.2") + &record("ring", RING);
    let text = report(&puzzles, &["--impact"]).out;
    let lines: Vec<_> = text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect();
    for start in
        ["counting 1 50.0% █", "+ isolation 2 100.0% █", "isolation 1 0 1 ", "two-two 1 0 0 sealed-group"]
    {
        assert!(lines.iter().any(|line| line.starts_with(start)), "{start}\n{text}");
    }
    run(&["report", RING, "--impact", "-f", "csv"]).refuses("text, json or html");
}

#[test]
fn a_report_records_what_made_it() {
    let made_with =
        |flags: &[&str]| report(RING, &[flags, &["-f", "json"]].concat()).json()["rule_set"].clone();
    let with_file = |fields: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("mine.yaml"), format!("version: 1\nid: two-two\n{fields}")).unwrap();
        made_with(&["--rules", folder.path().to_str().unwrap()])
    };
    let plain = made_with(&[]);
    assert_eq!(plain["hashiwise"], env!("CARGO_PKG_VERSION"));
    assert_eq!((&plain["without"], &plain["custom"]), (&json!([]), &json!([])));
    assert_eq!(with_file("name: Twins\ntext: Never double {channel}."), plain);

    let dearer = with_file("cost: 14");
    assert_eq!(dearer["custom"], json!(["two-two"]));
    assert_ne!(dearer["digest"], plain["digest"]);

    let fewer = made_with(&["--without", "two-two", "--no-search"]);
    assert_eq!((&fewer["without"], &fewer["search"]), (&json!(["two-two"]), &json!("off")));
    let prose = report(RING, &["--logic", "rules", "--without", "two-two", "--budget", "9000"]).prose();
    assert!(prose.contains("built-in rules. Left out: two-two, what-if. The budget was 9000."), "{prose}");
}
