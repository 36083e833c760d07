use crate::*;

#[test]
fn text_has_the_board_the_steps_the_answer_and_the_verdict() {
    snapshot("explain_text", &["explain", MEDIUM]);
    snapshot("explain_stairs", &["explain", STAIRS]);
}

#[test]
fn brief_folds_easy_steps_and_a_what_if_has_numbered_links() {
    snapshot("explain_brief", &["explain", MASTER, "--brief"]);
    snapshot("explain_stairs_brief", &["explain", STAIRS, "--brief", "--boards"]);
}

#[test]
fn boards_follow_each_step() {
    snapshot("explain_boards", &["explain", RING, "--boards"]);
    let text = run(&["explain", MASTER, "--boards"]).exits(0).out;
    let trace = hashiwise::Solver::new().explain(&MASTER.parse().unwrap());
    let steps = trace.steps.iter().filter(|step| step.label.is_some()).count();
    let what_ifs = trace.steps.iter().filter(|step| !step.chain.is_empty()).count();
    assert!(what_ifs > 0);
    assert_eq!(text.matches("c1  c2  c3  c4  c5  c6  c7").count(), steps + what_ifs + 2);
}

#[test]
fn an_ambiguous_puzzle_shows_what_is_forced_and_where_solutions_differ() {
    snapshot("explain_multiple", &["explain", AMBIGUOUS]);
    assert!(
        run(&["explain", AMBIGUOUS_STAIRS]).exits(0).prose().contains("Two routes differ in these moves")
    );
}

#[test]
fn an_unsolvable_puzzle_shows_where_it_fails() {
    snapshot("explain_unsolvable", &["explain", UNSOLVABLE]);
}

#[test]
fn guessing_for_want_of_logic_is_not_blamed_on_the_puzzle() {
    let prose = run(&["explain", MASTER, "--logic", "basic"]).exits(0).prose();
    assert!(prose.contains("Logic stalls here.") && !prose.contains("A choice is needed"), "{prose}");
    assert!(
        run(&["explain", MASTER, "--logic", "basic", "--no-search"]).exits(3).out.contains("What is certain")
    );
}

#[test]
fn markdown_tells_the_same_story() {
    snapshot("explain_markdown", &["explain", MASTER, "--brief", "--format", "markdown"]);
}

#[test]
fn json_and_yaml_are_traces_that_verify() {
    snapshot("explain_json", &["explain", "1.1", "--format", "json"]);
    snapshot("explain_yaml", &["explain", "1.1", "2.2", "--format", "yaml"]);
    for format in ["json", "yaml"] {
        let traces = run(&["explain", MASTER, STAIRS, UNSOLVABLE, "--format", format]).exits(1).out;
        assert!(run_with(&["verify", "-"], &traces).exits(0).out.contains("3 valid"));
        let traces = run(&["explain", RING, "2.2/.%./2.2", RING, "--format", format]).exits(2).out;
        let replayed = run_with(&["verify", "-"], &traces).exits(2);
        assert!(replayed.out.contains("2 valid") && replayed.err.contains("an error, not a trace"));
    }
}

#[test]
fn html_is_one_page_for_the_whole_batch() {
    let page =
        run_with(&["explain", "-", "-f", "html"], &(record("first", RING) + &record("second", MASTER)));
    let page = page.exits(0).out;
    assert_eq!(page.matches("</html>").count(), 1);
    assert!(page.contains("first") && page.contains("second"));
}

#[test]
fn svg_draws_the_step_asked_for() {
    let draw = |step| run(&["explain", MEDIUM, "--format", "svg", "--step", step]);
    assert!(draw("1").exits(0).out.contains("Only one neighbour"));
    draw("99").refuses("no step \"99\"");
    run(&["explain", MEDIUM, "--format", "svg"]).refuses("--step");
    run(&["explain", MEDIUM, "--step", "1"]).refuses("--format svg");
}

#[test]
fn played_goes_on_from_a_position_and_the_verdict_is_the_positions() {
    snapshot_with("explain_played", &["explain", AMBIGUOUS, "--played", "-"], "0 0 2 0 2\n");
    let wrong = run_with(&["explain", RING, "--played", "-"], "0 0 2 0 2\n").exits(1);
    assert!(wrong.prose().contains("the position has no solution"), "{}", wrong.out);
    run(&["explain", STAIRS, "--played", "-"]).refuses("no meaning for a staircase");
    run(&["explain", "-", "--played", "-"]).refuses("both the puzzle and --played");
}

#[test]
fn compact_and_outline_are_the_library_s_and_name_the_puzzles_of_a_batch() {
    let trace = hashiwise::Solver::new().explain(&MASTER.parse().unwrap());
    for (format, expected) in [("compact", trace.compact()), ("outline", trace.outline())] {
        assert_eq!(run(&["explain", MASTER, "--format", format]).exits(0).out, expected);
        let batch = record("a", MASTER) + &record("b\nc", MASTER);
        let out = run_with(&["explain", "-", "--format", format], &batch).exits(0).out;
        assert_eq!(out, format!("# a\n{expected}\n# b\u{fffd}c\n{expected}"));
    }
}

#[test]
fn an_explanation_is_read_back_as_its_puzzle_in_every_language() {
    let grid = run(&["convert", MASTER, "--to", "grid"]).exits(0).out;
    for language in hashiwise::Catalog::builtin().languages() {
        let text = run(&["explain", MASTER, "--lang", language]).exits(0).out;
        assert_eq!(run_with(&["convert", "-", "--to", "grid"], &text).exits(0).out, grid, "{language}");
    }
}

