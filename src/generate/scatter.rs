//! Spreads islands over a board so that bridges can join them all.
//!
//! Cells are drawn from the whole area. One becomes an island if a bridge can reach it from an
//! island already there, or if it lies on such a bridge, so the islands always form one tree.

use super::dice::Dice;
use crate::{Bridge, Cell};

const DIRECTIONS: [(i64, i64); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// Cells drawn per cell of the board before it counts as full.
const DRAWS_PER_CELL: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Square {
    Water,
    Across,
    Down,
    /// With whether a bridge leaves it to the right, and downwards.
    Island([bool; 2]),
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    pub islands: usize,
    pub symmetric: bool,
    pub touching: bool,
}

struct Sketch {
    shape: Shape,
    squares: Vec<Square>,
    islands: usize,
    /// The squares as they were before the island being added, in case its twin does not fit.
    undo: Vec<(usize, Square)>,
}

/// Islands in reading order, and a tree of single bridges over them. `None` if too few fit or a
/// side of the board stays bare.
pub fn scatter(shape: Shape, dice: &mut Dice) -> Option<(Vec<Cell>, Vec<Bridge>)> {
    let (width, height) = (shape.width as usize, shape.height as usize);
    let mut sketch =
        Sketch { shape, squares: vec![Square::Water; width * height], islands: 0, undo: Vec::new() };
    sketch.start(dice)?;
    let mut reached = [false; 4];
    for draw in 0..DRAWS_PER_CELL * width * height + 100 {
        let mut cell = Cell::new(dice.below(width) as u32, dice.below(height) as u32);
        // Setters line the rim: some draws go there, and all do while only that is missing.
        let bare = reached.iter().position(|&reached| !reached);
        let side = match (sketch.islands >= shape.islands, bare) {
            (true, None) => return Some(sketch.finish()),
            (true, Some(side)) => Some(side),
            (false, _) => (draw % 2 == 0 && dice.below(width + height) < 12).then(|| dice.below(4)),
        };
        match side {
            Some(side @ (0 | 1)) => cell.x = [0, shape.width - 1][side],
            Some(side) => cell.y = [0, shape.height - 1][side - 2],
            None => {}
        }
        if matches!(sketch.squares[sketch.index(cell)], Square::Island(_)) || sketch.add_with_twin(cell, dice)
        {
            let sides = [cell.x == 0, cell.x == shape.width - 1, cell.y == 0, cell.y == shape.height - 1];
            reached = std::array::from_fn(|side| reached[side] || sides[side]);
        }
    }
    None
}

impl Sketch {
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

    /// One island, or under symmetry the corners of a rectangle about the centre.
    fn start(&mut self, dice: &mut Dice) -> Option<()> {
        let mut draw = |size: u32| {
            let gap = if self.shape.touching || size % 2 == 1 { 0 } else { 1 };
            dice.below((size.div_ceil(2) - gap).max(1) as usize) as u32
        };
        let first = Cell::new(draw(self.shape.width), draw(self.shape.height));
        self.set(first, Square::Island([false; 2]));
        self.islands = 1;
        let twin = self.twin(first);
        for corner in [Cell::new(twin.x, first.y), twin, Cell::new(first.x, twin.y)] {
            let is_there = matches!(self.squares[self.index(corner)], Square::Island(_));
            (!self.shape.symmetric || is_there || self.add(corner, dice)).then_some(())?;
        }
        Some(())
    }

    fn add_with_twin(&mut self, cell: Cell, dice: &mut Dice) -> bool {
        let (twin, islands) = (self.twin(cell), self.islands);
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
        if !self.shape.touching && DIRECTIONS.into_iter().any(touches) {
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
                    seen.into_iter().flatten().filter(|(_, square)| matches!(square, Square::Island(_)));
                // The nearest, give or take, so that lengths vary.
                let distance = |(other, _): &(Cell, _)| other.x.abs_diff(cell.x) + other.y.abs_diff(cell.y);
                let Some((other, _)) = islands.min_by_key(|seen| distance(seen) as usize + dice.below(4))
                else {
                    return false;
                };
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
        let (mut islands, mut tree, width) = (Vec::new(), Vec::new(), self.shape.width as usize);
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
