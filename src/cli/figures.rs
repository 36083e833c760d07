//! The folder of pictures that an article links to.

use std::hash::{Hash, Hasher};
use std::path::{self, Path, PathBuf};
use std::{fs, io};

use fnv::FnvHasher;
use hashiwise::{Error, Trace};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use crate::status::Failure;

const ESCAPED_IN_A_LINK: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_');
const LONGEST_NAME: usize = 40;

pub struct Figures {
    folder: PathBuf,
    /// The same folder, as seen from the article.
    linked: PathBuf,
}

impl Figures {
    /// Makes `folder` if it is missing. An `article` that goes to no file links it just as it was given.
    pub fn new(folder: &Path, article: Option<&Path>) -> Result<Self, Failure> {
        let refuse = |cause: io::Error| Failure::Refused(format!("cannot write to {folder:?}: {cause}"));
        fs::create_dir_all(folder).map_err(refuse)?;
        let mut linked = folder.to_owned();
        if let Some(home) = article.map(path::absolute).transpose()?.as_deref().and_then(Path::parent) {
            let from_home = pathdiff::diff_paths(fs::canonicalize(folder)?, fs::canonicalize(home)?);
            linked = from_home.unwrap_or(linked);
        }
        Ok(Self { folder: folder.to_owned(), linked })
    }

    /// Writes the `pictures` of a trace, each of which comes with the number of its step.
    pub fn write(&self, trace: &Trace, pictures: impl Iterator<Item = (usize, String)>) -> Result<(), Error> {
        let stem = stem(trace);
        for (step, picture) in pictures {
            let path = self.folder.join(file_name(&stem, step));
            let blame = |cause| io::Error::other(format!("cannot write {path:?}: {cause}"));
            fs::write(&path, picture).map_err(blame)?;
        }
        Ok(())
    }

    /// What gives the URL of a step's picture.
    pub fn addresses(&self, trace: &Trace) -> impl Fn(usize) -> String {
        let stem = stem(trace);
        move |step| {
            let path = self.linked.join(file_name(&stem, step));
            let path = path.to_string_lossy().replace(path::MAIN_SEPARATOR, "/");
            utf8_percent_encode(&path, ESCAPED_IN_A_LINK).to_string()
        }
    }
}

fn file_name(stem: &str, step: usize) -> String {
    format!("{stem}-step-{step}.svg")
}

/// The puzzle's id and a digest of the steps, so that two explanations with one id never share a file.
fn stem(trace: &Trace) -> String {
    let words =
        trace.outcome.id.split(|symbol: char| !symbol.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String = words.flat_map(|word| word.chars().chain(['-'])).take(LONGEST_NAME).collect();
    let mut digest = FnvHasher::default();
    serde_json::json!([trace.puzzle, trace.played, trace.marks]).to_string().hash(&mut digest);
    trace.compact().hash(&mut digest);
    format!("{name}{:08x}", digest.finish() >> 32)
}
