//! `--output` replaces a file only when the new one is whole.

use std::fs;

use tempfile::TempDir;

use crate::*;

/// A folder that holds `kept.txt`.
struct Desk(TempDir);

impl Desk {
    fn with(text: &str) -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        fs::write(desk.path("kept.txt"), text).unwrap();
        desk
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn files(&self) -> usize {
        fs::read_dir(&self.0).unwrap().count()
    }
}

#[test]
fn a_file_gets_what_standard_output_would() {
    for command in [&["solve", RING][..], &["explain", RING], &["report", RING], &["hint", RING], &["rules"]]
    {
        let desk = Desk::with("old");
        assert_eq!(run(&[command, &["--output", &desk.path("kept.txt")]].concat()).exits(0).out, "");
        assert_eq!((desk.read("kept.txt"), desk.files()), (run(command).out, 1));
    }
}

#[test]
fn bad_input_leaves_an_existing_file_alone() {
    for command in [&["solve", "-f", "json"][..], &["explain", "-f", "html"], &["report"], &["hint"]] {
        let desk = Desk::with("old");
        run(&[command, &["1%1", "--output", &desk.path("kept.txt")]].concat()).exits(2);
        assert_eq!((desk.read("kept.txt").as_str(), desk.files()), ("old", 1), "{command:?}");
    }
}

#[test]
fn the_input_may_be_the_output() {
    let desk = Desk::with(&record("ring", RING));
    let path = desk.path("kept.txt");
    run(&["solve", &path, "-f", "json", "--output", &path]).exits(0);
    assert!(desk.read("kept.txt").contains("\"verdict\":\"unique\""));
}

#[test]
fn a_partly_bad_batch_loses_neither_the_file_nor_the_results() {
    let input = record("typo", "1%1") + &record("ring", RING);
    let desk = Desk::with(&input);
    let path = desk.path("kept.txt");
    for aside in ["kept.txt.partial", "kept.txt.partial-2"] {
        assert!(run(&["solve", &path, "--output", &path]).exits(2).err.contains(aside));
        assert!(desk.read(aside).contains("Verdict: unique"));
    }
    assert_eq!(desk.read("kept.txt"), input);
    run(&["solve", &path, "--output", &desk.path("new.txt")]).exits(2);
    assert!(desk.read("new.txt").contains("Verdict: unique"));
}

#[test]
fn a_place_that_cannot_be_written_is_refused() {
    let desk = Desk::with("old");
    run(&["solve", RING, "--output", &desk.path("missing/new.txt")]).refuses("cannot write");
    run(&["solve", RING, "--output", &desk.path("")]).refuses("cannot write");
}

#[cfg(unix)]
#[test]
fn a_link_and_the_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let desk = Desk::with("old");
    fs::set_permissions(desk.path("kept.txt"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("kept.txt", desk.path("link")).unwrap();
    run(&["solve", RING, "--output", &desk.path("link")]).exits(0);
    assert!(fs::read_link(desk.path("link")).is_ok() && desk.read("kept.txt").contains("Verdict"));
    assert_eq!(fs::metadata(desk.path("kept.txt")).unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(unix)]
#[test]
fn an_interruption_keeps_the_file_and_says_where_the_results_are() {
    use std::io::Write;
    use std::process::{Command, Stdio};

    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let heeds_hang_up =
        status.lines().any(|line| line.starts_with("SigIgn:") && line.ends_with(['0', '2', '4', '6']));
    for signal in ["-INT", "-TERM"].into_iter().chain(heeds_hang_up.then_some("-HUP")) {
        let desk = Desk::with("old");
        let mut command = Command::new(env!("CARGO_BIN_EXE_hashiwise"));
        command.args(["solve", "-", "-f", "json", "--output", &desk.path("kept.txt")]);
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(record("ring", RING).as_bytes()).unwrap();
        while fs::read(desk.path("kept.txt.partial")).unwrap_or_default().is_empty() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap();
        let ended = child.wait_with_output().unwrap();
        assert!(
            !ended.status.success() && String::from_utf8_lossy(&ended.stderr).contains("kept.txt.partial")
        );
        assert_eq!((desk.read("kept.txt").as_str(), desk.files()), ("old", 2));
        assert!(desk.read("kept.txt.partial").ends_with("}\n"));
    }
}

#[test]
fn the_output_may_lie_in_the_folder_that_is_read() {
    let desk = Desk::with(RING);
    run(&["convert", &desk.path(""), "--output", &desk.path("all.jsonl")]).exits(0);
    assert_eq!((desk.read("all.jsonl").lines().count(), desk.files()), (1, 2));
}

#[cfg(unix)]
#[test]
fn a_broken_link_in_a_folder_is_an_error() {
    let desk = Desk::with(RING);
    std::os::unix::fs::symlink("gone.txt", desk.path("link.txt")).unwrap();
    let ran = run(&["report", &desk.path(""), "--require", "rules"]).exits(2);
    assert!(ran.err.contains("link.txt: the link is broken"), "{}", ran.err);
}

#[cfg(unix)]
#[test]
fn a_named_pipe_among_rules_is_refused() {
    let desk = Desk::with("");
    assert!(std::process::Command::new("mkfifo").arg(desk.path("rule.yaml")).status().unwrap().success());
    run(&["solve", RING, "--rules", &desk.path("")]).refuses("a pipe");
}

#[test]
fn require_does_not_pass_because_the_output_was_closed() {
    let many = record("ring", RING).repeat(5000) + &record("last", UNSOLVABLE);
    for (input, format, code) in [(many.as_str(), "jsonl", 2), (UNSOLVABLE, "text", 1), (RING, "text", 0)] {
        let desk = Desk::with(input);
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hashiwise"));
        command.args(["report", &desk.path("kept.txt"), "-f", format, "--require", "rules"]);
        assert_eq!(command.stdout(writer).output().unwrap().status.code(), Some(code), "{format}");
    }
}
