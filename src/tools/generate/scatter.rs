//! Spreads islands over a board so that bridges can join them all.
//!
//! Cells are drawn from the whole area. One becomes an island if a bridge can reach it from an
//! island already there, or if it lies on such a bridge, so each grows the tree of a first island.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::dice::Dice;
use super::shape::Shape;
use crate::data::puzzle::{Bridge, Cell};

const DIRECTIONS: [(i64, i64); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// Cells drawn per cell of the board before it counts as full.
const DRAWS_PER_CELL: usize = 20;
/// On a dense board, few islands are placed further than this from the one that they join.
const NEAR: u32 = 3;
const FAR_PERCENT: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Square {
    Water,
    Across,
    Down,
    /// With whether a bridge leaves it to the right, and downwards.
    Island([bool; 2]),
}

struct Scattering<'a> {
    shape: &'a Shape,
    squares: Vec<Square>,
    islands: usize,
    is_dense: bool,
    /// The squares as they were before the island being added, in case its twin does not fit.
    undo: Vec<(usize, Square)>,
}

/// Islands in reading order, and single bridges that join each to one of the first. `None` if fewer
/// than the least of `islands` fit, or a side of a board without a mask stays bare.
pub fn scatter(
    shape: &Shape,
    islands: RangeInclusive<usize>,
    dice: &mut Dice,
) -> Option<(Vec<Cell>, Vec<Bridge>)> {
    let width = shape.width as usize;
    let height = shape.height as usize;
    // Along a narrow strip, islands could spread only by long bridges.
    let is_dense = 4 * islands.end() > shape.room() && shape.width.min(shape.height) > 2 * NEAR;
    let mut sketch = Scattering {
        shape,
        squares: vec![Square::Water; width * height],
        islands: 0,
        is_dense,
        undo: Vec::new(),
    };
    let first = shape.given.is_empty().then(|| any_cell(shape, dice));
    if let Some(first) = first.filter(|_| shape.symmetric) {
        let twin = sketch.twin(first);
        let touches = first.distance(twin) == 1;
        (shape.allows(twin) && (shape.touching || !touches)).then_some(())?;
    }
    shape.given.iter().chain(&first).for_each(|&cell| sketch.start_at(cell));
    let mut reached = [shape.mask.is_some(); 4];
    let mut empty_lines: [BTreeSet<u32>; 2] = [shape.width, shape.height].map(|lines| (0..lines).collect());
    for draw in 0..DRAWS_PER_CELL * shape.room() + 100 {
        let mut cell = any_cell(shape, dice);
        // Setters line the rim: some draws go there, and all do while only that is missing.
        let bare = reached.iter().position(|&reached| !reached);
        let side = match (sketch.islands >= *islands.end(), bare) {
            (true, None) => break,
            (true, Some(side)) => Some(side),
            (false, _) if shape.mask.is_some() => None,
            (false, _) => (draw % 2 == 0 && dice.below(width + height) < 12).then(|| dice.below(4)),
        };
        match side {
            Some(side @ (0 | 1)) => cell.x = [0, shape.width - 1][side],
            Some(side) => cell.y = [0, shape.height - 1][side - 2],
            // They leave few rows and columns empty, so those get a share of the draws while there is room.
            None if shape.mask.is_none() && 4 * sketch.islands > *islands.end() && draw % 4 < 2 => {
                let empty = &empty_lines[draw % 2];
                let line = if draw % 2 == 0 { &mut cell.x } else { &mut cell.y };
                *line = *empty.range(*line..).chain(empty).next().unwrap_or(line);
            }
            None => {}
        }
        if sketch.is_island(cell) || sketch.add_with_twin(cell, dice) {
            for placed in [cell, if shape.symmetric { sketch.twin(cell) } else { cell }] {
                empty_lines[0].remove(&placed.x);
                empty_lines[1].remove(&placed.y);
            }
            let sides = [cell.x == 0, cell.x == shape.width - 1, cell.y == 0, cell.y == shape.height - 1];
            reached = std::array::from_fn(|side| reached[side] || sides[side]);
        }
    }
    (sketch.islands >= *islands.start() && !reached.contains(&false)).then(|| sketch.finish())
}

fn any_cell(shape: &Shape, dice: &mut Dice) -> Cell {
    match &shape.mask {
        Some(mask) if mask.is_empty() => shape.given[0],
        Some(mask) => mask[dice.below(mask.len())],
        None => Cell::new(dice.below(shape.width as usize) as u32, dice.below(shape.height as usize) as u32),
    }
}

