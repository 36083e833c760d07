//! A request for a new puzzle.

use serde::Deserialize;

use crate::data::error::Error;
use crate::data::puzzle::{Cell, Puzzle, Variant};
use crate::solver::Solver;
use crate::tools::course::Course;
use crate::tools::generate::Generator;

/// What is left out is as the generator has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    pub width: u32,
    pub height: u32,
    grade: Option<String>,
    needs: Option<String>,
    lesson: Option<String>,
    density: Option<f64>,
    symmetric: Option<bool>,
    touching: Option<bool>,
    mask: Option<Vec<Cell>>,
    islands: Option<Vec<Cell>>,
    max_bridges: Option<u8>,
    loops: Option<bool>,
    connected: Option<bool>,
    seed: Option<u64>,
    /// Which of the seed's puzzles.
    index: Option<u64>,
}

impl Order {
    pub fn fill(self, solver: &Solver) -> Result<Puzzle, Error> {
        let standard = Variant::default();
        let mut generator = Generator::new(self.width, self.height)
            .rules(solver.catalog.clone())
            .limited_as(solver)
            .seed(self.seed.unwrap_or(0))
            .symmetric(self.symmetric.unwrap_or(false))
            .touching(self.touching.unwrap_or(false))
            .variant(Variant {
                max_bridges: self.max_bridges.unwrap_or(standard.max_bridges),
                loops: self.loops.unwrap_or(standard.loops),
                connected: self.connected.unwrap_or(standard.connected),
            });
        if let Some(id) = self.lesson {
            let is_standard = self.max_bridges.is_none_or(|most| most == standard.max_bridges)
                && self.loops != Some(false)
                && self.connected != Some(false);
            if self.grade.is_some() || self.needs.is_some() || !is_standard {
                return Err(Error::new("a lesson goes with no grade, no needed rule and no variant"));
            }
            generator = generator.lesson(Course::new(&solver.catalog).lesson(&id)?);
        }
        if let Some(grade) = self.grade {
            generator = generator.grade(grade.parse()?);
        }
        if let Some(rule) = self.needs {
            generator = generator.needs(rule);
        }
        if let Some(density) = self.density {
            generator = generator.density(density);
        }
        if let Some(cells) = self.mask {
            generator = generator.mask(cells);
        }
        if let Some(cells) = self.islands {
            generator = generator.islands(cells);
        }
        generator.puzzle(self.index.unwrap_or(0))
    }
}
