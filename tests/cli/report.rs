use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::*;

fn collection() -> String {
    let puzzles =
        [("ring", RING), ("master", MASTER), ("either", AMBIGUOUS), ("split", UNSOLVABLE), ("typo", "1%1")];
    puzzles.map(|(id, puzzle)| record(id, puzzle)).concat()
        + "{\"id\": \"steps\", \"stairs\": [6,1,2,6,5,3,5,2]}\n"
}

#[test]
fn each_format_keeps_faulty_puzzles_apart_from_hard_ones() {
    for format in ["text", "json", "jsonl", "csv"] {
        snapshot_with(&format!("report_{format}"), &["report", "-", "--format", format], &collection());
    }
}

#[test]
fn html_is_one_page_with_every_puzzle() {
    let page = run_with(&["report", "-", "--format", "html"], &collection()).exits(2).out;
    assert_eq!(page.matches("</html>").count(), 1);
    assert!(["master", "either", "split", "typo", "steps"].iter().all(|id| page.contains(id)));
}

#[test]
fn it_says_which_puzzles_took_guessing() {
    let input = record("ring", RING) + &record("master", MASTER);
    let text = run_with(&["report", "-", "--logic", "rules"], &input).exits(0).out;
    assert!(
        text.contains("Solved by guessing (1)\n  master\n") && text.ends_with("1 puzzle needed guessing.\n"),
        "{text}"
    );
    let summary =
        run_with(&["report", "-", "--logic", "rules", "--no-search", "-f", "json"], &input).exits(0).json();
    assert_eq!((&summary["ids"]["unknown"], &summary["ids"]["search"]), (&json!(["master"]), &json!([])));
}

#[test]
fn unsolvable_and_undecided_puzzles_are_no_failure() {
    let text = run(&["report", UNSOLVABLE, AMBIGUOUS, "--no-search"]).exits(0).out;
    assert!(text.ends_with("Logic did not settle 1 puzzle.\n"), "{text}");
}

#[test]
fn require_fails_unless_all_are_unique_by_that_much_logic() {
    for format in ["text", "jsonl"] {
        let require = |logic, puzzle| run(&["report", RING, puzzle, "--require", logic, "--format", format]);
        assert_eq!(require("rules", MEDIUM).exits(0).err, "");
        assert!(
            require("rules", MASTER)
                .exits(1)
                .err
                .contains("1 puzzle is not unique by direct rules: \"inline-2")
        );
        require("what-if", MASTER).exits(0);
        require("what-if", AMBIGUOUS).exits(1);
        require("what-if", UNSOLVABLE).exits(1);
    }
}

fn ratings(input: &str) -> Vec<Value> {
    run_with(&["report", "-", "--format", "jsonl"], input).exits(0).json_lines()
}

#[test]
fn a_rating_has_the_size_and_the_steps_of_the_explanation() {
    for (puzzle, size) in
        [(MEDIUM, json!([9, 7, 12])), (MASTER, json!([7, 7, 13])), (STAIRS, json!([null, null, 8]))]
    {
        let rating = &ratings(puzzle)[0];
        assert_eq!(json!([rating["width"], rating["height"], rating["islands"]]), size);
        let trace = run(&["explain", puzzle, "--format", "json"]).exits(0).json();
        let numbered = trace["steps"].as_array().unwrap().iter().filter(|step| step["label"].is_number());
        assert_eq!(rating["steps"], numbered.count(), "{puzzle}");
        assert_eq!(rating["hard_steps"], trace["crux"].as_array().unwrap().len(), "{puzzle}");
    }
}

#[test]
fn the_score_follows_from_the_effort_as_the_docs_say() {
    for puzzle in ["2.3/.../..1", MEDIUM, MASTER, AMBIGUOUS] {
        let rating = &ratings(puzzle)[0];
        let effort: f64 = rating["effort"].as_object().unwrap().values().flat_map(Value::as_f64).sum();
        let score = match rating["grade"].as_str() {
            Some("easy") => 10.0 * effort / (effort + 4.0),
            Some("medium") => 10.0 + 10.0 * effort / (effort + 100.0),
            _ => 20.0 + effort.sqrt(),
        };
        assert!((score - rating["score"].as_f64().unwrap()).abs() < 0.03, "{rating}");
    }
}

