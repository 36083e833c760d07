//! One board in every format. It is 5 by 4, so that swapped sides show.

use hashiwise::{Format, Puzzle, Reader};

use crate::{brief, entry, told};

pub const BOARD: &str = "2.4.1/...../3.3../....1";

pub const SAMPLES: &[(Format, &str)] = &[
    (Format::Grid, "2.4.1\n.....\n3.3..\n....1\n"),
    (Format::Grid, "20401\n00000\n30300\n00001\n"),
    (Format::Grid, "2-4-1\n-----\n3-3--\n----1\n"),
    (Format::Grid, "2_4_1\n_____\n3_3__\n____1\n"),
    (Format::Grid, "2·4·1\n·····\n3·3··\n····1\n"),
    (Format::Grid, "2 4 1\n\n3 3\n    1\n"),
    (Format::Grid, "2.4.1/...../3.3../....1\n"),
    (Format::Grid, "\"2.4.1\"\n\".....\"\n\"3.3..\"\n\"....1\"\n"),
    (Format::Separated, "2 . 4 . 1\n. . . . .\n3 . 3 . .\n. . . . 1\n"),
    (Format::Separated, "2 - 4 - 1\n- - - - -\n3 - 3 - -\n- - - - 1\n"),
    (Format::Separated, "2, 0, 4, 0, 1\n0, 0, 0, 0, 0\n3, 0, 3, 0, 0\n0, 0, 0, 0, 1\n"),
    (Format::Separated, "2;;4;;1\n;;;;\n3;;3;;\n;;;;1\n"),
    (Format::Separated, "2,,4,,1\n,\n3,,3\n,,,,1\n"),
    (Format::Separated, "2\t\t4\t\t1\n\t\t\t\t\n3\t\t3\t\t\n\t\t\t\t1\n"),
    (Format::Separated, "\"2\",\"\",\"4\",\"\",\"1\"\n\"\",\"\",\"\",\"\",\"\"\n\"3\",,\"3\",,\n,,,,\"1\"\n"),
    (Format::Separated, "2.0,,4.0,,1.0\n,,,,\n3.0,,3.0,,\n,,,,1.0\n"),
    (Format::Separated, ",0,1,2,3,4\n0,2,0,4,0,1\n1,0,0,0,0,0\n2,3,0,3,0,0\n3,0,0,0,0,1\n"),
    (Format::Sized, "5 4\n2.4.1\n.....\n3.3..\n....1\n"),
    (Format::Sized, "4,5\n2,0,4,0,1\n0,0,0,0,0\n3,0,3,0,0\n0,0,0,0,1\n"),
    (Format::Sized, "5x4\n2 . 4 . 1\n. . . . .\n3 . 3 . .\n. . . . 1\n"),
    (Format::Sized, "5 4\n2 4 1\n\n3 3\n    1\n"),
    (Format::Sized, "5;4;;;\n2;;4;;1\n;;;;\n3;;3;;\n;;;;1\n"),
    (Format::Codingame, "5\n4\n2.4.1\n.....\n3.3..\n....1\n"),
    (Format::Has, "4 5 6\n 2  0  4  0  1 \n 0  0  0  0  0 \n 3  0  3  0  0 \n 0  0  0  0  1 \n"),
    (Format::Tatham, "5x4i30e10m2d1:2a4a1e3a3f1\n"),
    (Format::Tatham, "https://example.org/puzzles/js/bridges.html#5x4m2%3A2a4a1e3a3f1\n"),
    (
        Format::TathamSave,
        "SAVEFILE:5:Simon\nGAME    :7:Bridges\nPARAMS  :5:7x7m2\nCPARAMS :5:5x4m2\nDESC    :11:2a4a1e3a3f1\n",
    ),
    (Format::Puzzlink, "https://puzz.link/p?hashi/5/4/2g4g1k3g3l1\n"),
    (Format::Puzzlink, "pzv.jp/p.html?hashikake_edit/5/4/2g4g1k3g3l1/\n"),
    (Format::Puzzlink, "<https://puzz.link/p?bridges%2F5%2F4%2F2g4g1k3g3l1&from=mail>\n"),
    (Format::Pzprv3, "pzprv3\nhashikake\n4\n5\n2 . 4 . 1\n. . . . .\n3 . 3 . .\n. . . . 1\n"),
    (
        Format::Janko,
        "begin\npuzzle hashi\nrows 4\ncols 5\nproblem\n2 - 4 - 1\n- - - - -\n3 - 3 - -\n- - - - 1\nsolution\n- 1 -\nend\n",
    ),
    (Format::Coordinates, "# 5:4 (xy)\n4,3,1\n0,0,2\n2,0,4\n4,0,1\n0,2,3\n2,2,3\n"),
    (Format::Jsonl, "{\"by\": {\"a\": [1]}, \"grid\": [\"2.4.1\", \".....\", \"3.3..\", \"....1\"]}\n"),
    (
        Format::Json,
        "{\n  \"grid\": [\n    \"2.4.1\",\n    \".....\",\n    \"3.3..\",\n    \"....1\"\n  ]\n}\n",
    ),
    (Format::Json, "[[2, 0, 4, 0, 1],\n [0, 0, 0, 0, 0],\n [3, 0, 3, 0, 0],\n [0, 0, 0, 0, 1]]\n"),
    (Format::Json, "[\"2.4.1\", \".....\", \"3.3..\", \"....1\"]\n"),
    (Format::Json, "[{\"grid\": \"2.4.1/...../3.3../....1\"}]\n"),
    (Format::Json, "{'grid': ['2.4.1', '.....', '3.3..', '....1',],}\n"),
    (Format::Yaml, "tags:\n- small\ngrid:\n- 2.4.1\n- .....\n- 3.3..\n- ....1\n"),
    (Format::Yaml, "grid:\n  - 20401\n  - 00000\n  - 30300\n  - 00001\n"),
    (Format::Yaml, "grid: |\n  2.4.1\n  .....\n  3.3..\n  ....1\n"),
    (Format::Yaml, "- grid: [2.4.1, ....., 3.3.., ....1]\n"),
    (Format::Yaml, "- [2, 0, 4, 0, 1]\n- [0, 0, 0, 0, 0]\n- [3, 0, 3, 0, 0]\n- [0, 0, 0, 0, 1]\n"),
];

