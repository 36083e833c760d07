//! Which puzzle an entry of a run is about, as far as the entry shows.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::data::trace::{Outcome, Verdict};
use crate::read::formats::{Stored, placed};

/// A hash of something that two entries about one puzzle share. Kinds that tell more come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Content {
    /// The puzzle as it lies.
    Board(u64),
    Fingerprint(u64),
    /// Its one solution, which gives its clues.
    Solution(u64),
    /// All that an entry says of a puzzle whose clues do not show. Other puzzles may share it.
    Description(u64),
}

#[derive(Clone, Debug)]
pub(super) struct Identity {
    pub id: String,
    pub contents: Vec<Content>,
}

impl Identity {
    pub fn of(stored: &Stored) -> Self {
        let contents = match stored {
            Stored::Unreadable(_) => vec![Content::Description(0)],
            Stored::Outcome(outcome) => vec![of_outcome(outcome)],
            Stored::Rating(rating) if rating.fingerprint.is_empty() => Vec::new(),
            Stored::Rating(rating) => vec![Content::Fingerprint(hash(&rating.fingerprint))],
            Stored::Snapshot(snapshot) if snapshot.verdict == Verdict::Unique => {
                vec![Content::Solution(hash(placed(&snapshot.text)))]
            }
            Stored::Snapshot(snapshot) => vec![Content::Description(hash(&snapshot.text))],
            Stored::Trace(trace) => {
                let mut contents = vec![
                    Content::Board(hash(&trace.puzzle.layout)),
                    Content::Fingerprint(hash(trace.puzzle.fingerprint())),
                ];
                if trace.outcome.verdict == Verdict::Unique {
                    contents.push(Content::Solution(hash(placed(&trace.outline()))));
                } else {
                    let forms = [trace.outline(), trace.compact()];
                    contents.extend(forms.iter().map(|form| Content::Description(hash(form))));
                    contents.push(of_outcome(&trace.outcome));
                }
                contents
            }
        };
        Self { id: stored.id().to_owned(), contents }
    }

    /// A puzzle without an id of its own is called `FILE:LINE`, or nothing.
    pub fn has_own_id(&self) -> bool {
        let is_place = self.id.rsplit_once(':').is_some_and(|(_, line)| line.parse::<u64>().is_ok());
        !self.id.is_empty() && !is_place
    }

    /// Whether the two are certainly about different puzzles.
    pub fn is_other_than(&self, other: &Self) -> bool {
        let mut pairs = self.contents.iter().flat_map(|own| other.contents.iter().map(move |its| (own, its)));
        let differs = pairs.find_map(|pair| match pair {
            (Content::Board(own), Content::Board(its))
            | (Content::Fingerprint(own), Content::Fingerprint(its))
            | (Content::Solution(own), Content::Solution(its)) => Some(own != its),
            _ => None,
        });
        differs.unwrap_or(false)
    }

    /// Whether both hold the puzzle itself, and it is not the same.
    pub fn has_other_board_than(&self, other: &Self) -> bool {
        let boards = self.contents.first().zip(other.contents.first());
        matches!(boards, Some((Content::Board(own), Content::Board(its))) if own != its)
    }
}

fn of_outcome(outcome: &Outcome) -> Content {
    if outcome.verdict != Verdict::Unique {
        return Content::Description(hash((
            outcome.verdict,
            outcome.method,
            &outcome.bridges,
            &outcome.route,
        )));
    }
    let bridges =
        outcome.bridges.iter().flatten().map(|bridge| (bridge.channel.to_string(), bridge.count.into()));
    let moves = outcome.route.iter().flat_map(|route| route.windows(2));
    let links = bridges.chain(moves.map(|ends| (format!("{}->{}", ends[0], ends[1]), 1)));
    Content::Solution(hash(links.collect::<BTreeMap<String, u32>>()))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
