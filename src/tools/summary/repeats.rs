//! Puzzles that a collection holds twice, and ids that it uses twice.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::names::Names;

/// Finds what a collection repeats. It keeps about 20 bytes a puzzle.
///
/// ```
/// let mut repeats = hashiwise::Repeats::default();
/// for (id, text) in [("a", "2.3/.../..1"), ("b", "3.1/.../2.."), ("a", "1.1")] {
///     repeats.add(id, &text.parse::<hashiwise::Puzzle>()?.fingerprint());
/// }
/// assert_eq!(repeats.same_puzzles(), [["a", "b"]]);
/// assert_eq!(repeats.repeated_ids(), ["a"]);
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Repeats {
    names: Names,
    /// A hash of each puzzle's fingerprint and of its id, where it has them.
    fingerprints: Vec<u64>,
    ids: Vec<u64>,
}

/// The hash of a fingerprint or an id that is missing, and so like no other.
const MISSING: u64 = 0;

impl Repeats {
    /// Adds the next puzzle, by its id and its [fingerprint](crate::Puzzle::fingerprint).
    pub fn add(&mut self, id: &str, fingerprint: &str) {
        self.names.push(id);
        self.fingerprints.push(hash(fingerprint));
        self.ids.push(hash(id));
    }

    /// The ids of each set of puzzles that are the same up to turning and mirroring, in the order added.
    pub fn same_puzzles(&self) -> Vec<Vec<String>> {
        self.groups(&self.fingerprints)
    }

    /// The ids that several puzzles have.
    pub fn repeated_ids(&self) -> Vec<String> {
        self.groups(&self.ids).into_iter().filter_map(|mut names| names.pop()).collect()
    }

    /// The names of the puzzles that share one of `hashes`, by the first of each group.
    fn groups(&self, hashes: &[u64]) -> Vec<Vec<String>> {
        let mut sorted = hashes.to_vec();
        sorted.sort_unstable();
        let shared = sorted.chunk_by(u64::eq).filter(|alike| alike.len() > 1 && alike[0] != MISSING);
        let shared: HashSet<u64> = shared.map(|alike| alike[0]).collect();
        let mut place_of = HashMap::new();
        let mut groups: Vec<Vec<String>> = Vec::new();
        for (name, hash) in self.names.iter().zip(hashes).filter(|(_, hash)| shared.contains(hash)) {
            let place = *place_of.entry(hash).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push(name);
        }
        groups
    }
}

fn hash(text: &str) -> u64 {
    if text.is_empty() { MISSING } else { BuildHasherDefault::<DefaultHasher>::new().hash_one(text) }
}

impl Serialize for Repeats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("puzzles", &self.same_puzzles())?;
        map.serialize_entry("ids", &self.repeated_ids())?;
        map.end()
    }
}
