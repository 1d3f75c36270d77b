//! How tidy a room looks.

use super::story;
use super::survey::{Rules, Survey};
use crate::games::caterpillar::knots::rules::{Ground, Knot};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};

pub fn open_cells(knot: &Knot) -> CellSet {
    knot.cells().filter(|&cell| knot.ground(cell) != Ground::Wall).collect()
}

/// How many open cells the body never comes to.
pub fn unreached(knot: &Knot, survey: &Survey<impl Rules>) -> usize {
    let heads = (0..survey.positions.len()).map(|at| survey.head(at));
    // A stone may be only for a pot.
    let reached = heads.chain(knot.start.body.iter().chain(&knot.stones).copied());
    (open_cells(knot) - reached.collect()).count() as usize
}

/// How many open cells are not even beside the way of this win.
pub fn remote(knot: &Knot, route: &[Direction]) -> usize {
    let way: CellSet = story::positions(knot, route).into_iter().flat_map(|position| position.body).collect();
    let [beside, _] = way.touching();
    (open_cells(knot) - beside).count() as usize
}

/// How many dead ends of one cell have nothing in them. A climb adds them only to swell the positions.
pub fn nooks(knot: &Knot) -> usize {
    let open = open_cells(knot);
    let is_bare = |&cell: &Cell| {
        let is_empty = !knot.start.covers(cell) && knot.food_at(&knot.start, cell).is_none();
        is_empty && matches!(knot.ground(cell), Ground::Floor | Ground::Water)
    };
    // The way out is a wall for most of the play.
    let [_, joined] = (open - CellSet::from_iter([knot.way_out])).touching();
    (open - joined).cells().filter(is_bare).count()
}

/// How many times two walls, or two waters, touch only at a corner.
pub fn pinches(knot: &Knot) -> usize {
    let is_pinch = |Cell(x, y), ground| {
        let [a, b, c, d] =
            [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| knot.ground(Cell(x + right, y + down)) == ground);
        a == d && b == c && a != b
    };
    knot.cells().filter(|&cell| is_pinch(cell, Ground::Wall) || is_pinch(cell, Ground::Water)).count()
}

/// The tightest rectangle that has wall all round.
pub fn framed(rows: &[String]) -> Vec<String> {
    let is_open = |symbol| symbol != '#';
    let rows = Vec::from_iter(rows.iter().filter(|row| row.contains(is_open)));
    let left = rows.iter().filter_map(|row| row.find(is_open)).min().unwrap();
    let right = rows.iter().filter_map(|row| row.rfind(is_open)).max().unwrap();
    let wall = "#".repeat(right - left + 3);
    let inside = rows.iter().map(|row| format!("#{}#", &row[left..=right]));
    [wall.clone()].into_iter().chain(inside).chain([wall]).collect()
}
