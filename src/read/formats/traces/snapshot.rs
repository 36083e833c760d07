//! Outlines and compact forms, read back from the text that `explain` wrote.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

use crate::data::error::Error;
use crate::data::trace::{Grade, Method, Verdict};
use crate::read::formats::source::Text;

/// One puzzle's [outline](crate::Trace::outline) or [compact form](crate::Trace::compact).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Snapshot {
    /// The name above it; empty if there is none.
    pub id: String,
    /// The verdict of its last line.
    pub verdict: Verdict,
    /// The most that its steps take.
    pub method: Method,
    /// The grade, which only an outline states.
    pub grade: Option<Grade>,
    /// Its lines, the last included.
    pub text: String,
}

impl Snapshot {
    /// Whether it can be an outline. Without any step, the two forms are alike.
    pub fn is_outline(&self) -> bool {
        !self.text.lines().next().is_some_and(is_numbered)
    }

    /// Whether it can be a compact form.
    pub fn is_compact(&self) -> bool {
        !self.is_outline() || self.grade.is_none() && self.text.lines().count() == 1
    }
}

/// The snapshot that `text` starts with. If it starts with anything else, nothing is taken.
pub(super) fn take(text: &mut Text) -> Option<Result<Snapshot, Error>> {
    let mut id = String::new();
    let mut start = 0;
    loop {
        // One line of JSON may be as long as the whole input.
        if b"{[,]".contains(&text.byte(start)?) {
            return None;
        }
        let (line, next) = text.line(start)?;
        match line.strip_prefix('#') {
            Some(name) => name.trim().clone_into(&mut id),
            None if line.trim().is_empty() => {}
            None if is_first_line(&plain(line)) => break,
            None => return None,
        }
        start = next;
    }
    text.skip(start);
    let first_line = text.place.0;
    let mut lines = String::new();
    while let Some((line, next)) = text.line(0).filter(|(line, _)| !line.starts_with('#')) {
        let line = plain(line);
        let ending = last_line(&line);
        if !line.is_empty() {
            lines.extend([line.as_str(), "\n"]);
        }
        text.skip(next);
        if let Some((verdict, method, grade)) = ending {
            return Some(Ok(Snapshot { id, verdict, method, grade, text: lines }));
        }
    }
    let why = "these steps are cut short; expected a last line such as `unique by rules`";
    Some(Err(Error::new(why).at(first_line, 1)))
}

/// The bridges, or the moves, that the lines of an outline or a compact form end with, by their link.
pub(crate) fn placed(lines: &str) -> BTreeMap<String, u32> {
    let mut placed = BTreeMap::new();
    for line in lines.lines() {
        let is_indented = line.starts_with(' ');
        match conclusions(line) {
            // It is a step of a chain, and holds only under a supposition.
            Some(_) if is_indented => {}
            Some(bounds) => {
                for (link, least) in bounds.split(' ').filter_map(lower_bound) {
                    let count: &mut u32 = placed.entry(link.to_owned()).or_default();
                    *count = least.max(*count);
                }
            }
            None if is_indented => {
                for word in line.split_whitespace() {
                    let (link, more) = word.split_once('+').unwrap_or((word, "1"));
                    *placed.entry(link.to_owned()).or_default() += u32::from(more.parse::<u8>().unwrap_or(0));
                }
            }
            None => {}
        }
    }
    placed.retain(|_, count| *count > 0);
    placed
}

/// Text that is copied from a web page may have non-breaking spaces.
fn plain(line: &str) -> String {
    line.trim_end().replace('\u{a0}', " ")
}

fn is_first_line(line: &str) -> bool {
    let is_step = conclusions(line).is_some_and(|bounds| {
        bounds == "contradiction" || bounds.split(' ').all(|bound| lower_bound(bound).is_some())
    });
    line.starts_with("easy steps") || is_step || last_line(line).is_some()
}

fn is_numbered(line: &str) -> bool {
    line.split_once(' ').is_some_and(|(id, rest)| id.parse::<u32>().is_ok() && !rest.starts_with('['))
}

fn conclusions(line: &str) -> Option<&str> {
    line.split_once(": ")?.1.split(" <- ").next()
}

/// The link of a conclusion such as `r1c1-r1c3>=1`, and the least that it then holds.
fn lower_bound(conclusion: &str) -> Option<(&str, u32)> {
    let (link, counts) = conclusion.split_once('=')?;
    let count = counts.split("..").next()?.parse().ok()?;
    let least = if link.ends_with('<') { 0 } else { count };
    link.contains('-').then_some((link.trim_end_matches(['<', '>']), least))
}

/// Reads `unique by rules` or `unique by rules, easy`.
fn last_line(line: &str) -> Option<(Verdict, Method, Option<Grade>)> {
    let (verdict, rest) = line.split_once(" by ")?;
    let (method, grade) = match rest.split_once(", ") {
        Some((method, grade)) => (method, Some(named(grade)?)),
        None => (rest, None),
    };
    Some((named(verdict)?, named(method)?, grade))
}

fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_value(name.into()).ok()
}
