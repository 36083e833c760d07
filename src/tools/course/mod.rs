//! A course for people: lessons in the order of teaching, drills for each, and a judge of moves.

mod cut;
mod drill;
mod fresh;
mod judge;
mod lesson;

pub use drill::Drill;
pub use judge::{Judgement, Proof, Ruling};
pub use lesson::Lesson;

use serde::Deserialize;

use crate::catalog::Catalog;
use crate::data::error::Error;
use lesson::LessonFile;

/// The lessons, from an island with one neighbour to what-ifs.
///
/// ```
/// use hashiwise::{Catalog, Course};
///
/// let course = Course::new(&Catalog::builtin());
/// let lesson = course.lesson("pairs")?;
/// assert_eq!(lesson.rules(), ["one-one", "two-two"]);
///
/// let drill = lesson.fresh_drill(7, 0)?;
/// let found = lesson.solver().deductions(&drill.puzzle, &drill.position)?;
/// assert!(lesson.rules().contains(&found.available[0].rule));
/// # Ok::<(), hashiwise::Error>(())
/// ```
#[derive(Debug)]
pub struct Course {
    lessons: Vec<Lesson>,
    catalog: Catalog,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CourseFile {
    lessons: Vec<LessonFile>,
}

impl Course {
    /// The course, told in the words and the language of `catalog`.
    pub fn new(catalog: &Catalog) -> Self {
        let file: CourseFile =
            crate::data::yaml::from_str(include_str!("../../../rules/course/lessons.yaml"))
                .expect("the built-in lessons are checked by the tests");
        let mut lessons = Vec::new();
        let mut taught = Vec::new();
        for file in file.lessons {
            let lesson = Lesson::new(file, taught.clone(), catalog.clone());
            taught.extend_from_slice(lesson.rules());
            lessons.push(lesson);
        }
        Self { lessons, catalog: catalog.clone() }
    }

    /// The lessons, in the order of teaching.
    pub fn lessons(&self) -> &[Lesson] {
        &self.lessons
    }

    /// The lesson with this id.
    ///
    /// # Errors
    /// If there is none. The error lists those that there are.
    pub fn lesson(&self, id: &str) -> Result<&Lesson, Error> {
        self.lessons.iter().find(|lesson| lesson.id() == id).ok_or_else(|| {
            let ids: Vec<&str> = self.lessons.iter().map(Lesson::id).collect();
            Error::new(format!("there is no lesson {id:?}; the lessons are {}", ids.join(", ")))
        })
    }

    /// The lesson that teaches a rule or, for a rare rule that the course leaves out, its idea.
    pub fn lesson_for(&self, rule: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.rules().iter().chain(lesson.related()).any(|id| id == rule))
    }

    /// The rules and the words that it is told in.
    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }
}
