//! Answers the page's questions, which `types.d.ts` lists. Each brings its whole game, so nothing
//! is remembered between two of them.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};

use super::limits::{MOST_GENERATED_SIDE, MOST_SIDE};
use super::teaching;
use crate::bindings::json::{self, Record};
use crate::bindings::order::Order;
use crate::catalog::{Catalog, Rule, Words};
use crate::data::error::Error;
use crate::data::puzzle::{Channel, Hashi, Intersection, Position, Puzzle};
use crate::data::trace::{Hint, HintStatus, Step, Trace, Verdict};
use crate::read::formats::{Entry, Reader};
use crate::render::html::page::instructions;
use crate::render::tutoring::Illustrator;
use crate::solver::{Game, Solver};
use crate::tools::course::{Course, Drill};

/// These bound the work of one question.
pub const BUDGET: u64 = 100_000_000;
const MOST_ISLANDS: usize = 2_000;
const MOST_PUZZLES: usize = 5_000;
const MOST_STEPS: usize = 10 * MOST_ISLANDS;

const MOST_REPAIRS: usize = 100;

#[derive(Clone)]
pub struct Tutor {
    solver: Solver,
    catalog: Catalog,
    /// What the page opens with.
    puzzles: Arc<Vec<Value>>,
}

/// A question, and the language of its answer.
#[derive(Deserialize)]
struct Request {
    language: Option<String>,
    /// The id of a lesson, if the answer may use only what has been taught by its end.
    within: Option<String>,
    #[serde(flatten)]
    question: Question,
}

#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case")]
enum Question {
    Start,
    Techniques,
    Read { bytes: Vec<u8> },
    Generate(Order),
    Layout { game: GameRecord },
    Assess { game: GameRecord },
    Solutions { game: GameRecord },
    Judge { game: GameRecord },
    Hint { game: GameRecord },
    Check { game: GameRecord },
    Deductions { game: GameRecord },
    Deduction { game: GameRecord, steps: Vec<Step> },
    Why { game: GameRecord, channel: Channel },
    Explain { game: GameRecord },
    Course,
    Example { lesson: String },
    Drill { lesson: String, seed: u64 },
    Attempt { lesson: String, game: GameRecord, tried: Position },
}

/// A puzzle with a position, which is all that a drill is too.
type GameRecord = Drill;

/// What the page gets in place of an answer.
pub fn refusal(message: &str) -> String {
    json!({ "error": message }).to_string()
}

impl Tutor {
    pub fn new(solver: Solver, catalog: Catalog) -> Self {
        Self { solver, catalog, puzzles: Arc::default() }
    }

    /// Adds a puzzle to those that the page opens with.
    #[cfg(feature = "cli")]
    pub fn add(&mut self, entry: Entry) -> Result<(), Error> {
        let record = admit(entry, self.puzzles.len())?;
        Arc::make_mut(&mut self.puzzles).push(json!(record));
        Ok(())
    }

    pub fn answer(&self, request: &str) -> Result<String, Error> {
        let Request { language, within, question } = json::parse(request)?;
        let mut catalog = self.catalog.clone();
        if let Some(language) = language.filter(|language| language != catalog.words().language()) {
            catalog = catalog.in_language(&language)?;
        }
        if let Some(lesson) = within {
            catalog = Course::new(&catalog).lesson(&lesson)?.rules_after().clone();
        }
        let solver = self.solver.clone().rules(catalog.clone());
        Self { solver, catalog, puzzles: Arc::clone(&self.puzzles) }.reply(question)
    }

