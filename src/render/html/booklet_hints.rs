//! What the hint pages of a booklet say of one puzzle: its crux.

use crate::catalog::Words;
use crate::data::trace::{Method, Step, Trace, Verdict};
use crate::render::replay::{Entry, entries, name};
use crate::render::story::crux::locate;

/// The steps that are told in words. Later ones are only named, with their places.
const MOST_TOLD: usize = 4;
/// The steps given for a puzzle that has no hard one.
const MOST_WHEN_EASY: usize = 2;

pub struct PuzzleHint<'a> {
    pub summary: String,
    pub told: Vec<ToldStep>,
    /// The rest of the crux; empty if all of it is told.
    pub later: String,
    /// The step that gets a picture, which is the first one told.
    pub drawn: Option<Entry<'a>>,
}

pub struct ToldStep {
    pub title: String,
    pub text: String,
}

impl<'a> PuzzleHint<'a> {
    pub fn of(trace: &'a Trace, words: Words) -> Self {
        let steps = || entries(&trace.steps).filter(|_| trace.outcome.verdict == Verdict::Unique);
        let hardest = steps().map(|entry| entry.step.level).max().unwrap_or(0);
        let crux: Vec<Entry> = match hardest {
            0 => Vec::new(),
            1 | 2 => steps().filter(|entry| entry.step.level == hardest).take(MOST_WHEN_EASY).collect(),
            _ => steps().filter(|entry| entry.step.is_hard()).collect(),
        };
        let (told, later) = crux.split_at(crux.len().min(MOST_TOLD));
        Self {
            summary: summary(trace, hardest, crux.len(), words),
            told: told.iter().map(|entry| ToldStep::new(entry.step, words)).collect(),
            later: later_steps(later, words),
            drawn: crux.first().copied(),
        }
    }
}

impl ToldStep {
    fn new(step: &Step, words: Words) -> Self {
        let links = entries(&step.chain).map(|link| match link.index {
            0 => link.step.text.clone(),
            number => format!("({number}) {}", link.step.text),
        });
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
fn later_steps(later: &[Entry], words: Words) -> String {
    if later.is_empty() {
        return String::new();
    }
    let steps: Vec<_> = later.iter().map(|entry| locate(entry.step, words)).collect();
    let steps = steps.join(&words.term("booklet.hint.separator", &[]));
    words.say("booklet.hint.later", &[("steps", steps.into())])
}
