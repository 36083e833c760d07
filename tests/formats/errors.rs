//! What a bad puzzle is told.

use std::fmt::Write;

use crate::{common, error};

const BAD: &[&str] = &[
    "",
    "Just a title\n",
    "PK\x03\x04",
    "...\n...\n",
    "2.2\n..\n2.2\n",
    "2.2.\n...\n2.2\n",
    "Title\n\n2.2\n.%.\n2.2\n",
    "2,0,2\n0,17,0\n",
    "3\n3\n2.2\n...\n",
    "3\n1\n2.2\n2.2\n",
    "9\n7\n",
    "5 4\n2.2\n...\n",
    "1 4 3\n1 0 0 1\n",
    "2=.2\n....\n",
    "2.2\n.|.\n",
    "3x3m2:2a2c2",
    "3x3m2:2a2c2a2a",
    "3x3m2:2a2c2H2",
    "3x3m5:2a2c2a2",
    "3x3b2:2a2c2a2",
    "7x7m2d0#944199396",
    "https://example.org/js/loopy.html#3x3:2a2c2a2",
    "SAVEFILE:5:Simon\nGAME    :3:Net\n",
    "SAVEFILE:5:Simon\nCPARAMS :3:3x1\nDESC    :3:1a1\nSTATEPOS:1:3\nMOVE    :10:L0,0,2,0,1\n",
    "SAVEFILE:5:Simon\nCPARAMS :3:3x1\nDESC    :3:1a1\nMOVE    :10:L0,0,1,0,1\n",
    "https://puzz.link/p?nurikabe/3/1/1g1",
    "https://puzz.link/p?hashi/3/1/1g1g",
    "https://puzz.link/p?hashi/3/1/1g0",
    "https://puzz.link/p?hashi/3/x/1g1",
    "pzprv3\nlits\n1\n3\n",
    "pzprv3\nhashikake\n2\n3\n1 . 1\n",
    "begin\nsize 3\nproblem\n1 - 1\nend\n",
    "# 3:1 (xy)\n0,0,1\n3,0,1\n",
    "# 3:1 (xy)\n0,0,1\n0,0,2\n",
    r#"{"grid": ["2.2", ".x.", "2.2"]}"#,
    r#"{"grid": ["2.2", "2."]}"#,
    r#"{"grid": [2.20]}"#,
    r#"{"grid": ["1.1"], "max_bridges": 5}"#,
    r#"{"grid": ["1.1"], "loops": "never"}"#,
    r#"{"grid": ["1.1"], "stairs": [1]}"#,
    r#"{"rows": ["1.1"]}"#,
    r#"{"grid": ["1.1" "1.1"]}"#,
    "[[1, 0, -1]]",
    "# first\nid: a\ngrid:\n  - 2.2\n  - .x.\n",
    "grid: [1.1]\ngrid: [2.2]\n",
    "{grid: [1.1], loops:false}",
    "stairs:",
    "stairs:[]",
    "stairs:6,0,2",
    "stairs:6,-1,2",
    "stairs:6,x,2",
    "stairs:6,1.5",
    "stairs:6,,2",
    "stairs:[6,1",
    "stairs:99999999999999999999",
    r#"{"stairs": []}"#,
    r#"{"stairs": [6, -1]}"#,
    r#"{"stairs": [6, "x"]}"#,
];

#[test]
fn errors_give_the_place_the_spot_and_what_was_expected() {
    let mut all = String::new();
    for text in BAD {
        writeln!(all, "{text:?}\n{:#}\n", error(text)).unwrap();
    }
    common::snapshots("formats").bind(|| insta::assert_snapshot!("errors", all));
}

#[test]
fn a_long_line_is_shown_around_the_spot() {
    let shown = format!("{:#}", error(format!("1{0}%{0}1", ".".repeat(500))));
    let lines: Vec<_> = shown.lines().collect();
    assert!(lines[0].starts_with("file: line 1, column 502:") && lines[1].chars().count() < 100, "{shown}");
    assert_eq!(lines[1].chars().position(|symbol| symbol == '%'), lines[2].find('^'));
}

#[test]
fn errors_hold_no_control_codes() {
    let shown = format!("{:#}", error("2.2.2\n..\x1b..\n").in_file("\x1b[2Jname"));
    assert!(!shown.contains('\x1b'), "{shown:?}");
}
