//! A rule file, checked and ready for use.

use std::fmt;
use std::sync::Arc;

use serde::{Serialize, Serializer};

use super::kinds;
use super::rule_file::{Example, Family, RuleFile, check_version};
use super::templates::Templates;
use crate::data::error::Error;
use crate::data::puzzle::Variant;
use crate::data::trace::{Level, Role};
use crate::kinds::board::Kind;
use crate::kinds::hashi::patterns::{PatternFile, PatternMatcher};
use crate::kinds::hashi::{HashiBoard, Orientation};
use crate::logic::engine::{AnyMatcher, Condition, Naming, RankedRule};
use crate::wording::{Names, Phrasebook, Scope};

const WHAT_IF: &str = "what-if";
const RESERVED_IDS: [&str; 3] = ["guess", "given", "suppose"];

/// A named technique. It serializes as its file, with the defaults filled in.
#[derive(Clone)]
pub struct Rule {
    pub(super) file: RuleFile,
    /// `None` for a what-if, which the engine runs itself.
    pub(super) matcher: Option<Arc<dyn AnyMatcher>>,
    conditions: Vec<Condition>,
    pub(super) pattern: Option<Arc<PatternMatcher>>,
    /// `None` if its steps are worded from their arguments.
    pub(super) templates: Option<Templates>,
}

impl Rule {
    /// Checks all but the names in its templates, which depend on the phrases too. A built-in pattern
    /// waits for its proof until a puzzle needs it.
    pub(super) fn compile(mut file: RuleFile, is_built_in: bool) -> Result<Self, Error> {
        check_version(file.version)?;
        check_id(&file.id)?;
        let kind = *file.puzzle.get_or_insert_default();
        if file.pattern.is_some() {
            file.matcher.get_or_insert_with(|| PatternMatcher::NAME.to_owned());
        }
        let name = required(&file.matcher, "matcher")?;
        let is_pattern = file.pattern.is_some() || name == PatternMatcher::NAME;
        let pattern = is_pattern.then(|| pattern_matcher(&file, is_built_in)).transpose()?;
        let matcher = match &pattern {
            Some(pattern) => Some(pattern.clone() as Arc<dyn AnyMatcher>),
            None => find_matcher(kind, name)?,
        };
        let level = *required(&file.level, "level")?;
        match (level, &matcher) {
            (1..=4, Some(_)) | (5, None) => {}
            (_, Some(_)) => return Err(Error::in_field("level", "expected 1 to 4; level 5 is for what-ifs")),
            (_, None) => return Err(Error::in_field("level", "a what-if has level 5")),
        }
        required(&file.name, "name")?;
        required(&file.cost, "cost")?;
        let conditions = conditions(&file, matcher.as_ref().map_or(&[], |matcher| matcher.fact_names()))?;
        let templates = Templates::of(&file)?;
        for (example, field) in [(&file.example, "example.played"), (&file.near_miss, "near_miss.played")] {
            example.iter().try_for_each(check_played).map_err(|why| Error::in_field(field, why.message()))?;
        }
        file.when.get_or_insert_default();
        file.family.get_or_insert(Family::ALL[usize::from(level) - 1]);
        file.enabled.get_or_insert(true);
        file.in_chains.get_or_insert(true);
        file.role.get_or_insert_default();
        Ok(Self { file, matcher, conditions, pattern, templates })
    }

