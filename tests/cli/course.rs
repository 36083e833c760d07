use crate::*;

#[test]
fn json_has_a_line_per_lesson_whose_drills_read_back_as_positions() {
    let lessons = run(&["course", "--format", "json"]).exits(0).json_lines();
    assert!(lessons.len() >= 12);
    assert_eq!(run(&["course"]).exits(0).out.lines().count(), lessons.len());
    let pairs = lessons.iter().find(|lesson| lesson["lesson"] == "pairs").unwrap();
    assert_eq!(pairs["rules"], serde_json::json!(["one-one", "two-two"]));
    let drill = &pairs["drills"][0];
    let found = run_with(&["deductions", "-", "--format", "json"], &drill.to_string()).exits(0).json();
    assert_eq!(found["played"].as_array().unwrap().len(), drill["played"].as_array().unwrap().len());
    assert!(pairs["rules"].as_array().unwrap().contains(&found["available"][0]["rule"]));
}

#[test]
fn both_books_have_every_drill_and_then_its_answer() {
    let lessons = run(&["course", "--format", "json"]).json_lines();
    for format in ["html", "markdown"] {
        let book = run(&["course", "--format", format]).exits(0).out;
        let (front, back) = book.rsplit_once("Answers").unwrap();
        for (lesson, number) in lessons.iter().zip(1..) {
            for place in 1..=lesson["drills"].as_array().unwrap().len() {
                let name = format!("Drill {number}.{place}");
                assert!(front.contains(&name) && back.contains(&name), "{format}: {name}");
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_distinct_drills_on_any_number_of_jobs() {
    let drills = |jobs| run(&["drill", "pairs", "-n", "6", "--seed", "3", "--jobs", jobs]).exits(0);
    let one = drills("1");
    assert_eq!(one.out, drills("3").out);
    let grids: std::collections::HashSet<_> =
        one.json_lines().iter().map(|drill| drill["grid"].to_string()).collect();
    assert_eq!(grids.len(), 6);
}

#[test]
fn drills_are_cut_from_the_input_past_a_bad_puzzle() {
    let input = [record("ambiguous", AMBIGUOUS), record("bad", "2.x/..."), record("ring", RING)].concat();
    let ran = run_with(&["drill", "pairs", "-", "-n", "5"], &input).exits(2);
    let expected =
        serde_json::json!({"id": "ring-pairs-1", "grid": ["2.2", "...", "2.2"], "played": [], "marks": []});
    assert_eq!(ran.json_lines(), [expected]);
    assert!(ran.err.contains("only 1 of the 5"), "{}", ran.err);
    assert_eq!(run(&["drill", "parity", RING]).exits(1).out, "");
    run(&["drill", "pairs", STAIRS]).refuses("standard Hashi");
}

#[test]
fn a_lesson_is_named_by_its_id_and_sets_the_grade() {
    run(&["drill", "pears"]).refuses("pairs, ");
    run(&["generate", "--lesson", "pairs", "--grade", "hard"]).refuses("cannot be used with");
    let puzzle = run(&["generate", "--lesson", "pairs", "--size", "7", "--seed", "1"]).exits(0).out;
    run_with(&["solve", "-", "--no-search", "--only", "counting"], &puzzle).exits(3);
    run_with(&["solve", "-", "--no-search", "--only", "counting,one-one,two-two"], &puzzle).exits(0);
}
