//! The frames of an explanation, and what a reader calls each: `23`, `23-if`, `23.1`.

use super::entries::{Entry, entries};
use crate::data::trace::{Step, in_letters};

/// A frame between the start and the result.
pub struct Frame<'a> {
    pub entry: Entry<'a>,
    /// The entry of the list that it belongs to: itself, or the what-if whose chain it is in.
    pub owner: Entry<'a>,
    /// Its place in the owner's chain, where 0 is the supposition.
    pub link: Option<usize>,
}

/// Frames 1, 2 and so on; frame 0 is the start. A what-if comes before the links of its chain.
pub fn frames<'a>(steps: &'a [Step]) -> Vec<Frame<'a>> {
    let of_entry = |owner: Entry<'a>| {
        let chain =
            entries(&owner.step.chain).map(move |entry| Frame { entry, owner, link: Some(entry.index) });
        std::iter::once(Frame::of(owner)).chain(chain)
    };
    entries(steps).flat_map(of_entry).collect()
}

impl<'a> Frame<'a> {
    /// The frame of a step of the list.
    pub fn of(entry: Entry<'a>) -> Self {
        Self { entry, owner: entry, link: None }
    }

    pub fn label(&self) -> String {
        let number = self.owner.number;
        match self.link {
            None => number.to_string(),
            Some(0) => format!("{number}-if"),
            Some(link) => format!("{number}.{link}"),
        }
    }

    /// What it is called in its own list. The supposition of a chain has no number.
    pub fn short_label(&self) -> String {
        match self.link {
            None => self.label(),
            Some(0) => String::new(),
            Some(link) => link.to_string(),
        }
    }

    /// Whether a reader may call it `label`. A link also goes by a letter: `23b` is `23.2`.
    pub fn answers_to(&self, label: &str) -> bool {
        self.label() == label || self.lettered_label() == label
    }

    pub fn lettered_label(&self) -> String {
        match self.link {
            None | Some(0) => self.label(),
            Some(link) => {
                format!("{}{}", self.owner.number, in_letters(link - 1, b"abcdefghijklmnopqrstuvwxyz"))
            }
        }
    }
}
