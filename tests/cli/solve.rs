use serde_json::json;

use crate::*;

#[test]
fn text_shows_the_answer_and_the_verdict() {
    snapshot("solve_unique", &["solve", MEDIUM]);
    snapshot("solve_multiple", &["solve", AMBIGUOUS]);
    snapshot("solve_unsolvable", &["solve", UNSOLVABLE]);
    snapshot("solve_unknown", &["solve", AMBIGUOUS, "--no-search"]);
    snapshot("solve_all", &["solve", AMBIGUOUS, "--all"]);
}

#[test]
fn a_route_is_given_as_positions_numbers_and_moves() {
    snapshot("solve_stairs", &["solve", STAIRS]);
    snapshot("solve_stairs_multiple", &["solve", AMBIGUOUS_STAIRS]);
    snapshot("solve_stairs_all", &["solve", AMBIGUOUS_STAIRS, "--all"]);
}

#[test]
fn boards_draw_one_to_four_bridges_between_touching_islands() {
    snapshot("solve_four_bridges_across", &["solve", "13574", "--max-bridges", "4"]);
    snapshot("solve_four_bridges_down", &["solve", "1/3/5/7/4", "--max-bridges", "4", "--no-loops"]);
    snapshot("solve_two_digit_clue", &["solve", ".4./3e4/.3.", "--max-bridges", "4"]);
}

#[test]
fn a_wide_board_keeps_to_80_columns() {
    let row = format!("1{}1", ".".repeat(23));
    snapshot("solve_wide", &["solve", &row]);
    assert!(run(&["solve", &row]).out.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn json_is_a_line_per_puzzle() {
    snapshot("solve_json", &["solve", RING, AMBIGUOUS, UNSOLVABLE, STAIRS, "--format", "json"]);
}

#[test]
fn the_text_says_which_search_ran() {
    let plain = run(&["solve", MASTER, "--logic", "basic", "--plain-search"]).exits(0);
    assert!(plain.prose().contains("it took guessing. Algorithm X made"), "{}", plain.out);
    assert!(run(&["solve", MASTER]).prose().contains("with a what-if, and no guessing"));
}

#[test]
fn logic_sets_how_much_comes_before_search() {
    let method = |logic| run(&["solve", MASTER, "-f", "json", "--logic", logic]).json()["method"].clone();
    assert_eq!([method("basic"), method("rules"), method("what-if")], ["search", "search", "what-if"]);
}

#[test]
fn first_skips_the_proof_of_uniqueness() {
    let result = run(&["solve", AMBIGUOUS, "--first", "-f", "json"]).exits(0).json();
    assert_eq!((&result["verdict"], result.get("other")), (&json!("solvable"), None));
    run(&["solve", AMBIGUOUS, "--first", "--all"]).refuses("cannot be used with");
}

#[test]
fn a_limit_ends_the_list_and_says_so() {
    let result = run(&["solve", AMBIGUOUS, "--limit", "1", "-f", "json"]).exits(0).json();
    assert_eq!((result["solutions"].as_array().unwrap().len(), &result["complete"]), (1, &json!(false)));
    assert!(
        run(&["solve", AMBIGUOUS, "--limit", "1"]).prose().contains("The list was cut short at 1 solution.")
    );
}

#[test]
fn a_spent_budget_is_undecided() {
    let result = run(&["solve", MASTER, "--budget", "0", "-f", "json"]).exits(3).json();
    assert!(result["verdict"] == "unknown" && result["out_of_budget"] == true, "{result}");
    for command in ["solve", "explain"] {
        let said = |flags: &[&str]| run(&[&[command, MASTER], flags].concat()).exits(3).prose();
        assert!(said(&["--no-search", "--budget", "0"]).contains("The budget ran out"));
        assert!(said(&["--no-search", "--logic", "rules"]).contains("search was off"));
    }
    let lattice = ["3.4.4.4.3", ".........", "4.5.5.5.4", ".........", "4.5.5.5.4", ".........", "3.4.4.4.3"];
    let cut_short = run(&["solve", &lattice.join("/"), "--all", "--budget", "3000", "-f", "json"]).exits(3);
    assert_eq!(cut_short.json()["complete"], false);
}

#[test]
fn codingame_lists_bridges_and_nothing_else() {
    snapshot_with("solve_codingame", &["solve", "-", "--format", "codingame"], "3\n3\n1.2\n...\n..1\n");
    let none = run(&["solve", UNSOLVABLE, "--format", "codingame"]).exits(1);
    assert!(none.out.is_empty() && none.err.contains("the verdict is unsolvable"), "{}", none.err);
    run(&["solve", STAIRS, "--format", "codingame"]).refuses("a staircase has none");
}

#[test]
fn svg_is_one_picture() {
    for puzzle in [RING, STAIRS] {
        let picture = run(&["solve", puzzle, "--format", "svg"]).exits(0).out;
        assert!(picture.starts_with("<svg") && picture.trim_end().ends_with("</svg>"), "{picture}");
    }
    run(&["solve", RING, RING, "--format", "svg"]).refuses("takes one puzzle");
    run(&["solve", RING, "--all", "--format", "svg"]).refuses("cannot list solutions");
}

#[test]
fn colour_is_for_terminals_unless_forced() {
    assert!(!run(&["solve", RING]).out.contains('\x1b'));
    let forced = hashiwise(&["solve", RING]).env("CLICOLOR_FORCE", "1").output().unwrap();
    assert!(forced.stdout.contains(&0x1b));
}