    fn reply(&self, question: Question) -> Result<String, Error> {
        let words = self.catalog.words();
        let course = || Course::new(&self.catalog);
        let answer = match question {
            Question::Start => json!({ "puzzles": *self.puzzles }),
            Question::Techniques => {
                let rules = self.catalog.rules().filter(|rule| rule.puzzle() == "hashi");
                json!({ "techniques": rules.map(technique).collect::<Vec<_>>() })
            }
            Question::Read { bytes } => read(&bytes)?,
            Question::Generate(order) if order.width.max(order.height) > MOST_GENERATED_SIDE => {
                return Err(Error::new(format!(
                    "the page generates up to {MOST_GENERATED_SIDE} cells a side"
                )));
            }
            Question::Generate(order) => json!(order.fill(&self.solver)?),
            Question::Layout { game } => layout(&game.puzzle, words)?,
            Question::Assess { game } => self.assess(&game.puzzle)?,
            Question::Solutions { game } => {
                playable(&game.puzzle)?;
                json!(Illustrator::new(&game.puzzle, words).outcome(&self.solver.solve(&game.puzzle)))
            }
            Question::Judge { game } => json!({ "solved": self.game(&game)?.is_solved() }),
            Question::Hint { game } => {
                let hint = self.game(&game)?.hint();
                let stages = Illustrator::new(&game.puzzle, words).hint(&hint);
                json!({
                    "status": hint.status,
                    "unchecked": hint.unchecked,
                    "out_of_budget": hint.out_of_budget,
                    "rule": hint.rule,
                    "stages": stages,
                })
            }
            Question::Check { game } => {
                let hint = self.game(&game)?.hint();
                let (summary, mistakes) = Illustrator::new(&game.puzzle, words).check(&hint);
                json!({ "status": standing(&hint), "summary": summary, "mistakes": mistakes })
            }
            Question::Deductions { game } => {
                let game = self.game(&game)?;
                let mut answer = json!(game.deductions());
                answer["status"] = standing(&game.hint_without_repairs());
                answer
            }
            Question::Deduction { steps, .. } if steps.len() > MOST_STEPS => {
                return Err(Error::new(format!("the page draws up to {MOST_STEPS} steps")));
            }
            Question::Deduction { game, steps } => {
                let game = self.game(&game)?;
                json!(Illustrator::new(game.puzzle(), words).deduction(game.position(), steps))
            }
            Question::Why { game, channel } => {
                json!(Illustrator::new(&game.puzzle, words).explanation(&self.why(&game, channel)?))
            }
            Question::Course => json!({ "lessons": course().lessons() }),
            Question::Example { lesson } => teaching::example(course().lesson(&lesson)?, words)?,
            Question::Drill { lesson, seed } => json!(course().lesson(&lesson)?.fresh_drill(seed, 0)?),
            Question::Attempt { lesson, game, tried } => {
                playable(&game.puzzle)?;
                teaching::attempt(course().lesson(&lesson)?, &game, &tried, words)?
            }
            Question::Explain { game } => {
                let trace = self.game(&game)?.explain();
                json!(Illustrator::new(&game.puzzle, words).explanation(&trace))
            }
        };
        json::write(&answer)
    }

    fn game(&self, Drill { puzzle, position }: &GameRecord) -> Result<Game, Error> {
        playable(puzzle)?;
        self.solver.game_at(puzzle, position)
    }

    /// From the player's position, unless that may have a mistake or already takes a stand on the channel:
    /// a move is no proof of itself.
    fn why(&self, record: &GameRecord, channel: Channel) -> Result<Trace, Error> {
        let game = self.game(record)?;
        let empty = self.solver.game(&record.puzzle)?;
        let is_untouched = game.bounds(channel)? == empty.bounds(channel)?;
        let is_sound = |hint: Hint| hint.status != HintStatus::Mistake && !hint.unchecked;
        if is_untouched && is_sound(game.hint_without_repairs()) { game } else { empty }.why(channel)
    }

    fn assess(&self, puzzle: &Puzzle) -> Result<Value, Error> {
        let hashi = playable(puzzle)?;
        let found = self.solver.repair(puzzle)?;
        let all = found.repairs.iter().chain(&found.larger);
        let unlisted = all.clone().count().saturating_sub(MOST_REPAIRS);
        let mut repairs = Vec::new();
        for repair in all.take(MOST_REPAIRS) {
            let repaired = Puzzle { id: puzzle.id.clone(), ..repair.apply(hashi)?.into() };
            let words = repair.in_words(self.catalog.words());
            repairs.push(json!({ "words": words, "grade": repair.grade, "puzzle": repaired }));
        }
        let grade = (found.verdict == Verdict::Unique).then(|| self.solver.rate(puzzle).grade);
        Ok(json!({
            "verdict": found.verdict,
            "grade": grade,
            "repairs": repairs,
            "unlisted": unlisted,
            "complete": found.complete,
        }))
    }
}

