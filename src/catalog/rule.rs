//! A rule file, checked and ready for use.

use std::fmt;

use serde::{Serialize, Serializer};

use super::rule_file::{Example, RuleFile};
use super::template::{Template, parse};
use super::wording::{Datum, Wording};
use super::{check_version, field_error};
use crate::engine::matcher::MOVE_WORDS;
use crate::engine::{COUNTING, Case, Condition, Matcher};
use crate::family::Kind;
use crate::{Error, Role, Variant, hashi, stairs};

const WHAT_IF: &str = "what-if";
const RESERVED_IDS: [&str; 3] = ["guess", "given", "suppose"];
/// Past this many words, a rule's `short` wording is used.
const LONG_TEXT: usize = 62;

/// A named technique. It serializes as its file, with the defaults filled in.
#[derive(Clone)]
pub struct Rule {
    pub(super) file: RuleFile,
    /// `None` for a what-if, which the engine runs itself.
    pub(super) matcher: Option<&'static Matcher>,
    conditions: Vec<Condition>,
    text: Template,
    short: Option<Template>,
}

pub(super) fn counting(kind: Kind) -> &'static [&'static Matcher] {
    if kind == Kind::Hashi { &COUNTING } else { &COUNTING[..3] }
}

pub(super) fn matchers(kind: Kind) -> impl Iterator<Item = &'static Matcher> {
    let own = if kind == Kind::Hashi { hashi::matchers::ALL } else { stairs::matchers::ALL };
    counting(kind).iter().chain(own).copied()
}

fn required<'a, T>(value: &'a Option<T>, field: &str) -> Result<&'a T, Error> {
    value
        .as_ref()
        .ok_or_else(|| field_error(field, "missing, and no built-in rule has this id to take it from"))
}

impl Rule {
    pub(super) fn compile(mut file: RuleFile, wording: &Wording) -> Result<Self, Error> {
        check_version(file.version)?;
        let is_id = |symbol: char| symbol.is_ascii_lowercase() || symbol.is_ascii_digit() || symbol == '-';
        if !file.id.starts_with(|first: char| first.is_ascii_alphanumeric()) || !file.id.chars().all(is_id) {
            return Err(field_error("id", "expected lower-case letters, digits and hyphens"));
        }
        if RESERVED_IDS.contains(&file.id.as_str()) {
            return Err(field_error("id", "this id marks an assumption; reword it in words.yaml"));
        }
        let matcher =
            find_matcher(*file.puzzle.get_or_insert_default(), required(&file.matcher, "matcher")?)?;
        match (*required(&file.level, "level")?, matcher) {
            (1..=4, Some(_)) | (5, None) => {}
            (_, Some(_)) => return Err(field_error("level", "expected 1 to 4; level 5 is for what-ifs")),
            (_, None) => return Err(field_error("level", "a what-if has level 5")),
        }
        required(&file.name, "name")?;
        required(&file.cost, "cost")?;
        let (facts, words) = matcher.map_or((&[][..], &[][..]), |matcher| (matcher.facts, matcher.words));
        let conditions = file.when.get_or_insert_default().iter().map(|(name, test)| {
            let unknown =
                || field_error(&format!("when.{name}"), &format!("expected one of: {}", facts.join(", ")));
            let fact = facts.iter().position(|fact| fact == name).ok_or_else(unknown)?;
            let ranges = test.ranges();
            if ranges.iter().all(|(low, high)| low > high) {
                return Err(field_error(&format!("when.{name}"), "no number can meet this condition"));
            }
            Ok(Condition { fact, ranges })
        });
        let conditions = conditions.collect::<Result<_, Error>>()?;
        let names = [facts, words, &[MOVE_WORDS]].concat();
        let template = |text: &String, field| {
            let template = parse(text).map_err(|why| field_error(field, &why))?;
            if text.trim().is_empty() {
                return Err(field_error(field, "a step needs words"));
            }
            wording.check(&template, &names, field).map(|()| template)
        };
        let text = template(required(&file.text, "text")?, "text")?;
        let short = file.short.as_ref().map(|short| template(short, "short")).transpose()?;
        for (example, field) in [(&file.example, "example.played"), (&file.near_miss, "near_miss.played")] {
            example.iter().try_for_each(check_played).map_err(|why| field_error(field, why.message()))?;
        }
        file.enabled.get_or_insert(true);
        file.in_chains.get_or_insert(true);
        file.role.get_or_insert_default();
        Ok(Self { file, matcher, conditions, text, short })
    }

