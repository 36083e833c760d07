//! Bridges that a player has placed: in saves, on drawn boards and in lists.

use hashiwise::{Bridge, Format, Position, Puzzle};

use crate::{brief, entry};

const BOARD: &str = "3..3/..../2..2";
const PLAYED: &str = "r1c1-r1c4 2, r1c1-r3c1 1, r3c1-r3c4 1";

fn listed(bridges: &[Bridge]) -> String {
    bridges.iter().map(|bridge| format!("{} {}", bridge.channel, bridge.count)).collect::<Vec<_>>().join(", ")
}

fn position(board: &str, text: &str) -> String {
    match Position::read(&board.parse::<Puzzle>().unwrap(), text) {
        Ok(position) => listed(&position.played),
        Err(error) => error.to_string(),
    }
}

fn save(position: usize, moves: &[(&str, &str)]) -> String {
    let head = [
        ("SAVEFILE", "Simon"),
        ("CPARAMS", "4x3m2"),
        ("DESC", "3b3d2b2"),
        ("STATEPOS", &position.to_string()),
    ];
    head.iter().chain(moves).map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn boards_bring_their_position() {
    let moves = [
        ("MOVE", "L3,0,3,2,2"),
        ("RESTART", "3b3d2b2"),
        ("MOVE", "L3,0,0,0,1;M0,0"),
        ("MOVE", "N3,0,3,2"),
        ("SOLVE", "S;L0,0,3,0,2;L0,0,0,2,1;L0,2,3,2,1;L3,0,3,2,1"),
        ("MOVE", "L3,0,3,2,0"),
        ("MOVE", "L0,0,3,0,0"),
    ];
    for text in [
        "3==3\n|...\n2--2\n",
        "3==3\n|\n2--2\n",
        "3══3\n│···\n2──2\n",
        "3 = = 3\n| . . .\n2 - - 2\n",
        "pzprv3\nhashikake\n3\n4\n3 . . 3\n. . . .\n2 . . 2\n2 2 2\n0 -1 0\n1 1 1\n1 0 0 0\n1 0 0 0\n",
        &save(7, &moves),
        "Puzzle a (4 by 3, 4 islands)\n\n    c1  c2  c3  c4\nr1 [3]══════════3\n    │           ┆\nr2  │   ·   ·   ┆\n    │           ┆\nr3  2───────────2\n\n1. A step\n   r3c4.\n",
        "c1  c2  c3  c4\nr1  3 ========= 3\n    |\nr2  |   ·   ·   ·\n    |\nr3  2-----------2\n",
    ] {
        let entry = entry(text);
        assert_eq!(
            (brief(&entry.puzzle).as_str(), listed(&entry.played).as_str()),
            (BOARD, PLAYED),
            "{text}"
        );
        assert_eq!(position(BOARD, text), PLAYED, "{text}");
    }
}

#[test]
fn a_list_or_a_stretched_drawing_gives_a_position() {
    for text in [
        "0 0 3 0 2\n0 0 0 2 1\n0 2 3 2 1\n",
        "# so far\r\n3 0 0 0 1\r\n\r\n0,2,3,2,1\r\n0 0 3 0 1 # again\r\n0 2 0 0 1\r\n3 0 3 2 0",
        "[[0, 0, 3, 0, 2], [0, 0, 0, 2, 1],\n [0, 2, 3, 2, 1]]",
        "\"0\",\"0\",\"3\",\"0\",\"2\"\n0.0,0.0,0.0,2.0,1.0\n0,2,3,2,1\n",
        "```json\n{\"played\": [[0, 0, 3, 0, 2], [0, 0, 0, 2, 1], [0, 2, 3, 2, 1]]}\n```\n",
        "r1c1–r1c4 2\nr3c1-r1c1\nr3c1 r3c4 1\n",
        "R1C1=R1C4\nr1c1 - r3c1: 1 # sure\n0 2 3 2 1\n",
        "3=======3\n|\n|\n2-------2\n",
        "My moves,,,,\n,,,,\n\"\",0,0,3,0,2\n,0,0,0,2,1\n,0,2,3,2,1\n",
        "sep=;\nX1;Y1;X2;Y2;Count\n0;0;3;0;2\n0;0;0;2;1\n0;2;3;2;1\n",
        "x1,y1,x2,y2,bridges\n0,0,3,0,2\n0,0,0,2,1\n0,2,3,2,1\n",
        "row 1,col 1,row 2,col 2,count\n0,0,0,3,2\n0,0,2,0,1\n2,0,2,3,1\n",
        ",x1,y1,x2,y2,count\n0,0,0,3,0,2\n1,0,0,0,2,1\n2,0,2,3,2,1\n",
        "x1;y1;x2;y2;count;note\n0;0;3;0;2;the first one\n0;0;0;2;1;\n0;2;3;2;1;7\n",
        "x1,y1,x2,y2,count\ncell,cell,cell,cell,-\n0,0,3,0,2\n(0, 0), (0, 2), 1\n0 2 3 2 1\n",
        "n fromX toX fromY toY\n2 0 3 0 0\n1 0 0 0 2\n1 0 3 2 2\n",
        "3\n0 0 3 0 2\n0 0 0 2 1\n0 2 3 2 1\n",
        "1. r1c1=r1c4\n2) r1c1-r3c1\n3: 0 2 3 2 1\n",
        "(0,0) -> (3,0): 2\n[0, 0]-[0, 2] 1\n0,2 → 3,2 1\n",
        "[(0, 0, 3, 0, 2), (0, 0, 0, 2, 1), (0, 2, 3, 2, 1)]",
        r#"[{"count": 2, "x1": 0, "x2": 3, "y1": 0, "y2": 0}, {"r1":0,"c1":0,"r2":2,"c2":0,"n":1},
            {"x1": 0, "y1": 2, "x2": 3, "y2": 2, "bridges": 1}]"#,
        "0E+00,0E+00,3E+00,0E+00,2E+00\n0,0,0,2,1.0e+00\n0,2,3,2,1\n",
    ] {
        assert_eq!(position(BOARD, text), PLAYED, "{text}");
    }
    assert_eq!(position(BOARD, ""), "");
}