/// How a position stands. It is "sound" only if it is known to lead to a solution.
fn standing(hint: &Hint) -> Value {
    match hint.status {
        _ if hint.unchecked => json!(HintStatus::Unknown),
        HintStatus::Move | HintStatus::Choice => json!("sound"),
        other => json!(other),
    }
}

fn playable(puzzle: &Puzzle) -> Result<&Hashi, Error> {
    let hashi = puzzle.hashi().ok_or_else(|| Error::new("the page plays Hashi, and this is a staircase"))?;
    if hashi.width().max(hashi.height()) > MOST_SIDE || hashi.islands().len() > MOST_ISLANDS {
        return Err(Error::new(format!(
            "the page plays boards of up to {MOST_SIDE} cells a side and {MOST_ISLANDS} islands"
        )));
    }
    Ok(hashi)
}

/// The record of a puzzle that the page can play, as one more after `count` others.
fn admit(entry: Entry, count: usize) -> Result<Record, Error> {
    let checked = match count {
        MOST_PUZZLES.. => Err(Error::new(format!("the page takes up to {MOST_PUZZLES} puzzles at once"))),
        _ => playable(&entry.puzzle),
    };
    match (checked, &entry.puzzle.id) {
        (Ok(_), _) => Ok(entry.into()),
        (Err(error), Some(id)) => Err(error.in_file(id)),
        (Err(error), None) => Err(error),
    }
}

/// The puzzles of a file. A bad one among good ones is left out, with its reason.
fn read(bytes: &[u8]) -> Result<Value, Error> {
    let mut puzzles = Vec::new();
    let mut notes = Vec::new();
    let mut errors = Vec::new();
    for entry in Reader::new(bytes, "").take(MOST_PUZZLES + 1) {
        let admitted = entry.and_then(|mut entry| {
            notes.append(&mut entry.notes);
            admit(entry, puzzles.len())
        });
        match admitted {
            Ok(record) => puzzles.push(record),
            Err(error) => errors.push(error),
        }
    }
    if puzzles.is_empty() {
        return Err(errors.into_iter().next().unwrap_or_else(|| Error::new("the text holds no puzzle")));
    }
    let left_out: Vec<String> = errors.iter().map(Error::to_string).collect();
    Ok(json!({ "puzzles": puzzles, "notes": notes, "leftOut": left_out }))
}

/// Where the islands are drawn, and what joins and crosses what.
fn layout(puzzle: &Puzzle, words: Words) -> Result<Value, Error> {
    let hashi = playable(puzzle)?;
    let illustrator = Illustrator::new(puzzle, words);
    // A link holds a position in this order, so it must never change.
    let mut channels = hashi.channels();
    channels.sort_unstable();
    let mut crossed = HashMap::<Channel, Vec<usize>>::new();
    for Intersection { channels: [a, b], .. } in hashi.intersections() {
        crossed.entry(a).or_default().extend(channels.binary_search(&b));
        crossed.entry(b).or_default().extend(channels.binary_search(&a));
    }
    let islands = hashi.islands().iter().map(|island| {
        json!({ "name": island.cell.to_string(), "clue": island.clue, "at": illustrator.centre(island.cell) })
    });
    let links = channels.iter().map(|channel| {
        json!({
            "name": channel.to_string(),
            "channel": channel,
            "ends": [hashi.index_of(channel.from), hashi.index_of(channel.to)],
            "crosses": crossed.remove(channel).unwrap_or_default(),
        })
    });
    Ok(json!({
        "puzzle": puzzle,
        "scene": illustrator.position(&Position::default()),
        "instructions": instructions(puzzle, words),
        "size": illustrator.size(),
        "maxBridges": hashi.variant().max_bridges,
        "islands": islands.collect::<Vec<_>>(),
        "links": links.collect::<Vec<_>>(),
    }))
}

fn technique(rule: &Rule) -> Value {
    // Level 1 is in every puzzle, and a rule of a variant in none that the page generates.
    let example = rule.example().and_then(|example| example.puzzle.hashi());
    let is_standard = example.is_some_and(|example| example.variant().loops);
    json!({
        "id": rule.id(),
        "name": rule.name(),
        "level": rule.level(),
        "description": rule.description(),
        "practice": rule.enabled() && rule.level() > 1 && !rule.is_bookkeeping() && is_standard,
    })
}
