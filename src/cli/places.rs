//! The cells that `generate --mask` and `--islands` name: a picture, or a list such as `r1c1,r3c5`.

use std::fs;
use std::path::Path;

use hashiwise::{Cell, Hashi, Island};

use crate::status::Failure;

/// In a picture, these are water. Where it has one of them, blanks and commas only part its cells.
const WATER: [char; 5] = ['.', '0', '-', '_', '·'];
const SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

pub struct Places {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// The columns and rows of the picture, or that the list reaches.
    pub size: (u32, u32),
    pub is_picture: bool,
}

impl Places {
    /// From the file at `path`, or else from the text of `path` with `/` between rows.
    pub fn read(path: &Path, flag: &str) -> Result<Self, Failure> {
        let name = path.to_string_lossy();
        let refuse = |why: String| Failure::Refused(format!("{flag} {}: {why}", name.escape_debug()));
        let is_inline = !path.exists()
            && (Self::of_list(&name).is_some()
                || !name.chars().any(|symbol| symbol.is_alphabetic() && !"xXoO".contains(symbol)));
        let text = match is_inline {
            true => name.replace('/', "\n"),
            false => fs::read_to_string(path).map_err(|cause| refuse(cause.to_string()))?,
        };
        let text = &text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let places = match Self::of_list(text) {
            Some(list) => list,
            None => Self::of_picture(text).map_err(refuse)?,
        };
        if places.cells.is_empty() {
            return Err(refuse(
                "it marks no cell; expected a picture such as .##./####, or r1c1,r3c5".into(),
            ));
        }
        Ok(places)
    }

    fn of_list(text: &str) -> Option<Self> {
        let words = text.split(|symbol: char| symbol.is_whitespace() || SEPARATORS.contains(&symbol));
        let mut cells: Vec<Cell> =
            words.filter(|word| !word.is_empty()).map(str::parse).collect::<Result<_, _>>().ok()?;
        cells.sort_unstable();
        let size = (cells.iter().map(|cell| cell.x).max()? + 1, cells.last()?.y + 1);
        Some(Self { cells, size, is_picture: false })
    }

    fn of_picture(text: &str) -> Result<Self, String> {
        let shows_water = text.contains(WATER);
        let mut cells = Vec::new();
        let mut size = (0, 0);
        for (line, number) in text.split('\n').zip(1..) {
            let symbols =
                line.trim_end().chars().filter(|symbol| !(shows_water && SEPARATORS.contains(symbol)));
            let row: Vec<char> = symbols.collect();
            let length = row.len() as u32;
            if row.is_empty() && (shows_water || size.1 == 0) {
                continue;
            }
            if shows_water && size.1 > 0 && length != size.0 {
                return Err(format!(
                    "line {number} has {length} cells, and the lines before it have {}",
                    size.0
                ));
            }
            let marked =
                (0..).zip(row).filter(|(_, symbol)| !WATER.contains(symbol) && !symbol.is_whitespace());
            cells.extend(marked.map(|(x, _)| Cell::new(x, size.1)));
            size = (size.0.max(length), size.1 + 1);
        }
        if !shows_water {
            size.1 = cells.last().map_or(0, |cell| cell.y + 1);
        }
        Ok(Self { cells, size, is_picture: true })
    }

    /// A picture is stretched over a board of `size`. A list stays as it is.
    pub fn scaled_to(self, (width, height): (u32, u32)) -> Result<Vec<Cell>, Failure> {
        if !self.is_picture {
            return Ok(self.cells);
        }
        // Refuses a board past the size limit before its cells are listed.
        Hashi::new(width, height, vec![Island::new(Cell::new(0, 0), None)])?;
        let source = |at: u32, length: u32, own: u32| {
            ((2 * u64::from(at) + 1) * u64::from(own) / (2 * u64::from(length))) as u32
        };
        let is_marked = |cell: &Cell| {
            let own = Cell::new(source(cell.x, width, self.size.0), source(cell.y, height, self.size.1));
            self.cells.binary_search(&own).is_ok()
        };
        Ok((0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))).filter(is_marked).collect())
    }
}
