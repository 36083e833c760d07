//! Solves Hashi (Bridges) puzzles and Penrose staircases by logic, and explains every deduction.
//!
//! Parse a [`Puzzle`] from any format that the command reads, and hand it to a [`Solver`]:
//!
//! ```
//! use hashiwise::{Grade, Method, Puzzle, Solver, Validity, Verdict};
//!
//! let puzzle: Puzzle = "2.2/.../2.2".parse()?;
//! let solver = Solver::new();
//!
//! // The answer, and whether it took guessing.
//! let outcome = solver.solve(&puzzle);
//! assert_eq!((outcome.verdict, outcome.method), (Verdict::Unique, Method::Rules));
//!
//! // The reasoning, as data with words, which an independent checker can replay.
//! let trace = solver.explain(&puzzle);
//! assert_eq!(trace.steps[0].rule, "two-two");
//! println!("{}", trace.steps[0].text);
//! assert_eq!(hashiwise::verify(&trace).validity, Validity::Valid);
//!
//! // How hard it is, and the next move for a player.
//! assert_eq!(solver.rate(&puzzle).grade, Some(Grade::Medium));
//! assert!(solver.hint(&puzzle, &[])?.next.is_some());
//! # Ok::<(), hashiwise::Error>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | play, step through and question a position | [`Game`] |
//! | snapshot-test a chain of deduction | [`Trace::outline`], [`Trace::compact`] |
//! | compare two stored runs | [`RunReader`], [`Baseline`] |
//! | read many puzzles, or write one | [`Reader`], [`write_puzzle`] |
//! | tally a batch | [`Summary`] |
//! | weigh each rule | [`Ablation`], [`Impact`] |
//! | draw or print | [`render`] |
//! | reword, re-rank or add rules | [`Catalog::load`] |
//! | find the slip in a broken puzzle | [`Solver::repair`] |
//! | make puzzles | [`Generator`] |
//! | teach, set drills and judge a learner's move | [`Course`], [`Lesson`] |
//!
//! "No solution" is a [`Verdict`]; an [`Error`] always means bad input. Switch off the default
//! `cli` feature to leave out the command's dependencies.
//!
//! Types, functions and JSON stay compatible from one release to the next. Sentences, pictures
//! and pages, the size of a unit of work, and which steps a puzzle takes may improve.

#[cfg(any(
    feature = "cli",
    feature = "python",
    feature = "wasm",
    feature = "wasm-page",
    feature = "wasm-picture"
))]
mod bindings;
mod catalog;
mod data;
mod kinds;
mod logic;
mod read;
pub mod render;
#[cfg(test)]
mod schemas;
mod solver;
mod tools;
mod verify;
mod wording;

// For the command alone, and no part of the library's interface.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use bindings::play::server::PlayServer;
pub use catalog::{Catalog, Example, Rule, Words};
pub use data::encoding::Encoding;
pub use data::error::Error;
pub use data::puzzle::{
    Bridge, Cell, Channel, Hashi, Intersection, Island, Layout, Mark, Position, Puzzle, Stairs, Variant,
};
pub use data::trace::{
    Amount, Assumption, Group, Need, PartShape, Sending, Side, Span, Statement, StepKind, Subject, Way,
    letter,
};
pub use data::trace::{
    Answer, Bound, Change, Content, Deductions, Direction, Grade, Hint, HintStatus, Link, Message,
    MessageKind, Method, Mistake, OpenChannel, Outcome, Part, Rating, Repair, Repairs, Role, SearchKind,
    Step, Trace, Verdict,
};
pub use petgraph;
pub use read::formats::{
    BlankLines, Entry, Format, RawEntry, Reader, RunReader, Snapshot, Stored, TraceReader, write_puzzle,
};
pub use solver::{Cancel, Game, Goal, Logic, Progress, RuleFault, Search, Solutions, Solver};
pub use tools::compare::{Baseline, Closeness, Difference, Parting, Presence};
pub use tools::course::{Course, Drill, Judgement, Lesson, Proof, Ruling};
pub use tools::generate::Generator;
pub use tools::summary::{Ablation, Effects, Impact, Provenance, Repeats, Rung, Standing, Summary, Worth};
pub use verify::{Validity, Verification, verify};
