//! The bar charts of the report page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::catalog::{Catalog, Rule, Words};
use crate::data::trace::Grade;
use crate::render::svg::geometry::tenths;
use crate::tools::summary::{Impact, Standing, Summary, Worth};

/// A bar of a chart. A click on it sets `filter` of the table to `key`.
#[derive(Default)]
pub(super) struct Bar {
    pub label: String,
    pub value: String,
    pub level: u8,
    /// In percent of the chart.
    pub start: f64,
    pub length: f64,
    pub filter: &'static str,
    pub key: String,
}

pub(super) struct ImpactCharts {
    pub families: Vec<WorthBar>,
    /// Those that some puzzle is harder or lost without.
    pub rules: Vec<WorthBar>,
    /// A sentence on the other rules that are used.
    pub dispensable: String,
}

/// What is lost without a rule or family. A click on it filters the table to those puzzles.
pub(super) struct WorthBar {
    pub key: String,
    /// What the rows of the table call it.
    pub number: usize,
    pub label: String,
    pub value: String,
    /// Its entry in the table's filter.
    pub need: String,
    pub successors: String,
    pub level: u8,
    /// In percent of the chart.
    pub lost: f64,
    pub harder: f64,
}

impl ImpactCharts {
    pub fn new(impact: &Impact, catalog: &Catalog) -> Self {
        let words = catalog.words();
        let name = |id: &str| match catalog.get(id) {
            Some(rule) => rule.name().to_owned(),
            None => words.term("report.impact.guessing", &[]),
        };
        let (missed, others): (Vec<&Worth>, Vec<&Worth>) =
            impact.rules().filter(|rule| rule.matters()).partition(|rule| rule.counts() != (0, 0));
        let others = others.iter().map(|rule| name(rule.name())).collect();
        let dispensable = on_rules("report.impact.dispensable", others, words);
        Self {
            families: worth_bars(&Vec::from_iter(impact.families()), str::to_owned, name, words),
            rules: worth_bars(&missed, name, name, words),
            dispensable,
        }
    }
}

/// The phrase `key` about these rules, or nothing if there are none.
fn on_rules(key: &str, names: Vec<String>, words: Words) -> String {
    if names.is_empty() { String::new() } else { words.say(key, &[("rules", words.whole_list(names))]) }
}

/// Bars to the scale of the longest.
fn worth_bars(
    worths: &[&Worth],
    label: impl Fn(&str) -> String,
    rule_name: impl Fn(&str) -> String,
    words: Words,
) -> Vec<WorthBar> {
    const MOST_SUCCESSORS: usize = 2;
    let most = worths.iter().map(|worth| worth.counts().0.max(worth.counts().1)).max().unwrap_or(0);
    let length = |puzzles| if puzzles == 0 { 0.0 } else { percent(puzzles, most).max(0.5) };
    let bars = worths.iter().map(|worth| {
        let (lost, harder) = worth.counts();
        let successors = worth.taken_over_by().into_iter().take(MOST_SUCCESSORS);
        let successors = successors.map(|(rule, _)| rule_name(rule)).collect();
        WorthBar {
            key: worth.name().to_owned(),
            number: worth.number,
            label: label(worth.name()),
            value: words.term("report.impact.value", &[("harder", harder.into()), ("lost", lost.into())]),
            need: words.term("report.filter.needs", &[("name", label(worth.name()).into())]),
            successors: on_rules("report.impact.successors", successors, words),
            level: worth.level(),
            lost: length(lost),
            harder: length(harder),
        }
    });
    bars.collect()
}

fn percent(part: u64, whole: u64) -> f64 {
    tenths(part as f64 * 100.0 / whole.max(1) as f64)
}

/// Rounding never turns some into none, or most into all.
pub(super) fn share(part: u64, summary: &Summary) -> String {
    let percent = percent(part, summary.total());
    format!("{}%", if part == 0 || part == summary.total() { percent } else { percent.clamp(0.1, 99.9) })
}

pub(super) fn ladder(impact: &Impact) -> Vec<Bar> {
    let mut start = 0.0;
    let bars =
        impact.ladder().into_iter().zip(impact.families()).enumerate().map(|(index, (rung, family))| {
            let end = tenths(100.0 * rung.share);
            let bar = Bar {
                label: format!("{}{}", if index == 0 { "" } else { "+ " }, rung.family),
                value: format!("{} ({end}%)", rung.solved),
                level: family.level(),
                start,
                length: tenths(end - start),
                ..Bar::default()
            };
            start = end;
            bar
        });
    bars.collect()
}

fn level_label(grade: Grade, words: Words) -> String {
    words.term("report.level", &[("level", grade.level().into()), ("grade", grade.into())])
}

pub(super) fn levels(summary: &Summary, words: Words) -> Vec<Bar> {
    let graded = Grade::ALL.map(|grade| {
        let label = level_label(grade, words);
        let bar =
            Bar { label, level: grade.level(), filter: "grade", key: grade.to_string(), ..Bar::default() };
        (bar, summary.graded(grade))
    });
    let label = words.term("report.guessing", &[]);
    let guessed = Bar { label, filter: "standing", key: "search".into(), ..Bar::default() };
    let mut bars = Vec::new();
    let mut solved = 0;
    for (bar, puzzles) in graded.into_iter().chain([(guessed, summary.count(Standing::Search))]) {
        let start = percent(solved, summary.total());
        solved += puzzles;
        let values = [
            ("count", puzzles.into()),
            ("share", share(puzzles, summary).into()),
            ("total", share(solved, summary).into()),
        ];
        let value = words.term("report.levels.value", &values);
        bars.push(Bar { value, start, length: percent(puzzles, summary.total()), ..bar });
    }
    bars
}

/// The rules that share a chart, in the order of the charts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RuleGroup {
    Hashi {
        level: u8,
    },
    Stairs {
        level: u8,
    },
    /// Those that the catalogue lacks.
    Others,
}

/// A chart of uses per level, each under its heading.
pub(super) fn rules(summary: &Summary, catalog: &Catalog) -> Vec<(String, Vec<Bar>)> {
    let words = catalog.words();
    let mut groups = BTreeMap::<RuleGroup, Vec<_>>::new();
    for (id, &used) in summary.rules() {
        let group = match catalog.get(id) {
            Some(rule) if rule.puzzle() == "stairs" => RuleGroup::Stairs { level: rule.level() },
            Some(rule) => RuleGroup::Hashi { level: rule.level() },
            None => RuleGroup::Others,
        };
        groups.entry(group).or_default().push((id, used));
    }
    let charts = groups.into_iter().map(|(group, mut rules)| {
        rules.sort_by_key(|(_, used)| Reverse(used.uses));
        let most = rules[0].1.uses;
        let bars = rules.into_iter().map(|(id, used)| Bar {
            label: catalog.get(id).map_or(id.as_str(), Rule::name).into(),
            value: words
                .term("report.rules.value", &[("uses", used.uses.into()), ("count", used.puzzles.into())]),
            level: catalog.get(id).map_or(0, Rule::level),
            length: percent(used.uses, most).max(0.5),
            key: id.clone(),
            ..Bar::default()
        });
        let heading = match group {
            RuleGroup::Hashi { level } => level_label(Grade::of_level(level), words),
            RuleGroup::Stairs { level } => words.term("report.rules.staircases", &[("level", level.into())]),
            RuleGroup::Others => words.term("report.rules.others", &[]),
        };
        (heading, bars.collect())
    });
    charts.collect()
}
