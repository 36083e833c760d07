//! The phrases of one language: those built in, with a user's files laid over them.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use serde::Deserialize;

use super::template::Template;
use crate::data::error::Error;

pub const ENGLISH: &str = "en";

/// A built-in language, as `build.rs` gathers it from a folder of `rules/words`.
pub struct Language {
    pub name: &'static str,
    numbers: &'static [&'static str],
    and: &'static str,
    or: &'static str,
    more: &'static str,
    /// Sorted by key.
    phrases: &'static [(&'static str, &'static str)],
}

pub const LANGUAGES: &[Language] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WordsFile {
    pub version: u32,
    /// A file without one changes whichever language is in use.
    pub language: Option<String>,
    numbers: Option<Vec<String>>,
    and: Option<String>,
    or: Option<String>,
    more: Option<String>,
    #[serde(default)]
    phrases: BTreeMap<String, String>,
}

/// A phrase from a user's file.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnPhrase {
    pub text: String,
    pub template: Template,
    pub file: String,
}

/// What a user's files set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct OwnWords {
    numbers: Option<Vec<String>>,
    and: Option<String>,
    or: Option<String>,
    more: Option<String>,
    pub phrases: BTreeMap<String, OwnPhrase>,
}

impl OwnWords {
    pub fn read(file: WordsFile, path: &str) -> Result<Self, Error> {
        let mut phrases = BTreeMap::new();
        for (key, text) in file.phrases {
            let template =
                Template::parse(&text).map_err(|why| Error::in_field(&format!("phrases.{key}"), &why))?;
            phrases.insert(key, OwnPhrase { text, template, file: path.to_owned() });
        }
        Ok(Self { numbers: file.numbers, and: file.and, or: file.or, more: file.more, phrases })
    }

    /// Takes over what `newer` sets.
    pub fn overlay(&mut self, newer: Self) {
        self.numbers = newer.numbers.or(self.numbers.take());
        self.and = newer.and.or(self.and.take());
        self.or = newer.or.or(self.or.take());
        self.more = newer.more.or(self.more.take());
        self.phrases.extend(newer.phrases);
    }
}

/// A built-in language whose phrases are each parsed on first use.
struct Parsed {
    language: &'static Language,
    templates: Vec<OnceLock<Template>>,
}

impl Parsed {
    fn of(name: &str) -> Option<Self> {
        let language = LANGUAGES.iter().find(|language| language.name == name)?;
        Some(Self { language, templates: vec![OnceLock::new(); language.phrases.len()] })
    }

    fn index(&self, key: &str) -> Option<usize> {
        self.language.phrases.binary_search_by_key(&key, |&(key, _)| key).ok()
    }
}

pub struct Phrasebook {
    pub language: String,
    pub own: OwnWords,
    /// The language itself if it is built in, and then English, which stands in for what it lacks.
    built_in: Vec<Parsed>,
}

impl Phrasebook {
    pub fn new(language: &str, own: OwnWords) -> Self {
        let names = if language == ENGLISH { &[ENGLISH][..] } else { &[language, ENGLISH][..] };
        let built_in = names.iter().filter_map(|name| Parsed::of(name)).collect();
        Self { language: language.to_owned(), own, built_in }
    }

    fn nearest(&self) -> &'static Language {
        self.built_in[0].language
    }

    pub fn number(&self, number: usize) -> Option<&str> {
        match &self.own.numbers {
            Some(numbers) => numbers.get(number).map(String::as_str),
            None => self.nearest().numbers.get(number).copied(),
        }
    }

    pub fn and(&self) -> &str {
        self.own.and.as_deref().unwrap_or(self.nearest().and)
    }

    pub fn or(&self) -> &str {
        self.own.or.as_deref().unwrap_or(self.nearest().or)
    }

    pub fn more(&self) -> &str {
        self.own.more.as_deref().unwrap_or(self.nearest().more)
    }

    /// What stands between two words or sentences. Japanese and Chinese have nothing there.
    pub fn space(&self) -> &'static str {
        let is_unspaced = |symbol| matches!(symbol, '\u{3000}'..='\u{30ff}' | '\u{3400}'..='\u{9fff}' | '\u{ff00}'..='\u{ff9f}');
        if self.and().starts_with(is_unspaced) { "" } else { " " }
    }

    /// What stands between the items of a list.
    pub fn comma(&self) -> &'static str {
        if self.space().is_empty() { "、" } else { ", " }
    }

    /// A phrase as it stands in its file.
    pub fn text(&self, key: &str) -> Option<&str> {
        let built_in =
            || self.built_in.iter().find_map(|parsed| Some(parsed.language.phrases[parsed.index(key)?].1));
        self.own.phrases.get(key).map(|phrase| phrase.text.as_str()).or_else(built_in)
    }

    pub fn template(&self, key: &str) -> Option<&Template> {
        if let Some(phrase) = self.own.phrases.get(key) {
            return Some(&phrase.template);
        }
        self.built_in.iter().find_map(|parsed| {
            let index = parsed.index(key)?;
            // The tests parse every built-in phrase.
            let parse = || Template::parse(parsed.language.phrases[index].1).unwrap_or_default();
            Some(parsed.templates[index].get_or_init(parse))
        })
    }

    /// Whether this language has the phrase itself, and does not borrow it from English.
    pub fn has_own(&self, key: &str) -> bool {
        self.own.phrases.contains_key(key)
            || (self.nearest().name == self.language && self.built_in[0].index(key).is_some())
    }

    /// The keys of the built-in English phrases, in order.
    pub fn english_keys() -> impl Iterator<Item = &'static str> {
        let english = LANGUAGES.iter().filter(|language| language.name == ENGLISH);
        english.flat_map(|language| language.phrases).map(|&(key, _)| key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_phrase_parses() {
        for language in LANGUAGES {
            for (key, text) in language.phrases {
                assert_eq!(Template::parse(text).err(), None, "{key} in {}", language.name);
            }
        }
    }
}
