//! What the playing page shows of steps and hints, as data: the same pictures and words as everywhere else, cut into
//! pieces that a script can lay out.

use std::fmt;

use serde::Serialize;

use super::options::Ink;
use super::replay::{Frame, Piece, entries, folded, frames, name, pieces};
use super::reveal::Reveal;
use super::story;
use super::story::document::Document;
use super::svg::caption::{Caption, Line};
use super::svg::geometry::{Geometry, Point};
use super::svg::layout::geometry_of;
use super::svg::picture::{self, Picture};
use super::svg::scenes;
use super::svg::timeline::{Scene, Timeline};
use crate::catalog::Words;
use crate::data::puzzle::{Bridge, Cell, Mark, Position, Puzzle};
use crate::data::trace::{Hint, HintStatus, Link, Method, Mistake, Outcome, Step, StepKind, Trace, Verdict};

/// An answer to a player's question.
#[derive(Default, Serialize)]
pub struct Lesson {
    words: Vec<Line>,
    /// All of it in one picture, which shows in every frame.
    overview: Option<Scene>,
    /// The steps, a frame each.
    scene: Option<Scene>,
    steps: Vec<LessonStep>,
    /// What a player who follows it puts on the board. A mark of the widest bound takes one off.
    moves: Position,
}

#[derive(Serialize)]
struct LessonStep {
    frame: usize,
    label: String,
    rule: String,
    name: String,
    level: u8,
    text: String,
    /// The same as they stand beside the picture.
    spans: Vec<Piece>,
    /// The panels that stand in for the board, as HTML. An easy step has none.
    panels: String,
    folded: Vec<String>,
    fails: bool,
    chain: Vec<LessonStep>,
    moves: Position,
}

/// Draws and tells things on one puzzle.
pub struct Illustrator<'a> {
    puzzle: &'a Puzzle,
    geometry: Box<dyn Geometry + 'a>,
    words: Words,
}

impl<'a> Illustrator<'a> {
    pub fn new(puzzle: &'a Puzzle, words: Words) -> Self {
        Self { puzzle, geometry: geometry_of(puzzle), words }
    }

    pub fn size(&self) -> Point {
        self.geometry.size()
    }

    pub fn centre(&self, island: Cell) -> Point {
        self.geometry.centre(island)
    }

    pub fn position(&self, position: &Position) -> Scene {
        let marks = scenes::position(&*self.geometry, self.puzzle, &position.played, &position.marks);
        let picture = Picture::whole(&*self.geometry, marks).draw(&*self.geometry, self.words);
        Scene { picture, legend: Vec::new() }
    }

    /// The answer, and where a second one differs.
    pub fn outcome(&self, outcome: &Outcome) -> Scene {
        let marks = scenes::answer(&outcome.answer(self.puzzle), outcome.other.as_ref());
        Timeline::still(&*self.geometry, marks).scene(self.words)
    }

    /// A hint in the stages that it has: where, which technique, and the move with its reason.
    pub fn hint(&self, hint: &Hint) -> Vec<Lesson> {
        let is_staged = matches!(hint.status, HintStatus::Move | HintStatus::Mistake);
        let mut reveals = Vec::new();
        reveals.extend(is_staged.then_some(Reveal::Where));
        reveals.extend((is_staged && hint.rule.is_some()).then_some(Reveal::Rule));
        let stage = |reveal| Lesson {
            words: self.told(|document| story::hint::tell(document, self.puzzle, hint, reveal)),
            overview: Some(self.hint_scene(hint, reveal)),
            ..Lesson::default()
        };
        let steps = hint.mistakes.first().map_or(&hint.steps, |mistake| &mistake.steps);
        // The letters of a hard step are only in its own panels, so the lesson opens on those.
        let has_letters =
            hint.status == HintStatus::Move && steps.iter().any(|step| !step.lettered().is_empty());
        let overview = (!has_letters).then(|| self.hint_scene(hint, Reveal::Move));
        let last = Lesson { overview, ..self.advice(hint) };
        reveals.into_iter().map(stage).chain([self.with_hint_steps(last, hint, steps)]).collect()
    }