#[test]
fn every_format_is_told_from_its_content() {
    for (_, text) in SAMPLES {
        assert_eq!(brief(&entry(text).puzzle), BOARD, "{text}");
    }
}

#[test]
fn every_format_can_be_named() {
    for &(format, text) in SAMPLES {
        let format = format.to_string().parse().unwrap();
        assert_eq!(told(Reader::new(text.as_bytes(), "file").format(format)), [BOARD], "{text}");
    }
}

#[test]
fn a_named_format_refuses_another() {
    for format in
        [Format::Codingame, Format::Has, Format::Tatham, Format::Puzzlink, Format::Pzprv3, Format::Json]
    {
        let mut reader = Reader::new("2.2\n...\n2.2\n".as_bytes(), "file").format(format);
        assert!(reader.all(|entry| entry.is_err()), "{format}");
    }
}

#[test]
fn a_format_brings_its_own_rules() {
    for (text, expected) in [
        ("3m4L:Ga2c2aA", "g.2/.../2.a max_bridges=4 loops=false"),
        ("3X3M1:1a1f", "1.1/.../... max_bridges=1"),
        ("https://puzz.link/p?hashi/3/2/.g-10A", "?.g/a.."),
        ("pzprv3.1/hashikake/1/3/- . 12 /0 0 /", "?.c"),
        ("begin\nsize 2\ndepth 3\nproblem\n3 3\n- -\nend", "33/.. max_bridges=3"),
        (r#"{"Grid": ["A.?"], "maxBridges": 3, "connected": false}"#, "a.? max_bridges=3 connected=false"),
        ("grid: [1.1]\nloops: no", "1.1 loops=false"),
    ] {
        assert_eq!(brief(&entry(text).puzzle), expected);
    }
}

#[test]
fn yaml_rows_and_ids_keep_their_digits() {
    let puzzle: Puzzle = "id: 007\ngrid:\n- 2.20\n- ....\n- 1e10\n".parse().unwrap();
    assert_eq!((puzzle.id.as_deref(), brief(&puzzle).as_str()), (Some("007"), "2.2./..../1e1."));
}

#[test]
fn staircases_are_read_in_every_spelling() {
    for text in [
        "stairs:6,1,2",
        "Stairs: [6, 1, 2]",
        "stairs : (6 1 2)",
        r#"{"stairs": [6, 1, 2]}"#,
        "id: a\nstairs: [6, 1, 2]",
        "stairs: 6,1,2\nid: a",
        "stairs:\n- 6\n- 1\n- 2",
    ] {
        assert_eq!(brief(&entry(text).puzzle), "stairs:6,1,2");
    }
}

#[test]
fn a_string_holds_exactly_one_puzzle() {
    assert_eq!("1.1".parse::<Puzzle>().unwrap().id, None);
    assert!("stairs:1\nstairs:2".parse::<Puzzle>().unwrap_err().message().contains("several"));
    assert!("".parse::<Puzzle>().unwrap_err().message().contains("no puzzle"));
}
