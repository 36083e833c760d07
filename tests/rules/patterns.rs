//! Pattern rules: what loads, what is refused and why, and where a pattern runs.

use std::fs;

use hashiwise::{Catalog, Error, Position, Puzzle, Solver};
use serde_json::json;

use crate::{all_steps, assert_sound_and_readable, explain, in_repository, load, uses};

const ONE_TWO_ONE: &str = "islands: {a: {clue: 2, need: 2, open: 3}, b: {clue: 1}, c: {clue: 1}, d: {}}, \
                           channels: [a-b, a-c, a-d], concludes: {a-d: {more: 1}}";
const THREE_OF_TWO: &str =
    "islands: {a: {need: 3, open: 2}, b: {}}, channels: [a-b], concludes: {a-b: {more: 1}}";

fn load_pattern(pattern: &str) -> Result<Catalog, Error> {
    let head = "version: 1\nid: mine\nname: Mine\nlevel: 1\ncost: 1\ntext: 'Look at {a:the}: {@moves}.'";
    load(&[("mine.yaml", format!("{head}\npattern: {{{pattern}}}"))])
}

fn refusal(pattern: &str) -> String {
    load_pattern(pattern).unwrap_err().message().to_owned()
}

/// Whether the rule `mine` has a step to offer on the empty board of this record.
fn offers(catalog: &Catalog, record: serde_json::Value) -> bool {
    let puzzle: Puzzle = serde_json::from_value(record).unwrap();
    let deductions = Solver::new().rules(catalog.clone()).deductions(&puzzle, Position::default()).unwrap();
    deductions.available.iter().any(|step| step.rule == "mine")
}

fn files_in_the_manual() -> Vec<(String, String)> {
    let manual = fs::read_to_string(in_repository("docs/patterns.md")).unwrap().replace("\r\n", "\n");
    let blocks = manual.split("```yaml\n# ").skip(1).map(|block| block.split_once("```").unwrap().0);
    blocks
        .map(|block| block.split_once('\n').unwrap())
        .map(|(name, text)| (name.into(), text.into()))
        .collect()
}

#[test]
fn the_patterns_in_the_manual_load_and_their_examples_work() {
    for file in files_in_the_manual() {
        let catalog = Catalog::builtin().with_files(std::slice::from_ref(&file)).unwrap();
        let id = file.0.trim_end_matches(".yaml");
        let example = catalog.get(id).unwrap().example().unwrap();
        let trace = Solver::new().rules(catalog.clone()).explain(&example.puzzle);
        assert!(uses(&trace, id), "{}", trace.compact());
        assert_sound_and_readable(&trace);
    }
}

#[test]
fn an_unsound_pattern_is_refused_with_a_counter_example() {
    let (name, text) = &files_in_the_manual()[0];
    let error = load(&[(name.as_str(), text.replace("d: {need: 1, open: 2}", "d: {need: 1}"))]).unwrap_err();
    assert_eq!(
        error.message(),
        "field `pattern`: unsound under the standard laws: a-e need not get 1 more. Counter-example, in further \
         bridges: 1 on a-b, 1 on a-c, 0 on a-e, 0 on b-d, 0 on c-d; d gets 1 from outside the pattern"
    );
    assert!(error.file().unwrap().ends_with(name));
}

#[test]
fn isolation_needs_islands_that_are_known_to_lead_nowhere() {
    assert!(refusal(&ONE_TWO_ONE.replace("b: {clue: 1}", "b: {need: 1}")).contains("Counter-example"));
    let catalog = load_pattern(ONE_TWO_ONE).unwrap();
    let grid = ["2.3.3", ".....", "....2", ".....", "1.2.1"];
    assert!(offers(&catalog, json!({"grid": grid})));
    assert!(!offers(&catalog, json!({"grid": grid, "connected": false})));
}

#[test]
fn a_region_that_is_the_whole_board_is_not_cut_off() {
    let catalog = load_pattern(
        "islands: {a: {clue: 1}, b: {clue: 1}}, channels: [a-b], concludes: {a-b: {at_most: 0}}",
    );
    let catalog = catalog.unwrap();
    assert!(offers(&catalog, json!({"grid": ["1.1", "...", "2.2"]})));
    assert!(!offers(&catalog, json!({"grid": ["1.1"]})));
}

#[test]
fn a_pattern_runs_only_under_the_laws_where_it_holds() {
    let catalog = load_pattern(THREE_OF_TWO).unwrap();
    let grid = ["3.3", "...", "3.3"];
    assert!(offers(&catalog, json!({"grid": grid})));
    assert!(!offers(&catalog, json!({"grid": grid, "max_bridges": 3})));
}

#[test]
fn a_pattern_for_other_laws_must_say_so() {
    let pattern = THREE_OF_TWO.replace("need: 3", "need: 2");
    assert!(refusal(&pattern).contains("unsound under the standard laws"));
    assert!(refusal(&format!("{pattern}, laws: {{max_bridges: 3}}")).contains("unsound with max_bridges 3"));
    let catalog = load_pattern(&format!("{pattern}, laws: {{max_bridges: 1}}")).unwrap();
    let grid = ["2.2", "...", "2.2"];
    assert!(offers(&catalog, json!({"grid": grid, "max_bridges": 1})));
    assert!(!offers(&catalog, json!({"grid": grid})));
}

