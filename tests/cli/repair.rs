use serde_json::json;

use crate::*;

/// `MEDIUM` with a 3 for the 2 at r7c1, which only the odd total shows at once.
const MISTYPED: &str = "2.....5.2/........./........1/4....3.../......3.3/.1...2.../3.......2";

#[test]
fn text_lists_the_repairs_and_marks_the_likeliest() {
    snapshot("repair", &["repair", MISTYPED, AMBIGUOUS, RING, "8.8.8.8"]);
}

#[test]
fn json_gives_each_change_and_the_grade() {
    let found = run(&["repair", "4.4/.../4.3", "-f", "json"]).exits(1).json();
    assert_eq!(
        found["repairs"][0],
        json!({"changes": [{"cell": [2, 2], "from": 3, "to": 4}], "grade": "easy"})
    );
    let moved = json!([{"cell": [2, 1], "from": 1, "to": null}, {"cell": [2, 0], "from": null, "to": 1}]);
    assert_eq!(
        run(&["repair", "1../..1", "-f", "json"]).exits(1).json()["repairs"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|repair| repair["changes"] == moved)
            .count(),
        1
    );
    let numbered = run(&["repair", "?.?", "-f", "json"]).exits(1).json();
    assert_eq!(numbered["repairs"][0]["changes"][0]["from"], "?");
}

#[test]
fn the_exit_code_tells_sound_from_broken() {
    assert_eq!(run(&["repair", RING, "-f", "json"]).exits(0).json()["repairs"], json!([]));
    run(&["repair", AMBIGUOUS]).exits(1);
    run(&["repair", MASTER, "--logic", "basic", "--no-search"]).exits(3);
    run(&["repair", STAIRS]).refuses("staircase");
}

#[test]
fn explanations_and_hints_suggest_the_first_three() {
    let all = run(&["repair", MISTYPED, "-f", "json"]).exits(1).json();
    for command in ["explain", "hint"] {
        let suggested = run(&[command, MISTYPED, "-f", "json"]).exits(1).json();
        for index in 0..3 {
            assert_eq!(suggested["repairs"][index]["changes"], all["repairs"][index]["changes"]);
        }
        let text = run(&[command, MISTYPED]).exits(1).prose();
        assert!(text.contains("a suggestion, not a deduction") && text.contains("Repair 3"), "{text}");
        assert!((1..=3).contains(&text.matches('[').count()), "{text}");
    }
}

#[test]
fn pictures_mark_the_repairs_and_not_the_whole_board() {
    for flags in [
        &["explain", "-f", "html"][..],
        &["explain", "-f", "svg", "--step", "result"],
        &["hint", "-f", "svg"],
    ] {
        let page = run(&[flags, &[MISTYPED]].concat()).exits(1).out;
        assert!(page.contains("class=\"suspect") && page.contains("Repair 1"), "{flags:?}");
        assert!(!page.contains("class=\"failing"), "{flags:?}");
    }
}

#[test]
fn a_board_with_marked_water_reads_back() {
    let text = run(&["repair", AMBIGUOUS]).exits(1).out;
    assert!(text.contains("[·]"));
    assert_eq!(run_with(&["convert", "-"], &text).exits(0).json()["grid"], json!(["3.3", "...", "3.3"]));
}

#[test]
fn a_players_mistake_is_no_slip_of_the_setter() {
    let trace = run(&["explain", RING, "--played", "r1c1-r1c3 2", "-f", "json"]).exits(1).json();
    assert!(trace.get("repairs").is_none());
}

#[test]
fn the_library_gives_the_repairs_that_the_command_shows() {
    let typo = "4.4/.../4.3";
    let puzzle = typo.parse::<hashiwise::Puzzle>().unwrap().named("inline:1");
    let solver = hashiwise::Solver::new();
    let game = solver.game(&puzzle).unwrap();
    let traces = [solver.explain(&puzzle), game.explain()].map(|trace| serde_json::json!(trace));
    let hints = [solver.hint(&puzzle, &[]).unwrap(), game.hint()].map(|hint| serde_json::json!(hint));
    for (command, answers) in [("explain", traces), ("hint", hints)] {
        let printed = run(&[command, typo, "--format", "json"]).json();
        assert!(printed["repairs"].is_array());
        assert_eq!(answers, [printed.clone(), printed]);
    }
}
