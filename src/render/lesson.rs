//! What the playing page shows, as data: the same pictures and words as everywhere else, cut into
//! pieces that a script can lay out.

use serde::Serialize;

use super::replay::entries::{entries, folded, name};
use super::reveal::Reveal;
use super::story;
use super::svg::annotate;
use super::svg::caption::{self, Caption};
use super::svg::frames::{Frame, frames, link_name};
use super::svg::geometry::{Geometry, Point};
use super::svg::layout::geometry_of;
use super::svg::legend::legend;
use super::svg::position::picture_of;
use super::svg::timeline::Timeline;
use crate::data::puzzle::{Bridge, Mark, Position, Puzzle};
use crate::data::trace::{Hint, HintStatus, Link, Method, Mistake, Outcome, Step, Trace, Verdict};

/// The inside of an `svg` element, and the key to it.
#[derive(Serialize)]
pub struct Scene {
    picture: String,
    legend: Vec<LegendKey>,
}

#[derive(Serialize)]
struct LegendKey {
    sample: String,
    meaning: &'static str,
    selector: &'static str,
}

#[derive(Serialize)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
enum Line {
    Heading(String),
    Plain(String),
    Aside(String),
}

/// An answer to a player's question.
#[derive(Default, Serialize)]
pub struct Lesson {
    words: Vec<Line>,
    /// All of it in one picture, which is frame 1.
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
    folded: Vec<String>,
    fails: bool,
    chain: Vec<LessonStep>,
    moves: Position,
}

/// Draws and tells things on one puzzle.
pub struct Illustrator<'a> {
    puzzle: &'a Puzzle,
    geometry: Box<dyn Geometry + 'a>,
}

