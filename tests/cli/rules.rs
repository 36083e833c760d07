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
