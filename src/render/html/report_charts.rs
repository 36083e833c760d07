//! The bar charts of the report page.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::page::level_name;
use crate::catalog::Catalog;
use crate::render::story::words::count;
use crate::render::svg::geometry::tenths;
use crate::summary::{Standing, Summary};
use crate::trace::Grade;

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

fn percent(part: u64, whole: u64) -> f64 {
    tenths(part as f64 * 100.0 / whole.max(1) as f64)
}

/// Rounding never turns some into none, or most into all.
pub(super) fn share(part: u64, summary: &Summary) -> String {
    let percent = percent(part, summary.total());
    format!("{}%", if part == 0 || part == summary.total() { percent } else { percent.clamp(0.1, 99.9) })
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
