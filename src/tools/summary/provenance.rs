//! The record of what made a report, so that it can be made again.

use std::fmt;
use std::hash::Hasher;

use serde::Serialize;

use crate::catalog::{Catalog, Rule, Words};
use crate::solver::{Search, Solver};

/// The version of hashiwise, and all that a solver's results depend on. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Provenance {
    /// The version of hashiwise.
    pub hashiwise: String,
    /// The ids of the rules that the solver may use.
    pub rules: Vec<String>,
    /// Those of them that are not built in, or that differ from the built-in ones in more than words.
    pub custom: Vec<String>,
    /// The built-in rules that it may not use.
    pub without: Vec<String>,
    /// Sixteen hexadecimal digits that change with anything about `rules` but their words.
    pub digest: String,
    /// `adaptive`, `algorithm-x` or `off`.
    pub search: &'static str,
    /// The work after which what-ifs and search give up.
    pub budget: u64,
    /// `without`, with a family in place of its rules where none of them is left.
    #[serde(skip)]
    without_in_brief: Vec<String>,
}

impl Provenance {
    /// That of `solver`.
    pub fn of(solver: &Solver) -> Self {
        let built_in = Catalog::builtin();
        let in_force: Vec<&Rule> = solver.rules_in_force().collect();
        let is_custom = |rule: &Rule| built_in.get(rule.id()).is_none_or(|own| own.logic() != rule.logic());
        let without: Vec<&Rule> =
            built_in.rules().filter(|rule| in_force.iter().all(|kept| kept.id() != rule.id())).collect();
        let mut without_in_brief = Vec::new();
        for rule in &without {
            let is_left =
                in_force.iter().any(|kept| kept.family() == rule.family() && !kept.is_bookkeeping());
            let name = if is_left { rule.id() } else { rule.family() }.to_owned();
            if !without_in_brief.contains(&name) {
                without_in_brief.push(name);
            }
        }
        let mut hasher = fnv::FnvHasher::default();
        in_force.iter().for_each(|rule| hasher.write(rule.logic().as_bytes()));
        let id = |rule: &&Rule| rule.id().to_owned();
        Self {
            hashiwise: env!("CARGO_PKG_VERSION").to_owned(),
            rules: in_force.iter().map(id).collect(),
            custom: in_force.iter().filter(|rule| is_custom(rule)).map(id).collect(),
            without: without.iter().map(id).collect(),
            digest: format!("{:016x}", hasher.finish()),
            search: match solver.search {
                Search::Off => "off",
                Search::AlgorithmX => "algorithm-x",
                Search::Adaptive => "adaptive",
            },
            budget: solver.budget,
            without_in_brief,
        }
    }

    /// A sentence on the version, and one on each setting that is not the default.
    pub(crate) fn in_words(&self, words: Words) -> String {
        let mut sentences =
            vec![words.say("report.made.version", &[("version", self.hashiwise.as_str().into())])];
        if !self.without.is_empty() {
            let rules = words.series(self.without_in_brief.clone());
            sentences.push(words.say("report.made.without", &[("rules", rules.into())]));
        }
        if !self.custom.is_empty() {
            let values = [
                ("rules", words.series(self.custom.clone()).into()),
                ("digest", self.digest.as_str().into()),
            ];
            sentences.push(words.say("report.made.custom", &values));
        }
        match self.search {
            "off" => sentences.push(words.say("report.made.no-search", &[])),
            "algorithm-x" => sentences.push(words.say("report.made.plain-search", &[])),
            _ => {}
        }
        if self.budget != Solver::new().budget {
            sentences.push(words.say("report.made.budget", &[("budget", self.budget.into())]));
        }
        sentences.join(words.space())
    }
}

impl fmt::Display for Provenance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_words(Words::default()))
    }
}
