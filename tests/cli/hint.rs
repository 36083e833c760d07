use serde_json::json;

use crate::*;

fn hint(puzzle: &str, played: &str, more: &[&str]) -> Ran {
    run_with(&[&["hint", puzzle, "--played", "-"], more].concat(), played)
}

#[test]
fn each_stage_gives_away_more() {
    for stage in ["where", "rule", "move"] {
        snapshot(&format!("hint_{stage}"), &["hint", MEDIUM, "--reveal", stage]);
        snapshot(&format!("hint_{stage}_json"), &["hint", MEDIUM, "--reveal", stage, "--format", "json"]);
    }
    assert_eq!(run(&["hint", MEDIUM]).out, run(&["hint", MEDIUM, "--reveal", "move"]).out);
}

#[test]
fn what_is_withheld_is_in_no_format() {
    let secrets = [
        ("text", "Only one neighbour", "r6c6"),
        ("json", "only-neighbour", "[1,5,5,5"),
        ("svg", "Only one neighbour", "r6c2-r6c6"),
    ];
    for (format, technique, next) in secrets {
        let shown = ["where", "rule", "move"].map(|stage| {
            let out = run(&["hint", MEDIUM, "--format", format, "--reveal", stage]).exits(0).out;
            (out.contains(technique), out.contains(next))
        });
        assert_eq!(shown, [(false, false), (true, false), (true, true)], "{format}");
    }
}

#[test]
fn a_mistake_is_named_with_its_reason() {
    snapshot_with("hint_mistake", &["hint", MEDIUM, "--played", "-"], "0 0 0 3 2\n");
    assert_eq!(
        hint(MEDIUM, "0 0 0 3 2", &["-f", "json"]).exits(1).json()["remove"],
        json!([[0, 0, 0, 3, 1]])
    );
}

#[test]
fn where_points_near_a_mistake_without_naming_it() {
    let shown = hint(MEDIUM, "0 0 0 3 2", &["-f", "json", "--reveal", "where"]).exits(1).json();
    assert_eq!((&shown["look_at"], shown.get("remove")), (&json!([[0, 0]]), None));
}

#[test]
fn crossing_bridges_are_drawn_as_played() {
    snapshot_with("hint_crossing", &["hint", MASTER, "--played", "-"], "2 4 6 4 1\n4 2 4 6 1\n");
}

#[test]
fn every_status_has_its_words_and_exit_code() {
    let frame = "0 0 2 0 1\n0 0 0 2 1\n2 0 2 2 1\n0 2 2 2 1\n";
    assert!(hint(RING, frame, &[]).exits(0).out.contains("Solved."));
    assert!(hint(AMBIGUOUS, frame, &[]).exits(0).out.contains("A move that works:"));
    assert!(run(&["hint", UNSOLVABLE]).exits(1).out.contains("The puzzle is unsolvable."));
    assert!(hint(AMBIGUOUS, frame, &["--no-search"]).exits(3).out.contains("No hint was found."));
}

#[test]
fn feeding_each_hint_back_leads_to_the_answer() {
    let mut shown = run(&["hint", MASTER]).exits(0).out;
    for _ in 0..40 {
        shown = run_with(&["hint", "-"], &shown).exits(0).out;
        if shown.contains("Solved.") {
            return;
        }
    }
    panic!("still unsolved:\n{shown}");
}

#[test]
fn it_takes_hashi_puzzles_and_bridges_on_its_channels() {
    run(&["hint", STAIRS]).refuses("a staircase has no player's position");
    run(&["hint", RING, RING, "--played", "r1c1-r1c3 1"]).refuses("takes one puzzle");
    run(&["hint", RING, "--played", "missing.txt"]).refuses("missing.txt");
    hint(RING, "0 0 2 2 1", &[]).refuses("r1c1");
}
