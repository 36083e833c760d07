//! The places that a step is about.

use super::entries::HARD;
use crate::data::puzzle::{Cell, Channel};
use crate::data::trace::{Link, Step};

/// The islands whose clues the step needs.
pub fn cited_islands(step: &Step) -> &[Cell] {
    step.islands.as_deref().unwrap_or_default()
}

/// Whether a reader must know what the step's islands still lack in order to check it.
pub fn takes_sums(step: &Step) -> bool {
    (step.level >= HARD || step.contradiction) && step.chain.is_empty()
}

/// The islands whose remaining needs a reader must know to check the step's sums.
pub fn summed_islands(step: &Step) -> &[Cell] {
    if takes_sums(step) { cited_islands(step) } else { &[] }
}

/// The islands that the step's text names on their own, in its order.
pub fn named_islands(step: &Step) -> impl Iterator<Item = Cell> {
    words(step).filter_map(parse_cell)
}

/// The channels that the step's text names.
pub fn named_channels(step: &Step) -> impl Iterator<Item = Channel> {
    let pairs = words(step).filter_map(|word| word.split_once('-'));
    pairs.filter_map(|(from, to)| Some(Channel::new(parse_cell(from)?, parse_cell(to)?)))
}

/// The island that a reader looks at first.
pub fn subject(step: &Step) -> Option<Cell> {
    let first_concluded = || match step.concludes.first()?.link {
        Link::Channel(channel) => Some(channel.from),
        Link::Move(_) => None,
    };
    named_islands(step).next().or_else(first_concluded).or_else(|| cited_islands(step).first().copied())
}

fn words(step: &Step) -> impl Iterator<Item = &str> {
    step.text.split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-')
}

fn parse_cell(name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix('r')?.split_once('c')?;
    let from_zero = |number: &str| number.parse::<u32>().ok()?.checked_sub(1);
    Some(Cell::new(from_zero(column)?, from_zero(row)?))
}
