use crate::*;

#[test]
fn text_has_the_board_the_steps_the_answer_and_the_verdict() {
    snapshot("explain_text", &["explain", MEDIUM]);
    snapshot("explain_stairs", &["explain", STAIRS]);
}

#[test]
fn brief_folds_easy_steps_and_a_what_if_is_lettered() {
    snapshot("explain_brief", &["explain", MASTER, "--brief"]);
    snapshot("explain_stairs_brief", &["explain", STAIRS, "--brief", "--boards"]);
}

#[test]
fn boards_follow_each_step() {
    snapshot("explain_boards", &["explain", RING, "--boards"]);
    let text = run(&["explain", MASTER, "--boards"]).exits(0).out;
    let is_step = |line: &&str| line.trim().split_once(". ").is_some_and(|(n, _)| n.parse::<u32>().is_ok());
    let (steps, what_ifs) = (text.lines().filter(is_step).count(), text.matches(". What if ").count());
    assert!(what_ifs > 0);
    assert_eq!(text.matches("c1  c2").count(), steps + what_ifs + 2);
}

#[test]
fn an_ambiguous_puzzle_shows_what_is_forced_and_where_solutions_differ() {
    snapshot("explain_multiple", &["explain", AMBIGUOUS]);
    assert!(
        run(&["explain", AMBIGUOUS_STAIRS]).exits(0).prose().contains("Two routes differ in these moves")
    );
}

#[test]
fn an_unsolvable_puzzle_shows_where_it_fails() {
    snapshot("explain_unsolvable", &["explain", UNSOLVABLE]);
}

#[test]
fn guessing_for_want_of_logic_is_not_blamed_on_the_puzzle() {
    let prose = run(&["explain", MASTER, "--logic", "basic"]).exits(0).prose();
    assert!(prose.contains("Logic stalls here.") && !prose.contains("A choice is needed"), "{prose}");
    assert!(
        run(&["explain", MASTER, "--logic", "basic", "--no-search"]).exits(3).out.contains("What is certain")
    );
}

#[test]
fn markdown_tells_the_same_story() {
    snapshot("explain_markdown", &["explain", MASTER, "--brief", "--format", "markdown"]);
}

#[test]
fn json_and_yaml_are_traces_that_verify() {
    snapshot("explain_json", &["explain", "1.1", "--format", "json"]);
    snapshot("explain_yaml", &["explain", "1.1", "2.2", "--format", "yaml"]);
    for format in ["json", "yaml"] {
        let traces = run(&["explain", MASTER, STAIRS, UNSOLVABLE, "--format", format]).exits(1).out;
        assert!(run_with(&["verify", "-"], &traces).exits(0).out.contains("3 valid"));
        let traces = run(&["explain", RING, "2.2/.%./2.2", RING, "--format", format]).exits(2).out;
        let replayed = run_with(&["verify", "-"], &traces).exits(2);
        assert!(replayed.out.contains("2 valid") && replayed.err.contains("an error, not a trace"));
    }
}

#[test]
fn html_is_one_page_for_the_whole_batch() {
    let page =
        run_with(&["explain", "-", "-f", "html"], &(record("first", RING) + &record("second", MASTER)));
    let page = page.exits(0).out;
    assert_eq!(page.matches("</html>").count(), 1);
    assert!(page.contains("first") && page.contains("second"));
}

#[test]
fn svg_draws_the_step_asked_for() {
    let draw = |step| run(&["explain", MEDIUM, "--format", "svg", "--step", step]);
    assert!(draw("1").exits(0).out.contains("Only one neighbour"));
    draw("99").refuses("no step \"99\"");
    run(&["explain", MEDIUM, "--format", "svg"]).refuses("--step");
    run(&["explain", MEDIUM, "--step", "1"]).refuses("--format svg");
}

#[test]
fn played_goes_on_from_a_position_and_the_verdict_is_the_positions() {
    snapshot_with("explain_played", &["explain", AMBIGUOUS, "--played", "-"], "0 0 2 0 2\n");
    let wrong = run_with(&["explain", RING, "--played", "-"], "0 0 2 0 2\n").exits(1);
    assert!(wrong.prose().contains("the position has no solution"), "{}", wrong.out);
    run(&["explain", STAIRS, "--played", "-"]).refuses("no meaning for a staircase");
    run(&["explain", "-", "--played", "-"]).refuses("both the puzzle and --played");
}

#[test]
fn compact_and_outline_are_the_library_s_and_name_the_puzzles_of_a_batch() {
    let trace = hashiwise::Solver::new().explain(&MASTER.parse().unwrap());
    for (format, expected) in [("compact", trace.compact()), ("outline", trace.outline())] {
        assert_eq!(run(&["explain", MASTER, "--format", format]).exits(0).out, expected);
        let batch = record("a", MASTER) + &record("b\nc", MASTER);
        let out = run_with(&["explain", "-", "--format", format], &batch).exits(0).out;
        assert_eq!(out, format!("# a\n{expected}\n# b\u{fffd}c\n{expected}"));
    }
}
