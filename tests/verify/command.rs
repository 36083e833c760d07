//! `hashiwise verify`: inputs, lines and exit codes.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::build::{grid, only_steps};
use crate::forged::{ring, with};

const VALID: &str = "valid: all 7 steps are sound, and the answer is the only solution";

fn command() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hashiwise"));
    command.arg("verify");
    command
}

/// The exit code, standard output and standard error of a run in `folder`.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = command().current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn folder() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let forged = with(ring(), &[("/id", json!("a\n\u{1b}b")), ("/method", json!("rules"))]);
    let searched = with(only_steps(grid("2.2"), vec![]), &[("/id", json!("searched"))]);
    for (name, text) in [("1", ring()), ("2", json!({})), ("3", forged), ("4", searched)] {
        fs::write(folder.path().join(name), text.to_string()).unwrap();
    }
    folder
}

#[test]
fn the_exit_code_is_the_highest() {
    let folder = folder();
    let cases: [(&[&str], i32); 6] =
        [(&["1"], 0), (&["3", "1"], 1), (&["2", "3"], 2), (&["missing", "1"], 2), (&["4"], 3), (&["."], 3)];
    for (arguments, code) in cases {
        assert_eq!(run(folder.path(), arguments).0, code, "{arguments:?}");
    }
}

#[test]
fn a_batch_gets_a_line_each_and_a_count() {
    let (_, output, errors) = run(folder().path(), &["1", "2", "3"]);
    let expected = [
        &format!("1:1: {VALID}"),
        "a\u{fffd}\u{fffd}b: invalid: step 1: it is a what-if, yet the method is rules",
        "3 traces: 1 valid, 1 invalid, 1 unreadable",
    ];
    assert!(output.lines().eq(expected), "{output}");
    assert!(errors.starts_with("error: 2: line 1, column 1: this has no `steps`"), "{errors}");
}

#[test]
fn json_lines_keep_the_order_of_a_folder() {
    let (_, output, _) = run(folder().path(), &[".", "--format", "json"]);
    let lines: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let found: Vec<_> = lines.iter().map(|line| line["validity"].as_str()).collect();
    assert_eq!(found, [Some("valid"), None, Some("invalid"), Some("unconfirmed")]);
    assert!(lines[1]["error"].is_string());
    assert_eq!(lines[2]["step"], 1);
}

#[test]
fn a_trace_on_a_pipe_is_answered_before_the_pipe_closes() {
    let mut child = command().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    writeln!(input, "{}", ring()).unwrap();
    let mut lines = BufReader::new(output).lines();
    assert_eq!(lines.next().unwrap().unwrap(), format!("stdin:1: {VALID}"));
    drop(input);
    assert!(child.wait().unwrap().success());
}
