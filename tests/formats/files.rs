//! The files under `files/` read as the `expected.json` beside them says, however they are saved.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value};

use crate::entries;

fn folder(name: &str) -> (PathBuf, Map<String, Value>) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/files").join(name);
    let expected: Map<_, _> =
        serde_json::from_slice(&fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert_eq!(expected.len() + 1, fs::read_dir(&folder).unwrap().count());
    (folder, expected)
}

/// The records, the errors, and all that was said in lower case.
fn read(bytes: &[u8]) -> (Vec<Value>, usize, String) {
    let (mut records, mut errors, mut said) = (Vec::new(), 0, String::new());
    for entry in entries(bytes) {
        match entry {
            Ok(mut entry) => {
                entry
                    .puzzle
                    .id
                    .take_if(|id| id.starts_with("file:") || id == "sample" || id.parse::<u8>().is_ok());
                records.push(serde_json::to_value(&entry.puzzle).unwrap());
                said += &entry.notes.concat();
            }
            Err(error) => (errors, said) = (errors + 1, said + &error.to_string()),
        }
    }
    (records, errors, said.to_lowercase())
}

/// The file as it is, and as editors and mail would pass it on.
fn variants(bytes: Vec<u8>) -> Vec<Vec<u8>> {
    let Ok(text) = String::from_utf8(bytes.clone()) else { return vec![bytes] };
    let text = text.trim_start_matches('\u{feff}').replace('\r', "");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        windows,
        text.trim_end_matches('\n').to_owned(),
        text.replace('\n', " \n"),
        format!("\n\n{text}\n\n"),
        format!("# from the paper\n{text}"),
        format!("```\n{}\n```\n", text.trim_end_matches('\n')),
    ];
    [bytes, utf16].into_iter().chain(texts.map(String::into_bytes)).collect()
}

#[test]
fn reported_files() {
    let (folder, expected) = folder("reported");
    for (name, expected) in expected {
        for bytes in variants(fs::read(folder.join(&name)).unwrap()) {
            let (records, errors, said) = read(&bytes);
            let says = |key: &str| expected[key].as_str().map(|word| said.contains(word));
            let is_refused = records.is_empty() && errors == 1;
            let holds = match expected["puzzles"].as_array() {
                Some(puzzles) if records == *puzzles => errors == 0 && says("says") != Some(false),
                // Only its encoding is more than a file can tell.
                Some(_) => is_refused && expected["or"] == "encoding" && says("or") == Some(true),
                None => is_refused && says("says") == Some(true),
            };
            assert!(holds, "{name}: {:?} gave {records:?}, {said}", String::from_utf8_lossy(&bytes));
        }
    }
}

#[test]
fn sample_files() {
    let (folder, expected) = folder("samples");
    for (name, expected) in expected {
        for bytes in variants(fs::read(folder.join(&name)).unwrap()) {
            let (records, errors, said) = read(&bytes);
            let cause = match name.as_str() {
                "bad-short-row.txt" => Some("7 cells, the others 9"),
                "bad-symbol.txt" => Some("column 4: `%` is neither water nor a clue"),
                "bad-missing-row.txt" => Some("promises 7 rows, but 6 follow"),
                _ => expected["error"].as_str(),
            };
            let holds = match cause {
                Some(cause) => records.is_empty() && errors == 1 && said.contains(&cause.to_lowercase()),
                None => records == [expected.clone()] && errors == 0,
            };
            assert!(holds, "{name}: {:?} gave {records:?}, {said}", String::from_utf8_lossy(&bytes));
        }
    }
}