    /// Makes sure that its templates name only what is in scope, and returns the phrases that they use.
    pub(super) fn check_templates(&self, phrasebook: &Phrasebook) -> Result<Vec<String>, Error> {
        let Some(templates) = &self.templates else { return Ok(Vec::new()) };
        let names = match &self.pattern {
            Some(pattern) => Names::of_pattern(&pattern.names()),
            None => Names::of(
                self.matcher_name(),
                self.matcher.as_ref().map_or(&[], |matcher| matcher.fact_names()),
            ),
        };
        let mut scope = Scope::new(phrasebook, &names);
        templates.check(&mut scope)?;
        Ok(scope.phrases_used.into_iter().map(str::to_owned).collect())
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

    /// Its family: `counting`, `isolation`, `options`, `regions` or `what-if`.
    pub fn family(&self) -> &str {
        self.file.family.map_or("", Family::name)
    }

    /// Whether it is no technique, but keeps the books or names a contradiction. Such a rule costs
    /// nothing or is no main step, and stays on when techniques are chosen.
    pub fn is_bookkeeping(&self) -> bool {
        self.cost() == 0 || self.role() != Role::Main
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
            && self.matcher.as_ref().is_none_or(|matcher| matcher.runs_under(laws))
    }

    pub(crate) fn pattern_file(&self) -> Option<&PatternFile> {
        self.file.pattern.as_ref()
    }

    /// Its file as JSON, without the keys that only word or illustrate it.
    pub(crate) fn logic(&self) -> String {
        const WORDING: [&str; 7] = ["name", "description", "text", "short", "brief", "example", "near_miss"];
        let mut file = serde_json::json!(self);
        if let Some(keys) = file.as_object_mut() {
            keys.retain(|key, _| !WORDING.contains(&key.as_str()));
        }
        file.to_string()
    }

    pub(crate) fn role(&self) -> Role {
        self.file.role.unwrap_or_default()
    }

    pub(super) fn matcher_name(&self) -> &str {
        self.file.matcher.as_deref().unwrap_or_default()
    }

    /// Whether its file words its steps, in place of their arguments.
    pub(crate) fn has_own_words(&self) -> bool {
        self.templates.is_some()
    }

    /// The rule as the engine sees it, at place `rank` in its catalogue.
    pub(super) fn naming(&self, rank: u32) -> Naming {
        let rule = RankedRule {
            rank,
            level: Level::of(self.level()),
            cost: self.cost(),
            is_minor: self.role() != Role::Main,
        };
        Naming { rule, in_chains: self.in_chains(), conditions: self.conditions.clone() }
    }
}

fn required<'a, T>(value: &'a Option<T>, field: &str) -> Result<&'a T, Error> {
    value
        .as_ref()
        .ok_or_else(|| Error::in_field(field, "missing, and no built-in rule has this id to take it from"))
}

fn check_id(id: &str) -> Result<(), Error> {
    let is_allowed = |symbol: char| symbol.is_ascii_lowercase() || symbol.is_ascii_digit() || symbol == '-';
    if !id.starts_with(|first: char| first.is_ascii_alphanumeric()) || !id.chars().all(is_allowed) {
        return Err(Error::in_field("id", "expected lower-case letters, digits and hyphens"));
    }
    if RESERVED_IDS.contains(&id) {
        return Err(Error::in_field("id", "this id marks an assumption; reword it in words.yaml"));
    }
    Ok(())
}

fn conditions(file: &RuleFile, facts: &[&str]) -> Result<Vec<Condition>, Error> {
    let mut conditions = Vec::new();
    for (name, test) in file.when.iter().flatten() {
        let fault = |why: &str| Error::in_field(&format!("when.{name}"), why);
        let Some(fact) = facts.iter().position(|fact| fact == name) else {
            return Err(fault(&format!("expected one of: {}", facts.join(", "))));
        };
        let ranges = test.ranges();
        if ranges.iter().all(|(low, high)| low > high) {
            return Err(fault("no number can meet this condition"));
        }
        conditions.push(Condition { fact, ranges });
    }
    Ok(conditions)
}

fn check_played(example: &Example) -> Result<(), Error> {
    match example.puzzle.hashi() {
        _ if example.played.is_empty() => Ok(()),
        Some(hashi) => HashiBoard::new(hashi, Orientation::AS_GIVEN).counts(&example.played).map(drop),
        None => Err(Error::new("a staircase has no bridges to play")),
    }
}

fn pattern_matcher(file: &RuleFile, is_built_in: bool) -> Result<Arc<PatternMatcher>, Error> {
    if file.matcher.as_deref() != Some(PatternMatcher::NAME) {
        return Err(Error::in_field("pattern", "a rule has a `pattern` or a `matcher`, not both"));
    }
    if file.puzzle != Some(Kind::Hashi) {
        return Err(Error::in_field("pattern", "patterns are for Hashi only"));
    }
    if file.when.as_ref().is_some_and(|when| !when.is_empty()) {
        return Err(Error::in_field("when", "a pattern has no facts; its conditions go in `pattern`"));
    }
    let matcher = PatternMatcher::new(required(&file.pattern, "pattern")?)?;
    if !is_built_in {
        matcher.check()?;
    }
    Ok(Arc::new(matcher))
}

fn find_matcher(kind: Kind, name: &str) -> Result<Option<Arc<dyn AnyMatcher>>, Error> {
    let found = kinds::matchers(kind).iter().find(|matcher| matcher.id() == name);
    if found.is_none() && name != WHAT_IF {
        let known: Vec<&str> =
            kinds::matchers(kind).iter().map(|matcher| matcher.id()).chain([WHAT_IF]).collect();
        return Err(Error::in_field(
            "matcher",
            &format!("unknown {name:?}; expected one of: {}", known.join(", ")),
        ));
    }
    Ok(found.cloned())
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
