//! The pages about rules say what the code does.

use std::collections::BTreeSet;
use std::{env, fs};

use hashiwise::Catalog;
use hashiwise::render::markdown;

use crate::{explain, in_repository, load, uses};

fn read(path: &str) -> String {
    fs::read_to_string(in_repository(path)).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_page_of_techniques_is_current() {
    let page = markdown::catalog(&Catalog::builtin()).to_string();
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(in_repository("docs/techniques.md"), &page).unwrap();
    }
    let is_current = read("docs/techniques.md") == page;
    assert!(is_current, "docs/techniques.md is stale; run UPDATE_DOCS=1 cargo test --test rules");
}

/// The choices that the error for a faulty rule offers.
fn offered(puzzle: &str, matcher: &str, fault: &str) -> BTreeSet<String> {
    let level = if matcher == "what-if" { 5 } else { 1 };
    let head = "version: 1\nid: probe\nname: Probe\ncost: 1";
    let text = format!("{head}\npuzzle: {puzzle}\nlevel: {level}\nmatcher: {matcher}\n{fault}\n");
    let error = load(&[("probe.yaml", text)]).unwrap_err();
    let (_, list) = error.message().split_once("expected one of").unwrap();
    list.split([':', ',', ' ']).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

#[test]
fn the_table_of_matchers_is_current() {
    let manual = read("docs/rules.md");
    let common = offered("hashi", "what-if", "text: '{nothing}'");
    common.iter().for_each(|word| assert!(manual.contains(&format!("`{word}`")), "{word} is missing"));
    let spans =
        |names: &BTreeSet<String>| Vec::from_iter(names.iter().map(|name| format!("`{name}`"))).join(" ");
    let mut table = String::from("| Matcher | Its rules | Facts | Words |\n|---|---|---|---|\n");
    for matcher in &offered("hashi", "nothing", "") | &offered("stairs", "nothing", "") {
        let catalog = Catalog::builtin();
        let rules: Vec<_> =
            catalog.rules().filter(|rule| serde_json::json!(rule)["matcher"] == matcher).collect();
        let puzzle = rules[0].puzzle();
        let facts = offered(puzzle, &matcher, "when: {nothing: 1}");
        let words = &(&offered(puzzle, &matcher, "text: '{nothing}'") - &facts) - &common;
        let ids = Vec::from_iter(rules.iter().map(|rule| rule.id())).join(", ");
        table += &format!("| `{matcher}` | {ids} | {} | {} |\n", spans(&facts), spans(&words));
    }
    let (before, rest) = manual.split_once("| Matcher | Its rules").unwrap();
    let current = format!("{before}{table}\n{}", rest.split_once("\n\n").unwrap().1);
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(in_repository("docs/rules.md"), &current).unwrap();
    }
    assert!(
        read("docs/rules.md") == current,
        "docs/rules.md is stale; run UPDATE_DOCS=1 cargo test --test rules"
    );
}

#[test]
fn the_files_in_the_manual_load_and_work() {
    let manual = read("docs/rules.md");
    let blocks = manual.split("```yaml\n# ").skip(1).map(|block| block.split_once("```").unwrap().0);
    let files: Vec<_> = blocks.map(|block| block.split_once('\n').unwrap()).collect();
    assert!(uses(&explain(&load(&files).unwrap(), "2.3/.../2.3"), "corner-three"));
}
