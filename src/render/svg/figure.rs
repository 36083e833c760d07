//! A picture as a file of its own: its panels on a card, with its caption, key and style.

use super::Pictures;
use super::caption::{Caption, Line};
use super::geometry::{Geometry, Point, tenths};
use super::legend::{Key, SAMPLE, legend};
use super::picture::{Picture, Title};
use super::xml::escape;
use crate::catalog::Words;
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
/// Panels stand side by side up to this width.
const WIDEST_ROW: f64 = 980.0;
const TITLE_HEIGHT: f64 = 26.0;

pub(super) fn figure(
    style: Pictures,
    puzzle: &Puzzle,
    geometry: &dyn Geometry,
    pictures: &[Picture],
    caption: &Caption,
) -> String {
    let words = style.words;
    let name = puzzle.id.clone().unwrap_or_else(|| words.term("picture.puzzle", &[]));
    let title = format!("{name} ({}). {}", geometry.describe(words), caption.text());
    let (panels, board) = arrange(geometry, pictures, words);
    let mut footer = Footer { width: board.0.clamp(NARROWEST, WIDEST) - PADDING, ..Footer::default() };
    if !style.is_bare {
        caption.0.iter().for_each(|line| footer.write(line));
        footer.explain(legend(geometry, pictures.iter().flat_map(|picture| &picture.annotations), words));
    }
    let inner = if footer.markup.is_empty() { board.0 } else { board.0.max(NARROWEST) };
    let scale = (inner / WIDEST * 100.0).floor().max(100.0) / 100.0;
    let width = inner + PADDING * 1.5;
    let height = tenths(board.1 + footer.height * scale + PADDING * 1.5);
    let rules = if style.is_bare {
        rules(Colours::Grey)
    } else {
        format!(
            "{}@media screen and (prefers-color-scheme: dark) {{\n{}}}\n",
            rules(Colours::Light),
            rules(Colours::Dark)
        )
    };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" class="hashiwise" role="img" lang="{}" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<title>{}</title>
<style>
{rules}</style>
<rect class="card" x=".5" y=".5" width="{}" height="{}" rx="14"/>
<g transform="translate({})">
{panels}</g>
<g transform="translate({})scale({scale})">
{}</g>
</svg>
"#,
        escape(words.language()),
        escape(title.trim_end()),
        width - 1.0,
        tenths(height - 1.0),
        Point(PADDING / 2.0 + (inner - board.0) / 2.0, PADDING / 2.0),
        Point(PADDING * 1.25 * scale, board.1 + PADDING / 2.0),
        footer.markup,
    )
}

/// The pictures in rows, each under its title, and the size that they take.
fn arrange(geometry: &dyn Geometry, pictures: &[Picture], words: Words) -> (String, Point) {
    let has_titles = pictures.iter().any(|picture| picture.title != Title::None);
    let above = Point(0.0, if has_titles { TITLE_HEIGHT } else { 0.0 });
    let mut markup = String::new();
    let mut corner = Point(0.0, 0.0);
    let mut taken = Point(0.0, 0.0);
    for picture in pictures {
        let size = picture.size(geometry) + above;
        if corner.0 > 0.0 && corner.0 + size.0 > WIDEST_ROW {
            corner = Point(0.0, taken.1 + PADDING);
        }
        if picture.title != Title::None {
            let at = corner + Point(geometry.ruler() + 2.0, TITLE_HEIGHT / 2.0);
            markup += &at.text("caption heading", escape(&picture.title.text(words)));
        }
        markup +=
            &picture.element(geometry, words, &format!(r#"x="{}" y="{}""#, corner.0, corner.1 + above.1));
        markup += "\n";
        taken = Point(taken.0.max(corner.0 + size.0), taken.1.max(corner.1 + size.1));
        corner.0 += size.0 + PADDING;
    }
    (markup, taken)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Colours {
    Light,
    Dark,
    Grey,
}

/// The picture's style with its colours written out. The dark one has only the rules with a colour.
fn rules(colours: Colours) -> String {
    let is_dark = colours == Colours::Dark;
    let rules =
        PICTURE_STYLE.lines().filter(|line| line.starts_with('.') && (!is_dark || line.contains("var(")));
    let rules: String = rules.flat_map(|rule| [rule, "\n"]).collect();
    let values = PALETTE.lines().filter_map(|line| {
        let (name, pair) = line.trim().strip_suffix(");")?.split_once(": light-dark(")?;
        Some((
            name,
            if colours == Colours::Grey { grey(name) } else { pair.split(", ").nth(is_dark.into())? },
        ))
    });
    values.fold(rules, |rules, (name, colour)| rules.replace(&format!("var({name})"), colour))
}

/// What a colour of the palette becomes on paper.
fn grey(name: &str) -> &'static str {
    match name {
        "--paper" | "--water" | "--land" | "--border" | "--cited-soft" | "--wrong-soft" => "#ffffff",
        "--grid" | "--riser" | "--region-soft" | "--cut-off" => "#e8e8e8",
        "--finished" | "--new-soft" | "--supposed-soft" => "#cccccc",
        "--faint" => "#999999",
        _ => "#000000",
    }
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

    fn explain(&mut self, keys: Vec<Key>) {
        self.height += if keys.is_empty() { 0.0 } else { 10.0 };
        let mut x = f64::INFINITY;
        for key in keys {
            let width = SAMPLE.0 + 6.0 + width(&key.meaning) as f64 * 12.0 * CHARACTER;
            if x + width > self.width {
                (x, self.height) = (0.0, self.height + SAMPLE.1 + 2.0);
            }
            let meaning = Point(SAMPLE.0 + 6.0, SAMPLE.1 / 2.0).text("key", escape(&key.meaning));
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
