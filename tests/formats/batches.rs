//! Many puzzles in one input: a bad one loses no other, and each comes as soon as it is whole.

use std::io::{self, Read};

use hashiwise::Reader;

use crate::samples::{BOARD, SAMPLES};
use crate::{entries, told};

#[test]
fn every_format_can_be_repeated() {
    for &(format, text) in SAMPLES {
        let between = if format == hashiwise::Format::Yaml { "---\n" } else { "\n# next\n" };
        assert_eq!(told(entries([text; 3].join(between))), [BOARD; 3], "{text}");
    }
}

#[test]
fn lists_and_lines() {
    for text in [
        r#"[{"grid": ["1.1"]}, {"stairs": [1, 2]}, {"grid": ["2.2"]}]"#,
        "[\n {\n  \"grid\": [\"1.1\"]\n },\n {\"stairs\": [1, 2]},\n [[2, 0, 2]]\n]\n",
        r#"["3x1:1a1", "stairs:1,2", "2.2/"]"#,
        "{\n\"grid\": [\"1.1\"]\n}\n{\"stairs\": [1, 2]}\n{\"grid\": [\"2.2\"]}",
        "3x1:1a1  # first\nstairs:1,2\n\nhttps://puzz.link/p?hashi/3/1/2g2\n",
        "%YAML 1.2\n---\ngrid: [1.1]\n...\n---\nstairs: [1, 2]\n---\ngrid:\n- 2.2\n",
        "- id: a\n  grid:\n  - 1.1\n\n# next\n- stairs: [1, 2]\n-\n  grid: [2.2]\n",
        "- 3x1:1a1\n- \"stairs:1,2\"\n- grid: [2.2]\n",
        "- {grid: [1.1], spare: &rows [2.2]}\n- stairs: [1, 2]\n- grid: *rows\n",
    ] {
        assert_eq!(told(entries(text)), ["1.1", "stairs:1,2", "2.2"], "{text}");
    }
}

#[test]
fn a_bad_line_loses_no_other() {
    let records = [r#"{"grid": ["1.1"]}"#, r#"{"grid": ["2.2"]}"#];
    let bad_records =
        [r#"{"grid": ["1."#, r#"{"grid": ["1.1"],"#, "{", "not json", "42", "null", "{}", "[1, 2"];
    let bad_ids = ["3x1:1a", "3x1#123", "oops", "stairs:0", r#"{"grid": ["#, "2.2/.%./2.2"];
    for ([first, last], bad) in [(records, &bad_records[..]), (["3x1:1a1", "3x1:2a2"], &bad_ids)] {
        for bad in bad {
            assert_eq!(told(entries([first, bad, last].join("\n"))), ["1.1", "error 2", "2.2"], "{bad}");
            assert_eq!(told(entries([first, last, bad].join("\n"))), ["1.1", "2.2", "error 3"], "{bad}");
        }
    }
    assert_eq!(told(entries(["not json", records[0]].join("\n"))), ["error 1", "1.1"]);
}

#[test]
fn a_bad_item_or_grid_loses_no_other() {
    for (text, line) in [
        ("[{\"grid\": [\"1.1\"]},\n {\"grid\": 7},\n {\"grid\": [\"2.2\"]}]", 2),
        ("- grid: [1.1]\n- grid: [1.1\n- grid: [2.2]\n", 3),
        ("3\n1\n1.1\n3\n2\n1.1\n3\n1\n2.2\n", 4),
        ("A title\n1.1\n\nAnother\n1.1\n..\n\nThe last\n2.2\n", 6),
    ] {
        assert_eq!(told(entries(text)), ["1.1", &format!("error {line}"), "2.2"], "{text}");
    }
    assert_eq!(told(entries(r#"[{"grid": ["1.1"]},"#)), ["1.1", "error 1"]);
}

#[test]
fn ids_come_from_the_record_or_else_the_place() {
    let text = "{\"id\": 7, \"grid\": [\"1.1\"]}\n\n3x1:1a1\n{\"grid\": [], \"id\": \"a\"}\n{\"id\": \"b\", \n3x1:\n";
    let id = |entry: Result<hashiwise::Entry, hashiwise::Error>| match entry {
        Ok(entry) => entry.puzzle.id.unwrap(),
        Err(error) => error.puzzle_id().unwrap().to_owned(),
    };
    assert_eq!(entries(text).into_iter().map(id).collect::<Vec<_>>(), ["7", "file:3", "a", "b", "file:6"]);
}

/// A pipe that stays open: to read from it would be to wait for ever.
struct Silent;

impl Read for Silent {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("the reader waited for more input")
    }
}

#[test]
fn a_whole_puzzle_waits_for_no_more_input() {
    for text in [
        "3\n3\n2.2\n...\n2.2\n",
        "2\r\n2\r\n33\r\n33\r\n",
        "1\n3\n1\n.\n1\n",
        "{\"grid\": [\"1.1\"]}\n",
        "[{\"grid\": [\"1.1\"]}",
        "3x1:1a1\n",
        "stairs:1,2\n",
        "2.2/.../2.2\n",
        "2.2\n...\n2.2\n\n",
    ] {
        assert!(Reader::new(text.as_bytes().chain(Silent), "pipe").next().unwrap().is_ok(), "{text}");
    }
}

#[test]
fn rows_past_a_header_are_an_error_even_if_they_come_late() {
    let pipe = "3\n1\n1.1\n".as_bytes().chain("2.2\n".as_bytes());
    assert_eq!(told(Reader::new(pipe, "pipe")), ["1.1", "error 4"]);
}

#[test]
fn a_failed_read_is_an_error_and_no_half_puzzle() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let read: Vec<_> = Reader::new("3x1:1a1\n2.2\n...\n".as_bytes().chain(Broken), "file").collect();
    assert_eq!(read[1].as_ref().unwrap_err().to_string(), "file: the disk is gone");
    assert_eq!(told(read), ["1.1", "error 0"]);
}