#[test]
fn every_sign_for_a_double_bridge_down() {
    for sign in ["\"", "$", "H", "║"] {
        assert_eq!(listed(&entry(format!("2.2\n{sign}.{sign}\n2.2\n")).played), "r1c1-r3c1 2, r1c3-r3c3 2");
    }
}

#[test]
fn dashes_are_bridges_only_where_they_can_be() {
    assert_eq!(listed(&entry("2-2\n...\n2.2\n").played), "r1c1-r1c3 1");
    assert_eq!(listed(&entry("2-2\n---\n2-2\n").played), "");
    assert_eq!(position("2.2/.../2.2", "2-2\n---\n2-2\n"), "");
    assert_eq!(position("1.1", "1-1"), "r1c1-r1c3 1");
    let mixed = entry("2-2\n|--\n2-2\n");
    assert_eq!(listed(&mixed.played), "r1c1-r3c1 1");
    assert!(mixed.notes[0].contains("`-` as water"));
}

#[test]
fn mistakes_are_not_input_errors() {
    let crossing = "r1c3-r5c3 1, r3c1-r3c5 2";
    let board = "..1../...../1...1/...../..1..";
    assert_eq!(position(board, "2 0 2 4 1\n0 2 4 2 2\n"), crossing);
    for middle in ["+", "|", "="] {
        assert_eq!(position(board, &format!("..1..\n..|..\n1={middle}=1\n..|..\n..1..\n")), crossing);
    }
    assert_eq!(position("1.1", "0 0 2 0 2\n0 0 2 0 3"), "r1c1-r1c3 5");
}

#[test]
fn a_half_drawn_line_is_left_out_with_a_note() {
    let entry = entry("pzprv3\nhashikake\n1\n3\n1 . 1\n1 0\n");
    assert!(entry.played.is_empty() && entry.notes[0].contains("left out"));
}

#[test]
fn a_position_must_fit_its_puzzle() {
    for (text, complaint) in [
        ("0 0 3 0 1\n0 0 1 0 1\n", "line 2, column 1: there is no island at x 1, y 0 (r1c2)"),
        ("0 0 3 2 1\n", "no bridge can join r1c1 and r3c4"),
        ("r1c1-r1c2\n", "there is no island at x 1, y 0 (r1c2)"),
        ("r1c1-r0c4\n", "line 1, column 6: expected an island such as r1c3"),
        ("r1c1-r1c4, r1c1-r3c1\n", "expected one pair of islands on a line"),
        ("0 0 3 0\n", "expected five numbers"),
        ("x1,y1,x2,y2,count,note\n0,0,3,0,,1\n", "line 2, column 1: expected five numbers"),
        ("x1,y1,x2,y2,count\n,0,3,0,1\n", "line 2, column 1: expected a column or row"),
        ("x1,y1,x2,y2\n0,0,3,0\n", "line 2, column 1: expected five numbers"),
        ("row,col,count\n0,0,3,0,1\n", "line 1, column 1: expected five numbers"),
        ("3\n0 0 3 0 1\n", "line 1, column 1: expected five numbers"),
        ("1 1 4 1 2\n1 1 1 3 1\n", "every line would fit if counted from 1"),
        ("Monday\n0 0 0 3 2\n0 0 2 0 1\n", "every line would fit with the row first, but"),
        ("(1,1) (1,4) 2\n", "with the row first and counted from 1"),
        ("0 0 3 0 -1\n", "expected the number of bridges"),
        ("3==3\n....\n2..1\n", "it has 1 where the puzzle has 2 at r3c4"),
        ("1-1\n", "it has 2 islands, the puzzle 4"),
        ("3==3\n....\n2..2\n\n3--3\n....\n2..2\n", "several boards"),
    ] {
        let said = position(BOARD, text);
        assert!(said.contains(complaint), "{said}");
    }
    assert!(position("stairs:1,2", "").contains("staircase"));
}

