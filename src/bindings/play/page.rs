//! The page as one document.

use std::collections::BTreeMap;

use askama::Template;

use super::limits::{MOST_GENERATED_SIDE, MOST_SIDE};
use crate::catalog::{Catalog, Words};
use crate::render::html::page::{Head, fill};
use crate::render::svg::figure::PICTURE_STYLE;

const STYLES: [&str; 4] = [
    PICTURE_STYLE,
    include_str!("../../render/html/explanation.css"),
    include_str!("play.css"),
    include_str!("picture.css"),
];

/// The keys of the phrases that the script says start with these.
const PHRASES: [&str; 3] = ["play.", "grade.", "language.name"];

const SCRIPTS: &[&str] = &[
    include_str!("../../render/html/page.js"),
    include_str!("../../render/html/panels.js"),
    include_str!("../../render/html/board.js"),
    include_str!("../../render/html/words.js"),
    include_str!("settings.js"),
    include_str!("language.js"),
    include_str!("elements.js"),
    include_str!("engine.js"),
    include_str!("game.js"),
    include_str!("address.js"),
    include_str!("saved.js"),
    include_str!("position.js"),
    include_str!("zoom.js"),
    include_str!("canvas.js"),
    include_str!("cursor.js"),
    include_str!("pointer.js"),
    include_str!("walk.js"),
    include_str!("panel.js"),
    include_str!("tutor.js"),
    include_str!("clues.js"),
    include_str!("chooser.js"),
    include_str!("share.js"),
    include_str!("recent.js"),
    include_str!("standing.js"),
    include_str!("shortcuts.js"),
    include_str!("play.js"),
    include_str!("picture-overlay.js"),
    include_str!("picture.js"),
    include_str!("progress.js"),
    include_str!("drill.js"),
    include_str!("course.js"),
    include_str!("review.js"),
];

#[derive(Template)]
#[template(path = "play.html", config = "src/render/html/askama.toml")]
struct Page {
    head: Head,
    is_served: bool,
    /// The language to start in; empty for the browser's.
    language: String,
    /// JSON: the phrases of each language, by key.
    phrases: String,
}

/// A page that `is_served` asks its server. Otherwise it runs `worker.js`, which lies beside it.
pub fn page(is_served: bool, catalog: &Catalog, language: Option<&str>) -> String {
    let mut phrases = BTreeMap::<&str, BTreeMap<&str, &str>>::new();
    for code in catalog.languages() {
        let words = catalog.in_language(code).expect("a catalog has the languages that it lists").words();
        phrases.insert(code, PHRASES.iter().flat_map(|prefix| words.table(prefix)).collect());
    }
    fill(&Page {
        head: Head::new("hashiwise".into(), Words::default(), &STYLES, SCRIPTS),
        is_served,
        language: language.unwrap_or_default().into(),
        phrases: serde_json::json!(phrases).to_string(),
    })
}
