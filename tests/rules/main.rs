//! The rule files: each built-in one, whole explanations, a user's folder, and the pages about them.

#[path = "../common/mod.rs"]
mod common;

mod chains;
mod docs;
mod faults;
mod folders;
mod outlines;
mod patterns;
mod walk;
mod words;

use std::fs;
use std::path::{Path, PathBuf};

use hashiwise::{Catalog, Error, Solver, Step, Trace};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The built-in rules under a folder of these files.
fn load(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Catalog, Error> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    Catalog::load(folder.path())
}

fn explain(catalog: &Catalog, puzzle: &str) -> Trace {
    Solver::new().rules(catalog.clone()).explain(&puzzle.parse().unwrap())
}

/// Every step, those of chains included.
fn all_steps(trace: &Trace) -> impl Iterator<Item = &Step> {
    trace.steps.iter().flat_map(|step| step.chain.iter().chain([step]))
}

fn uses(trace: &Trace, rule: &str) -> bool {
    all_steps(trace).any(|step| step.rule == rule)
}

/// Fails on a trace that does not verify, or on a text with the marks of a template gone wrong.
#[track_caller]
fn assert_sound_and_readable(trace: &Trace) {
    let verification = hashiwise::verify(trace);
    assert!(verification.is_valid(), "{verification:?}\n{}", trace.compact());
    for Step { text, .. } in all_steps(trace) {
        let has_gap = [" ,", " .", " :", ",.", "..", "()", "{"].iter().any(|gap| text.contains(gap));
        assert!(!has_gap && text.ends_with(['.', '?']) && text.split(' ').count() <= 80, "{text}");
    }
}