    /// What to take off, and then why each such bridge or mark is wrong.
    pub fn check(&self, hint: &Hint) -> (Lesson, Vec<Lesson>) {
        if hint.status == HintStatus::Unsolvable {
            return (self.hint(hint).pop().unwrap_or_default(), Vec::new());
        }
        let position = Position::new(hint.played.clone(), hint.marks.clone());
        let on_position =
            |words| Lesson { words, overview: Some(self.position(&position)), ..Lesson::default() };
        let summary = match hint.status {
            _ if hint.unchecked => on_position(self.told(story::hint::tell_unchecked)),
            HintStatus::Move | HintStatus::Choice => on_position(self.told(|document| {
                document.remark(Ink::Good, "tutoring.no-mistake", "tutoring.carry-on", &[])
            })),
            _ => Lesson { overview: Some(self.hint_scene(&bare(hint), Reveal::Move)), ..self.advice(hint) },
        };
        (summary, hint.mistakes.iter().map(|mistake| self.mistake(hint, mistake)).collect())
    }

    /// One deduction, which is the last of `steps`.
    pub fn deduction(&self, position: Position, steps: Vec<Step>) -> Lesson {
        let moves = self.moves(steps.last());
        let mut lesson = self.with_steps(Lesson { moves, ..Lesson::default() }, &self.trace(position, steps));
        lesson.steps.drain(..lesson.steps.len().saturating_sub(1));
        lesson
    }

    /// An explanation, or the answer to a question about one channel.
    pub fn explanation(&self, trace: &Trace) -> Lesson {
        let words = if trace.why.is_none() && trace.outcome.verdict == Verdict::Unique {
            let steps = entries(&trace.steps).count();
            vec![Line::Heading(self.words.term("tutoring.the-rest", &[("count", steps.into())]))]
        } else {
            self.told(|document| story::trace::result_in_words(document, trace))
        };
        let mut lesson = self.with_steps(Lesson { words, ..Lesson::default() }, trace);
        if lesson.steps.is_empty() {
            // What the position itself implies is then the whole argument.
            let implied =
                trace.steps.iter().filter(|step| trace.why.is_some() && step.kind() != StepKind::Given);
            lesson.words.splice(..0, implied.map(|step| Line::Plain(step.text.clone())));
            lesson.overview = Some(self.position(&Position::new(trace.played.clone(), trace.marks.clone())));
        }
        lesson
    }

    /// What a hint says to do, without its reasons.
    fn advice(&self, hint: &Hint) -> Lesson {
        let mut told =
            self.told(|document| story::hint::tell(document, self.puzzle, &bare(hint), Reveal::Move));
        let mut moves = Position::default();
        if let Some(next) = hint.next {
            moves = self.moves(entries(&hint.steps).map(|entry| entry.step));
            moves.played.push(next);
        }
        for &Bridge { channel, count } in &hint.remove {
            let left = Bridge::count_on(&hint.played, channel).saturating_sub(count);
            moves.played.push(Bridge { channel, count: left });
        }
        moves
            .marks
            .extend(hint.unmark.iter().map(|&mark| Mark { most: self.puzzle.most_on_a_link(), ..mark }));
        // The stages before have said that there is a move.
        let words = told.split_off(usize::from(hint.status == HintStatus::Move));
        Lesson { words, moves, ..Lesson::default() }
    }

