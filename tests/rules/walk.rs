//! Walks `rules/` on disk, so that a new file cannot go untested.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use hashiwise::render::text::{self, Options};
use hashiwise::{Catalog, Example, Logic, Solver, Trace, Verdict};

use crate::{assert_sound_and_readable, common, in_repository, uses};

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap().to_string_lossy().into_owned()
}

/// A file is named after its rule: `hashi/wall.yaml` is `wall`, `stairs/trapped.yaml` is `stairs-trapped`.
fn ids_on_disk() -> BTreeSet<String> {
    let root = in_repository("rules");
    let id = |path: &PathBuf| {
        let prefix = if path.starts_with(root.join("stairs")) { "stairs-" } else { "" };
        format!("{prefix}{}", stem(path))
    };
    [files_in(&root.join("hashi")), files_in(&root.join("stairs"))].concat().iter().map(id).collect()
}

/// A direct rule is shown without what-ifs, to which it gives way where they are easier to follow.
fn trace_of(example: Option<&Example>, logic: Logic, what: &str) -> Trace {
    let example = example.unwrap_or_else(|| panic!("{what} is missing"));
    assert!(example.note.ends_with('.'), "{what} has no note");
    let trace = Solver::new().logic(logic).explain_from(&example.puzzle, &example.played).unwrap();
    assert_sound_and_readable(&trace);
    trace
}

#[test]
fn the_files_are_the_catalogue() {
    let built_in: BTreeSet<String> = Catalog::builtin().rules().map(|rule| rule.id().to_owned()).collect();
    assert_eq!(ids_on_disk(), built_in);
}

#[test]
fn every_rule_has_an_example_that_uses_it_and_a_near_miss_that_does_not() {
    let catalog = Catalog::builtin();
    for id in ids_on_disk() {
        let rule = catalog.get(&id).unwrap_or_else(|| panic!("{id} is not in the catalogue"));
        assert!(!rule.description().is_empty(), "{id} has no description");
        let logic = if rule.level() == 4 && !rule.is_bookkeeping() { Logic::Rules } else { Logic::default() };
        let example = trace_of(rule.example(), logic, &format!("the example of {id}"));
        let miss = trace_of(rule.near_miss(), Logic::default(), &format!("the near miss of {id}"));
        assert!(uses(&example, &id), "the example of {id} does not use it:\n{}", example.compact());
        assert!(!uses(&miss, &id), "the near miss of {id} uses it:\n{}", miss.compact());
        let refutes = example.steps.last().is_some_and(|step| step.contradiction && step.rule == id);
        assert!(
            refutes || example.outcome.verdict == Verdict::Unique,
            "the example of {id} is no sound puzzle"
        );

        let lesson = text::rule(&catalog, rule, Options::default());
        let snapshot = format!("{lesson}\n{}", miss.outline());
        common::snapshots("rules").bind(|| insta::assert_snapshot!(id.as_str(), snapshot));
    }
}

#[test]
fn no_snapshot_has_outlived_its_rule() {
    let (ids, files) = (ids_on_disk(), files_in(&in_repository("snapshots/rules")));
    let snapshots = files.iter().filter(|path| path.extension().is_some_and(|end| end == "snap"));
    let orphans: Vec<_> = snapshots.filter(|path| !ids.contains(&stem(path))).collect();
    assert!(orphans.is_empty(), "{orphans:?}");
}
