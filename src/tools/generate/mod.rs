//! Puzzles made to order: scatter islands, draw bridges, then mend the bridges where logic stalls.

mod dice;
mod draft;
mod layout;
mod limits;
mod order;
mod patch;
mod rework;
mod scatter;
mod shape;
mod stall;

use dice::Dice;
use draft::{Draft, Mix};
use layout::BlankBoard;
use limits::Limits;
use order::Order;
use patch::Patches;
use rework::Rework;
use scatter::scatter;
use shape::Shape;

use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Cell, Hashi, Island, Puzzle, Variant};
use crate::data::trace::Grade;
use crate::solver::Solver;

/// As in the solutions of published puzzles.
const PUBLISHED_MIX: Mix = Mix { double_percent: 29, loop_percent: 9 };
/// After so many drafts without the rule needed, the next ones try other mixes; and after so many attempts, other densities.
const DRAFTS_TO_KEEP_THE_MIX: u32 = 2;
const ATTEMPTS_TO_KEEP_THE_DENSITY: u32 = 30;
/// The islands solved after which a request counts as one that cannot be met: a base, and some per cell.
const PATIENCE: u64 = 12_000_000;
const PATIENCE_PER_CELL: u64 = 600;
/// A tiny board has few drafts, so it needs no more patience than this per cell, squared.
const PATIENCE_WHEN_TINY: u64 = 2_000;
const MOST_CRAMPED_TRIES: u32 = 200;

/// Makes Hashi puzzles that have exactly one solution and exactly the grade asked for.
///
/// ```
/// use hashiwise::{Generator, Grade, Solver};
///
/// let puzzle = Generator::new(9, 7).grade(Grade::Hard).seed(1).puzzle(0)?;
/// assert_eq!(Solver::new().rate(&puzzle).grade, Some(Grade::Hard));
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Generator {
    shape: Shape,
    grade: Option<Grade>,
    needs: Option<String>,
    beyond: Option<Catalog>,
    variant: Variant,
    catalog: Catalog,
    /// Only its budget, its timeout and its switch count.
    limits: Solver,
    seed: u64,
}

impl Generator {
    /// A generator of standard puzzles of this size, with seed 0.
    pub fn new(width: u32, height: u32) -> Self {
        Self {
            shape: Shape { width, height, ..Shape::default() },
            grade: None,
            needs: None,
            beyond: None,
            variant: Variant::default(),
            catalog: Catalog::default(),
            limits: Solver::new(),
            seed: 0,
        }
    }

    /// Makes puzzles of this grade. The default is that of the rule needed, or else medium, or
    /// easy where the size or the variant leaves no medium puzzle.
    pub fn grade(self, grade: Grade) -> Self {
        Self { grade: Some(grade), ..self }
    }

    /// Makes the rule with this id appear in each explanation.
    pub fn needs(self, rule: impl Into<String>) -> Self {
        Self { needs: Some(rule.into()), ..self }
    }

    /// Makes puzzles that these rules cannot finish.
    pub(crate) fn beyond(self, easier: Catalog) -> Self {
        Self { beyond: Some(easier), ..self }
    }

    /// Puts islands on at least this share of the cells. The default is about a third, as in
    /// published puzzles, or less where that gives no puzzle.
    pub fn density(mut self, density: f64) -> Self {
        self.shape.density = Some(density);
        self
    }

    /// Places the islands so that a half turn of the board leaves their pattern the same.
    pub fn symmetric(mut self, symmetric: bool) -> Self {
        self.shape.symmetric = symmetric;
        self
    }

    /// Lets islands lie side by side.
    pub fn touching(mut self, touching: bool) -> Self {
        self.shape.touching = touching;
        self
    }

    /// Adds islands only on these cells; the density is then a share of them. Bridges may pass over any cell.
    pub fn mask(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.shape.mask = Some(sorted(cells));
        self
    }

    /// Puts an island on each of these cells. With an empty [`mask`](Self::mask) there are no others.
    pub fn islands(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.shape.given = sorted(cells);
        self
    }

    /// Makes puzzles for these laws.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Grades by these rules.
    pub fn rules(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
    }

    /// Gives up on a puzzle at this solver's budget or timeout, or when it is cancelled.
    pub fn limited_as(self, solver: &Solver) -> Self {
        Self { limits: solver.clone(), ..self }
    }

