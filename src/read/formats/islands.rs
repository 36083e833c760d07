//! Lists of islands, each with its column, row and clue.

use std::collections::HashSet;

use super::cells::{Islands, Symbol, no_cell, unquoted};
use super::choice::{Reading, Support, choose};
use super::comments::{is_comment, uncommented};
use super::entry::Entry;
use super::fault::{Blame, Fault, Parsed, number};
use crate::data::puzzle::{MOST_ISLANDS, Variant};

/// The width and the height in `# W:H (kind)`.
pub(super) fn size_comment(line: &str, kind: &str) -> Option<[u64; 2]> {
    let (size, rest) = unquoted(line.trim()).strip_prefix('#')?.split_once('(')?;
    let (width, height) = size
        .split_once(':')
        .filter(|_| rest.split(')').next().is_some_and(|name| name.eq_ignore_ascii_case(kind)))?;
    Some([number(width.trim(), "").ok()?, number(height.trim(), "").ok()?])
}

/// Which of `names` are an island's column, row and clue.
pub(super) fn order<'t>(names: impl Iterator<Item = &'t str> + Clone) -> Option<[usize; 3]> {
    let is_one_of = |known: &str, name: &str| known.split(' ').any(|known| known.eq_ignore_ascii_case(name));
    let find = |known| names.clone().position(|name| is_one_of(known, name));
    let x = find("x col column c")?;
    let y = find("y row r")?;
    let others = names.clone().enumerate().filter(|&(at, name)| at != x && at != y && !is_one_of("id", name));
    let sole = others.clone().next().filter(|_| others.count() == 1).map(|(at, _)| at);
    Some([x, y, find("clue value val number num n degree").or(find("bridges count weight")).or(sole)?])
}

pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    uncommented(line).split([',', ';', '\t', ' ']).map(unquoted).filter(|word| !word.is_empty())
}

/// The islands of one board, and what is known about their coordinates.
#[derive(Clone, Default)]
pub(super) struct IslandList<'t> {
    pub triples: Vec<[&'t str; 3]>,
    pub size: Option<[u64; 2]>,
    /// What the format counts from, if the islands leave that open.
    pub origin: Option<u64>,
    /// The text says that these are islands, and which number is the column.
    pub is_named: bool,
}

