//! The words and phrases that rules share, from the files named `words.yaml`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::template::Template;
use crate::data::error::Error;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordsFile {
    pub version: u32,
    numbers: Option<Vec<String>>,
    and: Option<String>,
    or: Option<String>,
    more: Option<String>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
}

#[derive(Clone, Debug)]
pub struct Phrase {
    pub template: Template,
    /// The user's file that it came from; `None` if it is built in.
    pub file: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub struct Phrasebook {
    pub numbers: Vec<String>,
    pub and: String,
    pub or: String,
    pub more: String,
    pub phrases: BTreeMap<String, Phrase>,
}

impl Phrasebook {
    /// Takes over what a words file sets. `path` is `None` for the built-in one.
    pub fn overlay(&mut self, file: WordsFile, path: Option<&str>) -> Result<(), Error> {
        if let Some(numbers) = file.numbers {
            self.numbers = numbers;
        }
        for (word, new) in [(&mut self.and, file.and), (&mut self.or, file.or), (&mut self.more, file.more)] {
            if let Some(new) = new {
                *word = new;
            }
        }
        for (name, text) in file.phrases {
            let template =
                Template::parse(&text).map_err(|why| Error::in_field(&format!("phrases.{name}"), &why))?;
            self.phrases.insert(name, Phrase { template, file: path.map(str::to_owned) });
        }
        Ok(())
    }
}
