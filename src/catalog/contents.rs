//! Lays files over one another, and checks the result.

use std::collections::{BTreeMap, BTreeSet};

use super::kinds;
use super::rule::Rule;
use super::rule_file::{RuleFile, check_version};
use super::sources::{BUILT_IN, Source};
use crate::data::error::Error;
use crate::data::trace::Role;
use crate::kinds::board::Kind;
use crate::logic::engine::Shape;
use crate::wording::{Phrasebook, Scope, Template, WordsFile, move_words_shape};

/// The phrases that word steps which no rule makes.
const ASSUMPTIONS: [(Kind, &str); 10] = [
    (Kind::Hashi, "given"),
    (Kind::Hashi, "given-name"),
    (Kind::Hashi, "marked"),
    (Kind::Hashi, "marked-name"),
    (Kind::Hashi, "guess"),
    (Kind::Hashi, "guess-name"),
    (Kind::Hashi, "suppose"),
    (Kind::Hashi, "suppose-name"),
    (Kind::Stairs, "stairs-guess"),
    (Kind::Stairs, "stairs-suppose"),
];

#[derive(Clone, Default)]
pub struct Contents {
    /// Per kind of puzzle, easiest first.
    pub rules: Vec<Rule>,
    pub phrasebook: Phrasebook,
    /// The file that last changed each rule, by id.
    paths: BTreeMap<String, String>,
}

impl Contents {
    /// These contents, with `sources` laid over them. No two of those may have one id.
    pub fn overlay(mut self, sources: &[Source]) -> Result<Self, Error> {
        let mut rules: BTreeMap<String, Rule> =
            self.rules.drain(..).map(|rule| (rule.id().to_owned(), rule)).collect();
        let mut changed: BTreeMap<String, &str> = BTreeMap::new();
        for source in sources {
            let blame = |error: Error| error.in_file(&source.path);
            if source.is_words() {
                let file: WordsFile = crate::data::yaml::from_str(&source.text).map_err(blame)?;
                check_version(file.version).map_err(blame)?;
                let path = (!source.is_built_in()).then_some(source.path.as_str());
                self.phrasebook.overlay(file, path).map_err(blame)?;
                continue;
            }
            let mut file: RuleFile = crate::data::yaml::from_str(&source.text).map_err(blame)?;
            if let Some(other) = changed.insert(file.id.clone(), &source.path) {
                return Err(blame(Error::in_field("id", &format!("{other} has it too"))));
            }
            if let Some(earlier) = rules.remove(&file.id) {
                file = file.over(earlier.file);
            }
            self.paths.insert(file.id.clone(), source.path.clone());
            rules.insert(file.id.clone(), Rule::compile(file, source.is_built_in()).map_err(blame)?);
        }
        self.rules = rules.into_values().collect();
        // At equal cost a contradiction is listed before the bookkeeping.
        self.rules.sort_by_key(|rule| (rule.kind(), rule.level(), rule.cost(), rule.role() != Role::Main));
        Ok(self)
    }

    /// Makes sure that every template names only what is in scope, and returns the phrases in use.
    pub fn check_templates(&self) -> Result<BTreeSet<String>, Error> {
        let mut phrases_used = BTreeSet::new();
        let mut words = move_words_shape();
        words.extend(["ambiguous", "first"].map(|name| (name.into(), Shape::Number)));
        let words = Shape::Record(words);
        for (kind, name) in ASSUMPTIONS {
            let places = kinds::places(kind);
            let template = Template::phrase(name);
            let mut scope = Scope::new(&self.phrasebook, &places, &words);
            scope.check(&template, name)?;
            phrases_used.extend(scope.phrases_used.into_iter().map(str::to_owned));
        }
        for rule in &self.rules {
            let blame =
                |error: Error| if error.file().is_some() { error } else { error.in_file(self.path_of(rule)) };
            phrases_used.extend(rule.check_templates(&self.phrasebook).map_err(blame)?);
        }
        Ok(phrases_used)
    }

    pub fn path_of(&self, rule: &Rule) -> &str {
        self.paths.get(rule.id()).map_or(BUILT_IN, String::as_str)
    }
}
