//! A row of the report page, and what it opens to show.

use serde::Serialize;

use crate::catalog::Words;
use crate::data::error::Error;
use crate::data::puzzle::{Cell, Channel, Hashi, Layout, Puzzle, Variant};
use crate::data::trace::{Rating, Trace, spaced};
use crate::render::replay::{Entry, entries, subject};
use crate::render::story::crux::{Crux, locate};
use crate::tools::summary::{Effects, Standing};

/// A larger board is not drawn, nor a longer staircase listed: it could not be read, and would
/// weigh the page down.
const MOST_CELLS: u64 = 10_000;
const MOST_POSITIONS: usize = 500;
const MOST_CRUX_STEPS: usize = 12;
/// The longest run of water that one letter stands for.
const LONGEST_RUN: usize = 26;

/// A rated or unreadable puzzle for a [`Report`](super::Report). It keeps only what the page shows.
#[derive(Clone, Debug)]
pub struct ReportRow {
    pub(super) entry: Result<Rating, Error>,
    pub(super) details: Details,
    /// The numbers of the rules and families that it is harder or lost without, with spaces between.
    pub(super) needs: String,
}

/// As `report_details.js` reads it. What a row lacks is left out, since a page may have thousands.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Details {
    /// Width, height and islands; of a staircase, its length.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    size: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cells: Option<String>,
    /// As text, since JavaScript would round a large number.
    #[serde(skip_serializing_if = "Option::is_none")]
    stairs: Option<String>,
    /// The most bridges a pair, and whether loops are allowed and one group is needed.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<(u8, bool, bool)>,
    /// The input's name, the line, and whether it is a file that a command can read again.
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<(String, usize, bool)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crux: Option<(String, Vec<CruxStep>)>,
    /// The island at which a contradiction shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    failing: Option<Cell>,
}

/// A step's number and level, its technique and place in words, and the channels that it settles.
#[derive(Clone, Debug, Serialize)]
struct CruxStep(usize, u8, String, Vec<Channel>);

impl ReportRow {
    /// A row with the figures of a rating, or the reason why a puzzle could not be read.
    pub fn new(entry: Result<Rating, Error>) -> Self {
        Self { entry, details: Details::default(), needs: String::new() }
    }

    /// Whether it has a puzzle to show.
    pub(super) fn opens(&self) -> bool {
        self.entry.is_ok() && !self.details.size.is_empty()
    }

    /// The place of its standing among all.
    pub(super) fn rank(&self) -> usize {
        self.entry.as_ref().map_or(Standing::Unreadable, Standing::of) as usize
    }

    /// Its rating or error.
    pub fn entry(&self) -> &Result<Rating, Error> {
        &self.entry
    }

    /// The row opens to show this board, and the command that explains it.
    #[must_use]
    pub fn puzzle(mut self, puzzle: &Puzzle) -> Self {
        let details = &mut self.details;
        match &puzzle.layout {
            Layout::Hashi(hashi) => {
                let variant @ Variant { max_bridges, loops, connected } = hashi.variant();
                let is_drawn = u64::from(hashi.width()) * u64::from(hashi.height()) <= MOST_CELLS;
                details.size = vec![hashi.width() as usize, hashi.height() as usize, hashi.islands().len()];
                details.cells = is_drawn.then(|| cells(hashi));
                details.variant = (variant != Variant::default()).then_some((max_bridges, loops, connected));
            }
            Layout::Stairs(stairs) => {
                let numbers = stairs.numbers();
                details.size = vec![numbers.len()];
                details.stairs = (numbers.len() <= MOST_POSITIONS).then(|| spaced(numbers).replace(' ', ","));
            }
        }
        self
    }

    /// It says where the puzzle was read. If that `is_file`, its command names the file, and otherwise
    /// spells the puzzle out.
    #[must_use]
    pub fn source(mut self, name: &str, line: usize, is_file: bool) -> Self {
        self.details.source = Some((name.to_owned(), line, is_file));
        self
    }

    /// A click on the chart of [`Report::impact`](super::Report::impact) finds it by these.
    #[must_use]
    pub fn effects(self, effects: &Effects) -> Self {
        Self { needs: spaced(effects.needed()), ..self }
    }

    /// It lists the hard steps of this trace, and its contradiction, and marks them on the board.
    #[must_use]
    pub fn crux(mut self, trace: &Trace, words: Words) -> Self {
        let Some(Crux { mut headline, hard_steps, .. }) = Crux::of(trace, words) else {
            return self;
        };
        let contradiction = entries(&trace.steps).last().filter(|last| last.step.contradiction);
        if let Some(last) = contradiction {
            let failure = words.say("report.row.fails", &[("number", last.number.into())]);
            headline = [headline, failure].join(words.space());
            self.details.failing = subject(last.step);
        }
        let mut steps: Vec<_> = hard_steps.into_iter().take(MOST_CRUX_STEPS).chain(contradiction).collect();
        steps.dedup_by_key(|entry| entry.index);
        self.details.crux =
            Some((headline, steps.into_iter().map(|entry| crux_step(entry, words)).collect()));
        self
    }
}

fn crux_step(Entry { number, step, .. }: Entry<'_>, words: Words) -> CruxStep {
    let channels = step.concludes.iter().filter_map(|bound| bound.link.channel());
    CruxStep(number, step.level, locate(step, words), channels.collect())
}

/// The islands in reading order. A capital before one stands for water: `A` for one cell, `Z` for 26.
fn cells(hashi: &Hashi) -> String {
    let mut text = String::new();
    let mut covered = 0;
    for island in hashi.islands() {
        let index = (island.cell.y * hashi.width() + island.cell.x) as usize;
        let water = index - covered;
        text.extend(std::iter::repeat_n('Z', water / LONGEST_RUN));
        text.extend((water % LONGEST_RUN).checked_sub(1).map(|rest| char::from(b'A' + rest as u8)));
        text.push(island.symbol());
        covered = index + 1;
    }
    text
}
