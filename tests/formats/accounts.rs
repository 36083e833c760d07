//! Every line is accounted for, and what is no puzzle file gets one error.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::samples::SAMPLES;
use crate::{entries, error, told};

/// All that a reading of `text` shows: each puzzle with its position and notes, and each error.
fn shown(text: &str) -> (Vec<String>, bool) {
    let read = entries(text);
    let speaks = read.iter().any(|entry| entry.as_ref().map_or(true, |entry| !entry.notes.is_empty()));
    (told(read), speaks)
}

/// A line that holds the clue 7 among cells, as a row, a record or a game ID does, perhaps garbled.
fn lines_with_a_clue() -> impl Strategy<Value = String> {
    let cell = prop::sample::select(vec!["1", "2", "3", "7", "w", "w", "w", "w"]);
    let water = prop::sample::select(vec![".", "0", "-", "_", "*", "x", "o", "~", "@", ""]);
    let comma = prop::sample::select(vec!["", " ", ",", ", ", ";", "\t", "|"]);
    let frames =
        vec!["R", "R", "R", "  R", "[R]", "[R],", "(R)", "\"R\"", "R;", "R x", "R is row one", "- R", "|R|"];
    let row = (
        prop::collection::vec(cell, 2..6),
        any::<prop::sample::Index>(),
        water,
        comma,
        prop::sample::select(frames),
    );
    let row = row.prop_map(|(mut cells, at, water, comma, frame)| {
        cells.insert(at.index(cells.len() + 1), "7");
        // Digits alone, or digits among letters, would be a number or a word in the prose.
        let is_word = comma.is_empty()
            && (!matches!(water, "." | "_") || cells[1..cells.len() - 1].iter().all(|cell| *cell != "w"))
            || water.is_empty()
            || !cells.contains(&"w");
        let frame = if is_word && frame.contains("one") { "R" } else { frame };
        frame.replace('R', &cells.join(comma).replace('w', water))
    });
    let others =
        vec!["3x1:7a1", "{\"grid\": [\"7.1\"]}", "7.1/...", "stairs:7,1", "7", "7,1,1", "island(1,1,7)."];
    prop_oneof![4 => row, 1 => prop::sample::select(others).prop_map(str::to_owned)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// No sample has a 7, so one must turn up in a puzzle, or else a note or an error must.
    #[test]
    fn no_line_with_a_clue_vanishes(
        samples in prop::collection::vec(prop::sample::select(SAMPLES), 1..3),
        between in prop::sample::select(vec!["\n", "\nNext one\n", "# next\n"]),
        line in lines_with_a_clue(),
        at in any::<prop::sample::Index>(),
    ) {
        let text = samples.iter().map(|(_, text)| *text).collect::<Vec<_>>().join(between);
        let mut lines: Vec<_> = text.lines().collect();
        let at = at.index(lines.len() + 1);
        // By stated rules, janko's settings and answers and a record's unknown keys are passed over.
        let above = || lines[..at].iter().rev().copied();
        prop_assume!(above().find(|line| ["begin", "problem", "solution", "end"].contains(line)).is_none_or(|line| ["problem", "end"].contains(&line)));
        prop_assume!(!above().take(2).any(|line| line == "tags:"));
        lines.insert(at, &line);
        let changed = lines.join("\n");
        let (puzzles, speaks) = shown(&changed);
        prop_assert!(speaks || puzzles.concat().contains('7'), "{}\ngave {:?}", changed, puzzles);
    }

    #[test]
    fn random_bytes_give_one_error(seed in any::<u64>(), length in prop::sample::select(vec![2000, 2000, 2000, 5000])) {
        let mut state = seed | 1;
        let bytes: Vec<_> = (0..length).map(|_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 56) as u8
        }).collect();
        error(bytes);
    }
}

#[test]
fn other_files_give_one_error_that_names_their_format() {
    let many = |line: fn(usize) -> String| (1..60).map(line).collect::<String>();
    for (text, name) in [
        (format!("%PDF-1.4\n{}", many(|n| format!("{n} 0 obj\n2.2\nendobj\n"))), "PDF"),
        (format!("<!DOCTYPE html>\n{}", many(|n| format!("<p>\n{n}\n</p>\n"))), "HTML"),
        (format!("<svg>\n{}</svg>", many(|n| format!("<text x=\"{n}\" y=\"9\">2</text>\n"))), "SVG"),
        (many(|n| format!("{{\"level\": {n}}}\n")), "JSON"),
        (format!("[{}{{}}]", many(|n| format!("{{\"user\": {{\"id\": {n}}}}},\n"))), "JSON"),
        (many(|n| format!("{n}\n00:00:{n:02} --> 00:01:00\nHello there\n\n")), "no puzzle"),
        (many(|n| format!("{n}/7\n")), "no puzzle"),
        (format!("name,age\n{}", many(|n| format!("Ann Lee,{n}\n"))), "no puzzle"),
        ("name: x\nsteps:\n- run: a\n- run: b\n".into(), "no puzzle"),
        (include_str!("../../LICENSE").into(), "no puzzle"),
        (include_str!("../../Cargo.lock").into(), "no puzzle"),
        (include_str!("../../src/data/error.rs").into(), "no puzzle"),
        ("http://www.kanpen.net/hashikake.html?problem=3/3/2_._2/".into(), "Kanpen"),
    ] {
        assert!(error(&text).message().contains(name), "{:#}", error(&text));
    }
}

#[test]
fn rows_in_unknown_signs_are_one_error_and_leave_no_tiny_board() {
    for text in [
        "4oo5o1\noooooo\n2o3ooo\n",
        "3\n3\n2 o 2\no o o\n2 o 2\n",
        "11\n11\n2~2\n~~~\n2~2\n",
        "2.2\n...\n2.2 the last row\n",
    ] {
        assert_eq!(entries(text).iter().filter(|entry| entry.is_err()).count(), 1, "{text}");
    }
}

#[test]
fn a_batch_of_bad_puzzles_gets_an_error_each() {
    for bad in ["2.2\n.%.\n2.2\n\n", "3x3:2a\n", "{\"grid\": [\"1%1\"]}\n", "2.2/.%./2.2\n"] {
        assert_eq!(entries(bad.repeat(9)).iter().filter(|entry| entry.is_err()).count(), 9, "{bad}");
    }
}
