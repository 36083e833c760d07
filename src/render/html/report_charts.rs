//! The bar charts of the report page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::page::level_name;
use crate::catalog::Catalog;
use crate::data::trace::Grade;
use crate::render::story::words::{count, list};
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
    pub successors: String,
    pub level: u8,
    /// In percent of the chart.
    pub lost: f64,
    pub harder: f64,
}

impl ImpactCharts {
    pub fn new(impact: &Impact, catalog: &Catalog) -> Self {
        let name = |id: &str| catalog.get(id).map_or("guessing", |rule| rule.name()).to_owned();
        let (missed, others): (Vec<&Worth>, Vec<&Worth>) =
            impact.rules().filter(|rule| rule.matters()).partition(|rule| rule.counts() != (0, 0));
        let dispensable = match list(others.iter().map(|rule| name(rule.name()))) {
            names if names.is_empty() => names,
            names => format!("Others take over from each of these, and no puzzle gets harder: {names}."),
        };
        Self {
            families: worth_bars(&Vec::from_iter(impact.families()), str::to_owned, name),
            rules: worth_bars(&missed, name, name),
            dispensable,
        }
    }
}

/// Bars to the scale of the longest.
fn worth_bars(
    worths: &[&Worth],
    label: impl Fn(&str) -> String,
    rule_name: impl Fn(&str) -> String,
) -> Vec<WorthBar> {
    const MOST_SUCCESSORS: usize = 2;
    let most = worths.iter().map(|worth| worth.counts().0.max(worth.counts().1)).max().unwrap_or(0);
    let length = |puzzles| if puzzles == 0 { 0.0 } else { percent(puzzles, most).max(0.5) };
    let bars = worths.iter().map(|worth| {
        let (lost, harder) = worth.counts();
        let successors = worth.taken_over_by().into_iter().take(MOST_SUCCESSORS);
        WorthBar {
            key: worth.name().to_owned(),
            number: worth.number,
            label: label(worth.name()),
            value: format!("{harder} harder, {lost} lost"),
            successors: list(successors.map(|(rule, _)| rule_name(rule))),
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

pub(super) fn levels(summary: &Summary) -> Vec<Bar> {
    let graded = Grade::ALL.map(|grade| {
        let label = format!("Level {}, {grade}", grade.level());
        (
            Bar { label, level: grade.level(), filter: "grade", key: grade.to_string(), ..Bar::default() },
            summary.graded(grade),
        )
    });
    let guessed =
        Bar { label: "Guessing".into(), filter: "standing", key: "search".into(), ..Bar::default() };
    let mut solved = 0;
    let bars =
        graded.into_iter().chain([(guessed, summary.count(Standing::Search))]).map(|(bar, puzzles)| {
            let (start, length) = (percent(solved, summary.total()), percent(puzzles, summary.total()));
            solved += puzzles;
            let value =
                format!("{puzzles} ({}) · {} so far", share(puzzles, summary), share(solved, summary));
            Bar { value, start, length, ..bar }
        });
    bars.collect()
}

pub(super) fn rules(summary: &Summary, catalog: &Catalog) -> Vec<(String, Vec<Bar>)> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (id, &used) in summary.rules() {
        let rule = catalog.get(id);
        let group = rule.map(|rule| (rule.puzzle() == "stairs", rule.level()));
        groups.entry((group.is_none(), group)).or_default().push((
            id,
            rule.map_or(id.as_str(), |rule| rule.name()),
            used,
        ));
    }
    let charts = groups.into_iter().map(|((_, group), mut rules)| {
        rules.sort_by_key(|&(.., used)| Reverse(used.uses));
        let (most, level) = (rules[0].2.uses, group.map_or(0, |(_, level)| level));
        let bars = rules.into_iter().map(|(id, name, used)| Bar {
            label: name.into(),
            value: format!("{} in {}", used.uses, count(used.puzzles, "puzzle")),
            level,
            length: percent(used.uses, most).max(0.5),
            key: id.clone(),
            ..Bar::default()
        });
        let heading = match group {
            Some((false, level)) => format!("Level {level}, {}", level_name(level)),
            Some((true, level)) => format!("Staircases, level {level}"),
            None => "Other steps".into(),
        };
        (heading, bars.collect())
    });
    charts.collect()
}
