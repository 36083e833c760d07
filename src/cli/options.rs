//! Flags that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use clap::{ValueEnum, ValueHint};
use hashiwise::{Catalog, Error, Logic, Search, Solver};

use crate::input::InputArgs;
use crate::output::OutputArgs;
use crate::progress::Progress;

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

#[derive(clap::Args)]
pub struct RulesArgs {
    /// Reword, re-rank, switch off or add rules with the YAML files in DIR
    #[arg(long = "rules", value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: Option<PathBuf>,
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
    /// Give up on what-ifs and on search after N units of work; the same N always gives the same result
    #[arg(long, value_name = "N")]
    budget: Option<u64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Depth {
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

impl RulesArgs {
    pub fn catalog(&self) -> Result<Catalog, Error> {
        self.folder.as_ref().map_or_else(|| Ok(Catalog::builtin()), Catalog::load)
    }
}

impl SolverArgs {
    pub fn solver(&self, catalog: &Catalog, progress: &Progress) -> Solver {
        let logic = match self.logic {
            Depth::Basic => Logic::Basic,
            Depth::Rules => Logic::Rules,
            Depth::WhatIf => Logic::WhatIf,
        };
        let search = match (self.no_search, self.plain_search) {
            (true, _) => Search::Off,
            (_, true) => Search::AlgorithmX,
            _ => Search::Adaptive,
        };
        let mut solver = Solver::new().rules(catalog.clone()).logic(logic).search(search);
        if let Some(budget) = self.budget {
            solver = solver.budget(budget);
        }
        if progress.is_on() {
            let progress = progress.clone();
            solver = solver.on_progress(move |so_far| progress.working(so_far.work, so_far.budget));
        }
        solver
    }
}

impl JobsArgs {
    pub fn count(&self) -> usize {
        // More threads than this only cost memory.
        const MOST: usize = 256;
        self.jobs.or_else(|| thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MOST)
    }
}
