//! What the Python and npm packages can ask. Each answer is the JSON that the command prints.

use std::collections::BTreeMap;
use std::io::Read;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::json::{self, Record};
use super::order::Order;
#[cfg(feature = "python")]
use super::rendering::{Medium, Subject, render};
use super::settings::Settings;
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::data::puzzle::{Channel, Position, Puzzle};
use crate::data::trace::Trace;
use crate::read::formats::{Entry, Reader};
use crate::render::{html, markdown};
use crate::solver::{Game, Goal, Solver};
use crate::tools::course::{Course, Drill};
use crate::verify::verify;

/// The command's name for a puzzle that is typed in place.
const INLINE: &str = "inline";

/// A solver and its rules.
pub struct Session {
    solver: Solver,
    catalog: Catalog,
}

/// A `puzzle` is text in any format, and `played` is text as `--played` takes it.
#[derive(Deserialize)]
#[serde(tag = "call", rename_all = "kebab-case", deny_unknown_fields)]
enum Call {
    Parse {
        puzzle: String,
    },
    Convert {
        puzzle: String,
        to: String,
    },
    Solve {
        puzzle: String,
        goal: Option<GoalName>,
        limit: Option<usize>,
    },
    Rate {
        puzzle: String,
    },
    Explain {
        puzzle: String,
        played: Option<String>,
        why: Option<ChannelName>,
    },
    Hint {
        puzzle: String,
        played: Option<String>,
    },
    Deductions {
        puzzle: String,
        played: Option<String>,
    },
    Repair {
        puzzle: String,
    },
    Generate(Order),
    Course,
    Book {
        format: BookFormat,
    },
    Drill {
        lesson: String,
        seed: u64,
        index: u64,
    },
    DrillsIn {
        lesson: String,
        puzzle: String,
    },
    Judge {
        lesson: String,
        puzzle: String,
        tried: String,
    },
    Verify {
        trace: Box<Trace>,
    },
    Retell {
        trace: Box<Trace>,
    },
    Rules,
    #[cfg(feature = "python")]
    Render {
        subject: Subject,
        format: Medium,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GoalName {
    First,
    Unique,
    All,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum BookFormat {
    Html,
    Markdown,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a channel is \"r1c1-r1c3\" or [x1, y1, x2, y2]")]
pub enum ChannelName {
    Text(String),
    Ends(Channel),
}

/// A record with the keys that only its owner knows.
#[derive(Serialize)]
struct WholeRecord {
    #[serde(flatten)]
    record: Record,
    #[serde(flatten)]
    extra: BTreeMap<String, Value>,
}

impl From<Entry> for WholeRecord {
    fn from(entry: Entry) -> Self {
        Self { extra: entry.extra(), record: entry.into() }
    }
}

impl Session {
    /// From [`Settings`] as JSON.
    pub fn new(settings: &str) -> Result<Self, Error> {
        let settings: Settings = json::parse(settings)?;
        let catalog = settings.catalog()?;
        Ok(Self { solver: settings.solver(&catalog)?, catalog })
    }

    pub fn call(&self, request: &str) -> Result<String, Error> {
        let solver = &self.solver;
        let course = || Course::new(&self.catalog);
        match json::parse(request)? {
            Call::Parse { puzzle } => json::write(&WholeRecord::from(only_entry(&puzzle)?)),
            Call::Convert { puzzle, to } => json::write(&only_entry(&puzzle)?.write(to.parse()?)?),
            Call::Solve { puzzle, goal, limit } => {
                let goal = match (goal, limit) {
                    (None | Some(GoalName::All), Some(_)) | (Some(GoalName::All), _) => Goal::All { limit },
                    (Some(_), Some(_)) => return Err(Error::new("a limit goes with the goal `all`")),
                    (Some(GoalName::First), None) => Goal::First,
                    (None | Some(GoalName::Unique), None) => Goal::Unique,
                };
                json::write(&solver.clone().goal(goal).solve(&only_entry(&puzzle)?.puzzle))
            }
            Call::Rate { puzzle } => {
                let entry = only_entry(&puzzle)?;
                json::write(&solver.rate(&entry.puzzle).with_extra(entry.extra()))
            }
            Call::Explain { puzzle, played, why } => json::write(&self.explain(&puzzle, played, why)?),
            Call::Hint { puzzle, played } => {
                let (puzzle, position) = in_position(&puzzle, played.as_deref())?;
                json::write(&solver.hint(&puzzle, position)?)
            }
            Call::Deductions { puzzle, played } => {
                let (puzzle, position) = in_position(&puzzle, played.as_deref())?;
                json::write(&solver.deductions(&puzzle, &position)?)
            }
            Call::Repair { puzzle } => json::write(&solver.repair(&only_entry(&puzzle)?.puzzle)?),
            Call::Generate(order) => json::write(&order.fill(solver)?),
            Call::Course => json::write(&course().lessons()),
            Call::Book { format: BookFormat::Html } => json::write(&html::course(&course())?),
            Call::Book { format: BookFormat::Markdown } => {
                json::write(&markdown::course(&course()).to_string())
            }
            Call::Drill { lesson, seed, index } => {
                json::write(&course().lesson(&lesson)?.fresh_drill(seed, index)?)
            }
            Call::DrillsIn { lesson, puzzle } => {
                json::write(&course().lesson(&lesson)?.drills_in(&only_entry(&puzzle)?.puzzle)?)
            }
            Call::Judge { lesson, puzzle, tried } => {
                let (puzzle, position) = in_position(&puzzle, None)?;
                let tried = Position::read(&puzzle, &tried)?;
                json::write(&course().lesson(&lesson)?.judge(&Drill::new(puzzle, position), &tried)?)
            }
            Call::Verify { trace } => json::write(&verify(&trace)),
            Call::Retell { trace } => json::write(&solver.retell(&trace)),
            Call::Rules => json::write(&self.catalog.rules().collect::<Vec<_>>()),
            #[cfg(feature = "python")]
            Call::Render { subject, format } => json::write(&render(subject, format, solver, &self.catalog)?),
        }
    }

    pub fn game(&self, puzzle: &str, played: Option<&str>) -> Result<Game, Error> {
        let (puzzle, position) = in_position(puzzle, played)?;
        let mut game = self.solver.game(&puzzle)?;
        // Setting a position is a move, and an empty board has none to undo.
        if !position.is_empty() {
            game.set_position(&position)?;
        }
        Ok(game)
    }

    /// As for the command, a position counts only if it is given as `played`.
    fn explain(
        &self,
        puzzle: &str,
        played: Option<String>,
        why: Option<ChannelName>,
    ) -> Result<Trace, Error> {
        if played.is_none() && why.is_none() {
            return Ok(self.solver.explain(&only_entry(puzzle)?.puzzle));
        }
        explain_game(&self.game(puzzle, Some(&played.unwrap_or_default()))?, why)
    }
}

pub fn explain_game(game: &Game, why: Option<ChannelName>) -> Result<Trace, Error> {
    match why {
        Some(name) => game.why(name.on(game.puzzle())?),
        None => Ok(game.explain()),
    }
}

impl ChannelName {
    pub fn on(self, puzzle: &Puzzle) -> Result<Channel, Error> {
        match self {
            Self::Ends(channel) => Ok(channel),
            Self::Text(text) => match Position::read(puzzle, &text)?.played[..] {
                [only] => Ok(only.channel),
                _ => Err(Error::new(format!("{text:?} is no channel; expected one such as r1c1-r1c3"))),
            },
        }
    }
}

/// Every puzzle of `input` as a record, each with its notes; or for a bad one, its id and the error.
pub fn read(input: impl Read, name: &str, encoding: &str) -> Result<String, Error> {
    #[derive(Serialize)]
    #[serde(untagged)]
    enum Item {
        Good { record: WholeRecord, notes: Vec<String> },
        Bad(Value),
    }
    let items = Reader::new(input, name).encoding(encoding.parse()?).map(|entry| match entry {
        Ok(mut entry) => Item::Good { notes: std::mem::take(&mut entry.notes), record: entry.into() },
        Err(error) => {
            Item::Bad(json!({ "id": error.puzzle_id().unwrap_or_default(), "error": error.to_string() }))
        }
    });
    json::write(&items.collect::<Vec<_>>())
}

/// The puzzle with the position `played`, or else with the one that it came with.
fn in_position(puzzle: &str, played: Option<&str>) -> Result<(Puzzle, Position), Error> {
    let entry = only_entry(puzzle)?;
    let position = played.map_or_else(|| Ok(entry.position()), |text| Position::read(&entry.puzzle, text))?;
    Ok((entry.puzzle, position))
}

fn only_entry(text: &str) -> Result<Entry, Error> {
    let mut reader = Reader::new(text.as_bytes(), INLINE);
    let entry = reader.next().unwrap_or_else(|| Err(Error::new("the text holds no puzzle")))?;
    match reader.next().transpose()? {
        None => Ok(entry),
        Some(_) => Err(Error::new("the text holds several puzzles; expected one. `read` takes many")),
    }
}
