//! Rows of differing length in one allocation.

#[derive(Debug)]
pub struct Table<T> {
    starts: Vec<u32>,
    cells: Vec<T>,
}

impl<T: Copy + Default> Table<T> {
    /// Each item adds a cell to two rows. Cells keep the order of their items.
    pub fn new(rows: usize, items: impl Iterator<Item = [(usize, T); 2]> + Clone) -> Self {
        let mut starts = vec![0u32; rows + 2];
        for pair in items.clone() {
            pair.iter().for_each(|&(row, _)| starts[row + 2] += 1);
        }
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut cells = vec![T::default(); total as usize];
        for pair in items {
            for (row, cell) in pair {
                cells[starts[row + 1] as usize] = cell;
                starts[row + 1] += 1;
            }
        }
        Self { starts, cells }
    }

    pub fn row(&self, row: usize) -> &[T] {
        &self.cells[self.starts[row] as usize..self.starts[row + 1] as usize]
    }
}

impl<T: Ord> Table<T> {
    pub fn sort_rows(&mut self) {
        for row in self.starts.windows(2).filter(|row| row[1] > row[0] + 1) {
            self.cells[row[0] as usize..row[1] as usize].sort_unstable();
        }
    }
}