#[test]
fn an_excerpt_has_only_its_steps_and_the_position_before_them() {
    snapshot("explain_excerpt", &["explain", MEDIUM, "--steps", "4-5,9"]);
    let trace = hashiwise::Solver::new().explain(&MASTER.parse().unwrap());
    let hard = trace.steps.iter().filter(|step| step.level >= 3).map(|step| step.label.unwrap().to_string());
    let by_number = run(&["explain", MASTER, "--steps", &hard.collect::<Vec<_>>().join(",")]).exits(0).out;
    assert_eq!(run(&["explain", MASTER, "--steps", "crux"]).exits(0).out, by_number);
    assert!(run(&["explain", MEDIUM, "--steps", "crux"]).exits(0).out.ends_with("There is no hard step.\n"));
    run(&["explain", MEDIUM, "--steps", "98-99"]).refuses("no step 98");
    run(&["explain", MEDIUM, "--steps", "5-4"]).refuses("names no steps");
    run(&["explain", MEDIUM, "--steps", "4", "--format", "json"]).refuses("text and markdown");
}

#[test]
fn an_article_links_a_picture_of_each_hard_step_from_where_it_lies() {
    let folder = tempfile::tempdir().unwrap();
    let article = folder.path().join("article.md");
    let figures = folder.path().join("my figures");
    let mirrored: Vec<String> = MASTER.split('/').map(|row| row.chars().rev().collect()).collect();
    let batch = record("../same", MASTER) + &record("../same", &mirrored.join("/"));
    let flags = ["--figures", figures.to_str().unwrap(), "--output", article.to_str().unwrap()];
    run_with(&[&["explain", "-", "--format", "markdown"], &flags[..]].concat(), &batch).exits(0);

    let text = std::fs::read_to_string(article).unwrap();
    let links: Vec<&str> =
        text.lines().filter_map(|line| line.split_once("](")?.1.strip_suffix(')')).collect();
    let traces = run_with(&["explain", "-", "--format", "json"], &batch).json_lines();
    let hard_steps: usize = traces.iter().map(|trace| trace["crux"].as_array().unwrap().len()).sum();
    assert_eq!([links.len(), std::fs::read_dir(&figures).unwrap().count()], [hard_steps; 2]);
    for link in links {
        let file = figures.join(link.strip_prefix("my%20figures/").unwrap());
        assert!(std::fs::read_to_string(file).unwrap().contains("<svg"));
    }
    run(&["explain", MASTER, "--figures", "figures"]).refuses("--format markdown");
}

#[test]
fn a_bare_picture_has_no_caption() {
    let picture = run(&["explain", MEDIUM, "--format", "svg", "--step", "1", "--bare"]).exits(0).out;
    assert!(!picture.contains("Only one neighbour</text>"));
    assert!(picture.len() < run(&["explain", MEDIUM, "--format", "svg", "--step", "1"]).out.len());
    run(&["explain", MEDIUM, "--bare"]).refuses("--format svg");
}

fn empty_the_words(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(empty_the_words),
        Value::Object(fields) => {
            for (key, field) in fields {
                if key == "text" || key == "brief" { *field = "".into() } else { empty_the_words(field) }
            }
        }
        _ => {}
    }
}

#[test]
fn show_tells_what_explain_tells_from_the_arguments_alone() {
    let batch = [MASTER, MEDIUM, STAIRS, AMBIGUOUS, UNSOLVABLE];
    let cases = [&batch[..], &[MASTER, "--why", "r7c5-r7c7"], &[AMBIGUOUS, "--played", "r1c1-r1c3 2"]];
    for case in cases {
        let explain = |flags: &[&str]| run(&[&["explain"], case, flags].concat());
        let mut traces = explain(&["--format", "json"]).json_lines();
        traces.iter_mut().for_each(empty_the_words);
        let stored: String = traces.iter().map(|trace| format!("{trace}\n")).collect();
        for format in ["text", "markdown", "json", "html", "outline"] {
            let told = explain(&["--format", format]);
            assert_eq!(run_with(&["show", "--format", format], &stored).exits(told.code).out, told.out);
        }
    }
}

#[test]
fn show_goes_on_past_what_is_no_trace() {
    let traces = run(&["explain", RING, "2.2/.%./2.2", RING, "--format", "json"]).exits(2).out;
    assert_eq!(run_with(&["show", "-"], &traces).exits(2).out.matches("Verdict: unique").count(), 2);
    run_with(&["show", "--format", "svg", "--step", "1"], &traces).refuses("takes one trace");
}

#[test]
fn a_folder_supplies_a_language_and_the_check_lists_what_it_lacks() {
    let folder = tempfile::tempdir().unwrap();
    let words = "{version: 1, language: fr, phrases: {answer.heading: Réponse, rule.two-two.name: Deux 2}}";
    std::fs::write(folder.path().join("words.yaml"), words).unwrap();
    let rules = ["--rules", folder.path().to_str().unwrap()];
    let french = run(&[&["explain", RING, "--lang", "fr"], &rules[..]].concat()).exits(0).out;
    assert!(french.contains("\nRéponse\n") && french.contains("1. Deux 2"), "{french}");
    assert!(run(&[&["explain", RING], &rules[..]].concat()).out.contains("\nAnswer\n"));
    let check = run(&[&["rules", "--check"], &rules[..]].concat()).exits(0).out;
    assert!(check.contains("Untranslated in fr") && check.contains("  verdict.lead\n"), "{check}");
    assert!(!check.contains("answer.heading"));
    run(&["explain", RING, "--lang", "fr"]).refuses("none of the languages");
}
