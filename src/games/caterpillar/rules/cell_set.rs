//! A set of cells as a bitboard, which makes a flood fill a few shifts for each row.

use std::ops::{BitAnd, BitOr, Sub};

use super::grid::{COLUMNS, Cell, Direction, ROWS};

/// One word for each row, one bit for each column.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u32; ROWS as usize]);

impl CellSet {
    pub const FULL: CellSet = CellSet([u32::MAX; ROWS as usize]);

    /// A rectangle from its top left corner, less what lies off the field.
    pub fn block(corner: Cell, width: i8, height: i8) -> CellSet {
        let below = |column: i8| ((1_u64 << column.clamp(0, COLUMNS)) - 1) as u32;
        let (row, rows) = (below(corner.0 + width) & !below(corner.0), corner.1..corner.1 + height);
        CellSet(std::array::from_fn(|y| if rows.contains(&(y as i8)) { row } else { 0 }))
    }

    /// The square of cells that are at most `reach` columns and rows from this one.
    pub fn around(middle: Cell, reach: i8) -> CellSet {
        CellSet::block(Cell(middle.0 - reach, middle.1 - reach), 2 * reach + 1, 2 * reach + 1)
    }

    /// With the eight neighbours of each cell.
    pub fn grown(&self) -> CellSet {
        let wide = *self | self.shifted(Direction::Left) | self.shifted(Direction::Right);
        wide | wide.shifted(Direction::Up) | wide.shifted(Direction::Down)
    }

    pub fn overlaps(&self, other: CellSet) -> bool {
        !(*self & other).is_empty()
    }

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

    pub fn is_empty(&self) -> bool {
        *self == CellSet::default()
    }

    /// Row by row.
    pub fn cells(mut self) -> impl Iterator<Item = Cell> {
        let mut y = 0;
        std::iter::from_fn(move || {
            while *self.0.get(y)? == 0 {
                y += 1;
            }
            let cell = Cell(self.0[y].trailing_zeros() as i8, y as i8);
            self.remove(cell);
            Some(cell)
        })
    }

    /// Every cell moved by one step. Those that leave the field are lost.
    pub fn shifted(&self, way: Direction) -> CellSet {
        CellSet(std::array::from_fn(|y| match way {
            Direction::Right => self.0[y] << 1,
            Direction::Left => self.0[y] >> 1,
            Direction::Down => y.checked_sub(1).map_or(0, |above| self.0[above]),
            Direction::Up => self.0.get(y + 1).copied().unwrap_or(0),
        }))
    }

    /// The cells that touch one of the set, and those that touch at least two.
    pub fn touching(&self) -> [CellSet; 2] {
        let [right, down, left, up] = Direction::ALL.map(|way| self.shifted(way));
        let (across, along) = (right | left, down | up);
        [across | along, across & along | right & left | down & up]
    }

    /// The cells that would have the colour of `cell` on a chessboard.
    pub fn coloured_like(cell: Cell) -> CellSet {
        CellSet(std::array::from_fn(|y| 0x5555_5555 << ((y as i8 + cell.0 + cell.1) & 1)))
    }

    /// `start`, and every cell of the set that can be reached from it without leaving the set.
    pub fn flood_fill(&self, start: Cell) -> CellSet {
        let mut filled = CellSet::from_iter([start]);
        while filled.spread_within(self) {}
        filled
    }

    /// The flood fill from `start`, unless it comes to one of `exits`. It stops as soon as it does.
    pub fn flood_fill_short_of(&self, start: Cell, exits: &CellSet) -> Option<CellSet> {
        let mut filled = CellSet::from_iter([start]);
        while (filled & *exits).is_empty() {
            if !filled.spread_within(self) {
                return Some(filled);
            }
        }
        None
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

impl Sub for CellSet {
    type Output = CellSet;

    fn sub(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }
}

impl BitOr for CellSet {
    type Output = CellSet;

    fn bitor(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for CellSet {
    type Output = CellSet;

    fn bitand(self, other: CellSet) -> CellSet {
        CellSet(std::array::from_fn(|y| self.0[y] & other.0[y]))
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
