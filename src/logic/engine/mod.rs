//! Runs rules on a position. It knows no kind of puzzle and no words.
//!
//! | File | Job |
//! |---|---|
//! | `matcher`, `sites`, `finding`, `facts`, `point` | what a matcher is, where it looks and what it reports |
//! | `rule_set` | the rules in force: which findings count, and how each ranks |
//! | `reasoner` | the [`Engine`]: a position, its rules and their queues |
//! | `settle` | the one loop that applies rules until they stall |
//! | `propagate` | counting at full speed, inside that loop |
//! | `inspect` | looks for findings without applying them |
//! | `what_if`, `chain` | suppositions that fail, and the shortest way to show it |
//! | `effort` | the one scale on which steps are hard |
//! | `deduction`, `premises` | steps as data, and what each change rests on |

mod budget;
mod chain;
mod deduction;
mod effort;
mod facts;
mod finding;
mod inspect;
mod matcher;
mod point;
mod premises;
mod propagate;
mod queue;
mod reasoner;
mod rule_set;
mod settle;
mod sites;
pub mod wake;
mod what_if;

pub use budget::{Budget, Interrupt};
pub use deduction::{Deduction, Source, needed_for_last};
pub(crate) use facts::facts;
pub use facts::{FactList, Facts, fact};
pub use finding::{Detail, Findings, Grounds, LARGEST_SHOWN};
pub use matcher::{AnyMatcher, Context, FindingsOf, Matcher, Promises};
pub use point::Point;
pub use premises::{count_premises, overdrawn_premises};
pub use propagate::{at_least, at_most};
pub use reasoner::{Checkpoint, Engine, Recording};
pub use rule_set::{Condition, Naming, RankedRule, RuleSet};
pub use settle::RulesToRun;
pub use sites::{MatcherSite, Sites, WholeBoard, Worklist};
pub use what_if::Depth;
