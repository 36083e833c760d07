//! Snapshot-tests the outline of every puzzle in a folder, with insta. `docs/snapshots.md` explains it.
//!
//! `cargo run --example snapshot` prints the outlines, and `cargo test --example snapshot` checks them.

use std::fs::{self, File};
use std::path::Path;

use hashiwise::{Error, Reader, Solver};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzles");

/// Each file's name, with the outlines of its puzzles.
fn outlines(folder: &Path) -> Result<Vec<(String, String)>, Error> {
    let solver = Solver::new();
    let mut files = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let mut text = String::new();
        for entry in Reader::new(File::open(&path)?, &name) {
            let trace = solver.explain(&entry?.puzzle);
            text += &format!("# {}\n{}", trace.outcome.id, trace.outline());
        }
        files.push((name, text));
    }
    files.sort();
    Ok(files)
}

fn main() -> Result<(), Error> {
    outlines(Path::new(FOLDER))?.iter().for_each(|(_, text)| println!("{text}"));
    Ok(())
}

#[test]
fn each_puzzle_is_unlocked_as_before() -> Result<(), Error> {
    let snapshots = concat!(env!("CARGO_MANIFEST_DIR"), "/snapshots/examples");
    for (name, text) in outlines(Path::new(FOLDER))? {
        insta::with_settings!({snapshot_path => snapshots, prepend_module_to_snapshot => false}, {
            insta::assert_snapshot!(name, text);
        });
    }
    Ok(())
}
