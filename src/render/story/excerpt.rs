//! Some steps of an explanation, each run of them after the position that it starts from.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::document::Document;
use super::outcome;
use super::outline::Outline;
use super::steps::StepWriter;
use crate::data::error::Error;
use crate::data::trace::Trace;
use crate::render::diagram::position;
use crate::render::replay::{Entry, Knowledge, entries};

/// A choice of steps, by their numbers in the text. It parses from `14`, `14-16`, `14-`, `crux` for the
/// hard steps, or several of these with commas between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Excerpt {
    ranges: Vec<RangeInclusive<usize>>,
    has_crux: bool,
}

impl Excerpt {
    /// Makes sure that `trace` has the steps that are asked for by number. A range may run past the end.
    ///
    /// # Errors
    /// If a range holds none of its steps.
    pub fn check(&self, trace: &Trace) -> Result<(), Error> {
        let is_empty = |range: &&RangeInclusive<usize>| {
            !entries(&trace.steps).any(|entry| range.contains(&entry.number))
        };
        let Some(missing) = self.ranges.iter().find(is_empty) else { return Ok(()) };
        let known = match entries(&trace.steps).last() {
            Some(last) => format!("its last is {}", last.number),
            None => "it has none".to_owned(),
        };
        Err(Error::new(format!("the explanation has no step {}; {known}", missing.start())))
    }

    pub(crate) fn holds(&self, entry: &Entry) -> bool {
        let is_in_range = self.ranges.iter().any(|range| range.contains(&entry.number));
        is_in_range || (self.has_crux && entry.step.is_hard())
    }
}

impl FromStr for Excerpt {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut excerpt = Self::default();
        for part in text.split(',').map(str::trim) {
            if part.eq_ignore_ascii_case("crux") {
                excerpt.has_crux = true;
            } else {
                let fault =
                    || Error::new(format!("{part:?} names no steps; expected 14, 14-16, 14- or crux"));
                excerpt.ranges.push(parse_range(part).ok_or_else(fault)?);
            }
        }
        Ok(excerpt)
    }
}

fn parse_range(text: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let first = first.trim().parse().ok()?;
    let last = if last.is_empty() { usize::MAX } else { last.trim().parse().ok()? };
    (1 <= first && first <= last).then_some(first..=last)
}

pub fn tell(document: &mut dyn Document, trace: &Trace, excerpt: Option<&Excerpt>) -> fmt::Result {
    let Some(excerpt) = excerpt else { return super::trace::tell(document, trace) };
    // The reader of an excerpt has not met the techniques, so every step is spelled out.
    let outline = Outline::new(&trace.steps, true);
    let mut writer = StepWriter::new(&outline, Knowledge::at_first_step(trace));
    outcome::introduce(document, &trace.puzzle)?;
    if !outline.entries.iter().any(|entry| excerpt.holds(entry)) {
        return document.phrase("crux.none", &[]);
    }
    for run in outline.entries.chunk_by(|a, b| excerpt.holds(a) == excerpt.holds(b)) {
        if excerpt.holds(&run[0]) {
            document.subheading("story.position-before", &[("number", run[0].number.into())])?;
            document.figure(&position::plain(&writer.knowledge, document.options()))?;
            writer.write(document, run)?;
        } else {
            writer.knowledge.apply(run.iter().flat_map(|entry| entry.steps()));
        }
    }
    Ok(())
}
