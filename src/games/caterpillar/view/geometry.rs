//! Where the field's cells lie on the screen.

use crate::console::motion::scatter;
use crate::games::caterpillar::rules::grid::Cell;

pub const CELL: i32 = 10;
pub const STATUS_HEIGHT: i32 = 10;

pub type Point = (i32, i32);

pub fn corner(cell: Cell) -> Point {
    (i32::from(cell.0) * CELL, STATUS_HEIGHT + i32::from(cell.1) * CELL)
}

pub fn centre(cell: Cell) -> Point {
    let (x, y) = corner(cell);
    (x + CELL / 2, y + CELL / 2)
}

/// A number that looks random and is always the same for a cell. Each use has its own `salt`.
pub fn cell_noise(cell: Cell, salt: i32) -> u32 {
    scatter([cell.0.into(), cell.1.into(), salt])
}