impl<'a> Illustrator<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, geometry: geometry_of(puzzle) }
    }

    pub fn describe(&self) -> String {
        self.geometry.describe()
    }

    pub fn size(&self) -> [f64; 2] {
        let Point(width, height) = self.geometry.size();
        [width, height]
    }

    pub fn centre(&self, island: usize) -> [f64; 2] {
        let Point(x, y) = self.geometry.node(island).at;
        [x, y]
    }

    pub fn position(&self, position: &Position) -> Scene {
        Scene { picture: picture_of(&*self.geometry, position).draw(&*self.geometry), legend: Vec::new() }
    }

    /// A hint in the stages that it has: where, which technique, and the move with its reason.
    pub fn hint(&self, hint: &Hint) -> Vec<Lesson> {
        let is_staged = matches!(hint.status, HintStatus::Move | HintStatus::Mistake);
        let mut reveals = Vec::new();
        reveals.extend(is_staged.then_some(Reveal::Where));
        reveals.extend((is_staged && hint.rule.is_some()).then_some(Reveal::Rule));
        let stage = |reveal| Lesson {
            words: lines(Caption::of(Default::default(), |document| {
                story::hint::tell(document, self.puzzle, hint, reveal)
            })),
            overview: Some(self.hint_scene(hint, reveal)),
            ..Lesson::default()
        };
        let steps = hint.mistakes.first().map_or(&hint.steps, |mistake| &mistake.steps);
        let last = Lesson { overview: Some(self.hint_scene(hint, Reveal::Move)), ..self.advice(hint) };
        reveals.into_iter().map(stage).chain([self.with_hint_steps(last, hint, steps)]).collect()
    }

    /// What to take off, and then why each such bridge or mark is wrong.
    pub fn check(&self, hint: &Hint) -> (Lesson, Vec<Lesson>) {
        if hint.status == HintStatus::Unsolvable {
            return (self.hint(hint).pop().unwrap_or_default(), Vec::new());
        }
        let position = Position::new(hint.played.clone(), hint.marks.clone());
        let summary = match hint.status {
            _ if hint.unchecked => Lesson {
                words: lines(Caption::of(Default::default(), |document| {
                    story::hint::tell_unchecked(document)
                })),
                overview: Some(self.position(&position)),
                ..Lesson::default()
            },
            HintStatus::Move | HintStatus::Choice => Lesson {
                words: vec![Line::Heading("No mistake found.".into()), Line::Plain("Carry on.".into())],
                overview: Some(self.position(&position)),
                ..Lesson::default()
            },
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
            let steps = story::words::count(entries(&trace.steps).count(), "step");
            vec![Line::Heading(format!("The rest, in {steps}"))]
        } else {
            lines(Caption::of(Default::default(), |document| story::trace::result_in_words(document, trace)))
        };
        let mut lesson = self.with_steps(Lesson { words, ..Lesson::default() }, trace);
        if lesson.steps.is_empty() {
            // What the position itself implies is then the whole argument.
            let implied = trace.steps.iter().filter(|step| trace.why.is_some() && step.rule != "given");
            lesson.words.splice(..0, implied.map(|step| Line::Plain(step.text.clone())));
            lesson.overview = Some(self.position(&Position::new(trace.played.clone(), trace.marks.clone())));
        }
        lesson
    }

    /// What a hint says to do, without its reasons.
    fn advice(&self, hint: &Hint) -> Lesson {
        let told = Caption::of(Default::default(), |document| {
            story::hint::tell(document, self.puzzle, &bare(hint), Reveal::Move)
        });
        let mut moves = Position::default();
        if let Some(next) = hint.next {
            moves = self.moves(entries(&hint.steps).map(|entry| entry.step));
            moves.played.push(next);
        }
        for &Bridge { channel, count } in &hint.remove {
            let played = hint.played.iter().find(|bridge| bridge.channel == channel);
            moves
                .played
                .push(Bridge { channel, count: played.map_or(0, |all| all.count.saturating_sub(count)) });
        }
        moves.marks.extend(hint.unmark.iter().map(|&mark| Mark { most: self.geometry.most(), ..mark }));
        // The stages before have said that there is a move.
        let words = lines(told).split_off(usize::from(hint.status == HintStatus::Move));
        Lesson { words, moves, ..Lesson::default() }
    }

    fn mistake(&self, hint: &Hint, mistake: &Mistake) -> Lesson {
        let Mistake { channel, is_mark, steps, .. } = mistake;
        let mut alone = Hint { steps: steps.clone(), mistakes: vec![mistake.clone()], ..hint.clone() };
        alone.remove.retain(|bridge| bridge.channel == *channel && !is_mark);
        alone.unmark.retain(|mark| mark.channel == *channel && *is_mark);
        let played = hint.played.iter().find(|bridge| bridge.channel == *channel);
        let mut words = vec![Line::Heading(match played.map_or(0, |bridge| bridge.count) {
            _ if *is_mark => format!("Why the mark on {channel} cannot stay"),
            0 | 1 => format!("Why the bridge on {channel} cannot stay"),
            count => format!("Why {channel} cannot hold {}", story::words::bridges(count)),
        })];
        if steps.is_empty() {
            words.push(Line::Plain("No solution agrees with it, though only search can show that.".into()));
        }
        let lesson =
            Lesson { words, overview: Some(self.hint_scene(&alone, Reveal::Move)), ..Lesson::default() };
        self.with_hint_steps(lesson, hint, steps)
    }

    fn hint_scene(&self, hint: &Hint, reveal: Reveal) -> Scene {
        self.scene(&annotate::hint(&*self.geometry, self.puzzle, &reveal.of(hint), reveal))
    }

    fn with_hint_steps(&self, lesson: Lesson, hint: &Hint, steps: &[Step]) -> Lesson {
        let position = Position::new(hint.played.clone(), hint.marks.clone());
        self.with_steps(lesson, &self.trace(position, steps.to_vec()))
    }

    fn with_steps(&self, mut lesson: Lesson, trace: &Trace) -> Lesson {
        lesson.scene = Some(self.scene(&annotate::trace(&*self.geometry, trace)));
        let mut chain = Vec::new();
        for (index, frame) in frames(&entries(&trace.steps).collect::<Vec<_>>()).iter().enumerate() {
            let step = self.step(index + 1, frame);
            if frame.link.is_some() {
                chain.push(step);
            } else {
                lesson.steps.push(LessonStep { chain: std::mem::take(&mut chain), ..step });
            }
        }
        lesson
    }

    fn step(&self, number: usize, frame: &Frame) -> LessonStep {
        let step = frame.entry.step;
        LessonStep {
            frame: number,
            label: frame.link.map_or_else(|| frame.label(), link_name),
            rule: step.rule.clone(),
            name: name(step).into(),
            level: step.level,
            text: step.text.clone(),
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
            if bound.max < self.geometry.most() && (bound.min == 0 || bound.min < bound.max) {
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

    fn scene(&self, timeline: &Timeline) -> Scene {
        let keys = legend(&*self.geometry, timeline.annotations()).into_iter();
        let keys =
            keys.map(|key| LegendKey { sample: key.sample, meaning: key.meaning, selector: key.selector });
        Scene { picture: timeline.draw(&*self.geometry), legend: keys.collect() }
    }
}

/// A hint without its reasons.
fn bare(hint: &Hint) -> Hint {
    Hint { steps: Vec::new(), mistakes: Vec::new(), ..hint.clone() }
}

fn lines(caption: Caption) -> Vec<Line> {
    let line = |line| match line {
        caption::Line::Heading(text) => Line::Heading(text),
        caption::Line::Plain(text) => Line::Plain(text),
        caption::Line::Aside(text) => Line::Aside(text),
    };
    caption.0.into_iter().map(line).collect()
}
