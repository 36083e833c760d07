//! The WebAssembly module of the npm package. `javascript/` gives it types and names.

use wasm_bindgen::prelude::*;

use super::play::page;
use super::{calls, game_calls};
use crate::data::error::Error;

#[wasm_bindgen]
pub struct Session(calls::Session);

#[wasm_bindgen]
pub struct Game {
    game: crate::solver::Game,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &str) -> Result<Self, String> {
        Ok(Self(calls::Session::new(settings).map_err(message)?))
    }

    pub fn call(&self, request: &str) -> Result<String, String> {
        self.0.call(request).map_err(message)
    }

    pub fn game(&self, puzzle: &str, played: Option<String>) -> Result<Game, String> {
        let game = self.0.game(puzzle, played.as_deref()).map_err(message)?;
        Ok(Game { game })
    }
}

#[wasm_bindgen]
impl Game {
    pub fn call(&mut self, request: &str) -> Result<String, String> {
        game_calls::call(&mut self.game, request).map_err(message)
    }
}

/// The `index.html` of the static page, for the build to write. The page's own module is the smaller without it.
#[wasm_bindgen(js_name = staticPage)]
pub fn static_page() -> String {
    page::page(false, &crate::catalog::Catalog::builtin(), None)
}

#[wasm_bindgen]
pub fn read(content: &[u8], name: &str, encoding: &str) -> Result<String, String> {
    calls::read(content, name, encoding).map_err(message)
}

/// An error is thrown as a string, which tells it from a fault of the module.
fn message(error: Error) -> String {
    format!("{error:#}")
}
