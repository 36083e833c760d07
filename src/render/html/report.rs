//! The page that reports on a batch.

use std::collections::BTreeMap;

use askama::Template;
use serde::Serialize;

use super::histogram::{BASELINE, Histogram};
use super::page::{Head, fill};
use super::report_charts::{self, Bar, ImpactCharts, share};
use super::report_row::{Details, ReportRow};
use crate::catalog::Catalog;
use crate::data::trace::{Grade, Rating, spaced};
use crate::render::story::repeats;
use crate::tools::summary::{Impact, Provenance, Standing, Summary};

/// The table's columns: the name in the page's address, the key of the heading, and whether it holds figures.
const COLUMNS: [(&str, &str, bool); 8] = [
    ("number", "report.column.number", true),
    ("name", "report.column.name", false),
    ("standing", "report.column.standing", false),
    ("grade", "report.column.grade", false),
    ("score", "report.column.score", true),
    ("what-ifs", "report.column.what-ifs", true),
    ("chain", "report.column.chain", true),
    ("guesses", "report.column.guesses", true),
];

/// Per standing, in their order: its name in the page's address, and the key of its label.
const STANDINGS: [(&str, &str); Standing::ALL.len()] = [
    ("rules", "report.standing.rules"),
    ("what-if", "report.standing.what-if"),
    ("search", "report.standing.search"),
    ("multiple", "report.standing.multiple"),
    ("unsolvable", "report.standing.unsolvable"),
    ("unknown", "report.standing.unknown"),
    ("unreadable", "report.standing.unreadable"),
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
    summary: &'a Summary,
    levels: Vec<Bar>,
    scores: Histogram,
    /// The rules used, under a heading per level.
    rules: Vec<(String, Vec<Bar>)>,
    /// What a row calls each rule that it used: their ids would be most of the page.
    rule_numbers: &'a BTreeMap<&'a str, usize>,
    impact: Option<ImpactCharts>,
    provenance: Option<String>,
    /// What the batch holds twice: a heading, and a line per case.
    repeats: Vec<(String, Vec<String>)>,
    rows: &'a [ReportRow],
    /// JSON for `report_words.js`.
    phrases: String,
    /// JSON for `report_details.js`, if any row opens.
    details: Option<String>,
}

impl<'a> Report<'a> {
    /// A report on `rows`, in their order. `catalog` gives the language, and the names and levels of the rules.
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
        let words = self.catalog.words();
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
            include_str!("words.js"),
            include_str!("report_words.js"),
            include_str!("report_board.js"),
            include_str!("report_details.js"),
            include_str!("report.js"),
        ];
        let title = words.term("report.title", &[("count", self.rows.len().into())]);
        let solved = [("count", by_logic.into()), ("share", share(by_logic, &summary).into())];
        fill(&Page {
            head: Head::new(title, words, &[include_str!("report.css")], &scripts),
            headline: words.say("report.headline", &solved),
            summary: &summary,
            levels: self.impact.map_or_else(|| report_charts::levels(&summary, words), report_charts::ladder),
            scores: Histogram::new(self.rows.iter().flat_map(|row| &row.entry), words),
            rules: report_charts::rules(&summary, self.catalog),
            rule_numbers: &rule_numbers,
            impact: self.impact.map(|impact| ImpactCharts::new(impact, self.catalog)),
            provenance: self.provenance.map(|provenance| provenance.in_words(words)),
            repeats: repeats::lists(summary.repeats(), words),
            phrases: script_json(&words.table("report.script.")),
            rows: self.rows,
            details: self.rows.iter().any(ReportRow::opens).then(|| self.details()),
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
        script_json(&Data { solving: self.solving, reading: self.reading, rows })
    }
}

/// JSON in which no name can end the element that holds it.
fn script_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("text and whole numbers always serialize").replace('<', "\\u003c")
}

impl Page<'_> {
    fn grade_name(&self, grade: &Grade) -> String {
        self.head.words.show(&(*grade).into())
    }

    fn rule_number(&self, id: &str) -> usize {
        self.rule_numbers[id]
    }

    fn rules_used(&self, rating: &Rating) -> String {
        spaced(rating.rules.keys().map(|id| self.rule_number(id)))
    }

    /// Each standing that has a tile: its name in the address, its label, its count and its share.
    fn tiles(&self) -> impl Iterator<Item = (&str, String, u64, String)> {
        self.summary.standings_shown().map(|(standing, count)| {
            let (name, key) = STANDINGS[standing as usize];
            (name, self.head.term(key), count, share(count, self.summary))
        })
    }
}
