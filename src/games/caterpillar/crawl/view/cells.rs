//! Sets of cells as shapes on the screen.

use crate::console::{Canvas, Colour, Rect};
use crate::games::caterpillar::rules::cell_set::CellSet;
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::view::geometry::{CELL, corner};

pub fn cell_area(cell: Cell) -> Rect {
    let (x, y) = corner(cell);
    Rect::new(x, y, CELL, CELL)
}

/// The smallest rectangle that holds these cells.
pub fn bounds(cells: CellSet) -> Rect {
    let mut areas = cells.cells().map(cell_area);
    let first = areas.next().unwrap_or(Rect::new(0, 0, 0, 0));
    areas.fold(first, |all, area| {
        let (x, right) = (all.x.min(area.x), all.right().max(area.right()));
        Rect::new(x, all.y, right - x, area.bottom() - all.y)
    })
}

/// Draws a line round the outside of some cells.
pub fn outline(canvas: &mut Canvas, cells: CellSet, thickness: i32, colour: Colour) {
    for way in Direction::ALL {
        for cell in (cells - cells.shifted(way.opposite())).cells() {
            let area = cell_area(cell);
            let edge = match way {
                Direction::Right => Rect { x: area.right() - thickness, w: thickness, ..area },
                Direction::Down => Rect { y: area.bottom() - thickness, h: thickness, ..area },
                Direction::Left => Rect { w: thickness, ..area },
                Direction::Up => Rect { h: thickness, ..area },
            };
            canvas.fill(edge, colour);
        }
    }
}

/// Draws a line round the inside of a rectangle.
pub fn frame(canvas: &mut Canvas, area: Rect, thickness: i32, colour: Colour) {
    for (x, y) in [(area.x, area.y), (area.right() - thickness, area.bottom() - thickness)] {
        canvas.fill(Rect { y, h: thickness, ..area }, colour);
        canvas.fill(Rect { x, w: thickness, ..area }, colour);
    }
}
