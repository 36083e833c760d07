//! A command that is stopped by a limit says so, and claims nothing that it did not find out.

use crate::*;

#[test]
fn a_booklet_keeps_to_the_budget_and_the_timeout() {
    for limit in ["--budget", "--timeout"] {
        let ran = run(&["convert", MASTER, "--to", "html", limit, "0"]).exits(0);
        assert!(ran.err.contains("its verdict is unknown"), "{}", ran.err);
    }
}

#[test]
fn a_trial_that_ran_out_counts_as_no_loss() {
    let report =
        |budget| run(&["report", MEDIUM, "--impact", "-f", "json", "--budget", budget]).exits(0).json();
    assert!(report("1000000")["impact_cut_short"].is_null());
    let short = report("0");
    assert_eq!(short["impact_cut_short"], 1);
    assert_eq!(short["impact"]["counting"]["lost"], serde_json::json!([]));
}

#[test]
fn a_hint_says_that_it_could_not_check_the_position() {
    let args = ["hint", AMBIGUOUS, "--budget", "0"];
    assert!(run(&args).prose().contains("could not be checked"));
    let hint = run(&[&args[..], &["-f", "json"]].concat()).json();
    assert!(hint["unchecked"] == true && hint["status"] == "move");
}

#[test]
fn an_id_cannot_turn_an_outline_round() {
    let batch = record("a\u{202e}b", RING) + &record("c", RING);
    assert!(run_with(&["explain", "-", "-f", "outline"], &batch).out.starts_with("# a\u{fffd}b\n"));
}
