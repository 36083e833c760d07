//! The WebAssembly module of the static page, which `worker.js` runs. It is apart from the npm
//! package's, so that neither carries the other's code.

use wasm_bindgen::prelude::*;

use super::tutor;
use crate::catalog::Catalog;
use crate::solver::Solver;

#[wasm_bindgen]
pub struct Tutor(tutor::Tutor);

#[wasm_bindgen]
impl Tutor {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(tutor::Tutor::new(Solver::new().budget(tutor::BUDGET), Catalog::builtin()))
    }

    pub fn answer(&self, question: &str) -> String {
        self.0.answer(question).unwrap_or_else(|error| tutor::refusal(&format!("{error:#}")))
    }
}
