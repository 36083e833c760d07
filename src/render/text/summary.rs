//! The report on a batch. The totals come last, where a terminal leaves them in view.

use std::cmp::Reverse;
use std::fmt;

use super::document::TextDocument;
use crate::catalog::{Catalog, Datum};
use crate::data::trace::Grade;
use crate::render::options::Ink;
use crate::render::story::document::Document;
use crate::render::story::repeats;
use crate::tools::summary::{Standing, Summary};

pub fn write(document: &mut TextDocument, summary: &Summary, catalog: &Catalog) -> fmt::Result {
    let words = document.words();
    let total = summary.total();
    for standing in Standing::ALL.into_iter().filter(|&standing| summary.count(standing) > 0) {
        let values = [("standing", label(standing)), ("count", summary.count(standing).into())];
        document.subheading("summary.group", &values)?;
        match standing {
            Standing::Unreadable => summary.errors().try_for_each(|error| document.item(&error))?,
            _ => document.names(summary.names(standing))?,
        }
    }
    rules(document, summary, catalog)?;
    for (heading, lines) in repeats::lists(summary.repeats(), words) {
        document.heading(2, &heading)?;
        lines.iter().try_for_each(|line| document.item(line))?;
    }

    let tally = |label: Datum, count: u64| {
        [words.show(&label), count.to_string(), format!("{:.1}%", 100.0 * count as f64 / total.max(1) as f64)]
    };
    if Grade::ALL.iter().any(|&grade| summary.graded(grade) > 0) {
        document.subheading("summary.grades", &[])?;
        document.table(&[0], &Grade::ALL.map(|grade| tally(grade.into(), summary.graded(grade))))?;
    }
    document.subheading("summary.total", &[("count", total.into())])?;
    let rows = summary.standings_shown().map(|(standing, count)| tally(label(standing), count));
    document.table(&[0], &Vec::from_iter(rows))?;

    let sound: u64 = Standing::ALL[..3].iter().map(|&standing| summary.count(standing)).sum();
    let (ink, key, count) = match (summary.count(Standing::Search), summary.count(Standing::Unknown)) {
        (0, 0) if sound == 0 => return Ok(()),
        (0, 0) => (Ink::Good, "summary.none-guessed", 0),
        (0, undecided) => (Ink::Doubt, "summary.unsettled", undecided),
        (guessed, _) => (Ink::Doubt, "summary.guessed", guessed),
    };
    document.announce(ink, key, &[("count", count.into()), ("mixed", (sound != total).into())])
}

fn label(standing: Standing) -> Datum {
    let key = match standing {
        Standing::Rules => "summary.by-rules",
        Standing::WhatIf => "summary.by-what-if",
        Standing::Search => "summary.by-search",
        Standing::Multiple => "summary.multiple",
        Standing::Unsolvable => "summary.unsolvable",
        Standing::Unknown => "summary.unknown",
        Standing::Unreadable => "summary.unreadable",
    };
    Datum::phrase(key, [])
}

fn rules(document: &mut TextDocument, summary: &Summary, catalog: &Catalog) -> fmt::Result {
    let level = |id: &str| catalog.get(id).map(|rule| rule.level()).filter(|&level| level > 0);
    let mut used: Vec<_> = summary.rules().iter().collect();
    if used.is_empty() {
        return Ok(());
    }
    used.sort_by_key(|(id, total)| (level(id).unwrap_or(u8::MAX), Reverse(total.uses)));
    let heads = ["summary.rule", "summary.level", "summary.uses", "summary.puzzles"];
    let mut rows = vec![heads.map(|key| document.words().term(key, &[]))];
    rows.extend(used.into_iter().map(|(id, total)| {
        let level = level(id).map_or_else(String::new, |level| level.to_string());
        [id.clone(), level, total.uses.to_string(), total.puzzles.to_string()]
    }));
    document.subheading("summary.uses-per-rule", &[])?;
    document.table(&[0], &rows)
}
