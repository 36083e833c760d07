//! The frames of an explanation, and what a reader calls each: `23`, `23-if`, `23a`.

use crate::render::story::steps::entries;
use crate::render::story::words::letter;
use crate::{Role, Step};

/// A main step and the bookkeeping that follows it.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    pub step: &'a Step,
    pub after: &'a [Step],
}

/// A frame between the start and the result.
pub(crate) struct Frame<'a> {
    pub entry: Entry<'a>,
    /// The step of the list that it belongs to, and that step's number.
    pub owner: &'a Step,
    pub number: usize,
    /// Its place in the owner's chain, where 0 is the supposition.
    pub link: Option<usize>,
}

/// The bookkeeping before the first main step.
pub(crate) fn opening(steps: &[Step]) -> &[Step] {
    entries(steps).next().filter(|entry| entry[0].role != Role::Main).unwrap_or_default()
}

pub(crate) fn main_entries(steps: &[Step]) -> impl Iterator<Item = Entry<'_>> {
    entries(&steps[opening(steps).len()..]).map(|entry| Entry { step: &entry[0], after: &entry[1..] })
}

/// Frames 1, 2 and so on; frame 0 is the start. A what-if comes after its chain, as its conclusion.
pub(crate) fn frames(steps: &[Step]) -> impl Iterator<Item = Frame<'_>> {
    main_entries(steps).zip(1..).flat_map(|(entry, number)| {
        let owner = entry.step;
        let chain = main_entries(&owner.chain).enumerate().map(|(link, entry)| (entry, Some(link)));
        chain.chain([(entry, None)]).map(move |(entry, link)| Frame { entry, owner, number, link })
    })
}

/// What a step of a chain is called within it.
pub(crate) fn link_name(link: usize) -> String {
    link.checked_sub(1).map_or_else(|| "if".into(), letter)
}

/// The texts of the bookkeeping that is worth telling.
pub(crate) fn folded(steps: &[Step]) -> impl Iterator<Item = &str> {
    steps.iter().filter(|step| step.role == Role::Folded).map(|step| step.text.as_str())
}

impl Frame<'_> {
    pub fn label(&self) -> String {
        match self.link {
            None => self.number.to_string(),
            Some(0) => format!("{}-if", self.number),
            Some(link) => format!("{}{}", self.number, link_name(link)),
        }
    }
}
