//! Lays files over one another, and checks the result.

use std::collections::{BTreeMap, BTreeSet};

use super::rule::Rule;
use super::rule_file::{RuleFile, check_version};
use super::sources::{BUILT_IN_RULES, Content, Source};
use crate::data::error::Error;
use crate::data::trace::Role;
use crate::wording::{Names, OwnWords, Phrasebook, Scope, Template, Words, WordsFile};

/// The phrases by which a user rewords the steps that no rule makes.
const ASSUMPTIONS: [&str; 10] = [
    "given",
    "given-name",
    "marked",
    "marked-name",
    "guess",
    "guess-name",
    "suppose",
    "suppose-name",
    "stairs-guess",
    "stairs-suppose",
];

#[derive(Clone, Default)]
pub struct Contents {
    /// Per kind of puzzle, easiest first.
    pub rules: Vec<Rule>,
    /// What users' files say in each language; under `None`, in whichever is used.
    pub own_words: BTreeMap<Option<String>, OwnWords>,
    /// The user's file that last changed each rule, by id.
    paths: BTreeMap<String, String>,
}

impl Contents {
    pub fn built_in(has_examples: bool) -> Result<Self, Error> {
        let mut contents = Self { rules: Vec::with_capacity(BUILT_IN_RULES.len()), ..Self::default() };
        for rule in BUILT_IN_RULES {
            let blame = |error: Error| error.in_file(rule.path);
            let file = serde_json::from_str(if has_examples { rule.whole } else { rule.lean });
            let file = file.map_err(|why| blame(Error::new(why.to_string())))?;
            contents.rules.push(Rule::compile(file, true).map_err(blame)?);
        }
        contents.sort();
        Ok(contents)
    }

    /// These contents, with `sources` laid over them. No two of those may have one id.
    pub fn overlay(mut self, sources: &[Source]) -> Result<Self, Error> {
        let mut changed = BTreeMap::new();
        for source in sources {
            let laid = match source.content() {
                Content::Rule => self.overlay_rule(source, &mut changed),
                Content::Words => self.overlay_words(source),
                Content::Course => Ok(()),
            };
            laid.map_err(|error| error.in_file(&source.path))?;
        }
        self.paths.extend(changed);
        self.sort();
        Ok(self)
    }

    fn overlay_words(&mut self, source: &Source) -> Result<(), Error> {
        let file: WordsFile = crate::data::yaml::from_str(&source.text)?;
        check_version(file.version)?;
        let is_code = |code: &String| {
            (2..=16).contains(&code.len())
                && code.chars().all(|symbol| symbol.is_ascii_alphanumeric() || symbol == '-')
        };
        if !file.language.iter().all(is_code) {
            return Err(Error::in_field("language", "expected a language's code, such as fr or pt-BR"));
        }
        let words = self.own_words.entry(file.language.clone()).or_default();
        words.overlay(OwnWords::read(file, &source.path)?);
        Ok(())
    }

    fn overlay_rule(&mut self, source: &Source, changed: &mut BTreeMap<String, String>) -> Result<(), Error> {
        let mut file: RuleFile = crate::data::yaml::from_str(&source.text)?;
        if let Some(other) = changed.insert(file.id.clone(), source.path.clone()) {
            return Err(Error::in_field("id", &format!("{other} has it too")));
        }
        if let Some(earlier) = self.rules.iter().position(|rule| rule.id() == file.id) {
            file = file.over(self.rules.swap_remove(earlier).file);
        }
        self.rules.push(Rule::compile(file, false)?);
        Ok(())
    }

    fn sort(&mut self) {
        // At equal cost a contradiction is listed before the bookkeeping.
        self.rules.sort_by_cached_key(|rule| {
            (rule.kind(), rule.level(), rule.cost(), rule.role() != Role::Main, rule.id().to_owned())
        });
    }

    /// The words of a language, with the user's laid over those built in.
    pub fn words(&self, language: &str) -> Words {
        let mut own = OwnWords::default();
        for key in [None, Some(language.to_owned())] {
            own.overlay(self.own_words.get(&key).cloned().unwrap_or_default());
        }
        Words::new(language, own)
    }

    /// Makes sure that every template names only what is in scope, and returns the phrases in use.
    pub fn check_templates(&self, phrasebook: &Phrasebook) -> Result<BTreeSet<String>, Error> {
        let mut phrases_used = BTreeSet::new();
        let names = Names::of("assumption", &[]);
        for name in ASSUMPTIONS {
            let template = Template::phrase(name);
            let mut scope = Scope::new(phrasebook, &names);
            scope.check(&template, name)?;
            phrases_used.extend(scope.phrases_used.into_iter().map(str::to_owned));
        }
        for rule in &self.rules {
            let blame =
                |error: Error| if error.file().is_some() { error } else { error.in_file(self.path_of(rule)) };
            phrases_used.extend(rule.check_templates(phrasebook).map_err(blame)?);
        }
        Ok(phrases_used)
    }

    pub fn path_of(&self, rule: &Rule) -> &str {
        self.paths.get(rule.id()).map_or("the built-in rules", String::as_str)
    }
}
