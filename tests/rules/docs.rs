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

fn code_spans(text: &str) -> BTreeSet<String> {
    text.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn the_manual_lists_every_matcher_with_its_facts_and_words() {
    let manual = read("docs/rules.md");
    let (general, matchers) = manual.split_once("\n## Matchers").unwrap();
    let rows: Vec<Vec<&str>> = matchers.lines().map(|row| row.split('|').collect()).collect();
    let common = offered("hashi", "what-if", "text: '{nothing}'");
    common.iter().for_each(|word| assert!(general.contains(&format!("`{word}`")), "{word} is missing"));
    for puzzle in ["hashi", "stairs"] {
        for matcher in offered(puzzle, "nothing", "") {
            let row = rows.iter().find(|row| row.len() == 6 && code_spans(row[1]).contains(&matcher));
            let row = row.unwrap_or_else(|| panic!("{matcher} is missing"));
            let facts = offered(puzzle, &matcher, "when: {nothing: 1}");
            let words = &(&offered(puzzle, &matcher, "text: '{nothing}'") - &facts) - &common;
            assert_eq!((code_spans(row[3]), code_spans(row[4])), (facts, words), "{matcher}");
        }
    }
}

#[test]
fn the_files_in_the_manual_load_and_work() {
    let manual = read("docs/rules.md");
    let blocks = manual.split("```yaml\n# ").skip(1).map(|block| block.split_once("```").unwrap().0);
    let files: Vec<_> = blocks.map(|block| block.split_once('\n').unwrap()).collect();
    assert!(uses(&explain(&load(&files).unwrap(), "2.3/.../2.3"), "three-in-a-corner"));
}
