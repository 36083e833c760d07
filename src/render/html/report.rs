//! The page that reports on a batch.

use std::collections::BTreeMap;

use askama::Template;
use serde::Serialize;

use super::histogram::{BASELINE, Histogram};
use super::page::{Head, fill};
use super::report_charts::{self, Bar, ImpactCharts, share};
use super::report_row::{Details, ReportRow};
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::trace::{Grade, Rating};
use crate::render::story::words::{count, join};
use crate::tools::summary::{Impact, Provenance, Standing, Summary};

/// The table's columns: the name in the page's address, the heading, and whether it holds figures.
const COLUMNS: [(&str, &str, bool); 8] = [
    ("number", "No.", true),
    ("name", "Puzzle", false),
    ("standing", "Result", false),
    ("grade", "Grade", false),
    ("score", "Score", true),
    ("what-ifs", "What-ifs", true),
    ("chain", "Longest chain", true),
    ("guesses", "Guesses", true),
];

/// A page of charts, and a table to sort and filter whose rows open to show their puzzles.
///
/// ```
/// use hashiwise::render::html::{Report, ReportRow};
/// use hashiwise::{Catalog, Solver};
///
/// let puzzle = "2.2/.../2.2".parse()?;
/// let rows = [ReportRow::new(Ok(Solver::new().rate(&puzzle))).puzzle(&puzzle)];
/// assert!(Report::new(&rows, &Catalog::builtin()).page().contains("Report on 1 puzzle"));
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Report<'a> {
    rows: &'a [ReportRow],
    catalog: &'a Catalog,
    solving: &'a [String],
    reading: &'a [String],
    impact: Option<&'a Impact>,
    provenance: Option<&'a Provenance>,
}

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
    /// What a row calls each rule that it used: their ids would be most of the page.
    rule_numbers: &'a BTreeMap<&'a str, usize>,
    impact: Option<ImpactCharts>,
    provenance: Option<&'a Provenance>,
    rows: Vec<Row<'a>>,
    /// JSON for `report_details.js`, if any row opens.
    details: Option<String>,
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

struct Row<'a> {
    entry: &'a Result<Rating, Error>,
    standing: Label,
    rank: usize,
    rules: String,
    needs: String,
    opens: bool,
}

/// The [`Report`] on rated and unreadable puzzles of which nothing more is known.
pub fn report(entries: &[Result<Rating, Error>], catalog: &Catalog) -> String {
    let rows: Vec<_> = entries.iter().cloned().map(ReportRow::new).collect();
    Report::new(&rows, catalog).page()
}

impl<'a> Report<'a> {
    /// A report on `rows`, in their order. `catalog` gives the names and levels of the rules.
    pub fn new(rows: &'a [ReportRow], catalog: &'a Catalog) -> Self {
        Self { rows, catalog, solving: &[], reading: &[], impact: None, provenance: None }
    }

    /// The arguments that a row's command needs to solve its puzzle as the report did, and to read
    /// its file likewise.
    pub fn flags(self, solving: &'a [String], reading: &'a [String]) -> Self {
        Self { solving, reading, ..self }
    }

    /// Adds the charts of what each rule and family is worth.
    pub fn impact(self, impact: &'a Impact) -> Self {
        Self { impact: Some(impact), ..self }
    }

    /// Says at the foot what made the report.
    pub fn provenance(self, provenance: &'a Provenance) -> Self {
        Self { provenance: Some(provenance), ..self }
    }

    /// The whole page.
    pub fn page(&self) -> String {
        let mut summary = Summary::default();
        for row in self.rows {
            match &row.entry {
                Ok(rating) => summary.add(rating),
                Err(error) => summary.add_error(error),
            }
        }
        let rule_numbers: BTreeMap<&str, usize> =
            summary.rules().keys().map(String::as_str).zip(0..).collect();
        let by_logic = summary.count(Standing::Rules) + summary.count(Standing::WhatIf);
        let scripts = [
            include_str!("page.js"),
            include_str!("report_board.js"),
            include_str!("report_details.js"),
            include_str!("report.js"),
        ];
        let title = format!("Report on {}", count(self.rows.len(), "puzzle"));
        fill(&Page {
            head: Head::new(title, &[include_str!("report.css")], &scripts),
            headline: format!("Logic alone solves {by_logic} ({}).", share(by_logic, &summary)),
            tiles: tiles(&summary),
            levels: self.impact.map_or_else(|| report_charts::levels(&summary), report_charts::ladder),
            scores: Histogram::new(self.rows.iter().flat_map(|row| &row.entry)),
            grades: Grade::ALL,
            rules: report_charts::rules(&summary, self.catalog),
            rule_numbers: &rule_numbers,
            impact: self.impact.map(|impact| ImpactCharts::new(impact, self.catalog)),
            provenance: self.provenance,
            rows: self.rows.iter().map(|row| table_row(row, &rule_numbers)).collect(),
            details: self.rows.iter().any(opens).then(|| self.details()),
        })
    }

    fn details(&self) -> String {
        #[derive(Serialize)]
        struct Data<'a> {
            solving: &'a [String],
            reading: &'a [String],
            rows: Vec<&'a Details>,
        }
        let rows = self.rows.iter().map(|row| &row.details).collect();
        let json = serde_json::to_string(&Data { solving: self.solving, reading: self.reading, rows });
        // No name may end the element that holds it.
        json.expect("text and whole numbers always serialize").replace('<', "\\u003c")
    }
}

impl Page<'_> {
    fn rule_number(&self, id: &str) -> usize {
        self.rule_numbers[id]
    }
}

fn opens(row: &ReportRow) -> bool {
    row.entry.is_ok() && row.details.has_puzzle()
}

fn table_row<'a>(row: &'a ReportRow, rule_numbers: &BTreeMap<&str, usize>) -> Row<'a> {
    let standing = row.entry.as_ref().map_or(Standing::Unreadable, Standing::of);
    let used = row.entry.iter().flat_map(|rating| rating.rules.keys());
    let rules = join(used.map(|id| rule_numbers[id.as_str()]), " ");
    Row {
        entry: &row.entry,
        standing: label(standing),
        rank: standing as usize,
        rules,
        needs: join(&row.needs, " "),
        opens: opens(row),
    }
}

fn tiles(summary: &Summary) -> Vec<Tile> {
    // The three ways of solving always show, since a 0 there is the news.
    let shown = Standing::ALL
        .into_iter()
        .filter(|&standing| standing <= Standing::Search || summary.count(standing) > 0);
    let tiles = shown.map(|standing| {
        let Label { key, name } = label(standing);
        let count = summary.count(standing);
        Tile { key, name, count, share: share(count, summary) }
    });
    tiles.collect()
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
