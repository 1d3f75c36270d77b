//! The field's cells, and the four ways to move between them.

use std::ops::{Index, IndexMut};

use serde::Serialize;

use crate::console::Button;

pub const COLUMNS: i8 = 32;
pub const ROWS: i8 = 17;
const CELLS: usize = COLUMNS as usize * ROWS as usize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

    pub fn clockwise(self) -> Direction {
        Direction::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Direction {
        self.clockwise().clockwise()
    }

    /// Clockwise, then anticlockwise.
    pub fn sides(self) -> [Direction; 2] {
        [self.clockwise(), self.clockwise().opposite()]
    }

    pub fn is_across(self, other: Direction) -> bool {
        self.sides().contains(&other)
    }

    pub fn offset(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }

    pub fn button(self) -> Button {
        [Button::Right, Button::Down, Button::Left, Button::Up][self as usize]
    }
}

/// A column and a row, which may lie just off the field.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
pub struct Cell(pub i8, pub i8);

impl Cell {
    /// Row by row.
    pub fn all() -> impl Iterator<Item = Cell> {
        (0..CELLS).map(|at| Cell((at % COLUMNS as usize) as i8, (at / COLUMNS as usize) as i8))
    }

    pub fn toward(self, direction: Direction) -> Cell {
        let (right, down) = direction.offset();
        Cell(self.0 + right as i8, self.1 + down as i8)
    }

    /// This cell, and those in a straight line beyond it. The caller must stop at the edge of the field.
    pub fn ray(self, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self), move |cell| Some(cell.toward(direction)))
    }

    pub fn neighbours(self) -> [Cell; 4] {
        Direction::ALL.map(|direction| self.toward(direction))
    }

    /// The eight cells around this one, in a ring.
    pub fn ring(self) -> [Cell; 8] {
        [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)]
            .map(|(x, y)| Cell(self.0 + x, self.1 + y))
    }

    /// In steps, with nothing in the way.
    pub fn distance(self, other: Cell) -> i32 {
        i32::from(self.0.abs_diff(other.0)) + i32::from(self.1.abs_diff(other.1))
    }

    /// The way along the longer side of the gap to another cell.
    pub fn direction_to(self, other: Cell) -> Direction {
        let (right, down) = (other.0 - self.0, other.1 - self.1);
        match right.abs() >= down.abs() {
            true if right >= 0 => Direction::Right,
            true => Direction::Left,
            false if down > 0 => Direction::Down,
            false => Direction::Up,
        }
    }

    pub fn is_on_field(self) -> bool {
        (0..COLUMNS).contains(&self.0) && (0..ROWS).contains(&self.1)
    }
}

/// Where a head is, and how it got there.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Pose {
    pub cell: Cell,
    pub heading: Direction,
    /// It has just gone down a burrow, and its next step is to the other end.
    pub diving: bool,
}

/// A value for each cell of the field.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Grid<T>([T; CELLS]);

impl<T: Copy> Grid<T> {
    pub fn filled(value: T) -> Grid<T> {
        Grid([value; CELLS])
    }

    /// `None` off the field.
    pub fn get(&self, cell: Cell) -> Option<T> {
        cell.is_on_field().then(|| self[cell])
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        &self.0[cell.1 as usize * COLUMNS as usize + cell.0 as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.0[cell.1 as usize * COLUMNS as usize + cell.0 as usize]
    }
}
