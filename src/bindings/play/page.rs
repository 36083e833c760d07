//! The page as one document.

use askama::Template;

use super::limits::{MOST_GENERATED_SIDE, MOST_SIDE};
use crate::render::html::page::{Head, fill};
use crate::render::svg::figure::PICTURE_STYLE;

const STYLES: [&str; 3] =
    [PICTURE_STYLE, include_str!("../../render/html/explanation.css"), include_str!("play.css")];

const SCRIPTS: [&str; 16] = [
    include_str!("../../render/html/page.js"),
    include_str!("../../render/html/board.js"),
    include_str!("../../render/html/places.js"),
    include_str!("elements.js"),
    include_str!("engine.js"),
    include_str!("game.js"),
    include_str!("saved.js"),
    include_str!("canvas.js"),
    include_str!("input.js"),
    include_str!("walk.js"),
    include_str!("panel.js"),
    include_str!("tutor.js"),
    include_str!("clues.js"),
    include_str!("chooser.js"),
    include_str!("share.js"),
    include_str!("play.js"),
];

#[derive(Template)]
#[template(path = "play.html", config = "src/render/html/askama.toml")]
struct Page {
    head: Head,
    is_served: bool,
}

/// A page that `is_served` asks its server. Otherwise it runs `worker.js`, which lies beside it.
pub fn page(is_served: bool) -> String {
    fill(&Page { head: Head::new("hashiwise", &STYLES, &SCRIPTS), is_served })
}
