//! Answers the page's questions about a lesson.

use serde_json::{Value, json};

use crate::catalog::Words;
use crate::data::error::Error;
use crate::data::puzzle::Position;
use crate::render::tutoring::Illustrator;
use crate::tools::course::{Drill, Judgement, Lesson, Proof};

/// The lesson's worked example, with a frame per step.
pub fn example(lesson: &Lesson, words: Words) -> Result<Value, Error> {
    let answer = lesson.answer(lesson.example())?;
    Ok(json!(Illustrator::new(&answer.puzzle, words).explanation(&answer)))
}

/// The ruling on a move, with its reason drawn.
pub fn attempt(lesson: &Lesson, drill: &Drill, tried: &Position, words: Words) -> Result<Value, Error> {
    let Judgement { ruling, rule, proof, from, steps } = lesson.judge(drill, tried)?;
    let illustrator = Illustrator::new(&drill.puzzle, words);
    let reason = match proof {
        Some(Proof::Step | Proof::StepAndCount) => Some(illustrator.deduction(from, steps)),
        Some(Proof::MoveFails | Proof::OppositeFails) => {
            let (_, mistakes) = illustrator.check(&lesson.solver().hint(&drill.puzzle, &from)?);
            mistakes.into_iter().next()
        }
        None => None,
    };
    Ok(json!({ "ruling": ruling, "rule": rule, "proof": proof, "reason": reason }))
}
