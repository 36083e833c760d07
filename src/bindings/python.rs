//! The compiled part of the Python package. `python/hashiwise` gives it types and names.
//!
//! Every call releases the interpreter's lock, so that threads solve at the same time.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::{calls, game_calls};
use crate::data::error::Error;
use crate::solver::Game;

pyo3::create_exception!(
    hashiwise,
    InputError,
    PyValueError,
    "Bad input, with its place where that is known."
);

#[pyclass(frozen, name = "Session", module = "hashiwise._native")]
struct PythonSession(calls::Session);

#[pyclass(frozen, name = "Game", module = "hashiwise._native")]
struct PythonGame {
    game: Mutex<Game>,
}

#[pymethods]
impl PythonSession {
    #[new]
    fn new(python: Python<'_>, settings: &str) -> PyResult<Self> {
        Ok(Self(python.detach(|| calls::Session::new(settings)).map_err(raise)?))
    }

    fn call(&self, python: Python<'_>, request: &str) -> PyResult<String> {
        python.detach(|| self.0.call(request)).map_err(raise)
    }

    fn game(&self, python: Python<'_>, puzzle: &str, played: Option<&str>) -> PyResult<PythonGame> {
        let game = python.detach(|| self.0.game(puzzle, played)).map_err(raise)?;
        Ok(PythonGame { game: Mutex::new(game) })
    }
}

#[pymethods]
impl PythonGame {
    fn call(&self, python: Python<'_>, request: &str) -> PyResult<String> {
        python.detach(|| game_calls::call(&mut self.lock(), request)).map_err(raise)
    }

    fn copy(&self, python: Python<'_>) -> Self {
        Self { game: Mutex::new(python.detach(|| self.lock().clone())) }
    }
}

impl PythonGame {
    fn lock(&self) -> MutexGuard<'_, Game> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[pyfunction]
fn read(python: Python<'_>, content: &[u8], name: &str, encoding: &str) -> PyResult<String> {
    python.detach(|| calls::read(content, name, encoding)).map_err(raise)
}

fn raise(error: Error) -> PyErr {
    InputError::new_err(format!("{error:#}"))
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("InputError", module.py().get_type::<InputError>())?;
    module.add_class::<PythonSession>()?;
    module.add_class::<PythonGame>()?;
    module.add_function(wrap_pyfunction!(read, module)?)
}
