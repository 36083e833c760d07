//! `convert`, and the inputs and flags that every command shares with it.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::{entries, told};

/// The exit code, standard output and standard error of `hashiwise`, run in `folder`.
fn run(folder: &Path, args: &[&str]) -> (i32, String, String) {
    let output =
        Command::new(env!("CARGO_BIN_EXE_hashiwise")).current_dir(folder).args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn convert(args: &[&str]) -> (i32, String, String) {
    run(tempfile::tempdir().unwrap().path(), &[&["convert"], args].concat())
}

#[test]
fn each_target_is_written_as_its_programs_write_it() {
    for (target, expected) in [
        ("jsonl", "{\"id\":\"inline:1\",\"grid\":[\"2..2\",\"....\",\"1..1\"]}\n"),
        ("grid", "2..2\n....\n1..1\n"),
        ("codingame", "4\n3\n2..2\n....\n1..1\n"),
        ("has", "3 4 4\r\n 2  0  0  2 \r\n 0  0  0  0 \r\n 1  0  0  1 \r\n"),
        ("tatham", "4x3m2:2b2d1b1\n"),
        ("puzzlink", "https://puzz.link/p?hashi/4/3/2h2j1h1\n"),
        (
            "pzprv3",
            "pzprv3\nhashikake\n3\n4\n2 . . 2 \n. . . . \n1 . . 1 \n0 0 0 \n0 0 0 \n0 0 0 \n0 0 0 0 \n0 0 0 0 \n",
        ),
    ] {
        assert_eq!(convert(&["2..2/..../1..1", "--to", target]), (0, expected.into(), String::new()));
    }
}

#[test]
fn a_converted_batch_reads_back_as_the_same_puzzles() {
    let batch = ["1.1", "2.2", "33/33", "22/22", "1/2/1", "2.2/.../2.2", "3.3/.../3.3", "11"];
    for target in ["jsonl", "grid", "codingame", "has", "puzzlink", "pzprv3", "yaml"] {
        let (code, written, _) = convert(&[&batch[..], &["--to", target]].concat());
        assert_eq!((code, told(entries(&written))), (0, batch.map(String::from).to_vec()), "{written}");
    }
}

#[test]
fn a_picture_holds_one_puzzle() {
    let (code, picture, _) = convert(&["1.1", "--to", "svg"]);
    assert!(code == 0 && picture.contains("<svg"));
    let (code, picture, said) = convert(&["1.1", "2.2", "--to", "svg"]);
    assert!(code == 2 && picture.is_empty() && said.contains("one puzzle"), "{said}");
}

#[test]
fn a_refused_or_missing_input_loses_no_other() {
    let (code, written, said) =
        convert(&["stairs:1,2", "puzzles/001 (1).txt", "2.x/.../2.2", "3:1a1f", "--to", "tatham"]);
    assert_eq!((code, written.as_str()), (2, "3x3m2:1a1f\n"));
    for cause in ["staircase", "puzzles/001 (1).txt: no such file", "inline-3: line 1, column 3"] {
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_folder_is_read_recursively_in_name_order() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in
        [("c", "3.3"), ("b/z", "2.2"), ("a", "1.1"), (".hidden", "junk"), ("b/.git/x", "junk")]
    {
        let path = folder.path().join("set").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let (code, written, _) = run(folder.path(), &["convert", "set"]);
    assert_eq!((code, told(entries(&written)).join(" ").as_str()), (0, "1.1 2.2 3.3"));
    assert!(written.starts_with(&format!("{{\"id\":{:?}", Path::new("set").join("a:1"))), "{written}");
    fs::create_dir(folder.path().join("empty")).unwrap();
    assert!(matches!(run(folder.path(), &["convert", "empty"]), (2, _, said) if said.contains("no files")));
}

#[test]
fn flags_overrule_the_puzzle() {
    let (_, written, _) =
        convert(&["3m4:2a2f", "stairs:1", "--max-bridges", "3", "--no-loops", "--disconnected"]);
    assert_eq!(told(entries(written)), ["2.2/.../... max_bridges=3 loops=false connected=false", "stairs:1"]);
    assert_eq!(convert(&["2 2", "--input-format", "grid", "--to", "grid"]).1, "2.2\n");
    assert_eq!(convert(&["2.2\n\n2.2", "--blank-lines", "water", "--to", "grid"]).1, "2.2\n...\n2.2\n");
}

#[test]
fn encoding_is_for_files_and_not_for_arguments() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("dots.txt"), b"1\xb71\n").unwrap();
    let (code, written, _) =
        run(folder.path(), &["convert", "dots.txt", "2·2", "--encoding", "windows-1252"]);
    assert_eq!((code, told(entries(written)).join(" ").as_str()), (0, "1.1 2.2"));
}

#[test]
fn a_clue_too_large_gets_advice_until_the_flag_is_given() {
    let (code, _, said) = convert(&["3.5.2"]);
    assert!(code == 0 && said.contains("the 3 at r1c1") && said.contains("--max-bridges 3"), "{said}");
    assert_eq!(convert(&["3.5.2", "--max-bridges", "3"]).2, "");
}

#[test]
fn id_picks_puzzles_and_must_match() {
    let batch = "- {id: a, grid: [1.1]}\n- {id: b, grid: [1.%]}\n- {id: c, grid: [2.2]}\n";
    let (code, written, _) = convert(&["--id", "c", "--id", "a", "--", batch]);
    assert_eq!((code, told(entries(written)).join(" ").as_str()), (0, "1.1 2.2"));
    let (code, written, said) = convert(&["--id", "z", "--id", "b", "--id", "a", "--", batch]);
    assert_eq!((code, told(entries(written)).join(" ").as_str()), (2, "1.1"));
    assert!(
        said.contains("`%` is neither") && said.contains("z: no puzzle of the input has this id"),
        "{said}"
    );
}

#[test]
fn played_is_a_file_or_the_position_itself() {
    let hint = |played| run(Path::new("."), &["hint", "2.2/.../2.2", "--format", "json", "--played", played]);
    assert!(hint("r1c1-r1c3; r1c1-r3c1").1.contains(r#""played":[[0,0,2,0,1],[0,0,0,2,1]]"#));
    assert!(hint("A1-C1").2.contains("if the letters are columns, write r1c1-r1c3"));
    assert!(hint("moves.txt").2.contains("no such file"));
}
