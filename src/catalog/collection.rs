//! A set of rules, and the ways to make one from another.

use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use super::contents::Contents;
use super::kinds;
use super::rule::Rule;
use super::rule_file::Family;
use super::sources::{self, Source};
use super::translation;
use crate::data::encoding::Encoding;
use crate::data::error::Error;
use crate::data::trace::Level;
use crate::kinds::board::Kind;
use crate::logic::engine::{AnyMatcher, Naming, RankedRule, RuleSet};
use crate::wording::{ENGLISH, Words};

/// A set of rules. Cloning is cheap.
///
/// ```
/// use hashiwise::{Catalog, Search, Solver, Verdict};
///
/// let counting_alone = Catalog::builtin().only(&["counting"])?;
/// let solver = Solver::new().rules(counting_alone).search(Search::Off);
/// assert_eq!(solver.solve(&"2.2/.../2.2".parse()?).verdict, Verdict::Unknown);
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone)]
pub struct Catalog(Arc<Shared>);

struct Shared {
    contents: Contents,
    /// Parsing the built-in examples would double the start-up time, so it waits until asked for.
    lacks_examples: bool,
    words: Words,
    /// The rules with their names, descriptions and notes in the language of `words`.
    translated: OnceLock<Vec<Rule>>,
    /// Per kind of puzzle and highest level allowed.
    rule_sets: [[OnceLock<Arc<RuleSet>>; 5]; 2],
}

static WHOLE: LazyLock<Contents> = LazyLock::new(|| built_in(true));

fn built_in(has_examples: bool) -> Contents {
    Contents::built_in(has_examples).expect("the built-in rule files are checked by the tests")
}

impl Catalog {
    /// The rules that ship with hashiwise.
    pub fn builtin() -> Self {
        static LEAN: LazyLock<Catalog> = LazyLock::new(|| Catalog::of(built_in(false), true, ENGLISH));
        LEAN.clone()
    }

    fn of(contents: Contents, lacks_examples: bool, language: &str) -> Self {
        let words = contents.words(language);
        let translated = OnceLock::new();
        Self(Arc::new(Shared { contents, lacks_examples, words, translated, rule_sets: Default::default() }))
    }

    /// The contents, examples included.
    fn whole(&self) -> &Contents {
        if self.0.lacks_examples { &WHOLE } else { &self.0.contents }
    }

    /// These rules, told in a language that is built in or that a file laid over them supplies.
    ///
    /// # Errors
    /// If there is no such language.
    pub fn in_language(&self, language: &str) -> Result<Self, Error> {
        let known = self.languages();
        if !known.contains(&language) {
            return Err(Error::new(format!("{language:?} is none of the languages {}", known.join(", "))));
        }
        Ok(Self::of(self.0.contents.clone(), self.0.lacks_examples, language))
    }

    /// The codes of the languages that these rules can be told in.
    pub fn languages(&self) -> Vec<&str> {
        let mut languages: Vec<&str> = Words::built_in_languages().collect();
        languages.extend(self.0.contents.own_words.keys().flatten().map(String::as_str));
        languages.sort_unstable();
        languages.dedup();
        languages
    }

    /// The words of its language, for [the options](crate::render::text::Options) of a text or a page.
    pub fn words(&self) -> Words {
        self.0.words
    }

    /// The keys of the phrases that its language lacks, and that are therefore said in English.
    pub fn untranslated(&self) -> Vec<String> {
        translation::missing(self.words(), &WHOLE.rules)
    }

