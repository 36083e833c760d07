//! Flags that several commands share.

use std::io;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use clap::{ValueEnum, ValueHint};
use hashiwise::render::text;
use hashiwise::{Catalog, Error, Logic, Search, Solver};

use crate::advice::no_such_rule;
use crate::batch::Batch;
use crate::input::{EncodingArg, InputArgs};
use crate::output::OutputArgs;
use crate::progress::Progress;
use crate::status::Failure;

pub const PLAYED_HELP: &str = "The bridges and marks, as a file or as the text itself with `;` between lines: \
                               `r1c1-r1c3 2`, `r1c1-r1c3 x`, `r1c1-r1c3 <=1`, a drawn board or a saved game";

// The flags of a command that solves many puzzles.
#[derive(clap::Args)]
pub struct BatchArgs {
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub jobs: JobsArgs,
    #[command(flatten)]
    pub input: InputArgs,
    #[command(flatten)]
    pub solving: SolverArgs,
}

/// What those flags come to.
pub struct Setup<'a> {
    pub catalog: Catalog,
    pub solver: Solver,
    pub options: text::Options,
    pub batch: Batch<'a>,
}

#[derive(clap::Args)]
pub struct RulesArgs {
    /// Reword, re-rank, switch off or add rules with the YAML files in DIR; a later one lies over an earlier
    #[arg(long = "rules", value_name = "DIR", value_hint = ValueHint::DirPath)]
    folders: Vec<PathBuf>,
    /// Use only these techniques, by id or family: counting, isolation, options, regions, what-if
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    only: Vec<String>,
    /// Do without these techniques, by id or family
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    without: Vec<String>,
    /// The language of explanations, hints, verdicts and pages: en, de, ja, or one that --rules supplies [default: en]
    #[arg(long, value_name = "CODE")]
    pub lang: Option<String>,
    #[command(flatten)]
    encoding: EncodingArg,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Solving")]
pub struct SolverArgs {
    #[command(flatten)]
    pub rules: RulesArgs,
    /// How much logic comes before search
    #[arg(long, value_enum, default_value_t = Depth::WhatIf)]
    logic: Depth,
    /// Never guess: where logic stalls, the verdict is `unknown`
    #[arg(long)]
    no_search: bool,
    /// Search with Algorithm X alone, and never hand over to the search that learns
    #[arg(long, conflicts_with = "no_search")]
    plain_search: bool,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(clap::Args)]
pub struct LimitArgs {
    /// Give up on what-ifs and on search after N units of work; the same N always gives the same result
    #[arg(long, value_name = "N")]
    pub budget: Option<u64>,
    /// Give up on a puzzle after this long, with the verdict `unknown` and what is certain by then
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Depth {
    /// Level 1 alone: one island's count
    Counting,
    /// Levels 1 and 2: counting and sealed groups
    Basic,
    /// Levels 1 to 4: every direct rule
    Rules,
    /// Level 5 too: suppose, and follow to a contradiction
    WhatIf,
}

#[derive(clap::Args)]
pub struct JobsArgs {
    /// Work on N puzzles at once; the output is the same for any N [default: one per core]
    #[arg(short, long, value_name = "N", value_parser = at_least_one)]
    jobs: Option<NonZeroUsize>,
}

pub fn at_least_one(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "expected a whole number, 1 or more")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 2 or 0.5")
}

impl BatchArgs {
    pub fn set_up(&self) -> Result<Setup<'_>, Failure> {
        let catalog = self.solving.rules.catalog()?;
        let batch = Batch::new(&self.input, &self.jobs, self.output.open()?);
        let solver = self.solving.solver(&catalog, &batch.progress);
        Ok(Setup { options: batch.output.text_options(catalog.words()), catalog, solver, batch })
    }
}

impl RulesArgs {
    pub fn catalog(&self) -> Result<Catalog, Error> {
        let mut catalog = self.folders.iter().try_fold(Catalog::builtin(), |catalog, folder| {
            catalog.with_encoded_folder(folder, self.encoding.0)
        })?;
        if let Some(language) = &self.lang {
            catalog = catalog.in_language(language)?;
        }
        for name in self.only.iter().chain(&self.without) {
            let is_known = catalog.rules().any(|rule| rule.id() == name || rule.family() == name);
            if !is_known {
                return Err(io::Error::other(no_such_rule(&catalog, name)).into());
            }
        }
        if !self.only.is_empty() {
            catalog = catalog.only(&self.only)?;
        }
        if self.without.is_empty() { Ok(catalog) } else { catalog.without(&self.without) }
    }
}

impl LimitArgs {
    pub fn solver(&self, catalog: &Catalog) -> Solver {
        let mut solver = Solver::new().rules(catalog.clone());
        if let Some(budget) = self.budget {
            solver = solver.budget(budget);
        }
        if let Some(timeout) = self.timeout {
            solver = solver.timeout(timeout);
        }
        solver
    }
}

impl SolverArgs {
    pub fn solver(&self, catalog: &Catalog, progress: &Progress) -> Solver {
        let logic = match self.logic {
            Depth::Counting => Logic::Counting,
            Depth::Basic => Logic::Basic,
            Depth::Rules => Logic::Rules,
            Depth::WhatIf => Logic::WhatIf,
        };
        let search = match (self.no_search, self.plain_search) {
            (true, _) => Search::Off,
            (_, true) => Search::AlgorithmX,
            _ => Search::Adaptive,
        };
        let mut solver = self.limits.solver(catalog).logic(logic).search(search);
        if progress.is_on() {
            let progress = progress.clone();
            solver = solver.on_progress(move |so_far| progress.working(so_far.work, so_far.budget));
        }
        solver
    }
}

impl JobsArgs {
    pub fn is_given(&self) -> bool {
        self.jobs.is_some()
    }

    pub fn count(&self) -> usize {
        // More threads than this only cost memory.
        const MOST: usize = 256;
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST)
    }
}
