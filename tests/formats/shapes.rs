//! The shapes that programs and their libraries give a board. Each is `samples::BOARD`.

use hashiwise::{Format, Puzzle, write_puzzle};

use crate::samples::BOARD;
use crate::{entries, entry, error, told};

const ROWS: [[u8; 5]; 4] = [[2, 0, 4, 0, 1], [0; 5], [3, 0, 3, 0, 0], [0, 0, 0, 0, 1]];
const ISLANDS: [[u8; 3]; 6] = [[0, 0, 2], [2, 0, 4], [4, 0, 1], [0, 2, 3], [2, 2, 3], [4, 3, 1]];

/// `row` for each row, with `@` as its cells and `N` as its number from 1.
fn rows(row: &str, comma: &str, water: &str) -> String {
    let cell = |clue: u8| if clue == 0 { water.to_owned() } else { clue.to_string() };
    let written = (1..)
        .zip(ROWS)
        .map(|(n, cells)| row.replace('N', &n.to_string()).replace('@', &cells.map(cell).join(comma)));
    written.collect()
}

/// `island` for each island, with `<x>`, `<y>` and `<n>` filled in.
fn islands(island: &str) -> String {
    let fill = |[x, y, n]: [u8; 3]| {
        island.replace("<x>", &x.to_string()).replace("<y>", &y.to_string()).replace("<n>", &n.to_string())
    };
    ISLANDS.map(fill).concat()
}