    /// The built-in rules, reworded, re-ranked, switched off or added to by the YAML files in
    /// `folder` and below.
    ///
    /// # Errors
    /// If the folder cannot be read, or a file is faulty. The error names the file and the field.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::builtin().with_folder(folder)
    }

    /// These rules, with the files in `folder` and below laid over them.
    ///
    /// # Errors
    /// As for [`Self::load`].
    pub fn with_folder(&self, folder: impl AsRef<Path>) -> Result<Self, Error> {
        self.with_encoded_folder(folder, Encoding::default())
    }

    /// Like [`Self::with_folder`], for files in another encoding than UTF-8.
    ///
    /// # Errors
    /// As for [`Self::load`].
    pub fn with_encoded_folder(&self, folder: impl AsRef<Path>, encoding: Encoding) -> Result<Self, Error> {
        self.with_sources(&sources::in_folder(folder.as_ref(), encoding)?)
    }

    /// These rules, with files laid over them that are given by name and text. One named
    /// `words.yaml` holds shared words.
    ///
    /// ```
    /// let file = "{version: 1, id: two-two, name: Twin twos}";
    /// let catalog = hashiwise::Catalog::builtin().with_files(&[("twins.yaml", file)])?;
    /// assert_eq!(catalog.get("two-two").unwrap().name(), "Twin twos");
    /// # Ok::<(), hashiwise::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a file is faulty. The error names the file and the field.
    pub fn with_files(&self, files: &[(impl AsRef<str>, impl AsRef<str>)]) -> Result<Self, Error> {
        let sources = files.iter().map(|(name, text)| Source::new(name.as_ref(), text.as_ref()));
        self.with_sources(&sources.collect::<Result<Vec<_>, _>>()?)
    }

    fn with_sources(&self, sources: &[Source]) -> Result<Self, Error> {
        let contents = self.whole().clone().overlay(sources)?;
        let catalog = Self::of(contents, false, self.words().language());
        for language in catalog.languages() {
            catalog.0.contents.check_templates(catalog.0.contents.words(language).0)?;
        }
        Ok(catalog)
    }

    /// These rules, with every technique switched off but those that `names` give by id or family.
    /// Bookkeeping and contradictions stay on.
    ///
    /// # Errors
    /// If a name is neither a rule's nor a family's.
    pub fn only(&self, names: &[impl AsRef<str>]) -> Result<Self, Error> {
        let names = self.known(names)?;
        Ok(self.switching_off(|rule| {
            !rule.is_bookkeeping() && !names.contains(&rule.id()) && !names.contains(&rule.family())
        }))
    }

    /// These rules, with those switched off that `names` give by id or family. Bookkeeping and
    /// contradictions go off only by their id.
    ///
    /// # Errors
    /// If a name is neither a rule's nor a family's.
    pub fn without(&self, names: &[impl AsRef<str>]) -> Result<Self, Error> {
        let names = self.known(names)?;
        Ok(self.switching_off(|rule| {
            names.contains(&rule.id()) || (names.contains(&rule.family()) && !rule.is_bookkeeping())
        }))
    }

    fn known<'a>(&self, names: &'a [impl AsRef<str>]) -> Result<Vec<&'a str>, Error> {
        let families = Family::ALL.map(Family::name);
        let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
        match names.iter().find(|name| !families.contains(name) && self.get(name).is_none()) {
            Some(name) => Err(Error::new(format!(
                "{name:?} is no rule's id, and none of the families {}",
                families.join(", ")
            ))),
            None => Ok(names),
        }
    }

    fn switching_off(&self, is_off: impl Fn(&Rule) -> bool) -> Self {
        let mut contents = self.whole().clone();
        for rule in contents.rules.iter_mut().filter(|rule| is_off(rule)) {
            rule.file.enabled = Some(false);
        }
        Self::of(contents, false, self.words().language())
    }

    /// Every rule, switched off or not: those for Hashi and then those for staircases, easiest first.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        if self.words().language() == ENGLISH {
            return self.whole().rules.iter();
        }
        let translate = |rule| translation::translated(rule, &WHOLE.rules, self.words());
        self.0.translated.get_or_init(|| self.whole().rules.iter().map(translate).collect()).iter()
    }

    /// The rule with this id.
    pub fn get(&self, id: &str) -> Option<&Rule> {
        self.rules().find(|rule| rule.id() == id)
    }

    /// The file that last changed a rule.
    pub(crate) fn path_of(&self, rule: &Rule) -> &str {
        self.whole().path_of(rule)
    }

    /// The user's phrases that are not built in and that no template uses, each with its file.
    pub(crate) fn stray_phrases(&self) -> Vec<(&str, &str)> {
        let contents = self.whole();
        let used = contents.check_templates(self.words().0).unwrap_or_default();
        let is_known = |key: &String| {
            used.contains(key)
                || Words::default().0.has_own(key)
                || translation::is_about(key, &contents.rules)
        };
        let phrases = contents.own_words.values().flat_map(|own| &own.phrases);
        let stray = phrases.filter(|(key, _)| !is_known(key));
        stray.map(|(key, phrase)| (key.as_str(), phrase.file.as_str())).collect()
    }

    /// The rule that the engine knows as `rule`.
    pub(crate) fn ranked(&self, rule: RankedRule) -> &Rule {
        &self.0.contents.rules[rule.rank as usize]
    }

    /// The same as [`Self::get`], but with no need for the examples and the translations.
    pub(super) fn by_id(&self, id: &str) -> Option<&Rule> {
        self.0.contents.rules.iter().find(|rule| rule.id() == id)
    }

    /// A rule's name in the catalogue's language.
    pub(crate) fn name_of<'a>(&'a self, rule: &'a Rule) -> &'a str {
        if self.words().language() == ENGLISH {
            rule.name()
        } else {
            self.get(rule.id()).unwrap_or(rule).name()
        }
    }

    /// The rules for one kind of puzzle up to a level from 1 to 5.
    pub(crate) fn rule_set(&self, kind: Kind, level: Level) -> Arc<RuleSet> {
        let slot = &self.0.rule_sets[kind as usize][usize::from(level.number()) - 1];
        slot.get_or_init(|| Arc::new(self.new_rule_set(kind, level))).clone()
    }

    fn new_rule_set(&self, kind: Kind, level: Level) -> RuleSet {
        let mut matchers: Vec<(Arc<dyn AnyMatcher>, Vec<Naming>)> =
            kinds::matchers(kind).iter().map(|matcher| (matcher.clone(), Vec::new())).collect();
        let mut what_if = None;
        let ranked = (0..).zip(&self.0.contents.rules);
        for (rank, rule) in ranked
            .filter(|(_, rule)| rule.kind() == kind && rule.enabled() && Level::of(rule.level()) <= level)
        {
            let naming = rule.naming(rank);
            let Some(own) = &rule.matcher else {
                what_if.get_or_insert(naming.rule);
                continue;
            };
            match matchers.iter_mut().find(|(matcher, _)| Arc::ptr_eq(matcher, own)) {
                Some((_, namings)) => namings.push(naming),
                None => matchers.push((own.clone(), vec![naming])),
            }
        }
        RuleSet::new(matchers, what_if)
    }
}

impl Default for Catalog {
    fn default() -> Self {
        Self::builtin()
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rules()).finish()
    }
}

// Callers may share a catalogue between threads, and use it across `catch_unwind`.
const _: () = {
    const fn is_shareable<T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe>() {}
    is_shareable::<Catalog>();
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::rule_file::RuleFile;

    #[test]
    fn leaving_out_the_examples_leaves_out_nothing_else() {
        let catalog = Catalog::builtin();
        let bare = |rule: &Rule| {
            serde_json::json!(RuleFile {
                description: None,
                example: None,
                near_miss: None,
                ..rule.file.clone()
            })
        };
        assert_eq!(
            Vec::from_iter(catalog.0.contents.rules.iter().map(bare)),
            Vec::from_iter(catalog.rules().map(bare))
        );
    }

    #[test]
    fn the_built_in_templates_name_only_what_is_in_scope() {
        assert_eq!(Catalog::builtin().whole().check_templates(Words::default().0).err(), None);
    }
}
