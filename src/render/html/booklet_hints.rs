//! What the hint pages of a booklet say of one puzzle: its crux.

use crate::catalog::Words;
use crate::data::trace::{Method, Trace, Verdict};
use crate::render::replay::entries::{entries, name};
use crate::render::story::crux::locate;
use crate::render::svg::frames::{Frame, frames};

/// The steps that are told in words. Later ones are only named, with their places.
const MOST_TOLD: usize = 4;
/// The steps given for a puzzle that has no hard one.
const MOST_WHEN_EASY: usize = 2;

pub struct PuzzleHint {
    pub summary: String,
    pub told: Vec<ToldStep>,
    /// The rest of the crux; empty if all of it is told.
    pub later: String,
    /// The frame of the explanation that shows the first step told.
    pub frame: Option<usize>,
}

pub struct ToldStep {
    pub title: String,
    pub text: String,
}

impl PuzzleHint {
    pub fn of(trace: &Trace, words: Words) -> Self {
        let frames: Vec<Frame> = frames(&entries(&trace.steps).collect::<Vec<_>>());
        let is_sound = trace.outcome.verdict == Verdict::Unique;
        let main_steps = || (1..).zip(&frames).filter(|(_, frame)| is_sound && frame.link.is_none());
        let hardest = main_steps().map(|(_, frame)| frame.owner.step.level).max().unwrap_or(0);
        let crux: Vec<(usize, &Frame)> = match hardest {
            0 => Vec::new(),
            1 | 2 => main_steps()
                .filter(|(_, frame)| frame.owner.step.level == hardest)
                .take(MOST_WHEN_EASY)
                .collect(),
            _ => main_steps().filter(|(_, frame)| frame.owner.step.is_hard()).collect(),
        };
        let (told, later) = crux.split_at(crux.len().min(MOST_TOLD));
        Self {
            summary: summary(trace, hardest, crux.len(), words),
            told: told.iter().map(|(_, frame)| ToldStep::new(frame, &frames, words)).collect(),
            later: later_steps(later, words),
            frame: crux.first().map(|&(number, _)| number),
        }
    }
}

impl ToldStep {
    fn new(frame: &Frame, frames: &[Frame], words: Words) -> Self {
        let chain = frames.iter().filter(|other| other.owner.index == frame.owner.index);
        let links = chain.filter_map(|other| match other.link? {
            0 => Some(other.entry.step.text.clone()),
            link => Some(format!("({link}) {}", other.entry.step.text)),
        });
        let step = frame.owner.step;
        Self {
            title: words.say("booklet.hint.title", &[("name", name(step).into())]),
            text: [step.text.clone()].into_iter().chain(links).collect::<Vec<_>>().join(words.space()),
        }
    }
}

fn summary(trace: &Trace, hardest: u8, hard_steps: usize, words: Words) -> String {
    let key = match (trace.outcome.verdict, hardest) {
        (Verdict::Multiple, _) => "booklet.hint.multiple",
        (Verdict::Unsolvable, _) => "booklet.hint.unsolvable",
        (Verdict::Unique, _) if trace.outcome.method == Method::Search => "booklet.hint.search",
        (Verdict::Unique, ..=1) => "booklet.hint.counting",
        (Verdict::Unique, 2) => "booklet.hint.isolation",
        (Verdict::Unique, _) => "booklet.hint.hard",
        _ => "booklet.hint.unknown",
    };
    words.say(key, &[("count", hard_steps.into())])
}

/// Names the steps that are not told, with their places.
fn later_steps(frames: &[(usize, &Frame)], words: Words) -> String {
    if frames.is_empty() {
        return String::new();
    }
    let steps: Vec<_> = frames.iter().map(|(_, frame)| locate(frame.owner.step, words)).collect();
    let steps = steps.join(&words.term("booklet.hint.separator", &[]));
    words.say("booklet.hint.later", &[("steps", steps.into())])
}
