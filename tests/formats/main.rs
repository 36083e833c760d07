//! Reading and writing puzzles, through the library and through `convert`.

mod accounts;
mod batches;
#[cfg(feature = "cli")]
mod command;
#[path = "../common/mod.rs"]
mod common;
mod errors;
mod files;
mod grids;
mod habits;
mod limits;
mod mess;
#[cfg(feature = "picture")]
mod pictures;
mod positions;
mod round_trips;
mod samples;
mod shapes;

use hashiwise::{Entry, Error, Format, Puzzle, Reader, write_puzzle};

fn entries(bytes: impl AsRef<[u8]>) -> Vec<Result<Entry, Error>> {
    Reader::new(bytes.as_ref(), "file").collect()
}

/// The one puzzle in `bytes`.
#[track_caller]
fn entry(bytes: impl AsRef<[u8]>) -> Entry {
    match &entries(&bytes)[..] {
        [Ok(entry)] => entry.clone(),
        other => panic!("{:?} gave {:?}", String::from_utf8_lossy(bytes.as_ref()), told(other.to_vec())),
    }
}

/// The only thing that `bytes` gives, which is an error.
#[track_caller]
fn error(bytes: impl AsRef<[u8]>) -> Error {
    match &entries(&bytes)[..] {
        [Err(error)] => error.clone(),
        other => panic!("{:?} gave {:?}", String::from_utf8_lossy(bytes.as_ref()), told(other.to_vec())),
    }
}

/// The rows joined by `/`, or the staircase, and then any rule settings.
fn brief(puzzle: &Puzzle) -> String {
    if puzzle.stairs().is_some() {
        return write_puzzle(puzzle, Format::Stairs).unwrap().trim().to_owned();
    }
    let record = serde_json::to_value(puzzle).unwrap();
    let rows: Vec<_> = record["grid"].as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect();
    let setting = |key| record.get(key).map_or(String::new(), |value| format!(" {key}={value}"));
    rows.join("/") + &["max_bridges", "loops", "connected"].map(setting).concat()
}

/// Each puzzle in brief, and each error as `error` and its line.
fn told(entries: impl IntoIterator<Item = Result<Entry, Error>>) -> Vec<String> {
    let tell = |entry: Result<Entry, Error>| match entry {
        Ok(entry) => brief(&entry.puzzle),
        Err(error) => format!("error {}", error.line().unwrap_or(0)),
    };
    entries.into_iter().map(tell).collect()
}
