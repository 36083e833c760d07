//! The command as a user meets it: every subcommand, format and exit code.
#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;

mod batches;
mod booklet;
mod compare;
mod course;
mod explain;
mod game;
mod generate;
mod help;
mod hint;
mod impact;
mod limits;
mod names;
mod output;
mod play;
mod readme;
mod repair;
mod report;
mod rules;
mod solve;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const RING: &str = "2.2/.../2.2";
const AMBIGUOUS: &str = "3.3/.../3.3";
const UNSOLVABLE: &str = "1.1/.../1.1";
/// Levels 1 and 2 finish it.
const MEDIUM: &str = "2.....5.2/........./........1/4....3.../......3.3/.1...2.../2.......2";
/// It has one solution, and direct rules do not reach it.
const MASTER: &str = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3";
const STAIRS: &str = "stairs:6,1,2,6,5,3,5,2";
const AMBIGUOUS_STAIRS: &str = "stairs:3,3,3,3,3";

/// How a run of the command ended.
struct Ran {
    code: i32,
    out: String,
    err: String,
}

fn hashiwise(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hashiwise"));
    command.args(args).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR").env_remove("COLUMNS");
    command
}

fn run(args: &[&str]) -> Ran {
    run_with(args, "")
}

fn run_with(args: &[&str], input: &str) -> Ran {
    let mut child =
        hashiwise(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that refuses its flags never reads.
        scope.spawn(move || stdin.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, err }
}

/// Snapshots the exit code and both streams.
fn snapshot(name: &str, args: &[&str]) {
    snapshot_with(name, args, "");
}

fn snapshot_with(name: &str, args: &[&str], input: &str) {
    common::snapshots("cli")
        .bind(|| insta_cmd::assert_cmd_snapshot!(name, hashiwise(args).pass_stdin(input)));
}

/// A line of JSON Lines for a puzzle given inline.
fn record(id: &str, puzzle: &str) -> String {
    format!("{}\n", serde_json::json!({"id": id, "grid": puzzle.split('/').collect::<Vec<_>>()}))
}

impl Ran {
    #[track_caller]
    fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    fn refuses(self, reason: &str) {
        assert!(self.err.contains(reason), "{}", self.err);
        assert_eq!((self.code, self.out.as_str()), (2, ""));
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The output with its wrapping undone.
    fn prose(&self) -> String {
        self.out.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
