//! The report on a batch. The totals come last, where a terminal leaves them in view.

use std::cmp::Reverse;
use std::fmt;

use super::document::TextDocument;
use crate::catalog::Catalog;
use crate::data::trace::Grade;
use crate::render::options::Ink;
use crate::render::story::document::Document;
use crate::render::story::words::count;
use crate::tools::summary::{Standing, Summary};

pub fn write(document: &mut TextDocument, summary: &Summary, catalog: &Catalog) -> fmt::Result {
    let total = summary.total();
    for standing in Standing::ALL.into_iter().filter(|&standing| summary.count(standing) > 0) {
        document.heading(2, &format!("{} ({})", label(standing), summary.count(standing)))?;
        match standing {
            Standing::Unreadable => summary.errors().try_for_each(|error| document.item(&error))?,
            _ => document.names(summary.names(standing))?,
        }
    }
    rules(document, summary, catalog)?;

    let tally = |label: &str, count: u64| {
        [label.to_owned(), count.to_string(), format!("{:.1}%", 100.0 * count as f64 / total.max(1) as f64)]
    };
    if Grade::ALL.iter().any(|&grade| summary.graded(grade) > 0) {
        document.heading(2, "Grades")?;
        document.table(&[0], &Grade::ALL.map(|grade| tally(&grade.to_string(), summary.graded(grade))))?;
    }
    document.heading(2, &count(total, "puzzle"))?;
    let shown = Standing::ALL.into_iter().filter(|&s| s <= Standing::Search || summary.count(s) > 0);
    document.table(
        &[0],
        &shown.map(|standing| tally(label(standing), summary.count(standing))).collect::<Vec<_>>(),
    )?;

    let sound: u64 = Standing::ALL[..3].iter().map(|&standing| summary.count(standing)).sum();
    let puzzle = if sound == total { "puzzle" } else { "sound puzzle" };
    let (ink, lead) = match (summary.count(Standing::Search), summary.count(Standing::Unknown)) {
        (0, 0) if sound == 0 => return Ok(()),
        (0, 0) => (Ink::Good, format!("No {puzzle} needed guessing.")),
        (0, undecided) => (Ink::Doubt, format!("Logic did not settle {}.", count(undecided, "puzzle"))),
        (guessed, _) => (Ink::Doubt, format!("{} needed guessing.", count(guessed, puzzle))),
    };
    document.paragraph(ink, &lead, "")
}

fn label(standing: Standing) -> &'static str {
    match standing {
        Standing::Rules => "Solved by direct rules",
        Standing::WhatIf => "Solved with a what-if",
        Standing::Search => "Solved by guessing",
        Standing::Multiple => "Ambiguous: multiple solutions",
        Standing::Unsolvable => "Unsolvable",
        Standing::Unknown => "Undecided",
        Standing::Unreadable => "Unreadable",
    }
}

fn rules(document: &mut TextDocument, summary: &Summary, catalog: &Catalog) -> fmt::Result {
    let level = |id: &str| catalog.get(id).map(|rule| rule.level()).filter(|&level| level > 0);
    let mut used: Vec<_> = summary.rules().iter().collect();
    if used.is_empty() {
        return Ok(());
    }
    used.sort_by_key(|(id, total)| (level(id).unwrap_or(u8::MAX), Reverse(total.uses)));
    let mut rows = vec![["rule", "level", "uses", "puzzles"].map(String::from)];
    rows.extend(used.into_iter().map(|(id, total)| {
        let level = level(id).map_or_else(String::new, |level| level.to_string());
        [id.clone(), level, total.uses.to_string(), total.puzzles.to_string()]
    }));
    document.heading(2, "Uses per rule")?;
    document.table(&[0], &rows)
}
