//! A picture's reading as JSON, for the playing page and the npm package. As WebAssembly it is a module
//! of its own, which they load only for a picture.

use serde_json::{Value, json};

use crate::data::error::Error;
use crate::read::formats::{Entry, Format};
use crate::read::picture;

/// The record with its notes and its place in the picture, or else an `error`.
#[cfg_attr(feature = "wasm-picture", wasm_bindgen::prelude::wasm_bindgen(js_name = readPicture))]
pub fn read_picture(bytes: &[u8]) -> String {
    let refusal = |error: Error| json!({ "error": error.to_string(), "hasNoBoard": error.message() == picture::NO_BOARD });
    answer(bytes).unwrap_or_else(refusal).to_string()
}

fn answer(bytes: &[u8]) -> Result<Value, Error> {
    let reading = picture::read(bytes)?;
    let view = reading.view;
    let is_unsolvable = reading.is_unsolvable;
    let entry = Entry::of_picture(reading);
    let record: Value =
        serde_json::from_str(&entry.write(Format::Json)?).map_err(|error| Error::new(error.to_string()))?;
    Ok(json!({ "record": record, "notes": entry.notes, "view": view, "isUnsolvable": is_unsolvable }))
}
