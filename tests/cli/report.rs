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