    fn mistake(&self, hint: &Hint, mistake: &Mistake) -> Lesson {
        let Mistake { channel, is_mark, steps, .. } = mistake;
        let mut alone = Hint { steps: steps.clone(), mistakes: vec![mistake.clone()], ..hint.clone() };
        // Its steps count on the position without the other mistakes.
        let mut others = hint.clone();
        others.remove.retain(|bridge| bridge.channel != *channel || *is_mark);
        others.unmark.retain(|mark| mark.channel != *channel || !is_mark);
        let position = scenes::sound_part(&others);
        alone.played = position.played;
        alone.marks = position.marks;
        alone.remove.retain(|bridge| bridge.channel == *channel && !is_mark);
        alone.unmark.retain(|mark| mark.channel == *channel && *is_mark);
        let count = Bridge::count_on(&hint.played, *channel);
        let heading = match count {
            _ if *is_mark => "tutoring.wrong-mark",
            0 | 1 => "tutoring.wrong-bridge",
            _ => "tutoring.wrong-bridges",
        };
        let values = [("channel", (*channel).into()), ("count", count.into())];
        let mut words = vec![Line::Heading(self.words.term(heading, &values))];
        if steps.is_empty() {
            words.push(Line::Plain(self.words.say("tutoring.only-search", &[])));
        }
        let lesson =
            Lesson { words, overview: Some(self.hint_scene(&alone, Reveal::Move)), ..Lesson::default() };
        self.with_hint_steps(lesson, hint, steps)
    }

    fn hint_scene(&self, hint: &Hint, reveal: Reveal) -> Scene {
        let marks = scenes::advice(&*self.geometry, self.puzzle, hint, reveal);
        Timeline::still(&*self.geometry, marks).scene(self.words)
    }

    /// The steps of a refutation count on the sound part of the position, and bring in the mistake themselves.
    fn with_hint_steps(&self, lesson: Lesson, hint: &Hint, steps: &[Step]) -> Lesson {
        self.with_steps(lesson, &self.trace(scenes::sound_part(hint), steps.to_vec()))
    }

    fn with_steps(&self, mut lesson: Lesson, trace: &Trace) -> Lesson {
        let frames = frames(&trace.steps);
        let timeline = Timeline::of_trace(&*self.geometry, trace, &frames, |_| true);
        lesson.scene = Some(timeline.scene(self.words));
        for (number, frame) in (1..).zip(&frames) {
            let step = self.step(number, frame, &timeline.panels[number]);
            match lesson.steps.last_mut() {
                Some(what_if) if frame.link.is_some() => what_if.chain.push(step),
                _ => lesson.steps.push(step),
            }
        }
        lesson
    }

    fn step(&self, number: usize, frame: &Frame, panels: &[Picture]) -> LessonStep {
        let step = frame.entry.step;
        LessonStep {
            frame: number,
            label: frame.short_label(),
            rule: step.rule.clone(),
            name: name(step).into(),
            level: step.level,
            text: step.text.clone(),
            spans: pieces(step),
            panels: picture::html(&*self.geometry, panels, self.words),
            folded: folded(frame.entry.bookkeeping).map(|step| step.text.clone()).collect(),
            fails: step.contradiction,
            chain: Vec::new(),
            moves: self.moves([step]),
        }
    }

    /// The bridges that `steps` place, and a mark for each limit that a bridge does not make plain.
    fn moves<'s>(&self, steps: impl IntoIterator<Item = &'s Step>) -> Position {
        let mut moves = Position::default();
        for bound in steps.into_iter().flat_map(|step| &step.concludes) {
            let Link::Channel(channel) = bound.link else { continue };
            if bound.min > 0 {
                moves.played.push(Bridge { channel, count: bound.min });
            }
            if bound.max < self.puzzle.most_on_a_link() && (bound.min == 0 || bound.min < bound.max) {
                moves.marks.push(Mark { channel, most: bound.max });
            }
        }
        moves
    }

    /// Steps from a position that reach no verdict.
    fn trace(&self, position: Position, steps: Vec<Step>) -> Trace {
        Trace {
            outcome: Outcome::undecided(self.puzzle, Method::Rules),
            grade: None,
            puzzle: self.puzzle.clone(),
            played: position.played,
            marks: position.marks,
            why: None,
            least_method: None,
            crux: Vec::new(),
            repairs: Vec::new(),
            steps,
        }
    }

    fn told(&self, tell: impl FnOnce(&mut dyn Document) -> fmt::Result) -> Vec<Line> {
        Caption::of(self.words, tell).0
    }
}

/// A hint without its reasons.
fn bare(hint: &Hint) -> Hint {
    Hint { steps: Vec::new(), mistakes: Vec::new(), ..hint.clone() }
}
