//! The catalogue of rules: the files under `rules/`, and a user's changes to them.

mod rule;
mod rule_file;
mod sources;
mod template;
mod wording;

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

pub use rule::Rule;
pub use rule_file::Example;
pub(crate) use rule_file::RuleFile;
use sources::Source;
use template::{Part, Template};
pub(crate) use wording::Datum;
use wording::Wording;

use crate::engine::matcher::MOVE_WORDS;
use crate::engine::{Matcher, Play, Playbook};
use crate::family::Kind;
use crate::{Error, Role};

const VERSION: u32 = 1;
const BUILT_IN: &str = "built-in rules/";
/// The phrases that word steps which no rule makes.
const ASSUMPTIONS: [&str; 8] = [
    "given",
    "given-name",
    "guess",
    "guess-name",
    "suppose",
    "suppose-name",
    "stairs-guess",
    "stairs-suppose",
];

/// A set of rules. Cloning is cheap.
#[derive(Clone)]
pub struct Catalog(Arc<Contents>);

struct Contents {
    /// Per kind of puzzle, easiest first.
    rules: Vec<Rule>,
    /// Parsing the built-in examples would double the start-up time, so it waits until asked for.
    lacks_examples: bool,
    wording: Wording,
    /// Per kind of puzzle and highest level allowed.
    playbooks: [[OnceLock<Playbook>; 5]; 2],
}

fn field_error(field: &str, why: &str) -> Error {
    Error::new(format!("field `{field}`: {why}"))
}

fn check_version(version: u32) -> Result<(), Error> {
    let why = format!("this hashiwise reads version {VERSION} of rule files, not {version}");
    if version == VERSION { Ok(()) } else { Err(field_error("version", &why)) }
}

fn phrase(name: &str) -> Template {
    vec![Part::Phrase(name.to_owned())]
}

impl Catalog {
    /// The rules that ship with hashiwise.
    pub fn builtin() -> Self {
        static LEAN: LazyLock<Catalog> = LazyLock::new(|| Catalog::from_built_in(false));
        LEAN.clone()
    }

    fn from_built_in(examples: bool) -> Self {
        let contents = Self::overlay(None, &sources::built_in(examples));
        let contents = contents.expect("the built-in rule files are checked by the tests");
        Self(Arc::new(Contents { lacks_examples: !examples, ..contents }))
    }

    /// The contents, examples included.
    fn whole(&self) -> &Contents {
        static WHOLE: LazyLock<Catalog> = LazyLock::new(|| Catalog::from_built_in(true));
        if self.0.lacks_examples { &WHOLE.0 } else { &self.0 }
    }

    /// The built-in rules, reworded, re-ranked, switched off or added to by the YAML files in
    /// `folder` and below.
    ///
    /// # Errors
    /// If the folder cannot be read, or a file is faulty. The error names the file and the field.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self, Error> {
        let sources = sources::in_folder(folder.as_ref())?;
        Ok(Self(Arc::new(Self::overlay(Some(Self::builtin().whole()), &sources)?)))
    }

    fn overlay(base: Option<&Contents>, sources: &[Source]) -> Result<Contents, Error> {
        let blame =
            |error: Error, path: &str| if error.file().is_some() { error } else { error.in_file(path) };
        let mut wording = base.map(|base| base.wording.clone()).unwrap_or_default();
        let based = base.iter().flat_map(|base| &base.rules);
        let mut files: BTreeMap<String, (RuleFile, Option<&str>)> =
            based.map(|rule| (rule.id().to_owned(), (rule.file.clone(), None))).collect();
        for source @ Source { path, text } in sources {
            if source.is_words() {
                wording.overlay(text, path).map_err(|error| blame(error, path))?;
                continue;
            }
            let mut file: RuleFile = crate::yaml::from_str(text).map_err(|error| blame(error, path))?;
            match files.remove(&file.id) {
                Some((_, Some(other))) => {
                    return Err(field_error("id", &format!("{other} has it too")).in_file(path));
                }
                Some((built_in, None)) => file = file.over(built_in),
                None => {}
            }
            files.insert(file.id.clone(), (file, Some(path)));
        }
        for name in ASSUMPTIONS {
            wording.check(&phrase(name), &[MOVE_WORDS, "ambiguous first"], name)?;
        }
        let compile = |(file, path): (RuleFile, Option<&str>)| {
            Rule::compile(file, &wording).map_err(|error| blame(error, path.unwrap_or(BUILT_IN)))
        };
        let mut rules = files.into_values().map(compile).collect::<Result<Vec<_>, _>>()?;
        // At equal cost a contradiction is told before the bookkeeping that would bury it.
        rules.sort_by_cached_key(|rule| (rule.kind(), rule.level(), rule.cost(), rule.role() != Role::Main));
        Ok(Contents { rules, lacks_examples: false, wording, playbooks: Default::default() })
    }

    /// Every rule, switched off or not: those for Hashi and then those for staircases, easiest first.
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.whole().rules.iter()
    }

    /// The rule with this id.
    pub fn get(&self, id: &str) -> Option<&Rule> {
        self.rules().find(|rule| rule.id() == id)
    }

    /// The rule that the engine knows by this number.
    pub(crate) fn ranked(&self, rank: u32) -> &Rule {
        &self.0.rules[rank as usize]
    }

    /// The rules for one kind of puzzle up to a level from 1 to 5.
    pub(crate) fn playbook(&self, kind: Kind, level: u8) -> &Playbook {
        self.0.playbooks[kind as usize][usize::from(level) - 1].get_or_init(|| {
            let in_force = (0..)
                .zip(&self.0.rules)
                .filter(|(_, r)| r.kind() == kind && r.enabled() && r.level() <= level);
            let play = |matcher: &'static Matcher| {
                let own = in_force
                    .clone()
                    .filter(|(_, rule)| rule.matcher.is_some_and(|m| std::ptr::eq(m, matcher)));
                let cases: Vec<_> = own.map(|(rank, rule)| rule.case(rank)).collect();
                (!cases.is_empty()).then(|| Play::new(matcher, cases))
            };
            let what_if = in_force.clone().find(|(_, rule)| rule.matcher.is_none()).map(|(rank, _)| rank);
            Playbook::new(rule::matchers(kind).filter_map(play).collect(), what_if, rule::counting(kind))
        })
    }

    pub(crate) fn say(&self, rule: &Rule, words: &Datum) -> String {
        rule.say(&self.0.wording, words)
    }

    pub(crate) fn say_phrase(&self, name: &str, words: &Datum) -> String {
        self.0.wording.render(&phrase(name), words)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leaving_out_the_examples_leaves_out_nothing_else() {
        let catalog = Catalog::builtin();
        let bare =
            |rule: &Rule| serde_json::json!(RuleFile { example: None, near_miss: None, ..rule.file.clone() });
        assert_eq!(
            Vec::from_iter(catalog.0.rules.iter().map(bare)),
            Vec::from_iter(catalog.rules().map(bare))
        );
    }
}
