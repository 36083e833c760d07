use std::fs;

use hashiwise::Catalog;

use crate::*;

#[test]
fn the_list_has_every_rule_in_each_format() {
    let [text, markdown, json] =
        ["text", "markdown", "json"].map(|format| run(&["rules", "-f", format]).exits(0));
    let (catalog, listed) = (Catalog::builtin(), json.json());
    assert_eq!(listed.as_array().unwrap().len(), catalog.rules().count());
    for (rule, listed) in catalog.rules().zip(listed.as_array().unwrap()) {
        assert_eq!(listed["id"], rule.id());
        assert!(text.out.contains(&format!("  {} ", rule.id())), "{}", rule.id());
        assert!(markdown.out.contains(&format!(" ({})\n", rule.id())), "{}", rule.id());
    }
}

#[test]
fn one_rule_comes_with_its_example_and_near_miss() {
    snapshot("rule_text", &["rules", "one-each-way"]);
    snapshot("rule_markdown", &["rules", "what-if", "--format", "markdown"]);
    snapshot("rule_stairs", &["rules", "stairs-early-loop"]);
    assert_eq!(run(&["rules", "one-each-way", "-f", "json"]).exits(0).json()["name"], "One each way");
}

#[test]
fn an_unknown_id_suggests_near_ones() {
    run(&["rules", "one-each-wya"]).refuses("did you mean one-each-way");
    run(&["rules", "Sealed"]).refuses("did you mean sealed-group");
    run(&["rules", "zzzzzz"]).refuses("`hashiwise rules` lists them");
}

#[test]
fn a_folder_of_rules_reaches_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let (file, path) = (folder.path().join("only-neighbour.yaml"), folder.path().to_str().unwrap());
    fs::write(&file, "version: 1\nid: only-neighbour\nname: Einziger Nachbar\n").unwrap();
    for command in [&["rules"][..], &["explain", MEDIUM], &["hint", MEDIUM]] {
        assert!(run(&[command, &["--rules", path]].concat()).exits(0).out.contains("Einziger Nachbar"));
    }
    fs::write(&file, "version: 1\nid: only-neighbour\nnmae: Typo\n").unwrap();
    for command in [&["rules"][..], &["solve", MEDIUM], &["report", MEDIUM]] {
        run(&[command, &["--rules", path]].concat()).refuses("only-neighbour.yaml");
    }
}

fn check_own_pattern(islands: &str, example: &str) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    let rule = format!(
        "version: 1\nid: mine\nname: Mine\nlevel: 1\ncost: 1\ntext: \"{{@move}}.\"\n\
         pattern: {{islands: {{{islands}}}, channels: [a-b], concludes: {{a-b: {{at_most: 0}}}}}}\n\
         example: {{puzzle: {example}}}\n"
    );
    fs::write(folder.path().join("mine.yaml"), rule).unwrap();
    run(&["rules", "--check", "--rules", folder.path().to_str().unwrap()])
}

const TWO_ONES: &str = "a: {clue: 1}, b: {clue: 1}";

#[test]
fn a_sound_rule_that_takes_over_a_built_in_example_gets_a_note() {
    let ran = check_own_pattern(TWO_ONES, "{grid: ['1.1', '...', '2.2']}").exits(0);
    assert!(ran.out.contains("note: the example of one-one is taken over by mine"), "{}", ran.out);
}

#[test]
fn a_pattern_that_misses_its_example_is_told_why() {
    for (example, reason) in [
        ("{grid: ['1.2', '...', '2.3']}", "is 2 and not 1"),
        ("{grid: ['1.1', '...', '2.2'], connected: false}", "does not hold under the laws"),
        ("{grid: ['1..', '...', '..1']}", "no undecided channels"),
    ] {
        let ran = check_own_pattern(TWO_ONES, example).exits(1);
        assert!(ran.out.contains("mine never fires in it: ") && ran.out.contains(reason), "{}", ran.out);
    }
}
