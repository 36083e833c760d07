//! Knuth's Algorithm X with dancing links. It knows items and options, and no puzzle.
//!
//! Links are indices into one array. Entry 0 heads the list of primary items still to cover,
//! entries 1 to `items` head the columns, and the cells of the options follow.

/// Judges choices by what the cover cannot express.
pub trait Referee {
    /// Takes `option` on. Returns false if that is a dead end; otherwise it may list the items
    /// that have lost further options.
    fn choose(&mut self, option: usize, narrowed: &mut Vec<usize>) -> bool;
    /// Whether an option of such an item can no longer be part of a solution.
    fn rules_out(&self, option: usize) -> bool;
    /// Takes back the last choice, whatever came of it.
    fn retract(&mut self);
    /// Whether the search may go on, after `work` of its own since it last asked and `dead_ends` since the last cover.
    fn allows(&mut self, work: u64, dead_ends: u64) -> bool;
}

/// Why [`ExactCover::resume`] returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The options that the referee now holds are a cover.
    Cover,
    Exhausted,
    Interrupted,
}

#[derive(Clone, Copy)]
struct MatrixCell {
    up: u32,
    down: u32,
    item: u32,
    option: u32,
}

#[derive(Clone, Copy)]
struct Item {
    left: u32,
    right: u32,
    size: u32,
    /// One more than the dead ends met at this item. Heavy items are chosen sooner.
    weight: u32,
}

struct Branching {
    item: u32,
    /// The cell of the option being tried, or the column's head before the first.
    cell: u32,
    /// The length of `hidden` before any option was tried.
    before_option: usize,
}

pub struct ExactCover {
    items: Vec<Item>,
    cells: Vec<MatrixCell>,
    /// Where each option's cells start, and where the last one's end.
    starts: Vec<u32>,
    /// The options taken out of their columns, in order.
    hidden: Vec<u32>,
    levels: Vec<Branching>,
    /// Whether the next move is to choose a new item, and not to try an item's next option.
    descends: bool,
    /// Those met since the last cover.
    dead_ends: u64,
    work: u64,
    /// The options tried where there was another to try.
    pub choices: u64,
    /// How many uncovered items are compared when choosing one, so that a choice takes bounded time.
    pub window: usize,
}

impl ExactCover {
    /// Each of the first `primary` items must be covered once, each of the `secondary` ones that
    /// follow at most once.
    pub fn new(primary: usize, secondary: usize) -> Self {
        let (primary, heads) = (primary as u32, (primary + secondary + 1) as u32);
        let item = |head: u32| {
            let (left, right) = match head <= primary {
                true => (head.checked_sub(1).unwrap_or(primary), if head == primary { 0 } else { head + 1 }),
                false => (head, head),
            };
            Item { left, right, size: 0, weight: 1 }
        };
        Self {
            items: (0..heads).map(item).collect(),
            cells: (0..heads)
                .map(|head| MatrixCell { up: head, down: head, item: head, option: 0 })
                .collect(),
            starts: vec![heads],
            hidden: Vec::new(),
            levels: Vec::new(),
            descends: true,
            dead_ends: 0,
            work: 0,
            choices: 0,
            window: 400,
        }
    }

    /// Makes room for `options` that cover `cells` items between them.
    pub fn reserve(&mut self, options: usize, cells: usize) {
        self.cells.reserve(cells);
        self.starts.reserve(options);
        self.hidden.reserve(options);
    }

    /// Lets the option that is being added cover `item`.
    #[inline]
    pub fn add_item(&mut self, item: usize) {
        let head = item + 1;
        let cell = self.cells.len() as u32;
        let option = self.starts.len() as u32 - 1;
        let up = std::mem::replace(&mut self.cells[head].up, cell);
        self.cells[up as usize].down = cell;
        self.cells.push(MatrixCell { up, down: head as u32, item: head as u32, option });
        self.items[head].size += 1;
    }

    /// Ends an option, which must cover a primary item. Options are numbered from 0 as they come.
    pub fn end_option(&mut self) {
        self.starts.push(self.cells.len() as u32);
    }

