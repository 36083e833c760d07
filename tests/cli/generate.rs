use std::collections::HashSet;

use crate::*;

fn generate(flags: &str) -> Ran {
    run(&["generate"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>())
}

fn ratings(puzzles: &str) -> Vec<serde_json::Value> {
    run_with(&["report", "-", "--format", "jsonl"], puzzles).exits(0).json_lines()
}

#[test]
fn each_format_reads_back_as_unique_puzzles_of_the_grade() {
    for format in ["grid", "jsonl", "tatham", "puzzlink"] {
        let flags = format!("generate --size 9x7 --grade medium --count 2 --seed 1 --format {format}");
        let flags: Vec<_> = flags.split(' ').collect();
        snapshot(&format!("generate_{format}"), &flags);
        let rated = ratings(&run(&flags).exits(0).out);
        assert_eq!(rated.len(), 2);
        assert!(rated.iter().all(|rating| rating["verdict"] == "unique" && rating["grade"] == "medium"));
    }
}

#[test]
fn html_is_one_booklet() {
    let page = generate("--size 7x7 --count 3 --seed 1 --format html").exits(0).out;
    assert_eq!(page.matches("</html>").count(), 1);
    assert!(page.matches("<svg").count() >= 6);
}

#[test]
fn the_seed_chosen_is_printed_and_gives_the_same_puzzles_again() {
    let first = generate("--size 7x7 --count 2").exits(0);
    let seed = first.err.trim().strip_prefix("note: using --seed ").unwrap();
    let again = generate(&format!("--size 7x7 --count 2 --seed {seed}")).exits(0);
    assert_eq!((again.out, again.err.as_str()), (first.out, ""));
}

#[test]
fn puzzles_are_distinct_and_the_same_for_any_number_of_jobs() {
    // So small a board repeats itself often.
    let [one, four] = [1, 4].map(|jobs| {
        generate(&format!("--size 3x3 --grade easy -n 12 --seed 2 -f tatham --jobs {jobs}")).exits(0).out
    });
    assert_eq!(one, four);
    assert_eq!((one.lines().count(), one.lines().collect::<HashSet<_>>().len()), (12, 12));
}

#[test]
fn needs_puts_the_rule_in_the_explanation() {
    let rated = ratings(&generate("--size 9x9 --needs two-two --seed 3").exits(0).out);
    assert!(rated[0]["rules"].get("two-two").is_some(), "{}", rated[0]);
}

#[test]
fn the_board_flags_take_effect() {
    let flags =
        "--size 9x9 --seed 4 -f jsonl --symmetric --touching --density 0.4 --max-bridges 3 --no-loops";
    let made = generate(flags).exits(0);
    let record = made.json();
    assert!(record["max_bridges"] == 3 && record["loops"] == false, "{record}");
    let rows = record["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    let islands: Vec<bool> = rows.flat_map(str::chars).map(|cell| cell != '.').collect();
    assert!(islands.iter().eq(islands.iter().rev()));
    assert!(islands.chunks(9).any(|row| row.windows(2).any(|pair| pair == [true, true])));
    assert!(islands.iter().filter(|&&island| island).count() >= 28);
    assert_eq!(ratings(&made.out)[0]["verdict"], "unique");
    assert_eq!(generate("--seed 4 -f jsonl --disconnected").exits(0).json()["connected"], false);
}

fn places(flags: &str) -> String {
    generate(&format!("{flags} --seed 1")).exits(0).out.replace(|cell: char| cell.is_ascii_digit(), "#")
}

#[test]
fn several_grades_come_in_their_order() {
    let rated = ratings(&generate("--size 9x9 --grade hard,easy -n 2 --seed 1 -f jsonl").exits(0).out);
    assert!(rated.iter().map(|rating| &rating["grade"]).eq(["hard", "hard", "easy", "easy"].iter()));
    assert_eq!(rated.iter().map(|rating| rating["id"].as_str()).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn a_mask_is_scaled_to_the_size() {
    let board = places("--mask ###/#.#/### --size 12x12");
    assert!(board.lines().skip(4).take(4).all(|row| &row[4..8] == "...."), "{board}");
    assert!(board.matches('#').count() >= 39);
}

#[test]
fn islands_come_as_a_list_or_a_picture() {
    assert_eq!(places("--islands r1c1,r1c3,R3C3 --no-other-islands"), "#.#\n...\n..#\n");
    assert_eq!(&places("--islands r2c2").lines().nth(1).unwrap()[..3], ".#.");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("islands");
    for picture in [
        "\u{feff}o.o\r\n...\r\n..o\r\n\r\n",
        "X X\n\n  X\n\n",
        "1,0,1\r0,0,0\r0,0,1",
        "2 . 3\n. . .\n. . 1\n",
    ] {
        std::fs::write(&file, picture).unwrap();
        assert_eq!(places(&format!("--islands {} --no-other-islands", file.display())), "#.#\n...\n..#\n");
    }
    generate("--mask #../.../..# --size 15x15 --seed 1").refuses("that bridges can join");
    generate("--mask no-such-file").refuses("--mask no-such-file");
    generate("--mask .../...").refuses("marks no cell");
    generate("--mask ##./#.").refuses("line 2 has 2 cells");
    generate("--islands r9c9 --size 5x5 --seed 1").refuses("r9c9 lies outside");
}

#[test]
fn a_grid_under_a_variant_comes_with_the_flags_to_solve_it() {
    let made = generate("--size 7x7 --seed 5 --max-bridges 3 --no-loops").exits(0);
    assert!(made.err.contains("solve it with --max-bridges 3 --no-loops"), "{}", made.err);
    let solved = run_with(&["solve", "-", "--max-bridges", "3", "--no-loops"], &made.out).exits(0);
    assert!(solved.out.contains("Verdict: unique"));
}

#[test]
fn a_request_that_cannot_be_met_ends_with_its_reason() {
    generate("--size 3x3 --grade master --seed 1").refuses("master");
    generate("--needs one-each-wya").refuses("did you mean one-each-way");
    generate("--needs eight-in-the-middle --max-bridges 1 --seed 1").refuses("does not apply");
    generate("--size 0x5").refuses("such as 15x12");
    generate("--density 7 --seed 1").refuses("density");
    assert!(generate("--size 3x3 --count 100000 --seed 1").exits(2).err.contains("repeat after"));
}

#[test]
fn the_puzzles_of_a_request_that_falls_short_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (file, partial) = (folder.path().join("new"), folder.path().join("new.partial"));
    let flags = ["generate", "--size", "3x3", "-n", "100000", "--seed", "1", "-f", "jsonl"];
    let printed = run(&flags).exits(2).out;
    for path in [&file, &partial] {
        run(&[&flags[..], &["-o", file.to_str().unwrap()]].concat()).exits(2);
        assert_eq!(std::fs::read_to_string(path).unwrap(), printed);
    }
    assert!(printed.lines().count() > 1);
}
