//! Snapshot-tests the outline of every puzzle in a folder, with insta. `docs/snapshots.md` explains it.
//!
//! `cargo run --example snapshot` prints the outlines, and `cargo test --example snapshot` checks them.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::path::Path;

use hashiwise::{Reader, Solver};
use walkdir::WalkDir;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzles");

/// The outlines of each file's puzzles, by the file's path within `folder`. Hidden files are left out.
fn outlines(folder: &Path) -> Result<BTreeMap<String, String>, Box<dyn Error>> {
    let mut files = BTreeMap::new();
    let entries = WalkDir::new(folder).min_depth(1).into_iter();
    for entry in entries.filter_entry(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
        let path = entry?.into_path();
        if path.is_file() {
            let name = path.strip_prefix(folder)?.to_string_lossy().replace(['/', '\\'], "__");
            let text = outlines_of_file(&path).map_err(|error| format!("{}: {error}", path.display()))?;
            files.insert(name, text);
        }
    }
    Ok(files)
}

/// A puzzle stands under its own id or else its fingerprint, and they are sorted by that, so that
/// moving a puzzle within its file changes nothing.
fn outlines_of_file(path: &Path) -> Result<String, hashiwise::Error> {
    let solver = Solver::new();
    let mut outlines = Vec::new();
    // A reader without a name does not call puzzles by their lines.
    for entry in Reader::new(File::open(path)?, "") {
        let puzzle = entry?.puzzle;
        let name = puzzle.id.clone().unwrap_or_else(|| puzzle.fingerprint());
        outlines.push(format!("# {name}\n{}", solver.explain(&puzzle).outline()));
    }
    outlines.sort();
    Ok(outlines.join("\n"))
}

fn main() -> Result<(), Box<dyn Error>> {
    outlines(Path::new(FOLDER))?.values().for_each(|text| println!("{text}"));
    Ok(())
}

#[test]
fn each_puzzle_is_unlocked_as_before() -> Result<(), Box<dyn Error>> {
    let snapshots = concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots/examples");
    for (name, text) in outlines(Path::new(FOLDER))? {
        insta::with_settings!({snapshot_path => snapshots, prepend_module_to_snapshot => false}, {
            insta::assert_snapshot!(name, text);
        });
    }
    Ok(())
}
