use crate::*;

const PUZZLES: [&str; 3] =
    ["examples/puzzles/expert.txt", "examples/puzzles/easy.txt", "examples/puzzles/medium.txt"];

fn booklet(flags: &[&str]) -> String {
    run(&[&["convert", "--to", "html"], &PUZZLES[..], flags].concat()).exits(0).out
}

fn grades(page: &str) -> Vec<&str> {
    let (front, _) = page.split_once("<h2>Hints</h2>").unwrap();
    front.split("</b> <span>").skip(1).map(|rest| rest.split_once('<').unwrap().0).collect()
}

#[test]
fn puzzles_keep_their_order_or_go_by_difficulty() {
    assert_eq!(grades(&booklet(&[])), ["expert", "easy", "medium"]);
    assert_eq!(grades(&booklet(&["--order", "difficulty"])), ["easy", "medium", "expert"]);
}

#[test]
fn the_title_stays_text() {
    assert!(booklet(&["--title", "<June>"]).contains("<h1>&#60;June&#62;</h1>"));
    run(&["convert", PUZZLES[0], "--title", "June"]).refuses("--to html");
}

#[test]
fn the_hints_give_each_puzzles_hardest_step() {
    let page = booklet(&[]);
    for (puzzle, hint) in PUZZLES.into_iter().zip(page.split("<article>").skip(1)) {
        let trace = run(&["explain", puzzle, "--format", "json"]).exits(0).json();
        let level = |step: &serde_json::Value| step["level"].as_u64().unwrap().min(3);
        let mut steps = trace["steps"].as_array().unwrap().clone();
        steps.retain(|step| step.get("role").is_none());
        let hardest = steps.iter().map(level).max().unwrap();
        let first = steps.iter().find(|step| level(step) == hardest).unwrap();
        assert!(hint.replace("&#39;", "'").contains(first["text"].as_str().unwrap()), "{puzzle}");
    }
}

#[test]
fn a_broken_puzzle_is_printed_with_a_note_and_a_bad_one_loses_nothing() {
    let ran = run(&["convert", "--to", "html", "1.2", "no-such-file", PUZZLES[1]]).exits(2);
    assert!(ran.err.contains("its verdict is unsolvable"), "{}", ran.err);
    assert_eq!(grades(&ran.out), ["unsolvable", "easy"]);
}

#[test]
fn a_turned_copy_and_an_id_used_twice_are_named() {
    let puzzles = [("a", "2.3/.../..1"), ("b", RING), ("b", "3.1/.../2..")];
    let ran =
        run_with(&["convert", "-", "--to", "html"], &puzzles.map(|(id, puzzle)| record(id, puzzle)).concat());
    assert_eq!(
        ran.exits(0).err,
        "note: No. 1 (a) and No. 3 (b) are the same puzzle, perhaps turned or mirrored\n\
         note: several puzzles of the booklet have the id \"b\"\n"
    );
}

#[test]
fn the_booklet_and_the_report_speak_the_language_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    let phrases = "{booklet.answers: Antwoorden, report.table: Puzzels, report.script.copied: Gekopieerd}";
    std::fs::write(folder.path().join("nl.yaml"), format!("version: 1\nlanguage: nl\nphrases: {phrases}\n"))
        .unwrap();
    let flags = [RING, "--lang", "nl", "--rules", folder.path().to_str().unwrap()];
    let booklet = run(&[&["convert", "--to", "html"], &flags[..]].concat()).exits(0).out;
    let report = run(&[&["report", "--format", "html"], &flags[..]].concat()).exits(0).out;
    assert!(booklet.contains("<html lang=\"nl\">") && booklet.contains("<h2>Antwoorden</h2>"));
    assert!(
        report.contains("<html lang=\"nl\">")
            && report.contains("<h2>Puzzels</h2>")
            && report.contains("Gekopieerd")
    );
}
