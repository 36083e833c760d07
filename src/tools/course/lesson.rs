//! One lesson: its rules, its words and its boards.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize, Serializer};

use super::drill::Drill;
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::Puzzle;
use crate::data::trace::{Role, Trace};
use crate::solver::Solver;

/// A lesson as `rules/course/lessons.yaml` states it.
#[derive(Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(super) struct LessonFile {
    #[serde(skip_serializing)]
    lesson: String,
    rules: Vec<String>,
    #[serde(default)]
    related: Vec<String>,
    /// The side of the boards that its fresh drills are cut from.
    #[serde(skip_serializing)]
    pub drill_size: u32,
    example: Drill,
    drills: Vec<Drill>,
    puzzle: Puzzle,
}

/// One idea, with a worked example, drills and a whole puzzle. It serializes as a line of `course --format json`.
#[derive(Debug)]
pub struct Lesson {
    pub(super) file: LessonFile,
    taught: Vec<String>,
    pub(super) catalog: Catalog,
    /// Choosing rules copies the catalogue, so it waits until a lesson is used.
    before: OnceLock<Catalog>,
    after: OnceLock<Catalog>,
}

impl Lesson {
    pub(super) fn new(mut file: LessonFile, taught: Vec<String>, catalog: Catalog) -> Self {
        let id = &file.lesson;
        file.example.puzzle.id = Some(format!("{id}-example"));
        file.puzzle.id = Some(format!("{id}-puzzle"));
        for (drill, number) in file.drills.iter_mut().zip(1..) {
            drill.puzzle.id = Some(format!("{id}-drill-{number}"));
        }
        Self { file, taught, catalog, before: OnceLock::new(), after: OnceLock::new() }
    }

    /// Its name on the command line and in JSON.
    pub fn id(&self) -> &str {
        &self.file.lesson
    }

    /// Its name for people.
    pub fn title(&self) -> String {
        self.catalog.words().term(&self.key("title"), &[])
    }

    /// The idea, in a few plain sentences.
    pub fn idea(&self) -> String {
        self.catalog.words().say(&self.key("idea"), &[])
    }

    /// How to find a place for the idea on a board, and what to do there.
    pub fn method(&self) -> String {
        self.catalog.words().say(&self.key("method"), &[])
    }

    /// The ids of the rules that it adds.
    pub fn rules(&self) -> &[String] {
        &self.file.rules
    }

    /// The ids of the rules of all earlier lessons.
    pub fn taught(&self) -> &[String] {
        &self.taught
    }

    /// The ids of rules that no lesson teaches, and that are nearest to this one's.
    pub fn related(&self) -> &[String] {
        &self.file.related
    }

    /// The position of its worked example.
    pub fn example(&self) -> &Drill {
        &self.file.example
    }

    /// The drills that come with it.
    pub fn drills(&self) -> &[Drill] {
        &self.file.drills
    }

    /// A whole puzzle that needs this lesson, and nothing that is taught later.
    pub fn puzzle(&self) -> &Puzzle {
        &self.file.puzzle
    }

    /// A solver that knows the rules of this lesson and of those before it.
    pub fn solver(&self) -> Solver {
        Solver::new().rules(self.rules_after().clone())
    }

    /// A drill's answer: the reasoning from its position, which ends with the first new bridge.
    ///
    /// # Errors
    /// If the drill's position does not fit its puzzle.
    pub fn answer(&self, drill: &Drill) -> Result<Trace, Error> {
        let mut trace = self.solver().game_at(&drill.puzzle, &drill.position)?.explain();
        let first_bridge = trace.steps.iter().position(|step| {
            step.role == Role::Main && step.level > 0 && step.concludes.iter().any(|bound| bound.min > 0)
        });
        trace.steps.truncate(first_bridge.map_or(0, |index| index + 1));
        Ok(trace)
    }

    /// The rules that a learner knows before this lesson.
    pub(super) fn rules_before(&self) -> &Catalog {
        self.before.get_or_init(|| self.only(&self.taught))
    }

    /// The rules that a learner knows after it.
    pub(crate) fn rules_after(&self) -> &Catalog {
        self.after.get_or_init(|| self.only(&[self.taught(), self.rules()].concat()))
    }

    /// The highest level of its own rules.
    pub(super) fn level(&self) -> u8 {
        let rules = self.rules().iter().filter_map(|id| self.catalog.get(id));
        rules.map(|rule| rule.level()).max().unwrap_or(1)
    }

    fn only(&self, rules: &[String]) -> Catalog {
        self.catalog.only(rules).expect("every catalogue has the built-in rules, which the lessons name")
    }

    fn key(&self, part: &str) -> String {
        format!("lesson.{}.{part}", self.id())
    }
}

impl Serialize for Lesson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct JsonLine<'a> {
            lesson: &'a str,
            title: String,
            idea: String,
            method: String,
            #[serde(flatten)]
            file: &'a LessonFile,
        }
        JsonLine {
            lesson: self.id(),
            title: self.title(),
            idea: self.idea(),
            method: self.method(),
            file: &self.file,
        }
        .serialize(serializer)
    }
}