/// The bridges, and after `|` the marks.
fn with_marks(position: &Position) -> String {
    let marks: Vec<_> =
        position.marks.iter().map(|mark| format!("{} <={}", mark.channel, mark.most)).collect();
    format!("{} | {}", listed(&position.played), marks.join(", "))
}

fn marked(board: &str, text: &str) -> String {
    Position::read(&board.parse().unwrap(), text)
        .map_or_else(|error| error.to_string(), |read| with_marks(&read))
}

#[test]
fn boards_and_records_bring_their_marks() {
    let moves = [("MOVE", "L0,0,3,0,2;N0,0,0,2"), ("MOVE", "N3,2,3,0"), ("MOVE", "N0,0,0,2")];
    for text in [
        "3==3\n...×\n2..2\n",
        "3==3\n...x\n2..2\n",
        &save(4, &moves),
        "pzprv3\nhashikake\n3\n4\n3 . . 3\n. . . .\n2 . . 2\n2 2 2\n0 0 0\n0 0 0\n0 0 0 -1\n0 0 0 0\n",
        "https://puzz.link/p?type=player&pzprv3/hashikake/3/4/3%20.%20.%203/.%20.%20.%20./2%20.%20.%202/2%202%202/0%200%200/0%200%200/0%200%200%200/0%200%200%20-1//",
        r#"{"grid": ["3..3", "....", "2..2"], "played": [[3, 0, 0, 0, 2]], "marks": [[3, 0, 3, 2, 0]]}"#,
        r#"{"puzzle": {"grid": ["3..3", "....", "2..2"]}, "played": [[0, 0, 3, 0, 2]], "marks": [[3, 0, 3, 2, 0]]}"#,
        "grid: [3..3, ...., 2..2]\nplayed:\n- [0, 0, 3, 0, 2]\nmarks: [[3, 0, 3, 2, 0]]\n",
        "    c1  c2  c3  c4\nr1  3═══════════3\n                ×\nr2  ·   ·   ·   ·\n\nr3  2   ·   ·   2\n",
        "    c1  c2  c3  c4\nr1  3===========3\n\nr2  .   .   .   x\n\nr3  2   .   .   2\n",
        "    c1  c2  c3  c4\nr1  3═══════════3\n\nr2  ·   ·   ·   ·\n\nr3  2   ·   ·   2\nMarks: r1c4-r3c4\n  x\n",
    ] {
        let expected = "r1c1-r1c4 2 | r1c4-r3c4 <=0";
        assert_eq!(with_marks(&entry(text).position()), expected, "{text}");
        assert_eq!(marked(BOARD, text), expected, "{text}");
        for format in [Format::Jsonl, Format::Yaml] {
            assert_eq!(entry(entry(text).write(format).unwrap()), entry(text));
        }
    }
}

#[test]
fn a_list_holds_marks_and_may_stand_on_one_line() {
    for text in [
        "r1c1-r1c4\nr1c1-r1c4 <=1\nr1c4-r3c4 x\n",
        "r1c1-r1c4; r1c1-r1c4 <= 1;r3c4-r1c4 ×;",
        "0 0 3 0 1; 0 0 3 0 ≤1; 3 0 3 2 x; 0 0 0 2 0",
        "0;0;3;0;1\nr1c1;r1c4 <=1\nr1c4;r3c4;x\n",
        r#"{"played": [[0, 0, 3, 0, 1]], "marks": [[3, 0, 3, 2, 0], [0, 0, 3, 0, 1]]}"#,
    ] {
        assert_eq!(marked(BOARD, text), "r1c1-r1c4 1 | r1c1-r1c4 <=1, r1c4-r3c4 <=0", "{text}");
    }
}

#[test]
fn a_cross_on_two_channels_is_never_guessed_at() {
    let board = ".1./1.1/.1.";
    assert!(marked(board, ".1.\n1x1\n.1.\n").contains("may close r2c1-r2c3 or r1c2-r3c2"));
    let printed = "    c1  c2  c3\nr1  ·   1   ·\n\nr2  1   ×   1\n\nr3  ·   1   ·\nMarks: r1c2-r3c2 x;\n  r2c1-r2c3 <=1\n";
    assert_eq!(marked(board, printed), " | r1c2-r3c2 <=0, r2c1-r2c3 <=1");
}

#[test]
fn a_records_position_must_fit_its_board() {
    let said = crate::error(r#"{"grid": ["1.1"], "marks": [[0, 0, 1, 0, 0]]}"#).to_string();
    assert!(said.contains("in `marks`, there is no island at x 1, y 0"), "{said}");
    let said = crate::error(r#"{"grid": ["1.1"], "played": [[0, 0, 2, 0]]}"#).to_string();
    assert!(said.contains("[x1, y1, x2, y2, count]"), "{said}");
    // These keys once meant nothing, and may be in use for something else.
    assert!(entry(r#"{"grid": ["1.1"], "played": true, "marks": [9, 7]}"#).position().is_empty());
}
