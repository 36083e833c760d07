//! The course as a book to print, with the answers at the back.

use askama::Template;

use super::page::{Head, fill};
use crate::data::error::Error;
use crate::render::story::course::{INTRODUCTION, drill_name, heading, puzzle_name, solution};
use crate::render::svg::Pictures;
use crate::tools::course::{Course, Drill, Lesson};

#[derive(Template)]
#[template(path = "course.html", config = "src/render/html/askama.toml")]
struct Book<'a> {
    head: Head,
    chapters: Vec<Chapter<'a>>,
}

struct Chapter<'a> {
    lesson: &'a Lesson,
    heading: String,
    example: Worked,
    drills: Vec<Worked>,
    puzzle: Worked,
}

/// A board with its answer, as pictures.
struct Worked {
    name: String,
    board: String,
    steps: Vec<String>,
    solved: String,
}

/// The whole course: each lesson with its example, drills and puzzle, and then the answers.
///
/// # Errors
/// If a drill's answer does not fit its puzzle.
pub fn course(course: &Course) -> Result<String, Error> {
    let chapters =
        course.lessons().iter().zip(1..).map(|(lesson, number)| Chapter::new(course, lesson, number));
    let words = course.catalog().words();
    Ok(fill(&Book {
        head: Head::new(words.term("course.title", &[]), words, &[include_str!("course.css")], &[]),
        chapters: chapters.collect::<Result<_, _>>()?,
    }))
}

impl<'a> Chapter<'a> {
    fn new(course: &Course, lesson: &'a Lesson, number: usize) -> Result<Self, Error> {
        let pictures = Pictures::new(course.catalog().words());
        let drills = lesson.drills().iter().zip(1..);
        let drills = drills
            .map(|(drill, place)| Worked::drill(pictures, drill_name(course, number, place), lesson, drill));
        let puzzle = lesson.puzzle();
        Ok(Self {
            lesson,
            heading: heading(course, lesson, number),
            example: Worked::drill(pictures, String::new(), lesson, lesson.example())?,
            drills: drills.collect::<Result<_, _>>()?,
            puzzle: Worked {
                name: puzzle_name(course, number),
                board: pictures.puzzle(puzzle),
                steps: Vec::new(),
                solved: pictures.position(puzzle, &solution(lesson, puzzle)),
            },
        })
    }
}

impl Worked {
    fn drill(pictures: Pictures, name: String, lesson: &Lesson, drill: &Drill) -> Result<Self, Error> {
        let answer = lesson.answer(drill)?;
        let steps = pictures.steps(&answer, |entry| entry.step.label.is_some());
        Ok(Self {
            name,
            board: pictures.position(&drill.puzzle, &drill.position),
            steps: steps.map(|(_, picture)| picture).collect(),
            solved: pictures.position(&drill.puzzle, &solution(lesson, &drill.puzzle)),
        })
    }
}