impl Scattering<'_> {
    fn is_island(&self, cell: Cell) -> bool {
        matches!(self.squares[self.index(cell)], Square::Island(_))
    }

    fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.shape.width as usize + cell.x as usize
    }

    fn twin(&self, cell: Cell) -> Cell {
        Cell::new(self.shape.width - 1 - cell.x, self.shape.height - 1 - cell.y)
    }

    fn set(&mut self, cell: Cell, square: Square) {
        let index = self.index(cell);
        self.undo.push((index, std::mem::replace(&mut self.squares[index], square)));
    }

    /// The cells from `from` to the edge of the board, itself left out.
    fn ray(&self, from: Cell, (dx, dy): (i64, i64)) -> impl Iterator<Item = (Cell, Square)> {
        (1..).map_while(move |distance| {
            let x =
                u32::try_from(i64::from(from.x) + dx * distance).ok().filter(|&x| x < self.shape.width)?;
            let y =
                u32::try_from(i64::from(from.y) + dy * distance).ok().filter(|&y| y < self.shape.height)?;
            Some((Cell::new(x, y), self.squares[self.index(Cell::new(x, y))]))
        })
    }

    /// An island that no bridge has reached, with its twin under symmetry.
    fn start_at(&mut self, cell: Cell) {
        for cell in [cell, if self.shape.symmetric { self.twin(cell) } else { cell }] {
            self.islands += usize::from(!self.is_island(cell));
            self.set(cell, Square::Island([false; 2]));
        }
    }

    fn add_with_twin(&mut self, cell: Cell, dice: &mut Dice) -> bool {
        let twin = self.twin(cell);
        let islands = self.islands;
        self.undo.clear();
        if self.add(cell, dice) && (!self.shape.symmetric || twin == cell || self.add(twin, dice)) {
            return true;
        }
        self.islands = islands;
        self.undo.drain(..).rev().for_each(|(index, square)| self.squares[index] = square);
        false
    }

    fn add(&mut self, cell: Cell, dice: &mut Dice) -> bool {
        let touches = |way| matches!(self.ray(cell, way).next(), Some((_, Square::Island(_))));
        if !self.shape.allows(cell) || (!self.shape.touching && DIRECTIONS.into_iter().any(touches)) {
            return false;
        }
        match self.squares[self.index(cell)] {
            Square::Island(_) => return false,
            Square::Across => self.set(cell, Square::Island([true, false])),
            Square::Down => self.set(cell, Square::Island([false, true])),
            Square::Water => {
                let seen =
                    DIRECTIONS.map(|way| self.ray(cell, way).find(|&(_, square)| square != Square::Water));
                let islands =
                    seen.into_iter().flatten().map(|(other, _)| other).filter(|&other| self.is_island(other));
                // The nearest, give or take, so that lengths vary.
                let distance = |other: Cell| other.distance(cell);
                let Some(other) = islands.min_by_key(|&other| distance(other) as usize + dice.below(4))
                else {
                    return false;
                };
                if self.is_dense && distance(other) > NEAR && !dice.chance(FAR_PERCENT) {
                    return false;
                }
                self.set(cell, Square::Island([false; 2]));
                self.build(cell.min(other), cell.max(other));
            }
        }
        self.islands += 1;
        true
    }

    fn build(&mut self, from: Cell, to: Cell) {
        let down = from.x == to.x;
        if let Square::Island(mut leaves) = self.squares[self.index(from)] {
            leaves[usize::from(down)] = true;
            self.set(from, Square::Island(leaves));
        }
        (from.x + 1..to.x).for_each(|x| self.set(Cell::new(x, from.y), Square::Across));
        (from.y + 1..to.y).for_each(|y| self.set(Cell::new(from.x, y), Square::Down));
    }

    fn finish(&self) -> (Vec<Cell>, Vec<Bridge>) {
        let mut islands = Vec::new();
        let mut tree = Vec::new();
        let width = self.shape.width as usize;
        for (index, &square) in self.squares.iter().enumerate() {
            let Square::Island(leaves) = square else { continue };
            let cell = Cell::new((index % width) as u32, (index / width) as u32);
            islands.push(cell);
            for (way, _) in DIRECTIONS.into_iter().zip(leaves).filter(|&(_, leaves)| leaves) {
                let end = self.ray(cell, way).find(|(_, square)| matches!(square, Square::Island(_)));
                tree.extend(end.map(|(end, _)| Bridge::new(cell, end, 1)));
            }
        }
        (islands, tree)
    }
}
