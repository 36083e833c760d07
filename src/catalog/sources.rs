//! The text of rule files: built in, or from a user's folder.

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde::de::IgnoredAny;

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
/// Deep enough for any real layout, and an end to links that lead in a circle.
const MOST_ENTRIES: usize = 20_000;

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
pub fn in_folder(root: &Path) -> Result<Vec<Source>, Error> {
    let fail = |path: &Path, why: String| Error::new(why).in_file(path.display().to_string());
    let (mut folders, mut files, mut entries) = (vec![root.to_path_buf()], Vec::<PathBuf>::new(), 0);
    while let Some(folder) = folders.pop() {
        let unreadable = |error| fail(&folder, format!("cannot read this folder of rules: {error}"));
        for entry in fs::read_dir(&folder).map_err(unreadable)? {
            let path = entry.map_err(unreadable)?.path();
            entries += 1;
            if entries > MOST_ENTRIES || files.len() > MOST_FILES {
                return Err(fail(
                    root,
                    format!("the folder is past the size limit of {MOST_FILES} rule files"),
                ));
            }
            if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
                continue;
            }
            if path.is_dir() {
                folders.push(path);
            } else if is_yaml(&path) {
                files.push(path);
            }
        }
    }
    if files.is_empty() {
        return Err(fail(root, "the folder has no rule files; expected names that end in .yaml".to_owned()));
    }
    files.sort();
    let source = |path: &PathBuf| {
        let text = read(path).map_err(|why| fail(path, why))?;
        Ok(Source { path: path.display().to_string(), text })
    };
    files.iter().map(source).collect()
}

fn read(path: &Path) -> Result<String, String> {
    // To open a named pipe is to wait for a writer.
    if fs::metadata(path).is_ok_and(|metadata| !metadata.is_file()) {
        return Err("cannot read this rule file: it is a pipe or a device".to_owned());
    }
    let mut bytes = Vec::new();
    let read = fs::File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes));
    if read.map_err(|error| format!("cannot read this rule file: {error}"))? as u64 > MOST_BYTES {
        return Err(too_large());
    }
    crate::data::encoding::decode(&bytes).map_err(|_| "the rule file is not text".to_owned())
}
