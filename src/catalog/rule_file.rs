//! The form of a rule's YAML file.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::error::Error;
use crate::data::puzzle::{Bridge, Puzzle};
use crate::data::trace::Role;
use crate::kinds::board::Kind;
use crate::kinds::hashi::patterns::{PatternFile, PatternMatcher};

const VERSION: u32 = 1;

/// One rule. A file with the id of a built-in rule changes just the fields that it gives.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleFile {
    /// The version of this format: 1.
    pub version: u32,
    /// The rule's name in traces: lower-case letters, digits and hyphens.
    pub id: String,
    /// The technique's name, for people.
    pub name: Option<String>,
    /// The kind of puzzle that it is for. The default is `hashi`.
    pub puzzle: Option<Kind>,
    /// The family that `--only` and `--without` know it by. The default is that of its level.
    pub family: Option<Family>,
    /// From 1 to 4, or 5 for a what-if. It decides the grade.
    pub level: Option<u8>,
    /// The effort of one use. Within a level, cheaper rules come first.
    pub cost: Option<u32>,
    /// False switches the rule off.
    pub enabled: Option<bool>,
    /// The built-in code that finds and proves its steps. A rule with a `pattern` needs none.
    pub matcher: Option<String>,
    /// The technique itself, which is proven when the file is loaded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pattern: Option<PatternFile>,
    /// Conditions on the matcher's facts. Of the rules that fit, the one with the most names the step.
    pub when: Option<BTreeMap<String, Test>>,
    /// How prominent its steps are. The default is `main`.
    pub role: Option<Role>,
    /// False keeps the rule out of the chains of what-ifs.
    pub in_chains: Option<bool>,
    /// The technique, in general words.
    pub description: Option<String>,
    /// The template of a step's sentences. Without one, they are made from the step's argument.
    pub text: Option<String>,
    /// A template to use where `text` would run long.
    pub short: Option<String>,
    /// A template of few words, for a reader who has met the technique.
    pub brief: Option<String>,
    /// A position whose explanation uses the rule.
    pub example: Option<Example>,
    /// A similar position whose explanation does not.
    pub near_miss: Option<Example>,
}

/// A kind of technique. Each has its home on one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Family {
    /// One island's count.
    Counting,
    /// One channel and connectivity.
    Isolation,
    /// One island's options.
    Options,
    /// Counting over a region.
    Regions,
    /// A supposition that fails.
    WhatIf,
}

/// A condition on one fact.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "expected a number, a list of numbers, or `min` and `max`"
)]
pub(crate) enum Test {
    /// It is this number.
    Is(i32),
    /// It is one of these.
    OneOf(Vec<i32>),
    /// It lies in this range, ends included.
    Within {
        /// The least that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        min: Option<i32>,
        /// The most that it may be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        max: Option<i32>,
    },
}

/// A small position that illustrates a rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Example {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The bridges already drawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub played: Vec<Bridge>,
    /// What to notice.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

impl Family {
    /// By level.
    pub const ALL: [Self; 5] = [Self::Counting, Self::Isolation, Self::Options, Self::Regions, Self::WhatIf];

    pub fn name(self) -> &'static str {
        match self {
            Self::Counting => "counting",
            Self::Isolation => "isolation",
            Self::Options => "options",
            Self::Regions => "regions",
            Self::WhatIf => "what-if",
        }
    }
}

pub fn check_version(version: u32) -> Result<(), Error> {
    let why = format!("this hashiwise reads version {VERSION} of rule files, not {version}");
    if version == VERSION { Ok(()) } else { Err(Error::in_field("version", &why)) }
}

impl Test {
    pub fn ranges(&self) -> Vec<(i32, i32)> {
        match self {
            Self::Is(value) => vec![(*value, *value)],
            Self::OneOf(values) => values.iter().map(|&value| (value, value)).collect(),
            Self::Within { min, max } => vec![(min.unwrap_or(i32::MIN), max.unwrap_or(i32::MAX))],
        }
    }
}

impl RuleFile {
    /// This file, with what it leaves out taken from `base`. New wording replaces all templates,
    /// and a pattern and a matcher replace each other.
    pub fn over(self, mut base: Self) -> Self {
        if self.pattern.is_some() {
            (base.matcher, base.when) = (None, None);
        }
        if self.matcher.as_ref().is_some_and(|name| name != PatternMatcher::NAME) {
            base.pattern = None;
        }
        Self {
            version: self.version,
            id: self.id,
            name: self.name.or(base.name),
            puzzle: self.puzzle.or(base.puzzle),
            family: self.family.or(base.family),
            level: self.level.or(base.level),
            cost: self.cost.or(base.cost),
            enabled: self.enabled.or(base.enabled),
            matcher: self.matcher.or(base.matcher),
            pattern: self.pattern.or(base.pattern),
            when: self.when.or(base.when),
            role: self.role.or(base.role),
            in_chains: self.in_chains.or(base.in_chains),
            description: self.description.or(base.description),
            short: self.short.or(base.short.filter(|_| self.text.is_none())),
            brief: self.brief.or(base.brief.filter(|_| self.text.is_none())),
            text: self.text.or(base.text),
            example: self.example.or(base.example),
            near_miss: self.near_miss.or(base.near_miss),
        }
    }
}
