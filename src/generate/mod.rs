//! Puzzles made to order: scatter islands, draw bridges, then mend the bridges where logic stalls.

mod dice;
mod draft;
mod scatter;
mod workshop;

use dice::Dice;
use draft::Draft;
use scatter::{Shape, scatter};
use workshop::{Need, Order, Workshop};

use crate::family::{Family, Kind};
use crate::hashi::Board;
use crate::puzzle::MOST_ISLANDS;
use crate::{Catalog, Error, Grade, Hashi, Island, Puzzle, Rule, Solver, Variant};

const DEFAULT_DENSITY: f64 = 0.2;
/// The work after which a request counts as one that cannot be met: a base, and some per island.
const PATIENCE: u64 = 150_000_000;
const PATIENCE_PER_ISLAND: u64 = 100_000;
/// A tiny board has few drafts, so it needs no more patience than this per cell, squared.
const PATIENCE_WHEN_TINY: u64 = 40_000;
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
    width: u32,
    height: u32,
    grade: Option<Grade>,
    needs: Option<String>,
    density: f64,
    symmetric: bool,
    touching: bool,
    variant: Variant,
    catalog: Catalog,
    seed: u64,
}

impl Generator {
    /// A generator of standard puzzles of this size, with seed 0.
    pub fn new(width: u32, height: u32) -> Self {
        let (grade, needs, symmetric, touching, variant, catalog, seed) = Default::default();
        Self {
            width,
            height,
            grade,
            needs,
            density: DEFAULT_DENSITY,
            symmetric,
            touching,
            variant,
            catalog,
            seed,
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

    /// Puts islands on at least this share of the cells. The default is 0.2.
    pub fn density(self, density: f64) -> Self {
        Self { density, ..self }
    }

    /// Places the islands so that a half turn of the board leaves their pattern the same.
    pub fn symmetric(self, symmetric: bool) -> Self {
        Self { symmetric, ..self }
    }

    /// Lets islands lie side by side.
    pub fn touching(self, touching: bool) -> Self {
        Self { touching, ..self }
    }

    /// Makes puzzles for these laws.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Grades by these rules.
    pub fn rules(self, catalog: Catalog) -> Self {
        Self { catalog, ..self }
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
        let made = self.order().and_then(|order| self.make(&order, index));
        match made {
            Err(_) if self.grade.is_none() && self.needs.is_none() => {
                self.clone().grade(Grade::Easy).puzzle(index)
            }
            _ => Ok(made?.named(format!(
                "{}x{}-{}-{}",
                self.width,
                self.height,
                self.seed,
                index.saturating_add(1)
            ))),
        }
    }

    fn make(&self, order: &Order, index: u64) -> Result<Puzzle, Error> {
        let (shape, mut dice) = (self.shape()?, Dice::new(self.seed, index));
        let cells = u64::from(self.width) * u64::from(self.height);
        let patience =
            (PATIENCE + PATIENCE_PER_ISLAND * shape.islands as u64).min(PATIENCE_WHEN_TINY * cells * cells);
        let (mut work, mut cramped, mut has_fitted) = (0, 0, false);
        while work < patience && cramped < MOST_CRAMPED_TRIES {
            // A little variety in the number of islands helps small boards most.
            let islands = shape.islands + dice.below(4);
            let Some((cells, tree)) = scatter(Shape { islands, ..shape }, &mut dice) else {
                (work, cramped) = (work + 50 * cells, cramped + 1);
                continue;
            };
            let islands = cells.into_iter().map(|cell| Island::new(cell, None)).collect();
            let blank = Hashi::new(self.width, self.height, islands)?.with_variant(self.variant)?;
            let board = Board::new(&blank);
            let draft = Draft::new(board.network(), board.counts(&tree)?, &mut dice);
            let mut workshop = Workshop { order, blank: &blank, board: &board, dice: &mut dice, work: 0 };
            if let Some(puzzle) = workshop.rework(draft, (8 * shape.islands).min(600))? {
                return Ok(puzzle);
            }
            (work, cramped, has_fitted) = (work + workshop.work, 0, true);
        }
        let size = format!("{}x{}", self.width, self.height);
        let with = order.needs.map(|need| format!(" that needs `{}`", need.rule)).unwrap_or_default();
        Err(Error::new(match has_fitted {
            true => format!(
                "found no {} puzzle{with} on a {size} board; try a larger or denser one{}",
                order.grade,
                if self.variant == Variant::default() { "" } else { ", though this variant may have none" }
            ),
            false => format!(
                "{} islands that reach every side do not fit on a {size} board; lower the density, let islands \
                 touch, or take a larger board",
                shape.islands
            ),
        }))
    }

    fn shape(&self) -> Result<Shape, Error> {
        let Self { width, height, density, symmetric, touching, .. } = *self;
        Hashi::check_size(width.into(), height.into())?;
        if u64::from(width) * u64::from(height) < 2 {
            return Err(Error::new(format!("a {width}x{height} board has no room for two islands")));
        }
        if !(density > 0.0 && density <= 1.0) {
            return Err(Error::new(format!(
                "the density is {density}; expected a share above 0 and up to 1"
            )));
        }
        let islands = ((density * f64::from(width) * f64::from(height) - 1e-9).ceil() as usize).max(2);
        if islands > MOST_ISLANDS {
            return Err(Error::new(format!("{islands} islands are past the size limit of {MOST_ISLANDS}")));
        }
        Ok(Shape { width, height, islands, symmetric, touching })
    }

    /// The request, refused at once if the rules show that it cannot be met.
    fn order(&self) -> Result<Order<'_>, Error> {
        let needed = self.needs.as_deref().map(|id| self.need(id)).transpose()?;
        let least =
            needed.map(|(rule, need)| Grade::of_level(if need.ends_chains { 5 } else { rule.level() }));
        let grade = self.grade.or(least).unwrap_or(Grade::Medium);
        if let Some(((rule, _), least)) = needed.zip(least).filter(|&(_, least)| least > grade) {
            return Err(Error::new(format!(
                "a puzzle that needs `{}` is at least {least}, not {grade}",
                rule.id()
            )));
        }
        if !self.catalog.rules().any(|rule| rule.level() == grade.level() && rule.applies_under(self.variant))
        {
            return Err(Error::new(format!(
                "no rule of level {} applies, so no puzzle is {grade}",
                grade.level()
            )));
        }
        Ok(Order { catalog: &self.catalog, grade, needs: needed.map(|(_, need)| need) })
    }

    fn need<'a>(&'a self, id: &'a str) -> Result<(&'a Rule, Need<'a>), Error> {
        let refuse =
            |why: &str| Err(Error::new(format!("no puzzle can need `{}`: {why}", id.escape_debug())));
        let Some(rule) = self.catalog.get(id) else { return refuse("there is no such rule") };
        let shown = Solver::new().rules(self.catalog.clone()).demonstrate(id);
        let shown = shown.iter().flat_map(|(trace, index)| {
            trace.steps[*index].chain.iter().chain([&trace.steps[*index]]).filter(|step| step.rule == id)
        });
        let ends_chains = shown.last().is_some_and(|step| step.contradiction);
        let example = rule.example().and_then(|example| example.puzzle.hashi());
        match () {
            () if rule.kind() != Kind::Hashi => refuse("it is a rule for staircases"),
            () if !rule.enabled() => refuse("it is switched off"),
            () if self.variant.loops && example.is_some_and(|example| !example.variant().loops) => {
                refuse("it applies only where loops are forbidden")
            }
            () if !rule.applies_under(self.variant) => refuse("it does not apply under these laws"),
            () if ends_chains && !rule.in_chains() => {
                refuse("it occurs only in puzzles that have no solution")
            }
            () => Ok((rule, Need { rule: id, ends_chains })),
        }
    }
}