#[test]
fn a_pattern_that_no_standard_board_has_must_hold_somewhere() {
    let five = THREE_OF_TWO.replace("need: 3", "need: 5");
    assert!(offers(&load_pattern(&five).unwrap(), json!({"grid": ["5.5", "...", "5.5"], "max_bridges": 3})));
    assert!(refusal(&five.replace("more: 1", "more: 3")).contains("unsound with max_bridges 3"));
    assert!(refusal(&THREE_OF_TWO.replace("need: 3", "need: 9")).contains("cannot all be completed"));
}

#[test]
fn patterns_wake_in_the_chain_of_a_what_if() {
    let pattern = "islands: {a: {need: 1, open: 1}, b: {}}, channels: [a-b], concludes: {a-b: {more: 1}}";
    let catalog = load_pattern(pattern).unwrap().only(&["mine", "one-each-way", "what-if"]).unwrap();
    let trace = explain(&catalog, &fs::read_to_string(in_repository("examples/puzzles/expert.txt")).unwrap());
    let has_link = all_steps(&trace).flat_map(|step| &step.chain).any(|link| link.rule == "mine");
    assert!(has_link, "{}", trace.compact());
    assert_sound_and_readable(&trace);
}

#[test]
fn a_pattern_too_large_to_prove_is_refused_with_the_limit() {
    let ring = |length: usize| {
        let name = |index: usize| char::from(b'a' + (index % length) as u8);
        let islands = Vec::from_iter((2..length).map(|index| format!("{}: {{}}", name(index))));
        let channels =
            Vec::from_iter((0..length).map(|index| format!("{}-{}", name(index), name(index + 1))));
        format!(
            "islands: {{a: {{need: 8}}, b: {{}}, {}}}, channels: [{}, c-e, d-f, g-i, h-j], \
             concludes: {{a-b: {{more: 2}}}}",
            islands.join(", "),
            channels.join(", ")
        )
    };
    assert!(refusal(&ring(12)).contains("limit of 1000000 cases"), "{}", refusal(&ring(12)));
    assert!(refusal(&ring(13)).contains("limit of 12 islands"));
}

#[test]
fn a_faulty_pattern_is_refused_with_its_field() {
    for (from, to, expected) in [
        ("a-c, a-d]", "a-c, a-x]", "`pattern.channels`: \"x\" is not among"),
        ("a-c, a-d]", "a-c, a-d, b-a]", "listed twice"),
        ("a-c, a-d]", "a-c, a-a]", "expected two islands"),
        ("d: {}", "d: {}, e: {}", "lead from a to e"),
        ("d: {}", "d: {}, count: {}", "`pattern.islands.count`"),
        ("open: 3", "open: 2", "a can have only 2"),
        ("open: 3", "open: 5", "`pattern.islands.a.open`: expected 1 to 4"),
        ("need: 2", "need: 3", "more than its clue"),
        ("{a-d: {more: 1}}", "{}", "must conclude"),
        ("{a-d: {more: 1}}", "{b-d: {more: 1}}", "not among the `channels`"),
        ("more: 1", "more: 0", "`pattern.concludes.a-d.more`"),
        ("more: 1", "not_finishing: [b]", "b is no end"),
        ("concludes", "crossing: [[a-b, a-c]], concludes", "cannot cross"),
        ("concludes", "regions: {r: {doors: [b], inside: [b]}}, concludes", "in a region already"),
        ("concludes", "laws: {max_bridges: 0}, concludes", "`pattern.laws.max_bridges`"),
    ] {
        let message = refusal(&ONE_TWO_ONE.replace(from, to));
        assert!(message.contains(expected), "{to}: {message}");
    }
}

#[test]
fn a_pattern_and_a_matcher_replace_each_other() {
    let over = |catalog: &Catalog, fields: &str| {
        catalog.with_files(&[("over.yaml", format!("{{version: 1, id: one-two-one, {fields}}}"))])
    };
    let rule = |catalog: &Catalog| json!(catalog.get("one-two-one"));
    let fields = format!("text: '{{@move}}.', pattern: {{{ONE_TWO_ONE}}}");
    let patterned = over(&Catalog::builtin(), &fields).unwrap();
    assert_eq!(rule(&patterned)["matcher"], "pattern");
    assert_eq!(rule(&over(&patterned, "cost: 2").unwrap())["pattern"], rule(&patterned)["pattern"]);
    assert!(rule(&over(&patterned, "matcher: seal").unwrap())["pattern"].is_null());
    assert!(
        over(&patterned, &format!("matcher: seal, {fields}")).unwrap_err().message().contains("not both")
    );
}

/// Built-in patterns skip the proof at start-up. Given as a user's files, they go through it.
#[test]
fn every_built_in_pattern_is_proven() {
    let catalog = Catalog::builtin();
    let rules = catalog.rules().map(|rule| json!(rule)).filter(|rule| rule["matcher"] == "pattern");
    let files: Vec<_> = rules.map(|rule| (format!("{}.yaml", rule["id"]), rule.to_string())).collect();
    assert!(files.len() >= 3);
    catalog.with_files(&files).unwrap();
}
