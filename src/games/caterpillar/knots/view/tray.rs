//! Where a knot's cells lie on the screen.

use crate::console::{Canvas, Point, Rect, Screen, Sprite, Style};
use crate::games::caterpillar::knots::rules::{Ground, Knot};
use crate::games::caterpillar::rules::grid::{Cell, Direction};
use crate::games::caterpillar::view::geometry::STATUS_HEIGHT;

pub const CELL: i32 = 16;
/// Where the top left cell of the largest room lies.
pub const FIRST_CELL: Rect = Rect::new(0, STATUS_HEIGHT, CELL, CELL);
const MIDDLE_ROW: i32 = 100;
/// A tall tray moves up until its frame clears the buttons.
const LOWEST_ROW: i32 = 156;
/// A pointer must be this far from the middle of a cell to have left it, so that a finger on the line does not dither.
const LEAVING: i32 = CELL / 2 + 2;

/// It holds the least rectangle round all that is not wall.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tray {
    pub area: Rect,
    first: Cell,
}

impl Tray {
    pub fn of(knot: &Knot) -> Tray {
        let (mut first, mut last) = (knot.way_out, knot.way_out);
        for Cell(x, y) in knot.cells().filter(|&cell| knot.ground(cell) != Ground::Wall) {
            (first, last) = (Cell(first.0.min(x), first.1.min(y)), Cell(last.0.max(x), last.1.max(y)));
        }
        let (width, height) = (i32::from(last.0 - first.0 + 1) * CELL, i32::from(last.1 - first.1 + 1) * CELL);
        let top = (MIDDLE_ROW - height / 2).min(LOWEST_ROW - height).max(STATUS_HEIGHT);
        Tray { area: Rect::new((Screen::WIDE.area().w - width) / 2, top, width, height), first }
    }

    /// With each cell where it would be in the largest room, so that none moves as a room is drawn.
    pub fn unmoved(self) -> Tray {
        let corner = FIRST_CELL.moved(i32::from(self.first.0) * CELL, i32::from(self.first.1) * CELL);
        Tray { area: Rect { x: corner.x, y: corner.y, ..self.area }, ..self }
    }

    pub fn area_of(self, cell: Cell) -> Rect {
        let (right, down) = (i32::from(cell.0 - self.first.0), i32::from(cell.1 - self.first.1));
        Rect::new(self.area.x + right * CELL, self.area.y + down * CELL, CELL, CELL)
    }

    pub fn centre(self, cell: Cell) -> Point {
        self.area_of(cell).centre()
    }

    pub fn holds(self, cell: Cell) -> bool {
        self.area.contains(self.centre(cell))
    }

    /// The ways in which a pointer has left a cell, the further first.
    pub fn ways_toward(self, cell: Cell, pointer: Point) -> Vec<Direction> {
        let (x, y) = self.centre(cell);
        let gap = |way: Direction| (pointer.0 - x) * way.offset().0 + (pointer.1 - y) * way.offset().1;
        let mut ways = Vec::from_iter(Direction::ALL.into_iter().filter(|&way| gap(way) >= LEAVING));
        if let [one, other] = ways[..]
            && gap(other) > gap(one)
        {
            ways.reverse();
        }
        ways
    }
}

/// A point moved this far in a direction.
pub fn nudged((x, y): Point, way: Direction, pixels: i32) -> Point {
    (x + way.offset().0 * pixels, y + way.offset().1 * pixels)
}

/// Every piece is drawn by its middle.
pub fn put(canvas: &mut Canvas, sprite: Sprite, (x, y): Point) {
    canvas.centred(sprite, x, y, Style::new());
}
