//! Grids that can be read in two ways: one is taken, a note says so, and a flag picks the other.

use hashiwise::{BlankLines, Format, Reader};

use crate::{brief, entries, entry, error, told};

fn notes(text: &str) -> String {
    entries(text).into_iter().flat_map(|entry| entry.unwrap().notes).collect()
}

#[test]
fn blank_lines() {
    for (text, taken, flag, meaning, other) in [
        (
            "2.1\n...\n\n2.1\n...",
            &["2.1/.../2.1/..."][..],
            "split",
            BlankLines::Split,
            &["2.1/...", "2.1/..."][..],
        ),
        ("2.1\n...\n\n2.2\n...", &["2.1/...", "2.2/..."], "skip", BlankLines::Skip, &["2.1/.../2.2/..."]),
        ("1.1\n\n2.2\n", &["1.1/2.2"], "split", BlankLines::Split, &["1.1", "2.2"]),
        ("2  2\n\n1  1\n", &["2..2/..../1..1"], "split", BlankLines::Split, &["2..2", "1..1"]),
        ("2\t\t2\n\n1\n", &["2.2/.../1.."], "split", BlankLines::Split, &["2.2", "1"]),
    ] {
        assert_eq!(told(entries(text)), taken);
        assert!(notes(text).contains(&format!("--blank-lines {flag}")), "{text}");
        let chosen: Vec<_> = Reader::new(text.as_bytes(), "file").blank_lines(meaning).collect();
        assert!(chosen.iter().flatten().all(|entry| entry.notes.is_empty()), "{text}");
        assert_eq!(told(chosen), other);
    }
    let reader = Reader::new("2.2\n\n2.2".as_bytes(), "file").blank_lines(BlankLines::Water);
    assert_eq!(told(reader), ["2.2/.../2.2"]);
}

#[test]
fn headers_and_spaces() {
    for (text, taken, format, other) in [
        ("2,2\n1,3\n3,1\n", "13/31", Format::Separated, "22/13/31"),
        ("2 3 2\n2 3 2\n", "232/232", Format::Grid, "2.3.2/2.3.2"),
    ] {
        assert_eq!(brief(&entry(text).puzzle), taken);
        assert!(notes(text).contains(&format!("--input-format {format}")), "{text}");
        assert_eq!(told(Reader::new(text.as_bytes(), "file").format(format)), [other]);
    }
}

#[test]
fn what_has_one_reading_needs_no_note() {
    for (text, expected) in [
        ("2\n2\n33\n33\n", &["33/33"][..]),
        ("33\n33\n", &["33/33"]),
        ("22\n22\n22\n22\n", &["22/22/22/22"]),
        ("1\n.\n2\n1\n", &["1/./2/1"]),
        ("3 3\n2.2\n...\n2.2\n", &["2.2/.../2.2"]),
        ("3 3 5\n2 0 2\n0 0 0\n2 0 2\n", &["335/2.2/.../2.2"]),
        ("4   4\n 1\n2   2\n", &["4...4/.1.../2...2"]),
        ("12,0,10\n", &["c.a"]),
        ("---\n1-1\n", &[".../1.1"]),
        ("- - 2\n- - 2\n", &["..2/..2"]),
        ("\t\t\n1\t\t1\n", &[".../1.1"]),
        ("Sheet,,\n,,\n1,0,1\n,,\n", &["1.1"]),
        ("2.2 # the top\n...\n2.2\n", &["2.2/.../2.2"]),
        ("Cafe\n1..1\n", &["1..1"]),
        ("One\n---\n1.1\n", &["1.1"]),
        ("One\n---\n1-1\n", &[".../1.1"]),
        ("3 1\n1.1\n3 1\n2.2\n", &["1.1", "2.2"]),
        ("3 3 4\n2 0 2\n0 0 0\n2 0 2\n", &["2.2/.../2.2"]),
        ("1.1\n\n1.1\n", &["1.1", "1.1"]),
        ("1.1\n\n1.2.1\n", &["1.1", "1.2.1"]),
        ("First\n1.1\nSecond\n2.2\n", &["1.1", "2.2"]),
        ("1.1\n\n# next\n2.2\n\nFrom the paper\n", &["1.1", "2.2"]),
        ("3\n1\n1.1\n3\n1\n2.2\n", &["1.1", "2.2"]),
        ("1 4 2\n1 0 0 1\n1 4 2\n2 0 0 2\n", &["1..1", "2..2"]),
    ] {
        assert_eq!(told(entries(text)), expected, "{text}");
        assert_eq!(notes(text), "", "{text}");
    }
}

#[test]
fn the_empty_edges_of_a_sheet_are_noted() {
    for (text, taken, note) in [
        ("1;;1;\n", "1.1.", "as water"),
        ("1;;1\n;;\n", "1.1/...", "as water"),
        ("1;0;1;\n", "1.1", "no cell"),
        ("Sheet;;\n;;\n1;;1\n", "1.1", "as a gap"),
    ] {
        assert_eq!(told(entries(text)), [taken]);
        assert!(notes(text).contains(note), "{text}");
    }
}

#[test]
fn a_comment_parts_rows_unless_only_the_whole_can_be_solved() {
    assert_eq!(told(entries("2.1\n...\n# why\n2.1\n")), ["2.1/.../2.1"]);
    let text = "2.1\n...\n# why\n2.2\n";
    assert_eq!(told(entries(text)), ["2.1/...", "2.2"]);
    assert!(notes(text).contains("parting two puzzles"));
    assert!(notes("2.1\n...\nPage 2\n2.1\n").contains("parting two puzzles"));
}

#[test]
fn a_typo_in_any_cell_is_an_error_at_that_cell() {
    let plain = "2.4.1\n.....\n3.3..\n....1\n";
    for (at, _) in plain.match_indices(|symbol| symbol != '\n') {
        for typo in ["x", "%", "#", "O", ":", "*", "!", "]"] {
            let error = error([&plain[..at], typo, &plain[at + 1..]].concat());
            assert_eq!((error.line(), error.column()), (Some(at / 6 + 1), Some(at % 6 + 1)), "{error:#}");
        }
        for typo in ["/", ",", "", ".."] {
            assert_eq!(error([&plain[..at], typo, &plain[at + 1..]].concat()).line(), Some(at / 6 + 1));
        }
    }
}

#[test]
fn a_mistyped_island_alone_in_a_separated_row_is_an_error() {
    for (line, text) in [(1, ",,l,,\n1,,4,,1\n"), (2, "1,,2\nl,,\n,,1\n"), (3, "1;;\n2;;1\n;\"%\";\n")] {
        assert_eq!(error(text).line(), Some(line), "{text}");
    }
}

#[test]
fn a_remark_after_a_first_row_never_makes_it_a_title() {
    assert_eq!(error("2..2 is the top row\n....\n2..2\n").line(), Some(1));
}

#[test]
fn a_bad_cell_in_a_first_row_never_makes_it_a_title() {
    for cell in ["n/a", "NaN", "#DIV/0!", "about 2", "17"] {
        for rest in [",0,2\n0,0,0\n2,0,2\n", ";;2\n;;\n2;;2\n", "\t\t2\n\t\t\n2\t\t2\n"] {
            let error = error(format!("{cell}{rest}"));
            assert!(error.message().contains(&format!("`{cell}` is neither")), "{error:#}");
        }
    }
}
