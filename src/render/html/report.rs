//! The page that reports on a batch.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use askama::Template;

use super::histogram::{BASELINE, Histogram};
use super::page::{Head, fill, level_name};
use crate::catalog::Catalog;
use crate::error::Error;
use crate::render::story::words::{count, join};
use crate::render::svg::geometry::tenths;
use crate::summary::{Standing, Summary};
use crate::trace::{Grade, Rating};

/// The table's headings, each with whether its column holds figures.
const COLUMNS: [(&str, bool); 8] = [
    ("No.", true),
    ("Puzzle", false),
    ("Result", false),
    ("Grade", false),
    ("Score", true),
    ("What-ifs", true),
    ("Longest chain", true),
    ("Guesses", true),
];

#[derive(Template)]
#[template(path = "report.html", config = "src/render/html/askama.toml")]
struct Page<'a> {
    head: Head,
    headline: String,
    tiles: Vec<Tile>,
    levels: Vec<Bar>,
    scores: Histogram,
    grades: [Grade; 5],
    /// The rules used, under a heading per level.
    rules: Vec<(String, Vec<Bar>)>,
    rows: Vec<Row<'a>>,
}

struct Label {
    key: &'static str,
    name: &'static str,
}

struct Tile {
    key: &'static str,
    name: &'static str,
    count: u64,
    share: String,
}

/// A bar of a chart. A click on it sets `filter` of the table to `key`.
#[derive(Default)]
struct Bar {
    label: String,
    value: String,
    level: u8,
    /// In percent of the chart.
    start: f64,
    length: f64,
    filter: &'static str,
    key: String,
}

struct Row<'a> {
    entry: &'a Result<Rating, Error>,
    standing: Label,
    rank: usize,
    rules: String,
}

/// A page of charts, and a table to sort and filter, for rated and unreadable puzzles in their
/// order. `catalog` gives the names and levels of the rules.
pub fn report(entries: &[Result<Rating, Error>], catalog: &Catalog) -> String {
    let mut summary = Summary::default();
    for entry in entries {
        match entry {
            Ok(rating) => summary.add(rating),
            Err(error) => summary.add_error(error),
        }
    }
    // The three ways of solving always show, since a 0 there is the news.
    let shown = Standing::ALL
        .into_iter()
        .filter(|&standing| standing <= Standing::Search || summary.count(standing) > 0);
    let tiles = shown.map(|standing| {
        let (Label { key, name }, count) = (label(standing), summary.count(standing));
        Tile { key, name, count, share: share(count, &summary) }
    });
    let rows = entries.iter().map(|entry| {
        let standing = entry.as_ref().map_or(Standing::Unreadable, Standing::of);
        let rules = join(entry.iter().flat_map(|rating| rating.rules.keys()), " ");
        Row { entry, standing: label(standing), rank: standing as usize, rules }
    });
    let by_logic = summary.count(Standing::Rules) + summary.count(Standing::WhatIf);
    let title = format!("Report on {}", count(entries.len(), "puzzle"));
    fill(&Page {
        head: Head::new(
            title,
            &[include_str!("report.css")],
            &[include_str!("page.js"), include_str!("report.js")],
        ),
        headline: format!("Logic alone solves {by_logic} ({}).", share(by_logic, &summary)),
        tiles: tiles.collect(),
        levels: levels(&summary),
        scores: Histogram::new(entries.iter().flatten()),
        grades: Grade::ALL,
        rules: rules(&summary, catalog),
        rows: rows.collect(),
    })
}

fn label(standing: Standing) -> Label {
    let (key, name) = match standing {
        Standing::Rules => ("rules", "Direct rules"),
        Standing::WhatIf => ("what-if", "Needed a what-if"),
        Standing::Search => ("search", "Needed guessing"),
        Standing::Multiple => ("multiple", "Ambiguous"),
        Standing::Unsolvable => ("unsolvable", "Unsolvable"),
        Standing::Unknown => ("unknown", "Undecided"),
        Standing::Unreadable => ("unreadable", "Unreadable"),
    };
    Label { key, name }
}

fn percent(part: u64, whole: u64) -> f64 {
    tenths(part as f64 * 100.0 / whole.max(1) as f64)
}

/// Rounding never turns some into none, or most into all.
fn share(part: u64, summary: &Summary) -> String {
    let percent = percent(part, summary.total());
    format!("{}%", if part == 0 || part == summary.total() { percent } else { percent.clamp(0.1, 99.9) })
}

fn levels(summary: &Summary) -> Vec<Bar> {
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

fn rules(summary: &Summary, catalog: &Catalog) -> Vec<(String, Vec<Bar>)> {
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
