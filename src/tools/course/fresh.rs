//! New puzzles and drills for a lesson.

use super::drill::Drill;
use super::lesson::Lesson;
use crate::data::error::Error;
use crate::data::trace::{Grade, Role, Step};
use crate::tools::generate::Generator;

/// The puzzles that are tried for a drill that is plain enough. After those the plainest will do.
const MOST_TRIES: u64 = 8;
/// What a learner can take in at once: steps to the first bridge, marks, islands in one argument, and links of a what-if.
const MOST_STEPS: usize = 2;
const MOST_MARKS: usize = 2;
const MOST_CLUES: usize = 7;
const MOST_LINKS: usize = 6;

impl Generator {
    /// Makes puzzles that the rules of this lesson and of those before it solve, and that stall
    /// without this lesson. It replaces the generator's rules and grade.
    pub fn lesson(self, lesson: &Lesson) -> Self {
        self.rules(lesson.rules_after().clone())
            .grade(Grade::of_level(lesson.level()))
            .beyond(lesson.rules_before().clone())
    }
}

impl Lesson {
    /// The seed's drill number `index`, on a small new board. Now and then two are the same.
    ///
    /// # Errors
    /// If the catalogue has been changed so that no small puzzle needs this lesson.
    pub fn fresh_drill(&self, seed: u64, index: u64) -> Result<Drill, Error> {
        let generator = Generator::new(self.file.drill_size, self.file.drill_size).lesson(self).seed(seed);
        let mut plainest: Option<(usize, Drill)> = None;
        for attempt in 0..MOST_TRIES {
            // The generator gives up now and then on a small board.
            let Ok(puzzle) = generator.puzzle(index.wrapping_mul(MOST_TRIES).wrapping_add(attempt)) else {
                continue;
            };
            let mut drills = self.drills_in(&puzzle)?;
            // Not every drill should start where its puzzle first stalls.
            let first = index % drills.len().max(1) as u64;
            drills.rotate_left(first as usize);
            for drill in drills {
                let excess = self.excess(&drill)?;
                if plainest.as_ref().is_none_or(|(least, _)| excess < *least) {
                    plainest = Some((excess, drill));
                }
            }
            if matches!(plainest, Some((0, _))) {
                break;
            }
        }
        let (_, drill) = plainest.ok_or_else(|| {
            Error::new(format!("found no small puzzle that needs `{}` under these rules", self.id()))
        })?;
        let id = format!("{}-{seed}-{}", self.id(), index.saturating_add(1));
        Ok(Drill::new(drill.puzzle.named(id), drill.position))
    }

    /// By how much a drill is past what a learner can take in at once.
    fn excess(&self, drill: &Drill) -> Result<usize, Error> {
        let answer = self.answer(drill)?;
        let is_told = |step: &&Step| step.role == Role::Main && step.level > 0;
        let steps: Vec<&Step> = answer.steps.iter().filter(is_told).collect();
        let clues = steps.iter().map(|step| step.islands.as_ref().map_or(0, Vec::len)).max().unwrap_or(0);
        let links = steps.iter().flat_map(|step| &step.chain).filter(is_told).count();
        Ok(steps.len().saturating_sub(MOST_STEPS)
            + drill.position.marks.len().saturating_sub(MOST_MARKS)
            + clues.saturating_sub(MOST_CLUES)
            + links.saturating_sub(MOST_LINKS))
    }
}
