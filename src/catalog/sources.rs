//! The text of rule files: built in, or from a user's folder.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;
use walkdir::{DirEntry, WalkDir};

use crate::data::encoding::{Encoding, STRAY, WRONG_ENCODING, other_than_text};
use crate::data::error::Error;

/// A built-in rule file, which `build.rs` has turned into JSON.
pub struct BuiltInRule {
    pub path: &'static str,
    /// Without its description and examples, and with them.
    pub lean: &'static str,
    pub whole: &'static str,
}

pub const BUILT_IN_RULES: &[BuiltInRule] = include!(concat!(env!("OUT_DIR"), "/rules.rs"));

const MOST_BYTES: u64 = 256 << 10;
const MOST_FILES: usize = 1000;

/// A user's file.
pub struct Source {
    pub path: String,
    pub text: String,
}

pub enum Content {
    Rule,
    Words,
    /// The course, which lies beside the rules and is none of the catalogue's business.
    Course,
}

impl Source {
    /// A file that is given as text.
    pub fn new(path: &str, text: &str) -> Result<Self, Error> {
        if text.len() as u64 > MOST_BYTES {
            return Err(Error::new(too_large()).in_file(path));
        }
        Ok(Self { path: path.to_owned(), text: text.to_owned() })
    }

    /// What the file holds, which its name or its keys tell.
    pub fn content(&self) -> Content {
        #[derive(Default, Deserialize)]
        struct Keys {
            id: Option<IgnoredAny>,
            language: Option<IgnoredAny>,
            lessons: Option<IgnoredAny>,
        }
        let path = Path::new(&self.path);
        let keys: Keys = crate::data::yaml::from_str(&self.text).unwrap_or_default();
        let is_of_the_course =
            keys.lessons.is_some() || path.parent().is_some_and(|at| at.ends_with("course"));
        let is_named_words = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("words"));
        if is_named_words || (keys.id.is_none() && keys.language.is_some()) {
            Content::Words
        } else if keys.id.is_none() && is_of_the_course {
            Content::Course
        } else {
            Content::Rule
        }
    }
}

fn too_large() -> String {
    format!("the rule file is past the size limit of {MOST_BYTES} bytes")
}

fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"))
}

/// The YAML files in `root` and its folders, in name order.
pub fn in_folder(root: &Path, encoding: Encoding) -> Result<Vec<Source>, Error> {
    let fail = |path: &Path, why: String| Error::new(why).in_file(path.display().to_string());
    let is_shown =
        |entry: &DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut files = Vec::new();
    for entry in WalkDir::new(root).min_depth(1).follow_links(true).into_iter().filter_entry(is_shown) {
        let entry = entry.map_err(|error| {
            let cause =
                error.io_error().map_or_else(|| "its links lead in a circle".into(), ToString::to_string);
            fail(error.path().unwrap_or(root), format!("cannot read this folder of rules: {cause}"))
        })?;
        if !entry.file_type().is_dir() && is_yaml(entry.path()) {
            files.push(entry.into_path());
        }
        if files.len() > MOST_FILES {
            return Err(fail(root, format!("the folder is past the size limit of {MOST_FILES} rule files")));
        }
    }
    if files.is_empty() {
        return Err(fail(root, "the folder has no rule files; expected names that end in .yaml".to_owned()));
    }
    files.sort();
    let source = |path: &PathBuf| {
        let text = read(path, encoding).map_err(|why| fail(path, why))?;
        Ok(Source { path: path.display().to_string(), text })
    };
    files.iter().map(source).collect()
}

fn read(path: &Path, encoding: Encoding) -> Result<String, String> {
    // To open a named pipe is to wait for a writer.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err("cannot read this rule file: it is a pipe or a device".to_owned());
    }
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("cannot read this rule file: {error}"))? as u64 > MOST_BYTES {
        return Err(too_large());
    }
    let text = std::io::read_to_string(encoding.decode(&bytes[..])).map_err(|error| error.to_string())?;
    if let Some(what) = other_than_text(&text) {
        return Err(format!("the rule file is not text: {what}"));
    }
    match text.lines().position(|line| line.contains(STRAY) && !line.trim_start().starts_with('#')) {
        Some(index) => Err(format!("line {}: {WRONG_ENCODING}", index + 1)),
        None => Ok(text),
    }
}
