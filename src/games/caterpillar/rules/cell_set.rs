//! A set of cells as a bitboard, which makes a flood fill a few shifts for each row.

use super::grid::{Cell, ROWS};

/// One word for each row, one bit for each column.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellSet([u32; ROWS as usize]);

impl CellSet {
    /// False off the field.
    pub fn contains(&self, cell: Cell) -> bool {
        cell.is_on_field() && self.0[cell.1 as usize] >> cell.0 & 1 == 1
    }

    /// A cell off the field is ignored.
    pub fn insert(&mut self, cell: Cell) {
        if cell.is_on_field() {
            self.0[cell.1 as usize] |= 1 << cell.0;
        }
    }

    pub fn remove(&mut self, cell: Cell) {
        if cell.is_on_field() {
            self.0[cell.1 as usize] &= !(1 << cell.0);
        }
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// `start`, and every cell of the set that can be reached from it without leaving the set.
    pub fn flood_fill(&self, start: Cell) -> CellSet {
        let mut filled = CellSet::from_iter([start]);
        while filled.spread_within(self) {}
        filled
    }

    /// Whether a flood fill from `start` reaches all of `others`. It stops as soon as it has.
    pub fn connects(&self, start: Cell, others: &[Cell]) -> bool {
        let mut filled = CellSet::from_iter([start]);
        while filled.spread_within(self) {
            if others.iter().all(|&cell| filled.contains(cell)) {
                return true;
            }
        }
        false
    }

    /// Grows by one cell in each direction, and returns whether that added any.
    fn spread_within(&mut self, open: &CellSet) -> bool {
        let mut padded = [0; ROWS as usize + 2];
        padded[1..=ROWS as usize].copy_from_slice(&self.0);
        let mut added = 0;
        for y in 0..ROWS as usize {
            let (above, row, below) = (padded[y], padded[y + 1], padded[y + 2]);
            let new = (above | below | row << 1 | row >> 1) & open.0[y] & !row;
            self.0[y] = row | new;
            added |= new;
        }
        added != 0
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> CellSet {
        let mut set = CellSet::default();
        for cell in cells {
            set.insert(cell);
        }
        set
    }
}
