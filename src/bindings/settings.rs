//! The choices that make a solver, named as the command's flags name them.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::Deserialize;

use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::solver::{Logic, Search, Solver};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// Later ones lie over earlier ones, and `rule_files` over them all.
    rule_folders: Vec<PathBuf>,
    /// That of the files in `rule_folders`.
    encoding: Option<String>,
    /// The text of each, by its name.
    rule_files: BTreeMap<String, String>,
    only: Option<Vec<String>>,
    without: Vec<String>,
    language: Option<String>,
    logic: Option<LogicName>,
    search: Option<SearchName>,
    budget: Option<u64>,
    /// In seconds. WebAssembly has no clock.
    #[cfg(not(target_family = "wasm"))]
    timeout: Option<f64>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum LogicName {
    Counting,
    Basic,
    Rules,
    WhatIf,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SearchName {
    Off,
    AlgorithmX,
    Adaptive,
}

impl Settings {
    pub fn catalog(&self) -> Result<Catalog, Error> {
        let mut catalog = Catalog::builtin();
        for folder in &self.rule_folders {
            catalog =
                catalog.with_encoded_folder(folder, self.encoding.as_deref().unwrap_or("utf-8").parse()?)?;
        }
        if !self.rule_files.is_empty() {
            catalog = catalog.with_files(&self.rule_files.iter().collect::<Vec<_>>())?;
        }
        if let Some(language) = &self.language {
            catalog = catalog.in_language(language)?;
        }
        if let Some(names) = &self.only {
            catalog = catalog.only(names)?;
        }
        if self.without.is_empty() { Ok(catalog) } else { catalog.without(&self.without) }
    }

    pub fn solver(&self, catalog: &Catalog) -> Result<Solver, Error> {
        let logic = self.logic.map(|name| match name {
            LogicName::Counting => Logic::Counting,
            LogicName::Basic => Logic::Basic,
            LogicName::Rules => Logic::Rules,
            LogicName::WhatIf => Logic::WhatIf,
        });
        let search = self.search.map(|name| match name {
            SearchName::Off => Search::Off,
            SearchName::AlgorithmX => Search::AlgorithmX,
            SearchName::Adaptive => Search::Adaptive,
        });
        let mut solver = Solver::new().rules(catalog.clone());
        solver = solver.logic(logic.unwrap_or_default()).search(search.unwrap_or_default());
        if let Some(budget) = self.budget {
            solver = solver.budget(budget);
        }
        #[cfg(not(target_family = "wasm"))]
        if let Some(seconds) = self.timeout {
            let timeout = std::time::Duration::try_from_secs_f64(seconds);
            solver =
                solver.timeout(timeout.map_err(|_| Error::new(format!("{seconds} seconds is no timeout")))?);
        }
        Ok(solver)
    }
}