impl<'t> IslandList<'t> {
    /// The list as a rival to the grid that its rows would make. In a long grid, some row ends in water.
    pub fn reading(&self, start: &'t str) -> Reading<Fault<'t>> {
        let has_clues =
            self.triples.iter().all(|[.., clue]| matches!(Symbol::of_word(clue), Some(Symbol::Island(_))));
        let support = if self.is_named || has_clues && self.triples.len() > 4 {
            Support::Stated
        } else {
            Support::Plain
        };
        let reading = Reading::new(support, self.board(start));
        let note = "read a grid; if each row is an island's x,y,clue, use --input-format coordinates";
        if self.triples.len() > 2 { reading.if_tied(note) } else { reading }
    }

    /// The board of the known size, or else the least that holds the islands.
    pub fn board(&self, start: &'t str) -> Parsed<'t, Entry> {
        let place = |&[x, y, _]: &[&'t str; 3]| Ok([number(x, "x")?, number(y, "y")?]);
        let mut places = self.triples.iter().map(place).collect::<Parsed<Vec<_>>>()?;
        let least = places.iter().flatten().copied().min().unwrap_or(0);
        let is_row_first = !self.is_named
            && self.size.is_some_and(|[width, height]| {
                !holds([width, height], &self.triples) && holds([height, width], &self.triples)
            });
        if is_row_first {
            places.iter_mut().for_each(|place| place.reverse());
        }
        let reaches = |size: [u64; 2]| places.iter().any(|&[x, y]| x == size[0] || y == size[1]);
        let origin = match (self.size, self.origin) {
            _ if least == 0 => 0,
            (Some(size), _) if reaches(size) => 1,
            (size, origin) => origin.unwrap_or((size.is_none() && least == 1).into()),
        };
        // Whoever counts from 1 and sorts by the first number writes the row first, as in a matrix.
        let is_turned = !self.is_named
            && origin == 1
            && places.is_sorted()
            && self.size.is_none_or(|[width, height]| width == height);
        for place in &mut places {
            *place = if is_turned { [place[1], place[0]] } else { *place }.map(|number| number - origin);
        }
        let least_side =
            |axis: usize| places.iter().map(|place| place[axis].saturating_add(1)).max().unwrap_or(0);
        let [width, height] = self.size.unwrap_or([least_side(0), least_side(1)]);

        let mut islands = Islands::on(width, height, start)?;
        let mut taken = HashSet::new();
        for (&[column, row, clue], &[x, y]) in self.triples.iter().zip(&places) {
            let outside = |word, axis, size: u64| {
                Fault::expected(
                    word,
                    &format!("{axis} from {origin} to {}", (size + origin).saturating_sub(1)),
                )
            };
            match Symbol::of_word(clue) {
                _ if x >= width => return Err(outside(column, "x", width)),
                _ if y >= height => return Err(outside(row, "y", height)),
                _ if !taken.insert([x, y]) => {
                    return Err(Fault::new(column, format!("{column},{row} is listed twice")));
                }
                Some(Symbol::Island(count)) => islands.add(x, y, count),
                Some(Symbol::Water) if self.is_named => {}
                _ => return Err(Fault::new(clue, no_cell(clue))),
            }
        }
        let note = match self.is_named {
            true => (least > 0).then(|| format!("read the coordinates as counted from {origin}")),
            false => {
                let order = if is_turned || is_row_first { "row,column,clue" } else { "x,y,clue" };
                Some(format!(
                    "read each row as an island's coordinates and clue, {order}, counted from {origin}"
                ))
            }
        };
        Ok(Entry::new(islands.board(start)?).noting(note))
    }
}

/// Whether the text has three numbers to a line, below any header.
pub(super) fn may_be_listed(text: &str) -> bool {
    let is_triple = |line: &str| {
        words(line).take(4).count() == 3 && words(line).take(2).all(|word| number(word, "").is_ok())
    };
    let lines = text.lines().filter(|line| !line.trim().is_empty()).take(6);
    let mut listed = lines.skip_while(|line| words(line).take(3).count() < 3).take(3).peekable();
    // The rows of a grid whose water is blank may have three islands too, but those lie apart.
    listed.peek().is_some() && listed.all(|line| is_triple(line) && !has_gap(line))
}

/// Whether the text is a list of islands too long to be chance.
pub(super) fn are_listed(text: &str) -> bool {
    let is_sure = |reading: &Reading<Fault>| reading.support == Support::Stated && reading.read.is_ok();
    may_be_listed(text) && readings(text, false).iter().any(is_sure)
}

fn has_gap(line: &str) -> bool {
    let line = line.trim_matches([' ', '\t', ',', ';']);
    [",,", ", ,", ";;", "\t\t", "    "].iter().any(|gap| line.contains(gap))
}

/// Text that is known to list islands.
pub(super) fn read(text: &str) -> Parsed<'_, Entry> {
    choose(readings(text, true))
}

/// The readings of lines of `x,y,clue`. Above them may stand names for the columns, the size or the
/// islands' number, and below them the answer.
pub(super) fn readings(text: &str, is_told: bool) -> Vec<Reading<Fault<'_>>> {
    let start = text.trim_start();
    let lines = text.lines().map(str::trim).filter(|line| !is_comment(line) && words(line).next().is_some());
    let mut lines = lines.take(3 * MOST_ISLANDS).peekable();
    let names = lines.next_if(|line| order(words(line)).is_some()).map(words);
    let columns = names.clone().map_or(3, Iterator::count);
    let order = names.clone().and_then(order).unwrap_or([0, 1, 2]);
    let stated = size_comment(start.lines().next().unwrap_or_default(), "xy");
    let may_have_heading = names.is_none() && stated.is_none();
    let mut heading = Vec::new();
    while let Some(line) =
        lines.next_if(|line| may_have_heading && heading.len() < 3 && words(line).count() < 3)
    {
        heading
            .extend(words(line).flat_map(|word| word.split('x')).map(|word| number(word, "").unwrap_or(0)));
    }
    let mut list = IslandList {
        is_named: is_told,
        origin: (is_told && names.is_none()).then_some(0),
        ..IslandList::default()
    };
    while let Some(line) = lines.next_if(|line| words(line).take(columns + 1).count() == columns) {
        list.triples.push(order.map(|at| words(line).nth(at).unwrap_or_default()));
    }
    list.size = stated.or_else(|| size_in(&heading, &list.triples));

    let mut readings = vec![list.reading(start)];
    if may_have_heading
        && heading.is_empty()
        && let Some(headed) = below_three_numbers(&list, start)
    {
        readings[0].support = Support::FarFetched;
        readings.insert(0, headed);
    }
    let rest: Vec<_> = lines.collect();
    let is_island = |x: &str, y: &str| list.triples.iter().any(|island| island[0] == x && island[1] == y);
    let bridge =
        rest.iter().map(|line| words(line).take(6).collect::<Vec<_>>()).find(|words| words.len() > 1);
    let has_answer =
        matches!(bridge.as_deref(), Some([x1, y1, x2, y2, ..]) if is_island(x1, y1) && is_island(x2, y2));
    match rest.first() {
        None => readings,
        Some(_) if has_answer && rest.iter().all(|line| words(line).count() != 3) => readings
            .into_iter()
            .map(|reading| reading.noting("passed over the answer below the islands"))
            .collect(),
        Some(line) => vec![Reading::new(
            if is_told { Support::Stated } else { Support::FarFetched },
            Err(Fault::expected(line, "x,y,clue")),
        )],
    }
}

/// The tightest size that the numbers above a list may mean. One of them may count the islands.
fn size_in(heading: &[u64], triples: &[[&str; 3]]) -> Option<[u64; 2]> {
    let count = triples.len() as u64;
    let sizes = match *heading {
        [side] if side != count => vec![[side, side]],
        [a, b] if b == count => vec![[a, b], [b, a], [a, a]],
        [a, b] if a == count => vec![[a, b], [b, a], [b, b]],
        [a, b] => vec![[a, b], [b, a]],
        [a, b, _] => vec![[a, b], [b, a], [b, b]],
        _ => return None,
    };
    let fitting = sizes.iter().filter(|&&size| holds(size, triples));
    fitting.min_by_key(|[width, height]| width.saturating_mul(*height)).or(sizes.first()).copied()
}

/// Whether a board of `size` holds the islands, counted from 0 or from 1.
pub(super) fn holds(size: [u64; 2], triples: &[[&str; 3]]) -> bool {
    let is_within = |word: &str, side, origin| {
        word.parse::<u64>().is_ok_and(|place| place >= origin && place - origin < side)
    };
    (0..2).any(|origin| {
        triples.iter().all(|[x, y, _]| is_within(x, size[0], origin) && is_within(y, size[1], origin))
    })
}

/// The reading whose first three numbers are no island, since one of them counts the others: they are
/// the size and that count, or the count, the most bridges and the number of directions.
fn below_three_numbers<'t>(list: &IslandList<'t>, start: &'t str) -> Option<Reading<Fault<'t>>> {
    let (first, triples) = list.triples.split_first()?;
    let [a, b, c] = first.map(|word| word.parse::<u64>().unwrap_or(0));
    let count = triples.len() as u64;
    let mut rest = IslandList { triples: triples.to_vec(), ..list.clone() };
    if c == count && holds([a, b], triples) {
        rest.size = Some([a, b]);
        return Some(rest.reading(start));
    }
    let mut reading =
        (a == count && (1..=4).contains(&b) && matches!(c, 4 | 6 | 8)).then(|| rest.reading(start))?;
    reading.read = reading.read.and_then(|entry| match c {
        4 => entry.under(Variant { max_bridges: b as u8, ..Variant::default() }).blame(start),
        _ => Err(Fault::new(first[2], format!("the header asks for bridges in {c} directions; expected 4"))),
    });
    Some(reading.noting("read the first line as the islands' number, the most bridges and the directions"))
}

/// A `.bgs` file: `FIELD`, `W x H | count`, `ISLANDS`, lines of `( x, y | clue )`, and perhaps `BRIDGES`.
pub(super) fn read_bgs(text: &str) -> Parsed<'_, Entry> {
    let lines = text.lines().map(str::trim).take_while(|line| !line.eq_ignore_ascii_case("BRIDGES"));
    let lines = lines.filter(|line| !is_comment(line) && line.contains(char::is_numeric));
    let triple = |line| {
        let numbers: Vec<_> = str::split(line, |sign| "(,|)x \t".contains(sign))
            .filter(|word| !word.is_empty())
            .take(4)
            .collect();
        <[&str; 3]>::try_from(numbers).map_err(|_| Fault::expected(line, "three numbers"))
    };
    let mut triples = lines.map(triple);
    let [width, height, count] =
        triples.next().unwrap_or_else(|| Err(Fault::after(text, "expected the size")))?;
    let size = Some([number(width, "the width")?, number(height, "the height")?]);
    let list = IslandList { triples: triples.collect::<Parsed<_>>()?, size, origin: Some(0), is_named: true };
    match list.triples.len() {
        found if count.parse() == Ok(found) => list.board(width),
        found => Err(Fault::new(count, format!("the header promises {count} islands, but {found} follow"))),
    }
}
