//! The frames of an explanation, and what a reader calls each: `23`, `23-if`, `23.1`.

use crate::data::trace::letter;
use crate::render::replay::entries::{Entry, entries};

/// A frame between the start and the result.
pub(crate) struct Frame<'a> {
    pub entry: Entry<'a>,
    /// The entry of the list that it belongs to: itself, or the what-if whose chain it is in.
    pub owner: Entry<'a>,
    /// Its place in the owner's chain, where 0 is the supposition.
    pub link: Option<usize>,
}

/// Frames 1, 2 and so on; frame 0 is the start. A what-if comes before the links of its chain.
pub(crate) fn frames<'a>(list: &[Entry<'a>]) -> Vec<Frame<'a>> {
    let of_entry = |&owner: &Entry<'a>| {
        let chain = entries(&owner.step.chain).enumerate().map(|(link, entry)| (entry, Some(link)));
        [(owner, None)].into_iter().chain(chain).map(move |(entry, link)| Frame { entry, owner, link })
    };
    list.iter().flat_map(of_entry).collect()
}

/// What a step of a chain is called within it. The supposition has no number.
pub(crate) fn link_name(link: usize) -> String {
    if link == 0 { String::new() } else { link.to_string() }
}

impl Frame<'_> {
    pub fn label(&self) -> String {
        let number = self.owner.number;
        match self.link {
            None => number.to_string(),
            Some(0) => format!("{number}-if"),
            Some(link) => format!("{number}.{link}"),
        }
    }

    /// Whether a reader may call it `label`. A link also goes by a letter: `23b` is `23.2`.
    pub fn answers_to(&self, label: &str) -> bool {
        self.label() == label || self.lettered_label() == label
    }

    pub fn lettered_label(&self) -> String {
        match self.link {
            None | Some(0) => self.label(),
            Some(link) => format!("{}{}", self.owner.number, letter(link - 1).to_lowercase()),
        }
    }
}
