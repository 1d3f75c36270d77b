//! Random choices.

use crate::console::Rng;
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::Cell;

pub fn one_in(rng: &mut Rng, count: i32) -> bool {
    rng.range(1, count) == 1
}

pub fn pick_cell(rng: &mut Rng, cells: CellSet) -> Option<Cell> {
    cells.cells().nth(rng.range(0, cells.count() as i32 - 1) as usize)
}