    /// Its name in traces and reports.
    pub fn id(&self) -> &str {
        &self.file.id
    }

    /// Its name for people.
    pub fn name(&self) -> &str {
        self.file.name.as_deref().unwrap_or_default()
    }

    /// The technique, in general words.
    pub fn description(&self) -> &str {
        self.file.description.as_deref().unwrap_or_default().trim()
    }

    /// From 1, one island's count, to 5, a what-if.
    pub fn level(&self) -> u8 {
        self.file.level.unwrap_or_default()
    }

    /// The effort of one use. Within a level, cheaper rules come first.
    pub fn cost(&self) -> u32 {
        self.file.cost.unwrap_or_default()
    }

    /// The kind of puzzle that it is for: `hashi` or `stairs`.
    pub fn puzzle(&self) -> &str {
        if self.kind() == Kind::Hashi { "hashi" } else { "stairs" }
    }

    /// Whether the solver may use it.
    pub fn enabled(&self) -> bool {
        self.file.enabled == Some(true)
    }

    /// A position whose explanation uses it.
    pub fn example(&self) -> Option<&Example> {
        self.file.example.as_ref()
    }

    /// A similar position whose explanation does not.
    pub fn near_miss(&self) -> Option<&Example> {
        self.file.near_miss.as_ref()
    }

    pub(crate) fn kind(&self) -> Kind {
        self.file.puzzle.unwrap_or_default()
    }

    pub(crate) fn in_chains(&self) -> bool {
        self.file.in_chains == Some(true)
    }

    /// Whether it can fire on a Hashi board under these laws.
    pub(crate) fn applies_under(&self, laws: Variant) -> bool {
        let most = i32::from(laws.max_bridges);
        let limit = self.file.when.as_ref().and_then(|when| when.get("max_bridges"));
        self.kind() == Kind::Hashi
            && self.enabled()
            && limit.is_none_or(|test| test.ranges().iter().any(|&(low, high)| (low..=high).contains(&most)))
            && self.matcher.is_none_or(|matcher| (matcher.applies)(laws))
    }

    pub(crate) fn role(&self) -> Role {
        self.file.role.unwrap_or_default()
    }

    /// The rule as the engine sees it, at place `rank` in its catalogue.
    pub(super) fn case(&self, rank: u32) -> Case {
        Case {
            rule: rank,
            level: self.level(),
            in_chains: self.in_chains(),
            conditions: self.conditions.clone(),
        }
    }

    pub(super) fn say(&self, wording: &Wording, words: &Datum) -> String {
        let text = wording.render(&self.text, words);
        match &self.short {
            Some(short) if text.split(' ').count() > LONG_TEXT => wording.render(short, words),
            _ => text,
        }
    }
}

fn check_played(example: &Example) -> Result<(), Error> {
    match example.puzzle.hashi() {
        _ if example.played.is_empty() => Ok(()),
        Some(hashi) => hashi::Board::new(hashi).counts(&example.played).map(drop),
        None => Err(Error::new("a staircase has no bridges to play")),
    }
}

fn find_matcher(kind: Kind, name: &str) -> Result<Option<&'static Matcher>, Error> {
    let found = matchers(kind).find(|matcher| matcher.name == name);
    if found.is_none() && name != WHAT_IF {
        let known: Vec<&str> = matchers(kind).map(|matcher| matcher.name).chain([WHAT_IF]).collect();
        return Err(field_error(
            "matcher",
            &format!("unknown {name:?}; expected one of: {}", known.join(", ")),
        ));
    }
    Ok(found)
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.file.serialize(serializer)
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Rule").field(&self.id()).finish()
    }
}
