//! Steps as a reader counts them: each main step, with the bookkeeping that follows it.

use crate::data::trace::{Role, Step};

/// A main step and the bookkeeping that follows it.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// Its place among the entries, from 0.
    pub index: usize,
    /// Its number in the text. Stored traces may lack labels, and are then counted from 1.
    pub number: usize,
    pub step: &'a Step,
    pub bookkeeping: &'a [Step],
}

impl<'a> Entry<'a> {
    pub fn steps(self) -> impl Iterator<Item = &'a Step> {
        std::iter::once(self.step).chain(self.bookkeeping)
    }
}

/// The bookkeeping before the first main step.
pub fn opening(steps: &[Step]) -> &[Step] {
    let first_main = steps.iter().position(|step| step.role == Role::Main);
    &steps[..first_main.unwrap_or(steps.len())]
}

pub fn entries(steps: &[Step]) -> impl Iterator<Item = Entry<'_>> {
    let chunks = steps[opening(steps).len()..].chunk_by(|_, next| next.role != Role::Main);
    chunks.enumerate().map(|(index, chunk)| {
        let number = chunk[0].label.map_or(index + 1, |label| label as usize);
        Entry { index, number, step: &chunk[0], bookkeeping: &chunk[1..] }
    })
}

/// The bookkeeping that is worth telling.
pub fn folded(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|step| step.role == Role::Folded)
}

/// The technique's name.
pub fn name(step: &Step) -> &str {
    if step.name.is_empty() { &step.rule } else { &step.name }
}
