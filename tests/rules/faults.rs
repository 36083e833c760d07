//! A faulty file gets an error that names the file and the field.

use hashiwise::Catalog;

use crate::load;

#[track_caller]
fn refused(files: &[(&str, &str)], file: &str, expected: &[&str]) {
    let error = load(files).expect_err(&format!("{files:?} loaded"));
    assert!(error.file().is_some_and(|path| path.ends_with(file)), "{error}");
    assert!(expected.iter().all(|part| error.message().contains(part)), "expected {expected:?} in: {error}");
}

#[test]
fn a_faulty_change_to_a_rule() {
    for (line, field, why) in [
        ("nmae: Typo", "nmae", "unknown field"),
        ("level: high", "level", "invalid type"),
        ("level: 5", "`level`", "1 to 4"),
        ("cost: -1", "cost", "invalid"),
        ("role: loud", "role", "folded"),
        ("puzzle: sudoku", "puzzle", "stairs"),
        ("matcher: magic", "`matcher`", "options-seal"),
        ("when: {colour: 1}", "`when.colour`", "size, need, filled"),
        ("when: {size: big}", "when", "a list of numbers"),
        ("when: {size: {min: 3, max: 2}}", "`when.size`", "no number"),
        ("when: {size: []}", "`when.size`", "no number"),
        ("text: ''", "`text`", "needs words"),
        ("text: '{ends'", "`text`", "expected `}`"),
        ("text: 'a } b'", "`text`", "outside"),
        ("text: '{size>many?a|b}'", "`text`", "a number"),
        ("text: '{victim}'", "`text`", "unknown name `victim`"),
        ("short: '{@nothing}'", "`short`", "no phrase `nothing`"),
        ("example: {puzzle: {grid: ['2.2', '2']}}", "example", "row"),
        ("near_miss: {note: Empty.}", "near_miss", "puzzle"),
        ("example: {puzzle: {grid: ['2.2']}, played: [[0, 0, 1, 0, 1]]}", "`example.played`", "r1c1-r1c2"),
    ] {
        refused(&[("a.yaml", &format!("version: 1\nid: two-two\n{line}\n"))], "a.yaml", &[field, why]);
    }
}

#[test]
fn a_faulty_new_rule() {
    for (text, expected) in [
        ("id: mine", "`version`"),
        ("version: 2\nid: mine", "`version`"),
        ("version: 1", "`id`"),
        ("version: 1\nid: My Rule", "`id`"),
        ("version: 1\nid: guess", "words.yaml"),
        ("version: 1\nid: mine", "`matcher`: missing"),
        ("version: 1\nid: mine\nmatcher: seal", "`level`: missing"),
        ("version: 1\nid: mine\nmatcher: seal\npuzzle: stairs", "`matcher`: unknown"),
    ] {
        refused(&[("mine.yaml", text)], "mine.yaml", &[expected]);
    }
}

#[test]
fn a_faulty_file_of_words() {
    for (line, field) in [
        ("und: and", "und"),
        ("phrases: {the: '{at'}", "`phrases.the`"),
        ("phrases: {the: '{colour}'}", "`phrases.the`"),
        ("phrases: {the: '{@the}'}", "`phrases.the`"),
        ("phrases: {guess: '{island}'}", "`phrases.guess`"),
    ] {
        let rule = ("rule.yaml", "version: 1\nid: two-two\ntext: '{ends:the}'");
        refused(&[("words.yaml", &format!("version: 1\n{line}\n")), rule], "words.yaml", &[field]);
    }
}

#[test]
fn two_files_with_one_id_are_both_named() {
    let text = "version: 1\nid: wall\n";
    refused(&[("a.yaml", text), ("b.yaml", text)], "b.yaml", &["`id`", "a.yaml"]);
}

#[test]
fn broken_yaml_is_reported_with_its_line() {
    let error = load(&[("a.yaml", "version: 1\nid: wall\nname: a: b\n")]).unwrap_err();
    assert_eq!(error.line(), Some(3), "{error}");
}

#[test]
fn what_is_no_rule_file_is_refused() {
    refused(&[("a.yaml", "\0\0\0\x01")], "a.yaml", &["not text"]);
    refused(&[("a.yaml", &"#".repeat(300_000))], "a.yaml", &["size limit"]);
    refused(&[("notes.txt", "")], "", &["no rule files"]);
    assert_eq!(Catalog::load("no-such-folder").unwrap_err().file(), Some("no-such-folder"));
}