#[test]
fn a_fingerprint_is_shared_just_by_turns_and_mirror_images() {
    // Every board of 2 by 3 or 3 by 2 cells with clues up to 2, and every short staircase.
    let mut puzzles: Vec<(String, Vec<String>)> = Vec::new();
    for number in 1..729_usize {
        let cells: Vec<char> = (0..6).map(|place| ['.', '1', '2'][number / 3_usize.pow(place) % 3]).collect();
        for width in [2, 3] {
            let mut rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
            let record = json!({"grid": rows}).to_string();
            let mut turns = Vec::new();
            for _ in 0..4 {
                rows = (0..rows[0].len()).map(|x| rows.iter().map(|row| &row[x..=x]).collect()).collect();
                turns.push(rows.join("/"));
                rows.reverse();
                turns.push(rows.join("/"));
            }
            puzzles.push((record, turns));
        }
        let steps: Vec<usize> = cells.iter().map(|cell| 1 + cell.to_digit(3).unwrap_or(0) as usize).collect();
        let turns = (0..6).map(|start| format!("{:?}", [&steps[start..], &steps[..start]].concat()));
        puzzles.push((json!({"stairs": steps}).to_string(), turns.collect()));
    }
    let pairs = puzzles.into_iter().map(|(record, turns)| {
        let puzzle: hashiwise::Puzzle = serde_json::from_str(&record).unwrap();
        (puzzle.fingerprint(), turns.into_iter().min().unwrap())
    });
    let pairs: BTreeSet<_> = pairs.collect();
    assert_eq!(pairs.len(), pairs.iter().map(|pair| &pair.0).collect::<BTreeSet<_>>().len());
    assert_eq!(pairs.len(), pairs.iter().map(|pair| &pair.1).collect::<BTreeSet<_>>().len());

    let found = ratings("{\"grid\": [\"2.2\"]}\n{\"grid\": [\"2.2\"], \"loops\": false}\n");
    assert_ne!(found[0]["fingerprint"], found[1]["fingerprint"]);
}

#[test]
fn a_records_own_keys_keep_their_values() {
    let extra =
        json!({"rank": 4, "by": "=Ann", "code": "12", "tags": ["a", 1.5], "seen": true, "note": null});
    let keys = r#""rank": 4, "by": "=Ann", "code": "12", "tags": ["a", 1.5], "seen": true, "note": null"#;
    let yaml = "rank: 4\ngrid: [2.20]\nby: =Ann\ncode: '12'\ntags: [a, 1.5]\nseen: true\nnote: null\nMax-Bridges: 2\n";
    let before = format!(r#"{{{keys}, "id": "p", "grid": ["2.2"]}}"#);
    let after = format!(r#"{{"grid": ["2.2"], "loops": true, {keys}}}"#);
    let listed = format!(r#"[{{"width": 3, "height": 1, "islands": [[0, 0, 2], [2, 0, 2]], {keys}}}]"#);
    for input in [yaml, &before, &after, &listed] {
        assert_eq!(ratings(input)[0]["extra"], extra, "{input}");
    }
    let trace = run(&["explain", RING, "--format", "json"]).out;
    assert_eq!(ratings(&trace)[0]["extra"], json!({}));

    let table =
        run_with(&["report", "-", "-f", "csv", "--column", "rank", "--column", "by"], &after).exits(0).out;
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let row: BTreeMap<String, String> = reader.deserialize().next().unwrap().unwrap();
    assert_eq!([&row["extra.rank"], &row["extra.by"]], ["4", "'=Ann"]);
    assert_eq!(serde_json::from_str::<Value>(&row["extra"]).unwrap(), extra);
}

#[test]
fn it_names_turned_copies_and_ids_used_twice() {
    let puzzles = [("first", "2.3/.../..1"), ("twice", RING), ("turned", "3.1/.../2.."), ("twice", "1.1")];
    let input = puzzles.map(|(id, puzzle)| record(id, puzzle)).concat();
    let report = |format| run_with(&["report", "-", "--format", format], &input).exits(0);
    assert_eq!(report("json").json()["repeats"], json!({"puzzles": [["first", "turned"]], "ids": ["twice"]}));
    let text = report("text").out;
    assert!(text.contains("mirrored\n  first, turned\n") && text.contains("have\n  twice\n"), "{text}");
    let page = report("html").out;
    assert!(page.contains("<li>first, turned</li>") && page.contains("<li>twice</li>"));
}