#[track_caller]
fn check(texts: &[String], count: usize) {
    let readings = texts.iter().map(|text| (text, told(entries(text))));
    let wrong: Vec<_> = readings.filter(|(_, reading)| *reading != vec![BOARD; count]).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn code() -> Vec<String> {
    let list = rows("    [@],\n", ", ", "0");
    vec![
        rows("[@]\n", ", ", "0"),
        rows("[@],\n", ",", "0"),
        rows("[@]\n\n", ",", "0"),
        format!("5\n4\n{}", rows("[@]\n", ",", "0")),
        rows("(@)\n", ", ", "0"),
        rows("{@},\n", ", ", "0"),
        rows("[@]\n", " ", "."),
        rows("[@]\n", ", ", "'.'"),
        rows("row([@]).\n", ",", "_"),
        rows("grid.append([@])\n", ", ", "None"),
        rows("rowN = [@]\n", ", ", "0"),
        format!("board = [\n{list}]\n"),
        format!("board = [{}]\n", rows("[@], ", ", ", "0")),
        format!("board = [  # easy\n{}]\n", rows("    [@],  # it's row N\n\n", ", ", "0")),
        format!("board = [\n{}]\n", rows("[@],\n", ", ", "0")),
        format!("b = np.array([\n{list}], dtype=np.int8)\n"),
        format!("array([{}])\n", rows("[@],\n       ", ", ", "0")),
        format!("[{}]\n", rows("[@.]\n ", ". ", "0")),
        format!("[{}]\n", rows("(@),", ", ", "0")),
        format!("puzzle(1, [{}]).\n", rows("[@],\n  ", ",", "_")),
        format!("int grid[4][5] = {{\n{}}};\n", rows("{@}, /* N */\n", ", ", "0")),
        format!("let grid = vec![\n{}];\n", rows("    vec![@], // N\n", ", ", "0")),
        format!("class A {{\n  int[][] g = new int[][] {{\n{}  }};\n}}\n", rows("    {@},\n", ", ", "0")),
        format!("const rows = [\n{}];\n", rows("  '@',\n", "", ".")),
        format!("text = \"\"\"\n{}\"\"\"\n", rows("@\n", "", ".")),
    ]
}

#[test]
fn bracketed_rows_bare_and_in_code() {
    check(&code(), 1);
    check(&code().iter().map(|text| format!("Sunday's puzzle\n{text}")).collect::<Vec<_>>(), 1);
    check(&code().iter().map(|text| format!("{text}\nanother one\n\n{text}")).collect::<Vec<_>>(), 2);
}

#[test]
fn a_program_gives_its_boards_and_nothing_else() {
    let board = format!("[\n{}    ]", rows("        [@],\n", ", ", "0"));
    let rest = "MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]\na = 1\n\ndef f(b):\n    for i in range(0, 10, 2):\n        b[i] += 1\n    return (\n        1,\n    )\n";
    let named: String = (0..22).map(|n| format!("b{n} = {board}\n\n{rest}")).collect();
    let listed = format!("import sys\n{rest}ALL = [\n{}]\n{rest}", format!("    {board},\n").repeat(22));
    let keyed =
        format!("ALL = {{\n{}}}\n", (0..22).map(|n| format!("    'b{n}': {board},\n")).collect::<String>());
    check(&[named, listed, keyed], 22);
    assert_eq!(
        told(entries(format!("p = {{'grid': {board}, 'loops': False}}\n"))),
        [format!("{BOARD} loops=false")]
    );
}

#[test]
fn a_flaw_in_bracketed_rows_is_one_error() {
    for text in code() {
        error(text.replacen("3,", "33,", 1).replacen("3 ", "33 ", 1).replacen("3.", "33.", 1));
    }
    error(format!("board = [\n{}", rows("    [@],\n", ", ", "0")));
    error(format!("[{}", rows("[@],\n ", ", ", "0")));
}

#[test]
fn lists_of_islands() {
    let objects = |island| islands(island).trim_end_matches(',').to_owned();
    check(
        &[
            islands("<x>,<y>,<n>\n"),
            islands("<x> <y> <n>\n"),
            islands("<x>\t<y>\t<n>\n"),
            islands("(<x>, <y>, <n>)\n"),
            format!("6\n{}", islands("<x> <y> <n>\n")),
            format!("5 4\n{}", islands("<x> <y> <n>\n")),
            format!("5 4 6\n{}", islands("<x> <y> <n>\n")),
            format!("5 4\n6\n{}", islands("<x> <y> <n>\n")),
            format!("5\n4\n{}", islands("<x>,<y>,<n>\n")),
            format!("x,y,bridges\n{}", islands("<x>,<y>,<n>\n")),
            format!("id;Row;Col;Value\n{}", islands("i<x><y>;<y>;<x>;<n>\n")),
            format!("% the islands\nsize(5, 4).\n{}", islands("island(<x>, <y>, <n>).\n\n")),
            islands("cell(<x>,<y>,<n>). "),
            format!("islands = [{}]\n", islands("(<x>, <y>, <n>), ")),
            islands("addIsland(<x>, <y>, <n>);\n"),
            format!("[{}]", objects("[<x>, <y>, <n>],")),
            format!("[{}]", objects(r#"{"row": <y>, "col": <x>, "bridges": <n>},"#)),
            format!(r#"{{"islands": [{}]}}"#, objects("[<x>, <y>, <n>],")),
            format!(
                r#"{{"cols": 5, "rows": 4, "nodes": [{}]}}"#,
                objects(r#"{"id": 1, "x": <x>, "y": <y>, "n": <n>},"#)
            ),
            format!("const islands = [\n{}];\n", islands("  {x: <x>, y: <y>, value: <n>},\n")),
            format!("islands:\n{}", islands("- x: <x>\n  y: <y>\n  clue: <n>\n")),
            format!(
                "<?xml version=\"1.0\"?>\n<puzzle><islands>{}</islands></puzzle>",
                islands("<island x='<x>' y='<y>'><n></island>")
            ),
            format!("<p>{}</p>", islands("\n<node><row><y></row><col><x></col><Number><n></Number></node>")),
        ],
        1,
    );
    let from_one = r#"{"width": 3, "height": 1, "islands": [[1, 1, 1], [3, 1, 1]]}"#;
    assert_eq!(told(entries(from_one)), ["1.1"]);
    error(islands("island(i<x>, <x>, <y>, <n>).\n"));
    assert!(error("5 2 8\n0 0 2\n0 2 2\n2 0 2\n2 2 3\n4 4 1\n").message().contains("8 directions"));
    // Three columns are a grid where that makes more sense.
    assert_eq!(told(entries("2,0,2\n0,0,2\n1,0,1\n1,2,2\n")), ["2.2/..2/1.1/122"]);
}

#[test]
fn stars_headers_and_sheets() {
    check(
        &[
            rows("@\n", "", "*"),
            rows("@\n", " ", "*"),
            format!("#1000\n5\n4\n{}+\n", rows("@\n", " ", "*")),
            format!("*********\n{}*********\n", rows("@\n", "", ".")),
            format!("*** Puzzle 1 ***\n{}", rows("@\n", "", ".")),
            format!("# 5:4 (plain)\n{}", rows("@\n", "", " ")),
            format!("# 5:4 (plain)\n{}", rows("@\n", "", ".")),
            format!("12\n\n{}", rows("@\n", "", ".")),
            format!("2026-12-25\n{}25.12.2026\n", rows("@\n", "", ".")),
            format!("0,1,2,3,4\n{}", rows("@\n", ",", "0")),
            format!("\"V1\",\"V2\",\"V3\",\"V4\",\"V5\"\n{}", rows("@\n", ",", "NA")),
            format!("\"\",\"X1\",\"X2\",\"X3\",\"X4\",\"X5\"\n{}", rows("\"N\",@\n", ",", "NA")),
            format!("\"V1\" \"V2\" \"V3\" \"V4\" \"V5\"\n{}", rows("\"N\" @\n", " ", "0")),
            format!("   1  2  3  4  5\n{}", rows("N  @\n", "  ", "0")),
            rows("N,@\n", ",", "0"),
            format!("Sheet,,,,\n,,,,\n0,1,2,3,4\n{},,,,\n", rows("@\n", ",", "0")),
            format!("Unnamed: 0,1,2,3,4,5,\n{}", rows("N,@,\n", ",", "0")),
            format!("\"2026-12-25 00:00:00\",\"\",,,\n{}", rows("@\n", ",", "")),
            format!("12/25/26, , , ,\n{}", rows("@\n", ", ", "")),
            rows("@.00\n", ".00 ", "0"),
            rows("@E+00\n", "E+00,", "0"),
        ],
        1,
    );
    check(
        &[
            format!("# 5:4 (plain)\n{}\n", rows("@\n", "", " ")).repeat(2),
            [rows("@\n", ";", "0"), ";;;;\n".repeat(2)].concat().repeat(2),
        ],
        2,
    );
    assert_eq!(told(entries("# 3:4 (plain)\n\n2 2\n2 2\n")), [".../2.2/2.2/..."]);
    assert_eq!(told(entries("***\n***\n1*1\n")), [".../.../1.1"]);
    assert_eq!(told(entries("3\n202\n000\n202\n")), ["2.2/.../2.2"]);
}

#[test]
fn yaml_and_json_mean_what_their_parsers_say() {
    for (text, expected) in [
        ("base: &base {loops: false}\n<<: *base\ngrid: [1.1]\n", &["1.1 loops=false"][..]),
        ("loops: false\npuzzles:\n- grid: [1.1]\n- 3x1:2a2\n", &["1.1 loops=false", "2.2 loops=false"]),
        ("a: {grid: [1.1]}\nb: {grid: [1.%]}\nc: {grid: [2.2]}\n", &["1.1", "error 2", "2.2"]),
        ("id:\u{a0}a b\ngrid: [1.1]\n", &["1.1"]),
        ("!Puzzle\n? grid\n: !!seq [1.10]\n", &["1.1."]),
        ("grid: [1.1]\nnote: >\n  2.2\n\n  ---\n\"loops\": false\n", &["1.1 loops=false"]),
        ("grid: [1.1]\nloops:false\n", &["error 3"]),
        ("id: a\ngird:\n- 1.1\n---\ngrid: [2.2]\n", &["error 1", "2.2"]),
        ("[{\"grid\": [\"1.1\"]}, # c\n {grid: &g [2.2]}, {grid: *g}]", &["1.1", "2.2", "2.2"]),
        ("[{\"grid\": [\"1.1\"]}, {\"grid\" [\"1\"]}, {\"grid\": [\"2.2\"]}]", &["1.1", "error 1", "2.2"]),
        ("{\"grid\": [\"1.1\"]}{\"puzzles\": [[[2, 0, 2]], \"3x1:3a3\"]}", &["1.1", "2.2", "3.3"]),
        ("{\"board\": [[1, 0, 1]], \"solution\": [[1, 1, 1]]}", &["1.1"]),
        (r#"{"grid": ["1.1"], "solution": [[0, 0, 2, 0, 1]], "Loops": false}"#, &["1.1 loops=false"]),
        (r#"{"grid": [[1, NaN, 1]], "loops": NaN, "time": -Infinity}"#, &["1.1"]),
        ("[[1, Infinity, 1]]", &["error 1"]),
    ] {
        assert_eq!(told(entries(text)), expected, "{text}");
    }
    let ids: Vec<_> = entries("# list\n- grid: [1.1]\n\n- grid:\n  - 2.2\n")
        .into_iter()
        .map(|entry| entry.unwrap().puzzle.id.unwrap())
        .collect();
    assert_eq!(ids, ["file:2", "file:4"]);
}

#[test]
fn a_long_yaml_list_is_read_in_parts() {
    let read = entries(format!("- grid: [1.1]\n  by: {}\n", "x".repeat(1000)).repeat(2500));
    assert_eq!(read[2499].as_ref().unwrap().puzzle.id.as_deref(), Some("file:4999"));
    assert_eq!(told(read), ["1.1"; 2500]);
}

#[test]
fn yaml_quotes_what_an_older_reader_would_take_for_no_text() {
    let written = |id: &str| write_puzzle(&"1.1".parse::<Puzzle>().unwrap().named(id), Format::Yaml).unwrap();
    for id in ["no", "On", "y", "2026-12-25", "2026-12-25 10:30:00", "1:30", "1_000", "="] {
        assert!(written(id).starts_with(&format!("id: '{id}'\n")), "{}", written(id));
    }
    assert!(written("week:12").starts_with("id: week:12\n"));
    assert_eq!(entry(written("a\nb: no\n- no")).puzzle.id.as_deref(), Some("a\nb: no\n- no"));
}

#[test]
fn minus_one_and_x_are_water_where_nothing_else_is() {
    check(
        &[
            rows("@\n", " ", "-1"),
            rows("@\n", ",", "-1"),
            rows("@.0\n", ".0 ", "-1"),
            format!("4 5\n{}", rows("@\n", "  ", "-1")),
            format!("{{\"grid\": [{}]}}", rows("[@],", ",", "-1").trim_end_matches(',')),
            rows("@\n", "", "x"),
            rows("@\n", " ", "X"),
        ],
        1,
    );
    assert_eq!(told(entries("xxx\n2x2\nxxx\n2x2\n")), [".../2.2/.../2.2"]);
    for text in ["2 -1 2\n-1 -2 -1\n2 -1 2\n", "2 0 2\n0 -1 0\n2 0 2\n", "2.2\n.x.\n2.2\n"] {
        error(text);
    }
}

#[test]
fn rules_counts_and_numbers_part_a_batch() {
    for grid in [rows("@\n", "", "."), rows("@\n", "", "0"), rows("@\n", " ", "0")] {
        let sized = format!("4 5\n{grid}");
        check(
            &[
                format!("{grid}-----\n{grid}"),
                format!("---\n{grid}---------\n{grid}---\n"),
                format!("{grid}_____\n{grid}"),
                format!("{sized}-----\n{sized}"),
                format!("2\n{sized}{sized}"),
                format!("{sized}{sized}0 0\n"),
                format!("1.\n{grid}\n2)\n{grid}"),
            ],
            2,
        );
    }
    assert_eq!(told(entries("---\n121\n---\n")), [".../121/..."]);
    assert!(entries("2.1\n---\n2.2\n")[0].as_ref().unwrap().notes[0].contains("parting two puzzles"));
    error("2.\n...\n2.2\n");
}

#[test]
fn a_board_on_one_line() {
    let line = rows("@", "", "0");
    check(
        &[
            rows("@ ", "", "0"),
            format!("5 4\n{line}\n"),
            format!("5x4:{line}\n"),
            format!(r#"{{"width": 5, "height": 4, "puzzle": "{line}"}}"#),
            format!(r#"{{"grid": [{}], "rows": 4, "cols": 5}}"#, rows("@,", ",", "0").trim_end_matches(',')),
        ],
        1,
    );
    assert_eq!(told(entries("202000202")), ["2.2/.../2.2"]);
    assert_eq!(
        told(entries(
            "2010200000304020000010502\n202000000000200200000000000000000001\n2000200000000000000020002\n"
        ))
        .len(),
        3
    );
    for text in [&line, "202000201"] {
        assert!(entry(text).notes[0].contains("as one row"), "{text}");
    }
    let uneven = format!("{line}0\n{line}00\n{line}000\n");
    assert!(error(uneven).message().contains("this row has"));
}

#[test]
fn records_in_other_programs_words() {
    let matrix = format!("{ROWS:?}");
    let listed = |island| {
        format!(r#"{{"rows": 4, "cols": 5, "islands": [{}]}}"#, islands(island).trim_end_matches(','))
    };
    check(
        &[
            format!(r#"{{"cells": {matrix}, "moves": [[0, 0, 2, 0, 1], [0, 0, 0, 2, 1]]}}"#),
            format!(r#"{{"level": {{"map": {}}}}}"#, matrix.replace('0', "null")),
            format!(
                r#"{{"size": "5x4", "by": "twenty letters, long", "rgb": [[1, 2, 3], [4, 5, 6]], "a": {matrix}}}"#
            ),
            format!("name: a\ndata:\n{}", rows("- [@]\n", ", ", "0")),
            listed("[<y>, <x>, <n>],"),
            listed("[<y>, <x>, <n>],").replace("islands", "nodes"),
            listed(r#"{"position": {"row": <y>, "col": <x>}, "value": <n>},"#),
            listed(r#"{"pos": [<x>, <y>], "count": <n>},"#),
            format!("<puzzle>{}</puzzle>", rows("<row>@</row>", " ", "0")),
            format!("<a><grid>{}</grid></a>", rows("<row n='N'><c>@</c></row>", "</c><c>", "")),
            format!("(setq p '({}))\n", rows("(@)\n", " ", "0")),
            format!("(list {})\n", rows("'(@) ", " ", "0")),
            format!("A = [{}];\n", rows("@; ", " ", "0").trim_end_matches("; ")),
            format!("let a = [{}]\n", rows("[@]; ", "; ", "0")),
        ],
        1,
    );
    check(&[format!(r#"{{"easy": [{matrix}, {matrix}], "hard": [{matrix}]}}"#)], 3);
    error(r#"{"versions": ["1.0.2", "1.0.3", "1.1.0"]}"#);
}

#[test]
fn a_game_id_or_link_beside_other_text() {
    for puzzle in ["3x3m2:2a2c2a2", "https://puzz.link/p?hashi/3/3/2g2i2g2"] {
        for text in [
            "1. @\n2. @\n",
            "id,puzzle,grade\n1,@,easy\n2,\"@\",hard\n",
            "@\ta\n@\tb\n",
            "- [One](@)\n- [Two](@)\n",
        ] {
            assert_eq!(told(entries(text.replace('@', puzzle))), ["2.2/.../2.2"; 2], "{text}");
        }
    }
    assert_eq!(told(entries("--- {grid: [2.2, '...', 2.2], id: 'a,3x1:1a1,b'}\n")), ["2.2/.../2.2"]);
    assert_eq!(told(entries("1. 3x3:2a2c2a2\n2. 3x3:2a2c\n")), ["2.2/.../2.2", "error 2"]);
}
