//! Two runs over the same puzzles: which puzzles differ, and how.

mod difference;
mod identity;
mod parting;
mod results;

use std::collections::{HashMap, VecDeque};

pub use difference::{Difference, Presence};
use identity::{Content, Identity};
pub use parting::Parting;
pub use results::Closeness;
use results::Results;

use crate::data::error::Error;
use crate::read::formats::Stored;

/// An old run, against which the puzzles of a new one are held as they come.
///
/// Puzzles are matched in any order: by id, or by content if the id is empty or of the form `FILE:LINE`.
/// Several that are alike are matched in their order.
///
/// ```
/// use hashiwise::{Baseline, Closeness, Logic, Method, Puzzle, Solver};
///
/// let puzzle = "1.3.2.1/......./..3.2.1/......./2.3...3/......./..1.3.3".parse::<Puzzle>()?.named("a");
/// let mut baseline = Baseline::new().on(Closeness::Method);
/// baseline.add(&Solver::new().rate(&puzzle).into());
///
/// let rating = Solver::new().logic(Logic::Basic).rate(&puzzle);
/// let difference = baseline.compare(&rating.into())?.expect("it now takes guessing");
/// assert_eq!(difference.method, Some([Some(Method::WhatIf), Some(Method::Search)]));
/// assert_eq!(baseline.lost().count(), 0);
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Baseline {
    closeness: Option<Closeness>,
    /// In the old run's order; `None` once matched.
    old: Vec<Option<Results>>,
    /// The places in `old` under each key, in order. Those that have been matched are dropped when met.
    places: HashMap<Key, VecDeque<usize>>,
}

/// Something by which an old puzzle can be looked up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Key {
    Id(String),
    Content(Content, Naming),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Naming {
    OwnId,
    Place,
    /// The outline of a file's one puzzle has no name, whether or not the puzzle has an id.
    Nameless,
}

impl Naming {
    fn of(identity: &Identity) -> Self {
        match identity.has_own_id() {
            true => Self::OwnId,
            false if identity.id.is_empty() => Self::Nameless,
            false => Self::Place,
        }
    }

    /// How an old puzzle may be named that a new one of this naming is matched with by content.
    fn partners(self) -> &'static [Self] {
        match self {
            Self::OwnId => &[Self::Nameless],
            Self::Place => &[Self::Place, Self::Nameless],
            Self::Nameless => &[Self::Nameless, Self::Place, Self::OwnId],
        }
    }
}

impl Baseline {
    /// An empty run, which looks at all that both runs hold of each puzzle but its words.
    pub fn new() -> Self {
        Self::default()
    }

    /// Looks just this closely. Call it before [`Baseline::add`], which otherwise keeps no words.
    #[must_use]
    pub fn on(self, closeness: Closeness) -> Self {
        Self { closeness: Some(closeness), ..self }
    }

    /// Adds a puzzle of the old run.
    pub fn add(&mut self, old: &Stored) {
        let old = self.results(old);
        let naming = Naming::of(&old.identity);
        let by_content = old.identity.contents.iter().map(|&content| Key::Content(content, naming));
        for key in by_content.chain([Key::Id(old.identity.id.clone())]) {
            self.places.entry(key).or_default().push_back(self.old.len());
        }
        self.old.push(Some(old));
    }

    /// How a puzzle of the new run differs from the old one that it matches, if it does.
    ///
    /// # Errors
    /// If either holds too little to be looked at as closely as [`Baseline::on`] asks.
    pub fn compare(&mut self, new: &Stored) -> Result<Option<Difference>, Error> {
        let new = self.results(new);
        let Some(old) = self.take_match(&new.identity) else {
            return Ok(Some(Difference::added(&new, self.closest())));
        };
        for (run, results) in [("old", &old), ("new", &new)] {
            if let Some(closeness) = self.closeness.filter(|&closeness| !results.holds(closeness)) {
                let command = match closeness {
                    Closeness::Grade => "report --format jsonl",
                    _ => "explain --format json",
                };
                let id = &new.identity.id;
                return Err(Error::new(format!(
                    "the {run} run holds no {closeness} for {id:?}; store the output of `{command}`"
                )));
            }
        }
        Ok(Difference::between(&old, &new, self.closest()))
    }

    /// The puzzles of the old run that nothing has been compared with, in its order.
    pub fn lost(self) -> impl Iterator<Item = Difference> {
        let closeness = self.closest();
        self.old.into_iter().flatten().map(move |old| Difference::lost(&old, closeness))
    }

    fn closest(&self) -> Closeness {
        self.closeness.unwrap_or(Closeness::Steps)
    }

    fn results(&self, stored: &Stored) -> Results {
        Results::of(stored, self.closeness == Some(Closeness::Text))
    }

    /// An id of its own counts before anything else. A file and line count last, and only where the
    /// runs do not show that another puzzle stands there now.
    fn take_match(&mut self, new: &Identity) -> Option<Results> {
        let by_id = Key::Id(new.id.clone());
        if new.has_own_id()
            && let Some(place) = self.first_unmatched(&by_id)
        {
            return self.old[place].take();
        }
        let partners = Naming::of(new).partners();
        let by_content = new
            .contents
            .iter()
            .flat_map(|&content| partners.iter().map(move |&naming| Key::Content(content, naming)));
        by_content.chain([by_id]).find_map(|key| {
            let place = self.first_unmatched(&key)?;
            self.old[place].take_if(|old| !old.identity.is_other_than(new))
        })
    }

    fn first_unmatched(&mut self, key: &Key) -> Option<usize> {
        let places = self.places.get_mut(key)?;
        while self.old[*places.front()?].is_none() {
            places.pop_front();
        }
        places.front().copied()
    }
}
