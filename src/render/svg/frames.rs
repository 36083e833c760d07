//! The frames of an explanation, and what a reader calls each: `23`, `23-if`, `23a`.

use crate::render::replay::entries::{Entry, entries};
use crate::render::story::words::letter;

/// The tag on the link that is supposed.
pub(super) const SUPPOSITION: &str = "if";

/// A frame between the start and the result.
pub(crate) struct Frame<'a> {
    pub entry: Entry<'a>,
    /// The entry of the list that it belongs to: itself, or the what-if whose chain it is in.
    pub owner: Entry<'a>,
    /// Its place in the owner's chain, where 0 is the supposition.
    pub link: Option<usize>,
}

/// Frames 1, 2 and so on; frame 0 is the start. A what-if comes after its chain, as its conclusion.
pub(crate) fn frames<'a>(list: &[Entry<'a>]) -> Vec<Frame<'a>> {
    let of_entry = |&owner: &Entry<'a>| {
        let chain = entries(&owner.step.chain).enumerate().map(|(link, entry)| (entry, Some(link)));
        chain.chain([(owner, None)]).map(move |(entry, link)| Frame { entry, owner, link })
    };
    list.iter().flat_map(of_entry).collect()
}

/// What a step of a chain is called within it.
pub(crate) fn link_name(link: usize) -> String {
    link.checked_sub(1).map_or_else(|| SUPPOSITION.into(), letter)
}

impl Frame<'_> {
    pub fn label(&self) -> String {
        let number = self.owner.number;
        match self.link {
            None => number.to_string(),
            Some(0) => format!("{number}-if"),
            Some(link) => format!("{number}{}", link_name(link)),
        }
    }
}
