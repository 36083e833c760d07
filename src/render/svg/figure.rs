//! A picture as a file of its own: the board on a card, with its caption, key and style.

use super::caption::{Caption, Line};
use super::geometry::{Geometry, Point, tenths};
use super::legend::{SAMPLE, legend};
use super::timeline::Picture;
use super::xml::escape;
use crate::data::puzzle::Puzzle;
use crate::render::columns::{Word, width, words};

pub(crate) const PALETTE: &str = include_str!("palette.css");
pub(crate) const PICTURE_STYLE: &str = include_str!("picture.css");

const PADDING: f64 = 18.0;
/// The least and the most width of a caption. Under a wider board it is scaled up.
const NARROWEST: f64 = 400.0;
const WIDEST: f64 = 720.0;
/// SVG does not wrap text, so lines are cut by a generous width per character and font size.
const CHARACTER: f64 = 0.53;

pub(super) fn figure(
    puzzle: &Puzzle,
    geometry: &dyn Geometry,
    picture: &Picture,
    caption: &Caption,
) -> String {
    let name = puzzle.id.as_deref().unwrap_or("Puzzle");
    let title = format!("{name} ({}). {}", geometry.describe(), caption.text());
    let board = geometry.size();
    let mut footer = Footer { width: board.0.clamp(NARROWEST, WIDEST) - PADDING, ..Footer::default() };
    caption.0.iter().for_each(|line| footer.write(line));
    footer.explain(geometry, picture);
    let inner = if footer.markup.is_empty() { board.0 } else { board.0.max(NARROWEST) };
    let scale = (inner / WIDEST * 100.0).floor().max(100.0) / 100.0;
    let (width, height) = (inner + PADDING * 1.5, tenths(board.1 + footer.height * scale + PADDING * 1.5));
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="hashiwise" role="img" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<title>{}</title>
<style>
{}@media screen and (prefers-color-scheme: dark) {{
{}}}
</style>
<rect class="card" x=".5" y=".5" width="{}" height="{}" rx="14"/>
<g transform="translate({})">
{}
</g>
<g transform="translate({})scale({scale})">
{}</g>
</svg>
"#,
        escape(title.trim_end()),
        style(false),
        style(true),
        width - 1.0,
        tenths(height - 1.0),
        Point(PADDING / 2.0 + (inner - board.0) / 2.0, PADDING / 2.0),
        picture.draw(geometry),
        Point(PADDING * 1.25 * scale, board.1 + PADDING / 2.0),
        footer.markup,
    )
}

/// The picture's style with its colours written out. The dark one has only the rules with a colour.
fn style(dark: bool) -> String {
    let rules =
        PICTURE_STYLE.lines().filter(|line| line.starts_with('.') && (!dark || line.contains("var(")));
    let rules: String = rules.flat_map(|rule| [rule, "\n"]).collect();
    let colours = PALETTE.lines().filter_map(|line| {
        let (name, pair) = line.trim().strip_suffix(");")?.split_once(": light-dark(")?;
        Some((name, pair.split(", ").nth(dark.into())?))
    });
    colours.fold(rules, |rules, (name, colour)| rules.replace(&format!("var({name})"), colour))
}

/// What stands under the board, laid out from the top down.
#[derive(Default)]
struct Footer {
    markup: String,
    width: f64,
    height: f64,
}

impl Footer {
    fn write(&mut self, line: &Line) {
        let (text, class, size, indent) = match line {
            Line::Heading(text) => (text, "caption heading", 17.0, 0.0),
            Line::Plain(text) => (text, "caption", 14.0, 0.0),
            Line::Aside(text) => (text, "caption aside", 14.0, 14.0),
        };
        self.height += if self.markup.is_empty() || matches!(line, Line::Heading(_)) { 10.0 } else { 3.0 };
        for row in wrap(text, ((self.width - indent) / (size * CHARACTER)) as usize) {
            self.height += 20.0;
            self.markup += &format!(
                "<text class=\"{class}\" x=\"{indent}\" y=\"{}\">{}</text>\n",
                self.height,
                escape(&row)
            );
        }
    }

    fn explain(&mut self, geometry: &dyn Geometry, picture: &Picture) {
        let keys = legend(geometry, picture.0.iter());
        self.height += if keys.is_empty() { 0.0 } else { 10.0 };
        let mut x = f64::INFINITY;
        for key in keys {
            let width = SAMPLE.0 + 6.0 + key.meaning.len() as f64 * 12.0 * CHARACTER;
            if x + width > self.width {
                (x, self.height) = (0.0, self.height + SAMPLE.1 + 2.0);
            }
            let meaning = Point(SAMPLE.0 + 6.0, SAMPLE.1 / 2.0).text("key", key.meaning);
            let at = Point(x, self.height - SAMPLE.1 + 4.0);
            self.markup += &format!("<g transform=\"translate({at})\">{}{meaning}</g>\n", key.sample);
            x += width + 14.0;
        }
    }
}

/// The columns that a text takes, where figures and the signs of a sum are a third wider than letters.
fn room_for(text: &str) -> usize {
    width(text) + text.matches(|symbol| matches!(symbol, '0'..='9' | '+' | '=')).count() / 3
}

fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut rows: Vec<String> = Vec::new();
    for Word { text: word, follows_space } in words(text) {
        let space = if follows_space { " " } else { "" };
        match rows.last_mut() {
            Some(row) if room_for(row) + space.len() + room_for(word) <= columns => {
                *row += &format!("{space}{word}")
            }
            // A word longer than a row, such as a link, is cut.
            _ => rows.extend(word.chars().collect::<Vec<_>>().chunks(columns).map(String::from_iter)),
        }
    }
    rows
}