    /// Draws from this seed, which gives the same puzzles on any machine.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The seed's puzzle number `index`. Puzzles do not depend on each other, so they can be
    /// made in any order or in parallel; on a small board two may be the same.
    ///
    /// # Errors
    /// If the request cannot be met, with the reason.
    pub fn puzzle(&self, index: u64) -> Result<Puzzle, Error> {
        self.shape.check()?;
        let limits = Limits::of(&self.limits);
        let attempt = |grade| {
            let order = Order::new(&self.catalog, self.variant, grade, self.needs.as_deref(), &limits)?;
            self.make(&Order { beyond: self.beyond.as_ref(), ..order }, index)
        };
        let puzzle = match attempt(self.grade) {
            Err(_) if self.grade.is_none() && self.needs.is_none() && !limits.were_reached() => {
                attempt(Some(Grade::Easy))?
            }
            made => made?,
        };
        Ok(puzzle.named(format!("{}-{}-{}", self.size(), self.seed, index.saturating_add(1))))
    }

    fn make(&self, order: &Order, index: u64) -> Result<Puzzle, Error> {
        let shape = &self.shape;
        let mut dice = Dice::new(self.seed, index);
        let cells = shape.room().max(shape.given.len() * 3) as u64;
        let patience = (PATIENCE + PATIENCE_PER_CELL * cells).min(PATIENCE_WHEN_TINY * cells * cells);
        let mut work = 0;
        let mut drafts = 0;
        let mut cramped = 0;
        let mut has_fitted = false;
        for attempt in 0.. {
            if !order.limits.allow(work) {
                return Err(Error::new(format!(
                    "the time or the budget ran out before a {} puzzle was found",
                    self.size()
                )));
            }
            if work >= patience || cramped >= MOST_CRAMPED_TRIES {
                break;
            }
            (work, cramped) = (work + 5 * cells, cramped + 1);
            let islands = shape.islands(attempt >= ATTEMPTS_TO_KEEP_THE_DENSITY, &mut dice);
            let Some((places, forest)) = scatter(shape, islands, &mut dice) else { continue };
            has_fitted = true;
            let islands = places.into_iter().map(|cell| Island::new(cell, None)).collect();
            let blank = Hashi::new(shape.width, shape.height, islands)?.with_variant(self.variant)?;
            let layout = BlankBoard::new(&blank);
            let mix = self.mix(drafts, &mut dice);
            let patches = Patches::new(&layout, order, mix, &mut dice)?;
            work += patches.work;
            let forest = layout.counts(&forest)?;
            let Some(draft) = Draft::new(&layout, &patches.counts, &forest, mix, &mut dice) else { continue };
            let mut rework = Rework { order, layout: &layout, dice: &mut dice, trials: 0 };
            let solution = match patches.holds.contains(&true) {
                true => rework.run_around(draft, &patches.holds)?,
                false => rework.run(draft)?,
            };
            if let Some(solution) = solution {
                return Ok(solution.puzzle()?.into());
            }
            work += rework.work();
            (drafts, cramped) = (drafts + 1, 0);
        }
        Err(Error::new(match (drafts, has_fitted) {
            (1.., _) => self.none_found(order),
            (0, true) => "found no way to join these islands by straight bridges that do not cross".into(),
            (0, false) => self.no_room(),
        }))
    }

    fn mix(&self, drafts_so_far: u32, dice: &mut Dice) -> Mix {
        match self.variant.max_bridges {
            _ if drafts_so_far >= DRAFTS_TO_KEEP_THE_MIX && self.needs.is_some() => {
                Mix { double_percent: 15 + dice.below(60), loop_percent: dice.below(35) }
            }
            most @ 3.. => Mix { double_percent: 15 * usize::from(most), ..PUBLISHED_MIX },
            _ => PUBLISHED_MIX,
        }
    }

    fn size(&self) -> String {
        format!("{}x{}", self.shape.width, self.shape.height)
    }

    fn none_found(&self, order: &Order) -> String {
        let with = match (order.needs, order.beyond) {
            (Some(need), _) => format!(" that needs `{}`", need.rule),
            (None, Some(_)) => " that needs this lesson".to_owned(),
            (None, None) => String::new(),
        };
        let doubt =
            if self.variant == Variant::default() { "" } else { ", though this variant may have none" };
        format!(
            "found no {} puzzle{with} on a {} board; try a larger or denser one{doubt}",
            order.grade,
            self.size()
        )
    }

    fn no_room(&self) -> String {
        let place = match self.shape.mask {
            Some(_) => "that bridges can join do not fit in the mask".to_owned(),
            None => format!("that reach every side do not fit on a {} board", self.size()),
        };
        format!(
            "{} islands {place}; lower the density, let islands touch, or take a larger board",
            self.shape.fewest()
        )
    }
}

fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}
