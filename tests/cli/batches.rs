//! Order, streaming and exit codes over many puzzles.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::*;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

fn mixed(count: usize) -> String {
    let kinds = [RING, MEDIUM, AMBIGUOUS, "1%1", MASTER, UNSOLVABLE, "1.1"];
    (0..count).map(|index| record(&index.to_string(), kinds[index % kinds.len()])).collect()
}

fn spawn(args: &[&str]) -> Child {
    hashiwise(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The child's lines as they come.
fn lines_of(child: &mut Child) -> mpsc::Receiver<String> {
    let (sender, lines) = mpsc::channel();
    let stdout = BufReader::new(child.stdout.take().unwrap());
    thread::spawn(move || stdout.lines().try_for_each(|line| sender.send(line.unwrap())));
    lines
}

#[test]
fn both_streams_are_the_same_for_any_number_of_jobs() {
    let input = mixed(140);
    let commands: [&[&str]; 4] =
        [&["solve"], &["explain", "-f", "json"], &["report"], &["report", "-f", "csv"]];
    for command in commands {
        let [one, five] =
            ["1", "5"].map(|jobs| run_with(&[command, &["-", "--jobs", jobs]].concat(), &input).exits(2));
        assert!(one.out == five.out && one.err == five.err, "{command:?}");
    }
}

#[test]
fn a_bad_puzzle_keeps_its_place_and_the_batch_goes_on() {
    let ran = run_with(&["solve", "-", "-f", "json", "--jobs", "2"], &mixed(70)).exits(2);
    let lines = ran.json_lines();
    assert_eq!(lines.len(), 70);
    for (index, line) in lines.iter().enumerate() {
        assert_eq!(line["id"], index.to_string());
        assert_eq!(line.get("error").is_some(), index % 7 == 3);
    }
    assert!(ran.err.contains("line 4,"), "{}", ran.err);
}

#[test]
fn output_too_long_for_a_worker_to_hold_keeps_its_place() {
    let row = format!("1{}1", ".".repeat(60_000));
    let input = record("before", RING) + &record("long", &row) + &record("after", RING);
    let [one, two] = ["1", "2"].map(|jobs| run_with(&["solve", "-", "--jobs", jobs], &input).exits(0).out);
    assert!(one.len() > 1 << 20 && one == two);
}

#[test]
fn the_highest_exit_code_counts() {
    let solve = |puzzles: &[&str]| run(&[&["solve", "--no-search"], puzzles].concat()).code;
    assert_eq!(solve(&[RING, STAIRS]), 0);
    assert_eq!(solve(&[UNSOLVABLE, RING]), 1);
    assert_eq!(solve(&["missing.txt", UNSOLVABLE]), 2);
    assert_eq!(solve(&[AMBIGUOUS, "missing.txt"]), 3);
}

#[test]
fn an_answer_comes_before_more_input_is_waited_for() {
    for jobs in ["1", "2"] {
        let mut child = spawn(&["solve", "-", "-f", "json", "--jobs", jobs]);
        let (lines, mut stdin) = (lines_of(&mut child), child.stdin.take().unwrap());
        for id in ["first", "second", "third"] {
            stdin.write_all(record(id, RING).as_bytes()).unwrap();
            assert!(lines.recv_timeout(PATIENCE).unwrap().contains(id));
        }
        drop(stdin);
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn codingame_is_answered_and_ended_while_its_input_stays_open() {
    let mut child = spawn(&["solve", "-", "--format", "codingame"]);
    let (lines, mut stdin) = (lines_of(&mut child), child.stdin.take().unwrap());
    stdin.write_all(b"3\n1\n2.2\n").unwrap();
    assert_eq!(lines.recv_timeout(PATIENCE).unwrap(), "0 0 2 0 2");
    assert_eq!(lines.recv_timeout(PATIENCE), Err(mpsc::RecvTimeoutError::Disconnected));
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_an_endless_batch_quietly() {
    for jobs in ["1", "2"] {
        let mut child = spawn(&["solve", "-", "-f", "json", "--jobs", jobs]);
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while stdin.write_all(record("ring", RING).as_bytes()).is_ok() {});
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
    }
}