    /// Searches on to the next cover, also after an interruption.
    pub fn resume(&mut self, referee: &mut impl Referee) -> Stop {
        let mut narrowed = Vec::new();
        loop {
            if !referee.allows(std::mem::take(&mut self.work), self.dead_ends) {
                return Stop::Interrupted;
            }
            let has_descended = std::mem::take(&mut self.descends);
            if has_descended {
                let Some(item) = self.most_urgent_item() else {
                    self.dead_ends = 0;
                    return Stop::Cover;
                };
                self.levels.push(Branching { item, cell: item, before_option: self.hidden.len() });
            }
            let Some(level) = self.levels.pop() else { return Stop::Exhausted };
            if level.cell != level.item {
                self.take_back(&level);
                referee.retract();
            }
            let cell = self.cells[level.cell as usize].down;
            if cell == level.item {
                if has_descended {
                    self.note_dead_end(level.item);
                }
                continue;
            }
            self.choices += u64::from(self.items[level.item as usize].size > 1);
            let option = self.cells[cell as usize].option;
            self.levels.push(Branching { cell, ..level });
            self.take(option);
            self.descends = referee.choose(option as usize, &mut narrowed);
            narrowed.drain(..).for_each(|item| self.hide_ruled_out(item, referee));
            if !self.descends {
                self.note_dead_end(level.item);
            }
        }
    }

    fn hide_ruled_out(&mut self, item: usize, referee: &impl Referee) {
        let head = item + 1;
        let mut cell = self.cells[head].down as usize;
        while cell != head {
            let MatrixCell { down, option, .. } = self.cells[cell];
            if referee.rules_out(option as usize) {
                self.hide(option);
            }
            cell = down as usize;
        }
    }

    fn note_dead_end(&mut self, item: u32) {
        self.items[item as usize].weight += 1;
        self.dead_ends += 1;
    }

    /// The item with the fewest options for its weight.
    fn most_urgent_item(&mut self) -> Option<u32> {
        let mut best = None;
        let mut least = (u64::from(u32::MAX), 1);
        let mut at = self.items[0].right;
        for _ in 0..self.window {
            if at == 0 || least.0 <= 1 {
                break;
            }
            let Item { right, size, weight, .. } = self.items[at as usize];
            if size <= 1 || u64::from(size) * least.1 < least.0 * u64::from(weight) {
                (best, least) = (Some(at), (size.into(), weight.into()));
            }
            at = right;
        }
        self.work += 8;
        best
    }

    fn cells_of(&self, option: u32) -> std::ops::Range<usize> {
        self.starts[option as usize] as usize..self.starts[option as usize + 1] as usize
    }

    /// Covers the option's items: they leave the list, and every option that has one is hidden.
    fn take(&mut self, option: u32) {
        for cell in self.cells_of(option) {
            let head = self.cells[cell].item;
            let Item { left, right, .. } = self.items[head as usize];
            self.items[left as usize].right = right;
            self.items[right as usize].left = left;
            while self.cells[head as usize].down != head {
                self.hide(self.cells[self.cells[head as usize].down as usize].option);
            }
        }
    }

    fn take_back(&mut self, level: &Branching) {
        while self.hidden.len() > level.before_option {
            self.unhide_last();
        }
        for cell in self.cells_of(self.cells[level.cell as usize].option).rev() {
            let head = self.cells[cell].item;
            let Item { left, right, .. } = self.items[head as usize];
            self.items[left as usize].right = head;
            self.items[right as usize].left = head;
        }
    }

    fn hide(&mut self, option: u32) {
        self.hidden.push(option);
        self.work += 1;
        for cell in self.cells_of(option) {
            let MatrixCell { up, down, item, .. } = self.cells[cell];
            self.cells[up as usize].down = down;
            self.cells[down as usize].up = up;
            self.items[item as usize].size -= 1;
        }
    }

    fn unhide_last(&mut self) {
        let Some(option) = self.hidden.pop() else { return };
        for cell in self.cells_of(option).rev() {
            let MatrixCell { up, down, item, .. } = self.cells[cell];
            self.cells[up as usize].down = cell as u32;
            self.cells[down as usize].up = cell as u32;
            self.items[item as usize].size += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Default)]
    struct Notes(Vec<usize>);

    impl Referee for Notes {
        fn choose(&mut self, option: usize, _: &mut Vec<usize>) -> bool {
            self.0.push(option);
            true
        }

        fn rules_out(&self, _: usize) -> bool {
            false
        }

        fn retract(&mut self) {
            self.0.pop();
        }

        fn allows(&mut self, _: u64, _: u64) -> bool {
            true
        }
    }

    #[test]
    fn places_eight_queens_in_92_ways_each_once() {
        let mut cover = ExactCover::new(16, 30);
        for (row, column) in (0..64).map(|square| (square / 8, square % 8)) {
            for item in [row, 8 + column, 16 + row + column, 38 + row - column] {
                cover.add_item(item);
            }
            cover.end_option();
        }
        let mut notes = Notes::default();
        let mut found = std::collections::BTreeSet::new();
        while cover.resume(&mut notes) == Stop::Cover {
            let mut queens = notes.0.clone();
            queens.sort_unstable();
            assert!(found.insert(queens));
        }
        assert_eq!(found.len(), 92);
    }
}
