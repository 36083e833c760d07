//! The course as a book whose boards are drawn in characters.

use std::fmt;

use super::document::Document;
use super::steps;
use crate::data::puzzle::{Position, Puzzle};
use crate::render::diagram::position;
use crate::render::options::Ink;
use crate::render::replay::Knowledge;
use crate::tools::course::{Course, Drill, Lesson};

/// The paragraphs before the first lesson, as the keys of their leads and of their texts.
pub const INTRODUCTION: [(&str, &str); 4] = [
    ("course.laws.lead", "course.laws"),
    ("course.terms.lead", "course.terms"),
    ("course.marks.lead", "course.marks"),
    ("course.use.lead", "course.use"),
];

pub fn tell(document: &mut dyn Document, course: &Course) -> fmt::Result {
    let words = course.catalog().words();
    let term = |key| words.term(key, &[]);
    document.heading(1, &term("course.title"))?;
    for (lead, text) in INTRODUCTION {
        document.paragraph(Ink::Plain, &term(lead), &words.say(text, &[]))?;
    }
    for (lesson, number) in course.lessons().iter().zip(1..) {
        document.heading(2, &heading(course, lesson, number))?;
        document.say(&lesson.idea())?;
        document.paragraph(Ink::Plain, &term("course.method.lead"), &lesson.method())?;
        document.heading(3, &term("course.example"))?;
        tell_answer(document, lesson, lesson.example())?;
        document.heading(3, &term("course.drills"))?;
        document.say(&words.say("course.drills.task", &[]))?;
        for (drill, place) in lesson.drills().iter().zip(1..) {
            document.paragraph(Ink::Plain, &drill_name(course, number, place), "")?;
            draw(document, &drill.puzzle, &drill.position)?;
        }
        document.heading(3, &puzzle_name(course, number))?;
        document.say(&words.say("course.puzzle.task", &[]))?;
        draw(document, lesson.puzzle(), &Position::default())?;
    }
    document.heading(2, &term("course.answers"))?;
    document.say(&words.say("course.answers.about", &[]))?;
    for (lesson, number) in course.lessons().iter().zip(1..) {
        for (drill, place) in lesson.drills().iter().zip(1..) {
            document.heading(3, &drill_name(course, number, place))?;
            tell_answer(document, lesson, drill)?;
            document.paragraph(Ink::Plain, &term("course.solved"), "")?;
            draw(document, &drill.puzzle, &solution(lesson, &drill.puzzle))?;
        }
        document.heading(3, &puzzle_name(course, number))?;
        draw(document, lesson.puzzle(), &solution(lesson, lesson.puzzle()))?;
    }
    Ok(())
}

pub fn heading(course: &Course, lesson: &Lesson, number: usize) -> String {
    course
        .catalog()
        .words()
        .term("course.lesson", &[("number", number.into()), ("title", lesson.title().into())])
}

pub fn drill_name(course: &Course, lesson: usize, drill: usize) -> String {
    course.catalog().words().term("course.drill", &[("lesson", lesson.into()), ("drill", drill.into())])
}

pub fn puzzle_name(course: &Course, lesson: usize) -> String {
    course.catalog().words().term("course.puzzle", &[("lesson", lesson.into())])
}

pub fn solution(lesson: &Lesson, puzzle: &Puzzle) -> Position {
    Position::new(lesson.solver().solve(puzzle).bridges.unwrap_or_default(), Vec::new())
}

fn tell_answer(document: &mut dyn Document, lesson: &Lesson, drill: &Drill) -> fmt::Result {
    let answer = lesson.answer(drill).map_err(|_| fmt::Error)?;
    steps::tell(document, Knowledge::at_start(&answer), &answer.steps)
}

fn draw(document: &mut dyn Document, puzzle: &Puzzle, at: &Position) -> fmt::Result {
    let options = document.options();
    document.figure(&position::plain(&Knowledge::new(puzzle, &at.played, &at.marks), options))
}
