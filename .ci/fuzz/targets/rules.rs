//! Any bytes as a rule file or a file of words. A catalogue that loads must be able to explain.

#![no_main]

use std::fs;
use std::sync::LazyLock;

use hashiwise::{Catalog, Solver};
use tempfile::TempDir;

static FOLDER: LazyLock<TempDir> = LazyLock::new(|| TempDir::new().unwrap());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let id = text.lines().find_map(|line| line.strip_prefix("id: "));
    let path = FOLDER.path().join(if id.is_some() { "rule.yaml" } else { "words.yaml" });
    fs::write(&path, bytes).unwrap();
    let loaded = Catalog::load(FOLDER.path());
    fs::remove_file(path).unwrap();
    match loaded {
        Err(error) => assert!(error.file().is_some(), "{error:#}"),
        Ok(catalog) => {
            let solver = Solver::new().rules(catalog).budget(100_000);
            let _ = solver.demonstrate(id.unwrap_or("one-one"));
            for puzzle in ["3.3/.../3.3", "stairs:6,1,2,6,5,3,5,2"] {
                let _ = solver.explain(&puzzle.parse().unwrap());
            }
        }
    }
});
